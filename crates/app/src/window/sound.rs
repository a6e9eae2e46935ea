use downstack_audio::{Audio, Mood, Volumes};
use downstack_scene::{Ambience, Stage};
use downstack_store::SoundSettings;

/// Keeps `audio` in step with the settings, the theme and the game, and passes on its troubles.
pub(super) fn follow(audio: &mut Audio, stage: &mut Stage) {
    let SoundSettings { on, effects, music, pieces, .. } = stage.store().settings().sound;
    let [effects, music, pieces] = [effects, music, pieces].map(|percent| f32::from(percent) / 100.0);
    let (voices, Ambience { is_playing, intensity, danger }) = stage.sound();
    audio.configure(Volumes { on, effects, music, pieces }, voices);
    audio.set_mood(Mood { is_playing, intensity, danger });
    if let Some(problem) = audio.take_problem() {
        stage.notify(problem);
    }
}
