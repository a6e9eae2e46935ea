use std::any::{Any, type_name};

use crate::Scene;

/// What a scene wants done to the stack.
#[non_exhaustive]
#[must_use]
pub enum Transition {
    /// Nothing.
    Stay,
    /// Open another scene on top of this one.
    Push(Destination),
    /// Close this scene. Closing the last one quits.
    Pop,
    /// Close this scene and open another in its place.
    Replace(Destination),
    /// Close this scene, then do something to the one beneath it.
    PopThen(Box<Transition>),
    /// Close the game.
    Quit,
}

impl Transition {
    /// Opens a scene, or the scene registered under a name, on top of this one.
    pub fn push(destination: impl Into<Destination>) -> Self {
        Self::Push(destination.into())
    }

    /// Opens a scene, or the scene registered under a name, in place of this one.
    pub fn replace(destination: impl Into<Destination>) -> Self {
        Self::Replace(destination.into())
    }

    /// Opens, on top of this one, the scene that is registered for values of this type, and gives it `value`.
    pub fn open(value: impl Any) -> Self {
        Self::Push(Destination::of(value))
    }

    /// Closes this scene, then does `next` to the one beneath it.
    pub fn pop_then(next: Self) -> Self {
        Self::PopThen(Box::new(next))
    }
}

/// Where a transition leads: made from a scene, from the name of a registered one, or [of](Self::of) a value.
pub struct Destination(pub(crate) Target);

pub(crate) enum Target {
    Named(String),
    Made(Box<dyn Scene>),
    /// With the name of the value's type.
    Value(Box<dyn Any>, &'static str),
}

impl Destination {
    /// The scene that is [registered for](crate::Registry::add_for) values of this type, which is given `value`.
    pub fn of<T: Any>(value: T) -> Self {
        Self(Target::Value(Box::new(value), type_name::<T>()))
    }
}

impl From<&str> for Destination {
    fn from(name: &str) -> Self {
        Self(Target::Named(name.into()))
    }
}

impl<S: Scene + 'static> From<S> for Destination {
    fn from(scene: S) -> Self {
        Self(Target::Made(Box::new(scene)))
    }
}
