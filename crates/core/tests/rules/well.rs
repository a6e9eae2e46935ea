//! Rising garbage, backfire, walls, a fading stack, and no top-out.

use downstack_core::{Ending, EventKind, Goal, Micros, Position, RisingGarbage, Spin};

use crate::play::{Plan, Play, dealing, ms, rows};

const ROSE: EventKind = EventKind::GarbageEntered(1);

fn rising(queue: &str, change: impl FnOnce(&mut RisingGarbage)) -> Plan {
    let mut rising = RisingGarbage::every(ms(1000));
    change(&mut rising);
    dealing(queue).untimed().rules(|rules| rules.rising = Some(rising))
}

fn holes(play: &Play) -> Vec<usize> {
    play.game.board().to_rows().iter().map(|row| row.find('.').unwrap()).collect()
}

#[test]
fn rows_rise_ever_sooner_down_to_the_shortest_wait() {
    let mut play = rising("O", |rising| (rising.speed_up, rising.shortest) = (ms(300), ms(500))).start();
    assert_eq!(play.until(ms(3000)).times_of(ROSE), [1000, 1700, 2200, 2700].map(ms));
    assert_eq!((play.game.board().stack_height(), play.game.queued_garbage()), (4, 0));
}

#[test]
fn messiness_moves_the_hole_never_or_always() {
    let moves = |messiness| {
        let mut play = rising("O", |rising| rising.messiness = messiness).start();
        holes(play.until(ms(15_000))).windows(2).filter(|pair| pair[0] != pair[1]).count()
    };
    assert_eq!([0, 100].map(moves), [0, 14]);
}

#[test]
fn a_rising_row_lifts_only_a_piece_that_is_in_its_way() {
    let mut play = rising("O", |_| {}).start();
    assert_eq!(play.until(ms(1800)).bottom(), 19);
    assert_eq!(play.keys("SD").bottom(), 1);
    assert_eq!(play.until(ms(2000)).bottom(), 2);
}

#[test]
fn a_spin_survives_being_lifted() {
    let mut play = rising("T", |_| {}).on("XXXX...... XXX...XXXX XXXX.XXXXX").start();
    play.until(ms(900)).keys("CW SD CW").until(ms(1000)).keys("HD");
    assert_eq!((play.last_lock().spin, play.last_lock().lines), (Spin::Full, 2));
}

#[test]
fn rising_rows_end_a_game_in_which_nothing_locks() {
    let mut play = rising("O", |_| {}).rules(|rules| rules.lock_delay = ms(60_000)).start();
    assert_eq!((play.until(ms(100_000)).game.ending(), play.game.pieces()), (Some(Ending::GarbagePush), 0));
}

#[test]
fn a_share_of_an_attack_comes_back_and_fractions_add_up() {
    let plan = dealing("OOO").on(&rows("XXXX..XXXX", 7)).rules(|rules| rules.backfire = 60);
    let mut play = plan.stepped("HD");
    assert_eq!((play.packets_sent(), play.game.queued_garbage()), (vec![1], 0));
    play.keys("HD");
    let sent: u32 = play.packets_sent().iter().sum();
    assert_eq!((sent >= 2, play.game.queued_garbage()), (true, u64::from(sent * 60 / 100)));
}

#[test]
fn walls_are_built_up_again_after_a_clear() {
    let mut play = dealing("IIO").rules(|rules| rules.well_width = Some(4)).stepped("");
    play.assert_board(&rows("XXX....XXX", 20));
    assert_eq!(play.keys("HD HD").game.lines(), 2);
    play.assert_board(&rows("XXX....XXX", 20));
    assert_eq!(play.keys("HD").game.stack_height(), 2);
}

#[test]
fn each_cell_fades_by_its_own_lock_wherever_it_is_moved() {
    let plan = rising("OIO", |rising| rising.interval = ms(3000)).on("XXX....XXX");
    let mut play = plan.rules(|rules| rules.fade = Some(ms(5000))).start();
    let gone = |play: &Play, x, y| play.game.hidden_from(Position { x, y });
    play.until(ms(100)).keys("DL HD");
    assert_eq!([0, 1, 2, 3].map(|y| gone(&play, 0, y)), [None, Some(ms(5100)), Some(ms(5100)), None]);
    play.until(ms(200)).keys("HD").until(ms(300)).keys("DL HD").until(ms(3000));
    assert_eq!([0, 2, 3].map(|y| gone(&play, 0, y)), [None, Some(ms(5100)), Some(ms(5300))]);
    assert_eq!(play.game.ghost(), None);

    play.game.end(Ending::Complete, &mut Vec::new());
    assert_eq!(gone(&play, 0, 2), None);
}

#[test]
fn with_no_top_out_a_full_board_is_emptied_and_the_figures_stay() {
    let mut play = dealing(&"O".repeat(13)).rules(|rules| rules.tops_out = false).stepped(&"HD ".repeat(12));
    assert_eq!((play.game.ending(), play.game.pieces()), (None, 12));
    assert_eq!(play.times_of(EventKind::Wiped), [Micros::ZERO]);
    play.keys("HD").assert_board(&rows("....OO....", 4));
}

#[test]
fn emptying_the_board_digs_no_cheese() {
    let plan = dealing(&"O".repeat(9)).goal(Goal::Dig(9)).rules(|rules| rules.tops_out = false);
    let mut play = plan.stepped("");
    while play.times_of(EventKind::Wiped).is_empty() {
        play.keys("HD");
    }
    assert_eq!((play.game.dug(), holes(&play).len()), (0, 9));
}

#[test]
fn a_board_that_restores_is_the_same_for_every_piece_under_every_rule_set() {
    for rule_set in downstack_core::RuleSet::ALL {
        let plan = dealing("OIO").on("XXX....XXX").under(rule_set).setup(|setup| setup.start.restores = true);
        let play = plan.stepped("DL HD HD DR HD");
        play.assert_board("XXX....XXX");
        assert_eq!((play.game.pieces(), play.game.lines()), (3, 1), "{rule_set:?}");
    }
}
