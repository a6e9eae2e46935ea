//! A round in real time: the player's own game, and the others as they are reported.

use std::cmp::Ordering;
use std::fmt::{self, Display, Write};

use downstack_canvas::{Canvas, TextStyle};
use downstack_core::{Contest, Micros, Ranking, Standing, Target};
use downstack_kit::widgets::ClickIds;
use downstack_kit::wording::grouped;
use downstack_kit::{Context, Input, Nav, cycled};
use downstack_net::{Guest, Request, Round, limits};
use downstack_play::{Contender, Flight, RoomView, Session, Source, draw_countdown};
use downstack_profile::{Choice, Detail, Key, Record, RoundResult, Verdict};
use downstack_theme::Cue;
use downstack_words::{tr, tr_written};

use super::link_time;
use super::members::chat_line;

/// The other boards all move at these instants, since a key that arrives during a frame waits for it.
const OTHERS_STEP: i64 = 1_000_000 / 30;
const OUT_SHOWN_FOR: Micros = Micros::from_secs(2);
const CHAT_SHOWN_FOR: Micros = Micros::from_secs(6);
const STRATEGIES: [Target; 3] = [Target::InTurn, Target::Attacker, Target::Weakest];
const DIGITS: [Key; 7] =
    [Key::Digit1, Key::Digit2, Key::Digit3, Key::Digit4, Key::Digit5, Key::Digit6, Key::Digit7];

/// Whether it ended with more than one still playing.
pub(super) fn was_cut_short<'a>(standings: impl IntoIterator<Item = &'a Standing>) -> bool {
    standings.into_iter().filter(|standing| !standing.is_out()).count() > 1
}

/// A session's seats are the room's, turned so that the player's own is the first.
pub(super) struct RoundPlay {
    session: Session,
    /// The room's number for the session's first seat.
    first: usize,
    /// The seat that is shown at full size.
    focus: usize,
    /// Until a spectator picks one, it moves on from a player who is out.
    has_picked: bool,
    /// The rounds that each seat had won before this one.
    wins: Vec<u32>,
    ids: ClickIds,
    /// Under the title.
    detail: String,
    /// The game time at which the players were placed.
    pub ended_at: Option<Micros>,
}

impl RoundPlay {
    pub fn new(guest: &Guest, round: &Round, cx: &mut Context) -> Self {
        let (entrants, own) = (round.mirror.entrants(), round.mirror.own_seat());
        let (count, first) = (entrants.len(), own.unwrap_or(0));
        let order = (first..first + count).map(|seat| seat % count);
        let source = |seat| if own == Some(seat) { Source::Player } else { Source::Remote };
        let seats = order.clone().map(|seat| (entrants[seat].setup.clone(), source(seat)));
        let (time, countdown) = (round.time(link_time(cx)), limits::COUNTDOWN.to_duration());
        let wins = |seat: usize| {
            let series = guest.series.as_ref()?;
            Some(series.totals(series.player_of(round.start.seats[seat].0)?).wins)
        };
        Self {
            session: Session::joined(seats, round.mirror.contest(), time, countdown, cx),
            first,
            focus: 0,
            has_picked: own.is_some(),
            wins: order.map(|seat| wins(seat).unwrap_or(0)).collect(),
            ids: ClickIds::default(),
            detail: String::with_capacity(64),
            ended_at: None,
        }
    }

    pub fn time(&self) -> Micros {
        self.session.time()
    }

    /// Whether the player's keys are moves.
    pub fn is_playing(&self, round: &Round) -> bool {
        round.playing_seat().is_some() && self.session.game(0).ending().is_none()
    }

    pub fn has_choice_of_target(&self, round: &Round) -> bool {
        round.mirror.contest() == Contest::Battle && self.wins.len() > 2
    }

    /// Plays `input`, and says whether it was a move.
    pub fn input(&mut self, input: Input, guest: &mut Guest, target: &mut Target, cx: &mut Context) -> bool {
        let Some(round) = &guest.round else { return false };
        let is_playing = self.is_playing(round);
        self.session.input(input, cx);
        if is_playing && self.session.is_move(input, cx) {
            return true;
        }
        let by_key = DIGITS.iter().position(|&digit| input.key() == Some(digit));
        let pointed =
            self.ids.clicked(input, DIGITS.len()).or(by_key).and_then(|index| self.others().nth(index));
        if !is_playing {
            self.has_picked |= pointed.is_some() || input.tabbing() != 0;
            self.focus = pointed.unwrap_or(cycled(self.focus, input.tabbing(), self.wins.len()));
        } else if self.has_choice_of_target(round) {
            // On a pad, the button for the next of anything is also hold.
            let is_next = input.is(Nav::Next) || input.is(Nav::Retry);
            let present = STRATEGIES.iter().position(|strategy| strategy == target);
            let next =
                is_next.then(|| STRATEGIES[present.map_or(0, |index| cycled(index, 1, STRATEGIES.len()))]);
            if let Some(chosen) = pointed.map(|seat| Target::Seat(self.room_seat(seat) as u8)).or(next) {
                *target = chosen;
                guest.ask(Request::Target(chosen));
            }
        }
        false
    }

    /// Takes in garbage, reports the player's game, and moves the others on.
    pub fn update(&mut self, guest: &mut Guest, is_shown: bool, cx: &mut Context) {
        let Some(round) = &mut guest.round else { return };
        self.session.update(cx);
        while self.is_playing(round)
            && let Some(rows) = round.mirror.take_packet(self.session.game(0))
        {
            self.session.add_garbage(0, rows, cx);
        }
        if round.mirror.own_seat().is_some() && round.playing_seat().is_none() {
            self.session.stop(0);
        }
        for seat in 0..self.wins.len() {
            let (inputs, known) = round.mirror.track(self.room_seat(seat));
            let end = round.mirror.standing(self.room_seat(seat)).map(|standing| standing.clock);
            self.session.follow(seat, inputs, end.unwrap_or(known), end.is_some(), cx);
        }
        let has_ended = |seat: usize| {
            round
                .mirror
                .standing(self.room_seat(seat))
                .is_some_and(|it| self.time() > it.clock + OUT_SHOWN_FOR)
        };
        if !self.has_picked && has_ended(self.focus) && !round.is_over() {
            self.focus = (0..self.wins.len()).find(|&seat| !has_ended(seat)).unwrap_or(self.focus);
        }
        cx.set_playing(is_shown && self.is_playing(round));
        if let Some(due) = guest.report(self.session.game(0), self.session.inputs(0), link_time(cx)) {
            cx.wake_at(due.to_duration());
        }
        self.describe(guest);
        self.wake_for_view(guest, cx);
    }

    /// Keeps the round that has just ended, with its replay.
    pub fn keep(&mut self, round: &Round, cx: &mut Context) -> Option<Record> {
        self.ended_at = Some(round.time(link_time(cx)));
        let (standings, plan) = (round.mirror.standings()?, &round.start.plan);
        let (own, has_played) = (standings[self.first], round.mirror.own_seat().is_some());
        let verdict = match standings.iter().filter(|other| other.place <= own.place).count() {
            _ if !has_played => Verdict::Watched,
            _ if was_cut_short(standings) && !own.is_out() => Verdict::Unfinished,
            1 => Verdict::Won,
            _ if own.place == 1 => Verdict::Draw,
            _ => Verdict::Lost,
        };
        if verdict == Verdict::Won || (verdict == Verdict::Lost && own.ending.is_none()) {
            cx.play(if verdict == Verdict::Won { Cue::Complete } else { Cue::GameOver });
        }
        let title = if has_played { "Online" } else { "Watched" };
        let words = [&*plan.title, &plan.detail].join(if plan.detail.is_empty() { "" } else { " · " });
        let choice = Choice {
            id: format!("{title} {}", plan.title),
            detail: Detail { words, variant: None },
            ..Choice::new(title, plan.setup.clone())
        };
        let attack = (plan.contest == Contest::Battle).then_some(own.attack);
        // The host's figures, since the game on screen may be a moment ahead of them or behind.
        let record = Record {
            complete: verdict == Verdict::Won,
            round: Some(RoundResult { verdict, attack }),
            time: own.time(),
            score: own.score,
            lines: own.lines,
            pieces: own.pieces,
            attack: own.attack,
            ..self.session.record(0, &choice)
        };
        let replay = round.replay()?.inspect_err(|error| cx.notify(tr!("round-no-replay", error)));
        Some(cx.keep(record, replay.ok()))
    }

    pub fn draw(&self, canvas: &mut Canvas, guest: &Guest, target: Target) {
        let Some(round) = &guest.round else { return };
        let heading = fmt::from_fn(|out| self.write_heading(out, round));
        let footnote = fmt::from_fn(|out| self.write_footnote(out, guest, round, target));
        self.view(guest, round, &heading, &footnote).draw(canvas, self.flights(round), |canvas, area| {
            self.session.draw_overlays(canvas, self.focus, area);
            if self.time() < Micros::ZERO && !round.is_over() {
                let centre = draw_countdown(canvas, area.grid.bounds(), self.session.countdown_left(), true);
                let number = tr!("round-number", number = round.start.number);
                let style = TextStyle::Label.sized(0.55).within(area.grid.bounds().width.max(4.0));
                canvas.text(number, style, centre.offset(0.0, -2.4));
            }
        });
    }

    fn room_seat(&self, seat: usize) -> usize {
        (self.first + seat) % self.wins.len()
    }

    /// The seats of the small boards.
    fn others(&self) -> impl Iterator<Item = usize> {
        (0..self.wins.len()).filter(|&seat| seat != self.focus)
    }

    fn view<'a>(
        &'a self,
        guest: &Guest,
        round: &'a Round,
        heading: &'a dyn Display,
        footnote: &'a dyn Display,
    ) -> RoomView<'a> {
        let (mirror, main) = (&round.mirror, self.room_seat(self.focus));
        let is_aiming = self.has_choice_of_target(round) && mirror.standing(main).is_none();
        let contender = |seat: usize| {
            let (number, time) = (self.room_seat(seat), self.session.time_of(seat));
            let (member, name, _, handicap) = &round.start.seats[number];
            let has_won = mirror
                .standings()
                .is_some_and(|all| all.iter().filter(|other| other.place <= all[number].place).count() == 1);
            Contender {
                name: if mirror.own_seat() == Some(number) { tr("round-you") } else { name },
                handicap: *handicap,
                game: self.session.game(seat),
                time,
                wins: Some((self.wins[seat] + u32::from(has_won), round.start.plan.first_to.into())),
                // Not before the board has shown why.
                standing: mirror
                    .standing(number)
                    .filter(|standing| round.is_over() || time >= standing.clock),
                is_target: is_aiming && mirror.aim(main) == number,
                is_away: guest.members.iter().any(|other| other.id == *member && other.is_away),
            }
        };
        RoomView {
            main: self.session.view(self.focus, tr_written(&round.start.plan.title), &self.detail),
            player: contender(self.focus),
            others: self.others().map(contender).collect(),
            contest: mirror.contest(),
            heading,
            footnote,
            has_digits: self.wins.len() > 2 && (is_aiming || !self.is_playing(round)),
            ids: self.ids,
        }
    }

    /// Only those to or from the main game, or the screen would never be still.
    fn flights(&self, round: &Round) -> impl Iterator<Item = Flight> {
        let (main, time) = (self.room_seat(self.focus), self.time());
        round.attacks.iter().filter(move |attack| time - attack.at < Flight::LASTS).filter_map(
            move |attack| {
                let is_outgoing = attack.from == main;
                let far_end =
                    if is_outgoing { attack.to } else { Some(attack.from).filter(|_| attack.to == main)? };
                let other = self.others().position(|seat| self.room_seat(seat) == far_end)?;
                Some(Flight { other, is_outgoing, rows: attack.rows, age: time - attack.at })
            },
        )
    }

    fn wake_for_view(&self, guest: &Guest, cx: &mut Context) {
        let Some(round) = &guest.round else { return };
        let step = Micros::from_micros((self.time().as_micros().div_euclid(OTHERS_STEP) + 1) * OTHERS_STEP);
        self.session.wake_at(step, cx);
        let lag = self.time() - self.session.time_of(self.focus);
        if let Some(time) = self.view(guest, round, &"", &"").next_change() {
            self.session.wake_at(time + lag, cx);
        }
        // A board at full size moves with every frame, and no key of the player's can be held up.
        let is_watching = !self.is_playing(round) && !round.is_over();
        if is_watching || (!cx.prefers_reduced_motion() && self.flights(round).next().is_some()) {
            cx.animate();
        }
    }

    fn describe(&mut self, guest: &Guest) {
        let is_playing = |id| guest.round.as_ref().is_some_and(|round| round.start.seat_of(id).is_some());
        let watching = guest.members.iter().filter(|member| !is_playing(member.id) && !member.is_bot).count();
        self.detail.clear();
        if watching > 0 {
            _ = write!(self.detail, "{} · ", tr!("round-watching", number = watching));
        }
        _ = write!(self.detail, "{}", tr!("members-milliseconds", time = guest.ping.as_micros() / 1000));
    }

    fn write_heading(&self, out: &mut fmt::Formatter, round: &Round) -> fmt::Result {
        tr!("round-number", number = round.start.number).fmt(out)?;
        let left = (0..self.wins.len()).filter(|&seat| round.mirror.standing(seat).is_none()).count();
        if round.mirror.contest() == Contest::Race(Ranking::Score) && !round.is_over() {
            let share =
                |seat: usize| 100_u64.saturating_sub(round.start.seats[self.room_seat(seat)].3.into());
            let score = |seat: usize| self.session.game(seat).score().saturating_mul(share(seat)) / 100;
            let (own, best) = (score(self.focus), self.others().map(score).max().unwrap_or(0));
            match own.cmp(&best) {
                Ordering::Less => write!(out, " · {}", tr!("round-behind", points = grouped(best - own)))?,
                Ordering::Equal => write!(out, " · {}", tr("round-tied"))?,
                Ordering::Greater => write!(out, " · {}", tr!("round-ahead", points = grouped(own - best)))?,
            }
        } else if self.wins.len() > 2 && left > 0 {
            write!(out, " · {}", tr!("round-players-left", number = left))?;
        }
        Ok(())
    }

    fn write_footnote(
        &self,
        out: &mut fmt::Formatter,
        guest: &Guest,
        round: &Round,
        target: Target,
    ) -> fmt::Result {
        let said = guest.chat.back().filter(|(at, ..)| self.time() - round.time(*at) < CHAT_SHOWN_FOR);
        match said {
            _ if guest.is_away => out.write_str(tr("round-link-down")),
            Some((_, name, line)) => chat_line(name, line).fmt(out),
            None if self.is_playing(round) && self.has_choice_of_target(round) => {
                let aim = round.mirror.aim(self.first);
                let name = &round.start.seats[aim].1;
                match target {
                    Target::Attacker => tr!("round-target-attacker", name).fmt(out),
                    Target::Weakest => tr!("round-target-highest", name).fmt(out),
                    Target::Seat(seat) if usize::from(seat) == aim => {
                        tr!("round-target-picked", name).fmt(out)
                    }
                    _ => tr!("round-target-in-turn", name).fmt(out),
                }
            }
            None => Ok(()),
        }
    }
}
