//! The built-in bot on a `Playfield`: `cargo run --example autoplay`, then choose Autoplay.

use downstack::engine::Setup;
use downstack::{App, Canvas, Context, Playfield, Scene, Source, Transition};

const LEVEL: u8 = 6;

/// It has no `input` of its own, so Esc leaves it.
struct Autoplay(Playfield);

impl Autoplay {
    fn new(cx: &mut Context) -> Self {
        let mut setup = Setup::sprint(40);
        setup.seed = cx.fresh_seed();
        let field = Playfield::new(&setup, cx).titled("Autoplay", format!("Bot level {LEVEL}"));
        Self(field.played_by(Source::bot(LEVEL, cx)))
    }
}

impl Scene for Autoplay {
    fn update(&mut self, cx: &mut Context) -> Transition {
        self.0.update(cx);
        if self.0.game().ending().is_some() {
            *self = Self::new(cx);
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.0.draw(canvas);
    }
}

fn app() -> App {
    App::new().menu_scene("Autoplay", "Watch the bot clear forty lines.", Autoplay::new)
}

fn main() -> downstack::Result<()> {
    app().run()
}

#[test]
fn the_bot_keeps_its_pace_and_clears_lines() {
    let mut game = app().rehearse("autoplay");
    game.wait(std::time::Duration::from_secs(30));
    let figure =
        |label| game.texts().into_iter().skip_while(|text| *text != label).nth(1).unwrap().parse::<f32>();
    assert!((1.5..=1.6).contains(&figure("PIECES / S").unwrap()));
    assert!(figure("LINES LEFT").unwrap() < 30.0);
}
