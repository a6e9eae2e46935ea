//! The garbage that clears earn.

use downstack_core::AttackRule::{self, League, Standard};

use crate::play::{Plan, dealing, rows};

fn under(attack: AttackRule, queue: &str) -> Plan {
    dealing(queue).rules(|rules| rules.attack = attack)
}

/// The attacks of a combo of singles: each I completes one row of a four-wide well.
fn combo_of_singles(attack: AttackRule) -> Vec<u32> {
    let play = under(attack, &"I".repeat(18)).on(&rows("LLL....LLL", 19)).keys(&"HD ".repeat(18));
    play.locks(|lock| lock.attack)
}

#[test]
fn a_standard_combo_follows_its_table() {
    assert_eq!(combo_of_singles(Standard), [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5, 5, 5, 5, 5]);
}

#[test]
fn a_league_combo_of_singles_earns_the_minimum() {
    assert_eq!(combo_of_singles(League), [0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 3, 3]);
}

#[test]
fn back_to_back_adds_a_row_before_the_combo_applies() {
    let attacks =
        |attack| under(attack, "III").on(&rows("LLLLL.LLLL", 13)).keys(&"CW HD ".repeat(3)).packets_sent();
    assert_eq!(attacks(Standard), [4, 5, 5 + 1]);
    assert_eq!(attacks(League), [4, 5 * 5 / 4, 5 * 6 / 4]);
}

#[test]
fn a_t_spin_double_sends_four_and_in_league_one_more_for_garbage() {
    let board = "XXXX...... XXX...XXXX XXXX.XXXXX";
    let sent = |attack, board: &str| under(attack, "T").on(board).keys("CW SD CW HD").packets_sent();
    assert_eq!(
        [sent(Standard, board), sent(League, board), sent(League, &board.replace('X', "L"))],
        [[4], [5], [4]]
    );
}

#[test]
fn a_perfect_clear_is_the_whole_standard_attack_and_a_further_league_packet() {
    let sent = |attack| under(attack, "O").on(&rows("LLLL..LLLL", 2)).keys("HD").packets_sent();
    assert_eq!(sent(Standard), [10]);
    assert_eq!(sent(League), [1, 5]);
}

#[test]
fn only_in_league_does_a_perfect_clear_extend_back_to_back() {
    let board = format!("{} {}", rows("LLLL..LLLL", 2), rows("LLLLL.LLLL", 4));
    let chain = |attack| under(attack, "IO").on(&board).keys("CW HD HD").last_lock().back_to_back;
    assert_eq!([chain(Standard), chain(League)], [0, 1]);
}

#[test]
fn breaking_a_league_chain_of_four_or_more_sends_it_as_a_surge() {
    let surge = |chain: usize| {
        // Five O pieces make a perfect clear, which extends the chain. With an I left on top they make a plain
        // double, which breaks it and sends one row of its own.
        let four_squares = "DL HD DL R R HD DR HD DR L L HD";
        let queue = format!("{}OOOOIO", "OOOOO".repeat(chain + 1));
        let mut play = under(League, &queue).keys(&format!("{four_squares} HD ").repeat(chain + 1));
        play.events.clear();
        play.keys(four_squares).keys("DL HD HD").packets_sent()
    };
    assert_eq!(surge(3), [1]);
    assert_eq!(surge(4), [1, 1, 2, 1]);
    assert_eq!(surge(5), [2, 2, 1, 1]);
}
