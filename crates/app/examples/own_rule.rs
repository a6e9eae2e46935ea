//! A mode with a rule of its own, and with records: `cargo run --example own_rule`, then choose Flood.

use downstack::engine::{Micros, Setup};
use downstack::{App, Canvas, Context, Hint, Input, Nav, Playfield, Scene, Transition};

const GARBAGE_EVERY: Micros = Micros::from_secs(5);

struct Flood {
    field: Playfield,
    next_garbage: Micros,
}

impl Flood {
    fn new(cx: &mut Context) -> Self {
        let mut setup = Setup::default();
        setup.seed = cx.fresh_seed();
        let field = Playfield::new(&setup, cx).titled("Flood", "A row every five seconds");
        Self { field, next_garbage: GARBAGE_EVERY }
    }
}

impl Scene for Flood {
    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        if input.is(Nav::Retry) {
            return Transition::replace("flood");
        }
        self.field.input(input, cx)
    }

    fn update(&mut self, cx: &mut Context) -> Transition {
        self.field.update(cx);
        while self.field.game().now() >= self.next_garbage {
            self.field.add_garbage(1, cx);
            self.next_garbage += GARBAGE_EVERY;
        }
        // Once the game has ended, this records it and leads to its results.
        self.field.finish(cx)
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.field.draw(canvas);
    }

    fn has_game_in_progress(&self) -> bool {
        self.field.game().ending().is_none()
    }

    fn hints(&self) -> &[Hint] {
        self.field.hints()
    }
}

fn app() -> App {
    App::new().menu_scene("Flood", "A row of garbage arrives every five seconds.", Flood::new)
}

fn main() -> downstack::Result<()> {
    app().run()
}

#[test]
fn garbage_shortens_the_game_which_is_recorded_and_can_be_retried() {
    use downstack::{Key, Rehearsal};
    use std::time::Duration;

    let drops_until_the_end = |game: &mut Rehearsal, first: Duration| {
        game.wait(first);
        (1..50).find(|_| {
            game.press(Key::Space);
            game.scene() == Some("game-over")
        })
    };
    let mut game = app().rehearse("flood");
    let flooded = drops_until_the_end(&mut game, Duration::from_secs(60)).unwrap();
    game.press(Key::KeyV);
    assert_eq!(game.scene(), Some("replay"));
    game.press(Key::Escape);
    game.press(Key::KeyR);
    let dry = drops_until_the_end(&mut game, Duration::ZERO).unwrap();
    assert!(flooded + 5 < dry, "{flooded} drops with garbage, and {dry} without");

    game.wait(Duration::from_secs(1));
    game.press(Key::Escape);
    game.click(game.find("Records").unwrap());
    assert!(game.shows("Flood") && game.shows("2 GAMES"), "{:?}", game.texts());
}
