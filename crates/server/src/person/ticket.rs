//! The short secret that carries a player to another browser.

use std::fmt;

use anyhow::{Context, Result};
use rand::TryRng;
use rand::rngs::SysRng;
use rusqlite::types::{Assign, FromSql, FromSqlResult, ToSql, ValueRef};
use serde::{Serialize, Serializer};

/// Crockford's base 32, which has no two digits that look alike.
const DIGITS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/// Fifty bits: at 10,000 guesses a second, finding any of 10,000 players takes months.
const LENGTH: usize = 10;

/// Written like `7KQ2M-X90TB`. It has no `Debug`, so it cannot reach a log.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Ticket(i64);

impl Ticket {
    pub fn issue() -> Result<Self> {
        let bits = SysRng.try_next_u64().context("the system has no random numbers")?;
        Ok(Self((bits >> (64 - 5 * LENGTH)).cast_signed()))
    }

    /// Reads a code as a person would copy it, or a private link, which ends in one.
    pub fn parse(text: &str) -> Option<Self> {
        let code = text.rsplit_once('=').map_or(text, |(_, code)| code);
        let value = |c: char| match c.to_ascii_uppercase() {
            'O' => Some(0),
            'I' | 'L' => Some(1),
            c => DIGITS.iter().position(|&digit| char::from(digit) == c),
        };
        let values: Vec<usize> =
            code.chars().filter(|c| c.is_alphanumeric()).map(value).collect::<Option<_>>()?;
        (values.len() == LENGTH)
            .then(|| Self(values.into_iter().fold(0, |bits, value| bits << 5 | value as i64)))
    }
}

impl fmt::Display for Ticket {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digit = |place: usize| char::from(DIGITS[(self.0 >> (5 * place)) as usize % DIGITS.len()]);
        let code: String = (0..LENGTH).rev().map(digit).collect();
        let (first, second) = code.split_at(LENGTH / 2);
        write!(formatter, "{first}-{second}")
    }
}

impl Serialize for Ticket {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl ToSql for Ticket {
    fn to_sql(&self, parameter: Assign) -> rusqlite::Result<()> {
        self.0.to_sql(parameter)
    }
}

impl FromSql for Ticket {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        value.as_i64().map(Self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_read_however_it_was_copied() {
        let read = |text| Ticket::parse(text).map(|ticket| ticket.to_string());
        for text in
            ["Z0Q1M-X90TB", " zoqlm x9Otb ", "Z0QIM–X90TB", "http://192.0.2.1:8080/#ticket=Z0Q1M-X90TB"]
        {
            assert_eq!(read(text).as_deref(), Some("Z0Q1M-X90TB"), "{text}");
        }
        for text in ["", "Z0Q1M-X90T", "Z0Q1M-X90TBB", "Z0Q1M-X90TU", "Z0Q1M-X90Té"] {
            assert_eq!(read(text), None, "{text}");
        }
    }
}
