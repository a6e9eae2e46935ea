//! The coach: the review of a game, drills of its mistakes, and a journal of habits.

mod background;
mod board;
mod deck;
mod drill;
mod journal;
mod panels;
mod screen;
mod timeline;

use downstack_bot::review::Task;
use downstack_kit::{Context, Registry, Summary};
use downstack_play::ReviewRequest;
use downstack_words::tr;

use self::background::{Background, Shared};
use self::deck::Deck;
use self::drill::Drill;
pub(crate) use self::journal::Journal;
pub(crate) use self::panels::draw_habits;
use self::screen::ReviewScreen;

/// Adds the `review` scene, which opens for a [`ReviewRequest`], `drills` in the menu, and the reviewing of every game
/// in the background.
pub fn register(registry: &mut Registry) {
    let shared = Shared::default();
    registry.add_service(Background::new(shared.clone()));
    registry
        .add_for("review", move |cx, request: ReviewRequest| ReviewScreen::new(request, shared.clone(), cx));
    let about =
        "The mistakes of the games that you have reviewed. One that you miss comes back until you have it.";
    registry.add("drills", Drill::of_deck);
    registry.list_in_menu("Drills", about, "drills").summary = Some(summary);
}

fn summary(cx: &Context) -> Summary {
    vec![(tr!("drill-left", count = Deck::load(cx).cards().count()).to_string(), String::new())]
}

/// The result of `task`, once there is one. With no player at the window it is waited for.
fn finish<T: Send + 'static>(task: &mut Task<T>, cx: &Context) -> Option<T> {
    if !cx.is_live() || cx.is_rehearsal() {
        task.wait();
    }
    task.take()
}
