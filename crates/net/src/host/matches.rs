//! A match from its first round to its last.

use downstack_core::{Contest, Dismissal, Micros, Room, Ruling};
use rand::Rng;

use super::{Host, HostKind, encode};
use crate::{Farewell, MemberId, News, Plan, RoundStart, Series, limits};

/// Once every person is out, bots play on for this long.
const BOTS_ALONE: Micros = Micros::from_secs(4);

pub(super) struct Match {
    pub series: Series,
    /// As it was when the match began.
    plan: Plan,
    phase: Phase,
    /// Whether its round is being stopped before its time, and so decides no match.
    is_abandoned: bool,
}

enum Phase {
    Round(Box<RoundStart>, Room),
    Break { until: Micros },
}

impl Match {
    /// What a newcomer must be told.
    pub fn so_far(&self) -> Vec<News> {
        let mut news = vec![News::Series(self.series.clone().into())];
        if let Phase::Round(start, room) = &self.phase {
            news.push(News::Round(start.clone()));
            news.extend(room.so_far().into_iter().map(|ruling| News::Rulings(vec![ruling])));
        }
        news
    }
}

impl Host {
    /// Begins a match or its next round, if that is due.
    pub(super) fn advance_match(&mut self, now: Micros) {
        match self.current.as_ref().map(|current| &current.phase) {
            None if self.closed.is_none() && now >= self.next_match && self.is_ready() => {
                self.begin_match(now)
            }
            Some(Phase::Break { until }) if now >= *until || self.remaining().len() < 2 => {
                self.open_round(now)
            }
            Some(Phase::Round(..)) => self.call_round_of_bots(now),
            _ => {}
        }
    }

    /// Bots can hold each other off for an hour. In a battle the one with the lowest stack is left standing.
    fn call_round_of_bots(&mut self, now: Micros) {
        let Some(Match { phase: Phase::Round(start, room), .. }) = &self.current else { return };
        let is_bot =
            |&seat: &usize| self.index_of(start.seats[seat].0).is_some_and(|it| self.peers[it].member.is_bot);
        let (mut bots, people): (Vec<_>, Vec<_>) = (0..start.seats.len()).partition(is_bot);
        let has_left = |&seat: &usize| self.index_of(start.seats[seat].0).is_none();
        let is_long_out = |&seat: &usize| {
            !room.is_playing(seat) && start.begins_at + room.game(seat).now() + BOTS_ALONE < now
        };
        // One who has left is not waiting, and may have been a bot.
        if people.iter().all(has_left) || !people.iter().all(is_long_out) {
            return;
        }
        bots.retain(|&seat| room.is_playing(seat));
        bots.sort_by_key(|&seat| room.game(seat).stack_height() as u64 + room.game(seat).queued_garbage());
        let spared = usize::from(start.plan.contest == Contest::Battle);
        self.rule(now, |room, _, rulings| {
            for seat in bots.into_iter().skip(spared) {
                room.dismiss(seat, Dismissal::Called, rulings);
            }
        });
    }

    /// Lets `decide` act on the round in progress, at its game time, and passes on what comes of it.
    pub(super) fn rule(&mut self, now: Micros, decide: impl FnOnce(&mut Room, Micros, &mut Vec<Ruling>)) {
        self.rule_for(None, now, |room, _, time, rulings| decide(room, time, rulings));
    }

    /// The same for the seat of `member`, if they have one.
    pub(super) fn rule_on(
        &mut self,
        member: MemberId,
        now: Micros,
        decide: impl FnOnce(&mut Room, usize, Micros, &mut Vec<Ruling>),
    ) {
        self.rule_for(Some(member), now, |room, seat, time, rulings| {
            if let Some(seat) = seat {
                decide(room, seat, time, rulings);
            }
        });
    }

    pub(super) fn abandon_match(&mut self, now: Micros) {
        if let Some(current) = &mut self.current {
            current.is_abandoned = true;
        }
        self.rule(now, |room, _, rulings| room.stop(rulings));
        self.end_match(None);
    }

    fn rule_for(
        &mut self,
        member: Option<MemberId>,
        now: Micros,
        decide: impl FnOnce(&mut Room, Option<usize>, Micros, &mut Vec<Ruling>),
    ) {
        let Some(Match { phase: Phase::Round(start, room), .. }) = &mut self.current else { return };
        let mut rulings = Vec::new();
        decide(room, member.and_then(|member| start.seat_of(member)), now - start.begins_at, &mut rulings);
        let is_over = room.standings().is_some();
        // A player has their own game already.
        let own: Vec<_> = rulings.iter().filter(|it| !matches!(it, Ruling::Played { .. })).cloned().collect();
        let [own, others] = [own, rulings].map(|all| (!all.is_empty()).then(|| encode(News::Rulings(all))));
        for peer in &mut self.peers {
            let frame = if Some(peer.member.id) == member { &own } else { &others };
            if let Some(frame) = frame {
                peer.tell(frame.clone(), &mut self.outputs);
            }
        }
        if is_over {
            self.end_round(now);
        }
    }

    fn is_ready(&self) -> bool {
        let mut players =
            self.peers.iter().map(|peer| &peer.member).filter(|member| member.plays(&self.plan));
        let count = players.clone().count();
        match self.kind {
            HostKind::OneMatch(wanted) => count >= wanted,
            _ => {
                Room::SEATS.contains(&count)
                    && players.all(|member| member.is_ready && !member.is_away)
                    && self.is_wanted()
            }
        }
    }

    /// Bots are always ready, so bots alone wait for the owner's word. Otherwise they would play without end.
    fn is_wanted(&self) -> bool {
        let members = || self.peers.iter().map(|peer| &peer.member);
        members().any(|member| member.plays(&self.plan) && !member.is_bot)
            || members().find(|member| member.is_owner).is_none_or(|owner| owner.is_ready)
    }

    fn begin_match(&mut self, now: Micros) {
        let plan = self.plan.clone();
        let players = self.peers.iter().map(|peer| &peer.member).filter(|member| member.plays(&plan));
        let series = Series {
            title: plan.title.clone(),
            detail: plan.detail.clone(),
            contest: plan.contest,
            first_to: plan.first_to,
            players: players.map(|member| (member.id, member.name.clone())).collect(),
            rounds: Vec::new(),
            is_over: false,
            winner: None,
        };
        self.tell_all(News::Series(series.clone().into()));
        self.current = Some(Match { series, plan, phase: Phase::Break { until: now }, is_abandoned: false });
        self.open_round(now);
    }

    /// The match's players who still have their seats: each one's number in it, and their index among the peers.
    fn remaining(&self) -> Vec<(u8, usize)> {
        let players = self.current.iter().flat_map(|current| (0..).zip(&current.series.players));
        let present = players.filter_map(|(player, (member, _))| Some((player, self.index_of(*member)?)));
        present.filter(|&(_, index)| self.peers[index].member.is_seated).collect()
    }

    fn open_round(&mut self, now: Micros) {
        let remaining = self.remaining();
        let Some(current) = self.current.as_mut().filter(|_| remaining.len() > 1) else {
            return self.end_match(remaining.first().map(|&(player, _)| player));
        };
        let peers = || remaining.iter().map(|&(_, index)| &self.peers[index]);
        self.rounds_so_far += 1;
        let mut start = RoundStart {
            id: self.rounds_so_far,
            number: current.series.rounds.len() as u8 + 1,
            begins_at: now + limits::COUNTDOWN,
            plan: current.plan.clone(),
            seats: peers()
                .map(|it| (it.member.id, it.member.name.clone(), it.handling, it.member.handicap))
                .collect(),
        };
        self.next_match = start.begins_at;
        start.plan.setup.seed = self.seeds.next_u64();
        let targets: Vec<_> = peers().map(|peer| peer.target).collect();
        current.phase = Phase::Round(start.clone().into(), Room::new(start.plan.contest, start.entrants()));
        self.tell_all(News::Round(start.into()));
        self.rule(now, |room, _, rulings| {
            for (seat, target) in targets.into_iter().enumerate() {
                room.set_target(seat, target, rulings);
            }
        });
    }

    fn end_round(&mut self, now: Micros) {
        let Some(Match { series, phase, is_abandoned, .. }) = &mut self.current else { return };
        let Phase::Round(start, room) = std::mem::replace(phase, Phase::Break { until: now + limits::BREAK })
        else {
            return;
        };
        if let HostKind::OneMatch(_) = self.kind {
            self.replays.push_back(room.replay(&start.plan.title, &start.detail()));
        }
        let players = start.seats.iter().filter_map(|(member, ..)| Some(series.player_of(*member)? as u8));
        let mut placings: Vec<_> =
            players.zip(room.standings().unwrap_or_default().iter().copied()).collect();
        placings.sort_by_key(|(_, standing)| standing.place);
        series.rounds.push(placings);

        let has_won = |&player: &usize| series.totals(player).wins >= series.first_to.into();
        let winner = (0..series.players.len()).find(has_won).map(|player| player as u8);
        if winner.is_some() || series.rounds.len() >= limits::ROUNDS {
            let winner = winner.filter(|_| !*is_abandoned);
            self.end_match(winner);
        } else {
            let news = News::Series(series.clone().into());
            self.tell_all(news);
        }
    }

    fn end_match(&mut self, winner: Option<u8>) {
        let Some(current) = self.current.take() else { return };
        let series = Series { is_over: true, winner, ..current.series };
        self.reset_readiness();
        self.tell_of_lobby();
        self.tell_all(News::Series(series.clone().into()));
        self.last_series = Some(series);
        // The members stay until they leave, since one whose link is down has yet to hear the result.
        if matches!(self.kind, HostKind::OneMatch(_)) && self.closed.is_none() {
            self.closed = Some(Farewell::MatchOver);
            self.tell_all(News::Farewell(Farewell::MatchOver));
        }
    }
}
