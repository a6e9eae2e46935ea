//! A member, with what only the host knows of them.

use std::collections::VecDeque;

use bytes::Bytes;
use downstack_core::{Handling, Micros, Target};

use super::{Output, SocketId, encode};
use crate::allowance::Allowance;
use crate::message::Hello;
use crate::stream::Stream;
use crate::{Farewell, Member, MemberId, Name, News, limits};

pub(super) struct Peer {
    pub member: Member,
    pub token: u128,
    pub socket: Option<SocketId>,
    pub stream: Stream,
    pub heard_at: Micros,
    pub ping: u16,
    pub handling: Handling,
    pub target: Target,
    messages: Allowance,
    bytes: Allowance,
    lines: Allowance,
    sockets: Allowance,
}

impl Peer {
    pub fn new(id: MemberId, name: Name, Hello { token, visitor, .. }: &Hello, now: Micros) -> Self {
        Self {
            member: Member {
                id,
                name,
                is_seated: false,
                is_ready: visitor.is_bot,
                is_bot: visitor.is_bot,
                is_owner: false,
                is_away: false,
                handicap: 0,
                ping: 0,
            },
            token: *token,
            socket: None,
            stream: Stream::default(),
            heard_at: now,
            ping: 0,
            handling: visitor.handling,
            target: Target::default(),
            // All that was played while a link was down arrives at once.
            messages: Allowance::new(limits::MESSAGES_PER_SECOND, limits::SILENCE),
            bytes: Allowance::new(limits::REQUEST_BYTES_PER_SECOND, limits::SILENCE),
            lines: Allowance::new(1, Micros::from_secs(8)),
            sockets: Allowance::new(4, limits::SILENCE),
        }
    }

    pub fn may_send(&mut self, bytes: usize, now: Micros) -> bool {
        self.messages.spend(1, now) && self.bytes.spend(bytes, now)
    }

    pub fn may_chat(&mut self, now: Micros) -> bool {
        self.lines.spend(1, now)
    }

    pub fn may_connect(&mut self, now: Micros) -> bool {
        self.sockets.spend(1, now)
    }

    pub fn tell(&mut self, news: Bytes, outputs: &mut VecDeque<Output>) {
        outputs.extend(self.socket.map(|socket| Output::Send(socket, news.clone())));
        self.stream.keep(news);
    }

    pub fn dismiss(&mut self, farewell: Option<Farewell>, outputs: &mut VecDeque<Output>) {
        if let Some(why) = farewell {
            self.tell(encode(News::Farewell(why)), outputs);
        }
        outputs.extend(self.socket.take().map(Output::Close));
    }
}
