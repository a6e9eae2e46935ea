//! How many rows of garbage a clear earns.

use arrayvec::ArrayVec;

use super::SpinRule;
use crate::Spin;

/// A style of versus play: how clears become garbage, and the rules that go with that.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum AttackRule {
    /// Combos add rows from a table, and only T pieces spin.
    #[default]
    Standard,
    /// Combos multiply, every piece spins, a broken back-to-back chain is sent as a surge, and topping out is
    /// more forgiving.
    League,
}

/// The packets of one attack, in the order they are sent: at most three of surge, the clear and a bonus.
pub(super) type Packets = ArrayVec<u32, 5>;

/// What one lock did to the board. The default clears nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Clear {
    /// How many rows it cleared. More than four count as four.
    pub lines: u8,
    /// Whether it was a spin.
    pub spin: Spin,
    /// Whether it left the board empty.
    pub is_perfect: bool,
    /// Whether a cleared row had a cell of garbage.
    pub removes_garbage: bool,
}

/// The two runs of clears that raise an attack. Each counts its clears, so zero means that none is running.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Streaks {
    /// The locks in a row that have cleared rows.
    pub combo: u32,
    /// The difficult clears since the last easy one.
    pub back_to_back: u32,
}

const STANDARD_COMBO: [u32; 12] = [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5];
const STANDARD_PERFECT_CLEAR: u32 = 10;
const LEAGUE_PERFECT_CLEAR: u32 = 5;
const SHORTEST_SURGE: u32 = 4;

impl AttackRule {
    pub(super) fn spin_rule(self) -> SpinRule {
        match self {
            Self::Standard => SpinRule::TOnly,
            Self::League => SpinRule::AllMini,
        }
    }

    /// Whether locking a piece above the visible rows ends the game.
    pub(super) fn locks_out(self) -> bool {
        self == Self::Standard
    }

    /// Whether a piece that has no room just after a clear appears higher up instead of ending the game.
    pub(super) fn lifts_blocked_spawns(self) -> bool {
        self == Self::League
    }

    /// The rows of garbage that a lock earns, before cancelling. It extends or ends the `streaks`.
    ///
    /// ```
    /// use downstack_core::{AttackRule, Clear, Streaks};
    ///
    /// let (mut quad, mut streaks) = (Clear::default(), Streaks::default());
    /// quad.lines = 4;
    /// assert_eq!([(); 2].map(|()| AttackRule::Standard.attack(quad, &mut streaks)), [4, 5]);
    /// ```
    #[inline]
    pub fn attack(self, clear: Clear, streaks: &mut Streaks) -> u32 {
        self.packets(clear, streaks).into_iter().fold(0, u32::saturating_add)
    }

    /// The same as packets, some of which may be empty.
    #[inline]
    pub(super) fn packets(self, clear: Clear, streaks: &mut Streaks) -> Packets {
        if clear.lines == 0 {
            streaks.combo = 0;
            return Packets::new();
        }
        let Streaks { combo, back_to_back: chain } = *streaks;
        let is_difficult =
            clear.lines >= 4 || clear.spin != Spin::None || (self == Self::League && clear.is_perfect);
        *streaks = Streaks {
            combo: combo.saturating_add(1),
            back_to_back: if is_difficult { chain.saturating_add(1) } else { 0 },
        };

        let base = base(clear) + u32::from(is_difficult && chain > 0);
        match self {
            Self::Standard => Packets::from_iter([standard(clear, base, combo)]),
            Self::League => {
                league(clear, base, combo, if is_difficult { 0 } else { chain.saturating_sub(1) })
            }
        }
    }
}

fn base(clear: Clear) -> u32 {
    let by_lines = match clear.spin {
        Spin::None | Spin::Mini => [0, 0, 1, 2, 4],
        Spin::Full => [0, 2, 4, 6, 10],
    };
    by_lines[usize::from(clear.lines.min(4))]
}

fn standard(clear: Clear, base: u32, combo: u32) -> u32 {
    if clear.is_perfect {
        return STANDARD_PERFECT_CLEAR;
    }
    base + STANDARD_COMBO[(combo as usize).min(STANDARD_COMBO.len() - 1)]
}

/// `broken_chain` is the back-to-back count that this clear ended, if it ended one.
fn league(clear: Clear, base: u32, combo: u32, broken_chain: u32) -> Packets {
    let mut packets = Packets::new();
    if broken_chain >= SHORTEST_SURGE {
        let nearest_third = broken_chain.saturating_add(1) / 3;
        packets.extend([nearest_third, nearest_third, broken_chain - 2 * nearest_third]);
    }

    let multiplied = base.saturating_mul(combo.saturating_add(4)) / 4;
    // Singles have no base to multiply, yet a long combo of them should still count for something.
    let least = match combo {
        0..=1 => 0,
        2..=5 => 1,
        6..=15 => 2,
        16..=42 => 3,
        _ => 4,
    };
    let garbage_bonus = clear.removes_garbage && (clear.lines >= 4 || clear.spin != Spin::None);
    packets.push(multiplied.max(least) + u32::from(garbage_bonus));

    if clear.is_perfect {
        packets.push(LEAGUE_PERFECT_CLEAR);
    }
    packets
}
