use downstack_profile::{MenuState, Mode, Saved, Settings, WindowState};
use downstack_words::PlayersFiles;

/// What is read before the window opens.
#[derive(Default)]
pub struct Profile {
    pub settings: Settings,
    pub menu: MenuState,
    pub window: WindowState,
    pub saved: Saved,
    pub modes: Vec<Mode>,
    pub translations: PlayersFiles,
}
