//! What every load test does around its players.

use std::fmt::Display;
use std::io::{self, Write};
use std::ops::Range;
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use indicatif::ProgressBar;
use serde::Serialize;
use tokio::task::LocalSet;
use tokio::time::{Instant, sleep_until};

use crate::stop_signal::stop_signal;

pub fn allow_sockets(players: u32) -> Result<()> {
    let files = u64::from(players) + 64;
    let limit = rlimit::increase_nofile_limit(files)?;
    ensure!(limit >= files, "{players} players need {files} open files, not {limit}; raise `ulimit -n`");
    Ok(())
}

/// Runs `play` on one thread, so that on two cores the server has the other.
pub fn run<T>(play: impl Future<Output = Result<T>>) -> Result<T> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    LocalSet::new().block_on(&runtime, async {
        let stop_signal = stop_signal()?;
        tokio::select! {
            outcome = play => outcome,
            () = stop_signal => bail!("interrupted"),
        }
    })
}

/// Returns within a second of the end of `span`.
pub async fn show_progress(span: Range<Instant>) {
    let whole_seconds = (span.end - span.start).as_secs();
    let progress = ProgressBar::new(whole_seconds);
    for second in 1..=whole_seconds {
        sleep_until(span.start + Duration::from_secs(second)).await;
        progress.inc(1);
    }
    progress.finish_and_clear();
}

pub fn print(report: &(impl Serialize + Display), json: bool) -> Result<()> {
    let text = if json { serde_json::to_string(report)? } else { report.to_string() };
    Ok(writeln!(io::stdout(), "{text}")?)
}
