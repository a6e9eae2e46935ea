//! A program and all that it starts. They end when the [`Family`] is dropped, or when this process ends in any way.

pub(super) use system::{Family, split};

#[cfg(unix)]
mod system {
    use std::io;
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command, Stdio};

    use rustix::process::{Pid, Signal, kill_process, kill_process_group};

    /// Waits for the end of a pipe that only this process holds open, then kills its own process group. Unlike a
    /// signal handler, that also works when this process crashes or is killed outright.
    const WATCHDOG: &str = "trap '' HUP INT TERM TSTP TTIN TTOU; read -r line; kill -s KILL 0";

    /// A process group, led by the watchdog.
    pub struct Family {
        watchdog: Child,
    }

    impl Family {
        pub fn spawn(command: &mut Command) -> io::Result<(Self, Child)> {
            let mut watchdog = Command::new("/bin/sh");
            watchdog.args(["-c", WATCHDOG]).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
            let family = Self { watchdog: watchdog.process_group(0).spawn()? };
            let child = command.process_group(family.watchdog.id().cast_signed()).spawn()?;
            Ok((family, child))
        }

        /// Takes the processor from them all until [`resume`](Self::resume). Returns whether it could.
        pub fn suspend(&self) -> bool {
            let watchdog = Pid::from_child(&self.watchdog);
            let is_suspended = kill_process_group(watchdog, Signal::STOP).is_ok();
            // It must still notice if this process ends.
            _ = kill_process(watchdog, Signal::CONT);
            is_suspended
        }

        pub fn resume(&self) {
            _ = kill_process_group(Pid::from_child(&self.watchdog), Signal::CONT);
        }
    }

    impl Drop for Family {
        fn drop(&mut self) {
            // Until the watchdog is waited for, its number cannot pass to another group.
            _ = kill_process_group(Pid::from_child(&self.watchdog), Signal::KILL);
            _ = self.watchdog.wait();
        }
    }

    /// The words of a command line; `None` if a quote is left open.
    pub fn split(command_line: &str) -> Option<Vec<String>> {
        shlex::split(command_line)
    }
}

#[cfg(windows)]
mod system {
    use std::io;
    use std::os::windows::io::AsRawHandle;
    use std::os::windows::process::CommandExt;
    use std::process::{Child, Command};

    use win32job::{ExtendedLimitInfo, Job};

    /// Without it, a game that has no console would open one for each bot.
    const CREATE_NO_WINDOW: u32 = 0x0800_0000;

    /// A job object, which Windows ends when its one handle closes.
    pub struct Family {
        _job: Job,
    }

    impl Family {
        pub fn spawn(command: &mut Command) -> io::Result<(Self, Child)> {
            let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
            let mut child = command.creation_flags(CREATE_NO_WINDOW).spawn()?;
            job.assign_process(child.as_raw_handle() as isize).inspect_err(|_| _ = child.kill())?;
            Ok((Self { _job: job }, child))
        }

        /// Windows has no documented way to suspend a job.
        pub fn suspend(&self) -> bool {
            false
        }

        pub fn resume(&self) {}
    }

    /// The words of a command line by Windows' own rules, under which a path keeps its backslashes.
    pub fn split(command_line: &str) -> Option<Vec<String>> {
        Some(winsplit::split(command_line))
    }
}
