//! Starting programs, and waiting for what they do.

use std::process::{Child, Command, ExitStatus};
use std::thread::sleep;
use std::time::{Duration, Instant};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(30);
const GOODBYE: Duration = Duration::from_secs(5);

/// Ends its process when dropped.
pub struct Process(pub Child);

impl Process {
    pub fn start(command: &mut Command) -> Self {
        Self(
            command
                .spawn()
                .unwrap_or_else(|error| panic!("{command:?}: {error}; ./downstack.sh test installs it")),
        )
    }

    /// Sends the signal called `name`, such as `TERM`.
    pub fn signal(&self, name: &str) {
        _ = Command::new("sh").args(["-c", &format!("kill -s {name} {}", self.0.id())]).status();
    }

    pub fn exit_status(&mut self) -> ExitStatus {
        wait_for("the program exit", || self.0.try_wait().unwrap())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Asked politely, so that the display removes its socket.
        if let Ok(None) = self.0.try_wait() {
            self.signal("TERM");
            // Openbox can miss the signal, and then sleeps until its next event.
            let start = Instant::now();
            while matches!(self.0.try_wait(), Ok(None)) && start.elapsed() < GOODBYE {
                sleep(Duration::from_millis(5));
            }
            _ = self.0.kill();
            _ = self.0.wait();
        }
    }
}

/// Runs `command`, which must succeed, and returns what it printed.
#[track_caller]
pub fn run(command: &mut Command) -> Vec<u8> {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(output.status.success(), "{command:?}: {output:?}");
    output.stdout
}

#[track_caller]
pub fn wait_for<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    while start.elapsed() < PATIENCE {
        if let Some(found) = look() {
            return found;
        }
        sleep(Duration::from_millis(15));
    }
    panic!("never saw {what}");
}
