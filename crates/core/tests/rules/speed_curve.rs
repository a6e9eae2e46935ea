//! Gravity and delays that change with the level.

use downstack_core::{Button, EventKind, Micros, Progression, SoftDrop, SpeedStep};

use crate::play::{Plan, dealing, ms, us};

fn step(level: u32, change: impl FnOnce(&mut SpeedStep)) -> SpeedStep {
    let mut step = SpeedStep::default();
    step.level = level;
    change(&mut step);
    step
}

fn curved(steps: &[SpeedStep]) -> Plan {
    dealing("IOO").rules(|rules| rules.speeds = steps.into())
}

#[test]
fn a_step_holds_from_its_level_until_a_higher_one_sets_the_same_thing() {
    let steps = [
        step(5, |step| step.lock_delay = Some(ms(200))),
        step(2, |step| (step.row_time, step.lock_delay) = (Some(ms(10)), Some(ms(300)))),
    ];
    let first_lock = |level| curved(&steps).level(level).start().until(ms(20_000)).lock_times()[0];
    // The piece has 19 rows to fall.
    assert_eq!([1, 2, 4, 5, 20].map(first_lock), [19_500, 490, 490, 390, 390].map(ms));
}

#[test]
fn the_clear_that_raises_the_level_is_followed_by_the_new_delays() {
    let steps = [step(2, |step| (step.entry_delay, step.clear_delay) = (Some(ms(30)), Some(ms(400))))];
    let plan = curved(&steps).on("XXX....XXX");
    let mut play =
        plan.setup(|setup| (setup.start.lines, setup.progression) = (9, Progression::UpTo(9))).keys("HD");
    assert_eq!(play.until(ms(1000)).times_of(EventKind::Spawned), [Micros::ZERO, ms(430)]);
}

#[test]
fn a_soft_drop_too_fast_to_time_is_instant() {
    let plan = curved(&[step(1, |step| step.row_time = Some(us(3)))]);
    let mut play = plan.handling(|handling| handling.soft_drop = SoftDrop::Factor(40)).start();
    play.press(Micros::ZERO, Button::SoftDrop).release(Micros::ZERO, Button::SoftDrop);
    assert_eq!(play.bottom(), 0);
}
