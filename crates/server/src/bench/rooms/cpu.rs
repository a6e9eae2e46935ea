//! How busy a process is, on systems that tell.

use std::fs;
use std::ops::Range;

use tokio::time::{Instant, sleep_until};

/// Linux reports in these, whatever its own tick.
const TICKS_PER_SECOND: f64 = 100.0;

/// Waits out `span`, and gives the share of one core that each process took in it, the kernel's work included.
pub async fn shares<const N: usize>(processes: [u32; N], span: Range<Instant>) -> [Option<f64>; N] {
    sleep_until(span.start).await;
    let (start, before) = (Instant::now(), processes.map(seconds_used));
    sleep_until(span.end).await;
    let elapsed = start.elapsed().as_secs_f64();
    std::array::from_fn(|index| Some((seconds_used(processes[index])? - before[index]?) / elapsed))
}

fn seconds_used(process: u32) -> Option<f64> {
    let stat = fs::read_to_string(format!("/proc/{process}/stat")).ok()?;
    // The name before these may hold spaces.
    let user_and_system = stat.rsplit_once(')')?.1.split_whitespace().skip(11).take(2);
    Some(user_and_system.map(|ticks| ticks.parse::<f64>().ok()).sum::<Option<f64>>()? / TICKS_PER_SECOND)
}
