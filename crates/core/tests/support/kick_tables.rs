//! Rotation systems that nobody would design.

use downstack_core::{KickTable, PieceKind};

/// Mostly turns that start in place, with some that cannot be made and some that always move the piece.
pub fn random_kick_table(mut seed: u64) -> KickTable {
    let mut below = |limit: u64| {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (seed >> 33) % limit
    };
    let mut table = KickTable::default();
    for kind in PieceKind::ALL.into_iter().filter(|&kind| kind != PieceKind::O) {
        for (from, to) in (0..16).map(|index| (index / 4, index % 4)).filter(|(from, to)| from != to) {
            let mut offsets = if below(4) > 0 { vec![(0, 0)] } else { Vec::new() };
            offsets.extend((0..below(6)).map(|_| (below(7) as i8 - 3, below(7) as i8 - 3)));
            table.set(kind, from, to, &offsets).unwrap();
        }
    }
    table
}
