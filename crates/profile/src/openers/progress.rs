//! Following a player through a deal: judging each piece, and saying what comes next.

use std::cmp::Reverse;
use std::collections::HashSet;

use downstack_core::{Game, Lock, PieceKind, Placement, Position};

use super::deal::Hand;
use super::graph::Move;
use super::{Build, Deal, TSpin};

/// How far an attempt has come. It belongs to the [`Deal`] that made it.
#[derive(Clone)]
pub struct Progress {
    /// Of every build that agrees with the pieces so far and can still be finished, the best first. Never empty.
    nodes: Vec<usize>,
    hand: Hand,
}

/// Why a move leaves no build that can be finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Miss {
    /// The piece is not where any build has it.
    Misplaced(PieceKind),
    /// The T did not make this spin.
    NoSpin(TSpin),
    /// The piece is in its place, but the rest cannot follow it with this queue.
    Blocks(PieceKind),
    /// The piece that hold brought has no place yet.
    Held(PieceKind),
}

/// The rest of the best build.
#[derive(Clone, Debug)]
pub struct Plan {
    /// The piece to place now, after a hold if it is not the active one.
    pub next: Placement,
    /// The later pieces of the build, where they belong on the board as it is now.
    pub later: Vec<(PieceKind, Vec<Position>)>,
}

impl Deal {
    /// Before the first piece.
    pub fn start(&self) -> Progress {
        self.alive(self.graph.first_nodes(), self.first_hand()).expect("a deal fits some first build")
    }

    /// The best build that is under way, or the last one once the attempt is finished.
    pub fn build(&self, progress: &Progress) -> &Build {
        self.graph.build_of(progress.nodes[0])
    }

    /// Whether a build is finished, and these pieces fit no follow-up to it.
    pub fn is_finished(&self, progress: &Progress) -> bool {
        self.graph.is_finished(progress.nodes[0])
    }

    /// Takes in the next piece. Any variant or mirror counts, whichever was planned.
    ///
    /// # Errors
    /// If no build can be finished after it.
    pub fn follow(&self, progress: &Progress, lock: &Lock) -> Result<Progress, Miss> {
        let kind = lock.piece.kind();
        let (_, hand) =
            self.choices(progress.hand).find(|&(choice, _)| choice == kind).ok_or(Miss::Misplaced(kind))?;
        let after = |&node: &usize| self.graph.after(self.graph.node(node), lock.piece, lock.spin);
        let fitting: Vec<_> = progress.nodes.iter().filter_map(after).collect();
        let mut nodes = Vec::new();
        for node in fitting.iter().filter_map(|&node| self.graph.number_of(node)) {
            if self.graph.is_finished(node) {
                // It gives way to any follow-up that fits, since that goes as deep and comes first.
                nodes.extend_from_slice(&self.graph.build_of(node).follow_ups);
            }
            nodes.push(node);
        }
        self.alive(nodes, hand).ok_or_else(|| match fitting.first() {
            None => Miss::Misplaced(kind),
            Some(node) => match self.graph.builds[node.build].spin {
                Some(spin) if node.owes_spin && kind == PieceKind::T => Miss::NoSpin(spin),
                _ => Miss::Blocks(kind),
            },
        })
    }

    /// Keeps to the builds that can go on with `kind`, since hold is spent and it must be placed.
    ///
    /// # Errors
    /// If there are none.
    pub fn commit_to(&self, progress: &Progress, kind: PieceKind) -> Result<Progress, Miss> {
        let depth = |node| self.best_move(node, progress.hand, kind).map(|(depth, ..)| depth);
        let mut nodes: Vec<_> =
            progress.nodes.iter().copied().filter(|&node| depth(node).is_some()).collect();
        nodes.sort_by_key(|&node| Reverse(depth(node)));
        if nodes.is_empty() { Err(Miss::Held(kind)) } else { Ok(Progress { nodes, ..*progress }) }
    }

    /// How to finish the best build in `game`, with a hold only where it is needed.
    pub fn plan(&self, progress: &Progress, game: &Game) -> Option<Plan> {
        let (mut node, mut hand) = (progress.nodes[0], progress.hand);
        let cleared = self.graph.node(node).filled.full_rows();
        let (mut has_held, mut pieces) = (game.held().is_some(), Vec::new());
        while !self.graph.is_finished(node) {
            let later = *self.queue.get(hand.next)?;
            let [active, other] = if has_held { [later, hand.spare] } else { [hand.spare, later] };
            let other = Some(other).filter(|_| game.can_hold() || !pieces.is_empty());
            // After a hold, the active piece may be either of the two.
            let active = if other.is_none() { game.active()?.kind() } else { active };
            let moves = other.into_iter().chain([active]).filter_map(|kind| self.best_move(node, hand, kind));
            let (_, way, left) = moves.max_by_key(|&(depth, ..)| depth)?;
            let cells = self.graph.node(way.to).filled - self.graph.node(node).filled;
            pieces.push((way.placement, cells.without_rows(cleared)));
            has_held |= way.placement.kind() != active;
            (node, hand) = (way.to, left);
        }
        let later =
            pieces.iter().skip(1).map(|(placement, cells)| (placement.kind(), cells.positions().collect()));
        Some(Plan { next: pieces.first()?.0, later: later.collect() })
    }

    /// The way to place `kind` that finishes the most steps: how many, the move and the hand that it leaves.
    fn best_move(&self, node: usize, hand: Hand, kind: PieceKind) -> Option<(usize, Move, Hand)> {
        let (_, left) = self.choices(hand).find(|&(choice, _)| choice == kind)?;
        let moves =
            self.graph.known_moves(node, kind).iter().map(|&way| (self.depth(way.to, left), way, left));
        moves.filter(|&(depth, ..)| depth > 0).min_by_key(|&(depth, ..)| Reverse(depth))
    }

    fn alive(&self, mut nodes: Vec<usize>, hand: Hand) -> Option<Progress> {
        let mut seen = HashSet::new();
        nodes.retain(|&node| self.depth(node, hand) > 0 && seen.insert(node));
        nodes.sort_by_key(|&node| Reverse(self.depth(node, hand)));
        (!nodes.is_empty()).then_some(Progress { nodes, hand })
    }
}
