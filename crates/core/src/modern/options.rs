//! What can be varied within the modern rules.

use std::ops::{Range, RangeInclusive};
use std::sync::Arc;

use super::{
    AttackRule, Gravity, KickTable, Kicks, LockReset, Randomizer, RisingGarbage, Rotation, Spawn, SpeedStep,
    SpinRule, levels,
};
use crate::queue::Queue;
use crate::{Board, Micros};

const LEAGUE_OPENING_PIECES: u32 = 14;

/// The options of the modern rules. A game clamps any value beyond its range.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct ModernRules {
    /// Where a blocked turn may move a piece.
    pub kicks: Kicks,
    /// Any other rotation system, which then counts in place of [`kicks`](Self::kicks). Default none.
    pub kick_table: Option<Arc<KickTable>>,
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
    /// How pieces are chosen.
    pub randomizer: Randomizer,
    /// Gravity and delays by level, in any order; up to [`MAX_SPEED_STEPS`](Self::MAX_SPEED_STEPS). Default none.
    pub speeds: Arc<[SpeedStep]>,
    /// Garbage that rises on a timer. Default none.
    pub rising: Option<RisingGarbage>,
    /// The percentage of what a player sends that comes back to them as a packet. Default 0.
    pub backfire: u8,
    /// How many columns, of [`WELL_WIDTHS`](Self::WELL_WIDTHS), stay open between walls that are built up again
    /// after each clear. Default no walls.
    pub well_width: Option<u8>,
    /// How long a locked piece stays in view, up to [`MAX_DELAY`](Self::MAX_DELAY); zero for an invisible stack. There
    /// is then no ghost. By default, `None`, it always shows.
    pub fade: Option<Micros>,
    /// Whether a full board ends the game. If not it is emptied, and lock delay is at least 100 ms. Default on.
    pub tops_out: bool,
}

impl Default for ModernRules {
    fn default() -> Self {
        Self {
            kicks: Kicks::default(),
            kick_table: None,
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
            randomizer: Randomizer::default(),
            speeds: Arc::default(),
            rising: None,
            backfire: 0,
            well_width: None,
            fade: None,
            tops_out: true,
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
    /// The most [`speeds`](Self::speeds) that count: one for each level.
    pub const MAX_SPEED_STEPS: usize = levels::HIGHEST as usize;
    /// What [`well_width`](Self::well_width) can be.
    pub const WELL_WIDTHS: RangeInclusive<u8> = 2..=8;

    /// Takes up an attack rule, with the spawn and the opening that matches under it have.
    pub fn set_for_match(&mut self, attack: AttackRule) {
        let is_league = attack == AttackRule::League;
        self.attack = attack;
        self.spawn = if is_league { Spawn::High } else { Spawn::Guideline };
        self.opening_pieces = if is_league { LEAGUE_OPENING_PIECES } else { 0 };
    }

    /// Takes up a rotation system. One that equals SRS or SRS+ becomes that, with its speed and its records.
    pub fn set_kick_table(&mut self, table: KickTable) {
        let standard =
            [Kicks::Srs, Kicks::SrsPlus].into_iter().find(|&kicks| KickTable::from(kicks) == table);
        self.kicks = standard.unwrap_or_default();
        self.kick_table = standard.is_none().then(|| table.into());
    }

    pub(super) fn rotation(&self) -> Rotation<'_> {
        Rotation::new(self.kicks, self.kick_table.as_deref())
    }

    pub(super) fn clamped(&self) -> Self {
        Self {
            lock_delay: self.lock_delay.clamp(self.shortest_lock_delay(), Self::MAX_DELAY),
            speeds: self.speeds.get(..Self::MAX_SPEED_STEPS).map_or_else(|| self.speeds.clone(), Arc::from),
            fade: self.fade.map(|time| time.clamp(Micros::ZERO, Self::MAX_DELAY)),
            entry_delay: self.entry_delay.clamp(Micros::ZERO, Self::MAX_DELAY),
            clear_delay: self.clear_delay.clamp(Micros::ZERO, Self::MAX_DELAY),
            ..self.clone()
        }
    }

    /// Never zero: with instant gravity a whole game would then pass in no time. With no top-out to end a game that
    /// is left alone, this is also what bounds the work of playing an hour of it.
    pub(super) fn shortest_lock_delay(&self) -> Micros {
        Micros::from_millis(if self.tops_out { 1 } else { 100 })
    }

    /// Untimed play needs no mode in the engine: it is a game with no gravity, no limit on moves and no delays.
    pub(super) fn untimed(self) -> Self {
        Self {
            gravity: Gravity::Off,
            lock_reset: LockReset::Infinite,
            entry_delay: Micros::ZERO,
            clear_delay: Micros::ZERO,
            speeds: Arc::default(),
            rising: None,
            ..self
        }
    }

    /// The columns between the walls, if there are any.
    pub(crate) fn open_columns(&self) -> Option<Range<i8>> {
        let width = self.well_width?.clamp(*Self::WELL_WIDTHS.start(), *Self::WELL_WIDTHS.end()) as i8;
        let left = (Board::WIDTH - width) / 2;
        Some(left..left + width)
    }

    /// What counts as a spin: [`spins`](Self::spins), or else what the attack rule says.
    pub fn spin_rule(&self) -> SpinRule {
        self.spins.unwrap_or(self.attack.spin_rule())
    }
}
