//! `downstack play`: which scene it opens.

use std::path::Path;

use downstack_bot::Level;
use downstack_core::{Fumen, RuleSet};
use downstack_kit::Destination;
use downstack_plugins::practice::PracticeStart;
use downstack_plugins::versus::MatchStart;
use downstack_profile::Choice;
use downstack_scene::Stage;

use super::found;
use crate::cli::{Play, wrong_call};
use crate::error::Cause;

pub(super) fn destination(play: &Play, stage: &mut Stage) -> Result<Destination, Cause> {
    if play.mode.eq_ignore_ascii_case("practice") {
        return practice(play).map(Destination::of);
    } else if play.fumen.is_some() {
        wrong_call("play", "only `play practice` takes --fumen");
    } else if play.mode.eq_ignore_ascii_case("versus") {
        return Ok(versus(play).destination(&stage.host().cx));
    }
    let is_listed = stage.store().modes().iter().any(|mode| mode.id.eq_ignore_ascii_case(&play.mode));
    if !is_listed && Path::new(&play.mode).is_file() {
        stage.store().follow_mode_file(play.mode.as_ref());
    }
    if let Some(mut pack) = stage.store().find_mode(&play.mode).ok().and_then(|mode| mode.pack()) {
        if play.rules.is_some() || play.seed.is_some() {
            wrong_call("play", "a puzzle has rules and pieces of its own; leave out --rules and --seed");
        }
        pack.first =
            play.level.map(|number| pack.index_of(number).unwrap_or_else(|why| wrong_call("play", why)));
        return Ok(Destination::of(pack));
    }
    let choice = found("play", stage.store().find_choice(&play.mode, play.rules, play.level))?;
    Ok(Destination::of(Choice { seed: play.seed, ..choice }))
}

fn practice(play: &Play) -> Result<PracticeStart, Cause> {
    let rule_set = play.rules.unwrap_or_default();
    if let (Some(level), levels) = (play.level, rule_set.levels())
        && !levels.contains(&level)
    {
        let (rules, first, last) = (rule_set.title(), levels.start(), levels.end());
        wrong_call("play", format_args!("the {rules} rules have no level {level}; use {first} to {last}"));
    }
    let fumen = play.fumen.as_deref().map(Fumen::decode).transpose();
    let fumen = fumen.map_err(|error| Cause::BadFile(format!("--fumen: {error}")))?;
    Ok(PracticeStart { rule_set, level: play.level, seed: play.seed, fumen })
}

fn versus(play: &Play) -> MatchStart {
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
