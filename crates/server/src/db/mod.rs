//! The contest's one SQLite file. Every call blocks, and every write is on the disk when it returns.
//!
//! The server and any number of organiser's commands may have the file open at once.

mod actions;
mod games;
mod migrations;
mod moderation;
mod players;
mod prizes;
mod profile;
mod questions;
mod ranking;
mod registration;
#[cfg(test)]
mod tests;
mod upkeep;

use std::cell::Cell;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use rusqlite::{Connection, ErrorCode, Params, Row, Transaction, TransactionBehavior};
use sha2::{Digest, Sha256};

pub use actions::Action;
pub use games::{GameId, Progress, SavedGame};
pub use moderation::{Arrival, Person};
pub use players::PlayerId;
pub use prizes::Prize;
pub use profile::{LastGame, LeftOut};
pub use ranking::{Entrant, GameResult, RankKey, Ranked};
pub use registration::Registration;

use crate::{config, folder};

/// The name of the database in a data folder.
pub const FILE_NAME: &str = "contest.db";
/// How long to wait for another process's write. The longest is `forget`, which rewrites the file.
const PATIENCE: Duration = Duration::from_secs(60);

/// One connection to the database.
pub struct Db {
    connection: Connection,
    data_version: Cell<i64>,
}

impl Db {
    /// Opens the database in the folder `data`, making both if need be.
    pub fn open(data: &Path) -> Result<Self> {
        folder::create(data)?;
        let path = data.join(FILE_NAME);
        Self::connect(&path).with_context(|| format!("{}: cannot be used", path.display()))
    }

    /// Opens a database that must be there already, so that a mistyped folder is not an empty contest.
    pub fn open_existing(data: &Path) -> Result<Self> {
        let remedy = if data.join(config::FILE_NAME).exists() {
            ", since the server has not run on it yet; start it, and let someone play"
        } else {
            "; give the server's folder with --data"
        };
        ensure!(data.join(FILE_NAME).exists(), "{}: has no {FILE_NAME}{remedy}", data.display());
        Self::open(data)
    }

    fn connect(path: &Path) -> Result<Self> {
        if !path.exists() {
            // SQLite gives its log the permissions of the file.
            folder::private_file().create(true).open(path)?;
        }
        let db = Self { connection: Connection::open(path)?, data_version: Cell::new(0) };
        db.connection.busy_timeout(PATIENCE)?;
        db.connection.set_prepared_statement_cache_capacity(64);
        migrations::version(&db)?;

        let mode: String =
            db.connection.pragma_update_and_check(None, "journal_mode", "wal", |row| row.get(0))?;
        ensure!(mode == "wal", "its disk cannot hold a write-ahead log; keep the folder on a local disk");
        // A score that a player has been told of must survive a power cut too.
        db.connection.pragma_update(None, "synchronous", "full")?;
        // On macOS a plain sync leaves the data in the drive's cache.
        db.connection.pragma_update(None, "fullfsync", true)?;
        db.connection.pragma_update(None, "secure_delete", true)?;
        // Otherwise addresses could pass through a temporary file.
        db.connection.pragma_update(None, "temp_store", "memory")?;
        migrations::migrate(&db)?;
        db.changed_elsewhere()?;
        Ok(db)
    }

    /// Does `work` in one transaction, with one sync: all of it or, if it fails, none.
    ///
    /// A batch inside another is undone alone if it fails, and otherwise is committed with the outer one.
    pub fn batch<T>(&self, work: impl FnOnce(&Self) -> Result<T>) -> Result<T> {
        if self.connection.is_autocommit() {
            // A transaction that began by reading could not wait for the write lock later.
            let transaction = Transaction::new_unchecked(&self.connection, TransactionBehavior::Immediate)?;
            let outcome = work(self)?;
            transaction.commit()?;
            return Ok(outcome);
        }
        self.execute("SAVEPOINT inner", [])?;
        let outcome = work(self);
        if outcome.is_err() && self.connection.is_autocommit() {
            // A full disk, say, has made SQLite undo the outer batch as well.
            return outcome;
        }
        if outcome.is_err() {
            self.execute("ROLLBACK TO inner", [])?;
        }
        self.execute("RELEASE inner", [])?;
        outcome
    }

    /// Whether another connection, such as an organiser's command, has written since the last call.
    pub fn changed_elsewhere(&self) -> Result<bool> {
        let version = self.connection.pragma_query_value(None, "data_version", |row| row.get(0))?;
        Ok(self.data_version.replace(version) != version)
    }

    /// A hash by which `text` can be recognised without being kept.
    fn salted(&self, text: &str) -> Result<[u8; 32]> {
        let salt: Vec<u8> = self.connection.query_row("SELECT salt FROM contest", [], |row| row.get(0))?;
        Ok(Sha256::new_with_prefix(salt).chain_update(text).finalize().into())
    }

    /// Returns the number of rows changed.
    fn execute(&self, sql: &str, params: impl Params) -> Result<usize> {
        Ok(self.connection.prepare_cached(sql)?.execute(params)?)
    }

    fn query<T>(
        &self,
        sql: &str,
        params: impl Params,
        read: impl FnMut(&Row) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>> {
        Ok(self.connection.prepare_cached(sql)?.query_map(params, read)?.collect::<Result<_, _>>()?)
    }
}

/// Whether an error is the disk's, as when it is full, so that the same write may succeed later.
pub fn is_disk_trouble(error: &anyhow::Error) -> bool {
    use ErrorCode::{CannotOpen, DiskFull, ReadOnly, SystemIoFailure};
    matches!(code_of(error), Some(DiskFull | SystemIoFailure | CannotOpen | ReadOnly))
}

/// Whether an error is that another process kept the database for longer than SQLite waits.
pub fn is_busy(error: &anyhow::Error) -> bool {
    code_of(error) == Some(ErrorCode::DatabaseBusy)
}

fn code_of(error: &anyhow::Error) -> Option<ErrorCode> {
    error.downcast_ref().and_then(rusqlite::Error::sqlite_error_code)
}
