use downstack_core::{Event, EventKind, Game};

use crate::Statistics;
use crate::effects::Effects;
use crate::pace::Pace;

/// What one game's events have added up to: its figures, and the effects that are under way.
#[derive(Default)]
pub struct Observer {
    /// Its figures.
    pub statistics: Statistics,
    pub(crate) effects: Effects,
    /// Only a game that is ranked has one.
    pub(crate) pace: Option<Pace>,
}

impl Observer {
    /// Takes in the next event of `game`.
    pub fn read(&mut self, event: &Event, game: &Game) {
        self.statistics.read(event);
        self.effects.read(event, game.board());
        if let (Some(pace), EventKind::Locked(_) | EventKind::Ended(_)) = (&mut self.pace, event.kind) {
            pace.note(event.at, game);
        }
    }
}
