//! The smallest plugin: `cargo run --example hello`, then choose Hello.

use downstack::{App, Canvas, Scene, TextStyle};

struct Hello;

impl Scene for Hello {
    fn draw(&self, canvas: &mut Canvas) {
        canvas.text("Hello", TextStyle::Title, canvas.centre());
    }
}

fn main() -> downstack::Result<()> {
    App::new().menu_entry("Hello", || Hello).run()
}
