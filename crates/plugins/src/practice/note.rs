//! What the room has to say, beside the well.

use std::fmt::Display;

use downstack_bot::Move;
use downstack_canvas::{Canvas, Grid, Rect, TextStyle};
use downstack_core::{Button, Game, Piece, PieceKind, Position, Step};
use downstack_kit::{Action, Context, control_name};
use downstack_profile::Bindable;
use downstack_theme::{Colour, Theme};
use downstack_words::{tr, tr_written};

const HEADING_HEIGHT: f32 = 0.95;
const KEY_PITCH: f32 = 1.0;
/// More of a comment than any window has room for.
const MOST_BYTES: usize = 1500;

#[derive(Default)]
pub(super) struct Note {
    heading: String,
    text: String,
    is_warning: bool,
    /// A placement to mark on the board, and the keys that make it.
    target: Option<Piece>,
    keys: Vec<String>,
}

impl Note {
    pub fn new(heading: impl ToString, text: impl ToString) -> Self {
        Self { heading: heading.to_string(), text: text.to_string(), ..Self::default() }
    }

    /// A warning.
    pub fn refusal(heading: &str, why: impl ToString) -> Self {
        Self { is_warning: true, ..Self::new(heading, why) }
    }

    /// Marks a move for the piece in play, with its keys.
    pub fn advising(heading: impl ToString, advice: Move, game: &Game, cx: &Context) -> Self {
        let piece = advice.placement.kind().letter();
        let text = if advice.hold {
            tr!("practice-hold-and-place", piece).to_string()
        } else {
            tr!("practice-place", piece).to_string()
        };
        let steps = advice.steps(game).unwrap_or_default();
        Self::new(heading, text).showing(advice.placement.piece(), &steps, cx)
    }

    pub fn showing(self, target: Piece, steps: &[Step], cx: &Context) -> Self {
        let keys = steps.chunk_by(Step::eq).map(|run| key_for(run[0], run.len(), cx)).collect();
        Self { target: Some(target), keys, ..self }
    }

    pub fn draw(&self, canvas: &mut Canvas, room: Room, grid: Grid) {
        let colour = self.colour(canvas.theme());
        if let Some(piece) = self.target {
            draw_mark(canvas, grid, (piece.kind(), piece.cells()), self.is_warning);
        }
        room.draw(canvas, &self.heading, colour, &self.text, &self.keys);
    }

    pub fn has_mark(&self) -> bool {
        self.target.is_some()
    }

    fn colour(&self, theme: &Theme) -> Colour {
        if self.is_warning { theme.bad } else { theme.accent }
    }
}

/// An error's own words, with a capital and a full stop.
pub(super) fn sentence(why: impl Display) -> String {
    let why = why.to_string();
    let mut letters = why.trim_end_matches(['.', '。']).chars();
    let capital = letters.next().into_iter().flat_map(char::to_uppercase);
    tr!("practice-reason", why = String::from_iter(capital.chain(letters))).to_string()
}

/// Marks a placement unlike the ghost, which may lie on the same cells.
pub(super) fn draw_mark(
    canvas: &mut Canvas,
    grid: Grid,
    (kind, cells): (PieceKind, [Position; 4]),
    is_warning: bool,
) {
    let theme = canvas.theme();
    let (fill, outline) =
        if is_warning { (theme.bad, theme.bad) } else { (canvas.piece_colour(kind), theme.text) };
    canvas.in_front(|canvas| {
        for cell in cells {
            canvas.outlined(grid.square(cell).inset(0.05, 0.05), 0.16, fill.faded(0.4), outline);
        }
    });
}

/// The player's own key for `step`, made `times` in a row.
fn key_for(step: Step, times: usize, cx: &Context) -> String {
    let (button, is_held) = match step {
        Step::Left => (Button::Left, false),
        Step::Right => (Button::Right, false),
        Step::FarLeft => (Button::Left, true),
        Step::FarRight => (Button::Right, true),
        Step::Clockwise => (Button::Clockwise, false),
        Step::Anticlockwise => (Button::Anticlockwise, false),
        Step::HalfTurn => (Button::HalfTurn, false),
        Step::Down => (Button::SoftDrop, false),
        Step::FarDown => (Button::SoftDrop, true),
        Step::Hold => (Button::Hold, false),
        _ => (Button::HardDrop, false),
    };
    let name = match cx.control_for(Action::Play(button)) {
        Some(control) => control_name(cx.settings(), control).to_string(),
        None => tr_written(Bindable::Play(button).label()).into(),
    };
    let name = if is_held { tr!("practice-key-held", key = name).to_string() } else { name };
    if times > 1 { format!("{name} ×{times}") } else { name }
}

/// Where notes go.
#[derive(Clone, Copy)]
pub(super) struct Room(pub Rect);

impl Room {
    /// A heading, as much of `text` as fits, and a cap for each of `keys`. Returns the room that is left.
    pub fn draw(
        self,
        canvas: &mut Canvas,
        heading: impl Display,
        colour: Colour,
        text: &str,
        keys: &[String],
    ) -> Self {
        let (Self(mut area), theme) = (self, canvas.theme());
        let style = TextStyle::Label.weight(700).left().coloured(colour).within(area.width);
        canvas.text(heading, style, area.cut_top(HEADING_HEIGHT).left_middle());

        let style = TextStyle::Body.sized(if area.width > 7.0 { 0.56 } else { 0.47 }).left();
        let (text, whole) = (fitting(canvas, text, style, area), text);
        let height = canvas.paragraph(text, style, area.top_left().offset(0.0, 0.35), area.width);
        area.cut_top(height);
        if text.len() < whole.len() {
            canvas.text("…", style.dim(), area.top_left().offset(0.0, 0.35));
        }

        area.cut_top(0.15);
        let style = TextStyle::Body.sized(0.48).weight(600).within(area.width - 0.5);
        let mut row = Rect { width: 0.0, ..area };
        for key in keys {
            let width = (canvas.text_width(key, style) + 0.5).max(0.9);
            if width > row.width {
                row = area.cut_top(KEY_PITCH);
            }
            let cap = Rect { width, height: KEY_PITCH - 0.14, ..row.cut_left(width + 0.14) };
            canvas.outlined(cap, 0.18, theme.panel, theme.edge);
            canvas.text(key, style, cap.centre());
        }
        Self(area)
    }
}

/// All of `text` if it fits in `area`, and otherwise a start that leaves a line free.
fn fitting<'a>(canvas: &mut Canvas, text: &'a str, style: TextStyle, area: Rect) -> &'a str {
    let mut height = |end| canvas.paragraph_height(&text[..text.floor_char_boundary(end)], style, area.width);
    if text.len() <= MOST_BYTES && height(text.len()) <= area.height {
        return text;
    }
    let (mut fits, mut too_long) = (0, MOST_BYTES.min(text.len()));
    while too_long - fits > 1 {
        let middle = fits.midpoint(too_long);
        if height(middle) <= area.height - 0.8 {
            fits = middle;
        } else {
            too_long = middle;
        }
    }
    &text[..text.floor_char_boundary(fits)]
}
