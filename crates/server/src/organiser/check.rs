//! `check`: the settings, languages and questions as the server understands them.

use std::io::{self, Write};

use anyhow::Result;
use jiff::Timestamp;

use super::counted;
use crate::config::Config;
use crate::language::{Language, Languages};

/// Of the messages that a language lacks.
const MOST_NAMED: usize = 5;

pub fn run(config: &Config, languages: &Languages) -> Result<()> {
    let Config { entry, quiz, limits, .. } = config;
    let attendees = entry.attendees.as_ref().map(|attendees| counted(attendees.len(), "attendee"));
    let codes: Vec<&str> = languages.iter().map(|language| language.code.as_str()).collect();
    let settings = [
        ("title", config.title.clone()),
        ("public_url", config.public_url.clone().unwrap_or_else(|| "not set".into())),
        ("theme", config.theme_name.clone()),
        ("game_seconds", config.game_length.as_secs().to_string()),
        ("opens", instant(config.opens)),
        ("closes", instant(config.closes)),
        ("consent", config.consent.clone()),
        ("quiz.min_rows", quiz.min_rows.to_string()),
        ("quiz.answer_seconds", quiz.answer_time.as_secs().to_string()),
        ("quiz.bonus", quiz.bonus.to_string()),
        ("quiz.pack", counted(quiz.pack.len(), "question")),
        ("limits.games", limits.games.to_string()),
        ("limits.connections", limits.connections.to_string()),
        ("limits.actions_per_second", limits.actions_per_second.to_string()),
        ("limits.pause_seconds", limits.pause.as_secs().to_string()),
        ("limits.lag_ms", limits.lag.as_millis().to_string()),
        ("limits.name_length", limits.name_length.to_string()),
        ("entry.min_lines", entry.min_lines.to_string()),
        ("entry.email", format!("{:?}", entry.email)),
        ("entry.attendees", attendees.unwrap_or_else(|| "anyone".into())),
        ("languages", codes.join(", ")),
    ];
    let mut out = io::stdout().lock();
    for (name, value) in settings {
        writeln!(out, "{name}: {value}")?;
    }
    for (number, question) in (1..).zip(&quiz.pack) {
        writeln!(out, "\n{number}. {}\n   right: {}", question.text, question.right)?;
        for answer in &question.wrong {
            writeln!(out, "   wrong: {answer}")?;
        }
    }
    for Language { code, missing, .. } in languages.iter().filter(|language| !language.missing.is_empty()) {
        let named = missing[..missing.len().min(MOST_NAMED)].join(", ");
        let more = if missing.len() > MOST_NAMED { ", …" } else { "" };
        eprintln!("note: {code} shows {} in English: {named}{more}", counted(missing.len(), "message"));
    }
    if config.closes.is_some_and(|closes| closes < Timestamp::now()) {
        eprintln!("note: `closes` has passed, so nobody can play");
    }
    Ok(())
}

fn instant(instant: Option<Timestamp>) -> String {
    instant.map_or_else(|| "not set".into(), |instant| instant.strftime("%F %T UTC").to_string())
}
