//! Saves only the settings that changed, so that what was changed elsewhere stays.

use super::Settings;
use crate::disk::{Change, merge_map};
use crate::{Bindable, Bindings};

pub fn settings(change: Change<&Settings>, target: &mut Settings) {
    macro_rules! fields {
        ($($($path:ident).+),+) => {
            $(change.of(|settings| &settings.$($path).+).apply(&mut target.$($path).+);)+
        };
    }
    fields!(handling.das, handling.arr, handling.dcd, handling.soft_drop, handling.cancel_das);
    fields!(handling.drop_guard, handling.irs, handling.ihs, kicks, ghost, previews);
    fields!(video.present_mode, video.frame_cap, video.frames_in_flight, video.backend);
    fields!(video.full_screen, video.ui_scale, theme, reduced_motion);
    fields!(sound.on, sound.effects, sound.music, sound.pieces, sound.announce);
    fields!(versus.handling.das, versus.handling.arr, versus.handling.dcd, versus.handling.soft_drop);
    fields!(versus.handling.cancel_das, versus.handling.drop_guard, versus.handling.irs, versus.handling.ihs);
    fields!(versus.bots);
    for (half, keys) in target.versus.keys.iter_mut().enumerate() {
        bindings(change.of(|settings| &settings.versus.keys[half]), keys);
    }
    bindings(change.of(|settings| &settings.bindings), &mut target.bindings);
    merge_map(change.of(|settings| &settings.own_bindings), &mut target.own_bindings, bindings);
}

fn bindings(change: Change<&Bindings>, target: &mut Bindings) {
    for action in Bindable::ALL {
        let controls = change.after.controls(action);
        if controls != change.before.controls(action) {
            target.set(action, controls.to_vec());
        }
    }
}
