//! A round on a member's own clock.

use std::collections::VecDeque;

use downstack_core::{Game, Micros, Replay, ReplayError, Room, RoomMirror, Ruling, TimedInput};

use crate::{MemberId, Request, RoundStart, limits};

/// Commands wait this long at most to be sent together. An attack or an ending does not wait.
const REPORT_EVERY: Micros = Micros::from_millis(100);
const ATTACKS_KEPT: usize = 16;

/// One round, as a member knows it.
pub struct Round {
    /// What the host opened it with.
    pub start: RoundStart,
    /// What has happened in it.
    pub mirror: RoomMirror,
    /// The latest attacks between any two players, the oldest first.
    pub attacks: VecDeque<Attack>,
    /// By the member's clock. It is fixed as the round opens, so that their game's clock never jumps.
    begins_at: Micros,
    /// `None` once there is nothing more to report.
    next_report: Option<Micros>,
}

/// Garbage that went from one seat to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attack {
    /// The game time at which the member heard of it.
    pub at: Micros,
    /// The seat that sent it.
    pub from: usize,
    /// The seat that it went to.
    pub to: usize,
    /// How much.
    pub rows: u32,
}

impl Round {
    /// `None` if no host opens such a round.
    pub(super) fn new(
        start: RoundStart,
        member: Option<MemberId>,
        offset: Micros,
        now: Micros,
    ) -> Option<Self> {
        let own = member.and_then(|member| start.seat_of(member));
        let mirror = RoomMirror::new(start.plan.contest, start.entrants(), own)?;
        // Only a spectator comes in the middle, and a player would have to catch up on all of it.
        let latest =
            if own.is_some() { limits::SILENCE + limits::SILENCE } else { Room::LONGEST + limits::SILENCE };
        let begins_at = (start.begins_at - offset).clamp(now - latest, now + limits::COUNTDOWN);
        Some(Self { start, mirror, attacks: VecDeque::new(), begins_at, next_report: own.map(|_| now) })
    }

    /// The game time at `now`: negative in the countdown.
    pub fn time(&self, now: Micros) -> Micros {
        now - self.begins_at
    }

    /// When the game time will be `time`.
    pub fn moment_of(&self, time: Micros) -> Micros {
        self.begins_at + time
    }

    /// Whether the players have been placed.
    pub fn is_over(&self) -> bool {
        self.mirror.standings().is_some()
    }

    /// The member's seat, while the room takes reports of it.
    pub fn playing_seat(&self) -> Option<usize> {
        self.mirror.own_seat().filter(|&seat| self.mirror.standing(seat).is_none())
    }

    /// Its replay, once it is over.
    pub fn replay(&self) -> Option<Result<Replay, ReplayError>> {
        self.mirror.replay(&self.start.plan.title, &self.start.detail())
    }

    pub(super) fn hear(&mut self, ruling: &Ruling, now: Micros) -> bool {
        let is_sound = self.mirror.hear(ruling);
        if is_sound && let Ruling::Attack { from, to, packet } = *ruling {
            if self.attacks.len() == ATTACKS_KEPT {
                self.attacks.pop_front();
            }
            let attack = Attack { at: self.time(now), from: from.into(), to: to.into(), rows: packet.rows };
            self.attacks.push_back(attack);
        }
        is_sound
    }

    pub(super) fn next_report(&self) -> Option<Micros> {
        self.next_report.filter(|_| self.playing_seat().is_some())
    }

    pub(super) fn report(&mut self, game: &Game, inputs: &[TimedInput], now: Micros) -> Option<Request> {
        let is_urgent = game.ending().is_some() || self.mirror.has_unreported_attack(game);
        self.next_report().filter(|&due| is_urgent || due <= now)?;
        self.next_report = game.ending().is_none().then_some(now + REPORT_EVERY);
        Some(Request::Report(self.start.id, self.mirror.report(game, inputs)))
    }
}
