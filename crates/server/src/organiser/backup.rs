//! `backup`: a copy of the database. Copying the file by hand would miss what is still in its log.

use std::path::PathBuf;

use anyhow::Result;

use super::new_file;
use crate::db::{self, Db};

#[derive(clap::Args)]
pub struct Options {
    /// The file to make
    file: PathBuf,
}

pub fn run(db: &Db, options: &Options) -> Result<()> {
    new_file::make(&options.file, |draft| db.copy_to(draft))?;
    eprintln!(
        "Wrote {}. To restore it, copy it into a new folder as {}.",
        options.file.display(),
        db::FILE_NAME
    );
    Ok(())
}
