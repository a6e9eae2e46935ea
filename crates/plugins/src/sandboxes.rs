//! What the scenes with a sandbox share: practice, the opener trainer, drills and the well in the settings.

use downstack_core::{Game, Micros, Progression, RuleSet, Setup};
use downstack_kit::Context;
use downstack_play::{Session, Snapshot, Tally};

/// The player's own game under `rule_set`, with no goal and a level that stays.
pub(crate) fn steady_setup(rule_set: RuleSet, seed: u64, cx: &Context) -> Setup {
    let mut setup = cx.settings().setup(rule_set);
    setup.progression = Progression::Fixed;
    setup.seed = seed;
    setup
}

/// The game of `setup` with its first piece in play.
pub(crate) fn first_snapshot<Label: Default>(setup: &Setup) -> Snapshot<Label> {
    let mut game = Game::new(setup);
    game.advance_to(Micros::ZERO, &mut Vec::new());
    Snapshot { game, tally: Tally::default(), label: Label::default() }
}

/// Asks for an update when the effects of a game that is drawn bare next change.
pub(crate) fn wake_for_effects(session: &Session, cx: &mut Context) {
    if let Some(time) = session.view(0, "", "").next_bare_change() {
        session.wake_at(time, cx);
    }
}
