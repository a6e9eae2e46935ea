//! The openers, with some training behind them.

use std::time::Duration;

use downstack_core::{Command, EventKind, Game, Micros, Placer, Rules, Setup, Step};
use downstack_kit::{Destination, KeyState};
use downstack_profile::openers::{Deal, Opener};
use downstack_scene::Stage;

use super::{button_for, work_button};

const SCORES: [(&str, &str); 6] = [
    ("tki-3", "41/46"),
    ("dt-cannon", "18/27"),
    ("perfect-clear", "9/21"),
    ("mko", "4/7"),
    ("albatross", "2/9"),
    ("hachispin", "0/3"),
];
const ENTROPY: u64 = 5;
/// Into the second bag.
const PIECES: usize = 9;
/// Longer than a held key takes to cross the well.
const HELD_FOR: Duration = Duration::from_millis(1500);
/// Two of these outlast the guard against a second hard drop, and one is too short for a key to repeat.
const GAP: Duration = Duration::from_millis(30);

/// Shows the list or the trainer, and returns the time.
pub(super) fn pose(stage: &mut Stage, name: &str) -> Duration {
    stage.host().rehearse();
    SCORES.iter().for_each(|(id, score)| stage.host().cx.save(&format!("openers/{id}"), score));
    let mut now = Duration::ZERO;
    if name == "openers" {
        stage.begin(now, Some(name.into()));
        return now;
    }
    let opener = Opener::built_in()[1].clone();
    let (deal, game) = open_trainer(stage, now, opener, ENTROPY);
    for steps in plan_out(&deal, game).iter().take(PIECES) {
        steps.iter().for_each(|&step| press(stage, &mut now, step));
    }
    now
}

/// Opens the trainer on a stage that is rehearsing. Returns the deal that it will make, and a twin of its game.
pub fn open_trainer(stage: &mut Stage, now: Duration, opener: Opener, entropy: u64) -> (Deal, Game) {
    let mut setup = Setup::default();
    let Rules::Modern(rules) = &setup.rules else { unreachable!("the default rules are modern") };
    stage.host().reseed(entropy);
    let seed = stage.host().cx.fresh_seed();
    let deal = opener.deal(rules, seed, &false.into()).expect("the opener fits some bag");
    stage.host().reseed(entropy);
    stage.begin(now, Some(Destination::of(opener)));
    stage.frame(now);
    setup.start.queue = deal.queue().into();
    let mut game = Game::untimed(&setup);
    game.advance_to(Micros::ZERO, &mut Vec::new());
    (deal, game)
}

/// The steps of each piece that follows the outline to its end.
pub fn plan_out(deal: &Deal, mut game: Game) -> Vec<Vec<Step>> {
    let (mut progress, mut pieces) = (deal.start(), Vec::new());
    let Rules::Modern(rules) = game.rules() else { return pieces };
    let placer = Placer::new(rules);
    while let Some(plan) = deal.plan(&progress, &game) {
        let (mut steps, mut events) = (Vec::new(), Vec::new());
        if game.active().is_some_and(|piece| piece.kind() != plan.next.kind()) {
            steps.push(Step::Hold);
            game.apply(Micros::ZERO, Command::Step(Step::Hold), &mut events);
        }
        let path =
            game.active().and_then(|piece| placer.path(game.board(), piece, plan.next)).unwrap_or_default();
        path.iter().for_each(|&step| game.apply(Micros::ZERO, Command::Step(step), &mut events));
        let followed = events.iter().find_map(|event| match &event.kind {
            EventKind::Locked(lock) => deal.follow(&progress, lock).ok(),
            _ => None,
        });
        let Some(followed) = followed else { break };
        progress = followed;
        pieces.push([steps, path].concat());
    }
    pieces
}

/// Makes `step` with the player's keys.
pub fn press(stage: &mut Stage, now: &mut Duration, step: Step) {
    for state in [KeyState::Pressed, KeyState::Released] {
        work_button(stage, *now, button_for(step), state);
        let is_held =
            state == KeyState::Pressed && matches!(step, Step::FarLeft | Step::FarRight | Step::FarDown);
        *now += if is_held { HELD_FOR } else { GAP };
    }
}
