//! Spreadsheets that an organiser hands over, as rows of text.

pub mod delimited;
pub mod workbook;

pub struct Sheet {
    /// The file, and in a workbook the sheet too, for errors.
    pub name: String,
    /// What parted the cells, if this was a text file.
    pub separator: Option<u8>,
    pub rows: Vec<Row>,
}

pub struct Row {
    pub line: usize,
    /// As written, with any spaces around them.
    pub cells: Vec<String>,
    /// The columns in which a workbook holds a date or an error, with no text that could be shown.
    pub unreadable: Vec<usize>,
}

impl Sheet {
    pub fn into_texts(self) -> impl Iterator<Item = String> {
        self.rows.into_iter().flat_map(|row| row.cells)
    }
}

impl Row {
    /// Trimmed, and empty past the row's end.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell.trim())
    }
}
