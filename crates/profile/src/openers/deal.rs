//! Bags for one attempt, with every way to play them worked out beforehand.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};

use downstack_core::{Game, ModernRules, PieceKind, Setup};

use super::Opener;
use super::graph::Graph;

/// Enough to find the one order in 5,040 that the narrowest build fits.
const MOST_FIRST_BAGS: u32 = 50_000;
const MOST_LATER_DRAWS: u32 = 100;
const MOST_NODES: usize = 300_000;
const MOST_STATES: usize = 2_000_000;

/// Whole bags that fit an opener. Judging a piece is then a look-up.
#[derive(Clone)]
pub struct Deal {
    pub(super) graph: Graph,
    pub(super) queue: Vec<PieceKind>,
    /// How many steps can be finished from each state that play can reach; 0 if not even its own.
    depths: HashMap<(usize, Hand), usize>,
    passed_over: Option<(u32, [PieceKind; 7])>,
}

/// Why there is no deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoDeal {
    /// None of the many first bags that were drawn fits.
    NoBagFits,
    /// The search passed its limit.
    TooManyWays,
    /// It was no longer wanted.
    Cancelled,
}

/// The two pieces to choose between. With the hold empty they are the active piece and the next.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Hand {
    /// The earlier one.
    pub spare: PieceKind,
    /// The place of the later one in the queue.
    pub next: usize,
}

impl Opener {
    /// Draws first bags until one fits, and then later bags until they fit its follow-ups. Failing that, they are
    /// the ones that go furthest. It may take a while, and stops soon after `is_cancelled` is set.
    ///
    /// # Errors
    /// If it finds no first bag, or is stopped.
    pub fn deal(&self, rules: &ModernRules, seed: u64, is_cancelled: &AtomicBool) -> Result<Deal, NoDeal> {
        let most_in = |step| self.builds_of(step).map(|build| build.diagram.pieces()).max().unwrap_or(0);
        let length = (0..self.steps.len()).map(most_in).sum::<usize>() + 1;
        let mut setup = Setup::default();
        setup.seed = seed;
        let mut bag = || {
            setup.seed = setup.seed.wrapping_add(0x9e37_79b9_7f4a_7c15);
            let mut bag = PieceKind::ALL;
            bag.iter_mut().zip(Game::new(&setup).pieces_to_come()).for_each(|(slot, kind)| *slot = kind);
            bag
        };
        let graph = Graph::new(self.builds.clone(), rules);
        let mut deal = Deal { graph, queue: Vec::new(), depths: HashMap::new(), passed_over: None };
        let mut search = Search { is_cancelled, states_left: MOST_STATES };
        for _ in 0..MOST_FIRST_BAGS {
            let (first, mut best) = (bag(), (0, Vec::new()));
            for _ in 0..MOST_LATER_DRAWS {
                deal.queue = first.into_iter().chain((1..length.div_ceil(7)).flat_map(|_| bag())).collect();
                let (depth, hoped) = deal.explore(&mut search)?;
                if depth > best.0 {
                    best = (depth, deal.queue.clone());
                }
                if best.0 >= hoped {
                    break;
                }
            }
            if best.0 > 0 {
                if deal.queue != best.1 {
                    deal.queue = best.1;
                    deal.explore(&mut search)?;
                }
                return Ok(deal);
            }
            deal.passed_over = Some((deal.passed_over.map_or(1, |(count, _)| count + 1), first));
        }
        Err(NoDeal::NoBagFits)
    }
}

struct Search<'a> {
    is_cancelled: &'a AtomicBool,
    states_left: usize,
}

impl Deal {
    /// The pieces, in whole bags.
    pub fn queue(&self) -> &[PieceKind] {
        &self.queue
    }

    /// How many first bags were drawn before this one and fitted no build, and the last of them.
    pub fn passed_over(&self) -> Option<(u32, [PieceKind; 7])> {
        self.passed_over
    }

    pub(super) fn first_hand(&self) -> Hand {
        Hand { spare: self.queue[0], next: 1 }
    }

    /// Each piece that may be placed, and the hand that it leaves. The spare one is first.
    pub(super) fn choices(&self, hand: Hand) -> impl DoubleEndedIterator<Item = (PieceKind, Hand)> + use<> {
        let pairs = self.queue.get(hand.next).map(|&later| [(hand.spare, later), (later, hand.spare)]);
        pairs.into_iter().flatten().map(move |(placed, spare)| (placed, Hand { spare, next: hand.next + 1 }))
    }

    pub(super) fn depth(&self, node: usize, hand: Hand) -> usize {
        self.depths.get(&(node, hand)).copied().unwrap_or(0)
    }

    /// Returns how many steps the queue finishes, and how many the first builds that fit it could lead to.
    fn explore(&mut self, search: &mut Search) -> Result<(usize, usize), NoDeal> {
        self.depths.clear();
        let (mut deepest, mut hoped) = (0, 0);
        for node in self.graph.first_nodes() {
            let depth = self.find_depth(node, self.first_hand(), search)?;
            if depth > 0 {
                (deepest, hoped) = (deepest.max(depth), hoped.max(self.graph.builds[node].route_length));
            }
        }
        Ok((deepest, hoped))
    }

    fn find_depth(&mut self, node: usize, hand: Hand, search: &mut Search) -> Result<usize, NoDeal> {
        if let Some(&depth) = self.depths.get(&(node, hand)) {
            return Ok(depth);
        } else if search.is_cancelled.load(Ordering::Relaxed) {
            return Err(NoDeal::Cancelled);
        } else if search.states_left == 0 || self.graph.len() > MOST_NODES {
            return Err(NoDeal::TooManyWays);
        }
        search.states_left -= 1;
        let mut depth = 0;
        if self.graph.is_finished(node) {
            let build = self.graph.build_of(node);
            depth = build.step + 1;
            for follow_up in build.follow_ups.clone() {
                depth = depth.max(self.find_depth(follow_up, hand, search)?);
            }
        } else {
            for (kind, left) in self.choices(hand) {
                for way in self.graph.moves(node, kind).iter() {
                    depth = depth.max(self.find_depth(way.to, left, search)?);
                }
            }
        }
        self.depths.insert((node, hand), depth);
        Ok(depth)
    }
}
