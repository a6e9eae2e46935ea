//! The plugin API, used as its examples use it.

use std::time::Duration;

use downstack::engine::Setup;
use downstack::{
    App, Canvas, Context, Cue, Input, Key, Nav, Picker, Point, Rect, Rehearsal, Scene, TextStyle, Transition,
};

#[expect(dead_code, reason = "its `main` is not called")]
#[path = "../../crates/app/examples/autoplay.rs"]
mod autoplay;
#[expect(dead_code, reason = "its `main` is not called")]
#[path = "../../crates/app/examples/gallery.rs"]
mod gallery;
#[expect(dead_code, reason = "its `main` is not called")]
#[path = "../../crates/app/examples/overlay.rs"]
mod overlay;
#[expect(dead_code, reason = "its `main` is not called")]
#[path = "../../crates/app/examples/own_menu.rs"]
mod own_menu;
#[expect(dead_code, reason = "its `main` is not called")]
#[path = "../../crates/app/examples/own_rule.rs"]
mod own_rule;
#[expect(dead_code, reason = "its `main` is not called")]
#[path = "../../crates/app/examples/puzzles.rs"]
mod puzzles;

fn press(game: &mut Rehearsal, keys: &[Key]) {
    keys.iter().for_each(|&key| game.press(key));
}

#[test]
fn every_puzzle_of_the_example_can_be_solved_and_stays_ticked() {
    use Key::{ArrowDown, ArrowLeft, ArrowRight, Enter, KeyA, KeyX, Space};
    let mut game = puzzles::app().rehearse("puzzles");
    press(&mut game, &[Enter, Space, ArrowRight, ArrowRight, Space]);
    press(&mut game, &[ArrowDown, Enter, ArrowRight, Space, KeyA, Space]);
    press(&mut game, &[ArrowDown, Enter, KeyX, ArrowLeft]);
    game.hold(ArrowDown, Duration::from_millis(1000));
    press(&mut game, &[KeyX, Space]);
    press(&mut game, &[ArrowDown, Enter, Space, KeyA, ArrowRight, Space, Space]);
    assert!(game.take_cues().contains(&Cue::Complete));

    // Back to the menu, to its list, and past the three groups of modes.
    press(&mut game, &[Key::Escape, Key::Escape, ArrowDown, ArrowDown, ArrowDown, Enter]);
    assert_eq!(game.texts().iter().filter(|text| text.ends_with('✓')).count(), 4, "{:?}", game.texts());
}

#[test]
fn a_plugins_game_pauses_restarts_and_quits_like_the_built_in_one() {
    let mut game = puzzles::app().rehearse("puzzles");
    press(&mut game, &[Key::Enter, Key::Space, Key::Escape]);
    game.wait(Duration::from_secs(60));
    press(&mut game, &[Key::Escape]);
    assert!(game.shows("0:00.2"), "{:?}", game.texts());
    press(&mut game, &[Key::Escape, Key::ArrowDown, Key::Enter]);
    assert!(game.shows("0:00.0") && game.shows("Warm-up"));
    press(&mut game, &[Key::Escape, Key::ArrowUp, Key::Enter]);
    assert_eq!(game.scene(), Some("puzzles"));
}

/// Writes down all that it is told.
struct Notebook {
    notes: String,
    picker: Picker,
}

impl Scene for Notebook {
    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        self.notes.extend(input.typed());
        self.notes.extend(input.key().map(|key| format!("<{key:?} {}>", cx.is_key_down(key))));
        self.notes.extend(self.picker.input(input).map(|option| format!("<option {option}>")));
        self.notes.extend(
            input
                .clicked_at()
                .map(|at| format!("<{:.0} {}>", at.x, cx.pointer() == Some(at) && cx.is_mouse_down())),
        );
        if input.is(Nav::Confirm) {
            cx.choose_game("Four lines", &Setup::sprint(4));
            return Transition::push("play");
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.picker.draw(canvas, Rect::new(1.0, 1.0, 10.0, 1.2));
        canvas.text(&self.notes, TextStyle::Body, canvas.centre());
    }

    fn takes_text(&self) -> bool {
        true
    }
}

#[test]
fn a_scene_reads_typing_any_key_and_the_mouse_and_starts_a_recorded_game() {
    let notebook = || Notebook { notes: String::new(), picker: Picker::new(["One", "Two"]) };
    let mut game = App::new().menu_entry("Notes", notebook).rehearse("notes");
    game.type_text("Zoë");
    press(&mut game, &[Key::KeyM, Key::F7]);
    game.click(Point::new(30.0, 5.0));
    game.click(game.find("Two").unwrap());
    assert!(game.shows("Zoë<KeyM true><F7 true><30 true><option 1>"), "{:?}", game.texts());

    let folder = tempfile::tempdir().unwrap();
    game.screenshot(folder.path().join("notes.png")).unwrap();
    assert_eq!(crate::images::read_png(&folder.path().join("notes.png")).width, 1280);

    game.press(Key::Enter);
    assert!(game.scene() == Some("play") && game.shows("Four lines"));
}
