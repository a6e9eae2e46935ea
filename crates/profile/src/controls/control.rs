//! Anything that can be pressed, and how files spell it.

use serde::de::{Deserialize, Deserializer, Error};

use super::{Key, Pad};

/// Something an action can be bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Control {
    /// A place on the keyboard.
    Key(Key),
    /// Ctrl with the key that types this lower-case character in the active layout.
    Ctrl(char),
    /// A gamepad's button.
    Pad(Pad),
}

impl Control {
    /// What files call it.
    pub(crate) fn code(self) -> String {
        match self {
            Self::Key(key) => key.code().into(),
            Self::Ctrl(character) => format!("Ctrl+{character}"),
            Self::Pad(button) => button.code().into(),
        }
    }

    /// Reads a code in any case, or a key's everyday name such as `X`, `Esc` or `Left`.
    fn from_name(name: &str) -> Option<Self> {
        if let Some((modifier, rest)) = name.split_once('+')
            && modifier.trim().eq_ignore_ascii_case("ctrl")
        {
            let character: char = rest.parse().or(rest.trim().parse()).ok()?;
            return Some(Self::Ctrl(character.to_ascii_lowercase()));
        }
        let is = |spelling: &str| letters(spelling).eq(letters(name));
        let key = Key::NAMED.iter().find(|key| {
            let (code, label) = (key.code(), key.label());
            // The left one of a pair is labelled plainly, as `Shift`.
            let is_left_one =
                code.ends_with("Left") && letters("Left").chain(letters(label)).eq(letters(name));
            is(code) || is(label) || code.strip_prefix("Arrow").is_some_and(is) || is_left_one
        });
        key.copied().map(Self::Key).or_else(|| Pad::ALL.into_iter().find(|pad| is(pad.code())).map(Self::Pad))
    }
}

/// What counts in a name: neither spaces nor case do.
fn letters(name: &str) -> impl Iterator<Item = u8> {
    name.bytes().filter(|&byte| byte != b' ').map(|byte| byte.to_ascii_lowercase())
}

impl<'de> Deserialize<'de> for Control {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        Self::from_name(&name).ok_or_else(|| {
            let codes = Key::NAMED.iter().map(|key| key.code()).chain(Pad::ALL.map(Pad::code));
            let remedy = match text_file::nearest(&name, codes) {
                Some(code) => format!("did you mean `{code}`?"),
                None => "use a name like `KeyX`, `ArrowLeft`, `Ctrl+z` or `PadSouth`".into(),
            };
            D::Error::custom(format!("`{name:.40}` is not a key or pad button; {remedy}"))
        })
    }
}
