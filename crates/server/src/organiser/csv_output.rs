//! CSV that is safe to open in a spreadsheet, whatever players typed.

use anyhow::Result;

/// A spreadsheet runs a cell that starts with one of these; some take the full-width forms too.
const FORMULA_STARTS: [char; 10] = ['=', '+', '-', '@', '\t', '\r', '＝', '＋', '－', '＠'];

pub fn to_csv<const N: usize>(header: [&str; N], rows: impl Iterator<Item = [String; N]>) -> Result<Vec<u8>> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(header)?;
    for row in rows {
        writer.write_record(row.iter().map(|cell| defused(cell)))?;
    }
    Ok(writer.into_inner()?)
}

/// Puts an apostrophe before any formula. Where spreadsheets split at semicolons, one can start after each.
fn defused(cell: &str) -> String {
    let defuse = |part: &str| {
        let is_formula = part.trim_start_matches([' ', '"']).starts_with(FORMULA_STARTS);
        format!("{}{part}", if is_formula { "'" } else { "" })
    };
    cell.split_inclusive(';').map(defuse).collect()
}
