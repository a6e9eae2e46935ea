//! Seats that are played with a pad. The first pad that is pressed takes a vacant one.

use downstack_core::Side;
use downstack_kit::{Context, DeviceButton, Input, KeyState};
use downstack_play::Source;
use downstack_words::tr;

use super::Versus;

impl Versus {
    pub(super) fn is_vacant(&self, side: Side) -> bool {
        matches!(self.session.seats()[side.index()].source(), Source::Pad(None))
    }

    pub(super) fn has_vacancy(&self) -> bool {
        Side::BOTH.into_iter().any(|side| self.is_vacant(side))
    }

    /// Lets the clock run, unless a side has no pad.
    pub(super) fn wait_for_pads(&mut self, cx: &Context) {
        if self.has_vacancy() { self.session.pause(cx) } else { self.session.resume(cx) }
    }

    /// Gives a vacant seat to the pad that `input` pressed, if it has none. Says whether it did.
    pub(super) fn seat_pad(&mut self, input: Input) -> bool {
        let Some((DeviceButton::Pad { device, .. }, KeyState::Pressed)) = input.change() else {
            return false;
        };
        let is_seated = Side::BOTH.into_iter().any(|side| self.pad_of(side) == Some(device));
        let vacant = Side::BOTH.into_iter().find(|&side| self.is_vacant(side) && !is_seated);
        if let Some(side) = vacant {
            self.set_pad(side, Some(device));
        }
        vacant.is_some()
    }

    /// Frees the seat of any pad that has been unplugged, and says whether there was one.
    pub(super) fn forget_unplugged(&mut self, cx: &Context) -> bool {
        let mut was_any = false;
        for side in Side::BOTH {
            if self.pad_of(side).is_some_and(|pad| !cx.controls().has_pad(pad)) {
                self.set_pad(side, None);
                was_any = true;
            }
        }
        was_any
    }

    fn pad_of(&self, side: Side) -> Option<usize> {
        if let &Source::Pad(pad) = self.session.seats()[side.index()].source() { pad } else { None }
    }

    fn set_pad(&mut self, side: Side, pad: Option<usize>) {
        self.session.set_source(side.index(), Source::Pad(pad));
        self.legend.captions[side.index()] = caption(pad);
    }

    /// Names the pads that have joined, in a new legend.
    pub(super) fn name_pads(&mut self) {
        for side in Side::BOTH {
            if let pad @ Some(_) = self.pad_of(side) {
                self.legend.captions[side.index()] = caption(pad);
            }
        }
    }
}

fn caption(pad: Option<usize>) -> String {
    pad.map_or(tr("versus-pad-unplugged").into(), |pad| {
        tr!("versus-pad-number", number = pad + 1).to_string()
    })
}
