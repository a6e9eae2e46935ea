//! Typing the queue and the hold.

use downstack_canvas::{Canvas, Rect, TextStyle};
use downstack_core::{Edit, Game, PieceKind};
use downstack_kit::widgets::ClickIds;
use downstack_kit::{Input, Nav};
use downstack_profile::Key;

const MOST_PIECES: usize = 1000;
const LETTER_PITCH: f32 = 0.72;

pub(super) struct QueueEditor {
    /// The queue and, if the rules have one, the hold.
    fields: Vec<Field>,
    focus: usize,
    ids: ClickIds,
    /// What was wrong with the last key.
    complaint: Option<&'static str>,
}

#[derive(Clone)]
struct Field {
    label: &'static str,
    most: usize,
    pieces: Vec<PieceKind>,
    /// Until it is, its pieces are selected, so that typing replaces them.
    is_touched: bool,
}

impl QueueEditor {
    pub fn new(game: &Game, starts_in_hold: bool) -> Self {
        let field = |label, most, pieces| Field { label, most, pieces, is_touched: false };
        let mut fields =
            vec![field("Queue, from the piece in play", MOST_PIECES, game.known_pieces().collect())];
        if game.rules().has_hold() {
            fields.push(field("Hold", 1, game.held().into_iter().collect()));
        }
        Self {
            focus: if starts_in_hold { fields.len() - 1 } else { 0 },
            fields,
            ids: ClickIds::default(),
            complaint: None,
        }
    }

    /// What the player has changed.
    pub fn edits(&self) -> impl Iterator<Item = Edit<'_>> {
        let touched = |index: usize| self.fields.get(index).filter(|field| field.is_touched);
        let queue = touched(0).map(|field| Edit::Queue(&field.pieces));
        queue.into_iter().chain(touched(1).map(|field| Edit::Held(field.pieces.first().copied())))
    }

    pub fn input(&mut self, input: Input) {
        let count = self.fields.len();
        if input.tabbing() != 0 || input.is(Nav::Up) || input.is(Nav::Down) {
            self.focus = (self.focus + 1) % count;
        }
        self.focus = self.ids.clicked(input, count).unwrap_or(self.focus);
        let field = &mut self.fields[self.focus];
        if let Some(letter) = input.typed().filter(|letter| !letter.is_whitespace()) {
            self.complaint = field.type_letter(letter).err();
        } else if input.key() == Some(Key::Backspace) && field.is_touched {
            field.pieces.pop();
        } else if matches!(input.key(), Some(Key::Backspace | Key::Delete)) {
            field.pieces.clear();
            field.is_touched = true;
        } else if input.is(Nav::Right) {
            field.is_touched = true;
        }
    }

    /// Types all of `text` or, with a complaint, none of it.
    pub fn paste(&mut self, text: &str) {
        let mut field = self.fields[self.focus].clone();
        let mut letters = text.chars().filter(|&letter| !letter.is_whitespace() && letter != ',');
        self.complaint = letters.try_for_each(|letter| field.type_letter(letter)).err();
        if self.complaint.is_none() {
            self.fields[self.focus] = field;
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let panel = Rect::around(canvas.centre(), 16.0, 4.5 + 2.7 * self.fields.len() as f32);
        canvas.panel(panel);
        let mut rest = panel.inset(1.0, 0.5);
        canvas.text("Set the pieces", TextStyle::Heading.left(), rest.cut_top(1.9).left_middle());
        for (index, field) in self.fields.iter().enumerate() {
            canvas.text(field.label, TextStyle::Label.left(), rest.cut_top(0.9).left_middle());
            let area = Rect { height: 1.5, ..rest.cut_top(1.8) };
            let area = if field.most == 1 { Rect { width: 1.7, ..area } } else { area };
            canvas.clickable(area, self.ids.id(index));
            field.draw(canvas, area, index == self.focus);
        }
        let style = TextStyle::Caption.left().within(rest.width);
        match self.complaint {
            Some(complaint) => canvas.text(complaint, style.coloured(canvas.theme().bad), rest.left_middle()),
            None => {
                canvas.text("Type I, O, T, S, Z, J or L. Random pieces follow.", style, rest.left_middle())
            }
        };
    }
}

impl Field {
    fn type_letter(&mut self, letter: char) -> Result<(), &'static str> {
        let kind = PieceKind::from_letter(letter.to_ascii_uppercase())
            .ok_or("The pieces are I, O, T, S, Z, J and L.")?;
        if !std::mem::replace(&mut self.is_touched, true) || self.most == 1 {
            self.pieces.clear();
        }
        if self.pieces.len() >= self.most {
            return Err("A queue holds 1,000 pieces at most.");
        }
        self.pieces.push(kind);
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, has_focus: bool) {
        let theme = canvas.theme();
        canvas.outlined(area, 0.25, theme.well, if has_focus { theme.accent } else { theme.edge });
        let mut line = area.inset(0.4, 0.28);
        let (style, places) =
            (TextStyle::Figure.sized(0.8).weight(700), (line.width / LETTER_PITCH) as usize);
        let hidden = if self.pieces.len() > places { self.pieces.len() + 1 - places } else { 0 };
        if hidden > 0 {
            canvas.text("…", style.sized(0.55).dim(), line.cut_left(LETTER_PITCH).centre());
        }
        let shown = &self.pieces[hidden..];
        if has_focus && !self.is_touched {
            canvas.rect(
                Rect { width: LETTER_PITCH * shown.len() as f32, ..line },
                0.1,
                theme.accent.faded(0.2),
            );
        }
        for &kind in shown {
            let colour = canvas.piece_colour(kind).mix(theme.text, 0.15);
            canvas.text(kind.letter(), style.coloured(colour), line.cut_left(LETTER_PITCH).centre());
        }
        if has_focus {
            canvas.rect(Rect { width: 0.07, ..line }, 0.0, theme.text);
        }
    }
}
