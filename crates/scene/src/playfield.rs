use std::time::Duration;

use downstack_canvas::{Canvas, PlayArea, TextStyle};
use downstack_core::{Button, Command, Event, EventKind, Game, Micros, Progression, Setup};
use downstack_store::Ranking;
use downstack_theme::Cue;

use crate::format::seconds;
use crate::game_view::{Aids, Effects, GameView};
use crate::live_game::LiveGame;
use crate::pace::Pace;
use crate::statistics::Statistics;
use crate::{Action, Ambience, Context, Hint, Input, Nav, Transition, sounds};

/// Each is shown if the rules have its button.
const HINTS: &[(Button, Hint)] = &[
    (Button::Left, Hint::new(&[Action::Play(Button::Left), Action::Play(Button::Right)], "Move")),
    (
        Button::Clockwise,
        Hint::new(&[Action::Play(Button::Anticlockwise), Action::Play(Button::Clockwise)], "Turn"),
    ),
    (Button::HardDrop, Hint::new(&[Action::Play(Button::HardDrop)], "Drop")),
    (Button::SoftDrop, Hint::new(&[Action::Play(Button::SoftDrop)], "Soft drop")),
    (Button::Hold, Hint::new(&[Action::Play(Button::Hold)], "Hold")),
    (Button::Left, Hint::new(&[Action::Nav(Nav::Pause)], "Pause")),
    (Button::HalfTurn, Hint::new(&[Action::Play(Button::HalfTurn)], "180°")),
    (Button::Left, Hint::new(&[Action::Nav(Nav::Retry)], "Retry")),
];

/// A game for a scene to run, with the player's keys, handling, theme, effects and sound.
///
/// Pass it the scene's inputs, updates and draws. Its clock stops by itself while another scene covers it.
pub struct Playfield {
    title: String,
    detail: String,
    has_levels: bool,
    pub(crate) live: LiveGame,
    countdown: Duration,
    /// The number that the countdown last sounded.
    counted: Option<u32>,
    pub(crate) statistics: Statistics,
    pub(crate) pace: Pace,
    effects: Effects,
    aids: Aids,
    hints: Vec<Hint>,
    /// The scene's last return to the top of the stack that has been allowed for.
    returned: Option<(Duration, Duration)>,
}

impl Playfield {
    /// A game that starts now. The player's handling replaces that of `setup`.
    pub fn new(setup: &Setup, cx: &mut Context) -> Self {
        let mut setup = setup.clone();
        setup.handling = cx.store.settings().handling;
        Self::counting_down(&setup, Duration::ZERO, Ranking::Score, cx)
    }

    /// Shows `title`, and `detail` under it, in the top-left corner.
    #[must_use]
    pub fn titled(self, title: impl ToString, detail: impl ToString) -> Self {
        Self { title: title.to_string(), detail: detail.to_string(), ..self }
    }

    /// The game as it stands.
    pub fn game(&self) -> &Game {
        self.live.game()
    }

    /// Plays `input`, and opens the pause scene if it asks for that. [`Nav::Retry`], which is also what the
    /// pause scene's Restart sends, is left to you.
    pub fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        self.allow_for_absence(cx);
        if let Some(command) = input.command() {
            self.live.apply(cx.now(), command);
        }
        self.update(cx);
        if input.is(Nav::Announce) {
            sounds::announce(cx, self.game());
        }
        if input.stops_play() { Transition::push("pause") } else { Transition::Stay }
    }

    /// Plays up to the present, and asks for the next update that it needs.
    pub fn update(&mut self, cx: &mut Context) {
        self.allow_for_absence(cx);
        self.live.catch_up(cx.now());
        self.live.read_events(|event: &Event, game| {
            self.statistics.read(event);
            self.effects.read(event);
            sounds::play_event(cx, event, game);
            if matches!(event.kind, EventKind::Locked(_) | EventKind::Ended(_)) {
                self.pace.note(event.at, game);
            }
        });
        let count = (self.countdown_left() * 3.0).ceil() as u32;
        if !self.countdown.is_zero() && self.counted.replace(count) != Some(count) {
            cx.play(if count == 0 { Cue::Go } else { Cue::Countdown });
        }
        self.aids = Aids::of(cx);
        (cx.ambience, cx.rule_set) = (Ambience::of(self.game()), self.game().rules().rule_set());

        match self.view().next_change() {
            next if self.is_counting_down() || next.is_some_and(|next| next <= self.live.time()) => {
                cx.animate()
            }
            Some(next) => cx.wake_at(self.live.moment_of(next)),
            None => {}
        }
    }

    /// Draws the well, the boxes and the figures, and says where they are.
    pub fn draw(&self, canvas: &mut Canvas) -> PlayArea {
        let area = self.view().draw(canvas);
        if self.is_counting_down() {
            self.draw_countdown(canvas, &area);
        }
        area
    }

    /// The keys of this game, for [`Scene::hints`](crate::Scene::hints).
    pub fn hints(&self) -> &[Hint] {
        &self.hints
    }

    pub(crate) fn counting_down(
        setup: &Setup,
        countdown: Duration,
        ranking: Ranking,
        cx: &mut Context,
    ) -> Self {
        cx.rule_set = setup.rules.rule_set();
        let mut field = Self {
            title: String::new(),
            detail: String::new(),
            has_levels: setup.progression != Progression::Fixed,
            live: LiveGame::new(setup, cx.now(), countdown),
            countdown,
            counted: None,
            statistics: Statistics::default(),
            pace: Pace::new(ranking),
            effects: Effects::default(),
            aids: Aids::of(cx),
            hints: HINTS
                .iter()
                .filter(|(button, _)| setup.rules.has_button(*button))
                .map(|&(_, hint)| hint)
                .collect(),
            returned: None,
        };
        field.press_held_directions(cx);
        // A scene may make one in the middle of its update, too late for the first of its own.
        cx.animate();
        field
    }

    pub(crate) fn is_counting_down(&self) -> bool {
        self.live.time() < Micros::ZERO
    }

    fn allow_for_absence(&mut self, cx: &Context) {
        if let Some((left, back)) = cx.absence.filter(|&(left, _)| left >= self.live.began())
            && self.returned.replace((left, back)) != Some((left, back))
        {
            self.live.pause(left);
            self.live.resume(back);
            self.press_held_directions(cx);
        }
    }

    /// A direction that is down at a retry or at the end of a pause counts from then.
    fn press_held_directions(&mut self, cx: &Context) {
        for button in [Button::Left, Button::Right, Button::SoftDrop] {
            if cx.controls.is_down(cx.bindings(), button) {
                self.live.apply(cx.now(), Command::Press(button));
            }
        }
    }

    fn view(&self) -> GameView<'_> {
        GameView {
            title: &self.title,
            detail: &self.detail,
            game: self.live.game(),
            time: self.live.time(),
            has_levels: self.has_levels,
            statistics: &self.statistics,
            effects: &self.effects,
            live: Some((self.live.keys(), &self.pace)),
            aids: self.aids,
        }
    }

    /// From 1 down to 0.
    fn countdown_left(&self) -> f32 {
        if self.is_counting_down() {
            (-seconds(self.live.time()) / self.countdown.as_secs_f32()).min(1.0)
        } else {
            0.0
        }
    }

    fn draw_countdown(&self, canvas: &mut Canvas, area: &PlayArea) {
        let (theme, well, left) = (canvas.theme(), area.grid.bounds(), self.countdown_left());
        // High up, clear of the rows that a game may start with.
        let centre = well.top_left().offset(well.width / 2.0, 4.6);
        canvas.text((left * 3.0).ceil(), TextStyle::Hero, centre);
        canvas.in_front(|canvas| {
            canvas.line(centre.offset(-2.0 * left, 2.2), centre.offset(2.0 * left, 2.2), 0.14, theme.accent)
        });
    }
}
