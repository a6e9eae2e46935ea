//! The parts of `play` and `replay verify` that concern a match.

use downstack_bot::Level;
use downstack_core::{Ending, EventKind, Outcome, Playback, RuleSet, Side};
use downstack_plugins::versus::MatchStart;
use serde_json::{Value, json};

use crate::cli::{Play, wrong_call};

pub(super) fn start(play: &Play) -> MatchStart {
    match play.rules.unwrap_or_default() {
        RuleSet::Modern => {}
        RuleSet::Nes => {
            let levels = RuleSet::Nes.levels();
            if play.level.is_some_and(|level| !levels.contains(&level)) {
                wrong_call("play", format_args!("use a --level from {} to {}", levels.start(), levels.end()));
            }
            return MatchStart {
                is_for_score: true,
                start_level: play.level,
                seed: play.seed,
                ..MatchStart::default()
            };
        }
        _ => wrong_call(
            "play",
            "versus is played under the modern or the NES rules; use one of those for --rules",
        ),
    }
    let level = play.level.map(|number| {
        number.try_into().ok().and_then(Level::new).unwrap_or_else(|| {
            wrong_call(
                "play",
                format_args!("in versus, --level is the bot's; use 1 to {}", Level::TOP.number()),
            )
        })
    });
    MatchStart { level, seed: play.seed, ..MatchStart::default() }
}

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
