use serde::de::{Deserialize, Deserializer, Error};

use crate::layers::Leaf;

/// A number from 0 to `PERCENT` hundredths, checked while it is read so that an error has a position.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Fraction<const PERCENT: u16 = 100>(f32);

impl<const PERCENT: u16> Fraction<PERCENT> {
    /// The fraction nearest to `value`; 0 if that is not a number.
    pub const fn new(value: f32) -> Self {
        Self(value.max(0.0).min(PERCENT as f32 / 100.0))
    }

    /// The number.
    pub const fn get(self) -> f32 {
        self.0
    }
}

impl<const PERCENT: u16> Leaf for Fraction<PERCENT> {
    fn to_ron(&self) -> String {
        self.0.to_string()
    }
}

impl<'de, const PERCENT: u16> Deserialize<'de> for Fraction<PERCENT> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (value, most) = (f32::deserialize(deserializer)?, f32::from(PERCENT) / 100.0);
        if (0.0..=most).contains(&value) {
            Ok(Self(value))
        } else {
            Err(D::Error::custom(format!("{value} is out of range; use a number from 0 to {most}")))
        }
    }
}
