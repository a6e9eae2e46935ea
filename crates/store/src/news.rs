use downstack_profile::Mode;
use downstack_theme::Theme;
use downstack_words::PlayersFiles;

/// Something that the store has to tell, though nobody asked.
#[derive(Debug)]
pub enum News {
    /// Something could not be read or saved. The words are for the player.
    Problem(String),
    /// The records now have the games of earlier runs too.
    RecordsLoaded,
    /// The theme that is being followed, as it now is, or what is wrong with it.
    Theme(String, Result<Box<Theme>, String>),
    /// The modes have changed with their files. These are the ones from before.
    ModesReplaced(Vec<Mode>),
    /// What has gone wrong with the files of modes since the start, and has yet to be mended.
    ModeProblems(Vec<String>),
    /// A theme has been installed under this name.
    ThemeInstalled(String),
    /// The player's translations have been read again.
    Translations(PlayersFiles),
    /// The list of themes has changed.
    ThemeNames,
}
