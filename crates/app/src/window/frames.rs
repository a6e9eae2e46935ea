//! When to make a frame, and whether it is worth showing.

use std::time::Duration;

use downstack_canvas::DrawList;
use downstack_kit::host::Wake;
use downstack_profile::FrameCap;

use super::mailbox::Job;
use super::pacer::Pacer;

/// How long scenes wait for a frame to be presented. A hidden window may never present, and the game
/// must go on.
const PATIENCE: Duration = Duration::from_millis(50);

/// Under frame-stepped rules a key shows its effect at their next step, which is at most this far off.
const LONGEST_STEP: Duration = Duration::from_millis(21);

pub(super) struct Frames {
    pub pacer: Pacer,
    pub is_occluded: bool,
    pub is_minimised: bool,
    /// The last frame sent to the presenter.
    sent: Job,
    /// When the last frame was made, until it is known to be on screen.
    awaited_since: Option<Duration>,
    is_hurried: bool,
    /// Set when the window has lost the picture that it had.
    is_stale: bool,
    key_at: Option<Duration>,
}

impl Frames {
    pub fn new(cap: FrameCap) -> Self {
        Self {
            pacer: Pacer::new(cap),
            is_occluded: false,
            is_minimised: false,
            sent: Job::default(),
            awaited_since: None,
            is_hurried: true,
            is_stale: true,
            key_at: None,
        }
    }

    /// Makes a frame due at once, for an input. `key_at` is the stamp of a key press, to time it by.
    pub fn hurry(&mut self, key_at: Option<Duration>) {
        self.is_hurried = true;
        self.key_at = key_at.or(self.key_at);
    }

    /// Makes a frame due at once, to be shown even if it is the same as the last.
    pub fn show_again(&mut self) {
        self.is_hurried = true;
        self.is_stale = true;
    }

    /// When to make the next frame, for scenes that want `wake`.
    pub fn next_due(&self, wake: Wake) -> Option<Duration> {
        if self.is_hurried {
            return Some(Duration::ZERO);
        }
        let wanted = match wake {
            Wake::NextFrame => Duration::ZERO,
            // The late answer to a key is as urgent as the key was.
            Wake::At(time) if self.key_at.is_some_and(|key_at| time <= key_at + LONGEST_STEP) => {
                return Some(time);
            }
            Wake::At(time) => time,
            Wake::OnInput => return None,
        };
        let presenter_free = self.awaited_since.map_or(Duration::ZERO, |since| since + PATIENCE);
        Some(wanted.max(presenter_free).max(self.pacer.next_slot()))
    }

    /// The scenes drew `list` at `now`. Passes it to `send` unless nobody would see a difference.
    pub fn made(&mut self, now: Duration, list: &DrawList, wake: Wake, send: impl FnOnce(&Job)) {
        self.is_hurried = false;
        let key_at = self.key_at.take().filter(|&key_at| now <= key_at + PATIENCE);
        if self.is_occluded || self.is_minimised {
            self.awaited_since = Some(now);
            self.is_stale = true;
        } else if self.is_stale || wake == Wake::NextFrame || *list != self.sent.list {
            self.awaited_since = Some(now);
            self.is_stale = false;
            self.pacer.frame_started(now);
            self.sent.list.copy_from(list);
            self.sent.serial += 1;
            self.sent.key_at = key_at;
            send(&self.sent);
        } else if matches!(wake, Wake::At(time) if time <= now) {
            // A scene that keeps asking for a time gone by must not spin the loop.
            self.awaited_since = Some(now);
        } else {
            self.key_at = key_at;
        }
    }

    /// The frame sent with `serial` reached the display.
    pub fn presented(&mut self, serial: u64) {
        if serial == self.sent.serial {
            self.awaited_since = None;
        }
    }
}

#[cfg(test)]
mod tests;
