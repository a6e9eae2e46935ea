//! Where a seat's commands come from.

use downstack_bot::{Forfeit, Level, Player};
use downstack_core::{Command, Game, Micros, RuleSet, Side};
use downstack_kit::{Context, DeviceButton};
use downstack_profile::{Bindings, Settings};
use downstack_words::tr;

/// Who plays a seat.
#[non_exhaustive]
pub enum Source {
    /// The player, with the keyboard and every pad.
    Player,
    /// The keyboard alone.
    Keyboard,
    /// The left or the right half of the keyboard.
    HalfKeyboard(Side),
    /// The pad of this number, or none yet.
    Pad(Option<usize>),
    /// A bot, or anything else that sends commands by itself.
    Agent(Box<dyn Agent>),
    /// Only the scene, through [`Session::apply`](crate::Session::apply).
    Scene,
    /// Another machine, in a [joined](crate::Session::joined) session, through [`follow`](crate::Session::follow).
    Remote,
}

/// Plays a game with no help from the scene. Only [`wait`](Self::wait) may block.
pub trait Agent {
    /// A command to apply at once. It is asked after each change in the session, until it has none.
    ///
    /// # Errors
    /// If it cannot play on.
    fn next_command(&mut self, game: &Game) -> Result<Option<Command>, Forfeit>;

    /// The game time at which to ask again, if it knows.
    fn next_due(&self) -> Option<Micros>;

    /// Another game begins.
    fn new_game(&mut self) {}

    /// False while it is getting ready. Giving up before then is a failure to start.
    fn has_started(&self) -> bool {
        true
    }

    /// Blocks until it has finished thinking. Only a rehearsal calls this.
    fn wait(&mut self) {}
}

impl Agent for Player {
    fn next_command(&mut self, game: &Game) -> Result<Option<Command>, Forfeit> {
        if game.rules().rule_set() != RuleSet::Modern {
            return Err(Forfeit(tr("play-bot-modern-only").into()));
        }
        self.next_command(game)
    }

    fn next_due(&self) -> Option<Micros> {
        self.next_due()
    }

    fn new_game(&mut self) {
        self.new_game();
    }

    fn has_started(&self) -> bool {
        self.has_started()
    }

    fn wait(&mut self) {
        self.wait();
    }
}

impl Source {
    /// The built-in bot, at the nearest of its levels from 1 to 10. It gives up under any rules but the modern.
    pub fn bot(level: u8, cx: &mut Context) -> Self {
        let level = Level::new(level.max(1)).unwrap_or(Level::TOP);
        Self::Agent(Box::new(Player::builtin(level, cx.fresh_seed(), cx.waker())))
    }

    /// Whether it is someone at this machine.
    pub fn is_person(&self) -> bool {
        !matches!(self, Self::Agent(_) | Self::Scene | Self::Remote)
    }

    /// The bindings that it plays `rule_set` with.
    pub fn bindings<'a>(&self, settings: &'a Settings, rule_set: RuleSet) -> &'a Bindings {
        match self {
            Self::HalfKeyboard(side) => &settings.versus.keys[side.index()],
            _ => settings.bindings_for(rule_set),
        }
    }

    pub(super) fn has(&self, button: DeviceButton) -> bool {
        match (self, button) {
            (Self::Player, _) | (Self::Keyboard | Self::HalfKeyboard(_), DeviceButton::Key(_)) => true,
            (Self::Pad(seated), DeviceButton::Pad { device, .. }) => *seated == Some(device),
            _ => false,
        }
    }
}
