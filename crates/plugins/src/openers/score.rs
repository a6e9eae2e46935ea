//! The successes and attempts of one opener, which are kept between runs.

use std::fmt;
use std::str::FromStr;

use downstack_kit::Context;
use downstack_profile::openers::Opener;

#[derive(Clone, Copy, Default)]
pub(super) struct Score {
    pub successes: u32,
    pub attempts: u32,
}

impl Score {
    pub fn of(opener: &Opener, cx: &Context) -> Self {
        cx.saved(&key(opener)).unwrap_or_default()
    }

    pub fn save(self, opener: &Opener, cx: &mut Context) {
        cx.save(&key(opener), self);
    }
}

fn key(opener: &Opener) -> String {
    format!("openers/{}", opener.id)
}

impl fmt::Display for Score {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}/{}", self.successes, self.attempts)
    }
}

impl FromStr for Score {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (successes, attempts) = text.split_once('/').unwrap_or((text, ""));
        Ok(Self { successes: successes.parse()?, attempts: attempts.parse()? })
    }
}
