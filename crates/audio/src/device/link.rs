//! What the game, the supervisor and the audio thread share.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use kira::Frame;
use kira::command::{CommandReader, CommandWriter, command_writer_and_reader};

use crate::mixer::Mixer;
use crate::requests::Requests;
use crate::tape::Recordings;

/// Until the device's own rate is known.
const ASSUMED_SAMPLE_RATE: u32 = 48_000;

/// Joins the game to the supervisor. The lock is held only to copy a few values, never across a call to a
/// device, and the audio thread never takes it.
#[derive(Clone)]
pub struct Link(Arc<Mutex<Shared>>);

struct Shared {
    requests: Requests,
    /// Behind a lock of their own, which the audio thread tries and never waits for.
    recordings: Arc<Mutex<Arc<Recordings>>>,
    to_feed: Option<CommandWriter<Requests>>,
    is_supervised: bool,
    problem: Option<&'static str>,
}

impl Link {
    pub fn new(requests: Requests) -> Self {
        Self(Arc::new(Mutex::new(Shared {
            requests,
            recordings: Arc::default(),
            to_feed: None,
            is_supervised: false,
            problem: None,
        })))
    }

    /// Changes the requests, and passes them to the audio thread if there is one.
    pub fn request(&self, change: impl FnOnce(&mut Requests)) {
        let shared = &mut *self.lock();
        change(&mut shared.requests);
        if let Some(to_feed) = &mut shared.to_feed {
            to_feed.write(shared.requests);
        }
    }

    pub fn set_recordings(&self, recordings: Arc<Recordings>) {
        *self.lock().recordings.lock().unwrap_or_else(PoisonError::into_inner) = recordings;
    }

    pub fn is_on(&self) -> bool {
        self.lock().requests.volumes.on
    }

    /// Makes a feed for a new device, cutting off the last. The flag is raised whenever sound is pulled.
    pub fn connect(&self, seed: u64, was_pulled: Arc<AtomicBool>) -> Feed {
        let (to_feed, from_game) = command_writer_and_reader();
        let (requests, recordings, _old_writer) = {
            let mut shared = self.lock();
            (shared.requests, Arc::clone(&shared.recordings), shared.to_feed.replace(to_feed))
        };
        let first = Arc::clone(&recordings.lock().unwrap_or_else(PoisonError::into_inner));
        Feed {
            mixer: Mixer::new(requests, first, ASSUMED_SAMPLE_RATE, seed),
            recordings,
            from_game,
            was_pulled,
        }
    }

    /// Whether the caller must start a supervisor: true if sound is on and none is running.
    pub fn claim_supervision(&self) -> bool {
        let mut shared = self.lock();
        let is_needed = shared.requests.volumes.on && !shared.is_supervised;
        shared.is_supervised |= is_needed;
        is_needed
    }

    /// Whether the supervisor may stop. Decided under the lock, so that sound turned on at this very moment
    /// finds either the old supervisor staying or the post vacant.
    pub fn resign_if_off(&self) -> bool {
        let mut shared = self.lock();
        shared.is_supervised = shared.requests.volumes.on;
        !shared.is_supervised
    }

    pub fn set_problem(&self, problem: Option<&'static str>) {
        self.lock().problem = problem;
    }

    pub fn take_problem(&self) -> Option<&'static str> {
        self.lock().problem.take()
    }

    fn lock(&self) -> MutexGuard<'_, Shared> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The audio thread's end. It neither allocates nor waits.
pub struct Feed {
    mixer: Mixer,
    recordings: Arc<Mutex<Arc<Recordings>>>,
    from_game: CommandReader<Requests>,
    was_pulled: Arc<AtomicBool>,
}

impl Feed {
    /// Overwrites `out` with the next frames, which are `dt` seconds apart.
    pub fn fill(&mut self, out: &mut [Frame], dt: f32) {
        self.mixer.set_dt(dt);
        if let Ok(recordings) = self.recordings.try_lock() {
            self.mixer.set_recordings(&recordings);
        }
        if let Some(requests) = self.from_game.read() {
            self.mixer.update(requests);
        }
        self.mixer.render(out);
        self.was_pulled.store(true, Ordering::Relaxed);
    }
}
