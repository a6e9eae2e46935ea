//! `init`: settings and questions for an organiser to edit.

use std::io::{self, Write};
use std::path::Path;

use anyhow::Result;

use super::new_file;
use crate::{folder, quiz};

const SETTINGS: &str = include_str!("../../../../assets/contest/contest.ron");
/// As the settings name it.
const PACK_NAME: &str = "questions.csv";

pub fn run(settings: &Path) -> Result<()> {
    let folder = new_file::folder_of(settings);
    folder::create(folder)?;
    new_file::write(settings, SETTINGS)?;
    writeln!(io::stdout(), "{}", settings.display())?;

    let pack = folder.join(PACK_NAME);
    if pack.exists() {
        eprintln!("Kept {}, which was there already.", pack.display());
    } else {
        new_file::write(&pack, quiz::BUILT_IN_PACK)?;
        writeln!(io::stdout(), "{}", pack.display())?;
    }
    eprintln!("Edit these, see the result with `check`, then start the server.");
    Ok(())
}
