//! The ranking as of one moment, from which every page is answered.
//!
//! It lists players and not addresses, so nothing in it shows whether two players gave the same one.

use std::collections::{HashMap, HashSet};

use jiff::Timestamp;

use super::protocol::{Place, Standing, Winner};
use crate::db::{Db, PlayerId, Prize, RankKey, Ranked};

pub struct Leaderboard {
    ranking: Vec<Ranked>,
    indices: HashMap<PlayerId, usize>,
    hidden: HashSet<PlayerId>,
    revealed: Vec<Prize>,
    pub winners_to_come: usize,
}

impl Leaderboard {
    pub fn read(db: &Db, now: Timestamp) -> anyhow::Result<Self> {
        let ranking = db.ranking()?;
        let (revealed, to_come): (_, Vec<_>) =
            db.prizes()?.into_iter().partition(|prize| prize.reveal_at <= now);
        Ok(Self {
            indices: ranking.iter().enumerate().map(|(index, ranked)| (ranked.player, index)).collect(),
            ranking,
            hidden: db.hidden_players()?,
            revealed,
            winners_to_come: to_come.len(),
        })
    }

    pub fn top(&self, count: usize) -> Vec<Standing> {
        let standing = |(rank, ranked): (u32, &Ranked)| Standing {
            rank,
            nickname: ranked.nickname.clone(),
            score: ranked.key.score(),
        };
        (1..).zip(&self.ranking).take(count).map(standing).collect()
    }

    /// Where a player stands with their `best` game, or would if they entered. Either may be news to this snapshot.
    pub fn place(&self, player: PlayerId, best: RankKey) -> Place {
        let rank = self.ranking.partition_point(|ranked| ranked.key < best) + 1;
        Place { rank, of: self.ranking.len() + usize::from(!self.indices.contains_key(&player)) }
    }

    pub fn nickname(&self, player: PlayerId) -> Option<&str> {
        Some(&self.ranking[*self.indices.get(&player)?].nickname)
    }

    pub fn is_hidden(&self, player: PlayerId) -> bool {
        self.hidden.contains(&player)
    }

    /// The place that a player has won, once it has been revealed.
    pub fn prize(&self, player: PlayerId) -> Option<u32> {
        self.revealed.iter().find(|prize| prize.player == player).map(|prize| prize.place)
    }

    pub fn winners(&self) -> Vec<Winner> {
        let winner = |prize: &Prize| {
            Some(Winner {
                place: prize.place,
                nickname: self.nickname(prize.player)?.into(),
                score: prize.score,
            })
        };
        self.revealed.iter().filter_map(winner).collect()
    }
}
