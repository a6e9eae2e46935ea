//! The practice room. Its position is read as a player would take it out: through the clipboard.

mod clears;
mod coaching;
mod fumens;
mod painting;
mod replays;
mod room;
mod undo;

use downstack_core::{Fumen, FumenPage, RuleSet};
use downstack_kit::Destination;
use downstack_kit::KeyState::{Pressed, Released};
use downstack_kit::host::Request;
use downstack_plugins::practice::PracticeStart;
use downstack_profile::Key;

use crate::driver::Driver;

/// Under the modern rules, its pieces are T, O, S, I, J, Z, L.
fn practising(rule_set: RuleSet) -> Driver {
    let mut game = Driver::empty();
    game.stage.begin(
        game.now,
        Some(Destination::of(PracticeStart { rule_set, seed: Some(0), ..PracticeStart::default() })),
    );
    game.wait(1000);
    game
}

fn modern() -> Driver {
    practising(RuleSet::Modern)
}

fn fumen(pages: &[(&[&str], &str)]) -> String {
    let pages = pages.iter().map(|(rows, comment)| FumenPage::from_rows(rows, *comment).unwrap());
    Fumen::from_pages(pages.collect()).unwrap().encode()
}

impl Driver {
    fn chord(&mut self, key: Key) {
        self.key(Key::ControlLeft, Pressed);
        self.taps(&[key]);
        self.key(Key::ControlLeft, Released);
    }

    fn undo(&mut self) {
        self.chord(Key::KeyZ);
    }

    fn redo(&mut self) {
        self.chord(Key::KeyY);
    }

    fn tool(&mut self, name: &str) {
        self.tap(Key::Escape);
        self.click(name);
        self.stage.host().let_go();
        if self.says("Practice tools") {
            self.tap(Key::Escape);
        }
    }

    fn write(&mut self, text: &str) {
        for letter in text.chars() {
            let key = Key::from_code(&format!("Key{}", letter.to_ascii_uppercase())).unwrap_or(Key::Other);
            self.stage.key_with_text(self.now, key, Pressed, &letter.to_string());
            self.key(key, Released);
        }
        self.wait(0);
    }

    fn last_request(&mut self) -> Option<Request> {
        std::iter::from_fn(|| self.stage.take_request()).last()
    }

    fn paste(&mut self, text: &str) {
        self.answer_paste(Ok(text.into()));
    }

    fn answer_paste(&mut self, answer: Result<String, String>) {
        self.chord(Key::KeyV);
        let Some(Request::Paste(responder)) = self.last_request() else { panic!("only {:?}", self.texts()) };
        responder.answer(answer);
        self.wait(0);
    }

    fn copied(&mut self) -> FumenPage {
        self.chord(Key::KeyC);
        let Some(Request::Copy(text, responder)) = self.last_request() else {
            panic!("only {:?}", self.texts())
        };
        // An unanswered request would be reported as a failure.
        std::mem::forget(responder);
        Fumen::decode(&text).unwrap().pages()[0].clone()
    }

    fn rows(&mut self) -> Vec<String> {
        self.copied().board().to_rows()
    }

    /// The hold and the queue, as in `[I](T)SZ`.
    fn pieces(&mut self) -> String {
        self.copied().comment()["#Q=".len()..].into()
    }

    /// Whether the text on screen, however it is wrapped, has `words` in it.
    fn reads(&self, words: &str) -> bool {
        self.texts().join(" ").contains(words)
    }

    fn point_at_cell(&mut self, x: i8, y: i8) {
        let viewport = self.stage.painter().viewport();
        let point = viewport.bounds().centre().offset(f32::from(x) - 4.5, 10.25 - f32::from(y));
        self.stage.point_at(Some(viewport.to_pixels(point).into()));
    }

    /// Drags through `cells` with no frame on the way.
    fn stroke(&mut self, cells: &[(i8, i8)]) {
        self.point_at_cell(cells[0].0, cells[0].1);
        self.stage.click(self.now);
        cells.iter().for_each(|&(x, y)| self.point_at_cell(x, y));
        self.stage.host().let_go();
        self.wait(0);
    }
}
