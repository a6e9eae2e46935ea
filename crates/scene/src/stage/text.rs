//! The language, the system's fonts, and its input methods.

use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use downstack_canvas::{Preedit, Rect};
use downstack_words::{ENGLISH, PlayersFiles, tr};

use super::Stage;

impl Stage {
    /// From now on, characters that the game's own fonts lack come from the system's. Until then, frames are
    /// the same on every machine.
    pub fn use_system_fonts(&mut self) {
        let wake = Mutex::new(self.host.cx.waker());
        self.painter.use_system_fonts(move || wake.lock().unwrap_or_else(PoisonError::into_inner)());
    }

    /// Names the languages that the `system` prefers, best first, and any that is `pinned` in place of the player's.
    pub fn want_languages(&mut self, system: Vec<String>, pinned: Option<String>) {
        self.host.want_languages(system, pinned);
        self.follow_language();
    }

    /// Uses these translations in place of those that the store has.
    pub fn use_translations(&mut self, files: PlayersFiles) {
        self.host.use_translations(files);
        self.follow_language();
    }

    /// Where text is being typed. Only then may an input method have the keys: a scene that takes text and shows
    /// no field, such as one that asks for a key to bind, needs them as they are.
    pub fn typing_area(&self) -> Option<Rect> {
        self.painter.typing_area().filter(|_| self.takes_text())
    }

    /// Whether an input method is composing, and so every key is its own.
    pub fn is_composing(&self) -> bool {
        !self.painter.preedit().text.is_empty()
    }

    /// An input method changed what it is composing.
    pub fn compose(&mut self, preedit: Preedit) {
        if self.typing_area().is_none() {
            return;
        }
        if !self.is_composing() && !preedit.text.is_empty() {
            // The keys that are down come up unheard. That is no interruption to the scene.
            self.host.interrupt(false);
        }
        self.painter.set_preedit(preedit);
    }

    /// A key or an input method typed `text` at `now`.
    pub fn type_text(&mut self, now: Duration, text: &str) {
        for symbol in text.chars().filter(|symbol| !symbol.is_control()) {
            if self.takes_text() {
                self.deliver(now, self.host.typed(symbol));
            }
        }
    }

    pub(super) fn follow_language(&mut self) {
        if self.host.follow_language() {
            self.painter.set_language(self.host.cx.language());
            self.stack.tell_of_language(&mut self.host);
        }
    }

    /// Follows up what a frame has asked of fonts and input methods.
    pub(super) fn settle_text(&mut self, now: Duration) {
        while self.host.cx.is_rehearsal() && self.painter.wait_for_fonts() {
            self.paint(now);
        }
        if self.host.cx.language() != ENGLISH && self.painter.lacks_font_for(language_name()) {
            self.host.note_lack_of_font();
            self.update(now);
            self.paint(now);
        }
        while let Some(advice) = self.painter.take_font_advice() {
            self.notify(now, advice);
        }
        if self.is_composing() && self.typing_area().is_none() {
            self.painter.set_preedit(Preedit::default());
        }
    }
}

/// It stands for the script of the language in use.
pub(super) fn language_name() -> &'static str {
    tr("language-name")
}
