//! The winners that `draw --reveal` has announced.

use anyhow::Result;
use jiff::Timestamp;

use super::{Db, PlayerId};

pub struct Prize {
    pub place: u32,
    pub player: PlayerId,
    pub score: u64,
    /// No page is told before this.
    pub reveal_at: Timestamp,
}

impl Db {
    /// Replaces any earlier announcement.
    pub fn set_prizes(&self, prizes: &[Prize]) -> Result<()> {
        self.batch(|db| {
            db.execute("DELETE FROM prizes", [])?;
            for Prize { place, player, score, reveal_at } in prizes {
                db.execute(
                    "INSERT INTO prizes (place, player, score, reveal_at) VALUES (?, ?, ?, ?)",
                    (place, db.row_of(*player)?, score.cast_signed(), reveal_at.as_microsecond()),
                )?;
            }
            Ok(())
        })
    }

    /// In order of place. A winner who has since withdrawn or been hidden is not among them.
    pub fn prizes(&self) -> Result<Vec<Prize>> {
        let sql = "SELECT place, cookie_hash, score, reveal_at FROM prizes JOIN entrants USING (player) ORDER BY place";
        self.query(sql, [], |row| {
            let (place, player, score, reveal_at): (_, _, i64, _) = row.try_into()?;
            let reveal_at = Timestamp::from_microsecond(reveal_at).unwrap_or(Timestamp::MIN);
            Ok(Prize { place, player: PlayerId(player), score: score.cast_unsigned(), reveal_at })
        })
    }
}
