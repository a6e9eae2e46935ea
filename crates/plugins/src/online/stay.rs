//! The player's link to a room, with all that lasts as long as it does.

use std::io;
use std::net::{Ipv4Addr, SocketAddr};

use downstack_bot::Level;
use downstack_core::{Handling, RuleSet};
use downstack_kit::Context;
use downstack_net::{
    Address, Announcement, Change, Connection, DEFAULT_PORT, Guest, Host, HostKind, Hosting, Member, Name,
    Parting, Plan, Request, Visitor, Worker, local_network_ip, random, send_bot,
};

use super::{Venue, Visit, link_time, own_name};

pub(super) struct Stay {
    pub guest: Guest,
    /// Where the link leads, with a code.
    address: Option<Address>,
    /// `None` once the visit is over.
    connection: Option<Connection>,
    own_room: Option<OwnRoom>,
    /// They think on this machine, and leave with the player.
    bots: Vec<Worker>,
    handling: Handling,
}

struct OwnRoom {
    /// What others on the network would type.
    address: Address,
    _announcement: Option<Announcement>,
    _hosting: Hosting,
}

impl Stay {
    pub fn begin(visit: Visit, cx: &Context) -> Self {
        let handling = cx.settings().setup(RuleSet::Modern).handling;
        let mut stay = Self {
            guest: Guest::default(),
            address: None,
            connection: None,
            own_room: None,
            bots: Vec::new(),
            handling,
        };
        if let Err(error) = stay.connect(visit, cx) {
            stay.guest.part(Parting::CannotStart(error.to_string()));
        }
        stay
    }

    /// Whether leaving closes the room.
    pub fn is_hosting(&self) -> bool {
        self.own_room.is_some()
    }

    pub fn is_owner(&self) -> bool {
        self.guest.member().is_some_and(|member| member.is_owner)
    }

    pub fn is_ready(&self) -> bool {
        self.guest.member().is_some_and(|member| member.is_ready)
    }

    pub fn is_in_match(&self) -> bool {
        self.guest.series.as_ref().is_some_and(|series| !series.is_over)
    }

    /// Whether no round can open behind another screen. In a room with no owner one opens as soon as it is full.
    pub fn can_step_away(&self) -> bool {
        !self.is_in_match() && self.guest.members.iter().any(|member| member.is_owner)
    }

    /// Whether any other person is in the room.
    pub fn has_company(&self) -> bool {
        let is_other_person = |member: &Member| !member.is_bot && Some(member.id) != self.guest.id;
        self.guest.parting.is_none() && self.guest.members.iter().any(is_other_person)
    }

    /// What someone else needs to join.
    pub fn invitation(&self) -> Option<Address> {
        let mut address = self.own_room.as_ref().map(|own| &own.address).or(self.address.as_ref())?.clone();
        address.code = address.code.filter(|_| self.guest.has_code);
        Some(address)
    }

    /// Takes in arrivals, up to the next that must be acted on.
    pub fn next_change(&mut self, cx: &Context) -> Option<Change> {
        let mut arrivals = std::iter::from_fn(|| self.connection.as_ref()?.take_arrival());
        arrivals.find_map(|arrival| self.guest.hear(arrival, link_time(cx)))
    }

    /// Sends what has been asked, and lets go of everything once the visit is over.
    pub fn flush(&mut self) {
        while let Some(request) = self.guest.take_request() {
            if let Some(connection) = &self.connection {
                connection.send(request);
            }
        }
        if self.guest.parting.is_some() {
            (self.connection, self.own_room) = (None, None);
            self.bots.clear();
        }
    }

    /// Tells the host if the settings have changed it.
    pub fn follow_handling(&mut self, cx: &Context) {
        let handling = cx.settings().setup(RuleSet::Modern).handling;
        if std::mem::replace(&mut self.handling, handling) != handling {
            self.guest.ask(Request::Handling(handling));
        }
    }

    pub fn can_add_bots(&self) -> bool {
        self.address.is_some()
    }

    pub fn add_bot(&mut self, level: Level) -> io::Result<()> {
        let name = Name::new(&format!("Bot {}", level.number()));
        if let Some(address) = self.address.clone() {
            self.bots.push(send_bot(address, name, level, false, |_| {})?);
        }
        Ok(())
    }

    fn connect(&mut self, Visit { venue, name, watches }: Visit, cx: &Context) -> io::Result<()> {
        let name = name.unwrap_or_else(|| own_name(cx));
        let address = match venue {
            Venue::Here => self.host(&name, cx)?,
            Venue::At(address) => address,
            Venue::Through(connection) => {
                self.connection = Some(connection);
                return Ok(());
            }
        };
        let visitor = Visitor { name, watches, is_bot: false, handling: self.handling };
        let address = self.address.insert(address.with_code()).clone();
        self.connection = Some(Connection::open(address, visitor, link_time(cx), cx.waker())?);
        Ok(())
    }

    /// The player is a guest of their own room like any other, so the host has no advantage but a short link.
    fn host(&mut self, name: &Name, cx: &Context) -> io::Result<Address> {
        let start = |ip: Ipv4Addr, port| {
            Hosting::start((ip, port).into(), Host::new(HostKind::Own, Plan::default(), random()), |_| {})
        };
        let hosting = match cx.is_live() {
            true => {
                start(Ipv4Addr::UNSPECIFIED, DEFAULT_PORT).or_else(|_| start(Ipv4Addr::UNSPECIFIED, 0))?
            }
            false => start(Ipv4Addr::LOCALHOST, 0)?,
        };
        let port = hosting.address.port();
        let ip = if cx.is_live() { local_network_ip() } else { None }.unwrap_or(Ipv4Addr::LOCALHOST.into());
        self.own_room = Some(OwnRoom {
            address: SocketAddr::new(ip, port).into(),
            _announcement: cx.is_live().then(|| Announcement::start(name.clone(), port)).transpose()?,
            _hosting: hosting,
        });
        Ok(SocketAddr::from((Ipv4Addr::LOCALHOST, port)).into())
    }
}
