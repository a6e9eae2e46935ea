//! One case: a game to set up, and a script to play in it.

use downstack_core::{EventKind, Handling, PieceKind, RuleSet, Rules, Setup, Spin};
use downstack_profile::{Picks, Settings};
use serde_json::Value;

use super::options;
use super::outcome::Outcome;
use super::script::Script;
use crate::commands::cases::{Field, Problem, read_board, read_pieces};
use crate::commands::mode;

/// `expect` is accepted and ignored, so that files of cases with their answers run as they are.
const FIELDS: &[&str] = &[
    "id", "mode", "puzzle", "rules", "seed", "level", "lines", "board", "queue", "hold", "options",
    "garbage", "keys", "events", "until_ms", "expect",
];

const MODERN_FIELDS: [&str; 3] = ["hold", "options", "garbage"];

/// Leaves the count room to grow.
const MAX_LINES: u32 = 1_000_000_000;

pub struct Case {
    setup: Setup,
    script: Script,
}

impl Case {
    pub fn read(json: &Value) -> Result<Self, Problem> {
        let case = Field::root(json);
        case.expect_members(FIELDS)?;

        let mut setup = read_game(case)?;
        let rule_set = setup.rules.rule_set();
        if let Some(field) = case.member("seed") {
            setup.seed = field.whole_number(0..=u64::MAX)?;
        }
        if let Some(field) = case.member("level") {
            setup.level = field.whole_number(rule_set.levels())?;
        }
        if let Some(field) = case.member("lines") {
            setup.start.lines = field.whole_number(0..=MAX_LINES)?;
        }
        if let Some(field) = case.member("board") {
            setup.start.board = read_board(field, rule_set)?;
        }
        if let Some(field) = case.member("queue") {
            setup.start.queue = read_pieces(field)?;
        }
        if let Some(field) = case.member("hold") {
            setup.start.held = Some(read_piece(field)?);
        }
        if let Some(field) = case.member("options")
            && let Rules::Modern(rules) = &mut setup.rules
        {
            options::read(field, rules, &mut setup.handling)?;
        }
        Ok(Self { setup, script: Script::read(case)? })
    }

    pub fn play(&self) -> Outcome {
        let mut sent = 0;
        let mut spin = Spin::None;
        let game = self.script.play(&self.setup, |event| match event.kind {
            EventKind::GarbageSent(rows) => sent += u64::from(rows),
            EventKind::Locked(lock) => spin = lock.spin,
            _ => {}
        });
        Outcome::new(&game, sent, spin)
    }
}

/// Reads `mode` or `rules`, and checks that the case has no field that those rules lack.
fn read_game(case: Field) -> Result<Setup, Problem> {
    if let Some(puzzle) = case.member("puzzle").filter(|_| case.member("mode").is_none()) {
        return Err(Problem::new(format!("{puzzle} needs a pack; add one as `mode`")));
    }
    let endless = |rule_set: RuleSet| Setup::endless(rule_set.default_rules(), *rule_set.levels().start());
    let (field, setup) = match (case.member("mode"), case.member("rules")) {
        (None, None) => return Ok(endless(RuleSet::Modern)),
        (Some(mode), Some(rules)) => {
            return Err(Problem::new(format!("{mode} has rules of its own; remove it or {rules}")));
        }
        (Some(field), None) => (field, read_mode(field, case.member("puzzle"))?),
        (None, Some(field)) => {
            (field, endless(field.choice(&RuleSet::ALL.map(|rule_set| (rule_set.name(), rule_set)))?))
        }
    };
    let rule_set = setup.rules.rule_set();
    match MODERN_FIELDS.into_iter().find_map(|name| case.member(name)) {
        Some(extra) if rule_set != RuleSet::Modern => Err(Problem::new(format!(
            "{extra} is only for the modern rules and {field} is {:?}; remove one of them",
            rule_set.name()
        ))),
        _ => Ok(setup),
    }
}

/// The player's settings play no part, so that a case gives the same answer for everyone.
fn read_mode(field: Field, puzzle: Option<Field>) -> Result<Setup, Problem> {
    let mode =
        mode::find(field.text("a mode's id or file")?).map_err(|error| Problem::new(error.to_string()))?;
    let mut setup = match (puzzle, mode.pack()) {
        (None, _) => mode.choice(&Picks::new(), &Settings::default()).setup,
        (Some(puzzle), Some(pack)) => {
            pack.choice(
                puzzle.whole_number(1..=pack.names().len() as u32)? as usize - 1,
                &Settings::default(),
            )
            .setup
        }
        (Some(puzzle), None) => {
            return Err(Problem::new(format!("{field} is no pack of puzzles; remove {puzzle}")));
        }
    };
    setup.handling = Handling::default();
    Ok(setup)
}

fn read_piece(field: Field) -> Result<PieceKind, Problem> {
    match read_pieces(field).as_deref() {
        Ok(&[kind]) => Ok(kind),
        _ => Err(field.wrong("one of the capitals IJLOSTZ, or null")),
    }
}
