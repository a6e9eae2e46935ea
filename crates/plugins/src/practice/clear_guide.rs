//! Whether the known pieces make a perfect clear, and its next step, kept up to date as the player goes.

use downstack_bot::{MOST_CLEAR_ROWS, Move, Situation, Stopped, find_perfect_clear};
use downstack_core::{BitBoard, Game, Placement};
use downstack_kit::{Context, cycled};
use downstack_play::Sandbox;
use downstack_words::tr;

use super::note::Note;
use super::{Label, has_half_turn};
use crate::job::Job;

const HEADING: &str = "practice-perfect-clear";

/// How much the guide gives away.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Guidance {
    #[default]
    Off,
    Verdict,
    Steps,
}

impl Guidance {
    const ALL: [Self; 3] = [Self::Off, Self::Verdict, Self::Steps];

    /// The id of its name.
    pub fn label(self) -> &'static str {
        match self {
            Self::Off => "practice-off",
            Self::Verdict => "practice-guide-verdict",
            Self::Steps => "practice-guide-steps",
        }
    }
}

#[derive(Default)]
pub(super) struct ClearGuide {
    guidance: Guidance,
    /// Of the position that the note is about.
    revision: Option<u64>,
    job: Option<Job<Option<Vec<Move>>>>,
    /// The last clear that was found, each placement with the board before it. It stands while it can be followed,
    /// since a new search might find another.
    plan: Vec<(BitBoard, Placement)>,
    note: Option<Note>,
}

impl ClearGuide {
    pub fn guidance(&self) -> Guidance {
        self.guidance
    }

    pub fn change_guidance(&mut self, step: i32) {
        self.guidance = Guidance::ALL[cycled(self.guidance as usize, step, Guidance::ALL.len())];
        self.revision = None;
    }

    pub fn note(&self) -> Option<&Note> {
        self.note.as_ref()
    }

    pub fn update(&mut self, sandbox: &Sandbox<Label>, cx: &Context) {
        let game = sandbox.game();
        if self.revision.replace(sandbox.revision()) != Some(sandbox.revision()) {
            self.job = None;
            self.note = self.consider(game, cx);
        }
        let Some(answer) = self.job.as_ref().and_then(|job| job.answer(cx)) else { return };
        self.job = None;
        self.note = match answer {
            Ok(Some(moves)) => {
                let mut board = BitBoard::from(game.board());
                self.plan.clear();
                for Move { placement, .. } in moves {
                    self.plan.push((board, placement));
                    board.lock(placement);
                }
                self.follow_plan(game, cx)
            }
            Ok(None) => Some(no_clear(game)),
            Err(Stopped) => Some(Note::refusal(tr(HEADING), tr("practice-search-stopped"))),
        };
    }

    fn consider(&mut self, game: &Game, cx: &Context) -> Option<Note> {
        let mut situation = Situation::of(game).filter(|_| self.guidance != Guidance::Off)?;
        situation.queue = game.known_pieces().collect();
        situation.rules.half_turns &= has_half_turn(cx);
        self.follow_plan(game, cx).or_else(|| {
            self.job = Some(Job::search(cx, move |should_stop| find_perfect_clear(&situation, should_stop)));
            Some(Note::new(tr(HEADING), tr("practice-searching")))
        })
    }

    /// What to say, if the game is on the way of the plan and has the pieces for the rest of it.
    fn follow_plan(&self, game: &Game, cx: &Context) -> Option<Note> {
        let board = BitBoard::from(game.board());
        let done = self.plan.iter().position(|&(before, _)| before == board)?;
        let (placement, left) = (self.plan[done].1, self.plan.len() - done);
        let hold = game.active()?.kind() != placement.kind();
        let rest = self.plan[done..].iter().map(|&(_, placement)| placement);
        if hold && !game.can_hold() || !has_pieces_for(game, rest) {
            return None;
        }
        if self.guidance == Guidance::Verdict {
            return Some(Note::new(tr(HEADING), tr!("practice-clear-exists", count = left)));
        }
        let heading = tr!("practice-clear-step", number = done + 1, total = self.plan.len());
        Some(Note::advising(heading, Move { hold, placement }, game, cx))
    }
}

fn has_pieces_for(game: &Game, mut placements: impl Iterator<Item = Placement>) -> bool {
    let mut coming = game.held().into_iter().chain(game.known_pieces());
    if !game.rules().has_hold() {
        return placements.all(|placement| coming.next() == Some(placement.kind()));
    }
    // Each turn offers the piece that was passed over last, and a new one.
    let mut spare = coming.next();
    placements.all(|placement| {
        let (wanted, new) = (Some(placement.kind()), coming.next());
        new == wanted || std::mem::replace(&mut spare, new) == wanted
    })
}

fn no_clear(game: &Game) -> Note {
    let known = game.known_pieces().count() + usize::from(game.held().is_some());
    let text = if game.board().stack_height() as u32 > MOST_CLEAR_ROWS {
        tr!("practice-clear-too-tall", rows = MOST_CLEAR_ROWS).to_string()
    } else {
        tr!("practice-clear-none", rows = MOST_CLEAR_ROWS, count = known).to_string()
    };
    Note::refusal(tr("practice-no-clear"), text)
}
