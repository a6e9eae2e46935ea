use downstack_canvas::Canvas;

use crate::{Context, Hint, Input};

/// One screen of the game.
///
/// Scenes form a stack, and only the top one gets inputs and updates. A scene costs nothing while it is
/// still: it is drawn again only after an input, or when it asks through [`Context::animate`] or
/// [`Context::wake_at`].
#[expect(unused_variables, reason = "the names document the methods")]
pub trait Scene {
    /// Describes the scene as it is now.
    fn draw(&self, canvas: &mut Canvas);

    /// Answers a key, a pad, a click or an interruption. By default, going back closes the scene.
    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        if input.is(crate::Nav::Back) { Transition::Pop } else { Transition::Stay }
    }

    /// Catches up with [`Context::now`]. Runs before every draw.
    fn update(&mut self, cx: &mut Context) -> Transition {
        Transition::Stay
    }

    /// Runs each time the scene becomes the top one.
    fn enter(&mut self, cx: &mut Context) {}

    /// Runs each time the scene is covered or closed.
    fn leave(&mut self, cx: &mut Context) {}

    /// Whether the scene beneath is drawn first, dimmed.
    fn is_overlay(&self) -> bool {
        false
    }

    /// Whether the player is typing: [`Input::typed`] reports characters, and M does not switch the sound.
    fn takes_text(&self) -> bool {
        false
    }

    /// Whether closing the window would lose a game, so that the player is asked first. A covered scene is asked
    /// too.
    fn has_game_in_progress(&self) -> bool {
        false
    }

    /// The keys to show along the bottom.
    fn hints(&self) -> &[Hint] {
        &[Hint::BACK]
    }
}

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

    /// Closes this scene, then does `next` to the one beneath it.
    pub fn pop_then(next: Self) -> Self {
        Self::PopThen(Box::new(next))
    }
}

/// Where a transition leads: made from a scene, or from the name of a registered one.
pub struct Destination(pub(crate) Place);

pub(crate) enum Place {
    Named(String),
    Made(Box<dyn Scene>),
}

impl From<&str> for Destination {
    fn from(name: &str) -> Self {
        Self(Place::Named(name.into()))
    }
}

impl<S: Scene + 'static> From<S> for Destination {
    fn from(scene: S) -> Self {
        Self(Place::Made(Box::new(scene)))
    }
}
