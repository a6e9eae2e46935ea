use std::sync::mpsc::{self, SendError, Sender};
use std::thread;

use crate::worker::{Job, Worker};

/// Where the worker runs.
pub enum Runner {
    Thread(Sender<Job>),
    Caller(Box<Worker>),
    Stopped,
}

impl Runner {
    /// Gives the worker a thread. If the system has none to spare, a slow save beats no save.
    pub fn spawn(worker: Worker) -> Self {
        let (jobs, queue) = mpsc::channel();
        let (handover, arrival) = mpsc::channel::<Worker>();
        let serve = move || arrival.recv().map(|worker| worker.serve(&queue));
        // A failed start drops `arrival`, and so the worker comes back from `send`.
        let _ = thread::Builder::new().name("store".into()).spawn(serve);
        match handover.send(worker) {
            Ok(()) => Self::Thread(jobs),
            Err(SendError(worker)) => Self::Caller(Box::new(worker)),
        }
    }

    pub fn run(&mut self, job: Job) {
        match self {
            Self::Thread(jobs) => drop(jobs.send(job)),
            Self::Caller(worker) => worker.work([job]),
            Self::Stopped => {}
        }
    }
}
