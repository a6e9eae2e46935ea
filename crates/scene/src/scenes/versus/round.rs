//! One round, running in real time and being recorded.

use std::time::Duration;

use downstack_bot::{Forfeit, Player};
use downstack_core::{
    Button, Command, Event, Match, MatchRecorder, Micros, Replay, ReplayError, Setup, Side,
};

use crate::game_clock::GameClock;
use crate::game_view::{Aids, Effects, MatchView};
use crate::statistics::Statistics;
use crate::{Context, sounds};

pub(super) struct Round {
    pub versus: Match,
    recorder: MatchRecorder,
    pub clock: GameClock,
    /// Negative during the countdown. Unlike the match's own clock, it runs on after the end.
    pub time: Micros,
    events: [Vec<Event>; 2],
    pub statistics: [Statistics; 2],
    effects: [Effects; 2],
    /// The first player's presses since the first piece.
    pub keys: u32,
    pub was_paused: bool,
}

impl Round {
    /// A round whose first pieces appear `countdown` after `now`.
    pub fn new(setups: &[Setup; 2], now: Duration, countdown: Duration) -> Self {
        let clock = GameClock::starting_at(now + countdown);
        Self {
            versus: Match::new(setups.each_ref()),
            recorder: MatchRecorder::new(setups.each_ref()),
            time: clock.time_at(now),
            clock,
            events: Side::BOTH.map(|_| Vec::with_capacity(256)),
            statistics: Default::default(),
            effects: Default::default(),
            keys: 0,
            was_paused: false,
        }
    }

    pub fn catch_up(&mut self, now: Duration) {
        self.time = self.clock.time_at(now);
        self.versus.advance_to(self.time, &mut self.events);
    }

    /// Carries out a command at the time of the last [`catch_up`](Self::catch_up).
    pub fn apply(&mut self, side: Side, command: Command) {
        match command {
            Command::Release(button) if !self.versus.game(side).is_down(button) => return,
            Command::Press(button) => {
                // A second key for a button that is down is a second press.
                self.apply(side, Command::Release(button));
                self.keys += u32::from(side == Side::First && self.time >= Micros::ZERO);
            }
            _ => {}
        }
        self.recorder.apply(&mut self.versus, side, self.time, command, &mut self.events);
    }

    /// Carries out all that `bot` has due for the second side.
    pub fn hear_from(&mut self, bot: &mut Player) -> Result<(), Forfeit> {
        while self.versus.outcome().is_none() {
            let next = bot.next_command(self.versus.game(Side::Second));
            match next.inspect_err(|_| self.versus.forfeit(Side::Second))? {
                Some(command) => self.apply(Side::Second, command),
                None => break,
            }
        }
        Ok(())
    }

    pub fn release_all(&mut self) {
        for side in Side::BOTH {
            Button::ALL.into_iter().for_each(|button| self.apply(side, Command::Release(button)));
        }
    }

    /// Passes what has happened on to the figures, the effects and the speakers.
    pub fn read_events(&mut self, cx: &mut Context, has_bot: bool) {
        for side in Side::BOTH {
            for event in self.events[side.index()].drain(..) {
                self.statistics[side.index()].read(&event);
                self.effects[side.index()].read(&event);
                sounds::play_match_event(cx, &event, self.versus.game(side), side, has_bot);
            }
        }
    }

    pub fn view<'a>(&'a self, names: [&'a str; 2], captions: [&'a str; 2], aids: Aids) -> MatchView<'a> {
        let Self { versus, statistics, effects, .. } = self;
        MatchView { versus, time: self.time, names, captions, statistics, effects, aids, score: None }
    }

    pub fn replay(&self, title: &str, detail: &str) -> Result<Replay, ReplayError> {
        self.recorder.finish(&self.versus, title, detail)
    }
}
