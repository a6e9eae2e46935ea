//! How many of a pattern's queues can clear a board.

use std::num::NonZero;
use std::ops::ControlFlow::{Break, Continue};
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;

use downstack_core::{BitBoard, Board, ModernRules, Pattern};

use super::order::Builder;
use super::queues::{Lanes, Queue, Stock};
use super::{MOST_CLEAR_ROWS, Stopped, cells, tilings};

/// The queues that share one listing of the tilings, and that a thread takes at a time.
const BATCH: u64 = 5040;

/// The answer of a [`ChanceSearch`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chance {
    /// How many different queues the pattern gives.
    pub queues: u64,
    /// How many of them can clear every row, knowing the whole queue.
    pub solved: u64,
}

/// Why a [`ChanceSearch`] is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ChanceError {
    /// There are no rows, or too many.
    #[error("a clear has 1 to {MOST_CLEAR_ROWS} rows; ask for one of those")]
    Rows,
    /// The stack is above the rows.
    #[error(
        "the stack is taller than the clear; ask for more rows, up to {MOST_CLEAR_ROWS}, or lower the stack"
    )]
    TallStack,
    /// The search would take too long.
    #[error("the pattern gives over 5,000,000 queues; fix its first pieces, as in `TI,*p5`, or shorten it")]
    TooManyQueues,
}

/// A question about every queue of a pattern. Hold starts empty, and the last piece may stay unused.
///
/// It takes under 60 MB for each thread.
pub struct ChanceSearch {
    rules: ModernRules,
    gaps: u64,
    /// The pattern, as far as a clear can reach into it.
    beginnings: Pattern,
    beginning_count: u64,
    queues: u64,
    /// The beginnings that are known to succeed or fail.
    decided: AtomicU64,
}

impl ChanceSearch {
    /// The most queues that are searched. Pieces beyond the reach of the clear do not count.
    pub const MOST_QUEUES: u64 = 5_000_000;

    /// Asks about clearing the bottom `rows` rows of `board`, with the kicks, half turns and hold of `rules`.
    ///
    /// # Errors
    ///
    /// At once, if the search is past a limit.
    pub fn new(
        rules: &ModernRules,
        board: &Board,
        rows: u32,
        pattern: &Pattern,
    ) -> Result<Self, ChanceError> {
        if !(1..=MOST_CLEAR_ROWS).contains(&rows) {
            return Err(ChanceError::Rows);
        }
        let gaps = cells::gaps(&BitBoard::from(board), rows).ok_or(ChanceError::TallStack)?;
        let beginnings = pattern.cut_to(gaps.count_ones() as usize / 4 + usize::from(rules.hold));
        let beginning_count = beginnings.queue_count().filter(|&count| count <= Self::MOST_QUEUES);
        let (beginning_count, queues) =
            beginning_count.zip(pattern.queue_count()).ok_or(ChanceError::TooManyQueues)?;
        Ok(Self {
            rules: rules.clone(),
            gaps,
            beginnings,
            beginning_count,
            queues,
            decided: AtomicU64::new(0),
        })
    }

    /// The share of the queues that is decided, from 0 to 1. Ask from another thread while it runs.
    pub fn progress(&self) -> f32 {
        self.decided.load(Relaxed) as f32 / self.beginning_count as f32
    }

    /// Searches on this thread, and on more if allowed and there are over 5,040 queues.
    ///
    /// # Errors
    ///
    /// If `should_stop`, which each thread asks every few milliseconds, says so.
    pub fn run(
        &self,
        threads: NonZero<usize>,
        should_stop: impl Fn() -> bool + Sync,
    ) -> Result<Chance, Stopped> {
        self.decided.store(0, Relaxed);
        let pieces = self.gaps.count_ones() as usize / 4;
        if self.beginnings.piece_count() < pieces || !cells::divides_into_pieces(self.gaps) {
            self.decided.store(self.beginning_count, Relaxed);
            return Ok(Chance { queues: self.queues, solved: 0 });
        }
        let (next, solved) = (AtomicU64::new(0), AtomicU64::new(0));
        let work = || {
            while let first = next.fetch_add(BATCH, Relaxed)
                && first < self.beginning_count
            {
                let numbers = first..self.beginning_count.min(first + BATCH);
                let queues = numbers.map(|number| self.beginnings.queue(number).collect()).collect();
                solved.fetch_add(self.solve(queues, &mut &should_stop)?, Relaxed);
            }
            Ok(())
        };
        thread::scope(|scope| {
            // If the system has no more threads to give, the rest do the work.
            let helpers: Vec<_> = (1..threads.get().min(self.beginning_count.div_ceil(BATCH) as usize))
                .filter_map(|_| thread::Builder::new().name("solver".into()).spawn_scoped(scope, work).ok())
                .collect();
            work()?;
            helpers.into_iter().try_for_each(|helper| helper.join().unwrap_or(Err(Stopped)))
        })?;
        // Every beginning has as many endings as any other.
        Ok(Chance { queues: self.queues, solved: solved.into_inner() * (self.queues / self.beginning_count) })
    }

    fn solve(&self, queues: Vec<Queue>, should_stop: &mut dyn FnMut() -> bool) -> Result<u64, Stopped> {
        let (total, stock) = (queues.len(), Stock::covering(&queues));
        let mut builder = Builder::new(&self.rules, self.gaps);
        let mut unsolved = Unsolved::new(queues, self.rules.hold);
        tilings::for_each(self.gaps, stock, should_stop, &mut |tiling| {
            builder.begin(tiling);
            let solved = unsolved.strike_out(&mut builder);
            if solved > 0 {
                self.decided.fetch_add(solved as u64, Relaxed);
            }
            if unsolved.count == 0 { Break(()) } else { Continue(()) }
        })?;
        self.decided.fetch_add(unsolved.count as u64, Relaxed);
        Ok((total - unsolved.count) as u64)
    }
}

/// The queues that no tiling has suited yet.
struct Unsolved {
    queues: Vec<Queue>,
    has_hold: bool,
    /// The queues in groups, each with a bit for those that are left.
    groups: Vec<(Lanes, u64)>,
    count: usize,
}

impl Unsolved {
    fn new(queues: Vec<Queue>, has_hold: bool) -> Self {
        let group =
            |queues: &[Queue]| (Lanes::new(queues, has_hold), u64::MAX >> (Lanes::WIDTH - queues.len()));
        Self {
            groups: queues.chunks(Lanes::WIDTH).map(group).collect(),
            count: queues.len(),
            queues,
            has_hold,
        }
    }

    /// Removes the queues that can build the builder's tiling, and returns how many they are.
    fn strike_out(&mut self, builder: &mut Builder) -> usize {
        let before = self.count;
        for (lanes, left) in self.groups.iter_mut().filter(|(_, left)| *left != 0) {
            let solved = builder.solve(lanes, *left);
            *left ^= solved;
            self.count -= solved.count_ones() as usize;
        }
        // Each group costs a walk, however few are left in it.
        if self.groups.len() > 1 && self.count < self.queues.len() / 2 {
            let is_left =
                |index: usize| self.groups[index / Lanes::WIDTH].1 >> (index % Lanes::WIDTH) & 1 == 1;
            let left = self.queues.iter().enumerate().filter(|&(index, _)| is_left(index));
            *self = Self::new(left.map(|(_, queue)| queue.clone()).collect(), self.has_hold);
        }
        before - self.count
    }
}
