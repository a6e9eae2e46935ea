//! Which of a bot's suggestions is played.

use std::cmp::Reverse;

use downstack_core::{BitBoard, Kicks, ModernRules, PieceKind, Placement, Placer};
use serde::Deserialize;
use serde_json::Value;

use super::moves::{WireMove, WireSpin, sorted};
use super::table::Table;
use crate::{Move, Situation};

/// The first valid suggestion, and the move that carries it out.
///
/// A bot cannot know the game's rules, and assumes plain SRS. If only that reaches its move, it gets the nearest
/// move that the game has.
pub(super) fn first_valid(situation: &Situation, table: &Table, moves: &[Value]) -> Option<(WireMove, Move)> {
    let mut assumed = situation.rules.clone();
    assumed.kicks = Kicks::Srs;
    let offers = PieceKind::ALL.map(|kind| {
        let hold = table.needs_hold(kind)?;
        Some((hold, placements(situation, &situation.rules, kind), placements(situation, &assumed, kind)))
    });
    moves.iter().filter_map(|json| WireMove::deserialize(json).ok()).find_map(|wish| {
        let (hold, real, assumed) = offers[wish.kind() as usize].as_ref()?;
        let cells = wish.cells();
        real.iter().chain(assumed).find(|placement| sorted(placement.cells()) == cells)?;
        let placement = real.iter().copied().min_by_key(|placement| {
            let shared = placement.cells().iter().filter(|cell| cells.contains(cell)).count();
            (Reverse(shared), (WireSpin::from(placement.spin()) as u8).abs_diff(wish.spin as u8))
        })?;
        Some((wish, Move { hold: *hold, placement }))
    })
}

pub(super) fn has_move(situation: &Situation, table: &Table) -> bool {
    let mut offered = PieceKind::ALL.into_iter().filter(|&kind| table.needs_hold(kind).is_some());
    offered.any(|kind| !placements(situation, &situation.rules, kind).is_empty())
}

fn placements(situation: &Situation, rules: &ModernRules, kind: PieceKind) -> Vec<Placement> {
    let mut placements = Vec::new();
    Placer::new(rules)
        .for_each(&BitBoard::from(&situation.board), kind, |placement| placements.push(placement));
    placements
}
