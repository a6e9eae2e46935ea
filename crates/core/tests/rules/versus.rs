//! Two games on one clock.

use downstack_core::{Command, Ending, Event, EventKind, Goal, Match, Micros, Outcome, Setup, Side, Step};

use crate::play::{dealing, ms, rows, us};

const SPIN_SLOT: &str = "XXXX...... XXX...XXXX XXXX.XXXXX XXXXXXXXX.";

struct Round {
    versus: Match,
    events: [Vec<Event>; 2],
}

impl Round {
    fn new(setups: [&Setup; 2]) -> Self {
        Self { versus: Match::new(setups), events: Default::default() }
    }

    /// Both sides have turned a T into a slot for a double, and have yet to lock it.
    fn about_to_spin(turned_at: [Micros; 2]) -> Self {
        let setup = dealing("TO").on(SPIN_SLOT).0;
        let mut round = Self::new([&setup, &setup]);
        let mut sides = Side::BOTH;
        sides.sort_by_key(|side| turned_at[side.index()]);
        for side in sides {
            round.steps(side, turned_at[side.index()], &[Step::Clockwise, Step::FarDown, Step::Clockwise]);
        }
        round
    }

    fn steps(&mut self, side: Side, at: Micros, steps: &[Step]) {
        steps.iter().for_each(|&step| self.versus.apply(side, at, Command::Step(step), &mut self.events));
    }

    fn until(&mut self, time: Micros) {
        self.versus.advance_to(time, &mut self.events);
    }

    fn attacks(&self) -> [u32; 2] {
        let attack = |event: &Event| if let EventKind::Locked(lock) = event.kind { lock.attack } else { 0 };
        self.events.each_ref().map(|events| events.iter().map(attack).sum())
    }

    fn queued(&self) -> [u64; 2] {
        Side::BOTH.map(|side| self.versus.game(side).queued_garbage())
    }
}

#[test]
fn an_attack_is_queued_at_once_and_ready_after_its_travel() {
    let mut round = Round::about_to_spin([ms(0); 2]);
    round.steps(Side::First, ms(10), &[Step::HardDrop]);
    let waiting = |round: &Round| (round.queued(), round.versus.game(Side::Second).ready_garbage());
    round.until(us(342_999));
    assert_eq!(waiting(&round), ([0, 4], 0));
    round.until(ms(343));
    assert_eq!(waiting(&round), ([0, 4], 4));
}

#[test]
fn equal_attacks_at_or_near_one_instant_cancel_whoever_is_first() {
    for (leader, gap) in Side::BOTH.into_iter().flat_map(|side| [(side, ms(0)), (side, ms(50))]) {
        let mut round = Round::about_to_spin([ms(0); 2]);
        round.steps(leader, ms(100), &[Step::HardDrop]);
        round.steps(leader.other(), ms(100) + gap, &[Step::HardDrop]);
        assert_eq!((round.attacks(), round.queued()), ([4, 4], [0, 0]), "{leader:?} by {gap:?}");
    }
}

#[test]
fn equal_attacks_cancel_when_the_lock_delay_locks_both() {
    for turned_at in [[ms(0), ms(0)], [ms(0), ms(50)], [ms(50), ms(0)]] {
        let mut round = Round::about_to_spin(turned_at);
        round.until(ms(900));
        assert_eq!((round.attacks(), round.queued()), ([4, 4], [0, 0]), "{turned_at:?}");
    }
}

#[test]
fn garbage_over_the_top_loses_the_match_and_stops_both_games() {
    let (spinner, tower) = (dealing("T").on(SPIN_SLOT).0, dealing("O").on(&rows("X.........", 38)).0);
    let mut round = Round::new([&tower, &spinner]);
    round.steps(Side::Second, ms(0), &[Step::Clockwise, Step::FarDown, Step::Clockwise, Step::HardDrop]);
    round.steps(Side::First, ms(400), &[Step::HardDrop]);
    assert_eq!(round.versus.game(Side::First).ending(), Some(Ending::GarbagePush));
    assert_eq!(round.versus.outcome(), Some(Outcome::Won(Side::Second)));

    let over = round.versus.clone();
    round.steps(Side::Second, ms(9_000), &[Step::HardDrop]);
    round.versus.forfeit(Side::Second);
    assert_eq!((&round.versus, over.next_change()), (&over, None));
    assert_eq!(Side::BOTH.map(|side| over.game(side).now()), [ms(400); 2]);
}

#[test]
fn two_idle_players_top_out_together_and_draw() {
    let mut round = Round::new([&Setup::default(); 2]);
    round.until(ms(3_600_000));
    assert_eq!(round.versus.outcome(), Some(Outcome::Draw));
}

#[test]
fn the_first_to_meet_a_goal_wins() {
    let setup = dealing("I").on("XXX....XXX").goal(Goal::Lines(1)).0;
    let mut round = Round::new([&setup, &setup]);
    round.steps(Side::Second, ms(5), &[Step::HardDrop]);
    assert_eq!(round.versus.outcome().and_then(Outcome::winner), Some(Side::Second));
}
