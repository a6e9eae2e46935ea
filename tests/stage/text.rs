//! Input methods, and the system's fonts.

use downstack_canvas::{Canvas, Preedit, Rect, TextStyle};
use downstack_kit::widgets::TextField;
use downstack_kit::{Context, Input, Registry, Scene, Transition};
use downstack_profile::Key;

use crate::driver::Driver;

const FIELD: Rect = Rect::new(3.0, 5.0, 10.0, 1.5);

struct Form(TextField);

impl Scene for Form {
    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        self.0.input(input, cx);
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.0.draw(canvas, FIELD, "Type here", true);
    }

    fn takes_text(&self) -> bool {
        true
    }
}

/// Takes keys as they are, as the settings do to bind one.
struct Listener;

impl Scene for Listener {
    fn draw(&self, canvas: &mut Canvas) {
        canvas.text("Press a key", TextStyle::Body, canvas.centre());
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn takes_text(&self) -> bool {
        true
    }
}

fn form() -> Driver {
    let mut registry = Registry::default();
    registry.add("form", |_| Form(TextField::new("Player", 8)));
    registry.add("listener", |_| Listener);
    let mut game = Driver::with(registry, (1280, 720));
    game.open("form");
    game
}

fn compose(game: &mut Driver, text: &str) {
    game.stage.compose(Preedit { text: text.into(), cursor: Some(0..text.len()) });
    game.wait(0);
}

fn commit(game: &mut Driver, text: &str) {
    compose(game, "");
    game.stage.type_text(game.now, text);
    game.wait(0);
}

#[test]
fn what_is_composed_shows_in_the_field_and_joins_it_only_when_committed() {
    let mut game = form();
    compose(&mut game, "さく");
    assert!(game.stage.is_composing() && game.find("さく").is_some() && !game.says("Player"));
    compose(&mut game, "");
    assert!(!game.stage.is_composing() && game.find("Player").is_some());

    commit(&mut game, "桜の");
    compose(&mut game, "き");
    assert!(game.find("桜のき").is_some());
    commit(&mut game, "木\nと一二三四五六");
    game.tap(Key::Backspace);
    assert!(game.find("桜の木と一二三").is_some(), "{:?}", game.texts());
}

#[test]
fn candidates_stand_by_the_start_of_what_is_composed() {
    let mut game = form();
    commit(&mut game, "abc");
    let (typed, area) = (game.find("abc").unwrap(), game.stage.typing_area().unwrap());
    assert!(
        (area.x - typed.x - typed.width).abs() < 0.05 && (area.y, area.height) == (FIELD.y, FIELD.height)
    );
    compose(&mut game, "にほん");
    assert_eq!(game.stage.typing_area(), Some(area));

    // A cursor is not trusted to lie on a character, or in the text.
    for cursor in [1..2, 40..usize::MAX] {
        game.stage.compose(Preedit { text: "にほん".repeat(30), cursor: Some(cursor) });
        game.wait(0);
        assert!(FIELD.contains(game.stage.typing_area().unwrap().centre()));
    }
}

#[test]
fn an_input_method_is_allowed_only_in_a_field_of_the_top_scene() {
    let mut game = form();
    compose(&mut game, "さく");
    game.open("listener");
    assert!(game.stage.typing_area().is_none() && !game.stage.is_composing());

    let mut game = Driver::playing();
    compose(&mut game, "さく");
    assert!(game.stage.typing_area().is_none() && !game.stage.is_composing());
}

#[test]
fn a_screenshot_waits_for_the_fonts_of_the_system() {
    let ink = |uses_system_fonts: bool| {
        let mut game = form();
        game.stage.host().rehearse();
        if uses_system_fonts {
            game.stage.use_system_fonts();
        }
        commit(&mut game, "名");
        let list = game.stage.painter().list();
        assert!(!game.says("no font"));
        (list.front.len(), list.glyphs.images.last().unwrap().coverage.clone())
    };
    let (boxed, drawn) = (ink(false), ink(true));
    assert!(boxed.0 == drawn.0 && boxed.1 != drawn.1);
}

#[test]
fn a_notice_says_once_what_to_install() {
    let mut game = form();
    game.stage.host().rehearse();
    game.stage.use_system_fonts();
    // Too new in Unicode for any font that a system ships.
    commit(&mut game, "\u{11db0}");
    game.wait(0);
    assert!(game.says("no font for some Tolong Siki text"), "{:?}", game.texts());
    game.wait(9_000);
    commit(&mut game, "\u{11db1}");
    game.wait(0);
    assert!(!game.says("no font"));
}
