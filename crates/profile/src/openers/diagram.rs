//! The picture of one build: what is there already, and which piece goes where.

use downstack_core::{Cell, FumenPage, PieceKind, Position};

use super::cells::{COLUMNS, Cells, ROWS};

const MOST_PIECES: usize = 10;
/// Every way to fill them is searched at each deal.
const MOST_FREE_CELLS: usize = 24;

/// No two of its sets overlap.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Diagram {
    /// Written `X`.
    pub start: Cells,
    /// In the order of [`PieceKind::ALL`].
    pub letters: [Cells; 7],
    /// For any piece. Written `?`.
    pub free: Cells,
}

impl Diagram {
    /// A fault comes with the index of its row.
    pub fn from_rows(rows: &[String]) -> Result<Self, (usize, String)> {
        if rows.len() > ROWS {
            return Err((0, format!("there are {} rows; use at most {ROWS}", rows.len())));
        }
        let mut diagram = Self::default();
        for (index, row) in rows.iter().enumerate() {
            let (row, y) = (row.trim(), (rows.len() - 1 - index) as i8);
            let width = row.chars().count();
            if width != COLUMNS {
                return Err((
                    index,
                    format!("this row has length {width}; use exactly {COLUMNS} characters"),
                ));
            }
            for (x, letter) in (0..).zip(row.chars()) {
                let cell = Cells::at(Position { x, y }).unwrap_or_default();
                match letter.to_ascii_uppercase() {
                    '.' | '_' => {}
                    '?' => diagram.free = diagram.free | cell,
                    'X' => diagram.paint(cell, Cell::Garbage),
                    upper if let Some(kind) = PieceKind::from_letter(upper) => {
                        diagram.paint(cell, Cell::Piece(kind));
                    }
                    _ => {
                        let remedy = "use `.` for empty, `X` for what is there already, `?` for any piece or one of IJLOSTZ";
                        return Err((index, format!("this row has {letter:?}; {remedy}")));
                    }
                }
            }
        }
        Ok(diagram)
    }

    /// The page's board with its piece, up to any empty row. Authors sketch alternatives above one.
    pub fn from_page(page: &FumenPage) -> Result<Self, String> {
        let piece =
            page.piece().into_iter().flat_map(|(kind, cells)| cells.map(|at| (at, Cell::Piece(kind))));
        let mut diagram = Self::default();
        let cells: Vec<_> = page.board().cells().chain(piece).collect();
        let gap = (1..).find(|&y| cells.iter().all(|(cell, _)| cell.y != y)).unwrap_or(i8::MAX);
        for (position, content) in cells.into_iter().filter(|(cell, _)| cell.y < gap) {
            let cell = Cells::at(position).ok_or(format!("it is too tall; use at most {ROWS} rows"))?;
            diagram.paint(cell - diagram.whole(), content);
        }
        Ok(diagram)
    }

    pub fn to_rows(self) -> Vec<String> {
        let height = self.whole().positions().map(|cell| cell.y as usize + 1).max().unwrap_or(0);
        let mut rows = vec![['.'; COLUMNS]; height];
        let letters = PieceKind::ALL.map(|kind| (self.letters[kind as usize], kind.letter()));
        for (cells, letter) in letters.into_iter().chain([(self.start, 'X'), (self.free, '?')]) {
            cells.positions().for_each(|Position { x, y }| rows[y as usize][x as usize] = letter);
        }
        rows.iter().rev().map(String::from_iter).collect()
    }

    /// Every cell, once the build is finished and before any row clears.
    pub fn whole(&self) -> Cells {
        self.letters.iter().fold(self.start | self.free, |all, &cells| all | cells)
    }

    pub fn pieces(&self) -> usize {
        (self.whole() - self.start).len() / 4
    }

    pub fn room_for(&self, kind: PieceKind) -> Cells {
        self.letters[kind as usize] | self.free
    }

    pub fn map(self, change: impl Fn(Cells) -> Cells) -> Self {
        Self { start: change(self.start), free: change(self.free), letters: self.letters.map(change) }
    }

    pub fn mirrored(self) -> Self {
        let mut mirror = self.map(Cells::mirrored);
        mirror.letters.swap(PieceKind::J as usize, PieceKind::L as usize);
        mirror.letters.swap(PieceKind::S as usize, PieceKind::Z as usize);
        mirror
    }

    /// Finds the faults that take no search.
    pub fn check(&self, is_first: bool) -> Result<(), String> {
        for kind in PieceKind::ALL {
            let (count, letter) = (self.letters[kind as usize].len(), kind.letter());
            if !count.is_multiple_of(4) {
                return Err(format!("{count} of its cells are {letter}; give each piece four"));
            } else if is_first && count > 4 {
                return Err(format!("it has more than one {letter}; keep the first step to one bag"));
            }
        }
        let (free, pieces, most) = (self.free.len(), self.pieces(), if is_first { 7 } else { MOST_PIECES });
        if !free.is_multiple_of(4) || free > MOST_FREE_CELLS {
            Err(format!("{free} of its cells are `?`; use a multiple of four, up to {MOST_FREE_CELLS}"))
        } else if !(1..=most).contains(&pieces) {
            Err(format!("it has {pieces} pieces; draw 1 to {most} in their letters or colours"))
        } else {
            Ok(())
        }
    }

    fn paint(&mut self, cell: Cells, content: Cell) {
        let set = match content {
            Cell::Piece(kind) => &mut self.letters[kind as usize],
            Cell::Garbage => &mut self.start,
        };
        *set = *set | cell;
    }
}
