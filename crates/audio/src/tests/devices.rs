//! Sound survives whatever happens to the device. Time is stepped by hand.

use std::sync::{Arc, Mutex, MutexGuard, mpsc};

use downstack_core::PieceKind;
use downstack_theme::{Cue, Theme};
use kira::Frame;

use super::FULL;
use super::measure::{peak, rms};
use crate::device::{Device, Feed, Health, Link, Supervisor};
use crate::wav::CUES;
use crate::{Audio, Mood, Volumes};

/// Low, so that minutes pass quickly.
const SAMPLE_RATE: usize = 8000;
const TICKS_PER_SECOND: usize = 4;
const AUDIBLE: f32 = -45.0;
const EFFECTS_ONLY: Volumes = Volumes { music: 0.0, ..FULL };

#[derive(Clone, Default)]
struct MockDevice(Arc<Mutex<Socket>>);

#[derive(Default)]
struct Socket {
    is_plugged_in: bool,
    /// It opens, but never asks for sound.
    is_stuck: bool,
    is_failing: bool,
    /// It underruns all the time with a shorter buffer.
    needs_buffer: u32,
    /// It has underrun once.
    had_hiccup: bool,
    buffers: Vec<u32>,
    feed: Option<Feed>,
    attempts: usize,
}

impl MockDevice {
    fn socket(&self) -> MutexGuard<'_, Socket> {
        self.0.lock().unwrap()
    }
}

impl Device for MockDevice {
    fn open(&mut self, feed: Feed, buffer: u32) -> Result<(), String> {
        let mut socket = self.socket();
        socket.attempts += 1;
        socket.buffers.push(buffer);
        socket.feed = socket.is_plugged_in.then_some(feed);
        if socket.is_plugged_in { Ok(()) } else { Err("unplugged".into()) }
    }

    fn health(&mut self) -> Health {
        let mut socket = self.socket();
        if socket.is_failing {
            Health::Failing
        } else if std::mem::take(&mut socket.had_hiccup) || socket.buffers.last() < Some(&socket.needs_buffer)
        {
            Health::Underran
        } else {
            Health::Good
        }
    }

    fn close(&mut self) {
        self.socket().feed = None;
    }
}

struct Rig {
    audio: Audio,
    device: MockDevice,
    started: mpsc::Receiver<Link>,
    supervisor: Option<Supervisor<MockDevice>>,
}

impl Rig {
    fn new(is_plugged_in: bool, volumes: Volumes) -> Self {
        let (start, started) = mpsc::channel();
        let audio = Audio::supervised_by(move |link| start.send(link).unwrap());
        let mut rig = Self { audio, device: MockDevice::default(), started, supervisor: None };
        rig.device.socket().is_plugged_in = is_plugged_in;
        rig.configure(volumes);
        rig
    }

    fn configure(&mut self, volumes: Volumes) {
        self.audio.configure(volumes, &Theme::default().sound);
    }

    /// As with kira, the stream is gone for good, even if the device comes back.
    fn unplug(&mut self) {
        let mut socket = self.device.socket();
        socket.is_plugged_in = false;
        socket.feed = None;
    }

    fn plug_in(&mut self) {
        self.device.socket().is_plugged_in = true;
    }

    /// Lets time pass, and returns what was heard.
    fn listen(&mut self, seconds: usize) -> Vec<Frame> {
        let mut heard = vec![Frame::ZERO; seconds * SAMPLE_RATE];
        for chunk in heard.chunks_mut(SAMPLE_RATE / TICKS_PER_SECOND) {
            for link in self.started.try_iter() {
                assert!(self.supervisor.is_none(), "a second supervisor was started");
                self.supervisor = Some(Supervisor::new(link, self.device.clone()));
            }
            self.supervisor.take_if(|supervisor| supervisor.tick().is_break());
            if let Socket { feed: Some(feed), is_stuck: false, .. } = &mut *self.device.socket() {
                feed.fill(chunk, 1.0 / SAMPLE_RATE as f32);
            }
        }
        heard
    }

    fn hears_music(&mut self) -> bool {
        rms(&self.listen(2)) > AUDIBLE
    }

    fn hears_a_cue(&mut self) -> bool {
        self.configure(EFFECTS_ONLY);
        assert!(peak(&self.listen(4)[3 * SAMPLE_RATE..]) < AUDIBLE);
        self.audio.play(Cue::Lock, 0.0);
        peak(&self.listen(1)) > AUDIBLE
    }
}

#[test]
fn nothing_is_started_while_sound_is_off() {
    let mut rig = Rig::new(true, Volumes { on: false, ..FULL });
    rig.audio.play(Cue::Go, 0.0);
    rig.listen(1);
    assert!(rig.supervisor.is_none());
    assert_eq!(rig.device.socket().attempts, 0);
}

#[test]
fn turning_sound_off_fades_closes_the_device_and_ends_the_thread() {
    let mut rig = Rig::new(true, FULL);
    assert!(rig.hears_music());
    rig.configure(Volumes { on: false, ..FULL });
    let fade = rig.listen(1);
    assert!(peak(&fade[..80]) > AUDIBLE - 15.0 && peak(&fade[SAMPLE_RATE / 5..]) < -120.0);
    assert!(rig.supervisor.is_none() && rig.device.socket().feed.is_none());

    rig.configure(FULL);
    assert!(rig.hears_music());
}

#[test]
fn toggling_quickly_keeps_the_device_open() {
    let mut rig = Rig::new(true, FULL);
    for _ in 0..3 {
        rig.listen(1);
        rig.configure(Volumes { on: false, ..FULL });
        rig.configure(FULL);
    }
    assert!(rig.hears_music());
    assert_eq!(rig.device.socket().attempts, 1);
}

#[test]
fn music_and_effects_play_after_five_idle_minutes() {
    let mut rig = Rig::new(true, FULL);
    rig.listen(5 * 60);
    assert!(rig.hears_music() && rig.hears_a_cue());
    assert_eq!((rig.audio.take_problem(), rig.device.socket().attempts), (None, 1));
}

#[test]
fn a_device_removed_mid_game_is_reported_once_and_sound_returns_with_it() {
    let mut rig = Rig::new(true, FULL);
    for _ in 0..2 {
        assert!(rig.hears_music());
        rig.unplug();
        rig.listen(3);
        assert_eq!(
            rig.audio.take_problem().unwrap(),
            "The sound device was lost; sound will return when it does."
        );
        rig.listen(60);
        assert_eq!(rig.audio.take_problem(), None);
        rig.plug_in();
        rig.listen(6);
    }
    assert!(rig.hears_music() && rig.hears_a_cue());
}

#[test]
fn sound_starts_when_the_first_device_arrives_without_the_cues_it_missed() {
    let mut rig = Rig::new(false, EFFECTS_ONLY);
    rig.listen(1);
    assert_eq!(
        rig.audio.take_problem().unwrap(),
        "No sound device was found; sound will start when there is one."
    );
    rig.audio.play(Cue::GameOver, 0.0);
    rig.audio.announce(&PieceKind::ALL);
    rig.listen(60);
    assert!(rig.device.socket().attempts < 20);

    rig.plug_in();
    assert!(peak(&rig.listen(6)) < -120.0);
    assert!(rig.hears_a_cue());
    assert_eq!(rig.audio.take_problem(), None);
}

#[test]
fn a_device_that_opens_but_never_plays_is_reported_once_and_retried() {
    let mut rig = Rig::new(true, FULL);
    rig.device.socket().is_stuck = true;
    rig.listen(3);
    assert!(rig.audio.take_problem().is_some());
    rig.listen(30);
    assert!(rig.audio.take_problem().is_none() && rig.device.socket().attempts > 2);
}

#[test]
fn a_device_whose_writes_fail_is_reported_once_and_retried() {
    let mut rig = Rig::new(true, FULL);
    assert!(rig.hears_music());
    rig.device.socket().is_failing = true;
    rig.listen(1);
    assert!(rig.audio.take_problem().is_some());
    rig.listen(30);
    assert_eq!(rig.audio.take_problem(), None);
    rig.device.socket().is_failing = false;
    rig.listen(6);
    assert!(rig.hears_music());
}

#[test]
fn sound_that_underruns_moves_to_the_shortest_buffer_that_holds_and_says_nothing() {
    for (needed, buffers) in [(1000, &[256, 512, 1024][..]), (u32::MAX, &[256, 512, 1024, 2048, 4096])] {
        let mut rig = Rig::new(true, FULL);
        rig.device.socket().needs_buffer = needed;
        for _ in 0..40 {
            rig.listen(1);
            assert_eq!(rig.audio.take_problem(), None);
        }
        assert_eq!(rig.device.socket().buffers, buffers);
        assert!(rig.hears_music() && rig.hears_a_cue());
    }
}

#[test]
fn underruns_at_the_start_or_now_and_then_keep_the_short_buffer() {
    let mut rig = Rig::new(true, FULL);
    rig.device.socket().needs_buffer = 512;
    rig.listen(2);
    rig.device.socket().needs_buffer = 0;
    for (seconds_apart, buffers) in [(20, &[256][..]), (5, &[256, 512])] {
        for _ in 0..4 {
            rig.device.socket().had_hiccup = true;
            rig.listen(seconds_apart);
        }
        assert_eq!(rig.device.socket().buffers, buffers);
    }
}

#[test]
fn nonsense_numbers_do_no_lasting_harm() {
    let mut rig = Rig::new(true, Volumes { on: true, effects: f32::NAN, music: f32::INFINITY, pieces: -1.0 });
    rig.listen(1);
    rig.audio.set_mood(Mood { is_playing: true, intensity: f32::NAN, danger: 1e30 });
    rig.audio.play(Cue::Clear(u8::MAX), f32::NEG_INFINITY);
    rig.audio.announce(&[PieceKind::T; 100]);
    assert!((AUDIBLE..0.0).contains(&peak(&rig.listen(3))));
}

#[test]
fn neither_the_game_nor_the_audio_thread_allocates() {
    let mut rig = Rig::new(true, FULL);
    rig.listen(1);
    let mut feed = rig.device.socket().feed.take().unwrap();
    let mut sound = Theme::default().sound;
    let mut out = [Frame::ZERO; 250];
    let allocations = allocation_counter::measure(|| {
        for (step, (_, cue)) in CUES.into_iter().cycle().take(600).enumerate() {
            sound.tempo = downstack_theme::Tempo::new(180 - step as u32 / 200);
            rig.audio.configure(FULL, &sound);
            rig.audio.set_mood(Mood { is_playing: true, intensity: 1.0, danger: 1.0 });
            rig.audio.play(cue, 0.5);
            rig.audio.announce(&PieceKind::ALL);
            feed.fill(&mut out, if step < 300 { 1.0 / 44_100.0 } else { 1.0 / 384_000.0 });
        }
    });
    assert_eq!(allocations.count_total, 0);
}
