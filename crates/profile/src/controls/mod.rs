//! Keys and pad buttons, and the actions they are bound to.

mod bindings;
mod control;
mod key;
mod pad;

pub use bindings::{Bindable, Bindings};
pub use control::Control;
pub use key::Key;
pub use pad::Pad;
