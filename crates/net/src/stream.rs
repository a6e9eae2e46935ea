//! One end of a stream of messages that outlives its sockets.

use std::collections::VecDeque;

use bytes::Bytes;

/// Both ends count what they have received. What one has sent is kept until the other's count covers it, and a new
/// socket starts from there.
#[derive(Debug, Default)]
pub(crate) struct Stream {
    pub received: u64,
    unconfirmed: VecDeque<Bytes>,
    unconfirmed_bytes: usize,
    confirmed: u64,
}

impl Stream {
    pub fn keep(&mut self, frame: Bytes) {
        self.unconfirmed_bytes += frame.len();
        self.unconfirmed.push_back(frame);
    }

    /// Takes the other end's count, and says whether it is one that it can have.
    pub fn confirm(&mut self, received: u64) -> bool {
        let Some(more) =
            received.checked_sub(self.confirmed).filter(|&more| more <= self.unconfirmed.len() as u64)
        else {
            return false;
        };
        self.unconfirmed_bytes -=
            self.unconfirmed.drain(..more as usize).map(|frame| frame.len()).sum::<usize>();
        self.confirmed = received;
        true
    }

    pub fn unconfirmed(&self) -> impl Iterator<Item = Bytes> {
        self.unconfirmed.iter().cloned()
    }

    pub fn unconfirmed_bytes(&self) -> usize {
        self.unconfirmed_bytes
    }
}
