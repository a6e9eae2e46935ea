//! Values that the hand-edited files share. Each is checked while it is read, so that an error has a position.

use std::fmt;
use std::marker::PhantomData;

use downstack_core::{Kicks, Micros, RuleSet};
use serde::de::{Deserialize, Deserializer, Error, Visitor};
use text_file::FileError;

/// A whole number from `LEAST` to `MOST`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Within<const LEAST: u32, const MOST: u32>(pub u32);

impl<'de, const LEAST: u32, const MOST: u32> Deserialize<'de> for Within<LEAST, MOST> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        // Read as a float so that `2.5` and `-1` are told the range too.
        let number = f64::deserialize(deserializer)?;
        if number.fract() == 0.0 && (f64::from(LEAST)..=f64::from(MOST)).contains(&number) {
            Ok(Self(number as u32))
        } else {
            Err(D::Error::custom(format!("{number} does not fit; use a whole number from {LEAST} to {MOST}")))
        }
    }
}

/// A time written in milliseconds, from `LEAST` to `MOST` microseconds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Millis<const LEAST: i64, const MOST: i64>(pub Micros);

impl<'de, const LEAST: i64, const MOST: i64> Deserialize<'de> for Millis<LEAST, MOST> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let number = f64::deserialize(deserializer)?;
        let [least, most] = [LEAST, MOST].map(|limit| in_millis(Micros::from_micros(limit)));
        if (least..=most).contains(&number) {
            Ok(Self(Micros::from_micros((number * 1000.0).round() as i64)))
        } else {
            Err(D::Error::custom(format!("{number} is out of range; use {least} to {most} milliseconds")))
        }
    }
}

pub fn in_millis(time: Micros) -> f64 {
    time.as_micros() as f64 / 1000.0
}

/// One line of text for the screen, of 1 to `MOST` characters.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Text<const MOST: usize>(pub String);

impl<'de, const MOST: usize> Deserialize<'de> for Text<MOST> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        let text = text.trim();
        if text.contains(char::REPLACEMENT_CHARACTER) {
            Err(D::Error::custom("this text has a character that cannot be read; save the file as UTF-8"))
        } else if (1..=MOST).contains(&text.chars().count()) && !text.contains(char::is_control) {
            Ok(Self(text.into()))
        } else {
            // Such a path as `C:\tools` is read as having a tab in it.
            let also = if text.contains(char::is_control) { ", and double each backslash" } else { "" };
            Err(D::Error::custom(format!(
                "this text does not fit; use one line of 1 to {MOST} characters{also}"
            )))
        }
    }
}

/// A type whose values have names in files. The names are kept for good, whatever the code comes to call them.
pub trait Named: Copy + PartialEq + 'static {
    const NAMES: &[(&str, Self)];

    fn from_word(word: &str) -> Option<Self> {
        Self::NAMES.iter().find(|(name, _)| name.eq_ignore_ascii_case(word)).map(|&(_, value)| value)
    }

    fn word(self) -> &'static str {
        Self::NAMES.iter().find(|(_, value)| *value == self).unwrap_or(&Self::NAMES[0]).0
    }
}

impl Named for Kicks {
    const NAMES: &[(&str, Self)] = &[("SrsPlus", Self::SrsPlus), ("Srs", Self::Srs)];
}

impl Named for RuleSet {
    const NAMES: &[(&str, Self)] =
        &[("Modern", Self::Modern), ("Nes", Self::Nes), ("GameBoy", Self::GameBoy), ("Arcade", Self::Arcade)];
}

/// A value written as its name, in any case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Word<T>(pub T);

impl<'de, T: Named> Deserialize<'de> for Word<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_identifier(WordVisitor(PhantomData))
    }
}

struct WordVisitor<T>(PhantomData<T>);

impl<T: Named> Visitor<'_> for WordVisitor<T> {
    type Value = Word<T>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a name")
    }

    fn visit_str<E: Error>(self, found: &str) -> Result<Word<T>, E> {
        T::from_word(found).map(Word).ok_or_else(|| {
            let names: Vec<_> = T::NAMES.iter().map(|(name, _)| *name).collect();
            E::custom(format!("`{found:.40}` is not a choice here; {}", text_file::suggest(found, &names)))
        })
    }
}

/// Overrides `target` if the file has a value for it.
pub fn set<T>(target: &mut T, value: Option<T>) {
    if let Some(value) = value {
        *target = value;
    }
}

/// The first of `names` that is there a second time.
pub fn first_repeat<'a>(names: &[&'a str]) -> Option<&'a str> {
    (0..names.len()).find(|&index| names[..index].contains(&names[index])).map(|index| names[index])
}

/// Refuses a `version` past `newest`. `subject` starts the advice, as "this mode is" does.
pub fn check_version(file: &str, text: &str, newest: u32, subject: &str) -> Result<(), FileError> {
    if text_file::ron_version(text).is_some_and(|version| version > newest) {
        let advice = format!("{subject} for a newer version of Downstack; update the game");
        return Err(text_file::fault_at(file, text, &["version".into()], advice));
    }
    Ok(())
}
