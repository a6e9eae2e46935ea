//! Turns requests into finished sound. Live play and the WAV files both come from here.

use std::sync::Arc;

use downstack_core::PieceKind;
use downstack_theme::SoundSlot;
use kira::Frame;

use crate::channel::{Channel, Fader};
use crate::requests::{CUE_SLOTS, CueRequest, Requests};
use crate::score::{Composer, announcement_notes, effect_notes};
use crate::synth::{BLOCK, Limiter, Reverb};
use crate::tape::Recordings;

/// A cue repeated within this many seconds is played once; any faster would be a buzz.
const MERGE_WINDOW: f64 = 0.025;
const ANNOUNCEMENT_FADE: f32 = 0.01;
const MUSIC_FADE: f32 = 0.25;

/// Allocates in `new` and never again.
pub struct Mixer {
    requests: Requests,
    recordings: Arc<Recordings>,
    /// Seconds between frames.
    dt: f32,
    now: f64,
    last_played: [Option<(CueRequest, f64)>; CUE_SLOTS],
    composer: Composer,
    /// Whether a file stands in for the composer.
    has_song: bool,
    effects: Channel,
    music: Channel,
    pieces: Channel,
    master: Fader,
    reverb: Reverb,
    limiter: Limiter,
}

impl Mixer {
    /// Cues already in `requests` are stale, and are not played. `seed` chooses the music.
    pub fn new(requests: Requests, recordings: Arc<Recordings>, sample_rate: u32, seed: u64) -> Self {
        let volumes = requests.volumes;
        let mut mixer = Self {
            requests,
            recordings,
            dt: 0.0,
            now: 0.0,
            last_played: [None; _],
            composer: Composer::new(seed),
            has_song: false,
            effects: Channel::new(volumes.effects, 0.2),
            music: Channel::new(volumes.music, 0.8),
            // Dry, to keep their rhythm plain.
            pieces: Channel::new(volumes.pieces, 0.0),
            master: Fader::new(f32::from(volumes.on)),
            reverb: Reverb::new(),
            limiter: Limiter::new(),
        };
        mixer.set_dt(1.0 / sample_rate as f32);
        mixer
    }

    /// Follows a device with another sample rate.
    pub fn set_dt(&mut self, dt: f32) {
        if dt != self.dt {
            self.dt = dt;
            self.reverb.set_dt(dt);
        }
    }

    /// Whoever made the last ones must still hold them, or they would be freed on this thread.
    pub fn set_recordings(&mut self, recordings: &Arc<Recordings>) {
        if !Arc::ptr_eq(&self.recordings, recordings) {
            self.recordings = Arc::clone(recordings);
        }
    }

    /// Whether a cue's file has yet to end. It may have silence in it.
    pub fn is_in_a_file(&self) -> bool {
        !self.effects.tape.is_empty() || !self.pieces.tape.is_empty()
    }

    /// Acts on whatever differs from the last requests.
    pub fn update(&mut self, new: Requests) {
        let old = std::mem::replace(&mut self.requests, new);
        // A long chord in the old key would clash with cues in the new one.
        if new.style != old.style || (new.volumes.music > 0.0 && old.volumes.music == 0.0) {
            self.music.bank.fade_out(MUSIC_FADE);
            self.composer.restart();
        }
        if new.announcement != old.announcement {
            self.announce(new.announcement.pieces.into_iter().flatten());
        }
        for (slot, request) in new.cues.into_iter().enumerate() {
            if let Some(request) = request.filter(|_| request != old.cues[slot]) {
                self.play(slot, request);
            }
        }
    }

    /// Overwrites `out` with the next frames.
    pub fn render(&mut self, out: &mut [Frame]) {
        out.chunks_mut(BLOCK).for_each(|block| self.render_block(block));
    }

    /// From files if each of `pieces` has one.
    fn announce(&mut self, pieces: impl Iterator<Item = PieceKind> + Clone) {
        use SoundSlot::{I, J, L, O, S, T, Z};
        self.pieces.bank.fade_out(ANNOUNCEMENT_FADE);
        self.pieces.tape.fade_out();
        let slots = pieces.clone().map(|piece| [I, J, L, O, S, T, Z][piece as usize]);
        if slots.clone().all(|slot| self.recordings.contains_key(&slot)) {
            let mut delay = 0.0;
            for (slot, recording) in slots.map(|slot| (slot, &self.recordings[&slot])) {
                self.pieces.tape.play(slot, delay, 0.0);
                delay += recording.frames().len() as f64 / f64::from(recording.rate());
            }
        } else {
            announcement_notes(pieces, self.requests.style)
                .for_each(|note| self.pieces.bank.play(note, self.dt));
        }
    }

    fn play(&mut self, slot: usize, request: CueRequest) {
        let is_burst =
            |(last, at): (CueRequest, f64)| last.cue == request.cue && self.now - at < MERGE_WINDOW;
        if self.last_played[slot].is_some_and(is_burst) {
            return;
        }
        self.last_played[slot] = Some((request, self.now));
        let file = SoundSlot::from(request.cue);
        if self.recordings.contains_key(&file) {
            self.effects.tape.play(file, 0.0, request.pan);
        } else {
            for note in effect_notes(request.cue, request.pan, self.requests.style) {
                self.effects.bank.play(note, self.dt);
            }
        }
    }

    fn render_block(&mut self, out: &mut [Frame]) {
        let Requests { volumes, style, mood, .. } = self.requests;
        let (dt, seconds) = (self.dt, out.len() as f32 * self.dt);
        self.now += f64::from(seconds);
        let song = if mood.is_playing { SoundSlot::Music } else { SoundSlot::MenuMusic };
        let song = self.recordings.contains_key(&song).then_some(song);
        self.music.tape.loop_only(song);
        if self.has_song != song.is_some() {
            self.has_song = song.is_some();
            self.music.bank.fade_out(MUSIC_FADE);
            self.composer.restart();
        }
        if volumes.music > 0.0 && song.is_none() {
            self.composer.advance(seconds, style, mood, &mut |note| self.music.bank.play(note, dt));
        }

        out.fill(Frame::ZERO);
        let mut to_reverb = [Frame::ZERO; BLOCK];
        self.effects.add_to(out, &mut to_reverb, &self.recordings, volumes.effects, dt);
        self.music.add_to(out, &mut to_reverb, &self.recordings, volumes.music, dt);
        self.pieces.add_to(out, &mut to_reverb, &self.recordings, volumes.pieces, dt);
        for (frame, sent) in out.iter_mut().zip(to_reverb) {
            let mixed = *frame + self.reverb.process(sent);
            *frame = self.limiter.process(mixed * self.master.next_gain(f32::from(volumes.on), dt));
        }
    }
}
