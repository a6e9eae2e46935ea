//! The protocol. Each binary WebSocket message is one value in postcard's encoding.
//!
//! The first from each end starts with a [`Version`], which never changes its form. postcard stores no names, so any
//! other change here, or to the rules, must raise [`PROTOCOL`].

use bytes::Bytes;
use downstack_core::{Entrant, Handling, Micros, Report, Ruling, Target};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::{Farewell, Line, Member, MemberId, Name, Plan, Series, Text, Visitor};

const PROTOCOL: u32 = 1;
const MAGIC: [u8; 4] = *b"DSRM";

/// Which game is at one end.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Version {
    /// Two ends must have the same.
    pub protocol: u32,
    /// To tell people, if they do not.
    pub release: Text<32>,
}

impl Version {
    /// This game's.
    pub fn own() -> Self {
        Self { protocol: PROTOCOL, release: Text::new(env!("CARGO_PKG_VERSION")) }
    }
}

/// Opens every socket, after the version.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Hello {
    /// The visitor's own secret, by which a new socket takes over from an old one.
    pub token: u128,
    /// For one who has been let in before: how much news they have had.
    pub resumes: Option<u64>,
    /// Whether a server should open a room if it has none with this code.
    pub may_open: bool,
    pub visitor: Visitor,
}

/// The host's answer, after its version, unless that is a [`Farewell`].
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Welcome {
    pub member: MemberId,
    pub has_code: bool,
    /// How many of the member's requests the host has had.
    pub received: u64,
    pub time: Micros,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum ToHost {
    Ping { sent_at: Micros, received: u64, last_ping: u16 },
    Request(Request),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum ToGuest {
    Pong { sent_at: Micros, received: u64, time: Micros },
    News(News),
}

/// What a member tells the host. Each arrives once and in order, however often the socket is replaced.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// Their game in the round with this [`id`](RoundStart::id) went on.
    Report(u32, Report),
    /// They give up the round with this [`id`](RoundStart::id).
    GiveUp(u32),
    /// They choose whom to attack, in this round and later ones.
    Target(Target),
    /// They want the match to begin, or no longer do.
    Ready(bool),
    /// They want a seat, or to watch.
    Seat(bool),
    /// Their later games have this handling.
    Handling(Handling),
    /// They say something.
    Chat(Line),
    /// They are going.
    Leave,
    /// The owner chooses the next match.
    Plan(Box<Plan>),
    /// The owner sets a handicap, for later rounds.
    Handicap(MemberId, u8),
    /// The owner removes someone.
    Remove(MemberId),
    /// The owner ends the match, with no winner.
    EndMatch,
}

/// What the host tells a member. Each arrives once and in order, however often the socket is replaced.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum News {
    /// The round went on.
    Rulings(Vec<Ruling>),
    /// A round opens, or was under way when they came.
    Round(Box<RoundStart>),
    /// A match has begun, or one of its rounds has ended.
    Series(Box<Series>),
    /// These are now in the room, the earliest first.
    Members(Vec<Member>),
    /// This is now the next match.
    Plan(Box<Plan>),
    /// Someone said something.
    Chat(Name, Line),
    /// Nothing follows.
    Farewell(Farewell),
}

/// All that decides a round, but for what its players do.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoundStart {
    /// It counts every round of the room, so that a late report is not taken for one of the next.
    pub id: u32,
    /// Within its match, from 1.
    pub number: u8,
    /// When its first pieces appear, by the host's clock.
    pub begins_at: Micros,
    /// With the round's seed.
    pub plan: Plan,
    /// Each with their handling and their handicap.
    pub seats: Vec<(MemberId, Name, Handling, u8)>,
}

impl RoundStart {
    pub(crate) fn entrants(&self) -> Vec<Entrant> {
        let entrant = |(_, name, handling, handicap): &(MemberId, Name, Handling, u8)| {
            let mut entrant = Entrant::new(name, self.plan.setup.clone());
            entrant.setup.handling = *handling;
            entrant.handicap = *handicap;
            entrant
        };
        self.seats.iter().map(entrant).collect()
    }

    /// The seat of `member`, if they play.
    pub fn seat_of(&self, member: MemberId) -> Option<usize> {
        self.seats.iter().position(|(id, ..)| *id == member)
    }

    /// The detail of its replay.
    pub(crate) fn detail(&self) -> String {
        let plan = &self.plan.detail;
        format!("{plan}{}Round {}", if plan.is_empty() { "" } else { " · " }, self.number)
    }
}

pub(crate) fn encode(value: &impl Serialize) -> Bytes {
    postcard::to_allocvec(value).expect("plain data always encodes").into()
}

pub(crate) fn decode<T: DeserializeOwned>(frame: &[u8]) -> Option<T> {
    postcard::take_from_bytes(frame).ok().filter(|(_, rest)| rest.is_empty()).map(|(value, _)| value)
}

/// The first message on a socket.
pub(crate) fn encode_first(value: &impl Serialize) -> Bytes {
    encode(&(MAGIC, Version::own(), value))
}

/// The error has the other end's version, if that is what is wrong.
pub(crate) fn decode_first<T: DeserializeOwned>(frame: &[u8]) -> Result<T, Option<Version>> {
    let (version, rest) =
        postcard::take_from_bytes::<Version>(frame.strip_prefix(&MAGIC).ok_or(None)?).or(Err(None))?;
    if version.protocol == PROTOCOL { decode(rest).ok_or(None) } else { Err(Some(version)) }
}

/// A host's first message, which turns a visitor away. To one of another version, it is the version that counts.
pub(crate) fn refusal(why: Farewell) -> Bytes {
    encode_first(&Err::<Welcome, _>(why))
}
