//! What one member knows of a room.

mod round;

use std::collections::VecDeque;

use downstack_core::{Game, Micros, TimedInput};

pub use self::round::{Attack, Round};
use crate::allowance::Allowance;
use crate::{Arrival, Line, Member, MemberId, Name, News, Parting, Plan, Request, Series, limits};

const CHAT_KEPT: usize = 50;

/// A room as its news has described it. It trusts none of that: news that no host sends ends the visit.
pub struct Guest {
    /// Who this is, once the host has said.
    pub id: Option<MemberId>,
    /// Whether others need the room's code to join.
    pub has_code: bool,
    /// The next match.
    pub plan: Plan,
    /// The earliest first.
    pub members: Vec<Member>,
    /// The latest lines, the oldest first, each with when it came.
    pub chat: VecDeque<(Micros, Name, Line)>,
    /// The match in progress, or the last one.
    pub series: Option<Series>,
    /// The round in progress, or the last one.
    pub round: Option<Round>,
    /// The round trip to the host.
    pub ping: Micros,
    /// Whether the link is down for now.
    pub is_away: bool,
    /// Why the visit is over, if it is.
    pub parting: Option<Parting>,
    offset: Micros,
    /// Each round leaves a file on the disk, so a host must not open them faster than they can be played.
    rounds: Allowance,
    requests: VecDeque<Request>,
}

/// A change that must be acted on before the next arrival is heard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// [`Guest::round`] is a new one.
    RoundOpened,
    /// It is over, and its replay can be made.
    RoundEnded,
}

impl Default for Guest {
    fn default() -> Self {
        Self {
            id: None,
            has_code: false,
            plan: Plan::default(),
            members: Vec::new(),
            chat: VecDeque::new(),
            series: None,
            round: None,
            ping: Micros::ZERO,
            is_away: false,
            parting: None,
            offset: Micros::ZERO,
            rounds: Allowance::new(1, Micros::from_secs(30)),
            requests: VecDeque::new(),
        }
    }
}

impl Guest {
    /// Takes in the next arrival.
    pub fn hear(&mut self, arrival: Arrival, now: Micros) -> Option<Change> {
        match arrival {
            _ if self.parting.is_some() => {}
            Arrival::Joined { member, has_code } => {
                self.id = Some(member);
                self.has_code = has_code;
                self.is_away = false;
            }
            Arrival::Timed { offset, ping } => (self.offset, self.ping) = (offset, ping),
            Arrival::Away => self.is_away = true,
            Arrival::News(news) => return self.read(news, now).unwrap_or_else(|why| self.part(why)),
            Arrival::Parted(why) => return self.part(why),
        }
        None
    }

    /// This member, as all see them.
    pub fn member(&self) -> Option<&Member> {
        self.members.iter().find(|member| Some(member.id) == self.id)
    }

    /// Tells the host.
    pub fn ask(&mut self, request: Request) {
        self.requests.push_back(request);
    }

    /// Reports this member's `game` if that is due, given all the `inputs` that it has had. Returns when it next is.
    pub fn report(&mut self, game: &Game, inputs: &[TimedInput], now: Micros) -> Option<Micros> {
        let round = self.round.as_mut()?;
        self.requests.extend(round.report(game, inputs, now));
        round.next_report()
    }

    /// Ends the visit, and with it any round as far as it is known.
    pub fn part(&mut self, why: Parting) -> Option<Change> {
        self.parting.get_or_insert(why);
        self.ask(Request::Leave);
        let round = self.round.as_mut().filter(|round| !round.is_over())?;
        round.mirror.stop();
        Some(Change::RoundEnded)
    }

    /// The next thing for the link to carry.
    pub fn take_request(&mut self) -> Option<Request> {
        self.requests.pop_front()
    }

    fn read(&mut self, news: News, now: Micros) -> Result<Option<Change>, Parting> {
        let playing = self.round.as_mut().filter(|round| !round.is_over());
        match (news, playing) {
            (News::Rulings(rulings), Some(round)) => {
                // Once the round is over the rest can only be refused, and its end must not be missed.
                if !rulings.iter().all(|ruling| round.is_over() || round.hear(ruling, now)) {
                    return Err(Parting::Nonsense);
                }
                return Ok(round.is_over().then_some(Change::RoundEnded));
            }
            (News::Round(start), None) if self.rounds.spend(3, now) => {
                self.round = Some(Round::new(*start, self.id, self.offset, now).ok_or(Parting::Nonsense)?);
                return Ok(Some(Change::RoundOpened));
            }
            (News::Series(series), _) if series.is_possible() => self.series = Some(*series),
            (News::Members(members), _) if members.len() <= limits::MEMBERS => self.members = members,
            (News::Plan(plan), _) => self.plan = *plan,
            (News::Chat(name, line), _) => {
                if self.chat.len() == CHAT_KEPT {
                    self.chat.pop_front();
                }
                self.chat.push_back((now, name, line));
            }
            _ => return Err(Parting::Nonsense),
        }
        Ok(None)
    }
}
