//! The fields of a case that describe a board and its pieces.

use downstack_core::{Board, PieceKind, RuleSet};

use super::{Field, Problem};

pub fn read_board(field: Field, rule_set: RuleSet) -> Result<Board, Problem> {
    let rows = field
        .items("a list of rows, top row first, such as [\"XX....XXXX\"]")?
        .map(|row| row.text("a string of 10 characters, such as \"XX....XXXX\""))
        .collect::<Result<Vec<_>, _>>()?;
    let most = rule_set.rows() as usize;
    if rows.len() > most {
        return Err(Problem::new(format!("in {field}, there are {} rows; use at most {most}", rows.len())));
    }
    Board::from_rows(&rows).map_err(|error| Problem::new(format!("in {field}, {error}")))
}

pub fn read_pieces(field: Field) -> Result<Vec<PieceKind>, Problem> {
    let read = |letter| {
        PieceKind::from_letter(letter).ok_or_else(|| field.wrong_part(letter, "only the capitals IJLOSTZ"))
    };
    field.text("a string of piece letters, such as \"TIO\"")?.chars().map(read).collect()
}
