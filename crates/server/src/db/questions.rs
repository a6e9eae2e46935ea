//! Which questions each player has been asked.

use anyhow::Result;

use super::{Db, PlayerId};

impl Db {
    pub fn seen_questions(&self, player: PlayerId) -> Result<Vec<u64>> {
        let sql =
            "SELECT question FROM seen_questions JOIN players ON players.id = player WHERE cookie_hash = ?";
        self.query(sql, [player.0], |row| row.get(0).map(i64::cast_unsigned))
    }

    pub fn note_question(&self, player: PlayerId, question: u64) -> Result<()> {
        let sql = "INSERT OR IGNORE INTO seen_questions (player, question) VALUES (?, ?)";
        self.batch(|db| db.execute(sql, [db.row_of(player)?, question.cast_signed()]).map(drop))
    }

    /// Starts the pack afresh for a player who has used it up.
    pub fn forget_questions(&self, player: PlayerId) -> Result<()> {
        let sql = "DELETE FROM seen_questions WHERE player = (SELECT id FROM players WHERE cookie_hash = ?)";
        self.execute(sql, [player.0]).map(drop)
    }
}
