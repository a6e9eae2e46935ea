//! Whatever uses a link, and the handle by which a scene does.

use std::any::Any;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};

use downstack_core::{Micros, Ruling};
use tokio::sync::Notify;

use crate::{MemberId, News, Parting, Request, Worker};

/// What a [`Link`](crate::Link) has for its client.
#[derive(Clone, Debug, PartialEq)]
pub enum Arrival {
    /// The visitor is in, for the first time or again.
    Joined {
        /// As whom.
        member: MemberId,
        /// Whether the room is one of a server's, which others need its code to join.
        has_code: bool,
    },
    /// The link has been measured.
    Timed {
        /// What to add to the client's clock to have the host's.
        offset: Micros,
        /// The round trip.
        ping: Micros,
    },
    /// The link is down, and is being made again.
    Away,
    /// From the host.
    News(News),
    /// Nothing follows.
    Parted(Parting),
}

/// One member's program. Times are by its own clock.
pub trait Client: Any {
    /// Takes in what has come.
    fn hear(&mut self, arrival: Arrival, now: Micros);

    /// Catches up, and says when it next needs to.
    fn advance_to(&mut self, now: Micros) -> Option<Micros>;

    /// The next thing to tell the host. [`Request::Leave`] is the last.
    fn take_request(&mut self) -> Option<Request>;
}

/// A scene's end of a link that runs elsewhere. It never blocks, and dropping it leaves the room.
pub struct Connection {
    requests: Sender<Request>,
    arrivals: Receiver<Arrival>,
    pub(crate) bell: Arc<Notify>,
    /// Last, so that the channel has closed when it is told to stop.
    pub(crate) worker: Option<Worker>,
}

/// The client that stands in for a [`Connection`].
pub struct Relay {
    requests: Receiver<Request>,
    arrivals: Sender<Arrival>,
    wake: Box<dyn Fn() + Send>,
    has_left: bool,
}

impl Connection {
    /// Both ends. `wake` is called for each arrival that should not wait for the scene's next look.
    pub fn pair(wake: impl Fn() + Send + 'static) -> (Self, Relay) {
        let ((requests, inbox), (outbox, arrivals)) = (mpsc::channel(), mpsc::channel());
        let relay = Relay { requests: inbox, arrivals: outbox, wake: Box::new(wake), has_left: false };
        (Self { requests, arrivals, bell: Arc::default(), worker: None }, relay)
    }

    /// Tells the host, unless the visit is over.
    pub fn send(&self, request: Request) {
        _ = self.requests.send(request);
        self.bell.notify_one();
    }

    /// The oldest thing that has come.
    pub fn take_arrival(&self) -> Option<Arrival> {
        self.arrivals.try_recv().ok()
    }
}

impl Client for Relay {
    fn hear(&mut self, arrival: Arrival, _: Micros) {
        // Seven other boards report 70 times a second, and a frame for each would hold up the player's keys.
        let can_wait = match &arrival {
            Arrival::News(News::Rulings(all)) => all.iter().all(|it| matches!(it, Ruling::Played { .. })),
            arrival => matches!(arrival, Arrival::Timed { .. }),
        };
        if self.arrivals.send(arrival).is_ok() && !can_wait {
            (self.wake)();
        }
    }

    fn advance_to(&mut self, _: Micros) -> Option<Micros> {
        None
    }

    fn take_request(&mut self) -> Option<Request> {
        match self.requests.try_recv() {
            Err(TryRecvError::Disconnected) if !std::mem::replace(&mut self.has_left, true) => {
                Some(Request::Leave)
            }
            received => received.ok(),
        }
    }
}
