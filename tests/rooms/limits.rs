//! What the server refuses, and that nobody else feels it.

use downstack_net::{Farewell, Parting, ServerLimits, limits};
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::{self, Error, HandshakeError, Message};

use crate::member::{Member, begin_match, finish_match, link_to, until};
use crate::raw::{Raw, answer_to, connect, handshake, rest_of};
use crate::server::Server;

const BUSY: Option<Parting> = Some(Parting::Told(Farewell::Busy));

#[test]
fn past_the_limits_on_rooms_and_sockets_a_visitor_is_told_to_try_later() {
    let server = Server::with_rooms(6);
    let rooms = [(); 6].map(|()| server.new_room());
    let join = |index: usize| Raw::join(server.address, &rooms[index % 6]);
    let mut members: Vec<_> = (0..6).map(|index| join(index).unwrap()).collect();
    assert_eq!(Member::try_to_join(&server.new_room()).err(), BUSY);

    members.extend((6..6 * 8).map(|index| join(index).unwrap()));
    assert_eq!(join(0).err(), BUSY);
    members.pop();
    assert!((0..1_000).any(|_| join(0).is_ok()), "a closed socket kept its place");
}

#[test]
fn a_message_past_the_size_limit_sends_its_sender_away() {
    let server = Server::start();
    // Only the header of a binary frame, so the server must judge by the length that it claims.
    let length = (limits::REQUEST_BYTES as u16 + 1).to_be_bytes();
    let header = [0x82, 0x80 | 126, length[0], length[1], 0, 0, 0, 0];
    // The server takes reading and writing in a random order, so one try would prove little.
    for _ in 0..8 {
        let mut raw = Raw::join(server.address, &server.new_room()).unwrap();
        std::io::Write::write_all(raw.socket.get_mut(), &header).unwrap();
        assert_eq!(raw.parting(), Parting::Told(Farewell::Misbehaved));
    }
}

#[test]
fn silent_connections_cannot_keep_a_player_out() {
    let crowd = ServerLimits::HANDSHAKES + 50;
    rlimit::increase_nofile_limit(2 * crowd as u64).unwrap();
    let server = Server::with_rooms(1);
    let _silent: Vec<_> = (0..crowd).map(|_| connect(server.address)).collect();
    Member::join(&server.new_room());
}

#[test]
fn a_match_goes_on_among_clients_that_are_not_the_game() {
    let server = Server::start();
    let (address, room) = (server.address, server.new_room());
    let mut silent = [connect(address), handshake(address, &room).into_inner()];
    let mut pair = begin_match(&room, &link_to(&room));
    let _never_read = [&room, &server.new_room()].map(|room| Raw::join(address, room).unwrap());

    let junk: Vec<_> =
        (0..100_000_u32).map(|index| (index.wrapping_mul(2_654_435_761) >> 24) as u8).collect();
    assert_eq!(answer_to(address, &junk), "");
    assert!(!answer_to(address, b"GET / HTTP/1.1\r\nHost: rooms\r\n\r\n").contains(" 200 "));

    let mut from_page = room.to_string().into_client_request().unwrap();
    from_page.headers_mut().insert("origin", "https://page.example".parse().unwrap());
    let refusal = tungstenite::client(from_page, connect(address)).err();
    assert!(matches!(refusal, Some(HandshakeError::Failure(Error::Http(it))) if it.status() == 403));

    for message in
        [Message::binary(junk[..500].to_vec()), Message::text("hello"), Message::binary(Vec::new())]
    {
        let mut stranger = handshake(address, &room);
        stranger.send(message.clone()).unwrap();
        while stranger.read().is_ok() {}

        let mut member = Raw::join(address, &room).unwrap();
        member.socket.send(message).unwrap();
        assert_eq!(member.parting(), Parting::Told(Farewell::Misbehaved));
    }

    finish_match(&mut pair);
    until("those who misbehaved to have gone", &mut pair, |it| it.guest().members.len() <= 3);
    silent.iter_mut().for_each(|stream| assert_eq!(rest_of(stream), ""));
}
