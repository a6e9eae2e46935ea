//! A match of several rounds, against a bot or a second player.

mod inputs;
mod legend;
mod match_settings;
mod pads;
mod results;
mod scoreboard;
mod set_up;

use std::time::Duration;

use downstack_bot::Level;
use downstack_canvas::{Canvas, Rect, TextStyle};
use downstack_core::{Goal, Match, Micros, Setup, Side};
use downstack_kit::widgets::Hint;
use downstack_kit::{Context, Destination, Input, Registry, Scene, Transition};
use downstack_play::{MatchView, Session, Source, draw_countdown};
use downstack_profile::{Bindings, Choice, Control, Key};
use downstack_theme::Cue;
use downstack_words::tr;

use self::legend::Legend;
use self::match_settings::{Contest, MatchSettings, Opponent, Sharing};
use self::scoreboard::{Defeat, Scoreboard};
use self::set_up::SetUp;

const SET_UP: &str = "versus-set-up";
const SCORE_SET_UP: &str = "score-match-set-up";
const SCORE_MATCH: &str = "score-match";
/// From the opening of a round to its first pieces.
pub const COUNTDOWN: Duration = Duration::from_millis(1800);
/// How long the end of a round stays on show.
pub(crate) const VERDICT_LASTS: Micros = Micros::from_millis(2500);
/// The rounds that a match can be played to, here or online.
pub(crate) const LENGTHS: [u8; 6] = [1, 2, 3, 5, 7, 10];
/// The levels that a match for score can start at.
pub(crate) const START_LEVELS: [u32; 10] = [0, 5, 9, 12, 15, 16, 17, 18, 19, 29];

/// Adds `versus`, which also opens for a [`MatchStart`], with its set-up scene in the menu.
pub fn register(registry: &mut Registry) {
    registry.add("versus", |cx| Versus::new(cx, MatchStart::default()));
    registry.add_for("versus", Versus::new);
    registry.add(SET_UP, |cx| SetUp::new(false, cx));
    let about = "Clear lines to send garbage, against a bot of ten levels or a second player.";
    // It starts over garbage, as in the middle of a match.
    registry.list_in_menu("Versus", about, SET_UP).demo = Some(Setup::marathon(Goal::DigEndless, 1));
}

/// Adds `score-match`, with its set-up scene in the menu.
pub fn register_score_match(registry: &mut Registry) {
    registry
        .add(SCORE_MATCH, |cx| Versus::new(cx, MatchStart { is_for_score: true, ..MatchStart::default() }));
    registry.add(SCORE_SET_UP, |cx| SetUp::new(true, cx));
    let about = "Two players get the same pieces under the NES rules. The higher score wins.";
    registry.list_in_menu("Score match", about, SCORE_SET_UP);
}

/// How a match differs from the one that was last set up.
#[derive(Default)]
pub struct MatchStart {
    /// Makes the built-in bot the opponent, at this level.
    pub level: Option<Level>,
    /// Makes it a match for score under the NES rules.
    pub is_for_score: bool,
    /// The level that such a match starts at.
    pub start_level: Option<u32>,
    /// Fixes the pieces of the first round, and so of the others.
    pub seed: Option<u64>,
    /// These play in place of the two that are named.
    pub stand_ins: Option<[Source; 2]>,
}

impl MatchStart {
    /// The match or, if its opponent has left the settings, its set-up.
    pub fn destination(self, cx: &Context) -> Destination {
        let has_opponent =
            self.is_for_score || self.level.is_some() || MatchSettings::lost_opponent(cx).is_none();
        if has_opponent { Destination::of(self) } else { SET_UP.into() }
    }
}

struct Versus {
    settings: MatchSettings,
    names: [String; 2],
    legend: Legend,
    /// The keys of a split keyboard.
    halves: Option<[Bindings; 2]>,
    seeds: Seeds,
    session: Session,
    scoreboard: Scoreboard,
    phase: Phase,
}

/// Each round is dealt from the number after that of the last, so one seed stands for a match.
struct Seeds {
    first: u64,
    is_chosen: bool,
}

impl Seeds {
    fn new(chosen: Option<u64>, cx: &mut Context) -> Self {
        Self {
            first: chosen.unwrap_or_else(|| cx.fresh_seed() % Choice::FRESH_SEEDS),
            is_chosen: chosen.is_some(),
        }
    }

    /// Rounds count from 0.
    fn of_round(&self, round: usize) -> u64 {
        self.first.wrapping_add(round as u64)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Round,
    Verdict,
    Results { opened: Duration },
}

impl Versus {
    fn new(
        cx: &mut Context,
        MatchStart { level, is_for_score, start_level, seed, stand_ins }: MatchStart,
    ) -> Self {
        let mut settings = MatchSettings::remembered(is_for_score, cx).0;
        settings.contest = start_level.filter(|_| is_for_score).map_or(settings.contest, Contest::Score);
        settings.opponent = level.filter(|_| !is_for_score).map_or(settings.opponent, Opponent::Builtin);
        let [first, second] = stand_ins.unwrap_or_else(|| {
            let [first, second] = settings.people();
            [first, settings.start_bot(cx).unwrap_or(second)]
        });
        let seeds = Seeds::new(seed, cx);
        let [first_setup, second_setup] = settings.setups(cx.settings(), seeds.first);
        let is_split = settings.sharing() == Some(Sharing::SplitKeyboard);
        let begin = if is_for_score { Session::score_match } else { Session::versus };
        Self {
            names: settings.names(),
            legend: Legend::new(&settings, cx),
            halves: is_split.then(|| cx.settings().versus.keys.clone()),
            seeds,
            session: begin([(first_setup, first), (second_setup, second)], COUNTDOWN, cx),
            settings,
            scoreboard: Scoreboard::default(),
            phase: Phase::Round,
        }
    }

    fn round(&self) -> &Match {
        self.session.as_match().expect("the session was made as a match")
    }

    fn next_round(&mut self, cx: &mut Context) {
        self.phase = Phase::Round;
        let seed = self.seeds.of_round(self.scoreboard.rounds.len());
        self.session.restart(&self.settings.setups(cx.settings(), seed), cx);
        self.wait_for_pads(cx);
    }

    fn end_verdict(&mut self, cx: &mut Context) {
        match self.scoreboard.winner(&self.settings) {
            Some(_) => self.phase = Phase::Results { opened: cx.now() },
            None => self.next_round(cx),
        }
        cx.set_playing(!self.has_results());
    }

    fn rematch(&mut self, seed: Option<u64>, cx: &mut Context) {
        let has_lost_bot = std::mem::take(&mut self.scoreboard).forfeit.is_some();
        if has_lost_bot && let Some(bot) = self.settings.start_bot(cx) {
            self.session.set_source(1, bot);
        }
        self.seeds = Seeds::new(seed, cx);
        self.next_round(cx);
    }

    /// Keeps the round the moment that it ends.
    fn settle(&mut self, cx: &mut Context) {
        if let Some(outcome) = self.round().outcome().filter(|_| self.phase == Phase::Round) {
            let opponent = &self.session.seats()[1];
            self.scoreboard.forfeit = opponent.forfeit().map(String::from);
            let is_forfeit = self.scoreboard.forfeit.is_some();
            self.phase = if is_forfeit { Phase::Results { opened: cx.now() } } else { Phase::Verdict };
            if is_forfeit && !opponent.has_started() {
                self.scoreboard = Scoreboard::void(self.scoreboard.forfeit.take());
            } else {
                self.score_round(outcome.winner(), cx);
            }
        }
        cx.set_playing(!self.has_results());
    }

    fn score_round(&mut self, winner: Option<Side>, cx: &mut Context) {
        let reason = Defeat::of(self.round(), winner.map_or(Side::First, Side::other));
        let seed = self.seeds.is_chosen.then(|| self.seeds.of_round(self.scoreboard.rounds.len()));
        self.scoreboard.add(&self.session, winner, reason);
        if self.session.seats()[1].has_started() {
            self.scoreboard.keep(&self.session, &self.settings, seed, cx);
        }
        let is_glad = winner == Some(Side::First) || self.settings.sharing().is_some();
        cx.play(if is_glad { Cue::Complete } else { Cue::GameOver });
    }

    fn has_results(&self) -> bool {
        matches!(self.phase, Phase::Results { .. })
    }

    fn is_counting_down(&self) -> bool {
        self.phase == Phase::Round && self.session.time() < Micros::ZERO
    }

    fn view(&self) -> Option<MatchView<'_>> {
        let [names, captions] =
            [&self.names, &self.legend.captions].map(|pair| pair.each_ref().map(String::as_str));
        let score = Some((self.scoreboard.wins, self.settings.first_to));
        Some(MatchView { score, ..self.session.match_view(names, captions)? })
    }

    /// What a well says while its player waits: for a pad, or for the first piece.
    fn draw_waiting(&self, canvas: &mut Canvas, side: Side, well: Rect) {
        if self.is_vacant(side) {
            MatchView::draw_banner(
                canvas,
                well,
                tr("versus-no-pad"),
                tr("versus-join"),
                canvas.theme().accent,
            );
        } else if self.is_counting_down() {
            let centre = draw_countdown(canvas, well, self.session.countdown_left(), !self.has_vacancy());
            let round = tr!("versus-round", number = self.scoreboard.rounds.len() + 1);
            canvas.text(
                round,
                TextStyle::Label.sized(0.55).within(well.width - 0.6),
                centre.offset(0.0, -2.4),
            );
            self.legend.draw(canvas, side, Rect::around(centre.offset(0.0, 8.4), 7.8, 6.9));
        }
    }
}

impl Scene for Versus {
    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        match self.phase {
            Phase::Results { opened } => self.results_input(input, opened, cx),
            _ => self.play_input(input, cx),
        }
    }

    fn update(&mut self, cx: &mut Context) -> Transition {
        if self.has_results() {
            return Transition::Stay;
        }
        self.session.update(cx);
        self.settle(cx);
        let verdict_ends = self.round().now() + VERDICT_LASTS;
        if self.phase == Phase::Verdict && self.session.time() >= verdict_ends {
            self.end_verdict(cx);
        } else if self.phase == Phase::Verdict {
            self.session.wake_at(verdict_ends, cx);
        }
        if let Some(time) = self.view().and_then(|view| view.next_change()).filter(|_| !self.has_results()) {
            self.session.wake_at(time, cx);
        }
        Transition::Stay
    }

    fn enter(&mut self, cx: &mut Context) {
        self.forget_unplugged(cx);
        self.wait_for_pads(cx);
    }

    fn language_changed(&mut self, cx: &mut Context) {
        (self.names, self.legend) = (self.settings.names(), Legend::new(&self.settings, cx));
        self.name_pads();
    }

    fn draw(&self, canvas: &mut Canvas) {
        let Some(view) = self.view().filter(|_| !self.has_results()) else {
            return self.draw_results(canvas);
        };
        view.draw(canvas, |canvas, side, area| {
            self.session.draw_overlays(canvas, side.index(), area);
            if self.phase == Phase::Round {
                self.draw_waiting(canvas, side, area.grid.bounds());
            }
        });
    }

    fn claims_key(&self, key: Key) -> bool {
        self.halves.iter().flatten().any(|half| half.has(Control::Key(key)))
    }

    fn has_game_in_progress(&self) -> bool {
        let has_begun = !self.scoreboard.rounds.is_empty() || self.session.game(0).pieces() > 0;
        has_begun && !self.has_results() && self.scoreboard.winner(&self.settings).is_none()
    }

    fn hints(&self) -> &[Hint] {
        self.keys()
    }
}
