//! What to install when no font has a script. It is in English, since that can always be drawn.

use icu_properties::props::NamedEnumeratedProperty;

use super::search::{EAST_ASIAN, script_of};

/// Names each package once, so that a line of chat in many scripts cannot bring a flood of notices.
#[derive(Default)]
pub(super) struct Adviser {
    named: Vec<&'static str>,
    unsaid: Vec<String>,
}

impl Adviser {
    pub fn note_lack(&mut self, character: char) {
        let Some(script) = script_of(character) else { return };
        let (name, fonts, package) = if EAST_ASIAN.contains(&script) {
            ("Chinese, Japanese or Korean".into(), "Noto Sans CJK", "fonts-noto-cjk")
        } else {
            (script.long_name().replace('_', " "), "Noto Sans for it", "fonts-noto-core")
        };
        if self.named.contains(&package) {
            return;
        }
        self.named.push(package);
        let remedy = if cfg!(windows) {
            "Add the language in the Windows settings".into()
        } else if cfg!(target_os = "linux") {
            format!("Install {fonts} (sudo apt install {package})")
        } else {
            format!("Install {fonts}")
        };
        self.unsaid
            .push(format!("There is no font for some {name} text. {remedy}, and start the game again."));
    }

    pub fn take(&mut self) -> Option<String> {
        self.unsaid.pop()
    }
}
