/// Every state that something has been in, and which of them it is in now.
pub(crate) struct History<T> {
    /// Never empty.
    states: Vec<T>,
    place: usize,
}

impl<T> History<T> {
    pub fn new(first: T) -> Self {
        Self { states: vec![first], place: 0 }
    }

    pub fn present(&self) -> &T {
        &self.states[self.place]
    }

    /// Adds a state after the present one, in place of any that were undone.
    pub fn push(&mut self, state: T) {
        self.place += 1;
        self.states.truncate(self.place);
        self.states.push(state);
    }

    /// Makes `state` the present one, as part of the same step.
    pub fn amend(&mut self, state: T) {
        self.states[self.place] = state;
    }

    pub fn undo(&mut self) {
        self.place = self.place.saturating_sub(1);
    }

    /// Says whether there was anything to redo.
    pub fn redo(&mut self) -> bool {
        let has_more = self.place + 1 < self.states.len();
        self.place += usize::from(has_more);
        has_more
    }
}
