//! What an [`Edit`] means for the timers of a modern game.

use super::auto_shift::AutoShift;
use super::engine::Moment;
use super::spawning::InitialActions;
use super::{Gravity, LockReset, ModernRules};
use crate::queue::Queue;
use crate::{Edit, Game, Micros, Rules};

impl Moment<'_> {
    /// `rules` are those that the game was set up with.
    pub(crate) fn edit(&mut self, edit: Edit, rules: &Rules) {
        self.engine.auto_shift = AutoShift::default();
        self.engine.tapped = InitialActions::default();
        self.engine.drop_guarded_until = Micros::ZERO;
        match (edit, rules) {
            (Edit::Queue(pieces), _) => {
                let later = self.state.match_active(pieces);
                self.engine.bag.discard_rest();
                self.state.queue = Queue::new(later, Queue::LOOKAHEAD, &mut self.engine.bag);
            }
            (Edit::Respawn, _) => {
                if let Some(piece) = self.state.active.take() {
                    self.state.queue.put_back(piece.kind());
                }
            }
            (Edit::Gravity(is_on), Rules::Modern(rules)) => self.set_gravity(is_on, &rules.clamped()),
            (Edit::TakeOver(handling), _) => {
                self.engine.handling = handling.clamped();
                self.engine.rising = None;
            }
            _ => {}
        }
        // The speed may have changed, and so may the ground under the piece.
        if let Some(piece) = self.state.active {
            self.reset_timers();
            self.place(piece, self.engine.last_turn);
        }
    }

    fn set_gravity(&mut self, is_on: bool, original: &ModernRules) {
        let rules = &mut self.engine.rules;
        (rules.gravity, rules.lock_delay, rules.lock_reset) = if is_on {
            (Gravity::ByLevel, original.lock_delay, original.lock_reset)
        } else {
            // A delay that ends after the clock does is no timer at all.
            (Gravity::Off, Game::LATEST + ModernRules::MAX_DELAY, LockReset::Infinite)
        };
        rules.speeds = if is_on { original.speeds.clone() } else { Default::default() };
        self.engine.follow_speed_curve(self.state.level);
    }
}
