//! Receiving, cancelling and admitting garbage.

use downstack_core::Button::HardDrop;
use downstack_core::{Ending, EventKind, Position};

use crate::play::{Play, dealing, ms, rows, us};

/// The column of the hole in each of the bottom rows, from the floor up.
fn holes(play: &Play, rows: i8) -> Vec<i8> {
    (0..rows)
        .map(|y| (0..10).find(|&x| play.game.board().get(Position { x, y }).is_none()).unwrap())
        .collect()
}

#[test]
fn a_packet_is_ready_a_third_of_a_second_after_it_arrives() {
    let queued =
        |lock_at| dealing("O").start().receive(ms(0), 2).tap(lock_at, HardDrop).game.queued_garbage();
    assert_eq!([queued(us(332_999)), queued(ms(333))], [2, 0]);
}

#[test]
fn eight_rows_enter_at_a_time_and_a_split_packet_keeps_its_hole() {
    let mut play = dealing("II").start();
    play.receive(ms(0), 11).tap(ms(400), HardDrop);
    assert_eq!((play.game.board().stack_height(), play.game.queued_garbage()), (9, 3));
    play.tap(ms(500), HardDrop);
    assert_eq!(play.times_of(EventKind::GarbageEntered(3)), [ms(500)]);
    assert_eq!(holes(&play, 11), [holes(&play, 1)[0]; 11]);
}

#[test]
fn messiness_moves_the_hole_within_a_packet() {
    let mut play = dealing("I").rules(|rules| rules.messiness = 100).start();
    play.receive(ms(0), 8).tap(ms(400), HardDrop);
    assert_ne!(holes(&play, 8), [holes(&play, 1)[0]; 8]);
}

#[test]
fn garbage_does_not_change_the_pieces() {
    let keys = "DL HD DR HD ".repeat(4);
    let mut attacked = dealing("").start();
    attacked.receive(ms(0), 2).until(ms(400)).keys(&keys);
    assert_eq!(attacked.previews(), dealing("").keys(&keys).previews());
}

#[test]
fn an_attack_cancels_waiting_rows_before_any_is_sent() {
    let outcome = |waiting| {
        let mut play = dealing("I").on(&rows("XXXXX.XXXX", 5)).start();
        play.receive(ms(0), 1).receive(ms(0), waiting).keys("CW HD");
        (play.last_lock().attack, play.packets_sent(), play.game.queued_garbage())
    };
    assert_eq!([outcome(2), outcome(5)], [(4, vec![1], 0), (4, vec![], 2)]);
}

#[test]
fn garbage_waits_for_a_lock_that_clears_nothing() {
    let mut play =
        dealing("IO").on("XX........ XXXXXX....").rules(|rules| rules.clear_delay = ms(400)).start();
    play.receive(ms(0), 1).until(ms(333)).keys("DR HD").until(ms(800)).assert_board("XX........");
    play.keys("DR HD");
    assert_eq!(play.game.board().to_rows()[..2], ["........OO", "XX......OO"]);
    assert_eq!(play.game.board().stack_height(), 3);
}

#[test]
fn garbage_that_pushes_a_cell_off_the_top_ends_the_game() {
    let outcome = |garbage| {
        let mut play = dealing("O").on(&rows("X.........", 38)).start();
        play.receive(ms(0), garbage).tap(ms(400), HardDrop);
        (play.game.ending(), play.game.queued_garbage())
    };
    assert_eq!([outcome(2), outcome(5)], [(None, 0), (Some(Ending::GarbagePush), 2)]);
}
