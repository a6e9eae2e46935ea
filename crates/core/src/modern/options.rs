//! What can be varied within the modern rules.

use super::{AttackRule, Gravity, Kicks, LockReset, Spawn, SpinRule, levels};
use crate::Micros;
use crate::queue::Queue;

const LEAGUE_OPENING_PIECES: u32 = 14;

/// The options of the modern rules. A game clamps any value beyond its range.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct ModernRules {
    /// Where a blocked turn may move a piece.
    pub kicks: Kicks,
    /// Whether pieces can turn by 180°. Default on.
    pub half_turns: bool,
    /// Whether there is a hold slot. Default on.
    pub hold: bool,
    /// How many upcoming pieces are shown, up to [`MAX_PREVIEWS`](Self::MAX_PREVIEWS). Default 5.
    pub previews: usize,
    /// Whether pieces fall by themselves.
    pub gravity: Gravity,
    /// How long a piece may rest before it locks, from 1 ms to [`MAX_DELAY`](Self::MAX_DELAY). Default 500 ms.
    pub lock_delay: Micros,
    /// What restarts the lock delay.
    pub lock_reset: LockReset,
    /// From a lock to the next spawn, up to [`MAX_DELAY`](Self::MAX_DELAY). Default zero.
    pub entry_delay: Micros,
    /// Added to the entry delay after a clear, up to [`MAX_DELAY`](Self::MAX_DELAY). Default zero.
    pub clear_delay: Micros,
    /// How clears turn into garbage, and the rules that go with that.
    pub attack: AttackRule,
    /// What counts as a spin. By default, `None`, the attack rule decides.
    pub spins: Option<SpinRule>,
    /// The chance, in percent, that the hole is drawn afresh from one row of a packet to the next. Default 0.
    pub messiness: u8,
    /// Where a new piece appears.
    pub spawn: Spawn,
    /// For this many of a player's first pieces, an attack cancels twice its size, while at least as many rows wait
    /// as they have sent in all. Default 0.
    pub opening_pieces: u32,
}

impl Default for ModernRules {
    fn default() -> Self {
        Self {
            kicks: Kicks::default(),
            half_turns: true,
            hold: true,
            previews: 5,
            gravity: Gravity::default(),
            lock_delay: Micros::from_millis(500),
            lock_reset: LockReset::default(),
            entry_delay: Micros::ZERO,
            clear_delay: Micros::ZERO,
            attack: AttackRule::default(),
            spins: None,
            messiness: 0,
            spawn: Spawn::default(),
            opening_pieces: 0,
        }
    }
}

impl ModernRules {
    /// The highest level. The lowest is 1.
    pub(crate) const MAX_LEVEL: u32 = levels::HIGHEST;
    /// The most [`previews`](Self::previews).
    pub const MAX_PREVIEWS: usize = Queue::LOOKAHEAD;
    /// The longest lock, entry or clear delay.
    pub const MAX_DELAY: Micros = Micros::from_secs(60);

    /// Takes up an attack rule, with the spawn and the opening that matches under it have.
    pub fn set_for_match(&mut self, attack: AttackRule) {
        let is_league = attack == AttackRule::League;
        self.attack = attack;
        self.spawn = if is_league { Spawn::High } else { Spawn::Guideline };
        self.opening_pieces = if is_league { LEAGUE_OPENING_PIECES } else { 0 };
    }

    pub(super) fn clamped(&self) -> Self {
        Self {
            // Never zero: with instant gravity a whole game would then pass in no time.
            lock_delay: self.lock_delay.clamp(Micros::from_millis(1), Self::MAX_DELAY),
            entry_delay: self.entry_delay.clamp(Micros::ZERO, Self::MAX_DELAY),
            clear_delay: self.clear_delay.clamp(Micros::ZERO, Self::MAX_DELAY),
            ..self.clone()
        }
    }

    /// Untimed play needs no mode in the engine: it is a game with no gravity, no limit on moves and no delays.
    pub(super) fn untimed(self) -> Self {
        Self {
            gravity: Gravity::Off,
            lock_reset: LockReset::Infinite,
            entry_delay: Micros::ZERO,
            clear_delay: Micros::ZERO,
            ..self
        }
    }

    pub(crate) fn spin_rule(&self) -> SpinRule {
        self.spins.unwrap_or(self.attack.spin_rule())
    }
}
