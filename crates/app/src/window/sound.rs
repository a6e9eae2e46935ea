//! Keeps the sound in step with the settings, the theme and the game.

use std::time::Duration;

use downstack_audio::{Audio, Mood, Volumes};
use downstack_kit::host::Ambience;
use downstack_profile::SoundSettings;
use downstack_scene::Stage;

/// By this long after sound is switched on, it is known whether there is a device.
const OPENING_TAKES: Duration = Duration::from_secs(1);

pub(super) struct Sound {
    pub audio: Audio,
    on_since: Option<Duration>,
}

impl Sound {
    pub fn new() -> Self {
        Self { audio: Audio::new(), on_since: None }
    }

    /// Returns when to call again, even in a still menu, to hear of a missing device.
    pub fn follow(&mut self, now: Duration, stage: &mut Stage) -> Option<Duration> {
        let SoundSettings { on, effects, music, pieces, .. } = stage.store().settings().sound;
        let [effects, music, pieces] = [effects, music, pieces].map(|percent| f32::from(percent) / 100.0);
        let (theme, Ambience { is_playing, intensity, danger }) = stage.sound();
        self.audio.configure(Volumes { on, effects, music, pieces }, &theme.sound);
        self.audio.set_recordings(&theme.sounds);
        self.audio.set_mood(Mood { is_playing, intensity, danger });
        if let Some(problem) = self.audio.take_problem() {
            stage.notify(now, downstack_words::tr_written(&problem).into());
        }
        self.on_since = on.then(|| self.on_since.unwrap_or(now));
        self.on_since.map(|since| since + OPENING_TAKES).filter(|&known| known > now)
    }
}
