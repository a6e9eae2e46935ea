//! Typing the queue, or a pattern of queues, and the hold.

use downstack_canvas::{Canvas, Rect, TextStyle};
use downstack_core::{Game, PieceKind};
use downstack_kit::widgets::ClickIds;
use downstack_kit::{Input, Nav};
use downstack_profile::Key;
use downstack_words::tr;

use super::typed_pattern::{self, MOST_PIECES, TypedPattern, too_long};

const LETTER_PITCH: f32 = 0.72;

pub(super) struct QueueEditor {
    /// The queue and, if the rules have one, the hold.
    fields: Vec<Field>,
    focus: usize,
    ids: ClickIds,
    /// What was wrong with the last key.
    complaint: Option<String>,
}

/// What the player has changed.
pub(super) struct Changes {
    pub queue: Option<NewQueue>,
    pub held: Option<Option<PieceKind>>,
}

pub(super) enum NewQueue {
    Fixed(Vec<PieceKind>),
    Dealt(TypedPattern),
}

#[derive(Clone)]
struct Field {
    /// The id of its name.
    label: &'static str,
    most: usize,
    symbols: Vec<char>,
    /// Until it is, its symbols are selected, so that typing replaces them.
    is_touched: bool,
}

impl QueueEditor {
    pub fn new(game: &Game, pattern: Option<&TypedPattern>, starts_in_hold: bool) -> Self {
        let field = |label, most, symbols| Field { label, most, symbols, is_touched: false };
        let queue = match pattern {
            Some(pattern) => pattern.text.chars().collect(),
            None => game.known_pieces().map(PieceKind::letter).collect(),
        };
        let mut fields = vec![field("practice-queue-field", MOST_PIECES, queue)];
        if game.rules().has_hold() {
            fields.push(field(
                "practice-hold-field",
                1,
                game.held().into_iter().map(PieceKind::letter).collect(),
            ));
        }
        Self {
            focus: if starts_in_hold { fields.len() - 1 } else { 0 },
            fields,
            ids: ClickIds::default(),
            complaint: None,
        }
    }

    /// `None`, with a complaint, if the queue is a faulty pattern.
    pub fn changes(&mut self) -> Option<Changes> {
        let touched = |index: usize| self.fields.get(index).filter(|field| field.is_touched);
        let held = touched(1).map(|field| field.symbols.first().copied().and_then(typed_pattern::piece));
        match touched(0).map(Field::queue).transpose() {
            Ok(queue) => Some(Changes { queue, held }),
            Err(complaint) => {
                self.complaint = Some(complaint);
                None
            }
        }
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
            field.symbols.pop();
            self.complaint = None;
        } else if matches!(input.key(), Some(Key::Backspace | Key::Delete)) {
            field.symbols.clear();
            field.is_touched = true;
        } else if input.is(Nav::Right) {
            field.is_touched = true;
        }
    }

    /// Types all of `text` or, with a complaint, none of it.
    pub fn paste(&mut self, text: &str) {
        let mut field = self.fields[self.focus].clone();
        let is_pattern = text.contains(['*', '[']);
        let mut letters =
            text.chars().filter(|&letter| !letter.is_whitespace() && (is_pattern || letter != ','));
        self.complaint = letters.try_for_each(|letter| field.type_letter(letter)).err();
        if self.complaint.is_none() {
            self.fields[self.focus] = field;
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let panel = Rect::around(canvas.centre(), 16.0, 5.3 + 2.7 * self.fields.len() as f32);
        canvas.panel(panel);
        let mut rest = panel.inset(1.0, 0.5);
        canvas.text(
            tr("practice-queue-title"),
            TextStyle::Heading.left().within(rest.width),
            rest.cut_top(1.9).left_middle(),
        );
        for (index, field) in self.fields.iter().enumerate() {
            let style = TextStyle::Label.left().within(rest.width);
            canvas.text(tr(field.label), style, rest.cut_top(0.9).left_middle());
            let area = Rect { height: 1.5, ..rest.cut_top(1.8) };
            let area = if field.most == 1 { Rect { width: 1.7, ..area } } else { area };
            canvas.clickable(area, self.ids.id(index));
            field.draw(canvas, area, index == self.focus);
        }
        let style = TextStyle::Caption.left();
        let style = if self.complaint.is_some() { style.coloured(canvas.theme().bad) } else { style };
        let text = self.complaint.as_deref().unwrap_or(tr("practice-queue-help"));
        canvas.paragraph(text, style, rest.top_left().offset(0.0, 0.6), rest.width);
    }
}

impl Field {
    fn type_letter(&mut self, letter: char) -> Result<(), String> {
        let symbol = match typed_pattern::piece(letter) {
            Some(kind) => kind.letter(),
            None if self.most > 1 && typed_pattern::is_symbol(letter) => letter.to_ascii_lowercase(),
            None => return Err(tr("practice-queue-letters").into()),
        };
        if !std::mem::replace(&mut self.is_touched, true) || self.most == 1 {
            self.symbols.clear();
        }
        if self.symbols.len() >= self.most {
            return Err(too_long());
        }
        self.symbols.push(symbol);
        Ok(())
    }

    fn queue(&self) -> Result<NewQueue, String> {
        let letters = self.symbols.iter().copied().filter(|&symbol| symbol != ',');
        match letters.map(typed_pattern::piece).collect() {
            Some(pieces) => Ok(NewQueue::Fixed(pieces)),
            None => TypedPattern::new(&String::from_iter(&self.symbols)).map(NewQueue::Dealt),
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, has_focus: bool) {
        let theme = canvas.theme();
        canvas.outlined(area, 0.25, theme.well, if has_focus { theme.accent } else { theme.edge });
        let mut line = area.inset(0.4, 0.28);
        let (style, places) =
            (TextStyle::Figure.sized(0.8).weight(700), (line.width / LETTER_PITCH) as usize);
        let hidden = if self.symbols.len() > places { self.symbols.len() + 1 - places } else { 0 };
        if hidden > 0 {
            canvas.text("…", style.sized(0.55).dim(), line.cut_left(LETTER_PITCH).centre());
        }
        let shown = &self.symbols[hidden..];
        if has_focus && !self.is_touched {
            canvas.rect(
                Rect { width: LETTER_PITCH * shown.len() as f32, ..line },
                0.1,
                theme.accent.faded(0.2),
            );
        }
        for &symbol in shown {
            let colour = typed_pattern::piece(symbol)
                .map_or(theme.text, |kind| canvas.piece_colour(kind).mix(theme.text, 0.15));
            canvas.text(symbol, style.coloured(colour), line.cut_left(LETTER_PITCH).centre());
        }
        if has_focus {
            canvas.rect(Rect { width: 0.07, ..line }, 0.0, theme.text);
        }
    }
}
