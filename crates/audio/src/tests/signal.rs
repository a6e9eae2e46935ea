//! The sound is clean, whatever the theme: no clipping, clicks, offset or aliasing.

use downstack_core::PieceKind;
use downstack_theme::{Cue, Scale};
use kira::Frame;

use super::measure::{SECOND, dc_offset, decibels, loudness, peak, range, rms, sharpest_edge, spectrum};
use super::{FULL, WAVES, default_style, extreme_styles, pure_style, record_cue};
use crate::mixer::Mixer;
use crate::requests::Requests;
use crate::score::{Key, Style};
use crate::synth::{BLOCK, Bank, Envelope, Note, Patch};
use crate::wav::{CUES, SAMPLE_RATE, record_music};
use crate::{Mood, Volumes};

/// A jump of a five-thousandth of full scale would exceed this.
const CLICK: f32 = -66.0;

/// Renders `steps` hundredths of a second, changing the requests before each.
fn perform(style: Style, steps: usize, mut change: impl FnMut(usize, &mut Requests)) -> Vec<Frame> {
    let mut requests = Requests::new(FULL, style);
    let mut mixer = Mixer::new(requests, Default::default(), SAMPLE_RATE, 7);
    let mut frames = vec![Frame::ZERO; steps * SECOND / 100];
    for (step, chunk) in frames.chunks_mut(SECOND / 100).enumerate() {
        change(step, &mut requests);
        mixer.update(requests);
        mixer.render(chunk);
    }
    frames
}

#[test]
fn cues_are_clean_and_evenly_loud_in_any_voice() {
    for cue in [Cue::Move, Cue::Drop, Cue::Lock, Cue::Clear(4), Cue::Combo(12), Cue::Countdown] {
        let (quietest, loudest) = range(extreme_styles().map(|style| {
            let frames = record_cue(style, cue);
            assert!(peak(&frames) < -3.0, "{cue:?} peaks at {} in {style:?}", peak(&frames));
            assert!(dc_offset(&frames) < -60.0, "{cue:?} is offset by {} in {style:?}", dc_offset(&frames));
            loudness(&frames)
        }));
        println!("{cue:?} across voices: {quietest:.1} to {loudest:.1} dB");
        assert!(loudest - quietest < 4.0, "{cue:?}");
    }
}

#[test]
fn no_cue_is_much_louder_than_another() {
    let (quietest, loudest) = range(CUES.map(|(_, cue)| loudness(&record_cue(default_style(), cue))));
    println!("cues: {quietest:.1} to {loudest:.1} dB");
    assert!(quietest > -33.0 && loudest - quietest < 12.0);
}

#[test]
fn music_is_clean_and_evenly_loud_in_any_voice() {
    let (quietest, loudest) = range(extreme_styles().map(|style| {
        let frames = record_music(style, 8);
        assert!(peak(&frames) < -3.0 && dc_offset(&frames) < -70.0, "{style:?}");
        rms(&frames[2 * SECOND..6 * SECOND])
    }));
    println!("music across voices: {quietest:.1} to {loudest:.1} dB");
    assert!(loudest - quietest < 4.0);
}

#[test]
fn a_pile_up_of_everything_does_not_clip() {
    let (_, highest) = range(extreme_styles().map(|style| {
        peak(&perform(style, 60, |step, requests| {
            requests.mood = Mood { is_playing: true, intensity: 1.0, danger: 1.0 };
            CUES.iter().cycle().skip(step).take(CUES.len()).for_each(|&(_, cue)| requests.play(cue, -1.0));
            requests.announce(&PieceKind::ALL);
        }))
    }));
    println!("pile-up: {highest:.1} dB");
    assert!((-2.0..-1.0).contains(&highest), "the limiter should be reached, and should hold");
}

#[test]
fn no_note_starts_or_ends_with_a_click() {
    for (name, cue) in CUES {
        let edge = sharpest_edge(&record_cue(pure_style(), cue));
        assert!(edge < CLICK, "{name}: {edge} dB");
    }
    assert!(sharpest_edge(&record_music(pure_style(), 20)) < CLICK);
}

#[test]
fn changes_of_theme_volume_and_announcement_do_not_click() {
    let frames = perform(pure_style(), 300, |step, requests| match step {
        50 | 53 | 60 => requests.announce(&[PieceKind::I, PieceKind::S]),
        65 => requests.volumes = Volumes { pieces: 0.0, music: 0.0, ..FULL },
        70 => requests.volumes = FULL,
        150 | 152 => requests.style.key = Key::new(step as i32, Scale::Major),
        270 => requests.volumes.on = false,
        _ => {}
    });
    assert!(sharpest_edge(&frames) < CLICK, "{} dB", sharpest_edge(&frames));
}

#[test]
fn nothing_but_harmonics_comes_out_of_a_voice() {
    let mut worst = f32::MIN;
    for (wave, pitch) in WAVES.into_iter().flat_map(|wave| [38, 62, 86, 101].map(|pitch| (wave, pitch))) {
        for sample_rate in [16_000.0, 44_100.0, 48_000.0] {
            let patch = Patch { wave, brightness: 1.0, resonance: 1.0, ..Patch::default() };
            let envelope = Envelope { attack: 0.01, hold: 9.0, release: 0.1 };
            let mut bank = Bank::new();
            let note = Note { delay: 0.0, pitch, bend: 0.0, envelope, gain: 0.5, pan: 0.0, patch };
            bank.play(note, 1.0 / sample_rate);
            let mut frames = vec![Frame::ZERO; 20_480];
            frames.chunks_mut(BLOCK).for_each(|block| bank.add_to(block, 1.0 / sample_rate));

            let fundamental = 440.0 * ((pitch - 69) as f32 / 12.0).exp2() / sample_rate;
            let is_harmonic =
                |at: f32| (at - (at / fundamental).round() * fundamental).abs() < 5.0 / 16_384.0;
            let bins = spectrum(&frames[4096..]);
            let strongest =
                |harmonic| range(bins.iter().filter(|b| is_harmonic(b.0) == harmonic).map(|b| b.1)).1;
            worst = worst.max(decibels(strongest(false) / strongest(true)));
        }
    }
    println!("aliasing: {worst:.1} dB");
    assert!(worst < -75.0);
}

#[test]
fn half_volume_is_twelve_decibels_down() {
    let level = |effects| {
        loudness(&perform(default_style(), 60, |step, requests| {
            requests.volumes = Volumes { on: true, effects, music: 0.0, pieces: 1.0 };
            if step == 20 {
                requests.play(Cue::Go, 0.0);
            }
        }))
    };
    assert!((level(1.0) - level(0.5) - 12.0).abs() < 0.2);
    assert!(level(0.0) < -120.0);
}

#[test]
fn moves_a_few_milliseconds_apart_sound_once() {
    let moves = |count| {
        perform(default_style(), 20, |step, requests| {
            if step < count {
                requests.play(Cue::Move, 0.0);
            }
        })
    };
    assert!(moves(3) == moves(1));
    assert!(moves(4) != moves(1));
}
