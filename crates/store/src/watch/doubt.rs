//! Tells a faulty file from a save that is half done.

use std::fs;
use std::path::PathBuf;
use std::time::{Duration, Instant};

/// A fault or a missing file is believed after this much quiet.
const FAULT_DELAY: Duration = Duration::from_millis(150);
/// An empty file is almost always a save under way, however slow the editor.
const EMPTY_FILE_DELAY: Duration = Duration::from_secs(1);

/// How long `files` must be left alone before what was read of them is believed, unless it is at once.
pub fn settle_delay(files: &[PathBuf], looks_faulty: bool) -> Option<Duration> {
    let is_empty = |file| fs::metadata(file).is_ok_and(|found| found.is_file() && found.len() == 0);
    looks_faulty.then(|| if files.iter().any(is_empty) { EMPTY_FILE_DELAY } else { FAULT_DELAY })
}

/// A reading that has yet to be confirmed, and when it was first made.
///
/// Quiet before a reading proves nothing: a save may begin during it, and be heard of only afterwards.
#[derive(Clone)]
pub struct Doubt<T>(Option<(T, Instant)>);

impl<T: Clone + PartialEq> Doubt<T> {
    pub fn none() -> Self {
        Self(None)
    }

    /// When to read again, or `None` to believe `reading`: it needs no `delay`, or it has been the same for that
    /// long with no change heard of.
    pub fn weigh(
        &mut self,
        reading: &T,
        read_at: Instant,
        delay: Option<Duration>,
        last_change: Option<Instant>,
    ) -> Option<Instant> {
        let same = self.0.take().filter(|(held, since)| held == reading && last_change < Some(*since));
        let since = same.map_or(read_at, |(_, since)| since);
        let due = Some(since + delay?).filter(|&due| due > read_at)?;
        self.0 = Some((reading.clone(), since));
        Some(due)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fault_is_believed_only_when_read_twice_with_quiet_between() {
        let (start, mut doubt) = (Instant::now(), Doubt::none());
        let at = |millis| start + Duration::from_millis(millis);
        let mut weigh = |reading, read_at, changed_at| {
            let delay = settle_delay(&[], reading != "good");
            doubt.weigh(&reading, at(read_at), delay, Some(at(changed_at)))
        };
        assert_eq!(weigh("cut", 5000, 0), Some(at(5150)), "the save has not been heard of yet");
        assert_eq!(weigh("cut later", 5150, 0), Some(at(5300)), "nor has the rest of it");
        assert_eq!(weigh("cut later", 5200, 0), Some(at(5300)));
        assert_eq!(weigh("cut later", 5300, 5250), Some(at(5450)));
        assert_eq!(weigh("cut later", 5450, 5250), None);

        assert_eq!(weigh("cut", 6000, 5250), Some(at(6150)));
        assert_eq!(weigh("good", 6100, 5250), None);
        assert_eq!(weigh("cut", 6200, 5250), Some(at(6350)), "a good reading ends the wait");
    }
}
