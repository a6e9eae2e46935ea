use std::time::Duration;

use downstack_canvas::{Canvas, TextStyle};
use downstack_kit::host::Wake;
use downstack_kit::{Context, Input, KeyState, Nav, Registry, Scene, Transition};
use downstack_play::Playfield;
use downstack_profile::Key;

use crate::driver::{Driver, mode};
use crate::layout::assert_tidy;

struct Says(&'static str);

impl Scene for Says {
    fn draw(&self, canvas: &mut Canvas) {
        canvas.text(self.0, TextStyle::Title, canvas.centre());
    }
}

fn with(register: impl FnOnce(&mut Registry)) -> Driver {
    let mut registry = crate::bundled::registry();
    register(&mut registry);
    Driver::with(registry, (1280, 720))
}

#[test]
fn a_registered_scene_is_in_the_menu_and_closes_on_escape() {
    let mut game = with(|registry| registry.add_to_menu("Puzzle Pack", "", |_| Says("Hello"))).in_menu();
    game.click("Puzzle Pack");
    game.wait(200);
    assert_eq!((game.scene(), game.texts()), ("puzzle-pack", vec!["Hello", "Esc", "Back"]));
    assert_eq!(game.stage.wake(), Wake::OnInput);
    game.tap(Key::Escape);
    assert_eq!(game.scene(), "menu");
}

#[test]
fn registering_a_built_in_name_replaces_that_scene() {
    let mut game = with(|registry| registry.add("game-over", |_| Says("Bad luck"))).in_menu();
    game.tap(Key::Enter);
    game.wait(2000);
    game.top_out();
    assert!(game.find("Bad luck").is_some());
}

#[test]
fn a_menu_too_long_for_the_window_scrolls() {
    let mut game =
        with(|registry| (1..=30).for_each(|n| registry.add_to_menu(&format!("Scene {n}"), "", |_| Says(""))))
            .in_menu();
    game.tap(Key::Escape);
    for _ in 0..60 {
        game.tap(Key::ArrowUp);
        assert_tidy(&game);
    }
    for _ in 0..50 {
        if game.find("Scene 30").is_none() {
            game.tap(Key::ArrowUp);
        }
    }
    game.click("Scene 30");
    assert_eq!(game.scene(), "scene-30");
}

struct Restless(&'static str);

impl Scene for Restless {
    fn draw(&self, _: &mut Canvas) {}

    fn input(&mut self, input: Input, _: &mut Context) -> Transition {
        if input.is(Nav::Confirm) { Transition::replace("nowhere") } else { Transition::Stay }
    }

    fn update(&mut self, cx: &mut Context) -> Transition {
        cx.wake_at(Duration::from_secs(60));
        if self.0.is_empty() { Transition::Stay } else { Transition::replace(self.0) }
    }
}

#[test]
fn a_transition_to_an_unknown_name_stays_put_and_says_so_for_a_while() {
    let mut game = with(|registry| registry.add("splash", |_| Restless(""))).begin(None);
    game.tap(Key::Enter);
    assert_eq!(game.scene(), "splash");
    assert!(game.texts().join(" ").contains(
        "there is no scene called `nowhere`; use one of: confirm-quit, drills, figures, game-over"
    ));
    game.wait(10_000);
    assert!(!game.texts().join(" ").contains("nowhere"));
    // The list of names takes a second turn.
    game.wait(10_000);
    assert_eq!(game.stage.wake(), Wake::At(Duration::from_secs(60)));
}

#[test]
fn scenes_that_hand_over_to_each_other_for_ever_do_not_hang_a_frame() {
    let game = with(|registry| registry.add("splash", |_| Restless("splash"))).begin(None);
    assert_eq!(game.stage.wake(), Wake::NextFrame);
}

/// Opens a text box on N, and a classic game on C.
#[derive(Default)]
struct Lobby {
    typed: Option<String>,
    field: Option<Playfield>,
}

impl Scene for Lobby {
    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        match (&mut self.typed, input.key()) {
            (Some(typed), _) => typed.extend(input.typed()),
            (None, Some(Key::KeyN)) => {
                return Transition::push(Self { typed: Some(">".into()), field: None });
            }
            (None, Some(Key::KeyC)) => {
                return Transition::push(Self {
                    typed: None,
                    field: Some(Playfield::new(&mode("nes").setup, cx)),
                });
            }
            (None, Some(Key::Escape)) if self.field.is_some() => return Transition::Pop,
            _ => {}
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.text(self.typed.as_deref().unwrap_or_default(), TextStyle::Body, canvas.centre());
    }

    fn takes_text(&self) -> bool {
        self.typed.is_some()
    }
}

#[test]
fn a_key_types_once_and_not_into_the_scene_that_it_opened() {
    let mut game = with(|registry| registry.add("splash", |_| Lobby::default())).begin(None);
    for (key, text) in [(Key::KeyN, "n"), (Key::KeyA, "a"), (Key::Backspace, "\u{8}"), (Key::KeyM, "m")] {
        for state in [KeyState::Pressed, KeyState::Released] {
            game.stage.key_with_text(game.now, key, state, text);
        }
    }
    game.wait(0);
    assert_eq!(game.texts()[0], ">am");
}

#[test]
fn a_games_look_does_not_stay_on_the_scene_that_started_it() {
    let mut game = with(|registry| registry.add("splash", |_| Lobby::default()));
    game.stage.host().follow_themes(None);
    let mut game = game.begin(None);
    let backgrounds = [Key::KeyQ, Key::KeyC, Key::Escape].map(|key| {
        game.tap(key);
        game.stage.painter().list().backdrop_inputs.background()
    });
    assert!(backgrounds[0] != backgrounds[1] && backgrounds[0] == backgrounds[2]);
}
