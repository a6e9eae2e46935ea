//! The openers that there are to train.

use crate::{Context, OpenerList, Reply};

impl Context {
    /// Reads the built-in openers and the player's, as their files are now.
    pub fn openers(&mut self) -> Reply<OpenerList> {
        self.store.openers()
    }
}
