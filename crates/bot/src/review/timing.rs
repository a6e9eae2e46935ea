//! Where a game's time went.

use downstack_core::{
    BitBoard, Edit, Game, Micros, Piece, PieceKind, Placer, PlayedPiece, RuleSet, Rules, Step,
};

use super::shape::has_same_cells;

/// A stall is this many times the player's usual piece, and at least this much longer.
const STALL_FACTOR: i64 = 2;
const STALL_AT_LEAST: Micros = Micros::from_millis(500);
/// A wait for an I that classic players call a drought.
const LONG_DROUGHT: u32 = 13;

/// Something that a piece cost, whatever its place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Delay {
    /// It took more keys than it needed.
    Finesse {
        /// The moves that were made.
        inputs: u8,
        /// The fewest, and then the hard drop.
        shortest: Vec<Step>,
        /// The time of the others, at the player's usual rate.
        lost: Micros,
    },
    /// It took far longer than the player's usual piece.
    Stall {
        /// By this much.
        lost: Micros,
    },
    /// Under the classic rules, it cleared fewer than four rows.
    Burn {
        /// How many.
        rows: u8,
    },
    /// Under the classic rules, it is an I that was long in coming.
    Drought {
        /// The pieces since the last.
        pieces: u32,
    },
}

/// The median time of a piece, and the delays of each.
pub(super) fn delays(pieces: &[PlayedPiece], has_half_turn: bool) -> (Micros, Vec<Vec<Delay>>) {
    let time = |piece: &PlayedPiece| (piece.locked_at - piece.began).as_micros();
    let usual = median(pieces.iter().map(time).collect());
    let per_key = median(pieces.iter().map(|piece| time(piece) / i64::from(piece.presses.max(1))).collect());
    let mut drought = 0;
    let delays = |piece: &PlayedPiece| {
        let (lock, is_classic) = (piece.lock, piece.game.rules().rule_set() != RuleSet::Modern);
        let mut delays = Vec::new();
        delays.extend(extra_keys(piece, has_half_turn, per_key));

        let lost = Micros::from_micros(time(piece) - usual);
        // The classic rules make the first piece wait.
        let had_to_wait = is_classic && piece.game.pieces() == 0;
        if time(piece) > STALL_FACTOR * usual && lost >= STALL_AT_LEAST && !had_to_wait {
            delays.push(Delay::Stall { lost });
        }
        if is_classic && (1..4).contains(&lock.lines) {
            delays.push(Delay::Burn { rows: lock.lines });
        }
        if lock.piece.kind() == PieceKind::I {
            if is_classic && drought >= LONG_DROUGHT {
                delays.push(Delay::Drought { pieces: drought });
            }
            drought = 0;
        } else {
            drought += 1;
        }
        delays
    };
    (Micros::from_micros(usual), pieces.iter().map(delays).collect())
}

/// Each key too many costs `per_key` microseconds.
fn extra_keys(piece: &PlayedPiece, has_half_turn: bool, per_key: i64) -> Option<Delay> {
    let inputs = piece.lock.finesse.filter(|finesse| finesse.faults() > 0)?.inputs;
    // The engine's minimum is for an empty board. A high stack can put it out of reach, and that is no fault.
    let shortest = shortest_keys(&piece.game, piece.lock.piece, has_half_turn)?;
    let extra = usize::from(inputs).checked_sub(shortest.len())? + 1;
    Some(Delay::Finesse { inputs, shortest, lost: Micros::from_micros(extra as i64 * per_key) })
}

fn median(mut values: Vec<i64>) -> i64 {
    values.sort_unstable();
    values.get(values.len() / 2).copied().unwrap_or(0)
}

/// The fewest steps that take a piece like `to` from its spawn in `game` to those cells. The last is the hard drop.
pub fn shortest_keys(game: &Game, to: Piece, has_half_turn: bool) -> Option<Vec<Step>> {
    let Rules::Modern(mut rules) = game.rules().clone() else { return None };
    rules.half_turns &= has_half_turn;
    let (placer, mut start) = (Placer::new(&rules), game.clone());
    // It may have come out of hold.
    start.edit(Edit::Queue(&[to.kind()]));
    start.edit(Edit::Respawn);
    let (from, mut paths) = (start.active()?, Vec::new());
    placer.for_each(&BitBoard::from(start.board()), to.kind(), |placement| {
        if has_same_cells(placement.cells(), to.cells()) {
            paths.extend(placer.path(start.board(), from, placement));
        }
    });
    paths.into_iter().min_by_key(Vec::len)
}
