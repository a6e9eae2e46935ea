//! How fast and how well the built-in bot plays.

use downstack_core::Micros;

use crate::Effort;

/// One of the ten strengths of the built-in bot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(u8);

struct Skill {
    piece_ms: i64,
    effort: Effort,
    /// The chance, in percent, of playing one of the next best moves instead of the best.
    slips: u32,
}

const fn skill(piece_ms: i64, depth: usize, width: usize, slips: u32) -> Skill {
    Skill { piece_ms, effort: Effort { depth, width }, slips }
}

const SKILLS: [Skill; 10] = [
    skill(2_500, 1, 1, 30),
    skill(1_800, 1, 1, 15),
    skill(1_350, 2, 3, 10),
    skill(1_000, 2, 8, 6),
    skill(800, 3, 10, 4),
    skill(630, 4, 16, 2),
    skill(500, 5, 30, 1),
    skill(400, 6, 60, 0),
    skill(330, 6, 150, 0),
    skill(280, 7, 500, 0),
];

impl Level {
    /// The strongest.
    pub const TOP: Self = Self(SKILLS.len() as u8);

    /// The level with this number, from 1 to 10.
    pub fn new(number: u8) -> Option<Self> {
        (1..=Self::TOP.0).contains(&number).then_some(Self(number))
    }

    /// From 1 to 10.
    pub fn number(self) -> u8 {
        self.0
    }

    /// How long it takes over a piece.
    pub fn piece_time(self) -> Micros {
        Micros::from_millis(self.skill().piece_ms)
    }

    /// The same, as a speed.
    pub fn pieces_per_second(self) -> f32 {
        1_000.0 / self.skill().piece_ms as f32
    }

    pub(crate) fn effort(self) -> Effort {
        self.skill().effort
    }

    pub(crate) fn slips(self) -> u32 {
        self.skill().slips
    }

    fn skill(self) -> &'static Skill {
        &SKILLS[usize::from(self.0 - 1)]
    }
}
