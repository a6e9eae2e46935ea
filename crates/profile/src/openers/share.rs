//! How many first bags an opener fits.

use downstack_core::PieceKind;

use super::graph::Graph;

/// The orders of a bag that finish any first build, with hold.
pub(super) fn fitting_bags(mut graph: Graph) -> u32 {
    let firsts = graph.first_nodes();
    let after = |first| {
        let ways: Vec<_> = firsts.iter().map(|&node| (node, first)).collect();
        count(&mut graph, &ways, &without(&PieceKind::ALL, first))
    };
    PieceKind::ALL.into_iter().map(after).sum()
}

/// `ways` are the nodes that the pieces so far can reach, each with the piece that is left over.
fn count(graph: &mut Graph, ways: &[(usize, PieceKind)], to_come: &[PieceKind]) -> u32 {
    if ways.is_empty() {
        return 0;
    } else if ways.iter().any(|&(node, _)| graph.is_finished(node)) {
        return (1..=to_come.len() as u32).product();
    } else if to_come.is_empty() {
        // The second bag's first piece brings the last one out of hold.
        let finishes =
            |&(node, spare): &_| graph.moves(node, spare).iter().any(|way| graph.is_finished(way.to));
        return ways.iter().any(finishes).into();
    }
    let after = |&next: &PieceKind| {
        let mut further = Vec::new();
        for &(node, spare) in ways {
            for (placed, kept) in [(next, spare), (spare, next)] {
                further.extend(graph.moves(node, placed).iter().map(|way| (way.to, kept)));
            }
        }
        further.sort_unstable();
        further.dedup();
        count(graph, &further, &without(to_come, next))
    };
    to_come.iter().map(after).sum()
}

fn without(kinds: &[PieceKind], left_out: PieceKind) -> Vec<PieceKind> {
    kinds.iter().copied().filter(|&kind| kind != left_out).collect()
}
