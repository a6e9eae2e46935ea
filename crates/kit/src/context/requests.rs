//! What the scenes ask of whoever owns the window and the clock.

use std::time::Duration;

use downstack_core::PieceKind;
use downstack_store::Responder;
use downstack_theme::Cue;

/// When the top scene next needs to run, the soonest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Wake {
    /// As soon as the display can show another frame.
    NextFrame,
    /// At this time since launch.
    At(Duration),
    /// Not before the next input.
    OnInput,
}

/// Something that only the owner of the window and the devices can do.
#[derive(Debug)]
pub enum Request {
    /// Enter or leave full screen.
    ToggleFullScreen,
    /// Close the GPU device and the surface, and open them again.
    RestartGraphics,
    /// Play a cue, from −1 on the left to 1 on the right.
    Cue(Cue, f32),
    /// Play the cues of these pieces in turn.
    Announce([Option<PieceKind>; 2]),
    /// Put this text on the clipboard.
    Copy(String, Responder<()>),
    /// Read the clipboard.
    Paste(Responder<String>),
}

/// What the music follows.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Ambience {
    /// Whether a game is running.
    pub is_playing: bool,
    /// From 0 to 1, by the level.
    pub intensity: f32,
    /// From 0 to 1, by the height of the stack.
    pub danger: f32,
}
