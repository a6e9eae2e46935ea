use std::sync::Arc;

use downstack_theme::{Cue, Library};
use kira::Frame;

use super::{FULL, default_style};
use crate::mixer::Mixer;
use crate::requests::Requests;
use crate::tape::Recordings;
use crate::wav::SAMPLE_RATE;
use crate::{Mood, Volumes};

/// A tenth of a second of 440 Hz at 16 kHz, for the lock and for the music.
fn recordings() -> Arc<Recordings> {
    let sample = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/formats/theme-v2");
    Library::new(None).load(sample).theme.unwrap().sounds.into()
}

/// A second of what `change` asks for, which takes no allocation.
fn second_of(
    volumes: Volumes,
    recordings: Arc<Recordings>,
    change: impl FnOnce(&mut Requests),
) -> Vec<Frame> {
    let (mut requests, mut frames) =
        (Requests::new(volumes, default_style()), vec![Frame::ZERO; SAMPLE_RATE as usize]);
    let mut mixer = Mixer::new(requests, recordings, SAMPLE_RATE, 1);
    change(&mut requests);
    let counted = allocation_counter::measure(|| {
        mixer.update(requests);
        mixer.render(&mut frames);
    });
    assert_eq!(counted.count_total, 0);
    frames
}

fn cycles(frames: &[Frame]) -> usize {
    let loud: Vec<_> = frames.iter().map(|frame| frame.left).filter(|sample| sample.abs() > 0.002).collect();
    loud.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] > 0.0).count()
}

#[test]
fn a_file_stands_in_for_its_own_cue_alone_at_its_own_pitch() {
    let play = |cue, recordings| {
        second_of(Volumes { music: 0.0, ..FULL }, recordings, |requests| requests.play(cue, 0.0))
    };
    let lock = play(Cue::Lock, recordings());
    let (first_half, rest) = (&lock[..SAMPLE_RATE as usize / 20], &lock[SAMPLE_RATE as usize / 9..]);
    assert!(cycles(first_half).abs_diff(22) <= 1 && cycles(&lock).abs_diff(44) <= 1 && cycles(rest) == 0);
    assert_eq!(play(Cue::Move, recordings()), play(Cue::Move, Arc::default()));
}

#[test]
fn music_loops_in_play_and_leaves_the_menus_to_the_composer() {
    let music = |is_playing, recordings| {
        second_of(FULL, recordings, |requests| requests.mood = Mood { is_playing, ..Mood::default() })
    };
    assert!(cycles(&music(true, recordings())).abs_diff(440) < 5);
    assert_eq!(music(false, recordings()), music(false, Arc::default()));
}
