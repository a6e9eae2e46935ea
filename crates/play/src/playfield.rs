use std::time::Duration;

use downstack_canvas::{Canvas, PlayArea, Rect};
use downstack_core::{Button, Command, Edit, Ending, Event, Game, Micros, Setup, Start};
use downstack_kit::widgets::Hint;
use downstack_kit::{Account, Action, Context, Destination, FinishedGame, Input, Nav, Transition};
use downstack_profile::{Choice, Detail, TableId};

use crate::effects::endings;
use crate::pace::Pace;
use crate::{CURTAIN_ENDS, GameView, MatchView, PauseRequest, Session, Source, Statistics, draw_countdown};

/// How long results ignore the keys of a game, since a player who tops out is still pressing them.
pub const RESULTS_DEAF_FOR: Duration = Duration::from_millis(500);
const VERDICT_APPEARS: Micros = Micros::from_millis(250);
/// Starts the id of a scene's own table.
const APART: &str = "scene/";
/// Each is shown if the rules have its button. All rules have `Left`.
const HINTS: &[(Button, Hint)] = &[
    (Button::Left, Hint::new(&[Action::Play(Button::Left), Action::Play(Button::Right)], "play-hint-move")),
    (
        Button::Clockwise,
        Hint::new(&[Action::Play(Button::Anticlockwise), Action::Play(Button::Clockwise)], "play-hint-turn"),
    ),
    (Button::HardDrop, Hint::new(&[Action::Play(Button::HardDrop)], "play-hint-drop")),
    (Button::SoftDrop, Hint::new(&[Action::Play(Button::SoftDrop)], "play-hint-soft-drop")),
    (Button::Hold, Hint::new(&[Action::Play(Button::Hold)], "play-hint-hold")),
    (Button::Left, Hint::new(&[Action::Nav(Nav::Pause)], "play-hint-pause")),
    (Button::HalfTurn, Hint::new(&[Action::Play(Button::HalfTurn)], "play-hint-half-turn")),
    (Button::Left, Hint::new(&[Action::Nav(Nav::Retry)], "play-hint-retry")),
];

/// A game for a scene to run, with the player's keys, handling, theme, effects and sound: a [`Session`] of one.
///
/// Pass it the scene's inputs, updates and draws. Its clock stops by itself while another scene covers it.
pub struct Playfield {
    session: Session,
    choice: Choice,
    table: TableId,
    /// `None` if it would not deal the same pieces again.
    seed: Option<u64>,
    hints: Vec<Hint>,
    finished: Option<FinishedGame>,
}

impl Playfield {
    /// A game that starts now. The player's handling replaces that of `setup`.
    pub fn new(setup: &Setup, cx: &mut Context) -> Self {
        let setup = cx.with_handling(setup);
        Self::start(Choice::new("", setup.clone()), setup, Duration::ZERO, cx).titled("", "")
    }

    /// A game of `choice` that starts after `countdown`, and is ranked with the player's others of that choice.
    /// Once the scene has played or changed any of it, it is ranked apart, as if it had been [titled](Self::titled).
    pub fn of(choice: Choice, countdown: Duration, cx: &mut Context) -> Self {
        let setup = choice.deal(|| cx.fresh_seed());
        Self::start(choice, setup, countdown, cx)
    }

    /// The same from a position that an earlier game of `choice` had reached. It is ranked as if played in one go.
    pub fn resumed(choice: Choice, start: Start, countdown: Duration, cx: &mut Context) -> Self {
        let mut setup = choice.deal(|| cx.fresh_seed());
        setup.start = start;
        Self { seed: None, ..Self::start(choice, setup, countdown, cx) }
    }

    /// Shows `title`, and `detail` under it, in the top-left corner. Its records are kept under `title` too, apart
    /// from those of any mode. Words that the game has a translation of are shown in the player's language.
    #[must_use]
    pub fn titled(mut self, title: impl ToString, detail: impl ToString) -> Self {
        self.choice.title = title.to_string();
        self.choice.detail = Detail { words: detail.to_string(), variant: None };
        self.rank_apart();
        self
    }

    /// Has `source` play it, in place of the player.
    #[must_use]
    pub fn played_by(mut self, source: Source) -> Self {
        self.session_mut().set_source(0, source);
        self
    }

    /// The game as it stands.
    pub fn game(&self) -> &Game {
        self.session.game(0)
    }

    /// Its figures.
    pub fn statistics(&self) -> &Statistics {
        self.session.seats()[0].statistics()
    }

    /// Its session, in which it is seat 0.
    pub fn session(&self) -> &Session {
        &self.session
    }

    /// The same, to pause it or change it.
    pub fn session_mut(&mut self) -> &mut Session {
        if !self.choice.id.starts_with(APART) {
            self.rank_apart();
        }
        &mut self.session
    }

    /// Hands over its events since the last call, up to the latest 1,024.
    pub fn take_events(&mut self) -> impl Iterator<Item = Event> {
        self.session.seat_mut(0).take_events()
    }

    /// Carries out a command now.
    pub fn apply(&mut self, command: Command, cx: &mut Context) {
        self.session_mut().apply(0, command, cx);
    }

    /// Queues rows of garbage, which rise at a lock that clears nothing.
    pub fn add_garbage(&mut self, rows: u32, cx: &mut Context) {
        self.session_mut().add_garbage(0, rows, cx);
    }

    /// Changes the board, the queue or the hold, as [`Session::edit`] does. Like [`end`](Self::end), it leaves the
    /// game with no replay.
    pub fn edit(&mut self, edit: Edit, cx: &mut Context) {
        self.session_mut().edit(0, edit, cx);
    }

    /// Ends the game now.
    pub fn end(&mut self, ending: Ending, cx: &mut Context) {
        self.session_mut().end(0, ending, cx);
    }

    /// Plays `input`, and opens the pause scene or skips the ending if it asks for that. [`Nav::Retry`], which is also what the
    /// pause scene's Restart sends, is left to you.
    pub fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        self.session.input(input, cx);
        self.wake_for_view(cx);
        match &self.finished {
            // A player who has just lost is still pressing the keys of the game.
            Some(finished) if input.stops_play() || (input.is(Nav::Confirm) && input.command().is_none()) => {
                Transition::replace(Destination::of(finished.clone()))
            }
            None if input.stops_play() => Transition::open(PauseRequest),
            _ => Transition::Stay,
        }
    }

    /// Plays up to the present, and asks for the next update that it needs.
    pub fn update(&mut self, cx: &mut Context) {
        // The records load in the background, and may only just have come.
        let pace = self.session.seat_mut(0).observer.pace.as_mut();
        if let Some(pace) = pace.filter(|pace| !pace.has_rival() && self.finished.is_none()) {
            pace.chase(cx.records().table(self.table).and_then(|table| table.best()));
        }
        self.session.update(cx);
        self.wake_for_view(cx);
    }

    /// Call this after each update to have the game recorded. It is kept the moment that it ends, and once its
    /// ending has been shown, the transition leads to its results.
    pub fn finish(&mut self, cx: &mut Context) -> Transition {
        let (session, game) = (&self.session, self.session.game(0));
        if game.ending().is_none() {
            return Transition::Stay;
        }
        let finished = self.finished.get_or_insert_with(|| {
            if self.choice.title.is_empty() {
                self.choice.title = "Untitled".into();
            }
            let replay = session.replay(0, &self.choice.title, &self.choice.detail.to_string(), cx);
            let statistics = session.seats()[0].statistics();
            let account = Account {
                speeds: statistics.speed_until(game.now()).collect(),
                seed: self.seed,
                figures: statistics.own_figures(game.rules().rule_set()),
            };
            cx.finish_game(session.record(0, &self.choice), replay, game, account)
        });
        let is_new_best = finished.is_new_best();
        let ends = game.now() + self.ending_lasts();
        if session.time() < ends {
            let verdict = Some(game.now() + VERDICT_APPEARS).filter(|&time| time > session.time());
            let has_confetti = is_new_best && self.view().aids.strengths.endings > 0.0;
            session.wake_at(if has_confetti { session.time() } else { verdict.unwrap_or(ends) }, cx);
            return Transition::Stay;
        }
        self.finished
            .clone()
            .map_or(Transition::Stay, |finished| Transition::replace(Destination::of(finished)))
    }

    /// Call this as the scene closes, so that a game which was begun and not finished counts as an attempt.
    pub fn abandon(&self, cx: &mut Context) {
        let is_under_way = self.game().pieces() > 0 && self.game().ending().is_none();
        if is_under_way && let Some(replay) = self.session.replay(0, &self.choice.title, "", cx) {
            cx.abandon(self.session.record(0, &self.choice), &replay);
        }
    }

    /// Draws the well, the boxes, the figures and any overlays, and says where they are.
    pub fn draw(&self, canvas: &mut Canvas) -> PlayArea {
        let area = self.view().draw(canvas);
        self.session.draw_overlays(canvas, 0, &area);
        if self.session.time() < Micros::ZERO {
            draw_countdown(canvas, area.grid.bounds(), self.session.countdown_left(), true);
        }
        if let Some(finished) = &self.finished {
            self.draw_ending(canvas, area.grid.bounds(), finished);
        }
        area
    }

    /// The keys of this game, for [`Scene::hints`](downstack_kit::Scene::hints).
    pub fn hints(&self) -> &[Hint] {
        &self.hints
    }

    fn start(choice: Choice, setup: Setup, countdown: Duration, cx: &mut Context) -> Self {
        let hints = HINTS.iter().filter(|(button, _)| setup.rules.has_button(*button));
        let hints = hints.map(|&(_, hint)| hint).collect();
        let mut seeded = setup.rules.clone();
        seeded.deal_by_seed();
        let seed = (seeded == setup.rules).then_some(setup.seed);
        let mut session = Session::new([(setup, Source::Player)], countdown, cx);
        session.seat_mut(0).observer.pace = Some(Pace::new(choice.ranking));
        Self { session, table: choice.table(), choice, seed, hints, finished: None }
    }

    fn ending_lasts(&self) -> Micros {
        match &self.finished {
            _ if self.game().ending() == Some(Ending::TopOut) => CURTAIN_ENDS,
            _ if self.view().aids.strengths.endings <= 0.0 => Micros::ZERO,
            Some(finished) if finished.is_new_best() => endings::CELEBRATION_LASTS,
            _ => endings::LASTS,
        }
    }

    fn draw_ending(&self, canvas: &mut Canvas, well: Rect, finished: &FinishedGame) {
        let (age, strength) = (self.session.time() - self.game().now(), self.view().aids.strengths.endings);
        if finished.is_new_best() {
            endings::draw_confetti(canvas, well, age, strength);
        }
        // The last move has the well to itself at first.
        if age >= VERDICT_APPEARS {
            let (verdict, colour) = finished.verdict(canvas.theme());
            MatchView::draw_banner(canvas, well, verdict, finished.outcome(), colour);
        }
    }

    fn rank_apart(&mut self) {
        self.choice.id = format!("{APART}{}", self.choice.title);
        self.table = self.choice.table();
    }

    fn view(&self) -> GameView<'_> {
        let Choice { title, detail, task, .. } = &self.choice;
        GameView { task: task.as_deref().unwrap_or_default(), ..self.session.view(0, title, &detail.words) }
    }

    fn wake_for_view(&self, cx: &mut Context) {
        if let Some(time) = self.view().next_change() {
            self.session.wake_at(time, cx);
        }
    }
}
