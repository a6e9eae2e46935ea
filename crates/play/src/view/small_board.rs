//! Another player's board, beside the main one.

use downstack_canvas::{Canvas, Rect, TextStyle, extras};
use downstack_core::{Contest, Game, Micros, Ranking, Standing};
use downstack_kit::wording::{self, grouped, ordinal};
use downstack_words::tr;

use super::{Aids, draw_well};

/// Rows above those that the rules show, so that a new piece is seen whole.
const HEADROOM: i8 = 3;
const GAP: f32 = 0.7;
const LINE: f32 = 0.8;
/// A small board's cell is no more than this share of the main one's.
const LARGEST_CELL: f32 = 0.8;

/// One player of a [`RoomView`](super::RoomView).
#[derive(Clone, Copy)]
pub struct Contender<'a> {
    /// Who.
    pub name: &'a str,
    /// Their handicap, a percentage.
    pub handicap: u8,
    /// Their game.
    pub game: &'a Game,
    /// The time at which it is shown.
    pub time: Micros,
    /// The rounds that they have won, and how many they need. A replay is of one round, and has none.
    pub wins: Option<(u32, u32)>,
    /// How their round went, once it is over.
    pub standing: Option<Standing>,
    /// Whether the main game's next attack goes to them.
    pub is_target: bool,
    /// Whether their link is down.
    pub is_away: bool,
}

/// The places in `area` for `count` boards like that of `game`, in as many columns as let them be largest.
pub(super) fn places(
    area: Rect,
    count: usize,
    game: &Game,
    contest: Contest,
) -> impl Iterator<Item = Rect> + use<> {
    let (rows, caption) = (f32::from(game.rules().visible_rows() + HEADROOM), caption_height(contest));
    let cell_in = |columns: usize| {
        let width = area.width / columns as f32 - GAP;
        let height = area.height / count.div_ceil(columns).max(1) as f32 - caption - 0.3;
        (width / 10.0).min(height / rows).clamp(0.0, LARGEST_CELL)
    };
    let columns = (1..=count).rev().max_by(|&a, &b| cell_in(a).total_cmp(&cell_in(b))).unwrap_or(1);
    let (cell, lines) = (cell_in(columns), count.div_ceil(columns));
    let (width, height) = (10.0 * cell, rows * cell + caption);
    let pitch = (area.width / columns as f32).min(width + 2.0 * GAP);
    (0..count).map(move |index| {
        let across = (index % columns) as f32 - (columns - 1) as f32 / 2.0;
        let down = (index / columns) as f32 - (lines - 1) as f32 / 2.0;
        Rect::around(area.centre().offset(across * pitch, down * (height + 0.3)), width, height)
    })
}

/// A race has a line for the figure that counts.
fn caption_height(contest: Contest) -> f32 {
    if contest == Contest::Battle { LINE + 0.1 } else { 2.0 * LINE }
}

impl Contender<'_> {
    /// Returns the inside of its well.
    pub(super) fn draw_small(
        &self,
        canvas: &mut Canvas,
        mut place: Rect,
        contest: Contest,
        aids: Aids,
    ) -> Rect {
        let (theme, game) = (canvas.theme(), self.game);
        let mut caption = place.cut_bottom(caption_height(contest));
        let grid = canvas.well(place.inset(-0.1, -0.1), game.rules().visible_rows() + HEADROOM);
        let well = grid.bounds();
        if self.is_target {
            let light = theme.highlight.faded(0.5 * aids.strengths.edge_light.min(1.0));
            let outline = extras::well_outline(canvas, grid);
            extras::rimmed_glow(canvas, outline, 0.1, 0.45, [light, theme.highlight]);
        }
        let is_out = self.standing.is_some_and(|standing| standing.place > 1);
        if is_out {
            extras::board_with(canvas, grid, game.board(), |_, skin| skin.faded(0.3));
        } else {
            draw_well(canvas, grid, game, self.time, false);
            let waiting = (game.queued_garbage() as f32 * well.width / 10.0).min(well.height);
            let meter = Rect::new(well.x - 0.28, well.bottom() - waiting, 0.14, waiting);
            canvas.rect(meter, 0.05, theme.bad.faded(f32::from(waiting > 0.0)));
        }
        let over = well.centre().offset(0.0, -0.3 * well.height);
        if let Some(standing) = self.standing {
            let style = TextStyle::Title.sized(if well.width > 5.0 { 1.45 } else { 0.95 }).within(well.width);
            canvas.text(
                ordinal(standing.place),
                if is_out { style } else { style.coloured(theme.good) },
                over,
            );
        } else if self.is_away {
            canvas.text(
                tr("round-no-link"),
                TextStyle::Heading.sized(0.6).coloured(theme.highlight).within(well.width),
                over,
            );
        }

        (caption.x, caption.width) = (well.x, well.width);
        caption.cut_top(0.1);
        let style =
            if is_out { TextStyle::Caption } else { TextStyle::Caption.weight(600).coloured(theme.text) };
        canvas.text(
            wording::handicapped(self.name, self.handicap),
            style.left().within(well.width + GAP / 2.0),
            caption.cut_top(LINE).left_middle(),
        );
        // In the corner, which no new piece reaches.
        self.draw_wins(canvas, &mut Rect { height: 0.6, ..well.inset(0.08, 0.0) });
        if let Contest::Race(ranking) = contest {
            self.draw_figure(canvas, caption, ranking);
        }
        well
    }

    /// A lamp for each round that is needed, or else a count, cut from the right of `row`.
    pub(super) fn draw_wins(&self, canvas: &mut Canvas, row: &mut Rect) {
        const LAMP: f32 = 0.36;
        let theme = canvas.theme();
        match self.wins {
            Some((_, 1)) | None => {}
            Some((wins, needed)) if needed as f32 * LAMP < 0.3 * row.width => {
                for round in (0..needed).rev() {
                    let lamp = Rect::around(row.cut_right(LAMP).centre(), 0.26, 0.26);
                    let fill = theme.highlight.faded(f32::from(round < wins));
                    canvas.outlined(lamp, 0.13, fill, theme.highlight.faded(0.8));
                }
            }
            Some((wins, _)) => {
                let style = TextStyle::Figure.sized(0.5).coloured(theme.highlight).right();
                row.cut_right(canvas.text(wins, style, row.right_middle()).width);
            }
        }
    }

    fn draw_figure(&self, canvas: &mut Canvas, row: Rect, ranking: Ranking) {
        let (style, at) = (TextStyle::Figure.sized(0.5).left().within(row.width), row.left_middle());
        let game = self.game;
        match (self.standing, game.progress()) {
            (Some(standing), _) => {
                canvas.text(wording::standing(Contest::Race(ranking), &standing), style.dim(), at)
            }
            _ if ranking == Ranking::Score => canvas.text(grouped(game.score()), style, at),
            (_, Some((done, goal))) => canvas.text(format_args!("{done} / {goal}"), style, at),
            _ if ranking == Ranking::Rows => {
                canvas.text(wording::counted(ranking, game.dug().into()), style, at)
            }
            _ => canvas.text(wording::counted(Ranking::Lines, game.lines().into()), style, at),
        };
    }
}
