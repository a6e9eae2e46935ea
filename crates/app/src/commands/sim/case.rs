//! One case: a game to set up, and a script to play in it.

use downstack_core::{Board, EventKind, Game, ModernRules, PieceKind, Rules, Setup, Spin};
use serde_json::Value;

use super::field::{Field, Problem};
use super::options;
use super::outcome::Outcome;
use super::script::Script;

/// `expect` is accepted and ignored, so that files of cases with their answers run as they are.
const FIELDS: &[&str] = &[
    "id", "rules", "seed", "level", "lines", "board", "queue", "hold", "options", "garbage", "keys",
    "events", "until_ms", "expect",
];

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

        let mut setup = Setup::default();
        let mut rules = ModernRules::default();
        if let Some(field) = case.member("rules") {
            field
                .choice(&[("modern", ())])
                .map_err(|_| field.wrong("\"modern\", the only rule set so far"))?;
        }
        if let Some(field) = case.member("seed") {
            setup.seed = field.whole_number(0..=u64::MAX)?;
        }
        if let Some(field) = case.member("level") {
            setup.level = field.whole_number(1..=ModernRules::MAX_LEVEL)?;
        }
        if let Some(field) = case.member("lines") {
            setup.start.lines = field.whole_number(0..=MAX_LINES)?;
        }
        if let Some(field) = case.member("board") {
            setup.start.board = read_board(field)?;
        }
        if let Some(field) = case.member("queue") {
            setup.start.queue = read_pieces(field)?;
        }
        if let Some(field) = case.member("hold") {
            setup.start.held = Some(read_piece(field)?);
        }
        if let Some(field) = case.member("options") {
            options::read(field, &mut rules, &mut setup.handling)?;
        }

        let script = Script::read(case)?;
        script.adapt(&mut rules);
        setup.rules = Rules::Modern(rules);
        Ok(Self { setup, script })
    }

    pub fn play(&self) -> Outcome {
        let mut game = Game::new(&self.setup);
        let mut sent = 0;
        let mut spin = Spin::None;
        self.script.play(&mut game, |event| match event.kind {
            EventKind::GarbageSent(rows) => sent += u64::from(rows),
            EventKind::Locked(lock) => spin = lock.spin,
            _ => {}
        });
        Outcome::new(&game, sent, spin)
    }
}

fn read_board(field: Field) -> Result<Board, Problem> {
    let rows = field
        .items("a list of rows, top row first, such as [\"XX....XXXX\"]")?
        .map(|row| row.text("a string of 10 characters, such as \"XX....XXXX\""))
        .collect::<Result<Vec<_>, _>>()?;
    Board::from_rows(&rows).map_err(|error| Problem::new(format!("in {field}, {error}")))
}

fn read_pieces(field: Field) -> Result<Vec<PieceKind>, Problem> {
    let read = |letter| {
        PieceKind::from_letter(letter).ok_or_else(|| field.wrong_part(letter, "only the capitals IJLOSTZ"))
    };
    field.text("a string of piece letters, such as \"TIO\"")?.chars().map(read).collect()
}

fn read_piece(field: Field) -> Result<PieceKind, Problem> {
    match read_pieces(field).as_deref() {
        Ok(&[kind]) => Ok(kind),
        _ => Err(field.wrong("one of the capitals IJLOSTZ, or null")),
    }
}
