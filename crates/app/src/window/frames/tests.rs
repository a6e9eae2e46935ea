//! The event loop's own steps, with a made-up clock and a made-up GPU.

use downstack_canvas::Viewport;
use downstack_kit::{Destination, KeyState};
use downstack_profile::{Choice, FrameCap, Key};
use downstack_scene::Stage;
use downstack_store::Store;
use downstack_theme::Theme;

use super::*;

const SECOND: Duration = Duration::from_secs(1);
const MILLI: Duration = Duration::from_millis(1);

struct Loop {
    stage: Stage,
    frames: Frames,
    now: Duration,
    /// How long the GPU takes over a frame.
    frame_time: Duration,
    /// How late every timer fires.
    oversleep: Duration,
    presenting: Option<(Duration, u64)>,
    sent: Vec<Duration>,
}

impl Loop {
    fn new(cap: FrameCap, millihertz: u32, choice: Option<Choice>) -> Self {
        let mut stage = Stage::new(
            crate::bundled::registry(),
            Theme::default(),
            Store::in_memory(),
            Viewport::new(640, 480),
            1,
        );
        stage.begin(Duration::ZERO, choice.map(Destination::of));
        let mut frames = Frames::new(cap);
        frames.pacer.set_display(Some(millihertz));
        let (frame_time, oversleep) = (MILLI / 2, MILLI / 5);
        Self { stage, frames, now: Duration::ZERO, frame_time, oversleep, presenting: None, sent: Vec::new() }
    }

    /// The performance overlay moves on every frame.
    fn animating(cap: FrameCap, millihertz: u32) -> Self {
        let mut this = Self::new(cap, millihertz, None);
        this.key(Key::F3, KeyState::Pressed);
        this
    }

    fn key(&mut self, key: Key, state: KeyState) {
        self.stage.key(self.now, key, state);
        self.frames.hurry(Some(self.now));
    }

    /// Runs for `span` and returns how many frames were sent in it.
    fn run(&mut self, span: Duration) -> usize {
        let (end, sent_before) = (self.now + span, self.sent.len());
        while self.now < end {
            if let Some((_, serial)) = self.presenting.take_if(|(done, _)| *done <= self.now) {
                self.frames.presented(serial);
            }
            if self.frames.next_due(self.stage.wake()).is_some_and(|due| due <= self.now) {
                self.stage.frame(self.now);
                self.frames.made(self.now, self.stage.painter().list(), self.stage.wake(), |job| {
                    self.presenting = Some((self.now + self.frame_time, job.serial));
                    self.sent.push(self.now);
                });
            }
            let timer = self.frames.next_due(self.stage.wake()).map(|due| due + self.oversleep);
            let next =
                [timer, self.presenting.map(|(done, _)| done)].into_iter().flatten().fold(end, Duration::min);
            assert!(next > self.now, "the loop would spin");
            self.now = next;
        }
        self.sent.len() - sent_before
    }
}

#[track_caller]
fn assert_about(count: usize, expected: usize) {
    assert!(count.abs_diff(expected) <= 1, "{count} frames, not {expected}");
}

#[test]
fn animation_runs_at_the_rate_of_the_display_though_timers_fire_late() {
    for rate in [60, 144, 240, 360, 500] {
        let mut game = Loop::animating(FrameCap::Display, rate * 1000);
        assert_about(game.run(2 * SECOND), 2 * rate as usize);
        let interval = SECOND / rate;
        assert!(game.sent.windows(2).all(|pair| (pair[1] - pair[0]).abs_diff(interval) <= game.oversleep));
    }
}

#[test]
fn a_fixed_cap_ignores_the_display_and_no_cap_follows_the_gpu() {
    assert_about(Loop::animating(FrameCap::Fixed(90), 240_000).run(SECOND), 90);
    assert_about(Loop::animating(FrameCap::Uncapped, 60_000).run(SECOND), 2000);
}

#[test]
fn the_cap_follows_the_window_to_another_display() {
    let mut game = Loop::animating(FrameCap::Display, 99_980);
    assert_about(game.run(3 * SECOND), 300);
    game.frames.pacer.set_display(Some(144_000));
    assert_about(game.run(3 * SECOND), 432);
    game.frames.pacer.set_display(Some(0));
    assert_about(game.run(3 * SECOND), 180);
}

#[test]
fn a_rate_that_lost_its_fraction_is_not_capped_under_the_display() {
    for (reported, cap) in [(59, 60), (60, 60), (119, 120), (143, 144), (144, 144), (164, 165), (239, 240)] {
        let mut game = Loop::animating(FrameCap::Display, reported * 1000);
        assert_about(game.run(4 * SECOND), 4 * cap);
    }
}

#[test]
fn two_minutes_of_game_last_two_minutes_on_any_display_even_a_stuck_one() {
    for (millihertz, frame_time) in [(99_980, MILLI), (144_000, MILLI), (60_000, 3600 * SECOND)] {
        let mut game = Loop::new(
            FrameCap::Display,
            millihertz,
            Store::in_memory().find_choice("ultra", None, None).ok(),
        );
        game.frame_time = frame_time;
        game.run(Duration::from_millis(1800) + 18 * SECOND);
        // Left quite alone, the stack would reach the top first.
        game.key(Key::KeyC, KeyState::Pressed);
        game.run(102 * SECOND - MILLI);
        assert!(game.stage.host().cx.finished_game().is_none());
        game.run(if frame_time == MILLI { 12 * MILLI } else { 2 * PATIENCE });
        assert!(game.stage.host().cx.finished_game().is_some());
    }
}

#[test]
fn a_key_starts_a_frame_at_once_even_while_another_is_being_drawn() {
    let mut game = Loop::animating(FrameCap::Display, 60_000);
    game.frame_time = 10 * MILLI;
    game.run(3 * MILLI);
    game.key(Key::Enter, KeyState::Pressed);
    game.run(MILLI);
    assert_eq!(game.sent, [Duration::ZERO, 3 * MILLI]);
}

#[test]
fn under_frame_stepped_rules_a_key_is_shown_at_their_next_step_whatever_the_cap() {
    let mut game =
        Loop::new(FrameCap::Fixed(20), 60_000, Store::in_memory().find_choice("arcade", None, None).ok());
    // Just after a tenth of the clock has taken a slot.
    game.run(Duration::from_millis(1800 + 505));
    game.key(Key::ArrowLeft, KeyState::Pressed);
    assert_eq!(game.run(13 * MILLI), 1);
}

#[test]
fn a_slow_gpu_is_never_given_more_than_one_frame_to_animate() {
    let mut game = Loop::animating(FrameCap::Display, 240_000);
    game.frame_time = 20 * MILLI;
    assert_about(game.run(SECOND), 50);
}

#[test]
fn a_still_menu_or_pause_has_no_frames_and_no_timers() {
    let mut game = Loop::new(FrameCap::Uncapped, 60_000, None);
    game.run(2 * SECOND);
    let steps = [(Key::KeyQ, "menu", SECOND), (Key::Enter, "play", SECOND), (Key::Escape, "pause", SECOND)];
    for (key, scene, left_alone) in steps {
        game.key(key, KeyState::Pressed);
        game.run(left_alone);
        assert_eq!(game.stage.top(), Some(scene));
        assert_eq!(game.frames.next_due(game.stage.wake()).is_none(), scene != "play");
    }
    assert_eq!(game.run(60 * SECOND), 0);
}

#[test]
fn a_game_left_alone_draws_only_the_tenths_of_its_clock() {
    let mut game = Loop::new(FrameCap::Display, 240_000, Some(Choice::default()));
    game.run(Duration::from_millis(1850));
    assert_eq!(game.run(5 * SECOND), 50);
    game.key(Key::ArrowLeft, KeyState::Pressed);
    assert_eq!(game.run(10 * MILLI), 1);
    game.key(Key::ArrowLeft, KeyState::Released);
    assert_eq!(game.run(10 * MILLI), 0);
}

#[test]
fn a_hidden_window_gets_no_frames_until_it_is_shown() {
    let mut game = Loop::animating(FrameCap::Uncapped, 60_000);
    game.frames.is_occluded = true;
    assert_eq!(game.run(2 * SECOND), 0);
    assert_eq!(game.stage.top(), Some("menu"));
    game.frames.is_occluded = false;
    game.frames.show_again();
    assert_eq!(game.run(MILLI / 4), 1);
}
