//! The runs that were used lately.

use std::hash::BuildHasher;

use parley_engine::BaseDirection;
use rustc_hash::FxBuildHasher;

use super::TextStyle;
use super::fonts::Fonts;
use super::run::Run;
use super::shaper::Shaper;

const PAIRS: usize = 512;
/// Room for any figure, so that a text never seen before allocates nothing.
const SLOT_CAPACITY: usize = 24;

/// Each text has a pair of possible slots and evicts the one that was used longer ago, so nothing grows.
pub(super) struct RunCache {
    shaper: Shaper,
    /// The slot that was used last comes first.
    pairs: Vec<[Slot; 2]>,
}

struct Slot {
    text: String,
    /// All of a style that shaping depends on, or `None` in a slot that is free.
    variant: Option<(u16, bool, BaseDirection)>,
    run: Run,
}

impl RunCache {
    pub fn new() -> Self {
        let free = || Slot {
            text: String::with_capacity(SLOT_CAPACITY),
            variant: None,
            run: Run::with_room(SLOT_CAPACITY),
        };
        Self { shaper: Shaper::default(), pairs: (0..PAIRS).map(|_| [free(), free()]).collect() }
    }

    pub fn forget(&mut self) {
        self.pairs.iter_mut().flatten().for_each(|slot| slot.variant = None);
    }

    pub fn shape(&mut self, fonts: &mut Fonts, text: &str, style: TextStyle) -> &Run {
        let variant = Some((style.weight, style.tabular, style.direction));
        let pair =
            &mut self.pairs[FxBuildHasher.hash_one((text, style.weight, style.tabular)) as usize % PAIRS];
        let holds_it = |slot: &Slot| slot.variant == variant && slot.text == text;
        if !holds_it(&pair[0]) {
            pair.swap(0, 1);
            let slot = &mut pair[0];
            if !holds_it(slot) {
                text.clone_into(&mut slot.text);
                slot.variant = variant;
                self.shaper.shape(fonts, text, style, &mut slot.run);
            }
        }
        &pair[0].run
    }
}
