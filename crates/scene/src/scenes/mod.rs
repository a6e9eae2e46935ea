//! The built-in scenes. They are registered and reached by name, like anyone else's.

mod confirm_quit;
mod game_over;
mod menu;
mod pause;
mod play;
pub(crate) mod practice;
mod records;
mod replay;
mod settings;
mod splash;
mod themes;
mod versus;

use downstack_store::Record;
pub(crate) use play::COUNTDOWN;
pub(crate) use versus::{Plan, Versus};

use crate::{Context, Registry, Transition};

pub(crate) const CONFIRM_QUIT: &str = "confirm-quit";

pub(crate) fn register(registry: &mut Registry) {
    registry.add("splash", splash::Splash::new);
    registry.add("menu", menu::Menu::new);
    registry.add("play", play::Play::new);
    registry.add("pause", pause::Pause::new);
    registry.add(CONFIRM_QUIT, confirm_quit::ConfirmQuit::new);
    registry.add("game-over", game_over::GameOver::new);
    registry.add("replay", replay::Viewer::new);
    registry.add("versus", Versus::new);
    registry.add("versus-set-up", versus::SetUp::new);
    registry.list_in_menu(
        "Versus",
        "Clear lines to send garbage, against a bot of ten levels or a second player.",
        "versus-set-up".into(),
    );
    registry.add_to_menu(
        "Practice",
        "Undo, paint a board, set the queue, ask the bot, drill your finesse, paste a fumen.",
        practice::Practice::new,
    );
    registry.add_to_menu(
        "Records",
        "Your bests, your progress, and the replay of every game.",
        records::Records::new,
    );
    registry.add_to_menu(
        "Themes",
        "Colours, blocks and voices. Copy one to make your own.",
        themes::Themes::new,
    );
    registry.add_to_menu("Settings", "Handling, keys, pads, video and sound.", settings::SettingsScene::new);
}

/// Replaces the scene with a new game of the same kind.
fn retry(cx: &mut Context) -> Transition {
    cx.is_retry = true;
    Transition::replace("play")
}

/// Opens the viewer on the replay of `record`.
pub(crate) fn watch(cx: &mut Context, record: &Record) -> Transition {
    let Some(name) = &record.replay else {
        cx.notify("This game has no replay.");
        return Transition::Stay;
    };
    cx.store.open_replay(name);
    cx.replay = crate::context::ReplayToWatch::Loading(name.clone());
    Transition::push("replay")
}
