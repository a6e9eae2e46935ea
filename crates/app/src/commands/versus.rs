//! The part of `replay verify` that concerns a match.

use downstack_core::{Ending, EventKind, Outcome, Playback, Side};
use serde_json::{Value, json};

/// Adds the winner and both players' figures to `result`, if `playback` is at the end of a match.
pub(super) fn add_figures(playback: &Playback, result: &mut Value) {
    let Some(versus) = playback.versus() else { return };
    let player = |side: Side| {
        let game = versus.game(side);
        let attacks = playback.history_of(side).iter().map(|event| match event.kind {
            EventKind::Locked(lock) => u64::from(lock.attack),
            _ => 0,
        });
        let ending = match game.ending() {
            _ if versus.outcome() == Some(Outcome::Forfeited(side)) => Some("forfeit"),
            ending => ending.map(ending_name),
        };
        json!({
            "score": game.score(),
            "lines": game.lines(),
            "pieces": game.pieces(),
            "attack": attacks.sum::<u64>(),
            "ending": ending,
        })
    };
    result["winner"] = json!(versus.outcome().and_then(Outcome::winner).map(|side| side.index() + 1));
    result["players"] = json!(Side::BOTH.map(player));
}

pub(super) fn ending_name(ending: Ending) -> &'static str {
    match ending {
        Ending::Complete => "complete",
        Ending::BlockOut => "block-out",
        Ending::LockOut => "lock-out",
        Ending::GarbagePush => "garbage-push",
        Ending::Failed(_) => "failed",
        _ => "top-out",
    }
}
