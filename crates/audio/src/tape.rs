//! Plays a theme's sound files.

use std::collections::BTreeMap;

use downstack_theme::{Recording, SoundSlot};
use kira::{Frame, Panning, interpolate_frame};

pub type Recordings = BTreeMap<SoundSlot, Recording>;

const HEADS: usize = 16;
/// Files are usually as loud as they can be, and the synthesiser leaves room for several sounds at once.
const GAIN: f32 = 0.5;
/// In seconds.
const CUT_FADE: f32 = 0.01;
const LOOP_FADE: f32 = 0.25;

/// The files that are playing. The oldest gives way once there are too many.
#[derive(Default)]
pub struct Tape([Option<Head>; HEADS]);

#[derive(Clone, Copy)]
struct Head {
    slot: SoundSlot,
    /// In seconds, and negative while it waits.
    position: f64,
    pan: f32,
    level: f32,
    is_wanted: bool,
    loops: bool,
}

impl Tape {
    /// Plays the file for `slot` once, after `delay` seconds.
    pub fn play(&mut self, slot: SoundSlot, delay: f64, pan: f32) {
        self.add(Head { slot, position: -delay, pan, level: 1.0, is_wanted: true, loops: false });
    }

    /// Fades `slot` in and any other loop out. Each goes on from where it stopped.
    pub fn loop_only(&mut self, slot: Option<SoundSlot>) {
        self.0.iter_mut().flatten().for_each(|head| head.is_wanted = Some(head.slot) == slot);
        if let Some(slot) = slot.filter(|&slot| self.0.iter().flatten().all(|head| head.slot != slot)) {
            self.add(Head { slot, position: 0.0, pan: 0.0, level: 0.0, is_wanted: true, loops: true });
        }
    }

    pub fn fade_out(&mut self) {
        self.loop_only(None);
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(Option::is_none)
    }

    pub fn add_to(&mut self, out: &mut [Frame], recordings: &Recordings, dt: f32) {
        for place in &mut self.0 {
            place.take_if(|head| {
                !recordings.get(&head.slot).is_some_and(|recording| head.add_to(out, recording, dt))
            });
        }
    }

    fn add(&mut self, head: Head) {
        let age = |place: &&mut Option<Head>| place.map_or(u64::MAX, |head| (head.position * 1e6) as u64);
        if let Some(place) = self.0.iter_mut().max_by_key(age) {
            *place = Some(head);
        }
    }
}

impl Head {
    /// Says whether there is more to come.
    fn add_to(&mut self, out: &mut [Frame], recording: &Recording, dt: f32) -> bool {
        let (frames, rate, loops) = (recording.frames(), f64::from(recording.rate()), self.loops);
        let frame = |index: i64| {
            let index = if loops { index.rem_euclid(frames.len() as i64) } else { index };
            let [left, right] =
                usize::try_from(index).ok().and_then(|index| frames.get(index)).copied().unwrap_or_default();
            Frame::new(left.into(), right.into()) * (GAIN / 32_768.0)
        };
        let step = dt / if loops { LOOP_FADE } else { CUT_FADE };
        for out in out {
            self.level = (self.level + if self.is_wanted { step } else { -step }).clamp(0.0, 1.0);
            if self.level == 0.0 {
                return loops;
            }
            let at = self.position * rate;
            let [before, this, next, after] = [-1, 0, 1, 2].map(|offset| frame(at.floor() as i64 + offset));
            *out += interpolate_frame(before, this, next, after, (at - at.floor()) as f32)
                .panned(Panning(self.pan))
                * self.level;
            self.position += f64::from(dt);
        }
        loops || self.position * rate < frames.len() as f64
    }
}
