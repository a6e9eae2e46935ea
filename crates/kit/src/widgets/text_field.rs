use downstack_canvas::{Canvas, Preedit, Rect, TextStyle, extras};
use downstack_profile::Key;

use crate::{Context, Input, Nav, Reply};

/// One line that the player types or pastes, in a scene that [takes text](crate::Scene::takes_text).
pub struct TextField {
    text: String,
    most_chars: usize,
    /// Whether the text is only offered, so that typing replaces it.
    is_offer: bool,
    pasted: Reply<String>,
}

impl TextField {
    /// A field of up to `most_chars` characters, which offers `text`.
    pub fn new(text: &str, most_chars: usize) -> Self {
        let text = text.chars().take(most_chars).collect();
        Self { text, most_chars, is_offer: true, pasted: Reply::default() }
    }

    /// What it holds.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Empties it, and returns what it held.
    pub fn take(&mut self) -> String {
        std::mem::take(&mut self.text)
    }

    /// Adds to the end, as far as there is room. Any kind of space becomes a plain one.
    pub fn push(&mut self, text: &str) {
        if std::mem::take(&mut self.is_offer) {
            self.text.clear();
        }
        let symbols = text.chars().map(|symbol| if symbol.is_whitespace() { ' ' } else { symbol });
        let room = self.most_chars - self.text.chars().count();
        self.text.extend(symbols.filter(|symbol| !symbol.is_control()).take(room));
    }

    /// Takes off the last character.
    pub fn erase(&mut self) {
        self.is_offer = false;
        self.text.pop();
    }

    /// Types, erases or pastes, if `input` asks for that.
    pub fn input(&mut self, input: Input, cx: &mut Context) {
        if let Some(symbol) = input.typed() {
            self.push(symbol.encode_utf8(&mut [0; 4]));
        } else if input.is(Nav::Remove) || input.key() == Some(Key::Backspace) {
            self.erase();
        } else if input.is(Nav::Paste) {
            self.pasted = cx.paste();
        }
    }

    /// Takes in what has come from the clipboard.
    pub fn update(&mut self) {
        if let Some(Ok(text)) = self.pasted.take() {
            self.push(text.trim());
        }
    }

    /// Draws it in `area`, with `prompt` while it is empty. Of a long text, the end is shown. While it has the
    /// focus an input method can be used, and what that is composing is shown underlined.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, prompt: &str, has_focus: bool) {
        let (theme, inside) = (canvas.theme(), area.inset(0.4, 0.0));
        let (style, room) = (TextStyle::Body.left(), inside.width - 0.2);
        canvas.outlined(area, 0.25, theme.well, if has_focus { theme.accent } else { theme.edge });

        let Preedit { text: composed, cursor } =
            if has_focus { extras::preedit(canvas) } else { &Preedit::default() };
        let is_offer = self.is_offer && composed.is_empty();
        let whole = [if self.is_offer && !is_offer { "" } else { &self.text }, composed].concat();
        let starts: Vec<_> = whole.char_indices().map(|(start, _)| start).collect();
        let first = starts.partition_point(|&start| canvas.text_width(&whole[start..], style) > room);
        let shown = starts.get(first).map_or("", |&start| &whole[start..]);
        let at = |x: f32, y: f32| inside.left_middle().offset(x, y);
        if shown.is_empty() {
            canvas.text(prompt, style.dim().within(room), at(0.15, 0.0));
        } else {
            canvas.text(shown, if is_offer { style.coloured(theme.accent) } else { style }, at(0.0, 0.0));
        }
        if !has_focus {
            return;
        }

        // From a byte of what is composed to the same byte of what is shown.
        let byte = |byte: usize| shown.len().saturating_sub(composed.len().saturating_sub(byte));
        let cursor = cursor.clone().unwrap_or(composed.len()..composed.len());
        for (bytes, thickness) in [(0..composed.len(), 0.05), (cursor.clone(), 0.11)] {
            if let Some(span) = extras::text_span(canvas, shown, style, byte(bytes.start)..byte(bytes.end)) {
                let corner = at(span.start, 0.38);
                canvas.rect(
                    Rect::new(corner.x, corner.y, span.end - span.start, thickness),
                    0.0,
                    theme.accent,
                );
            }
        }
        let caret = extras::caret_offset(canvas, shown, style, byte(cursor.end));
        // It keeps clear of the letter beside it.
        let caret = caret + if caret == 0.0 && !shown.is_empty() { -0.06 } else { 0.06 };
        canvas.rect(Rect::around(at(caret, 0.0), 0.06, 0.7), 0.0, theme.accent);
        // Candidates stay by the start of the word, so that they do not move with each key.
        let start = at(extras::caret_offset(canvas, shown, style, byte(0)), 0.0);
        extras::set_typing_area(canvas, Rect { x: start.x, width: 0.1, ..area });
    }
}
