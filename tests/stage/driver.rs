use std::time::Duration;

use downstack_bot::Level;
use downstack_canvas::{Block, Rect, Viewport};
use downstack_kit::{Destination, KeyState, Registry};
use downstack_plugins::versus::MatchStart;
use downstack_profile::{Choice, Key, Pad, Settings};
use downstack_scene::Stage;
use downstack_store::Store;
use downstack_theme::Theme;

use crate::poses::SampleGame;

pub const COUNTDOWN_MS: u64 = 1800;

pub fn mode(id: &str) -> Choice {
    Store::in_memory().find_choice(id, None, None).unwrap()
}

/// Under the modern rules, its pieces are T, O, S, I, J, Z, L.
pub fn seeded(id: &str) -> Choice {
    Choice { seed: Some(0), ..mode(id) }
}

pub struct Driver {
    pub stage: Stage,
    pub now: Duration,
}

impl Driver {
    pub fn with(registry: Registry, (width, height): (u32, u32)) -> Self {
        Self {
            stage: Stage::new(
                registry,
                Theme::default(),
                Store::in_memory(),
                Viewport::new(width, height),
                1,
            ),
            now: Duration::ZERO,
        }
    }

    /// A stage with nothing open, in the theme that has this text.
    pub fn wearing(text: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("mine.ron"), text).unwrap();
        let theme = downstack_theme::Library::new(Some(folder.path().into())).load("mine").theme.unwrap();
        let stage =
            Stage::new(crate::bundled::registry(), theme, Store::in_memory(), Viewport::new(1280, 720), 1);
        Self { stage, now: Duration::ZERO }
    }

    /// A stage with nothing open.
    pub fn empty() -> Self {
        Self::with(crate::bundled::registry(), (1280, 720))
    }

    pub fn begin(mut self, choice: Option<Choice>) -> Self {
        self.stage.begin(self.now, choice.map(Destination::of));
        self.wait(0);
        self
    }

    pub fn begin_versus(&mut self, level: Option<Level>, seed: Option<u64>) {
        let destination =
            MatchStart { level, seed, ..MatchStart::default() }.destination(&self.stage.host().cx);
        self.stage.begin(self.now, Some(destination));
    }

    pub fn in_menu(self) -> Self {
        let mut this = self.begin(None);
        this.tap(Key::Enter);
        this
    }

    /// At the instant that the first piece, a T, appears.
    pub fn playing() -> Self {
        let mut this = Self::empty().begin(Some(seeded("sprint")));
        this.wait(COUNTDOWN_MS);
        this
    }

    /// Lets time pass with no frame, as in a stall.
    pub fn skip(&mut self, millis: u64) {
        self.now += Duration::from_millis(millis);
    }

    pub fn wait(&mut self, millis: u64) {
        self.skip(millis);
        self.stage.frame(self.now);
    }

    pub fn key(&mut self, key: Key, state: KeyState) {
        self.stage.key(self.now, key, state);
    }

    pub fn tap(&mut self, key: Key) {
        self.key(key, KeyState::Pressed);
        self.key(key, KeyState::Released);
        self.wait(0);
    }

    pub fn taps(&mut self, keys: &[Key]) {
        for &key in keys {
            self.skip(100);
            self.tap(key);
        }
    }

    pub fn type_text(&mut self, text: &str) {
        for state in [KeyState::Pressed, KeyState::Released] {
            self.stage.key_with_text(self.now, Key::Other, state, text);
        }
    }

    pub fn pad_taps(&mut self, buttons: &[Pad]) {
        for &button in buttons {
            self.skip(100);
            self.stage.pad(self.now, 0, button, KeyState::Pressed);
            self.stage.pad(self.now, 0, button, KeyState::Released);
            self.wait(0);
        }
    }

    /// Has the sample player play `choice` to the results.
    pub fn play_through(&mut self, choice: Choice, hesitation: i64) {
        self.now = SampleGame::start(&mut self.stage, self.now, choice, hesitation).finish(&mut self.stage);
    }

    pub fn open(&mut self, scene: &str) {
        self.stage.open(self.now, scene).unwrap();
        self.wait(0);
    }

    /// From the menu, opens the entry or the tile called `label`, wherever it is.
    pub fn open_entry(&mut self, label: &str) {
        self.tap(Key::Escape);
        for _ in 0..100 {
            if self.find(label).is_some() {
                self.click(label);
                // The first click only chooses a tile.
                return if self.scene() == "menu" {
                    self.tap(Key::Enter)
                };
            }
            // Back to the list, past a tile that a first page has no room for.
            self.taps(&[Key::ArrowRight, Key::ArrowUp]);
            if self.find(label).is_none() {
                self.taps(&[Key::Escape, Key::ArrowDown]);
            }
        }
        panic!("no {label:?} in the menu");
    }

    /// Goes down the menu's list until `words` are on screen.
    pub fn reach(&mut self, words: &str) {
        for _ in 0..30 {
            if self.says(words) {
                return;
            }
            self.taps(&[Key::ArrowDown]);
        }
        panic!("no {words:?} in the menu");
    }

    pub fn speak(&mut self, code: &str) {
        self.stage.want_languages(Vec::new(), Some(code.into()));
    }

    pub fn settings(&mut self) -> Settings {
        self.stage.store().settings().clone()
    }

    pub fn show_all_figures(&mut self) {
        self.stage
            .store()
            .change_settings(|settings| settings.figures = downstack_profile::FigureLevel::Full);
        self.wait(0);
    }

    /// Whether any line of text has `words` in it.
    pub fn says(&self, words: &str) -> bool {
        self.texts().iter().any(|text| text.contains(words))
    }

    pub fn top_out(&mut self) {
        // Rules with no hard drop get there by gravity.
        for _ in 0..60 {
            if self.scene() == "play" {
                self.skip(100);
                self.tap(Key::Space);
            }
            // Enter skips the ending.
            if self.scene() == "play" && !self.stage.host().ambience().is_playing {
                self.tap(Key::Enter);
            }
        }
        if self.scene() == "play" {
            self.wait(3_600_000);
        }
        assert_eq!(self.scene(), "game-over");
    }

    /// Clicks the last text drawn that reads `text`.
    pub fn click(&mut self, text: &str) {
        let area = self.find(text).unwrap_or_else(|| panic!("no {text:?} in {:?}", self.texts()));
        self.stage.point_at(Some(self.stage.painter().viewport().to_pixels(area.centre()).into()));
        self.stage.click(self.now);
        self.wait(0);
    }

    pub fn scene(&self) -> &str {
        self.stage.top().unwrap_or("")
    }

    pub fn texts(&self) -> Vec<&str> {
        self.stage.painter().written().map(|line| line.text).collect()
    }

    pub fn find(&self, text: &str) -> Option<Rect> {
        self.stage.painter().written().filter(|line| line.text == text).last().map(|line| line.area)
    }

    /// The figure drawn right after `label`.
    pub fn figure(&self, label: &str) -> &str {
        self.texts()
            .into_iter()
            .skip_while(|text| *text != label)
            .nth(1)
            .unwrap_or_else(|| panic!("no {label} in {:?}", self.texts()))
    }

    pub fn blocks(&self) -> Vec<Block> {
        self.stage.painter().list().blocks.clone()
    }

    /// The column of the leftmost cell of the active piece, which is that of its ghost.
    pub fn column(&self) -> i32 {
        let viewport = self.stage.painter().viewport();
        let well_left = viewport.pixels().x as f32 / 2.0 - 5.0 * viewport.cell();
        let ghost = self.blocks().into_iter().filter(|block| block.ghost > 0.0);
        ghost
            .map(|block| ((block.corner.x - well_left) / viewport.cell()).round() as i32)
            .min()
            .expect("a piece")
    }
}
