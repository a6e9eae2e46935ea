//! The form with which a player enters.

use axum::http::StatusCode;
use serde::Deserialize;

use super::failure::Failure;
use super::visitor::Visitor;
use crate::config::{AskEmail, Config};
use crate::db::Registration;
use crate::language::Sentence;
use crate::live::protocol::Me;
use crate::person::{email, nickname};

#[derive(Deserialize)]
pub struct Form {
    nickname: String,
    email: Option<String>,
    #[serde(default)]
    consent: bool,
}

impl Form {
    /// A failure repeats nothing of what was typed.
    pub fn check(self, config: &Config, visitor: Visitor, me: &Me) -> Result<Registration, Failure> {
        if !self.consent {
            return Err(bad_form(Sentence::new("form-needs-consent")));
        }
        let nickname = nickname::tidy(&self.nickname, config.limits.name_length).map_err(bad_form)?;
        let typed = self.email.as_deref().map(str::trim);
        let email = typed.filter(|typed| !typed.is_empty() && config.entry.email != AskEmail::Never);
        let is_needed = visitor.is_asked_for_email && !me.has_email;
        if is_needed && email.is_none() {
            return Err(bad_form(Sentence::new("form-needs-email")));
        } else if email.is_some_and(|address| !email::is_plausible(address)) {
            return Err(bad_form(Sentence::new("form-bad-email")));
        }
        if !me.may_enter {
            let lines = config.entry.min_lines as usize;
            return Err(refusal(Sentence::new("form-play-first").with("count", lines)));
        }
        match (&config.entry.attendees, email) {
            (Some(attendees), Some(address)) if !attendees.contains(&email::key(address)) => {
                Err(refusal(Sentence::new("form-unlisted")))
            }
            (Some(_), None) if !me.has_email => Err(refusal(Sentence::new("form-attendees-only"))),
            _ => Ok(Registration {
                nickname,
                email: email.map(Into::into),
                consent: config.consent.clone(),
                source: visitor.source.to_string(),
            }),
        }
    }
}

fn bad_form(sentence: Sentence) -> Failure {
    Failure::new(StatusCode::UNPROCESSABLE_ENTITY, sentence)
}

fn refusal(sentence: Sentence) -> Failure {
    Failure::new(StatusCode::FORBIDDEN, sentence)
}
