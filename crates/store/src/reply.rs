//! An answer that is on its way from another thread.

use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};

use downstack_words::tr_written;

/// Where the answer to a request will arrive. Its arrival causes an update, so look at it in each one.
#[derive(Debug)]
pub struct Reply<T>(Option<Receiver<Result<T, String>>>);

/// The other end of a [`Reply`].
#[derive(Debug)]
pub struct Responder<T>(Sender<Result<T, String>>);

impl<T> Reply<T> {
    /// Both ends.
    pub fn channel() -> (Responder<T>, Self) {
        let (sender, receiver) = mpsc::channel();
        (Responder(sender), Self(Some(receiver)))
    }

    /// A reply that is there already.
    pub fn ready(answer: Result<T, String>) -> Self {
        let (responder, reply) = Self::channel();
        responder.answer(answer);
        reply
    }

    /// Hands over the answer, once. An error is in words for the player.
    pub fn take(&mut self) -> Option<Result<T, String>> {
        let answer = match self.0.as_ref()?.try_recv() {
            Ok(answer) => answer,
            Err(TryRecvError::Empty) => return None,
            Err(TryRecvError::Disconnected) => Err("No answer came.".into()),
        };
        self.0 = None;
        // Other threads write English.
        Some(answer.map_err(|error| tr_written(&error).into()))
    }
}

impl<T> Default for Reply<T> {
    /// One that never comes, since nothing was asked.
    fn default() -> Self {
        Self(None)
    }
}

impl<T> Responder<T> {
    /// Sends the answer, unless whoever asked has gone.
    pub fn answer(self, answer: Result<T, String>) {
        let _ = self.0.send(answer);
    }
}
