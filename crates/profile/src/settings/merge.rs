//! Saves only the settings that changed, so that what was changed elsewhere stays.

use downstack_core::Handling;

use super::{Settings, SoundSettings, VersusSettings, Video};
use crate::document::{Change, merge_map};
use crate::{Bindable, Bindings};

/// Merges the `whole` fields each as one value, and the `parts` by their own functions. The pattern has no `..`, so
/// a field that is in neither list does not compile.
macro_rules! merge {
    ($type:ident { $($whole:ident),* $(; $($part:ident: $merge:expr),*)? }) => {
        |change: Change<&$type>, target: &mut $type| {
            let $type { $($whole,)* $($($part,)*)? } = target;
            $(change.of(|value| &value.$whole).apply($whole);)*
            $($(($merge)(change.of(|value| &value.$part), $part);)*)?
        }
    };
}

pub fn settings(change: Change<&Settings>, target: &mut Settings) {
    let merge = merge!(Settings {
        kicks, ghost, previews, figures, retry_countdown_ms, key_names, theme, language, reduced_motion;
        handling: merge_handling,
        bindings: merge_bindings,
        own_bindings: |change, own| merge_map(change, own, merge_bindings),
        video: merge!(Video { present_mode, frame_cap, frames_in_flight, backend, full_screen, ui_scale }),
        sound: merge!(SoundSettings { on, effects, music, pieces, announce }),
        versus: merge!(VersusSettings { bots; handling: merge_handling, keys: merge_halves })
    });
    merge(change, target);
}

/// `Handling` is open to new fields, so this starts from the changed value: one that is left out here still saves.
fn merge_handling(change: Change<&Handling>, target: &mut Handling) {
    let theirs = std::mem::replace(target, *change.after);
    macro_rules! keep_unchanged {
        ($($field:ident),*) => {
            $(if change.before.$field == change.after.$field { target.$field = theirs.$field })*
        };
    }
    keep_unchanged!(das, arr, dcd, soft_drop, cancel_das, drop_guard, irs, ihs);
}

fn merge_halves(change: Change<&[Bindings; 2]>, target: &mut [Bindings; 2]) {
    for (half, keys) in target.iter_mut().enumerate() {
        merge_bindings(change.of(|halves| &halves[half]), keys);
    }
}

fn merge_bindings(change: Change<&Bindings>, target: &mut Bindings) {
    for action in Bindable::ALL {
        let controls = change.after.controls(action);
        if controls != change.before.controls(action) {
            target.set(action, controls.to_vec());
        }
    }
}
