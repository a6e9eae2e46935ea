//! What a scene is written with: the [`Scene`] trait, its [`Context`], inputs, transitions and widgets.
//!
//! Internal to Downstack: use the `downstack` crate instead. It knows no screen, by type or by name, and has no
//! window, GPU or clock.

mod context;
mod finished_game;
pub mod host;
mod input;
mod overlay;
mod registry;
mod scene;
mod service;
mod transition;
pub mod widgets;
pub mod wording;

pub use context::{Context, Customise, Legends};
pub use downstack_store::{AddedOpener, OpenerList, Reply};
pub use finished_game::{Account, FinishedGame};
pub use input::{Action, Controls, DeviceButton, Input, KeyState, Nav, control_name, cycled};
pub use overlay::Overlay;
pub use registry::{MenuEntry, Registry, Summary};
pub use scene::Scene;
pub use service::Service;
pub use transition::{Destination, Transition};
