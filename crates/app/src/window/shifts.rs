//! Windows counts both Shift keys as one. While one is down, a press of the other comes as a repeat, and
//! the release of whichever comes up first never comes. Those are the two players' keys for hold.

use downstack_kit::KeyState;
use downstack_profile::Key;

const KEYS: [Key; 2] = [Key::ShiftLeft, Key::ShiftRight];

#[derive(Default)]
pub(super) struct Shifts {
    are_down: [bool; 2],
    /// Since both were last up.
    have_overlapped: bool,
}

impl Shifts {
    /// What `key` really did, when the system says `state`.
    pub fn read(&mut self, key: Key, state: KeyState) -> KeyState {
        let Some(this) = KEYS.iter().position(|&shift| shift == key) else { return state };
        let (was_down, is_other_down) = (self.are_down[this], self.are_down[1 - this]);
        let state =
            if state == KeyState::Repeated && !was_down && is_other_down { KeyState::Pressed } else { state };
        if state != KeyState::Repeated {
            self.are_down[this] = state == KeyState::Pressed;
        }
        self.have_overlapped = match self.are_down {
            [true, true] => true,
            [false, false] => false,
            _ => self.have_overlapped,
        };
        state
    }

    /// Whether a release may go missing, so that [`lost_release`](Self::lost_release) must be asked.
    pub fn need_watching(&self) -> bool {
        self.have_overlapped
    }

    /// A key that has come up unreported, going by `is_down`.
    pub fn lost_release(&mut self, is_down: impl Fn(Key) -> bool) -> Option<Key> {
        let mut keys = KEYS.into_iter().zip(self.are_down).filter(|_| self.have_overlapped);
        let (key, _) = keys.find(|&(key, was_down)| was_down && !is_down(key))?;
        self.read(key, KeyState::Released);
        Some(key)
    }
}

/// Asks the system whether a Shift key is down at this instant.
#[cfg(windows)]
pub(super) const IS_DOWN: Option<fn(Key) -> bool> = Some(|key| {
    use winsafe::co::VK;
    winsafe::GetAsyncKeyState(if key == Key::ShiftLeft { VK::LSHIFT } else { VK::RSHIFT })
});

/// Other systems report every release.
#[cfg(not(windows))]
pub(super) const IS_DOWN: Option<fn(Key) -> bool> = None;

#[cfg(test)]
mod tests {
    use downstack_kit::KeyState::{Pressed, Released, Repeated};
    use downstack_profile::Key::{ShiftLeft, ShiftRight};

    use super::*;

    #[test]
    fn one_player_taps_shift_again_and_again_while_the_other_holds_theirs() {
        let mut shifts = Shifts::default();
        assert_eq!([Pressed, Repeated].map(|state| shifts.read(ShiftLeft, state)), [Pressed, Repeated]);
        assert!(!shifts.need_watching());
        for _ in 0..3 {
            assert_eq!([Repeated; 2].map(|state| shifts.read(ShiftRight, state)), [Pressed, Repeated]);
            assert_eq!(shifts.lost_release(|_| true), None);
            assert_eq!(shifts.lost_release(|key| key == ShiftLeft), Some(ShiftRight));
            assert_eq!(shifts.lost_release(|key| key == ShiftLeft), None);
        }
        shifts.read(ShiftLeft, Released);
        assert!(!shifts.need_watching());
    }

    #[test]
    fn when_both_come_up_together_the_unreported_one_is_found() {
        let mut shifts = Shifts::default();
        shifts.read(ShiftLeft, Pressed);
        shifts.read(ShiftRight, Repeated);
        shifts.read(ShiftRight, Released);
        assert_eq!(shifts.lost_release(|_| false), Some(ShiftLeft));
        assert!(!shifts.need_watching());
    }
}
