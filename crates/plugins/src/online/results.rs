//! The screen that ends a match.

use downstack_canvas::{Canvas, Rect, TextStyle};
use downstack_core::{Contest, Ranking, Standing};
use downstack_kit::widgets::Page;
use downstack_kit::wording::{self, clock, grouped, isolated, ordinal, ratio, seconds};
use downstack_net::{Guest, Series, Totals};
use downstack_words::{tr, tr_written};

use super::lobby::waiting_for;
use super::members::chat_line;
use super::round::was_cut_short;
use crate::drawing::draw_rounds_panel;

const ROW_PITCH: f32 = 1.1;
const COLUMN_WIDTH: f32 = 3.1;
const MOST_WIDTH: f32 = 31.0;
/// The least that is left for a place and a name.
const NAME_WIDTH: f32 = 7.0;

/// The id of a heading, and a player's figure under it.
type Column = (&'static str, fn(&Totals) -> String);

const WINS: Column = ("match-column-wins", |totals| totals.wins.to_string());
const SPEED: Column =
    ("match-column-speed", |totals| ratio(totals.pieces, seconds(totals.time), 2).to_string());
const ATTACK: Column = ("match-column-attack", |totals| grouped(totals.attack).to_string());
/// The most telling first, since a narrow window drops the last.
const BATTLE: &[Column] = &[
    WINS,
    ATTACK,
    ("match-column-per-minute", |totals| ratio(totals.attack, seconds(totals.time) / 60.0, 1).to_string()),
    SPEED,
    ("match-column-per-piece", |totals| ratio(totals.attack, totals.pieces as f32, 2).to_string()),
    ("match-column-received", |totals| grouped(totals.received).to_string()),
];
const LINES: Column = ("match-column-lines", |totals| grouped(totals.lines).to_string());
const RACE: &[Column] = &[WINS, SPEED, LINES, ATTACK];
const FOR_SCORE: &[Column] =
    &[WINS, ("match-column-best-score", |totals| grouped(totals.best_score).to_string()), LINES, SPEED];

pub(super) fn draw(canvas: &mut Canvas, guest: &Guest, series: &Series) {
    let (theme, page) = (canvas.theme(), Page::of(canvas).area);
    let mut area = Rect::around(page.centre(), page.width.min(MOST_WIDTH), page.height);
    let own = guest.id.and_then(|id| series.player_of(id));
    let length = tr!("lobby-first-to", count = series.first_to);
    let name = format_args!("{} · {length} · {}", tr_written(&series.title), tr_written(&series.detail));
    canvas.text(
        name,
        TextStyle::Label.sized(0.45).left().within(area.width),
        area.cut_top(0.7).left_middle(),
    );

    let (style, at) = (TextStyle::Title.left().within(area.width), area.cut_top(2.0).left_middle());
    match series.winner.map(usize::from) {
        Some(winner) if own == Some(winner) => {
            canvas.text(tr("match-you-win"), style.coloured(theme.good), at)
        }
        Some(winner) => canvas.text(
            tr!("match-winner", name = isolated(series.name(winner))),
            style.coloured(theme.highlight),
            at,
        ),
        None => canvas.text(tr("match-no-winner"), style, at),
    };
    let (state, colour) = match &guest.parting {
        Some(why) => (why.to_string(), theme.text),
        None => (tr!("match-rematch", state = waiting_for(guest)).to_string(), theme.dim),
    };
    let style = TextStyle::Body.sized(0.54).left().coloured(colour);
    area.cut_top(canvas.paragraph(&state, style, area.top_left().offset(0.0, 0.3), area.width) + 0.5);

    draw_table(canvas, area.cut_top(ROW_PITCH * series.players.len() as f32 + 1.6), guest, series);
    area.cut_top(0.45);
    if let Some((_, name, line)) = guest.chat.back() {
        let style = TextStyle::Body.sized(0.54).left().within(area.width);
        canvas.text(chat_line(name, line), style, area.cut_bottom(1.0).left_middle());
    }
    draw_rounds(canvas, area, series, own);
}

fn draw_table(canvas: &mut Canvas, area: Rect, guest: &Guest, series: &Series) {
    canvas.panel(area);
    let (theme, mut inside) = (canvas.theme(), area.inset(0.7, 0.3));
    let columns = match series.contest {
        Contest::Battle => BATTLE,
        Contest::Race(Ranking::Score) => FOR_SCORE,
        _ => RACE,
    };
    let columns = &columns[..columns.len().min(((inside.width - NAME_WIDTH) / COLUMN_WIDTH) as usize)];
    let mut head = inside.cut_top(1.0);
    for (label, _) in columns.iter().rev() {
        canvas.text(
            tr(label),
            TextStyle::Label.right().within(COLUMN_WIDTH - 0.2),
            head.cut_right(COLUMN_WIDTH).right_middle(),
        );
    }
    for (place, player) in series.order() {
        let (mut row, totals) = (inside.cut_top(ROW_PITCH), series.totals(player));
        for (_, figure) in columns.iter().rev() {
            let style = TextStyle::Figure.sized(0.64).right().within(COLUMN_WIDTH - 0.2);
            canvas.text(figure(&totals), style, row.cut_right(COLUMN_WIDTH).right_middle());
        }
        canvas.text(ordinal(place), TextStyle::Caption.left().within(1.3), row.cut_left(1.4).left_middle());
        let (id, name) = &series.players[player];
        let (note, colour) = match guest.members.iter().find(|member| member.id == *id) {
            _ if guest.parting.is_some() => ("", theme.dim),
            Some(member) if member.is_ready && !member.is_bot => (tr("members-ready"), theme.good),
            Some(_) => ("", theme.dim),
            None => (tr("match-has-left"), theme.dim),
        };
        let style = TextStyle::Caption.coloured(colour).right().within(row.width / 2.0);
        row.cut_right(canvas.text(note, style, row.right_middle()).width + 0.2);
        let colour = if guest.id == Some(*id) { theme.accent } else { theme.text };
        let name = wording::handicapped(name, series.standings(player).last().map_or(0, |it| it.handicap));
        canvas.text(
            name,
            TextStyle::Heading.sized(0.62).coloured(colour).left().within(row.width),
            row.left_middle(),
        );
    }
}

fn draw_rounds(canvas: &mut Canvas, area: Rect, series: &Series, own: Option<usize>) {
    for (index, mut row) in draw_rounds_panel(canvas, area, series.rounds.len()) {
        let (round, style) = (&series.rounds[index], TextStyle::Caption.left());
        let [(first, best), (second, next), ..] = &round[..] else { continue };
        canvas.text(
            tr!("round-number", number = index + 1),
            style.within(2.5),
            row.cut_left(2.6).left_middle(),
        );
        let result = TextStyle::Figure.sized(0.5).right().within(6.4);
        let width = match series.contest {
            Contest::Battle => 2.2,
            _ if best.handicap > 0 => 6.6,
            _ => 4.6,
        };
        let at = row.cut_right(width).right_middle();
        match series.contest {
            Contest::Battle => canvas.text(clock(next.time(), 1), result, at),
            contest => canvas.text(wording::standing(contest, best), result, at),
        };
        let (place, heading) = (row.cut_left(0.4 * row.width), TextStyle::Heading.sized(0.52).left());
        let verdict = match next.place {
            _ if was_cut_short(round.iter().map(|(_, standing)| standing)) => tr("match-unfinished").into(),
            1 => tr("match-draw").into(),
            _ => tr!("match-round-winner", name = isolated(series.name(*first))).to_string(),
        };
        canvas.text(verdict, heading.within(place.width - 0.3), place.left_middle());
        // How the player fared if they did not win, and otherwise the runner-up.
        let is_own =
            |(player, standing): &&(u8, Standing)| own == Some((*player).into()) && standing.place > 1;
        let (name, other) =
            round.iter().find(is_own).map_or((series.name(*second), next), |(_, own)| (tr("round-you"), own));
        let how = tr!(
            "match-placed",
            name = isolated(name),
            place = ordinal(other.place),
            result = wording::standing(series.contest, other)
        );
        canvas.text(how, style.within(row.width), row.left_middle());
    }
}
