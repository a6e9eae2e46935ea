//! `play practice`.

use downstack_core::Fumen;
use downstack_plugins::practice::PracticeStart;

use crate::cli::{Play, wrong_call};
use crate::error::Cause;

pub(super) fn is_asked(play: &Play) -> bool {
    let is_practice = play.mode.eq_ignore_ascii_case("practice");
    if play.fumen.is_some() && !is_practice {
        wrong_call("play", "only `play practice` takes --fumen");
    }
    is_practice
}

pub(super) fn start(play: &Play) -> Result<PracticeStart, Cause> {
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
