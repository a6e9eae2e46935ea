use std::fmt;
use std::str::FromStr;

use serde::de::{self, Deserialize, Deserializer, Visitor};

use crate::layers::Leaf;

/// An sRGB colour with opacity.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Colour([u8; 4]);

impl Colour {
    /// Draws nothing.
    pub const CLEAR: Self = Self([0; 4]);

    /// An opaque colour.
    pub const fn rgb(red: u8, green: u8, blue: u8) -> Self {
        Self([red, green, blue, u8::MAX])
    }

    /// Red, green, blue and opacity.
    pub const fn to_rgba(self) -> [u8; 4] {
        self.0
    }

    /// This colour with its opacity multiplied by `opacity`, from 0 to 1.
    #[must_use]
    pub fn faded(self, opacity: f32) -> Self {
        let [red, green, blue, alpha] = self.0;
        Self([red, green, blue, (f32::from(alpha) * opacity.clamp(0.0, 1.0)).round() as u8])
    }

    /// The colour `amount` of the way to `other`, from 0 to 1.
    #[must_use]
    pub fn mix(self, other: Self, amount: f32) -> Self {
        Self(std::array::from_fn(|channel| {
            let (from, to) = (f32::from(self.0[channel]), f32::from(other.0[channel]));
            (from + (to - from) * amount.clamp(0.0, 1.0)).round() as u8
        }))
    }
}

/// As `#rrggbb`, or `#rrggbbaa` if it is not opaque.
impl fmt::Display for Colour {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let [red, green, blue, alpha] = self.0;
        write!(out, "#{red:02x}{green:02x}{blue:02x}")?;
        if alpha < u8::MAX { write!(out, "{alpha:02x}") } else { Ok(()) }
    }
}

impl Leaf for Colour {
    fn to_ron(&self) -> String {
        format!("\"{self}\"")
    }
}

impl Leaf for Vec<Colour> {
    fn to_ron(&self) -> String {
        format!("[{}]", self.iter().map(Leaf::to_ron).collect::<Vec<_>>().join(", "))
    }
}

const HOW_TO_WRITE: &str = r##"a colour in quotes, as "#rgb", "#rrggbb" or "#rrggbbaa""##;

impl FromStr for Colour {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let digits: Option<Vec<u8>> = text
            .trim()
            .strip_prefix('#')
            .and_then(|hex| hex.chars().map(|digit| Some(digit.to_digit(16)? as u8)).collect());
        match digits.as_deref() {
            Some(&[red, green, blue]) => Ok(Self::rgb(red * 17, green * 17, blue * 17)),
            Some(digits) if matches!(digits.len(), 6 | 8) => {
                let mut channels = [u8::MAX; 4];
                for (channel, pair) in channels.iter_mut().zip(digits.chunks(2)) {
                    *channel = pair[0] * 16 + pair[1];
                }
                Ok(Self(channels))
            }
            _ => Err(format!(
                "\"{:.40}\" is not a colour; write {HOW_TO_WRITE}",
                text.escape_debug().to_string()
            )),
        }
    }
}

impl<'de> Deserialize<'de> for Colour {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Hex;

        impl Visitor<'_> for Hex {
            type Value = Colour;

            fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
                out.write_str(HOW_TO_WRITE)
            }

            fn visit_str<E: de::Error>(self, text: &str) -> Result<Colour, E> {
                text.parse().map_err(E::custom)
            }
        }

        deserializer.deserialize_str(Hex)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn colours_read_in_every_length_and_either_case() {
        assert_eq!("#2aF".parse(), Ok(Colour::rgb(0x22, 0xaa, 0xff)));
        assert_eq!("#0D1017".parse(), Ok(Colour::rgb(0x0d, 0x10, 0x17)));
        assert_eq!("#10203080".parse(), Ok(Colour([0x10, 0x20, 0x30, 0x80])));
    }

    #[test]
    fn near_misses_are_refused() {
        for text in ["", "#", "123456", "#12345", "#+12345", "#12345g", "#ééé", "red"] {
            assert!(text.parse::<Colour>().is_err(), "{text}");
        }
    }
}
