//! Who comes and goes, and with what name, seat and role.

use downstack_core::{Dismissal, Micros, Room};

use super::matches::Match;
use super::peer::Peer;
use super::{Host, HostKind, Output, SocketId, encode};
use crate::message::{self, Hello, Welcome};
use crate::{Farewell, MemberId, Name, News, limits};

impl Host {
    pub(super) fn admit(&mut self, socket: SocketId, hello: Hello, now: Micros) -> Result<(), Farewell> {
        let index = match self.peers.iter().position(|peer| peer.token == hello.token) {
            Some(index) => index,
            None if hello.resumes.is_some() => return Err(self.closed.unwrap_or(Farewell::Forgotten)),
            None => self.add_member(&hello, now)?,
        };
        let peer = &mut self.peers[index];
        if !peer.may_connect(now) || !peer.stream.confirm(hello.resumes.unwrap_or(0)) {
            self.remove(index, None, Dismissal::Flooded, now);
            return Err(Farewell::Misbehaved);
        }
        self.outputs.extend(peer.socket.replace(socket).map(Output::Close));
        peer.heard_at = now;
        let (member, received) = (peer.member.id, peer.stream.received);
        let welcome = Welcome { member, has_code: self.kind == HostKind::OnServer, received, time: now };
        let first = message::encode_first(&Ok::<_, Farewell>(welcome));
        let frames = std::iter::once(first).chain(peer.stream.unconfirmed());
        self.outputs.extend(frames.map(|frame| Output::Send(socket, frame)));
        Ok(())
    }

    /// Their news so far waits in their stream, until they have a socket.
    fn add_member(&mut self, hello: &Hello, now: Micros) -> Result<usize, Farewell> {
        match self.closed {
            Some(why) => return Err(why),
            None if self.plan.is_locked => return Err(Farewell::Locked),
            None if hello.visitor.is_bot && !self.has_owner() && !self.plan.suits_bots() => {
                return Err(Farewell::NoBots);
            }
            None if self.peers.len() >= limits::MEMBERS => return Err(Farewell::Full),
            None if !self.arrivals.spend(1, now) => return Err(Farewell::Busy),
            None => {}
        }
        self.members_so_far += 1;
        let mut peer =
            Peer::new(MemberId(self.members_so_far), self.free_name(&hello.visitor.name), hello, now);
        peer.member.is_seated = !hello.visitor.watches && self.has_free_seat();
        peer.member.is_ready |= !self.has_owner();
        self.peers.push(peer);
        self.choose_owner();
        let lobby = [News::Plan(self.plan.clone().into()), self.list_members()];
        let news: Vec<_> = lobby.into_iter().chain(self.current.iter().flat_map(Match::so_far)).collect();
        let index = self.peers.len() - 1;
        for news in news {
            self.peers[index].tell(encode(news), &mut self.outputs);
        }
        Ok(index)
    }

    pub(super) fn remove(
        &mut self,
        index: usize,
        farewell: Option<Farewell>,
        dismissal: Dismissal,
        now: Micros,
    ) {
        let member = self.peers[index].member.id;
        self.rule_on(member, now, |room, seat, _, rulings| room.dismiss(seat, dismissal, rulings));
        self.peers.remove(index).dismiss(farewell, &mut self.outputs);
        self.choose_owner();
    }

    /// The person who has been here longest.
    fn choose_owner(&mut self) {
        let has_owner = self.has_owner();
        if let Some(peer) = self.peers.iter_mut().find(|peer| has_owner && !peer.member.is_bot) {
            peer.member.is_owner = true;
        }
        self.has_new_members = true;
    }

    /// With none, nobody is asked whether they are ready.
    pub(super) fn has_owner(&self) -> bool {
        !matches!(self.kind, HostKind::OneMatch(_))
    }

    pub(super) fn has_free_seat(&self) -> bool {
        let seats = if let HostKind::OneMatch(players) = self.kind { players } else { *Room::SEATS.end() };
        self.peers.iter().filter(|peer| peer.member.is_seated).count() < seats
    }

    /// One that neither a member has, nor a player who has left the match.
    fn free_name(&self, wanted: &Name) -> Name {
        let wanted = if wanted.is_empty() { "Player" } else { wanted };
        let stem: String = wanted.chars().take(Name::MAX_CHARS - 5).collect();
        let players = self.current.iter().flat_map(|current| &current.series.players).map(|(_, name)| name);
        let taken = self.peers.iter().map(|peer| &peer.member.name).chain(players);
        let taken: Vec<_> = taken.map(|name| name.to_lowercase()).collect();
        let mut names =
            std::iter::once(Name::new(wanted)).chain((2..).map(|n| Name::new(&format!("{stem} ({n})"))));
        names.find(|name| !taken.contains(&name.to_lowercase())).expect("there is no last number")
    }

    pub(super) fn index_of(&self, member: MemberId) -> Option<usize> {
        self.peers.iter().position(|peer| peer.member.id == member)
    }

    /// Nobody is taken to be ready for a match that they have not seen.
    pub(super) fn reset_readiness(&mut self) {
        for peer in &mut self.peers {
            peer.member.is_ready = peer.member.is_bot;
        }
        self.has_new_members = true;
    }
}
