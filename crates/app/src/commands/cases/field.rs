//! Reading JSON so that every complaint names the field, what was found there, and what to write instead.
//!
//! A derived `Deserialize` would be shorter, but its errors name neither the field nor the remedy.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;

use downstack_core::Micros;
use serde_json::Value;

/// Why a case cannot be played, in words for its author.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Problem(String);

impl Problem {
    pub fn new(message: impl Into<String>) -> Self {
        Self(message.into())
    }
}

/// A value, with the way to it from the top of the case. It displays as, for instance, `` `events[3][0]` ``.
#[derive(Clone, Copy)]
pub struct Field<'a> {
    value: &'a Value,
    path: Path<'a>,
}

#[derive(Clone, Copy)]
enum Path<'a> {
    Root,
    Member(&'a Path<'a>, &'a str),
    Item(&'a Path<'a>, usize),
}

impl<'a> Field<'a> {
    pub fn root(value: &'a Value) -> Self {
        Self { value, path: Path::Root }
    }

    /// Checks that this is an object with no members but `known`.
    pub fn expect_members(&self, known: &[&str]) -> Result<(), Problem> {
        let members = self.value.as_object().ok_or_else(|| self.wrong("a JSON object, in { }"))?;
        match members.keys().find(|name| !known.contains(&name.as_str())) {
            Some(name) => {
                let path = Path::Member(&self.path, &excerpt(name));
                Err(Problem(format!("`{path}` is not a field; use one of {}", known.join(", "))))
            }
            None => Ok(()),
        }
    }

    /// A member of this object. Null is the same as absent.
    pub fn member(&'a self, name: &'a str) -> Option<Self> {
        let value = self.value.get(name).filter(|value| !value.is_null())?;
        Some(Self { value, path: Path::Member(&self.path, name) })
    }

    /// The items of this list. `expected` describes a good value, here and below.
    pub fn items(&'a self, expected: &str) -> Result<impl Iterator<Item = Self>, Problem> {
        let items = self.value.as_array().ok_or_else(|| self.wrong(expected))?;
        Ok((0..items.len()).map(|index| self.item(index)))
    }

    /// The two items of this list.
    pub fn pair(&'a self, expected: &str) -> Result<[Self; 2], Problem> {
        match self.value.as_array() {
            Some(items) if items.len() == 2 => Ok([self.item(0), self.item(1)]),
            _ => Err(self.wrong(expected)),
        }
    }

    pub fn text(&self, expected: &str) -> Result<&'a str, Problem> {
        self.value.as_str().ok_or_else(|| self.wrong(expected))
    }

    pub fn switch(&self) -> Result<bool, Problem> {
        self.value.as_bool().ok_or_else(|| self.wrong("true or false"))
    }

    /// The meaning of this string, which must be one of `choices`.
    pub fn choice<T: Copy>(&self, choices: &[(&str, T)]) -> Result<T, Problem> {
        let chosen = self.value.as_str().and_then(|text| look_up(choices, text));
        chosen.ok_or_else(|| self.wrong(format_args!("one of {}", list(choices))))
    }

    pub fn whole_number<T>(&self, range: RangeInclusive<T>) -> Result<T, Problem>
    where
        T: TryFrom<u64> + PartialOrd + Display,
    {
        // Many tools write 5 as 5.0. From 2⁵³ on, such a number may already have lost digits.
        let is_exact = |float: &f64| float.fract() == 0.0 && (0.0..2_f64.powi(53)).contains(float);
        let number =
            self.value.as_u64().or_else(|| self.value.as_f64().filter(is_exact).map(|float| float as u64));
        let number =
            number.and_then(|number| T::try_from(number).ok()).filter(|number| range.contains(number));
        number.ok_or_else(|| {
            let form = if self.value.is_f64() { ", in digits only" } else { "" };
            self.wrong(format_args!("a whole number from {} to {}{form}", range.start(), range.end()))
        })
    }

    /// A number of milliseconds, rounded to the nearest microsecond.
    pub fn time(&self, range: RangeInclusive<Micros>) -> Result<Micros, Problem> {
        let time = self.value.as_f64().map(|millis| Micros::from_micros((millis * 1000.0).round() as i64));
        time.filter(|time| range.contains(time)).ok_or_else(|| {
            let [least, most] = [range.start(), range.end()].map(|bound| bound.as_micros() / 1000);
            self.wrong(format_args!("a number of milliseconds from {least} to {most}"))
        })
    }

    /// A complaint about this whole value.
    pub fn wrong(&self, expected: impl Display) -> Problem {
        Problem(format!("{self} is {}; use {expected}", excerpt(self.value)))
    }

    /// A complaint about one word or letter of this string.
    pub fn wrong_part(&self, part: impl Display, expected: impl Display) -> Problem {
        Problem(format!("{self} has {:?}; use {expected}", excerpt(part)))
    }

    fn item(&'a self, index: usize) -> Self {
        Self { value: &self.value[index], path: Path::Item(&self.path, index) }
    }
}

impl Display for Field<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.path {
            Path::Root => write!(formatter, "the case"),
            path => write!(formatter, "`{path}`"),
        }
    }
}

impl Display for Path<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Root => Ok(()),
            Self::Member(Self::Root, name) => write!(formatter, "{name}"),
            Self::Member(parent, name) => write!(formatter, "{parent}.{name}"),
            Self::Item(parent, index) => write!(formatter, "{parent}[{index}]"),
        }
    }
}

pub fn look_up<T: Copy>(choices: &[(&str, T)], name: &str) -> Option<T> {
    choices.iter().find(|(choice, _)| *choice == name).map(|&(_, meaning)| meaning)
}

/// The names of `choices`, for a message.
pub fn list<T>(choices: &[(&str, T)]) -> String {
    choices.iter().map(|(name, _)| format!("{name:?}")).collect::<Vec<_>>().join(", ")
}

/// Enough of a value to recognise it by, however long it is.
fn excerpt(value: impl Display) -> String {
    let text = value.to_string();
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text,
    }
}
