//! The settings file as it is written, and the checks that make a [`Config`] of it.

use std::ops::RangeInclusive;
use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use downstack_theme::{Library, Theme};
use jiff::tz::TimeZone;
use serde::Deserialize;
use text_file::{FileError, TextFile};

use super::{AskEmail, Config, EntryRules, Limits, attendees, values};
use crate::quiz::{self, Quiz};

const VERSION: u32 = 2;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename = "Contest")]
struct Written {
    #[serde(rename = "version")]
    _version: Option<u32>,
    title: Option<String>,
    public_url: Option<String>,
    theme: Option<String>,
    game_seconds: Option<u32>,
    opens: Option<String>,
    closes: Option<String>,
    consent: Option<String>,
    entry: WrittenEntry,
    quiz: WrittenQuiz,
    limits: WrittenLimits,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename = "Entry")]
struct WrittenEntry {
    min_lines: Option<u32>,
    email: Option<AskEmail>,
    attendees: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename = "Quiz")]
struct WrittenQuiz {
    min_rows: Option<u32>,
    answer_seconds: Option<u32>,
    bonus: Option<u32>,
    pack: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename = "Limits")]
struct WrittenLimits {
    games: Option<u32>,
    connections: Option<u32>,
    actions_per_second: Option<u32>,
    pause_seconds: Option<u32>,
    lag_ms: Option<u32>,
    name_length: Option<u32>,
}

pub fn read(path: &Path) -> Result<Config> {
    let file = TextFile::read(path)?;
    let written: Written = file.parse_ron(VERSION)?;
    let check = Checker { file: &file, folder: path.parent().unwrap_or(Path::new("")) };
    let default = Config::default();

    let zone = TimeZone::system();
    let opens = check.text("opens", written.opens, |text| values::instant(text, &zone))?;
    let closes = check.text("closes", written.closes, |text| values::instant(text, &zone))?;
    if opens.zip(closes).is_some_and(|(opens, closes)| closes <= opens) {
        return Err(check.fault("closes", "is not after `opens`; check both dates").into());
    }
    let public_url = check.text("public_url", written.public_url, values::public_url)?;
    let has_tls = public_url.as_ref().is_some_and(|url| url.starts_with("https:"));
    Ok(Config {
        title: check.text("title", written.title, |text| values::words(text, 80))?.unwrap_or(default.title),
        public_url,
        theme_name: written.theme.clone().unwrap_or(default.theme_name),
        theme: check.text("theme", written.theme, |name| check.theme(name))?.unwrap_or(default.theme),
        game_length: check
            .number("game_seconds", written.game_seconds, 1..=3_600)?
            .map_or(default.game_length, Duration::from_secs),
        opens,
        closes,
        consent: check
            .text("consent", written.consent, |text| values::words(text, 2_000))?
            .unwrap_or(default.consent),
        entry: check.entry(written.entry, default.entry, has_tls)?,
        quiz: check.quiz(written.quiz, default.quiz)?,
        limits: check.limits(written.limits, default.limits)?,
    })
}

/// Checks values, and points at the field of any that fails.
struct Checker<'a> {
    file: &'a TextFile,
    /// Paths in the file start from here.
    folder: &'a Path,
}

impl Checker<'_> {
    fn entry(&self, written: WrittenEntry, default: EntryRules, has_tls: bool) -> Result<EntryRules> {
        let email = written.email.unwrap_or(default.email);
        let asks_everyone = email == AskEmail::Always || (email == AskEmail::Auto && has_tls);
        if written.attendees.is_some() && !asks_everyone {
            let advice = "needs players' addresses; set `public_url` to an https address, or `email: Always`";
            return Err(self.fault("attendees", advice).into());
        }
        let min_lines = self.number("min_lines", written.min_lines, 0..=1_000)?;
        Ok(EntryRules {
            min_lines: min_lines.map_or(default.min_lines, |n| n as u32),
            email,
            attendees: written
                .attendees
                .map(|name| attendees::read(&self.folder.join(name.trim())))
                .transpose()?,
        })
    }

    fn quiz(&self, written: WrittenQuiz, default: Quiz) -> Result<Quiz> {
        Ok(Quiz {
            min_rows: self.number("min_rows", written.min_rows, 0..=4)?.map_or(default.min_rows, |n| n as u8),
            answer_time: self
                .number("answer_seconds", written.answer_seconds, 1..=300)?
                .map_or(default.answer_time, Duration::from_secs),
            bonus: self.number("bonus", written.bonus, 0..=1_000_000)?.unwrap_or(default.bonus),
            pack: match written.pack {
                Some(name) => quiz::read_pack(&self.folder.join(name.trim()))?,
                None => default.pack,
            },
        })
    }

    fn limits(&self, written: WrittenLimits, default: Limits) -> Result<Limits> {
        Ok(Limits {
            games: self.number("games", written.games, 1..=100_000)?.map_or(default.games, |n| n as usize),
            connections: self
                .number("connections", written.connections, 1..=1_000_000)?
                .map_or(default.connections, |n| n as usize),
            actions_per_second: self
                .number("actions_per_second", written.actions_per_second, 1..=1_000)?
                .map_or(default.actions_per_second, |n| n as u32),
            pause: self
                .number("pause_seconds", written.pause_seconds, 1..=3_600)?
                .map_or(default.pause, Duration::from_secs),
            lag: self
                .number("lag_ms", written.lag_ms, 1..=60_000)?
                .map_or(default.lag, Duration::from_millis),
            name_length: self
                .number("name_length", written.name_length, 1..=64)?
                .map_or(default.name_length, |n| n as usize),
        })
    }

    fn theme(&self, name: &str) -> Result<Theme, String> {
        let library = Library::new(Some(self.folder.to_owned()));
        let is_path = name.ends_with(".ron") || name.contains(std::path::is_separator);
        let wanted = if is_path { self.folder.join(name).display().to_string() } else { name.to_owned() };
        library.load(&wanted).theme.map_err(|error| format!("cannot be used: {error}"))
    }

    fn number(
        &self,
        field: &str,
        value: Option<u32>,
        range: RangeInclusive<u32>,
    ) -> Result<Option<u64>, FileError> {
        match value {
            Some(value) if !range.contains(&value) => {
                let (least, most) = range.into_inner();
                Err(self.fault(field, &format!("is {value}; use a whole number from {least} to {most}")))
            }
            _ => Ok(value.map(u64::from)),
        }
    }

    fn text<T>(
        &self,
        field: &str,
        value: Option<String>,
        understand: impl FnOnce(&str) -> Result<T, String>,
    ) -> Result<Option<T>, FileError> {
        value.map(|text| understand(text.trim())).transpose().map_err(|advice| self.fault(field, &advice))
    }

    fn fault(&self, field: &str, advice: &str) -> FileError {
        let TextFile { name, text } = self.file;
        text_file::fault_at(name, text, &[format!("{field}:")], format!("`{field}` {advice}"))
    }
}
