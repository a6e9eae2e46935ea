//! Play against other computers: finding or hosting a room, its lobby, its rounds and its results.

mod dialog;
mod front;
mod lobby;
mod members;
mod picks;
mod prompt;
mod results;
mod room;
mod round;
mod stay;

use downstack_core::Micros;
use downstack_kit::{Context, Registry};
use downstack_net::{Address, Connection, Name};

use self::front::Front;
use self::room::RoomScene;

const NAME_KEY: &str = "online/name";

/// Adds `online` to the menu, and the `room` scene, which opens for a [`Visit`].
pub fn register(registry: &mut Registry) {
    let about = "Play up to seven others, on your own network or through a server. No account is needed.";
    registry.add_to_menu("Online", about, Front::new);
    registry.add_for("room", RoomScene::new);
}

/// A room to go to.
pub struct Visit {
    /// Where it is.
    pub venue: Venue,
    /// What to be called there, in place of the name that the player has chosen.
    pub name: Option<Name>,
    /// Whether to take no seat.
    pub watches: bool,
}

/// Where a room is.
#[non_exhaustive]
pub enum Venue {
    /// In this game, which hosts it for the local network.
    Here,
    /// On another computer.
    At(Address),
    /// At the other end of a link that is already made, such as one to a simulation.
    Through(Connection),
}

impl From<Venue> for Visit {
    fn from(venue: Venue) -> Self {
        Self { venue, name: None, watches: false }
    }
}

/// Not the account's name on this computer, which a player may not want strangers to see.
fn own_name(cx: &Context) -> Name {
    let saved = cx.saved::<String>(NAME_KEY).map(Name::from);
    saved.filter(|name| !name.is_empty()).unwrap_or_else(|| Name::new("Player"))
}

/// The time since launch, as a link takes it.
fn link_time(cx: &Context) -> Micros {
    Micros::from_duration(cx.now())
}
