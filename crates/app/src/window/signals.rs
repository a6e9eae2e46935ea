//! Ctrl-C and requests to terminate close the game as its window's button does, so that all is saved.

use winit::event_loop::EventLoopProxy;

use super::news::News;

/// A second signal, or one that comes after the window has closed, ends the process at once.
#[cfg(unix)]
pub(super) fn listen(proxy: EventLoopProxy<News>) {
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
            if earlier > 0 || proxy.send_event(News::Terminated).is_err() {
                emulate_default_handler(signal)?;
            }
        }
        Ok(())
    };
    _ = thread::Builder::new().name("signals".into()).spawn(move || work().inspect_err(not_caught));
}

/// A second Ctrl-C, or one that comes after the window has closed, ends the process at once.
#[cfg(windows)]
pub(super) fn listen(proxy: EventLoopProxy<News>) {
    const STATUS_CONTROL_C_EXIT: u32 = 0xC000_013A;

    let mut is_first = true;
    let handle = move || {
        if !std::mem::take(&mut is_first) || proxy.send_event(News::Terminated).is_err() {
            std::process::exit(STATUS_CONTROL_C_EXIT.cast_signed());
        }
    };
    _ = ctrlc::set_handler(handle).inspect_err(not_caught);
}

fn not_caught(cause: &impl std::fmt::Display) {
    tracing::info!("signals are not caught: {cause}");
}
