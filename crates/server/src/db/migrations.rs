//! Brings a database of any earlier version up to this one.

use anyhow::{Result, bail};

use super::Db;
use crate::person::{Ticket, email};

type Step = fn(&Db) -> Result<()>;

/// Step N takes version N - 1 to N. A step that has been released is never edited: add another.
const STEPS: [Step; 2] = [to_version_1, to_version_2];

pub fn migrate(db: &Db) -> Result<()> {
    // Asking first means that opening an up-to-date database never waits for the server's writes.
    while version(db)? < STEPS.len() {
        db.batch(|db| {
            // Another process may have taken the step while this one waited for the lock.
            let version = version(db)?;
            if let Some(step) = STEPS.get(version) {
                step(db)?;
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

fn to_version_1(db: &Db) -> Result<()> {
    Ok(db.connection.execute_batch(include_str!("migrations/1.sql"))?)
}

fn to_version_2(db: &Db) -> Result<()> {
    db.connection.execute_batch(include_str!("migrations/2.sql"))?;
    for player in db.query("SELECT id FROM players", [], |row| row.get::<_, i64>(0))? {
        db.execute("UPDATE players SET ticket = ? WHERE id = ?", (Ticket::issue()?, player))?;
    }
    let read = |row: &rusqlite::Row| <(i64, String)>::try_from(row);
    for (id, address) in db.query("SELECT id, email FROM registrations", [], read)? {
        db.execute("UPDATE registrations SET email_key = ? WHERE id = ?", (email::key(&address), id))?;
    }
    // In version 1, hiding an address's first player keeps out those who give it later. That takes a bar here.
    let sql = "SELECT player, email_key FROM registrations AS own JOIN players ON players.id = player
               WHERE hidden AND own.id = (SELECT min(id) FROM registrations WHERE email_key = own.email_key)";
    for (player, key) in db.query(sql, [], read)? {
        db.execute("INSERT INTO barred_addresses (hash, player) VALUES (?, ?)", (db.salted(&key)?, player))?;
        db.execute("UPDATE registrations SET barred = 1 WHERE email_key = ?", [key])?;
    }
    Ok(())
}
