//! The pieces and figures of a game in progress.

use std::fmt::Display;

use downstack_canvas::{Canvas, PlayArea, Point, Rect, TextStyle, piece_colour};
use downstack_core::{Game, Goal, Micros};

use crate::Choice;
use crate::format::{clock, grouped};
use crate::statistics::Statistics;

const SMALL_BLOCK: f32 = 0.8;
const PADDING: f32 = 0.55;
const FIGURE_PITCH: f32 = 2.3;

pub(super) fn draw_pieces(canvas: &mut Canvas, area: &PlayArea, game: &Game) {
    let theme = canvas.theme();
    canvas.board(area.grid, game.board());
    if let Some(ghost) = game.ghost() {
        canvas.ghost(area.grid, ghost);
    }
    if let Some(piece) = game.active() {
        canvas.piece(area.grid, piece);
    }

    draw_box_label(canvas, area.next, "Next");
    for (index, kind) in game.previews().enumerate() {
        canvas.blocks(
            &game.rules().spawn_shape(kind),
            area.preview(index).centre(),
            SMALL_BLOCK,
            piece_colour(theme, kind),
        );
    }
    if let Some(hold) = area.hold {
        draw_box_label(canvas, hold, "Hold");
        if let Some(kind) = game.held() {
            let colour = if game.can_hold() { piece_colour(theme, kind) } else { theme.pieces.garbage };
            canvas.blocks(
                &game.rules().spawn_shape(kind),
                hold.centre().offset(0.0, 0.45),
                SMALL_BLOCK,
                colour,
            );
        }
    }
}

fn draw_box_label(canvas: &mut Canvas, area: Rect, label: &str) {
    canvas.text(
        label,
        TextStyle::Label.left().within(area.width - 0.8),
        area.top_left().offset(PADDING, 0.7),
    );
}

pub(super) fn draw_title(canvas: &mut Canvas, choice: &Choice) {
    let at = Point::new((canvas.centre().x - 10.2).min(1.4), 1.4);
    // Clear of the columns where pieces appear.
    let room = canvas.centre().x - 2.3 - at.x;
    let title = canvas.text(choice.title, TextStyle::Heading.sized(0.62).left().within(room / 2.0), at);
    let style = TextStyle::Caption.sized(0.54).left().within(room - title.width - 0.3);
    canvas.text(&choice.detail, style, at.offset(title.width + 0.3, 0.02));
}

pub(super) fn draw_figures(
    canvas: &mut Canvas,
    area: &PlayArea,
    choice: &Choice,
    game: &Game,
    statistics: &Statistics,
) {
    let time = game.now().max(Micros::ZERO);
    // Rates move with the tenths of the clock, so that a frame between two tenths has nothing new to show.
    let shown_time = Micros::from_micros(time.as_micros() / 100_000 * 100_000);
    let (lines, score) = (grouped(game.lines()), grouped(game.score()));

    let mut margin = area.margin;
    let mut figure = |label: &str, value: &dyn Display, size: f32| {
        let row = margin.cut_bottom(FIGURE_PITCH + size - 0.95);
        let right = Point::new(row.right(), row.bottom());
        canvas.text(label, TextStyle::Label.right(), right.offset(0.0, -0.5 - size));
        canvas.text(
            value,
            TextStyle::Figure.sized(size).right().within(row.width),
            right.offset(0.0, -0.5 * size),
        );
    };
    match game.goal() {
        Goal::Time(_) => figure("Lines", &lines, 0.95),
        _ => figure("Time", &clock(time, 1), 1.1),
    }
    figure("Pieces / s", &format_args!("{:.2}", statistics.pieces_per_second(shown_time)), 0.95);
    if choice.has_levels() {
        figure("Level", &game.level(), 0.95);
    }

    let second: (&str, &dyn Display) =
        if choice.is_race() { ("Pieces", &grouped(game.pieces())) } else { ("Score", &score) };
    match game.goal() {
        Goal::Lines(goal) => {
            let left = grouped(goal.saturating_sub(game.lines()));
            draw_status(
                canvas,
                area.status,
                ("Lines left", &left),
                game.lines() as f32 / goal as f32,
                second,
            );
        }
        Goal::Time(limit) => {
            let progress = shown_time.as_micros() as f32 / limit.as_micros() as f32;
            draw_status(canvas, area.status, ("Time left", &clock(limit - shown_time, 1)), progress, second);
        }
        _ => draw_status(canvas, area.status, ("Lines", &lines), (game.lines() % 10) as f32 / 10.0, second),
    }
}

fn draw_status(
    canvas: &mut Canvas,
    area: Rect,
    first: (&str, &dyn Display),
    progress: f32,
    second: (&str, &dyn Display),
) {
    let (theme, inside) = (canvas.theme(), area.inset(PADDING, 0.0));
    let at = |y: f32| inside.top_left().offset(0.0, y);
    draw_box_label(canvas, area, first.0);
    canvas.text(first.1, TextStyle::Figure.sized(1.5).weight(700).left().within(inside.width), at(1.95));
    canvas.in_front(|canvas| {
        let bar = Rect::new(inside.x, inside.y + 3.05, inside.width, 0.14);
        canvas.rect(bar, 0.07, theme.edge);
        canvas.rect(Rect { width: bar.width * progress.clamp(0.0, 1.0), ..bar }, 0.07, theme.accent);
    });
    canvas.text(second.0, TextStyle::Label.left(), at(4.4));
    canvas.text(second.1, TextStyle::Figure.sized(0.85).left().within(inside.width), at(5.35));
}

/// `left` runs from 1 down to 0.
pub(super) fn draw_countdown(canvas: &mut Canvas, area: &PlayArea, left: f32) {
    let (theme, centre) = (canvas.theme(), area.grid.bounds().centre().offset(0.0, -2.0));
    canvas.text((left * 3.0).ceil().min(3.0), TextStyle::Hero, centre);
    canvas.in_front(|canvas| {
        let half = 2.0 * left;
        canvas.line(centre.offset(-half, 2.2), centre.offset(half, 2.2), 0.14, theme.accent);
    });
}
