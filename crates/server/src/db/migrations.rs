//! Brings a database of any earlier version up to this one.

use anyhow::{Result, bail};

use super::Db;

/// Step N takes version N - 1 to N. A step that has been released is never edited: add another.
const STEPS: [&str; 1] = [include_str!("migrations/1.sql")];

pub fn migrate(db: &Db) -> Result<()> {
    // Asking first means that opening an up-to-date database never waits for the server's writes.
    while version(db)? < STEPS.len() {
        db.batch(|db| {
            // Another process may have taken the step while this one waited for the lock.
            let version = version(db)?;
            if let Some(step) = STEPS.get(version) {
                db.connection.execute_batch(step)?;
                db.connection.pragma_update(None, "user_version", version as u32 + 1)?;
            }
            Ok(())
        })?;
    }
    Ok(())
}

/// The database's version, unless this program must leave it alone.
pub fn version(db: &Db) -> Result<usize> {
    let (version, has_tables): (u32, bool) = db.connection.query_row(
        "SELECT user_version, EXISTS (SELECT * FROM sqlite_schema) FROM pragma_user_version",
        [],
        |row| row.try_into(),
    )?;
    match version as usize {
        0 if has_tables => bail!("it belongs to another program; move it away, or choose another --data"),
        newer if newer > STEPS.len() => {
            bail!("it has version {newer}, and this server knows up to {}; update the server", STEPS.len())
        }
        known => Ok(known),
    }
}
