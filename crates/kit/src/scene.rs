use downstack_canvas::Canvas;
use downstack_profile::Key;

use crate::widgets::Hint;
use crate::{Context, Input, Nav, Transition};

/// One screen of the game.
///
/// Scenes form a stack, and only the top one gets inputs. A scene costs nothing while it is
/// still: it is drawn again only after an input, or when it asks through [`Context::animate`] or
/// [`Context::wake_at`].
#[expect(unused_variables, reason = "the names document the methods")]
pub trait Scene {
    /// Describes the scene as it is now.
    fn draw(&self, canvas: &mut Canvas);

    /// Answers a key, a pad, a click or an interruption. By default, going back closes the scene.
    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        if input.is(Nav::Back) { Transition::Pop } else { Transition::Stay }
    }

    /// Catches up with [`Context::now`]. Runs before every draw.
    fn update(&mut self, cx: &mut Context) -> Transition {
        Transition::Stay
    }

    /// Runs each time the scene becomes the top one.
    fn enter(&mut self, cx: &mut Context) {}

    /// Runs each time the scene is covered or closed.
    fn leave(&mut self, cx: &mut Context) {}

    /// Runs once as the scene is closed, even if it is covered then, as it may be when the game quits.
    fn close(&mut self, cx: &mut Context) {}

    /// Runs when the language changes, even if the scene is covered. One that keeps translated text makes it again.
    fn language_changed(&mut self, cx: &mut Context) {}

    /// Whether the scene beneath is drawn first, dimmed.
    fn is_overlay(&self) -> bool {
        false
    }

    /// Whether the player is typing: [`Input::typed`] reports characters, and M does not switch the sound.
    fn takes_text(&self) -> bool {
        false
    }

    /// Whether it has a use of its own for `key`, which is then no shortcut, as M is for the sound.
    fn claims_key(&self, key: Key) -> bool {
        false
    }

    /// Whether it is updated under other scenes too. A transition that it returns then waits, and so do its
    /// updates, until it is on top again.
    fn runs_while_covered(&self) -> bool {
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
