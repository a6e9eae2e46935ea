//! Puts a game into a few words. They come from the setup itself, so that different tables read differently.

use downstack_core::{
    ClearKind, GameBoyRules, Goal, Gravity, KickTable, Kicks, Limits, Measure, ModernRules, NesRules,
    PieceKind, Progression, Region, RuleSet, Rules, Setup, Start,
};

use super::picked::{has_rubble, rising, usual_progression};
use crate::fields::Named;
use crate::{Detail, Ranking};

/// `own_words` is a mode's name for its goal, progression and ranking together, such as "B-type".
/// A puzzle goes by those alone.
pub fn describe(
    title: &str,
    own_words: Option<&str>,
    setup: &Setup,
    ranking: Ranking,
    is_puzzle: bool,
) -> Detail {
    if let Some(name) = own_words.filter(|_| is_puzzle) {
        return Detail { words: name.into(), variant: None };
    }
    let rule_set = setup.rules.rule_set();
    let mut parts = own_words.map_or_else(|| aim(setup, ranking), |words| vec![words.into()]);
    if rule_set != RuleSet::Modern && !title.contains(rule_set.title()) {
        parts.push(rule_set.title().into());
    }
    // In these two, players name a game by its level, even the lowest.
    if has_rubble(rule_set) || setup.level > *rule_set.levels().start() {
        let is_start = !has_rubble(rule_set) && setup.progression != Progression::Fixed;
        parts.push(format!("{}level {}", if is_start { "from " } else { "" }, setup.level));
    }
    if setup.start.height > 0 {
        parts.push(format!("height {}", setup.start.height));
    }

    let mut rest = setup.clone();
    parts.extend(take_named_options(&mut rest.rules).into_iter().map(String::from));
    rest.start.height = 0;
    let says_too_little = rest.rules != rule_set.default_rules()
        || rest.start != Start::default()
        || rest.limits != Limits::default();
    Detail { words: parts.join(" · "), variant: says_too_little.then(|| setup.fingerprint() as u16) }
}

fn aim(setup: &Setup, ranking: Ranking) -> Vec<String> {
    let rule_set = setup.rules.rule_set();
    let mut parts = vec![goal(setup)];
    match setup.progression {
        usual if usual == usual_progression(rule_set, setup.goal) => {}
        progression if progression == rising(rule_set) => parts.push("rising speed".into()),
        Progression::UpTo(cap) => parts.push(format!("up to level {cap}")),
        _ => parts.push("fixed speed".into()),
    }
    if ranking != Ranking::usual_for(setup.goal) {
        let words = match ranking {
            Ranking::FewestPieces => "fewest pieces".into(),
            Ranking::PerfectClears => "perfect clears".into(),
            Ranking::TSpins => "T-spins".into(),
            _ => ranking.word().to_lowercase(),
        };
        parts.push(format!("by {words}"));
    }
    parts
}

/// The task of a puzzle whose author gave none.
pub fn task(setup: &Setup) -> String {
    format!("The goal: {}.", goal(setup))
}

fn goal(setup: &Setup) -> String {
    let count = |number: i64, unit| format!("{number} {unit}{}", if number == 1 { "" } else { "s" });
    match setup.goal {
        Goal::Lines(lines) => count(lines.into(), "line"),
        Goal::Dig(rows) => count(rows.into(), "row"),
        Goal::Time(time) => match time.as_micros() / 1_000_000 {
            seconds if seconds % 60 == 0 => count(seconds / 60, "minute"),
            seconds => count(seconds, "second"),
        },
        Goal::Reach(Measure::Combo, length) => format!("{length} combo"),
        Goal::Reach(Measure::Attack, rows) => format!("{rows} attack"),
        Goal::Reach(Measure::Clears(ClearKind::Quad), wanted)
            if setup.rules.rule_set() != RuleSet::Modern =>
        {
            format!("{wanted} tetris{}", if wanted == 1 { "" } else { "es" })
        }
        Goal::Reach(measure, wanted) => count(wanted.into(), measure_name(measure)),
        Goal::DigEndless => "Endless rows".into(),
        _ => "Endless".into(),
    }
}

/// What one of the things that a goal counts is called, such as "T-spin double".
fn measure_name(measure: Measure) -> &'static str {
    const SPINS: [&str; PieceKind::ALL.len()] =
        ["I-spin", "J-spin", "L-spin", "O-spin", "S-spin", "T-spin", "Z-spin"];
    match measure {
        Measure::Pieces => "piece",
        Measure::Score => "point",
        Measure::Attack => "attack",
        Measure::Combo => "combo",
        Measure::Clears(ClearKind::Single) => "single",
        Measure::Clears(ClearKind::Double) => "double",
        Measure::Clears(ClearKind::Triple) => "triple",
        Measure::Clears(ClearKind::Quad) => "quad",
        Measure::Clears(ClearKind::Perfect) => "perfect clear",
        Measure::Clears(ClearKind::SpinOf(kind)) => SPINS[kind as usize],
        Measure::Clears(ClearKind::TSpinSingle) => "T-spin single",
        Measure::Clears(ClearKind::TSpinDouble) => "T-spin double",
        Measure::Clears(ClearKind::TSpinTriple) => "T-spin triple",
        _ => "spin",
    }
}

/// Names the options that have a short name, and returns them to their defaults.
fn take_named_options(rules: &mut Rules) -> Vec<&'static str> {
    fn take<T: PartialEq>(option: &mut T, default: T, name: &'static str) -> Option<&'static str> {
        let is_changed = *option != default;
        *option = default;
        is_changed.then_some(name)
    }
    let names = match rules {
        Rules::Modern(ModernRules { kicks, kick_table, hold, gravity, .. }) => vec![
            kick_table.take_if(|table| **table == KickTable::default()).map(|_| "no kicks"),
            take(kicks, Kicks::SrsPlus, "SRS"),
            take(hold, true, "no hold"),
            take(gravity, Gravity::ByLevel, "no gravity"),
        ],
        Rules::Nes(NesRules { region, same_pieces, score_cap, .. }) => vec![
            take(region, Region::Ntsc, "PAL"),
            take(same_pieces, false, "same pieces"),
            take(score_cap, false, "capped"),
        ],
        Rules::GameBoy(GameBoyRules { heart, score_cap, .. }) => {
            vec![take(heart, false, "heart"), take(score_cap, false, "capped")]
        }
        _ => Vec::new(),
    };
    names.into_iter().flatten().collect()
}
