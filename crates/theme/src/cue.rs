/// Something that has a sound. The theme's `bleeps` voice plays it, in the theme's key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cue {
    /// The piece moved sideways.
    Move,
    /// The piece turned.
    Turn,
    /// The piece went into the hold box.
    Hold,
    /// The piece was hard-dropped.
    Drop,
    /// The piece locked.
    Lock,
    /// This many rows were cleared at once.
    Clear(u8),
    /// The piece was spun into place.
    Spin,
    /// A run of clears reached this length.
    Combo(u8),
    /// A new level began.
    LevelUp,
    /// The game was lost.
    GameOver,
    /// The goal was met.
    Complete,
    /// One step of the count before a game.
    Countdown,
    /// The count ended.
    Go,
    /// The choice in a menu moved.
    Select,
    /// The choice in a menu was taken.
    Confirm,
}
