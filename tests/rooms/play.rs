//! Rooms from their opening to their closing.

use std::time::Instant;

use downstack_net::{Address, Farewell, Parting};

use crate::cable::Cable;
use crate::member::{Member, PATIENCE, begin_match, finish_match, link_to, until};
use crate::server::Server;

#[test]
fn a_room_opens_by_address_and_plays_a_match_through_a_cut_link() {
    let server = Server::start();
    let (room, cable) = (server.new_room(), Cable::to(server.address));
    let link = format!("{}/{}", cable.address, room.code.unwrap()).parse().unwrap();
    let mut pair = begin_match(&room, &link);
    assert!(pair.iter().all(|it| it.guest().has_code));

    cable.cut();
    until("both to see the cut", &mut pair, |it| {
        it.guest().is_away || it.guest().members.iter().any(|member| member.is_away)
    });
    let so_far = pair[1].pieces();
    until("pieces that the server has not heard of", &mut pair, |it| it.pieces() >= so_far + 3);
    cable.mend();
    until("the link", &mut pair, |it| !it.guest().is_away);
    finish_match(&mut pair);
}

#[test]
fn a_wrong_code_opens_nothing_and_rooms_are_apart() {
    let server = Server::start();
    let members = [(); 2].map(|()| Member::join(&server.new_room()));
    assert!(members.iter().all(|it| it.guest().members.len() == 1));
    let wrong: Address = format!("{}/K7QX2-M4ABC", server.address).parse().unwrap();
    assert_eq!(Member::try_to_join(&wrong).err(), Some(Parting::Told(Farewell::NoSuchRoom)));
}

#[test]
fn an_empty_room_closes_and_makes_way_for_another() {
    let server = Server::with_rooms(1);
    let room = server.new_room();
    let (owner, mut friend) = (Member::join(&room), [Member::join(&link_to(&room))]);
    drop(owner);
    until("the room to pass on", &mut friend, |it| it.guest().member().unwrap().is_owner);
    assert_eq!(Member::try_to_join(&server.new_room()).err(), Some(Parting::Told(Farewell::Busy)));

    drop(friend);
    let deadline = Instant::now() + PATIENCE;
    while Member::try_to_join(&server.new_room()).is_err() {
        assert!(Instant::now() < deadline, "the room stayed open");
    }
    assert_eq!(Member::try_to_join(&link_to(&room)).err(), Some(Parting::Told(Farewell::NoSuchRoom)));
}

#[cfg(unix)]
#[test]
fn a_server_that_is_stopped_tells_every_room() {
    for signal in ["TERM", "INT"] {
        let mut server = Server::start();
        let rooms = [server.new_room(), server.new_room()];
        let mut members = [&rooms[0], &link_to(&rooms[0]), &rooms[1]].map(Member::join);
        let kill = format!("kill -{signal} {}", server.process.0.id());
        assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        until("the farewell", &mut members, |it| {
            it.guest().parting == Some(Parting::Told(Farewell::ServerStopped))
        });
        assert!(server.process.0.wait().unwrap().success());
    }
}
