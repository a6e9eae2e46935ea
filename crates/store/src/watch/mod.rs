//! Asks the system to report changes, and passes on the few that matter.

mod doubt;
mod interest;

use std::mem;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use notify::{Config, ErrorKind, Event, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher};

pub use self::doubt::{Doubt, settle_delay};
pub use self::interest::Interest;

/// One save is several events. This gathers them into one reading.
pub const DEBOUNCE_DELAY: Duration = Duration::from_millis(20);

pub struct Watch {
    watcher: Option<RecommendedWatcher>,
    shared: Arc<Mutex<Shared>>,
    failure: Option<notify::Error>,
}

/// What the watcher's own thread sees.
#[derive(Default)]
struct Shared {
    interest: Interest,
    last_change: Option<Instant>,
}

impl Watch {
    /// Watches nothing, whatever it is aimed at.
    pub fn none() -> Self {
        Self { watcher: None, shared: Arc::default(), failure: None }
    }

    pub fn new(changed: impl Fn() + Send + 'static) -> Self {
        let shared = Arc::<Mutex<Shared>>::default();
        let seen = Arc::clone(&shared);
        let filter = move |event: notify::Result<Event>| {
            let Ok(event) = event else { return };
            let mut seen = lock(&seen);
            if event.need_rescan() || event.paths.iter().any(|path| seen.interest.covers(path)) {
                seen.last_change = Some(Instant::now());
                changed();
            }
        };
        // The default includes reads, with which each reload would set off the next.
        match RecommendedWatcher::new(filter, Config::default().with_event_kinds(EventKindMask::CORE)) {
            Ok(watcher) => Self { watcher: Some(watcher), shared, failure: None },
            Err(failure) => Self { watcher: None, shared, failure: Some(failure) },
        }
    }

    /// Changes from now on are reported, so whatever is read after this call cannot go stale unnoticed.
    pub fn aim(&mut self, interest: &Interest) {
        let Some(watcher) = &mut self.watcher else { return };
        let old = mem::replace(&mut lock(&self.shared).interest, interest.clone());
        let folders = interest.folders();
        for folder in old.folders().difference(&folders) {
            // This fails if the folder has gone, and its watch with it.
            let _ = watcher.unwatch(folder);
        }
        // Even those watched already: a folder may have been replaced by another of the same name.
        for folder in folders {
            match watcher.watch(folder, RecursiveMode::NonRecursive) {
                Err(failure) if !matches!(failure.kind, ErrorKind::PathNotFound) => {
                    self.failure = Some(failure)
                }
                _ => {}
            }
        }
    }

    pub fn last_change(&self) -> Option<Instant> {
        lock(&self.shared).last_change
    }

    /// Why something is not being watched.
    pub fn take_failure(&mut self) -> Option<notify::Error> {
        self.failure.take()
    }
}

fn lock(shared: &Mutex<Shared>) -> MutexGuard<'_, Shared> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}
