//! Excel's `.xlsx`.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Read};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};
use text_file::TextFile;
use zip::ZipArchive;

use super::{Row, Sheet};

/// For the file unpacked, and again for its cells, which can repeat one text many times.
const MAX_UNPACKED_MIB: usize = 64;
const MAX_UNPACKED_BYTES: usize = MAX_UNPACKED_MIB << 20;

/// Whether a file is a workbook by its name, or an error if it is one that cannot be read.
pub fn is_one(path: &Path) -> Result<bool> {
    match path.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
        "xlsx" | "xlsm" => Ok(true),
        "xls" | "ods" | "numbers" => {
            bail!("{}: is a kind of workbook that cannot be read; save it as .xlsx or CSV", path.display())
        }
        _ => Ok(false),
    }
}

/// Every sheet that is not hidden.
pub fn read(path: &Path) -> Result<Vec<Sheet>> {
    let bytes = text_file::read_bytes(path, TextFile::MAX_BYTES)?;
    sheets(&bytes, path).with_context(|| {
        format!(
            "{}: cannot be read as a workbook; save it again as .xlsx with no password, or as CSV",
            path.display()
        )
    })
}

fn sheets(bytes: &[u8], path: &Path) -> Result<Vec<Sheet>> {
    check_unpacked_size(bytes)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes))?;
    let (mut sheets, mut size) = (Vec::new(), 0);
    for about in workbook.sheets_metadata().to_vec() {
        if (about.typ, about.visible) != (SheetType::WorkSheet, SheetVisible::Visible) {
            continue;
        }
        // Cell by cell, since the library's own table would be as large as the farthest cell is far.
        let mut cells = workbook.worksheet_cells_reader(&about.name)?;
        let mut rows = BTreeMap::new();
        while let Some(cell) = cells.next_cell()? {
            let (line, column) = (cell.get_position().0 as usize + 1, cell.get_position().1 as usize);
            let text = text_of(cell.get_value());
            if text.as_deref() == Some("") {
                continue;
            }
            let row = rows.entry(line).or_insert(Row { line, cells: Vec::new(), unreadable: Vec::new() });
            let width = row.cells.len().max(column + 1);
            size += (width - row.cells.len()) * size_of::<String>() + text.as_ref().map_or(0, String::len);
            ensure!(size <= MAX_UNPACKED_BYTES, "its cells take over {MAX_UNPACKED_MIB} MiB");
            row.cells.resize(width, String::new());
            match text {
                Some(text) => row.cells[column] = text,
                None => row.unreadable.push(column),
            }
        }
        let name = format!("{}[{}]", path.display(), about.name);
        sheets.push(Sheet { name, separator: None, rows: rows.into_values().collect() });
    }
    Ok(sheets)
}

/// The sizes that an archive declares may be false.
fn check_unpacked_size(bytes: &[u8]) -> Result<()> {
    let mut archive = ZipArchive::new(Cursor::new(bytes))?;
    let mut room = MAX_UNPACKED_BYTES as u64;
    for index in 0..archive.len() {
        room -= io::copy(&mut archive.by_index(index)?.take(room), &mut io::sink())?;
        ensure!(room > 0, "it unpacks to over {MAX_UNPACKED_MIB} MiB");
    }
    Ok(())
}

fn text_of(value: &DataRef<'_>) -> Option<String> {
    match value {
        DataRef::Empty => Some(String::new()),
        DataRef::String(text) => Some(text.clone()),
        DataRef::SharedString(text) => Some((*text).into()),
        DataRef::Int(number) => Some(number.to_string()),
        // A spreadsheet shows fifteen digits, which hides the noise in a sum such as 0.1 + 0.2.
        DataRef::Float(number) => Some(format!("{number:.14e}").parse::<f64>().ok()?.to_string()),
        DataRef::Bool(truth) => Some(if *truth { "True" } else { "False" }.into()),
        DataRef::DateTime(_) | DataRef::DateTimeIso(_) | DataRef::DurationIso(_) | DataRef::Error(_) => None,
    }
}
