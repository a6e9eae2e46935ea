//! The settings that only a match uses.

use downstack_core::{Button, Handling};
use serde::Deserialize;

use super::read::{Controls, HandlingFields};
use crate::fields::Text;
use crate::{Bindable, Bindings, Control, Key};

const MOST_BOTS: usize = 32;

/// The second player, and other people's bots.
#[derive(Clone, Debug, PartialEq)]
pub struct VersusSettings {
    /// The left and the right half of a split keyboard. Only their [`MOVES`](Self::MOVES) have controls.
    pub keys: [Bindings; 2],
    /// How the second player's controls feel.
    pub handling: Handling,
    /// Programs that can be the opponent.
    pub bots: Vec<ExternalBot>,
}

/// A program that speaks the Tetris Bot Protocol.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ExternalBot {
    /// What to call it on screen.
    pub name: String,
    /// The command line that starts it.
    pub command: String,
}

impl VersusSettings {
    /// The actions that each half of a split keyboard has keys for.
    pub const MOVES: &[Bindable] = Bindable::ALL.split_at(Button::ALL.len()).0;
}

impl Default for VersusSettings {
    fn default() -> Self {
        use Key::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Comma, Period, ShiftLeft, ShiftRight, Slash};
        use Key::{KeyA, KeyD, KeyF, KeyG, KeyH, KeyS, KeyW};
        // In the order of the moves. A laptop has no number pad, so each player has a cluster and a row.
        let halves = [
            [KeyA, KeyD, KeyS, KeyW, KeyG, KeyF, KeyH, ShiftLeft],
            [ArrowLeft, ArrowRight, ArrowDown, ArrowUp, Period, Comma, Slash, ShiftRight],
        ];
        let keys = halves.map(|half| {
            let (mut bindings, mut keys) = (Bindings::default(), half.into_iter().map(Control::Key));
            for action in Bindable::ALL {
                bindings.set(action, keys.next().into_iter().collect());
            }
            bindings
        });
        Self { keys, handling: Handling::default(), bots: Vec::new() }
    }
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct VersusFields {
    left_keys: MoveFields,
    right_keys: MoveFields,
    second_handling: HandlingFields,
    bots: Bots,
}

impl VersusFields {
    pub fn apply(self, versus: &mut VersusSettings) {
        self.left_keys.apply(&mut versus.keys[0]);
        self.right_keys.apply(&mut versus.keys[1]);
        self.second_handling.apply(&mut versus.handling);
        versus.bots = self.bots.0;
    }
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct MoveFields {
    left: Option<Keys>,
    right: Option<Keys>,
    soft_drop: Option<Keys>,
    hard_drop: Option<Keys>,
    clockwise: Option<Keys>,
    anticlockwise: Option<Keys>,
    half_turn: Option<Keys>,
    hold: Option<Keys>,
}

impl MoveFields {
    fn apply(self, bindings: &mut Bindings) {
        let Self { left, right, soft_drop, hard_drop, clockwise, anticlockwise, half_turn, hold } = self;
        let fields = [left, right, soft_drop, hard_drop, clockwise, anticlockwise, half_turn, hold];
        for (&action, keys) in VersusSettings::MOVES.iter().zip(fields) {
            if let Some(Keys(keys)) = keys {
                bindings.set(action, keys);
            }
        }
    }
}

#[derive(Deserialize)]
#[serde(try_from = "Controls")]
struct Keys(Vec<Control>);

impl TryFrom<Controls> for Keys {
    type Error = String;

    fn try_from(Controls(controls): Controls) -> Result<Self, String> {
        match controls.iter().find(|control| !matches!(control, Control::Key(_))) {
            Some(other) => Err(format!("a split keyboard takes only plain keys; remove `{}`", other.code())),
            None => Ok(Self(controls)),
        }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct BotFields {
    name: Text<200>,
    command: Text<4096>,
}

#[derive(Default, Deserialize)]
#[serde(try_from = "Vec<BotFields>")]
struct Bots(Vec<ExternalBot>);

impl TryFrom<Vec<BotFields>> for Bots {
    type Error = String;

    fn try_from(listed: Vec<BotFields>) -> Result<Self, String> {
        if listed.len() > MOST_BOTS {
            return Err(format!("this list has {} bots; keep at most {MOST_BOTS}", listed.len()));
        }
        let mut bots: Vec<ExternalBot> = Vec::new();
        for BotFields { name: Text(name), command: Text(command) } in listed {
            if bots.iter().any(|bot| bot.name == name) {
                return Err(format!("two bots are called `{name}`; rename one"));
            }
            bots.push(ExternalBot { name, command });
        }
        Ok(Self(bots))
    }
}
