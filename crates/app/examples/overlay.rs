//! Live figures and key lamps beside every built-in game: `cargo run --example overlay`, then play anything.

use downstack::engine::{Event, Game};
use downstack::play::draw_key_lamps;
use downstack::{App, Canvas, Context, Overlay, PlayArea, Rect, Registry, Statistics, TextStyle};

#[derive(Default)]
struct Dashboard {
    statistics: Statistics,
}

impl Overlay for Dashboard {
    fn hear(&mut self, event: &Event, _: &Game, _: &mut Context) {
        self.statistics.read(event);
    }

    fn draw(&self, canvas: &mut Canvas, game: &Game, area: &PlayArea) {
        // Above the previews, where no screen of a live game has anything.
        let mut room = Rect { y: area.next.y - 2.5, height: 2.4, ..area.next };
        draw_key_lamps(canvas, &mut room, game);
        let Statistics { attack, drought, .. } = self.statistics;
        let style = TextStyle::Caption.left().within(room.width);
        canvas.text(format_args!("Sent {attack} · No I for {drought}"), style, room.left_middle());
    }
}

/// A plugin is a function like this one. It could add scenes and menu entries too.
fn dashboard(registry: &mut Registry) {
    registry.add_overlay(|_seat| Dashboard::default());
}

fn main() -> downstack::Result<()> {
    App::new().plugin(dashboard).run()
}

#[test]
fn each_seat_of_a_game_or_a_match_has_figures_of_its_own() {
    use downstack::Key;
    use std::time::Duration;

    for (scene, seats) in [("play", 1), ("versus", 2)] {
        let mut game = App::new().plugin(dashboard).rehearse(scene);
        game.wait(Duration::from_secs(2));
        game.press(Key::Space);
        game.press(Key::Space);
        let figures: Vec<_> = game.texts().into_iter().filter(|text| text.starts_with("Sent")).collect();
        assert_eq!(figures.len(), seats);
        // The bot has yet to place a piece.
        assert!(
            figures[0] != "Sent 0 · No I for 0" && figures[1..].iter().all(|text| text.ends_with("for 0"))
        );
    }
}
