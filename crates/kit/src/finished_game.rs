use std::fmt::Display;
use std::rc::Rc;

use downstack_core::{Ending, Game, Goal};
use downstack_profile::Record;
use downstack_theme::{Colour, Theme};
use downstack_words::{tr, tr_written};

/// A game that has ended and been kept. As a [value to open](crate::Transition::open), it leads to its results.
#[derive(Clone)]
pub struct FinishedGame {
    pub(crate) record: Record,
    pub(crate) is_best: bool,
    pub(crate) previous_best: Option<Record>,
    pub(crate) game: Game,
    pub(crate) account: Account,
    pub(crate) scene: Option<Rc<str>>,
}

/// What the results say of a game, beyond its record.
#[derive(Clone, Default)]
pub struct Account {
    /// Seconds and pieces a second.
    pub speeds: Vec<(f32, f32)>,
    /// The seed that deals its pieces again, if one does.
    pub seed: Option<u64>,
    /// The label and the value of each figure that only its rule set has.
    pub figures: Vec<(&'static str, String)>,
}

impl FinishedGame {
    /// The game as it ended: its board, score, lines, time and ending.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The name of its mode, such as "Sprint", in the player's language.
    pub fn title(&self) -> &str {
        tr_written(&self.record.title)
    }

    /// The figure that it is ranked by, such as "0:43.127" or "412,800".
    pub fn result(&self) -> impl Display {
        crate::wording::result(&self.record)
    }

    /// Whether it is the player's best of its kind.
    pub fn is_best(&self) -> bool {
        self.is_best
    }

    /// Whether it is a best that is worth a celebration. A first game that was lost is not.
    pub fn is_new_best(&self) -> bool {
        self.is_best() && (self.record().complete || self.previous_best().is_some())
    }

    /// How it ended, in a word or two, and the colour for them.
    pub fn verdict(&self, theme: &Theme) -> (&'static str, Colour) {
        match (self.game().ending(), self.game().goal()) {
            _ if self.is_new_best() => (tr("verdict-new-best"), theme.highlight),
            (Some(Ending::Complete), Goal::Time(_)) => (tr("verdict-time-up"), theme.good),
            (Some(Ending::Complete), _) => (tr("verdict-complete"), theme.good),
            (Some(Ending::Failed(reason)), _) => (crate::wording::failure(reason), theme.bad),
            _ => (tr("verdict-out-of-room"), theme.bad),
        }
    }

    /// Its [result](Self::result) or, for a race that was not finished, how far it got.
    pub fn outcome(&self) -> impl Display {
        std::fmt::from_fn(|out| match self.game().progress().filter(|_| !self.record().has_result()) {
            Some((done, goal)) => tr!("result-progress", done, goal).fmt(out),
            None => self.result().fmt(out),
        })
    }

    /// All that the records keep of it.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// The best of its kind before it was played.
    pub fn previous_best(&self) -> Option<&Record> {
        self.previous_best.as_ref()
    }

    /// Seconds and pieces a second, from its start to its end.
    pub fn speeds(&self) -> &[(f32, f32)] {
        &self.account.speeds
    }

    /// The seed that deals its pieces again, if one does.
    pub fn seed(&self) -> Option<u64> {
        self.account.seed
    }

    /// The label and the value of each figure that only its rule set has.
    pub fn figures(&self) -> &[(&'static str, String)] {
        &self.account.figures
    }

    /// The name of the scene that it was played in, if that can be opened by name for a retry.
    pub fn scene(&self) -> Option<&str> {
        self.scene.as_deref()
    }
}
