//! The game's handle on sound.

use std::sync::Arc;
use std::thread;

use downstack_core::PieceKind;
use downstack_theme::{Cue, Sound};

use crate::device::{Link, Speakers, Supervisor};
use crate::requests::Requests;
use crate::score::Style;
use crate::tape::Recordings;
use crate::{Mood, Volumes};

/// Plays cues and music. No method waits for a device, and each is harmless when there is none.
pub struct Audio {
    link: Link,
    configured: Option<(Volumes, Style)>,
    /// The newest last. Older ones stay until the audio thread lets go, so that it never has to free them.
    recordings: Vec<Arc<Recordings>>,
    start_supervisor: Box<dyn FnMut(Link) + Send>,
}

impl Audio {
    /// Starts silent: no device is opened and no thread started until [`configure`](Self::configure) turns
    /// sound on.
    pub fn new() -> Self {
        Self::supervised_by(spawn_supervisor)
    }

    pub(crate) fn supervised_by(start_supervisor: impl FnMut(Link) + Send + 'static) -> Self {
        let link = Link::new(Requests::new(Volumes::default(), Style::default()));
        Self { link, configured: None, recordings: Vec::new(), start_supervisor: Box::new(start_supervisor) }
    }

    /// Applies the player's volumes and the theme's voices. Cheap enough to call every frame.
    pub fn configure(&mut self, volumes: Volumes, sound: &Sound) {
        let wanted = (volumes.clamped(), Style::from(sound));
        if self.configured.replace(wanted) != Some(wanted) {
            self.link.request(|requests| (requests.volumes, requests.style) = wanted);
            if self.link.claim_supervision() {
                (self.start_supervisor)(self.link.clone());
            }
        }
    }

    /// Plays the theme's files in place of the cues and the music that they stand for. Cheap enough to call every frame.
    pub fn set_recordings(&mut self, recordings: &Recordings) {
        if self.recordings.last().is_none_or(|last| **last != *recordings) {
            let recordings = Arc::new(recordings.clone());
            self.link.set_recordings(Arc::clone(&recordings));
            self.recordings.push(recordings);
        }
        self.recordings.retain(|recordings| Arc::strong_count(recordings) > 1);
    }

    /// Plays a cue, panned from -1 (left) to 1 (right). A burst of the same cue sounds once.
    pub fn play(&mut self, cue: Cue, pan: f32) {
        self.link.request(|requests| requests.play(cue, pan));
    }

    /// Names up to eight pieces, one after another, cutting off any announcement under way.
    pub fn announce(&mut self, pieces: &[PieceKind]) {
        self.link.request(|requests| requests.announce(pieces));
    }

    /// Tells the music how the game is going.
    pub fn set_mood(&mut self, mood: Mood) {
        self.link.request(|requests| requests.mood = mood.clamped());
    }

    /// A sentence for the player, given once each time the device is found missing or is lost.
    pub fn take_problem(&mut self) -> Option<String> {
        self.link.take_problem().map(str::to_owned)
    }
}

impl Default for Audio {
    fn default() -> Self {
        Self::new()
    }
}

impl Drop for Audio {
    fn drop(&mut self) {
        self.link.request(|requests| requests.volumes.on = false);
    }
}

fn spawn_supervisor(link: Link) {
    let supervisor = Supervisor::new(link.clone(), Speakers::default());
    if let Err(error) = thread::Builder::new().name("sound".into()).spawn(|| supervisor.run()) {
        tracing::warn!("cannot start the sound thread: {error}");
        link.set_problem(Some("Sound could not be started; restart the game to try again."));
    }
}
