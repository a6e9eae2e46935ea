//! Work on the file as a whole.

use std::path::Path;
use std::thread;
use std::time::Instant;

use anyhow::{Context, Result, ensure};

use super::{Db, PATIENCE};

impl Db {
    /// Removes every trace of deleted rows from the file and its log.
    pub fn scrub(&self) -> Result<()> {
        // `secure_delete` zeroes a deleted row, but not the copies left behind when its page was split.
        self.connection.execute_batch("VACUUM")?;

        // The log holds old versions of pages. Emptying it does not wait for a checkpoint that the server
        // has under way, so it may take several tries.
        let started = Instant::now();
        while self.connection.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get("busy"))? {
            ensure!(
                started.elapsed() < PATIENCE,
                "the database's log is in use and still holds traces; close any other program that has the \
                 database open, and run this again"
            );
            thread::sleep(PATIENCE / 1_000);
        }
        Ok(())
    }

    /// Writes a complete copy, as of one instant, to a file that is empty or does not exist.
    pub fn copy_to(&self, path: &Path) -> Result<()> {
        // SQLite would take a relative name that starts with `file:` for a URI.
        let path = std::path::absolute(path)?;
        self.connection.execute("VACUUM INTO ?", [path.to_str().context("its name is not Unicode")?])?;
        Ok(())
    }
}
