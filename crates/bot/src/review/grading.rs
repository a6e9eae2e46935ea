//! Grading one placement.

use downstack_core::{BitBoard, Command, Edit, Event, EventKind, Game, Lock, Placer, Position, Spin};

use super::assessment::{BEST_WITHIN, BLUNDER_FROM, SLIP_FROM};
use super::reasons::{self, Reason};
use super::shape::{Shape, has_same_cells};
use super::{Aim, Assessment, Grade, Mistake};
use crate::search::{Appraiser, Line};
use crate::{Digger, Effort, Move, Situation, Weights, find_perfect_clear};

/// Of the search for the best move. The player's gets a search of its own, so a narrower one is at least as kind.
const BEST_WIDTH: u16 = 280;
const PLAYED_WIDTH: u16 = 160;
/// A position of cheese takes about this many times as long to judge, so its searches are narrower.
const DIG_NODE_COST: usize = 3;

/// The bot mends any hole with perfect tucks, so burying cells costs a person this many times what it costs the bot.
const BURYING: f32 = 3.0;
/// A lost game is no worse than this, so that one move cannot outweigh all the others.
const GREATEST_LOSS: f32 = 30.0;

/// Grades placements by one aim, with buffers that it reuses.
pub struct Grader {
    aim: Aim,
    appraiser: Appraiser,
    digger: Digger,
}

impl Grader {
    /// For the placements of a game with this aim.
    pub fn new(aim: Aim) -> Self {
        let weights = match aim {
            Aim::Attack => Weights::tuned(),
            Aim::Score => Weights::for_score(),
            Aim::Speed | Aim::Dig | Aim::Classic => Weights::for_speed(),
        };
        Self { aim, appraiser: Appraiser::new(weights), digger: Digger::new() }
    }

    /// Grades `lock`, which came of `game` with or without a hold. One that the bot cannot follow is fine.
    pub fn grade(&mut self, game: &Game, lock: &Lock, is_held: bool) -> Assessment {
        if self.aim == Aim::Classic {
            return super::classic::grade(game, lock, &[]);
        }
        let is_played = |choice: Move| {
            let placement = choice.placement;
            has_same_cells(placement.cells(), lock.piece.cells())
                && (placement.spin() == lock.spin || lock.lines == 0)
                && (choice.hold == is_held || game.held() == game.active().map(|piece| piece.kind()))
        };
        self.assess(game, is_played).unwrap_or(Assessment::FINE)
    }

    fn assess(&mut self, game: &Game, is_played: impl Fn(Move) -> bool) -> Option<Assessment> {
        let situation = Situation::of(game)?;
        let mut best = self.best(&situation, BEST_WIDTH, |_| true)?;
        if !can_be_played(best.moves[0], game) {
            best = self.best(&situation, BEST_WIDTH, |choice| can_be_played(choice, game))?;
        }
        let before = Shape::from(&situation.board);
        let is_clean = |choice: Move| before.after(choice.placement.cells()).holes() <= before.holes();
        if self.aim == Aim::Speed && !is_clean(best.moves[0]) {
            let clean =
                self.best(&situation, BEST_WIDTH, |choice| is_clean(choice) && can_be_played(choice, game));
            best = clean.filter(|clean| clean.score + SLIP_FROM >= best.score).unwrap_or(best);
        }
        let clear = self.perfect_clear(game, &situation, None);
        let has_clear = clear.is_some();
        if let Some(clear) =
            clear.filter(|clear| clear.score > best.score && can_be_played(clear.moves[0], game))
        {
            best = clear;
        }
        if is_played(best.moves[0]) {
            return Some(Assessment::BEST);
        }
        let mut played = self.best(&situation, PLAYED_WIDTH, is_played)?;
        if has_clear && let Some(clear) = self.perfect_clear(game, &situation, Some(played.moves[0])) {
            played = std::cmp::max_by(played, clear, |a, b| a.score.total_cmp(&b.score));
        }
        let gap = (best.score - played.score).max(0.0);
        let is_buried = buries(self.aim, &situation, &played.moves, best.moves[0]);
        let loss = match (is_buried, self.aim) {
            (false, _) => gap,
            // A search that has mended the hole by its last piece sees no cost in it, but the clock does.
            (true, Aim::Speed) => gap + SLIP_FROM,
            (true, _) => gap * BURYING,
        };
        let loss = loss.min(GREATEST_LOSS);
        if loss < SLIP_FROM {
            return Some(Assessment {
                grade: if loss < BEST_WITHIN { Grade::Best } else { Grade::Fine },
                loss,
                mistake: None,
            });
        }
        let mistake = self.misdrop(game, &situation, &played, &best).or_else(|| {
            let reason = reasons::compare(&situation, self.aim, &played.moves, &best.moves)?;
            Some(Mistake { reason, line: best.moves })
        });
        // A gain that lies several pieces ahead must be large to be worth a word.
        let mistake = mistake.filter(|mistake| loss >= BLUNDER_FROM || mistake.reason.is_plain_to_see());
        let grade = match &mistake {
            None => Grade::Fine,
            Some(mistake) if loss >= BLUNDER_FROM && mistake.reason.is_plain_to_see() => Grade::Blunder,
            Some(_) => Grade::Slip,
        };
        Some(Assessment { grade, loss, mistake })
    }

    /// The best line whose first move is `allowed`.
    fn best(&mut self, situation: &Situation, width: u16, allowed: impl Fn(Move) -> bool) -> Option<Line> {
        let Some(rows) = situation.rows_to_dig.filter(|_| self.aim == Aim::Dig) else {
            return self.appraiser.best(situation, width, |ply, choice| ply > 0 || allowed(choice));
        };
        let effort = Effort { depth: situation.queue.len(), width: usize::from(width) / DIG_NODE_COST };
        let all = self.digger.rank(situation, rows, Effort { depth: 1, width: 1 });
        let choices: Vec<_> = all.iter().copied().filter(|&choice| allowed(choice)).collect();
        let (pieces, moves) = if choices.len() == all.len() {
            self.digger.best(situation, rows, effort)?
        } else {
            let choice = match choices[..] {
                [only] => only,
                _ => self.digger.rank(situation, rows, effort).into_iter().find(|&choice| allowed(choice))?,
            };
            self.digger.appraise(situation, rows, choice, effort)?
        };
        Some(Line { score: -SLIP_FROM * pieces, moves })
    }

    /// A line that empties the board, starting with `first` if that is given. The beam would drop most of them, since
    /// their middles look bad.
    fn perfect_clear(&mut self, game: &Game, situation: &Situation, first: Option<Move>) -> Option<Line> {
        if !matches!(self.aim, Aim::Attack | Aim::Score) || situation.incoming > 0 {
            return None;
        }
        let mut rest = situation.clone();
        if let Some(first) = first {
            let mut game = after(first, game, &mut Vec::new())?;
            game.edit(Edit::Respawn);
            rest = Situation::of(&game)?;
            // The previews that the move brought were not known.
            rest.queue.truncate(
                situation.queue.len().checked_sub(1 + usize::from(first.hold && situation.held.is_none()))?,
            );
        }
        let moves: Vec<_> = first.into_iter().chain(find_perfect_clear(&rest, || false).ok()??).collect();
        let follows = |ply: usize, choice: Move| {
            moves.get(ply).is_none_or(|it| {
                it.hold == choice.hold && has_same_cells(it.placement.cells(), choice.placement.cells())
            })
        };
        self.appraiser.best(situation, PLAYED_WIDTH, follows).filter(|line| line.moves.len() >= moves.len())
    }

    /// A drop that covers something, where the same one a column aside is nearly the best.
    fn misdrop(&mut self, game: &Game, situation: &Situation, played: &Line, best: &Line) -> Option<Mistake> {
        let (Move { hold, placement }, before) = (played.moves[0], Shape::from(&situation.board));
        let left = |cells: [Position; 4]| cells.iter().map(|cell| cell.x).min().unwrap_or(0);
        let holes = before.after(placement.cells()).holes();
        let is_aside = |choice: Move| {
            let other = choice.placement;
            (choice.hold, other.kind(), other.quarter_turns())
                == (hold, placement.kind(), placement.quarter_turns())
                && left(other.cells()).abs_diff(left(placement.cells())) == 1
                && before.is_open_to(other.cells())
                && before.after(other.cells()).holes() < holes
        };
        let (board, mut has_any) = (BitBoard::from(&situation.board), false);
        Placer::new(&situation.rules).for_each(&board, placement.kind(), |placement| {
            has_any |= is_aside(Move { hold, placement });
        });
        let line = if is_aside(best.moves[0]) {
            best.clone()
        } else if has_any {
            self.best(situation, PLAYED_WIDTH / 2, is_aside)?
        } else {
            return None;
        };
        let belongs_left = left(line.moves[0].placement.cells()) < left(placement.cells());
        let is_good = best.score - line.score < SLIP_FROM / 2.0 && can_be_played(line.moves[0], game);
        is_good.then_some(Mistake { reason: Reason::Misdrop { belongs_left }, line: line.moves })
    }
}

/// Whether the first of `played` covers more cells than `better`, other than as the roof of its next clear's spin. Where
/// spins count, one cell is how they are built.
fn buries(aim: Aim, situation: &Situation, played: &[Move], better: Move) -> bool {
    let least = match aim {
        Aim::Dig => return false,
        Aim::Speed => 1,
        _ => 2,
    };
    let (before, roof) = (Shape::from(&situation.board), played[0].placement.cells());
    let mut board = BitBoard::from(&situation.board);
    let clear = played.iter().map(|choice| choice.placement).find(|&placement| board.lock(placement) != 0);
    let is_roofed = |cell: &Position| roof.iter().any(|above| above.x == cell.x && above.y > cell.y);
    let is_for_spin = clear.is_some_and(|it| it.spin() == Spin::Full && it.cells().iter().any(is_roofed));
    !is_for_spin
        && before.after(roof).holes()
            >= (before.holes() + least).max(before.after(better.placement.cells()).holes() + 1)
}

/// The search takes no account of gravity, which at its strongest keeps a piece from some places.
fn can_be_played(choice: Move, game: &Game) -> bool {
    let mut events = Vec::new();
    after(choice, game, &mut events);
    let lock = events.iter().find_map(|event| match event.kind {
        EventKind::Locked(lock) => Some(lock),
        _ => None,
    });
    lock.is_some_and(|lock| has_same_cells(lock.piece.cells(), choice.placement.cells()))
}

fn after(choice: Move, game: &Game, events: &mut Vec<Event>) -> Option<Game> {
    let (steps, mut game) = (choice.steps(game)?, game.clone());
    for step in steps {
        game.apply(game.now(), Command::Step(step), events);
    }
    Some(game)
}
