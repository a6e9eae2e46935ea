//! Work on the file as a whole.

use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

use super::{Db, PATIENCE};

impl Db {
    /// Removes every trace of deleted rows from the file and its log.
    pub fn scrub(&self) -> Result<()> {
        // `secure_delete` zeroes a deleted row, but not the copies left behind when its page was split.
        self.connection.execute_batch("VACUUM")?;

        let started = Instant::now();
        while !self.empty_log(PATIENCE)? {
            ensure!(
                started.elapsed() < PATIENCE,
                "the database's log is in use and still holds traces; close any other program that has the \
                 database open, and run this again"
            );
            thread::sleep(PATIENCE / 1_000);
        }
        Ok(())
    }

    /// Moves the registrations to fresh pages and zeroes the old ones, with any copies of deleted rows in them.
    ///
    /// It is quick beside [`scrub`](Self::scrub), since the games are left alone. The log must be emptied after it.
    pub fn rewrite_registrations(&self) -> Result<()> {
        self.batch(|db| {
            let sql = "SELECT sql || ';' FROM sqlite_schema
                       WHERE tbl_name = 'registrations' AND sql IS NOT NULL ORDER BY type = 'index'";
            let create = db.query(sql, [], |row| row.get::<_, String>(0))?.concat();
            Ok(db.connection.execute_batch(&format!(
                "CREATE TEMP TABLE kept AS SELECT * FROM registrations;
                 DROP TABLE registrations;
                 {create}
                 INSERT INTO registrations SELECT * FROM kept;
                 DROP TABLE kept;"
            ))?)
        })
    }

    /// Empties the log, which holds old versions of pages. Returns false if others use it for longer than `patience`.
    pub fn empty_log(&self, patience: Duration) -> Result<bool> {
        self.connection.busy_timeout(patience)?;
        let is_busy = self.connection.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get("busy"));
        self.connection.busy_timeout(PATIENCE)?;
        Ok(is_busy.map(|is_busy: bool| !is_busy)?)
    }

    /// Writes something of no meaning, to learn whether the disk takes writes.
    pub fn trial_write(&self) -> Result<()> {
        self.execute("UPDATE contest SET trial_writes = trial_writes + 1", []).map(drop)
    }

    /// Writes a complete copy, as of one instant, to a file that is empty or does not exist.
    pub fn copy_to(&self, path: &Path) -> Result<()> {
        // SQLite would take a relative name that starts with `file:` for a URI.
        let path = std::path::absolute(path)?;
        self.connection.execute("VACUUM INTO ?", [path.to_str().context("its name is not Unicode")?])?;
        Ok(())
    }
}
