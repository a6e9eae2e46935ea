//! A menu of the player's modes and bests: `cargo run --example own_menu`, then choose Bests.

use downstack::{
    Action, App, Canvas, Choice, Context, Hint, Input, Menu, Nav, Scene, Transition, page, wording,
};

#[derive(Default)]
struct Bests {
    menu: Menu,
    games: Vec<Choice>,
}

impl Scene for Bests {
    fn update(&mut self, cx: &mut Context) -> Transition {
        self.games = cx.modes().iter().map(|mode| cx.choice_of(mode)).collect();
        self.menu.set_items(self.games.iter().map(|game| match cx.best(game) {
            Some(best) => format!("{} · best {}", game.title, wording::result(best)),
            None => format!("{} · no best yet", game.title),
        }));
        Transition::Stay
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        let best = self.games.get(self.menu.chosen()).and_then(|game| cx.best(game));
        match (self.menu.input(input), best) {
            // Opening a choice plays it, and opening a record shows its replay.
            (Some(index), _) => Transition::open(self.games[index].clone()),
            (None, Some(best)) if input.is(Nav::View) => Transition::open(best.clone()),
            _ if input.is(Nav::Back) => Transition::Pop,
            _ => Transition::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let area = page(canvas, "Bests");
        self.menu.draw(canvas, area);
    }

    fn hints(&self) -> &[Hint] {
        const WATCH: Hint = Hint::new(&[Action::Nav(Nav::View)], "Watch the best");
        &[Hint::CHOOSE, Hint::SELECT, WATCH, Hint::BACK]
    }
}

fn app() -> App {
    App::new().menu_entry("Bests", Bests::default)
}

fn main() -> downstack::Result<()> {
    app().run()
}

#[test]
fn a_mode_is_played_and_its_best_is_listed_and_watched() {
    use downstack::Key::{ArrowDown, Enter, Escape, KeyV, Space};
    use std::time::Duration;

    let mut game = app().rehearse("bests");
    assert!(game.shows("Marathon · no best yet"));
    game.press(ArrowDown);
    game.press(Enter);
    game.wait(Duration::from_secs(2));
    game.press(Space);
    game.wait(Duration::from_secs(3600));
    game.wait(Duration::from_secs(1));
    game.press(Escape);
    assert!(game.shows("Marathon · best 38"), "{:?}", game.texts());
    game.press(KeyV);
    assert!(game.scene() == Some("replay") && game.shows("Marathon"));
}
