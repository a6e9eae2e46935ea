//! Which figures stand where.

use serde::Deserialize;

use crate::layers::{layered, leaves};

layered! {
    /// Which figures stand where, for each kind of game.
    pub struct Figures from FiguresLayer as "Figures" {
        /// A modern game that is not for score.
        pub race: Places,
        /// A modern game for score.
        pub score: Places,
        /// A side of a battle.
        pub versus: Places,
        /// A NES game.
        pub nes: Places,
        /// A Game Boy game.
        pub gameboy: Places,
        /// An arcade game.
        pub arcade: Places,
    }
}

layered! {
    /// The figures of one kind of game. Those that find no room are left out.
    pub struct Places from PlacesLayer as "Places" {
        /// Under the largest figure, from the top down.
        pub status: Vec<Figure>,
        /// Left of the well, from the bottom up.
        pub margin: Vec<Figure>,
        /// In a panel of their own, with the setting Full.
        pub aside: Vec<Figure>,
    }
}

/// A number about a game in progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[expect(missing_docs, reason = "each is named as the game labels it")]
pub enum Figure {
    Goal,
    Time,
    Score,
    Lines,
    Level,
    Grade,
    Pieces,
    Speed,
    Keys,
    Finesse,
    Lead,
    Attack,
    AttackPerMinute,
    AttackPerPiece,
    Combo,
    BestCombo,
    PerfectClears,
    Spins,
    TSpins,
    TetrisRate,
    Burn,
    Drought,
    Pace,
    Transition,
    TapRate,
}

leaves!(Vec<Figure>);
