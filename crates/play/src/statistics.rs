//! Figures about a game, gathered from its events.

use std::fmt::{self, Display};

use downstack_core::{Ending, Event, EventKind, Game, Lock, Micros, PieceKind, RuleSet, Spin};
use downstack_kit::wording::{clear_names, grouped, percent, perfect_clear_names, seconds};
use downstack_profile::{Choice, Record};
use downstack_words::tr;

use crate::ClassicFigures;
use crate::classic_figures::hertz;

const SLICES: usize = 128;

/// The figures of one game. Give it each event.
#[derive(Clone)]
pub struct Statistics {
    /// Its clears and spins.
    pub tallies: Tallies,
    /// Locked pieces, in the order of `PieceKind::ALL`.
    pub pieces: [u32; 7],
    /// Locks since the last I.
    pub drought: u32,
    /// Placements that were judged for finesse.
    pub finesse_judged: u32,
    /// Those of them that had no fault.
    pub finesse_clean: u32,
    /// Rows of garbage earned, whether they were sent or spent on cancelling.
    pub attack: u32,
    /// The longest combo.
    pub best_combo: u32,
    /// What NES players go by.
    pub classic: ClassicFigures,
    /// Locks in each slice of time. When the slices run out they merge in pairs, so any game fits.
    locks: [u32; SLICES],
    slice_seconds: i64,
}

/// Clears by their number of rows, and spins that cleared by their piece.
#[derive(Clone, Copy, Default)]
pub struct Tallies {
    /// Of one, two, three and four rows.
    pub clears: [u32; 4],
    /// In the order of `PieceKind::ALL`.
    pub spins: [u32; 7],
    /// Clears that left the board empty.
    pub perfect_clears: u32,
}

impl Default for Statistics {
    fn default() -> Self {
        Self {
            tallies: Tallies::default(),
            pieces: [0; 7],
            drought: 0,
            finesse_judged: 0,
            finesse_clean: 0,
            attack: 0,
            best_combo: 0,
            classic: ClassicFigures::default(),
            locks: [0; SLICES],
            slice_seconds: 1,
        }
    }
}

impl Statistics {
    /// Takes in the next event.
    pub fn read(&mut self, event: &Event) {
        if let EventKind::Locked(lock) = event.kind {
            self.count(&lock, event.at);
        }
        self.classic.read(event, self.drought);
    }

    fn count(&mut self, lock: &Lock, at: Micros) {
        let kind = lock.piece.kind();
        self.pieces[kind as usize] += 1;
        self.drought = if kind == PieceKind::I { 0 } else { self.drought + 1 };
        if lock.lines > 0 {
            self.tallies.clears[usize::from(lock.lines).min(4) - 1] += 1;
            self.tallies.spins[kind as usize] += u32::from(lock.spin != Spin::None);
            self.tallies.perfect_clears += u32::from(lock.perfect_clear);
        }
        if let Some(finesse) = lock.finesse {
            self.finesse_judged += 1;
            self.finesse_clean += u32::from(finesse.faults() == 0);
        }
        self.attack = self.attack.saturating_add(lock.attack);
        self.best_combo = self.best_combo.max(lock.combo);

        let second = at.as_micros().max(0) / 1_000_000;
        while second / self.slice_seconds >= SLICES as i64 {
            self.locks = std::array::from_fn(|slice| self.locks.iter().skip(2 * slice).take(2).sum());
            self.slice_seconds *= 2;
        }
        self.locks[(second / self.slice_seconds) as usize] += 1;
    }

    /// Seconds and pieces a second, from the start to `end`.
    pub fn speed_until(&self, end: Micros) -> impl Iterator<Item = (f32, f32)> + Clone {
        let (width, end) = (self.slice_seconds as f32, seconds(end).max(0.001));
        let slices = ((end / width).ceil() as usize).min(SLICES);
        // Each point averages the slices around it: whole pieces in a single second are too coarse.
        (0..=slices).map(move |edge| {
            let (from, to) = (edge.saturating_sub(2), (edge + 2).min(slices));
            let span = (to as f32 * width).min(end) - from as f32 * width;
            ((edge as f32 * width).min(end), self.locks[from..to].iter().sum::<u32>() as f32 / span)
        })
    }

    /// The figures for the results that only `rule_set` has.
    pub(crate) fn own_figures(&self, rule_set: RuleSet) -> Vec<(&'static str, String)> {
        if rule_set != RuleSet::Nes {
            return Vec::new();
        }
        let (classic, [singles, doubles, triples, _]) = (self.classic, self.tallies.clears);
        let or_dash = |text: Option<String>| text.unwrap_or_else(|| "–".into());
        vec![
            (tr("figure-transition"), or_dash(classic.transition.map(|score| grouped(score).to_string()))),
            (tr("figure-burned"), grouped(singles + 2 * doubles + 3 * triples).to_string()),
            (tr("figure-longest-drought"), classic.longest_drought.to_string()),
            (tr("figure-tap-rate"), or_dash(classic.best_tap_rate.map(|rate| hertz(rate).to_string()))),
        ]
    }

    /// The record of `game`, but for how it was played: its keys, pauses and splits.
    pub(crate) fn record(&self, choice: &Choice, game: &Game) -> Record {
        Record {
            table: choice.table(),
            title: choice.title.clone(),
            detail: choice.detail.clone(),
            ranking: choice.ranking,
            rule_set: game.rules().rule_set(),
            complete: game.ending() == Some(Ending::Complete),
            chosen_seed: choice.seed.is_some(),
            time: game.now().max(Micros::ZERO),
            score: game.score(),
            lines: game.lines(),
            level: game.level(),
            pieces: game.pieces(),
            dug: game.dug(),
            finesse_judged: self.finesse_judged,
            finesse_clean: self.finesse_clean,
            clears: self.tallies.clears,
            spins: self.tallies.spins,
            best_combo: self.best_combo,
            perfect_clears: self.tallies.perfect_clears,
            attack: self.attack,
            grade: game.grade().map(|grade| grade.name().into()),
            ..Record::default()
        }
    }
}

impl Tallies {
    /// Those of a finished game.
    pub fn of(record: &Record) -> Self {
        Self { clears: record.clears, spins: record.spins, perfect_clears: record.perfect_clears }
    }

    /// The rows that they add up to, which leaves out any that the game started with.
    pub fn lines(self) -> u32 {
        (1..)
            .zip(self.clears)
            .map(|(rows, count): (u32, u32)| count.saturating_mul(rows))
            .fold(0, u32::saturating_add)
    }

    /// The share of those rows that were cleared four at a time.
    pub fn tetris_rate(self) -> impl Display {
        percent(self.clears[3].saturating_mul(4), self.lines())
    }

    /// The four sizes of clear, then each kind of spin that was made, and any perfect clears, in the words of `rule_set`.
    pub fn rows(self, rule_set: RuleSet) -> impl Iterator<Item = (&'static str, u32)> {
        let feats = [
            "figure-i-spins",
            "figure-j-spins",
            "figure-l-spins",
            "figure-o-spins",
            "figure-s-spins",
            "figure-t-spins",
            "figure-z-spins",
        ]
        .into_iter()
        .map(tr)
        .zip(self.spins)
        .chain(perfect_clear_names(rule_set).map(|[_, name]| (name, self.perfect_clears)));
        (1..)
            .map(move |lines| clear_names(lines, rule_set)[1])
            .zip(self.clears)
            .chain(feats.filter(|(_, count)| *count > 0))
    }

    /// The same on one line.
    pub fn line(self, rule_set: RuleSet) -> impl Display {
        fmt::from_fn(move |out| {
            for (index, (name, number)) in self.rows(rule_set).enumerate() {
                write!(
                    out,
                    "{}{}",
                    if index == 0 { "" } else { "  ·  " },
                    tr!("figure-tally", name, number)
                )?;
            }
            Ok(())
        })
    }
}
