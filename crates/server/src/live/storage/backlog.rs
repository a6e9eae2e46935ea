//! Writes that the disk has refused, kept in order until it takes them.

use std::collections::HashMap;

use super::Writes;
use crate::db::{LastGame, PlayerId};
use crate::live::writes::Write;

#[derive(Default)]
pub struct Backlog {
    pub writes: Writes,
    /// Where each running game's save is. Later ones join it, so the backlog grows with games and not with time.
    progress: HashMap<PlayerId, usize>,
    ended: HashMap<PlayerId, LastGame>,
}

impl Backlog {
    pub fn push(&mut self, player: PlayerId, write: Write) {
        let earlier = self.progress.get(&player).map(|&index| &mut self.writes[index].1);
        match (earlier, write) {
            (Some(Write::Progress(earlier)), Write::Progress(later)) => earlier.continue_with(later),
            (_, write) => {
                self.note(player, &write);
                self.writes.push((player, write));
            }
        }
    }

    /// The player's last game, if it has ended and is here.
    pub fn last_game(&self, player: PlayerId) -> Option<LastGame> {
        self.ended.get(&player).cloned()
    }

    fn note(&mut self, player: PlayerId, write: &Write) {
        match write {
            Write::Progress(_) => _ = self.progress.insert(player, self.writes.len()),
            Write::Start { .. } => _ = self.progress.remove(&player),
            Write::Finish(last, reason) => {
                let reason = Some(reason.name().into());
                self.ended
                    .insert(player, LastGame { score: last.score, lines: last.lines, reason, saved: false });
            }
            Write::Abandon | Write::NoteQuestion(_) | Write::ForgetQuestions => {}
        }
    }
}
