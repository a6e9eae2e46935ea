//! One case: a game to set up, and a script to play in it.

use downstack_core::{EventKind, PieceKind, RuleSet, Rules, Setup, Spin};
use serde_json::Value;

use super::options;
use super::outcome::Outcome;
use super::script::Script;
use crate::commands::cases::{Field, Problem, read_board, read_pieces};

/// `expect` is accepted and ignored, so that files of cases with their answers run as they are.
const FIELDS: &[&str] = &[
    "id", "rules", "seed", "level", "lines", "board", "queue", "hold", "options", "garbage", "keys",
    "events", "until_ms", "expect",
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

        let rule_set = read_rule_set(case)?;
        let mut setup = Setup::endless(rule_set.default_rules(), *rule_set.levels().start());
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

/// Reads `rules`, and checks that the case has no field that they lack.
fn read_rule_set(case: Field) -> Result<RuleSet, Problem> {
    let Some(field) = case.member("rules") else { return Ok(RuleSet::Modern) };
    let rule_set = field.choice(&RuleSet::ALL.map(|rule_set| (rule_set.name(), rule_set)))?;
    match MODERN_FIELDS.into_iter().find_map(|name| case.member(name)) {
        Some(extra) if rule_set != RuleSet::Modern => Err(Problem::new(format!(
            "{extra} is only for the modern rules and {field} is {:?}; remove one of them",
            rule_set.name()
        ))),
        _ => Ok(rule_set),
    }
}

fn read_piece(field: Field) -> Result<PieceKind, Problem> {
    match read_pieces(field).as_deref() {
        Ok(&[kind]) => Ok(kind),
        _ => Err(field.wrong("one of the capitals IJLOSTZ, or null")),
    }
}
