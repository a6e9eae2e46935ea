//! How the controls feel.

use crate::Micros;

/// A player's personal control settings. Games that differ only in these are the same contest.
/// The frame-stepped rule sets have their own handling, and ignore this.
///
/// Times run from zero to the matching `MAX_` constant; a game clamps any value beyond its range.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Handling {
    /// Delayed auto-shift: from pressing a direction to its first automatic shift. Default 167 ms.
    pub das: Micros,
    /// Auto-repeat rate: between automatic shifts, with zero for instant. Default 33 ms.
    pub arr: Micros,
    /// DAS cut delay: how long automatic shifts pause after a spawn, a hold or a turn. Default zero.
    pub dcd: Micros,
    /// The speed of soft drop. Default 20 times gravity.
    pub soft_drop: SoftDrop,
    /// Whether a direction that was overridden by the other must charge from nothing again. Default off.
    pub cancel_das: bool,
    /// How long after a lock a press of hard drop is ignored. Default 50 ms.
    pub drop_guard: Micros,
    /// Initial rotation: turning a piece before it appears.
    pub irs: InitialAction,
    /// Initial hold: holding a piece before it appears.
    pub ihs: InitialAction,
    /// Whether the player has a key for half turns, which [`Finesse`](crate::Finesse) then expects. Default on.
    pub half_turn_bound: bool,
}

impl Default for Handling {
    fn default() -> Self {
        Self {
            das: Micros::from_millis(167),
            arr: Micros::from_millis(33),
            dcd: Micros::ZERO,
            soft_drop: SoftDrop::Factor(20),
            cancel_das: false,
            drop_guard: Micros::from_millis(50),
            irs: InitialAction::default(),
            ihs: InitialAction::default(),
            half_turn_bound: true,
        }
    }
}

impl Handling {
    /// The longest [`das`](Self::das).
    pub const MAX_DAS: Micros = Micros::from_millis(500);
    /// The longest [`arr`](Self::arr).
    pub const MAX_ARR: Micros = Micros::from_millis(200);
    /// The longest [`dcd`](Self::dcd).
    pub const MAX_DCD: Micros = Micros::from_millis(500);
    /// The longest [`drop_guard`](Self::drop_guard).
    pub const MAX_DROP_GUARD: Micros = Micros::from_millis(200);

    pub(crate) fn clamped(self) -> Self {
        Self {
            das: self.das.clamp(Micros::ZERO, Self::MAX_DAS),
            arr: self.arr.clamp(Micros::ZERO, Self::MAX_ARR),
            dcd: self.dcd.clamp(Micros::ZERO, Self::MAX_DCD),
            drop_guard: self.drop_guard.clamp(Micros::ZERO, Self::MAX_DROP_GUARD),
            soft_drop: match self.soft_drop {
                SoftDrop::Factor(factor) => SoftDrop::Factor(factor.clamp(1, SoftDrop::MAX_FACTOR)),
                SoftDrop::Instant => SoftDrop::Instant,
            },
            ..self
        }
    }
}

/// How fast a piece falls while soft drop is held.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SoftDrop {
    /// This many times as fast as gravity, from 1 to [`MAX_FACTOR`](Self::MAX_FACTOR).
    Factor(u8),
    /// Straight to the ground.
    Instant,
}

impl SoftDrop {
    /// The largest finite factor.
    pub const MAX_FACTOR: u8 = 40;
}

/// Which buttons act on a piece as it appears.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum InitialAction {
    /// None of them.
    Off,
    /// Those pressed while no piece was active.
    #[default]
    Tap,
    /// Those that are down at that moment.
    Hold,
}
