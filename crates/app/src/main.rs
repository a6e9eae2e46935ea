//! The game, with nothing added.

fn main() -> downstack::Result<()> {
    downstack::App::new().run()
}
