//! A record as one line of text: a version, the fields and a checksum, with tabs between.
//!
//! Text outlives an editor that changes the line ends, and after damage the next line is a fresh start.

use std::str::{FromStr, Split};

use downstack_core::{Micros, RuleSet};

use super::{Ranking, Record, RoundResult, TableId, Verdict};
use crate::fields::Named;

const VERSION: u32 = 2;

/// Why a line gave no record.
pub enum Unread {
    /// Its checksum or its fields are wrong.
    Damaged,
    /// It is intact, in a later version of the format.
    Newer,
}

/// The line for a record, without a line end.
pub fn write(record: &Record) -> String {
    let flag = |on| u8::from(on).to_string();
    let list = |numbers: &[u32]| numbers.iter().map(u32::to_string).collect::<Vec<_>>().join(",");
    let mut fields = [
        VERSION.to_string(),
        record.table.to_string(),
        record.title.clone(),
        record.detail.to_string(),
        record.ranking.word().into(),
        record.ended_at.to_string(),
        flag(record.complete),
        flag(record.chosen_seed),
        flag(record.paused),
        record.time.as_micros().to_string(),
        record.score.to_string(),
        record.lines.to_string(),
        record.level.to_string(),
        record.pieces.to_string(),
        record.keys.to_string(),
        record.dug.to_string(),
        record.finesse_judged.to_string(),
        record.finesse_clean.to_string(),
        list(&record.clears),
        list(&record.spins),
        record.best_combo.to_string(),
        record.grade.clone().unwrap_or_default(),
        list(&record.splits),
        record.replay.clone().unwrap_or_default(),
        record.perfect_clears.to_string(),
        record.attack.to_string(),
        record.rule_set.word().into(),
    ]
    .join("\t");
    if let Some(RoundResult { verdict, attack }) = &record.round {
        fields +=
            &format!("\t{}\t{}", verdict.word(), attack.map(|rows| rows.to_string()).unwrap_or_default());
    }
    format!("{fields}\t{:08x}", crc32fast::hash(fields.as_bytes()))
}

/// Whether `bytes` start as a line does in UTF-8: with the version, a tab and a table's id.
pub fn starts_in_utf8(bytes: &[u8]) -> bool {
    let id = if let [b'1'..=b'9', b'\t', rest @ ..] = bytes { rest.get(..16) } else { None };
    id.is_some_and(|id| id.iter().all(u8::is_ascii_hexdigit))
}

/// The record on `line`.
pub fn read(line: &str) -> Result<Record, Unread> {
    let (fields, checksum) = line.rsplit_once('\t').ok_or(Unread::Damaged)?;
    if u32::from_str_radix(checksum, 16) != Ok(crc32fast::hash(fields.as_bytes())) {
        return Err(Unread::Damaged);
    }
    let mut fields = Fields(fields.split('\t'));
    match fields.number() {
        Some(version @ 1..=VERSION) => fields.record(version).ok_or(Unread::Damaged),
        Some(_) => Err(Unread::Newer),
        None => Err(Unread::Damaged),
    }
}

/// Version 1 has no field for the rules, but any except the modern are named in the title or the detail.
fn rule_set_named_in(title: &str, detail: &str) -> RuleSet {
    let is_named = |rule_set: &RuleSet| title.contains(rule_set.title()) || detail.contains(rule_set.title());
    [RuleSet::Nes, RuleSet::GameBoy, RuleSet::Arcade].into_iter().find(is_named).unwrap_or_default()
}

struct Fields<'a>(Split<'a, char>);

impl<'a> Fields<'a> {
    fn record(&mut self, version: u32) -> Option<Record> {
        let (table, title, detail) = (self.text()?, self.text()?, self.text()?);
        Some(Record {
            table: TableId(u64::from_str_radix(table, 16).ok()?),
            title: title.into(),
            detail: detail.into(),
            ranking: Ranking::from_word(self.text()?)?,
            ended_at: self.number()?,
            complete: self.flag()?,
            chosen_seed: self.flag()?,
            paused: self.flag()?,
            time: Micros::from_micros(self.number()?),
            score: self.number()?,
            lines: self.number()?,
            level: self.number()?,
            pieces: self.number()?,
            keys: self.number()?,
            dug: self.number()?,
            finesse_judged: self.number()?,
            finesse_clean: self.number()?,
            clears: self.list()?.try_into().ok()?,
            spins: self.list()?.try_into().ok()?,
            best_combo: self.number()?,
            grade: self.optional_text()?,
            splits: self.list()?,
            replay: self.optional_text()?,
            perfect_clears: if version > 1 { self.number()? } else { 0 },
            attack: if version > 1 { self.number()? } else { 0 },
            rule_set: if version > 1 {
                RuleSet::from_word(self.text()?)?
            } else {
                rule_set_named_in(title, detail)
            },
            round: match self.text() {
                Some(verdict) => {
                    Some(RoundResult { verdict: Verdict::from_word(verdict)?, attack: self.number() })
                }
                None => None,
            },
        })
    }

    fn text(&mut self) -> Option<&'a str> {
        self.0.next()
    }

    fn optional_text(&mut self) -> Option<Option<String>> {
        self.text().map(|text| (!text.is_empty()).then(|| text.into()))
    }

    fn number<T: FromStr>(&mut self) -> Option<T> {
        self.text()?.parse().ok()
    }

    fn flag(&mut self) -> Option<bool> {
        Some(self.text()? == "1")
    }

    /// Lists are most of a log, and one pass over the bytes takes a fraction of the time of `split` and `parse`.
    fn list(&mut self) -> Option<Vec<u32>> {
        let text = self.text()?;
        let mut numbers = [0_u32; Record::MOST_SPLITS];
        let mut last = 0;
        for byte in text.bytes() {
            if byte == b',' {
                last += 1;
            } else {
                let number = numbers.get_mut(last)?;
                *number = number.checked_mul(10)?.checked_add(char::from(byte).to_digit(10)?)?;
            }
        }
        Some(if text.is_empty() { Vec::new() } else { numbers.get(..=last)?.to_vec() })
    }
}
