//! Grades: earned by score, except for the last.

/// An arcade grade. They rise from 9 to 1, then from S1 to S9, and end at GM. The default is the lowest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Grade(u8);

const NAMES: [&str; 19] =
    ["9", "8", "7", "6", "5", "4", "3", "2", "1", "S1", "S2", "S3", "S4", "S5", "S6", "S7", "S8", "S9", "GM"];

impl Grade {
    /// What it is called, such as `"S4"`.
    pub fn name(self) -> &'static str {
        NAMES[usize::from(self.0)]
    }

    /// The grade with this [`name`](Self::name).
    pub fn from_name(name: &str) -> Option<Self> {
        NAMES.iter().position(|&known| known == name).map(|rank| Self(rank as u8))
    }
}
