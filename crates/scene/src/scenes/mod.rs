//! The scenes of a solo game. They are registered and reached like anyone else's.

mod bookmark;
mod confirm_quit;
mod fitted;
mod game_over;
mod glossary;
mod logo;
mod menu;
mod pause;
mod play;
mod results;
mod seed;
mod splash;
mod welcome;

use downstack_kit::Registry;
use downstack_play::PauseRequest;

use self::game_over::GameOver;
use self::pause::Pause;
pub use self::play::COUNTDOWN;
use self::play::Play;
pub use self::welcome::register_welcome;

pub(crate) const SPLASH: &str = "splash";
pub(crate) const MENU: &str = "menu";
pub(crate) const CONFIRM_QUIT: &str = "confirm-quit";

/// The plugin that adds them.
pub fn register(registry: &mut Registry) {
    registry.add(SPLASH, splash::Splash::new);
    registry.add(MENU, menu::MainMenu::new);
    registry.add("options", |cx| menu::Options::new(cx.modes()[0].clone(), cx));
    registry.add_for("options", |cx, menu::OptionsOf(mode)| menu::Options::new(mode, cx));
    registry.add_for("seed", |cx, request| seed::SeedEntry::new(request, cx));
    registry.add(CONFIRM_QUIT, confirm_quit::ConfirmQuit::new);

    registry.add(Play::NAME, |cx| Play::new(cx.chosen_game().clone(), cx));
    registry.add_for(Play::NAME, |cx, choice| Play::new(choice, cx));

    registry.add(glossary::NAME, glossary::Glossary::new);
    registry.add("pause", Pause::new);
    registry.add_for("pause", |cx, PauseRequest| Pause::new(cx));

    registry.add("game-over", |cx| GameOver::new(cx.finished_game().cloned(), cx));
    registry.add_for("game-over", |cx, finished| GameOver::new(Some(finished), cx));
}
