//! An attendee list, in whatever shape the ticket shop exported it.

use std::collections::HashSet;
use std::path::Path;

use anyhow::{Result, ensure};
use text_file::TextFile;

use crate::person::email;
use crate::sheet::workbook;

/// The key of every address in the file, in whichever column it stands.
pub fn read(path: &Path) -> Result<HashSet<String>> {
    let texts = match workbook::is_one(path)? {
        true => workbook::read(path)?.into_iter().flat_map(|sheet| sheet.into_texts()).collect(),
        false => vec![TextFile::read(path)?.text],
    };
    let words = texts.iter().flat_map(|text| text.split(email::ends_address));
    let addresses = words.map(|word| word.trim_matches(['\'', '.'])).filter(|word| email::is_plausible(word));
    let keys: HashSet<String> = addresses.map(email::key).collect();
    ensure!(
        !keys.is_empty(),
        "{}: has no e-mail address; list them, or leave `attendees` out",
        path.display()
    );
    Ok(keys)
}
