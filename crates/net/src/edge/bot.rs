//! The built-in bot as a member of a room.

use std::io;
use std::sync::Arc;

use downstack_bot::{Level, Player};
use downstack_core::Micros;
use tokio::sync::Notify;

use super::{Clock, Worker, random, visit};
use crate::{Address, Arrival, Autoplay, Client, Name, Request, Visitor};

/// Sends the built-in bot to the room at `address`, on a thread of its own. With `once` it leaves after one match.
/// `watch` is lent it after each arrival, the last of which is its parting.
///
/// # Errors
/// If the system gives no thread.
pub fn send_bot(
    address: Address,
    name: Name,
    level: Level,
    once: bool,
    watch: impl FnMut(&Autoplay<Player>) + Send + 'static,
) -> io::Result<Worker> {
    Worker::start(move |stop| async move {
        let bell = Arc::new(Notify::new());
        let ringer = Arc::clone(&bell);
        let player = Player::builtin(level, random(), move || ringer.notify_one());
        let mut bot =
            Watched { bot: if once { Autoplay::once(player) } else { Autoplay::new(player) }, watch };
        let visitor = Visitor { name, is_bot: true, ..Visitor::default() };
        visit(address, visitor, &mut bot, &bell, Clock::at(Micros::ZERO), stop).await;
    })
}

struct Watched<F> {
    bot: Autoplay<Player>,
    watch: F,
}

impl<F: FnMut(&Autoplay<Player>) + 'static> Client for Watched<F> {
    fn hear(&mut self, arrival: Arrival, now: Micros) {
        self.bot.hear(arrival, now);
        (self.watch)(&self.bot);
    }

    fn advance_to(&mut self, now: Micros) -> Option<Micros> {
        self.bot.advance_to(now)
    }

    fn take_request(&mut self) -> Option<Request> {
        self.bot.take_request()
    }
}
