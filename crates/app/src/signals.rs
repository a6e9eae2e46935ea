//! Ctrl-C and requests to terminate close the game in good order, so that all is saved and a room is told.

/// A second signal, or one for which `close` says that it is too late, ends the process at once.
#[cfg(unix)]
pub(crate) fn listen(close: impl Fn() -> bool + Send + 'static) {
    use std::io::{self, IsTerminal};
    use std::thread;

    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
    use signal_hook::iterator::Signals;
    use signal_hook::low_level::emulate_default_handler;

    // `nohup` takes the output off the terminal, and its hang-ups must stay ignored.
    let hang_up = io::stdout().is_terminal().then_some(SIGHUP);
    let work = move || -> io::Result<()> {
        for (earlier, signal) in
            Signals::new([SIGINT, SIGTERM].into_iter().chain(hang_up))?.forever().enumerate()
        {
            if earlier > 0 || !close() {
                emulate_default_handler(signal)?;
            }
        }
        Ok(())
    };
    _ = thread::Builder::new().name("signals".into()).spawn(move || work().inspect_err(not_caught));
}

/// A second Ctrl-C, or one for which `close` says that it is too late, ends the process at once.
#[cfg(windows)]
pub(crate) fn listen(close: impl Fn() -> bool + Send + 'static) {
    const STATUS_CONTROL_C_EXIT: u32 = 0xC000_013A;

    let mut is_first = true;
    let handle = move || {
        if !std::mem::take(&mut is_first) || !close() {
            std::process::exit(STATUS_CONTROL_C_EXIT.cast_signed());
        }
    };
    _ = ctrlc::set_handler(handle).inspect_err(not_caught);
}

fn not_caught(cause: &impl std::fmt::Display) {
    tracing::info!("signals are not caught: {cause}");
}
