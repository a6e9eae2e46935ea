//! Numbers and outcomes as players read them, in their language.

use std::fmt::{self, Display};

use downstack_core::{Contest, Dismissal, Ending, Failure, Micros, RuleSet, Standing};
use downstack_profile::{Ranking, Record, Verdict};
use downstack_theme::{Colour, Theme};
pub use downstack_words::grouped;
use downstack_words::tr;

/// A time as `1:23.4`, cut (never rounded up) to `decimals` places, from 0 to 3.
pub fn clock(time: Micros, decimals: u32) -> impl Display {
    let millis = time.as_micros().max(0) / 1000;
    fmt::from_fn(move |out| {
        let (hours, minutes, seconds) = (millis / 3_600_000, millis / 60_000 % 60, millis / 1000 % 60);
        match hours {
            0 => write!(out, "{minutes}:{seconds:02}")?,
            _ => write!(out, "{hours}:{minutes:02}:{seconds:02}")?,
        }
        match decimals.min(3) as usize {
            0 => Ok(()),
            width => write!(out, ".{:0width$}", millis % 1000 / 10_i64.pow(3 - width as u32)),
        }
    })
}

/// A time in seconds.
pub fn seconds(time: Micros) -> f32 {
    time.as_micros() as f32 / 1e6
}

/// One number for each of another, or a dash while there is none of the other.
pub fn ratio(count: u32, per: f32, decimals: usize) -> impl Display {
    fmt::from_fn(move |out| {
        if per > 0.0 { write!(out, "{:.decimals$}", count as f32 / per) } else { write!(out, "–") }
    })
}

/// Rounded down, so that only a faultless game shows 100%.
pub fn percent(part: u32, whole: u32) -> impl Display {
    fmt::from_fn(move |out| match (u64::from(part) * 100).checked_div(whole.into()) {
        Some(percent) => write!(out, "{percent}%"),
        None => write!(out, "–"),
    })
}

/// A game's finesse. Pieces that were only piled up where they appeared are all faultless, which says nothing.
pub fn finesse(record: &Record) -> impl Display + use<> {
    percent(record.finesse_clean, if record.lines > 0 || record.complete { record.finesse_judged } else { 0 })
}

/// The figure that a game is ranked by.
pub fn result(record: &Record) -> impl Display {
    fmt::from_fn(move |out| match record.ranking {
        _ if let Some(round) = &record.round => out.write_str(verdict(round.verdict)),
        _ if !record.has_result() => out.write_str(tr("result-unfinished")),
        ranking => match record.count() {
            None => clock(record.time, 3).fmt(out),
            Some(count) => counted(ranking, count).fmt(out),
        },
    })
}

/// The same figure as a height in a graph. For a round of a battle, it is the attack per minute.
pub fn result_height(record: &Record) -> f32 {
    match record.ranking {
        _ if let Some(attack) = record.round.as_ref().and_then(|round| round.attack) => {
            attack as f32 * 60.0 / seconds(record.time).max(1.0)
        }
        _ => record.count().map_or(seconds(record.time), |count| count as f32),
    }
}

/// A figure that `ranking` goes by, with its unit.
pub fn counted(ranking: Ranking, count: u64) -> impl Display {
    fmt::from_fn(move |out| {
        let id = match ranking {
            Ranking::Rows => "result-rows",
            Ranking::Lines => "result-lines",
            Ranking::Pieces | Ranking::FewestPieces => "result-pieces",
            Ranking::Combo => "result-combo",
            Ranking::Attack => "result-attack",
            Ranking::PerfectClears => "result-clears",
            Ranking::Spins => "result-spins",
            Ranking::TSpins => "result-t-spins",
            _ => return grouped(count).fmt(out),
        };
        tr!(id, count).fmt(out)
    })
}

/// What a clear of `lines` rows is called under `rule_set`: one, and several.
pub fn clear_names(lines: u8, rule_set: RuleSet) -> [&'static str; 2] {
    match lines {
        0 => [""; 2],
        1 => [tr("clear-single"), tr("clear-singles")],
        2 => [tr("clear-double"), tr("clear-doubles")],
        3 => [tr("clear-triple"), tr("clear-triples")],
        _ if rule_set == RuleSet::Modern => [tr("clear-quad"), tr("clear-quads")],
        _ => [tr("clear-tetris"), tr("clear-tetrises")],
    }
}

/// What a clear that empties the board is called, likewise. The console games make nothing of one.
pub fn perfect_clear_names(rule_set: RuleSet) -> Option<[&'static str; 2]> {
    match rule_set {
        RuleSet::Nes | RuleSet::GameBoy => None,
        RuleSet::Arcade => Some([tr("clear-bravo"), tr("clear-bravos")]),
        _ => Some([tr("clear-perfect"), tr("clear-perfects")]),
    }
}

/// Why a game was failed.
pub fn failure(failure: Failure) -> &'static str {
    match failure {
        Failure::OutOfPieces => tr("failure-pieces"),
        Failure::OutOfTime => tr("failure-time"),
        Failure::BrokenCombo => tr("failure-combo"),
        Failure::BrokenBackToBack => tr("failure-chain"),
        Failure::FinesseFault => tr("failure-finesse"),
        Failure::ForbiddenClear => tr("failure-clear"),
        _ => tr("failure-other"),
    }
}

/// A player's name within a sentence. One that is written from right to left then leaves the rest in order.
pub fn isolated(name: impl AsRef<str>) -> impl Display {
    fmt::from_fn(move |out| match name.as_ref() {
        name if name.is_ascii() => out.write_str(name),
        name => write!(out, "\u{2068}{name}\u{2069}"),
    })
}

/// Such as `133 ms` or `166.7 ms`.
pub fn milliseconds(time: Micros) -> impl Display {
    tr!("unit-milliseconds", time = (time.as_micros() as f64 / 100.0).round() / 10.0)
}

/// What ended a game that was lost, in a sentence for someone who knows none of the terms.
pub fn cause_of_loss(ending: Ending) -> Option<&'static str> {
    Some(match ending {
        Ending::Complete => return None,
        Ending::LockOut => tr("cause-lock-out"),
        Ending::GarbagePush => tr("cause-garbage"),
        Ending::Failed(Failure::OutOfPieces) => tr("cause-pieces"),
        Ending::Failed(Failure::OutOfTime) => tr("cause-time"),
        Ending::Failed(Failure::BrokenCombo) => tr("cause-combo"),
        Ending::Failed(Failure::BrokenBackToBack) => tr("cause-chain"),
        Ending::Failed(Failure::FinesseFault) => tr("cause-finesse"),
        Ending::Failed(Failure::ForbiddenClear) => tr("cause-clear"),
        Ending::Failed(_) => tr("cause-limit"),
        _ => tr("cause-block-out"),
    })
}

/// How a game was lost; `None` for one that met its goal.
pub fn loss(ending: Ending) -> Option<&'static str> {
    Some(match ending {
        Ending::Complete => return None,
        Ending::BlockOut => tr("loss-block-out"),
        Ending::LockOut => tr("loss-lock-out"),
        Ending::GarbagePush => tr("loss-garbage"),
        Ending::Failed(why) => failure(why),
        _ => tr("loss-top-out"),
    })
}

/// Why a room ended a player's round.
pub fn dismissal(dismissal: Dismissal) -> &'static str {
    match dismissal {
        Dismissal::Left => tr("dismissal-left"),
        Dismissal::Removed => tr("dismissal-removed"),
        Dismissal::FellBehind => tr("dismissal-fell-behind"),
        Dismissal::RanAhead => tr("dismissal-ran-ahead"),
        Dismissal::IgnoredGarbage => tr("dismissal-ignored-garbage"),
        Dismissal::Flooded => tr("dismissal-flooded"),
        Dismissal::Called => tr("dismissal-called"),
        _ => tr("dismissal-mismatch"),
    }
}

/// What a player's round in a room came to, with what that counts as after any handicap.
pub fn standing(contest: Contest, standing: &Standing) -> impl Display + use<> {
    let (standing, lost) = (*standing, standing.ending.and_then(loss));
    let figure = |ranking, figure: u64| {
        fmt::from_fn(move |out| match ranking {
            Ranking::Time | Ranking::Survival => clock(Micros::from_micros(figure as i64), 3).fmt(out),
            _ => counted(ranking, figure).fmt(out),
        })
    };
    fmt::from_fn(move |out| match (standing.dismissal, contest) {
        (Some(why), _) if why != Dismissal::Called || contest == Contest::Battle => {
            out.write_str(dismissal(why))
        }
        (_, Contest::Race(ranking)) if ranking.is_race() && standing.ending != Some(Ending::Complete) => {
            out.write_str(lost.unwrap_or(tr("result-unfinished")))
        }
        (_, Contest::Race(ranking)) => {
            let is_time = matches!(ranking, Ranking::Time | Ranking::Survival);
            let real = if is_time { standing.time().as_micros() as u64 } else { standing.count };
            let counts_as = if ranking.is_race() { standing.raised(real) } else { standing.lowered(real) };
            let (real, counted) = (figure(ranking, real), figure(ranking, counts_as));
            if standing.handicap > 0 {
                tr!("result-handicapped", real, counted).fmt(out)
            } else {
                real.fmt(out)
            }
        }
        _ => out.write_str(lost.unwrap_or(tr("result-still-standing"))),
    })
}

/// A player's name in a room, with any handicap.
pub fn handicapped(name: &str, handicap: u8) -> impl Display {
    fmt::from_fn(
        move |out| if handicap > 0 { write!(out, "{name} −{handicap}%") } else { out.write_str(name) },
    )
}

/// A place in a room, such as "2nd".
pub fn ordinal(place: u8) -> impl Display {
    tr!("result-place", count = place)
}

fn verdict(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Won => tr("verdict-won"),
        Verdict::Lost => tr("verdict-lost"),
        Verdict::Unfinished => tr("result-unfinished"),
        Verdict::Watched => tr("verdict-watched"),
        Verdict::FirstWon => tr("verdict-first-won"),
        Verdict::SecondWon => tr("verdict-second-won"),
        _ => tr("verdict-draw"),
    }
}

/// The difference from a best run.
#[derive(Clone, Copy)]
pub enum Lead {
    /// With the number of decimals to show. Less is better.
    Time(Micros, usize),
    /// More is better.
    Count(i64),
    /// A difference in pieces, of which fewer are better.
    Pieces(i64),
    /// A difference in time survived, of which more is better.
    Survival(Micros),
}

impl Lead {
    /// How far `record` is from `best`.
    pub fn between(record: &Record, best: &Record) -> Self {
        let [ours, theirs] = [record, best].map(|game| game.count().unwrap_or(0));
        let more = ours.wrapping_sub(theirs) as i64;
        match record.ranking {
            Ranking::Time => Self::Time(record.time - best.time, 3),
            Ranking::Survival => Self::Survival(record.time - best.time),
            Ranking::FewestPieces => Self::Pieces(more),
            _ => Self::Count(more),
        }
    }

    /// The theme's colour for being ahead or behind.
    pub fn colour(self, theme: &Theme) -> Colour {
        match self {
            Self::Time(time, _) if time > Micros::ZERO => theme.bad,
            Self::Survival(time) if time < Micros::ZERO => theme.bad,
            Self::Count(..0) | Self::Pieces(1..) => theme.bad,
            _ => theme.good,
        }
    }
}

impl Display for Lead {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let sign = |is_negative| if is_negative { '−' } else { '+' };
        match *self {
            Self::Time(time, decimals) => {
                write!(out, "{}{:.decimals$}", sign(time < Micros::ZERO), seconds(time).abs())
            }
            Self::Survival(time) => Self::Time(time, 3).fmt(out),
            Self::Count(count) | Self::Pieces(count) => {
                write!(out, "{}{}", sign(count < 0), grouped(count.unsigned_abs()))
            }
        }
    }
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
