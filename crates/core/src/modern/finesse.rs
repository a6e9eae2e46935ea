//! Finesse: placing a piece with as few presses as possible.

/// How many presses a placement took, against how many it needs.
///
/// Shifts and turns count, and a direction held to the wall counts once. Drops and hold are free.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Finesse {
    /// The presses made for this piece.
    pub inputs: u8,
    /// The fewest that reach the same columns and outline on an empty board.
    pub minimum: u8,
}

impl Finesse {
    /// The presses that were wasted.
    pub fn faults(self) -> u8 {
        self.inputs.saturating_sub(self.minimum)
    }
}
