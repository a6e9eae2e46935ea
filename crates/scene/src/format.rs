//! Numbers as players read them. Nothing here allocates.

use std::fmt::{self, Display};

use downstack_core::Micros;

/// A time as `1:23.4`, cut (never rounded up) to `decimals` places, from 0 to 3.
pub(crate) fn clock(time: Micros, decimals: u32) -> impl Display {
    let millis = time.as_micros().max(0) / 1000;
    fmt::from_fn(move |out| {
        let (hours, minutes, seconds) = (millis / 3_600_000, millis / 60_000 % 60, millis / 1000 % 60);
        match hours {
            0 => write!(out, "{minutes}:{seconds:02}")?,
            _ => write!(out, "{hours}:{minutes:02}:{seconds:02}")?,
        }
        match decimals as usize {
            0 => Ok(()),
            width => write!(out, ".{:0width$}", millis % 1000 / 10_i64.pow(3 - decimals)),
        }
    })
}

/// A count as `412,800`.
pub(crate) fn grouped(count: impl Into<u64>) -> impl Display {
    fn write(count: u64, out: &mut fmt::Formatter) -> fmt::Result {
        if count < 1000 {
            return write!(out, "{count}");
        }
        write(count / 1000, out)?;
        write!(out, ",{:03}", count % 1000)
    }
    let count = count.into();
    fmt::from_fn(move |out| write(count, out))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clock_never_shows_time_that_has_not_passed() {
        let time = Micros::from_micros(59_999_999);
        assert_eq!(
            [0, 1, 3].map(|decimals| clock(time, decimals).to_string()),
            ["0:59", "0:59.9", "0:59.999"]
        );
        assert_eq!(clock(Micros::from_millis(3_723_004), 3).to_string(), "1:02:03.004");
        assert_eq!(clock(Micros::from_secs(-1), 1).to_string(), "0:00.0");
    }

    #[test]
    fn counts_are_grouped_in_threes() {
        assert_eq!(
            [0_u32, 999, 1000, 4_012_008].map(|n| grouped(n).to_string()),
            ["0", "999", "1,000", "4,012,008"]
        );
    }
}
