//! One try at one puzzle, by the player or by its author's solution.

use std::time::Duration;

use downstack_bot::Forfeit;
use downstack_canvas::{Canvas, Rect};
use downstack_core::{Command, Ending, Game, Micros, RuleSet, Step};
use downstack_kit::widgets::Hint;
use downstack_kit::wording::failure;
use downstack_kit::{Action, Context, Input, Nav, Scene, Transition};
use downstack_play::{Agent, MatchView, Playfield, Source};
use downstack_profile::Pack;
use downstack_words::tr;

use super::edited;

const STEP_TIME: Micros = Micros::from_millis(450);
/// A game that runs on a clock gives the player this long to look first.
const COUNTDOWN: Duration = Duration::from_millis(1050);
const RETRY: Hint = Hint::new(&[Action::Nav(Nav::Retry)], "practice-retry");
const SOLUTION: Hint = Hint::new(&[Action::Nav(Nav::View)], "puzzles-hint-solution");
const NEXT: Hint = Hint::new(&[Action::Nav(Nav::Confirm)], "puzzles-hint-next");
const LIST: Hint = Hint::new(&[Action::Nav(Nav::Back)], "puzzles-hint-list");

pub(super) struct Attempt {
    pack: Pack,
    index: usize,
    field: Playfield,
    is_shown: bool,
    hints: Vec<Hint>,
}

impl Attempt {
    pub fn new(pack: &Pack, index: usize, cx: &mut Context) -> Self {
        let pack = edited(pack, cx);
        let index = index.min(pack.names().len() - 1);
        let mut choice = pack.choice(index, cx.settings());
        choice.title = format!("{}. {}", index + 1, choice.detail.words);
        choice.detail = pack.mode().name.as_str().into();
        let is_timed = choice.setup.limits.time.is_some() || choice.setup.rules.rule_set() != RuleSet::Modern;
        let field = Playfield::of(choice, if is_timed { COUNTDOWN } else { Duration::ZERO }, cx);
        Self { pack, index, field, is_shown: false, hints: Vec::new() }
    }

    fn show_solution(&mut self, cx: &mut Context) {
        let mut again = Self::new(&self.pack, self.index, cx);
        if let Some(steps) = again.pack.solution(again.index) {
            // With a clock running, the steps must be made at once to come out as they were checked.
            let is_timed = again.field.session().time() < Micros::ZERO;
            let gap = if is_timed { Micros::ZERO } else { STEP_TIME };
            let solver = Solver { steps: steps.iter().rev().copied().collect(), due: STEP_TIME, gap };
            again.field.session_mut().set_source(0, Source::Agent(Box::new(solver)));
            *self = Self { is_shown: true, ..again };
        }
    }

    fn is_solved(&self) -> bool {
        !self.is_shown && self.field.game().ending() == Some(Ending::Complete)
    }

    fn has_next(&self) -> bool {
        self.index + 1 < self.pack.names().len()
    }
}

impl Scene for Attempt {
    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        let was_over = self.field.game().ending().is_some();
        let pause = self.field.input(input, cx);
        if self.is_solved() {
            cx.set_solved(&self.pack, self.index);
        }
        let is_move = input.command().is_some() && !was_over;
        if was_over && input.is(Nav::Confirm) {
            if self.is_solved() && !self.has_next() {
                return Transition::Pop;
            }
            *self = Self::new(&self.pack, self.index + usize::from(self.is_solved()), cx);
        } else if input.is(Nav::Retry) {
            *self = Self::new(&self.pack, self.index, cx);
        } else if input.is(Nav::View) && !is_move {
            self.show_solution(cx);
        } else if input.is(Nav::Back) && !is_move {
            return Transition::Pop;
        } else if !was_over {
            return pause;
        }
        Transition::Stay
    }

    fn update(&mut self, cx: &mut Context) -> Transition {
        self.field.update(cx);
        if self.is_solved() {
            cx.set_solved(&self.pack, self.index);
        }
        let game = self.field.game();
        self.hints.clear();
        // The first puzzles are also where a newcomer learns the keys.
        if game.pieces() == 0 && !self.is_shown {
            self.hints.extend(self.field.hints().iter().take(4 + usize::from(game.rules().has_hold())));
        }
        self.hints.extend((self.is_solved() && self.has_next()).then_some(NEXT));
        self.hints.push(RETRY);
        self.hints.extend(self.pack.solution(self.index).map(|_| SOLUTION));
        self.hints.push(LIST);
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (theme, well) = (canvas.theme(), self.field.draw(canvas).grid.bounds());
        let (heading, detail, colour) = match self.field.game().ending() {
            None => return,
            Some(_) if self.is_shown => ("puzzles-your-turn", tr("puzzles-do-the-same"), theme.accent),
            Some(Ending::Complete) if self.has_next() => {
                ("puzzles-solved", tr("puzzles-on-to-next"), theme.good)
            }
            Some(Ending::Complete) => ("puzzles-solved", tr("puzzles-last"), theme.good),
            Some(Ending::Failed(reason)) => ("puzzles-not-yet", failure(reason), theme.bad),
            Some(_) => ("puzzles-not-yet", tr("practice-topped-out"), theme.bad),
        };
        MatchView::draw_banner(canvas, Rect { height: 14.0, ..well }, tr(heading), detail, colour);
    }

    fn hints(&self) -> &[Hint] {
        &self.hints
    }
}

/// Plays a solution at a speed that can be followed.
struct Solver {
    /// The next one last.
    steps: Vec<Step>,
    due: Micros,
    gap: Micros,
}

impl Agent for Solver {
    fn next_command(&mut self, game: &Game) -> Result<Option<Command>, Forfeit> {
        let step = self.steps.pop_if(|_| game.now() >= self.due && game.active().is_some());
        if step.is_some() {
            self.due = game.now() + self.gap;
        }
        Ok(step.map(Command::Step))
    }

    fn next_due(&self) -> Option<Micros> {
        (!self.steps.is_empty()).then_some(self.due)
    }
}
