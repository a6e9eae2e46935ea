//! The replay viewer.

use std::time::Duration;

use downstack_canvas::{Canvas, PlayArea, Rect, TextStyle};
use downstack_core::{Ending, EventKind, Game, Micros, Playback, Progression, Side};
use downstack_kit::widgets::{Hint, Slider};
use downstack_kit::wording::{clock, seconds};
use downstack_kit::{Action, Context, Input, Nav, Registry, Reply, Scene, Transition};
use downstack_play::{Aids, CURTAIN_ENDS, GameView, MatchView, Observer, Voice, draw_key_lamps};
use downstack_profile::{Detail, Key, Record};

use crate::practice::TakeOver;

/// In quarters, so that time stays in whole numbers.
const SPEEDS: [i64; 7] = [1, 2, 4, 8, 16, 24, 40];
const NORMAL_SPEED: usize = 2;
const SEEK_STEP: Micros = Micros::from_secs(5);
/// Adds the `replay` scene, which opens for a [`Record`] or a [`Playback`].
pub fn register(registry: &mut Registry) {
    let viewer = |replay, cx: &Context| Viewer { replay, showing: None, aids: Aids::of(cx) };
    registry.add("replay", move |cx| viewer(Reply::ready(Err("There is no replay to watch.".into())), cx));
    registry.add_for("replay", move |cx, record: Record| viewer(cx.read_replay(&record), cx));
    registry.add_for("replay", move |cx, playback| viewer(Reply::ready(Ok(playback)), cx));
}

struct Viewer {
    replay: Reply<Playback>,
    /// `None` until the file has been read.
    showing: Option<Showing>,
    aids: Aids,
}

struct Showing {
    playback: Playback,
    /// As it is shown, without any variant.
    detail: String,
    timeline: Slider,
    time: Micros,
    /// With the filling of the well that follows a classic top-out, or the fading of a round's last effects.
    duration: Micros,
    /// When `time` was last brought up to date; `None` while paused.
    running_since: Option<Duration>,
    speed: usize,
    /// For each side. A solo game is the first.
    observers: [Observer; 2],
    /// How much of each side's history its observer has read.
    events_read: [usize; 2],
}

impl Showing {
    fn new(playback: Playback, now: Duration) -> Self {
        let topped_out =
            playback.history().last().is_some_and(|event| event.kind == EventKind::Ended(Ending::TopOut));
        let lingers = topped_out || playback.versus().is_some();
        let duration = playback.replay().duration() + if lingers { CURTAIN_ENDS } else { Micros::ZERO };
        Self {
            detail: Detail::from(playback.replay().detail()).words,
            playback,
            timeline: Slider::default(),
            time: Micros::ZERO,
            duration,
            running_since: Some(now),
            speed: NORMAL_SPEED,
            observers: Default::default(),
            events_read: [0; 2],
        }
    }

    fn catch_up(&mut self, now: Duration) {
        if let Some(since) = self.running_since {
            self.running_since = Some(now);
            self.seek(
                self.time + Micros::from_micros((now - since).as_micros() as i64 * SPEEDS[self.speed] / 4),
            );
        }
    }

    fn seek(&mut self, time: Micros) {
        if time < self.time {
            self.observers = Default::default();
            self.events_read = [0; 2];
        }
        self.time = time.clamp(Micros::ZERO, self.duration.max(Micros::ZERO));
        self.playback.seek(self.time);
        for (side, index) in Side::BOTH.map(|side| (side, side.index())) {
            let unread = &self.playback.history_of(side)[self.events_read[index]..];
            for event in unread.iter().take_while(|event| event.at <= self.time) {
                self.observers[index].read(event, game_of(&self.playback, side));
                self.events_read[index] += 1;
            }
        }
        if self.time >= self.duration {
            self.running_since = None;
        }
    }

    fn input(&mut self, input: Input, now: Duration) {
        self.catch_up(now);
        if input.is_suspension() {
            self.running_since = None;
        } else if input.is(Nav::Confirm)
            || input.is(Nav::Pause)
            || (input.key() == Some(Key::Space) && input.is_press())
        {
            if self.time >= self.duration {
                self.seek(Micros::ZERO);
            }
            self.running_since = self.running_since.xor(Some(now));
        } else if input.is(Nav::Retry) {
            self.seek(Micros::ZERO);
            self.running_since = Some(now);
        } else if let Some(share) = self.timeline.clicked(input) {
            self.seek(Micros::from_micros((self.duration.as_micros() as f64 * f64::from(share)) as i64));
        }
        self.speed = (self.speed + usize::from(input.is(Nav::Up)))
            .saturating_sub(input.is(Nav::Down).into())
            .min(SPEEDS.len() - 1);

        // While paused, left and right step from one key to the next; tabbing always takes long strides.
        let (step, stride) = match self.running_since {
            Some(_) => (0, input.sideways() + input.tabbing()),
            None => (input.sideways(), input.tabbing()),
        };
        match (step, stride) {
            (1, _) => self.seek(self.playback.next_command_after(self.time).unwrap_or(self.duration)),
            (-1, _) => self.seek(self.playback.previous_command_before(self.time).unwrap_or(Micros::ZERO)),
            (_, 1) => self.seek(self.time + SEEK_STEP),
            (_, -1) => self.seek(self.time - SEEK_STEP),
            _ => {}
        }
    }

    /// The side that `input` asks to take over.
    fn side_asked_for(&self, input: Input) -> Option<Side> {
        let is_second = input.is(Nav::ViewOther) && self.playback.versus().is_some();
        is_second.then_some(Side::Second).or(input.is(Nav::View).then_some(Side::First))
    }

    /// Above the previews and no wider, since a stack can rise above the well.
    fn draw_controls(&self, canvas: &mut Canvas, area: &PlayArea, side: Side, game: &Game) {
        let mut room = Rect { y: area.next.y - 2.9, height: 2.8, ..area.next };
        draw_key_lamps(canvas, &mut room, game);
        let (is_running, share) =
            (self.running_since.is_some(), seconds(self.time) / seconds(self.duration).max(1e-6));
        self.timeline.draw(canvas, room.cut_top(0.6), share, is_running);

        // The cells of a match may be too small for both texts, so each side takes one.
        let (style, is_solo) = (TextStyle::Figure.sized(0.48), self.playback.versus().is_none());
        if is_solo || side == Side::Second {
            let state = if is_running || is_solo { "" } else { "Paused  " };
            let speed = format_args!("{state}{}×", SPEEDS[self.speed] as f32 / 4.0);
            let taken = canvas.text(speed, style.right(), room.right_middle());
            room.cut_right(taken.width + 0.15);
        }
        if side == Side::First {
            // The clock stops with the game, as on the results, while its ending plays out.
            let length = self.playback.replay().duration();
            let now = clock(self.time.min(length), if is_running { 0 } else { 3 });
            let place = format_args!("{now} / {}", clock(length, 0));
            canvas.text(place, style.left().dim().within(room.width), room.left_middle());
        }
    }
}

fn game_of(playback: &Playback, side: Side) -> &Game {
    playback.versus().map_or(playback.game(), |versus| versus.game(side))
}

impl Scene for Viewer {
    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        if input.is(Nav::Back) {
            return Transition::Pop;
        }
        if let Some(showing) = &mut self.showing {
            showing.input(input, cx.now());
            if let Some(side) = showing.side_asked_for(input) {
                showing.running_since = None;
                let playback = &showing.playback;
                return Transition::open(TakeOver::new(game_of(playback, side), playback.history_of(side)));
            }
        }
        Transition::Stay
    }

    fn update(&mut self, cx: &mut Context) -> Transition {
        match self.replay.take() {
            Some(Ok(playback)) => self.showing = Some(Showing::new(playback, cx.now())),
            Some(Err(problem)) => {
                cx.notify(problem);
                return Transition::Pop;
            }
            None => {}
        }
        self.aids = Aids::of(cx);
        if let Some(showing) = &mut self.showing {
            cx.set_rule_set(showing.playback.game().rules().rule_set());
            let first_unheard = showing.events_read;
            showing.catch_up(cx.now());
            for (side, index) in Side::BOTH.map(|side| (side, side.index())) {
                let is_match = showing.playback.versus().is_some();
                let voice = if is_match { Voice::InMatch { side, has_bot: false } } else { Voice::Solo };
                for event in
                    &showing.playback.history_of(side)[first_unheard[index]..showing.events_read[index]]
                {
                    voice.play(event, game_of(&showing.playback, side), cx);
                }
            }
            if showing.running_since.is_some() {
                cx.animate();
            }
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas) {
        let Some(showing) = &self.showing else { return };
        let replay = showing.playback.replay();
        if let Some(versus) = showing.playback.versus() {
            let view = MatchView {
                versus,
                time: showing.time,
                names: [(0, "Player 1"), (1, "Player 2")].map(|(index, unnamed)| {
                    replay.names().nth(index).filter(|name| !name.is_empty()).unwrap_or(unnamed)
                }),
                captions: [""; 2],
                observers: showing.observers.each_ref(),
                aids: self.aids,
                score: None,
            };
            return view.draw(canvas, |canvas, side, area| {
                showing.draw_controls(canvas, area, side, versus.game(side))
            });
        }
        let view = GameView {
            title: replay.title(),
            detail: &showing.detail,
            task: "",
            game: showing.playback.game(),
            time: showing.time,
            has_levels: replay.setup().progression != Progression::Fixed,
            observer: &showing.observers[0],
            keys: None,
            aids: self.aids,
        };
        let area = view.draw(canvas);
        showing.draw_controls(canvas, &area, Side::First, view.game);
    }

    fn hints(&self) -> &[Hint] {
        const SIDEWAYS: &[Action] = &[Action::Nav(Nav::Left), Action::Nav(Nav::Right)];
        const CONFIRM: &[Action] = &[Action::Nav(Nav::Confirm)];
        const SPEED: Hint = Hint::new(&[Action::Nav(Nav::Up), Action::Nav(Nav::Down)], "Speed");
        const PAUSE: Hint = Hint::new(CONFIRM, "Pause");
        const SEEK: Hint = Hint::new(SIDEWAYS, "Seek");
        const PLAY: Hint = Hint::new(CONFIRM, "Play");
        const STEP: Hint = Hint::new(SIDEWAYS, "Step");
        const TAKE: Hint = Hint::new(&[Action::Nav(Nav::View)], "Take over");
        const FIRST: Hint = Hint::new(&[Action::Nav(Nav::View)], "Take P1");
        const SECOND: Hint = Hint::new(&[Action::Nav(Nav::ViewOther)], "Take P2");
        let state =
            |showing: &Showing| (showing.running_since.is_some(), showing.playback.versus().is_some());
        match self.showing.as_ref().map(state).unwrap_or_default() {
            (true, false) => &[PAUSE, SEEK, SPEED, TAKE, Hint::BACK],
            (false, false) => &[PLAY, STEP, SPEED, TAKE, Hint::BACK],
            (true, true) => &[PAUSE, SEEK, SPEED, FIRST, SECOND, Hint::BACK],
            (false, true) => &[PLAY, STEP, SPEED, FIRST, SECOND, Hint::BACK],
        }
    }
}
