//! The replay viewer.

mod room;
mod timeline;

use std::time::Duration;

use downstack_canvas::{Canvas, Point, Rect, TextStyle, extras};
use downstack_core::{Event, Game, Micros, Playback, Progression, Side};
use downstack_kit::widgets::Hint;
use downstack_kit::wording::{clock, seconds};
use downstack_kit::{Action, Context, Input, Nav, Registry, Reply, Scene, Transition};
use downstack_play::{
    Aids, CURTAIN_ENDS, GameView, MatchView, Observer, ReviewRequest, Voice, draw_key_lamps,
};
use downstack_profile::{Detail, Key, Record};
use downstack_words::{tr, tr_written};

use self::room::RoomReplay;
use self::timeline::Timeline;
use crate::drawing::above_keys;
use crate::practice::TakeOver;

/// In quarters, so that time stays in whole numbers.
const SPEEDS: [i64; 7] = [1, 2, 4, 8, 16, 24, 40];
const NORMAL_SPEED: usize = 2;
const SEEK_STEP: Micros = Micros::from_secs(5);

/// Adds the `replay` scene, which opens for a [`Record`] or a [`Playback`].
pub fn register(registry: &mut Registry) {
    let viewer = |replay, record, cx: &Context| Viewer { replay, record, showing: None, aids: Aids::of(cx) };
    registry.add("replay", move |cx| viewer(Reply::ready(Err(tr("replay-none").into())), None, cx));
    registry.add_for("replay", move |cx, record: Record| viewer(cx.read_replay(&record), Some(record), cx));
    registry.add_for("replay", move |cx, playback| viewer(Reply::ready(Ok(playback)), None, cx));
}

struct Viewer {
    replay: Reply<Playback>,
    /// It tells which board of a room is the player's own.
    record: Option<Record>,
    /// `None` until the file has been read.
    showing: Option<Showing>,
    aids: Aids,
}

/// A replay keeps the names that the game gave in English. People's own are shown as they are.
pub(crate) fn shown_name(stored: &str) -> &str {
    match stored {
        "You" => tr("versus-you"),
        "Player 1" => tr("replay-player-1"),
        "Player 2" => tr("replay-player-2"),
        _ if stored.starts_with("Bot ") => tr_written(stored),
        _ => stored,
    }
}

struct Showing {
    playback: Playback,
    /// Without any variant.
    detail: String,
    timeline: Timeline,
    time: Micros,
    /// With the time that the longest ending takes.
    duration: Micros,
    /// When `time` was last brought up to date; `None` while paused.
    running_since: Option<Duration>,
    speed: usize,
    /// One for each player.
    observers: Vec<Observer>,
    /// How much of each player's history their observer has read.
    events_read: Vec<usize>,
    /// If there are several games that are no match.
    room: Option<RoomReplay>,
}

impl Showing {
    fn new(playback: Playback, record: Option<&Record>, now: Duration) -> Self {
        let (duration, players) = (playback.replay().duration() + CURTAIN_ENDS, playback.players().count());
        Self {
            detail: Detail::from(playback.replay().detail()).words,
            timeline: Timeline::new(&playback, duration),
            room: RoomReplay::of(&playback, record),
            playback,
            time: Micros::ZERO,
            duration,
            running_since: Some(now),
            speed: NORMAL_SPEED,
            observers: (0..players).map(|_| Observer::default()).collect(),
            events_read: vec![0; players],
        }
    }

    /// The player whose game is the main one.
    fn focus(&self) -> usize {
        self.room.as_ref().map_or(0, |room| room.focus)
    }

    fn player(&self, player: usize) -> (&Game, &[Event]) {
        self.playback.players().nth(player).expect("there is an observer for each")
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
            self.observers.fill_with(Observer::default);
            self.events_read.fill(0);
        }
        self.time = time.clamp(Micros::ZERO, self.duration.max(Micros::ZERO));
        self.playback.seek(self.time);
        for (index, (game, history)) in self.playback.players().enumerate() {
            for event in history[self.events_read[index]..].iter().take_while(|event| event.at <= self.time) {
                self.observers[index].read(event, game);
                self.events_read[index] += 1;
            }
        }
        if self.time >= self.duration {
            self.running_since = None;
        }
    }

    fn input(&mut self, input: Input, now: Duration) {
        self.catch_up(now);
        if let Some(room) = &mut self.room {
            room.input(input);
        }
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

    /// The player that `input` asks to take over.
    fn player_asked_for(&self, input: Input) -> Option<usize> {
        if input.is(Nav::ViewOther) && self.playback.versus().is_some() {
            Some(1)
        } else {
            input.is(Nav::View).then_some(self.focus())
        }
    }

    /// Plays up to the present, with the sounds of the main game or of both sides of a match.
    fn play(&mut self, cx: &mut Context) {
        let heard = match self.playback.versus() {
            Some(_) => Side::BOTH.map(|side| Some((side.index(), Voice::InMatch { side, has_bot: false }))),
            None => [Some((self.focus(), Voice::Solo)), None],
        };
        let heard = heard.map(|heard| heard.map(|(player, voice)| (player, voice, self.events_read[player])));
        self.catch_up(cx.now());
        for (player, voice, first_unheard) in heard.into_iter().flatten() {
            let (game, history) = self.player(player);
            history[first_unheard..self.events_read[player]]
                .iter()
                .for_each(|event| voice.play(event, game, cx));
        }
    }

    fn draw_timeline(&self, canvas: &mut Canvas, area: Rect) {
        let (is_running, share) =
            (self.running_since.is_some(), seconds(self.time) / seconds(self.duration).max(1e-6));
        let players = if self.playback.versus().is_some() { 0..2 } else { self.focus()..self.focus() + 1 };
        let words = self.timeline.draw(canvas, area, players, share, is_running);
        // The clock stops with the game, as on the results, while its ending plays out.
        let (length, style) = (self.playback.replay().duration(), TextStyle::Figure.sized(0.52));
        let [now, length] =
            [self.time.min(length), length].map(|time| clock(time, if is_running { 0 } else { 3 }));
        let times = canvas.text(
            format_args!("{now} / {length}"),
            style,
            Point::new(area.centre().x, words.centre().y),
        );
        let (state, speed) =
            (if is_running { "replay-speed" } else { "replay-paused" }, SPEEDS[self.speed] as f32 / 4.0);
        let taken = canvas.text(format_args!("{speed}×"), style.right(), words.right_middle());
        let style = TextStyle::Label.right().within(taken.x - times.right_middle().x - 0.6);
        canvas.text(tr(state), style, taken.left_middle().offset(-0.3, 0.0));
    }

    fn draw_games(&self, canvas: &mut Canvas, aids: Aids) {
        let replay = self.playback.replay();
        if let Some(versus) = self.playback.versus() {
            let view = MatchView {
                versus,
                time: self.time,
                names: [(0, tr("replay-player-1")), (1, tr("replay-player-2"))].map(|(index, unnamed)| {
                    replay.names().nth(index).filter(|name| !name.is_empty()).map_or(unnamed, shown_name)
                }),
                captions: [""; 2],
                observers: [&self.observers[0], &self.observers[1]],
                aids,
                score: None,
            };
            return view.draw(canvas, |canvas, side, area| {
                let mut room = area.status.inset(0.3, 0.15);
                draw_keys(canvas, room.cut_bottom(1.6), versus.game(side));
            });
        }
        let view = GameView {
            title: tr_written(replay.title()),
            detail: tr_written(&self.detail),
            task: "",
            game: self.player(self.focus()).0,
            time: self.time,
            has_levels: replay.setup().progression != Progression::Fixed,
            observer: &self.observers[self.focus()],
            keys: None,
            aids,
        };
        if let Some(room) = &self.room {
            return room.draw(canvas, view, &self.playback);
        }
        // Above the previews and no wider, since a stack can rise above the well.
        let next = view.draw(canvas).next;
        if view.game.shift_charge().is_none() {
            let mut room = Rect { y: next.y - 2.7, height: 2.5, ..next };
            canvas.panel(room);
            let style = TextStyle::Label.left().within(room.width - 0.8);
            canvas.text(tr("replay-keys"), style, room.cut_top(0.85).left_middle().offset(0.55, 0.05));
            draw_keys(canvas, room.inset(0.2, 0.0), view.game);
        }
    }
}

/// Rules with an auto-shift counter show their buttons beside it.
fn draw_keys(canvas: &mut Canvas, mut room: Rect, game: &Game) {
    if game.shift_charge().is_none() {
        canvas.in_front(|canvas| draw_key_lamps(canvas, &mut room, game));
    }
}

impl Scene for Viewer {
    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        if input.is(Nav::Back) {
            return Transition::Pop;
        }
        if let Some(showing) = &mut self.showing {
            showing.input(input, cx.now());
            if let Some(player) = showing.player_asked_for(input) {
                showing.running_since = None;
                let (game, history) = showing.player(player);
                return Transition::open(TakeOver::new(game, history));
            } else if input.is(Nav::Review) {
                showing.running_since = None;
                let mut request = ReviewRequest::from(showing.playback.replay().clone());
                (request.record, request.player) = (self.record.clone(), Some(showing.focus()));
                return Transition::open(request);
            }
        }
        Transition::Stay
    }

    fn update(&mut self, cx: &mut Context) -> Transition {
        match self.replay.take() {
            Some(Ok(playback)) => self.showing = Some(Showing::new(playback, self.record.as_ref(), cx.now())),
            Some(Err(problem)) => {
                cx.notify(problem);
                return Transition::Pop;
            }
            None => {}
        }
        self.aids = Aids::of(cx);
        if let Some(showing) = &mut self.showing {
            cx.set_rule_set(showing.playback.game().rules().rule_set());
            showing.play(cx);
            if showing.running_since.is_some() {
                cx.animate();
            }
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas) {
        let Some(showing) = &self.showing else { return };
        let mut area = above_keys(canvas.bounds());
        showing.draw_timeline(canvas, area.cut_bottom(timeline::HEIGHT).inset(0.6, 0.0));
        // A game leaves room under itself for the row of keys.
        extras::within(canvas, Rect { height: area.height + 0.6, ..area }, |canvas| {
            showing.draw_games(canvas, self.aids)
        });
    }

    fn hints(&self) -> &[Hint] {
        const SIDEWAYS: &[Action] = &[Action::Nav(Nav::Left), Action::Nav(Nav::Right)];
        const CONFIRM: &[Action] = &[Action::Nav(Nav::Confirm)];
        const SPEED: Hint = Hint::new(&[Action::Nav(Nav::Up), Action::Nav(Nav::Down)], "replay-speed");
        const PAUSE: Hint = Hint::new(CONFIRM, "replay-hint-pause");
        const SEEK: Hint = Hint::new(SIDEWAYS, "replay-hint-seek");
        const PLAY: Hint = Hint::new(CONFIRM, "replay-hint-play");
        const STEP: Hint = Hint::new(SIDEWAYS, "replay-hint-step");
        const TAKE: Hint = Hint::new(&[Action::Nav(Nav::View)], "replay-hint-take");
        const FIRST: Hint = Hint::new(&[Action::Nav(Nav::View)], "replay-hint-take-1");
        const SECOND: Hint = Hint::new(&[Action::Nav(Nav::ViewOther)], "replay-hint-take-2");
        const REVIEW: Hint = Hint::new(&[Action::Nav(Nav::Review)], "replay-hint-review");
        const BOARD: Hint = Hint::new(&[Action::Nav(Nav::ViewOther)], "replay-hint-board");
        let state =
            |showing: &Showing| (showing.running_since.is_some(), showing.playback.versus().is_some());
        let is_room = self.showing.as_ref().is_some_and(|showing| showing.room.is_some());
        match self.showing.as_ref().map(state).unwrap_or_default() {
            (true, _) if is_room => &[PAUSE, SEEK, SPEED, BOARD, TAKE, REVIEW, Hint::BACK],
            (false, _) if is_room => &[PLAY, STEP, SPEED, BOARD, TAKE, REVIEW, Hint::BACK],
            (true, false) => &[PAUSE, SEEK, SPEED, TAKE, REVIEW, Hint::BACK],
            (false, false) => &[PLAY, STEP, SPEED, TAKE, REVIEW, Hint::BACK],
            (true, true) => &[PAUSE, SEEK, SPEED, FIRST, SECOND, REVIEW, Hint::BACK],
            (false, true) => &[PLAY, STEP, SPEED, FIRST, SECOND, REVIEW, Hint::BACK],
        }
    }
}
