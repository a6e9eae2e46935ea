//! The languages of the pages: those built in, and the organiser's. The command line and the logs are English.

mod pattern;
mod sentence;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::path::Path;

use downstack_words::{ENGLISH, Translation, kin_of, negotiate, read_folder};
use serde_json::json;
use text_file::FileError;

pub use sentence::Sentence;

use self::pattern::Messages;

/// The name of the folder of translations, beside the settings.
pub const FOLDER_NAME: &str = "lang";

macro_rules! built_in {
    ($($code:literal),*) => {
        [$(($code, include_str!(concat!("../../../../assets/lang/contest/", $code, ".ftl")))),*]
    };
}
/// English is first.
const BUILT_IN: [(&str, &str); 9] = built_in!("en", "de", "es", "fr", "ja", "ko", "pt-BR", "ru", "zh-Hans");

/// Every language on offer, by its code.
pub struct Languages(BTreeMap<String, Language>);

pub struct Language {
    pub code: String,
    /// The ids of the messages that it shows in English.
    pub missing: Vec<String>,
    /// For a browser that cannot run the page's script.
    pub needs_script: String,
    /// What `page/words.js` reads. It has no `<`, so it can stand in a `<script>`.
    pub json: String,
}

impl Languages {
    /// The built-in languages, with the files in `folder` laid over them.
    pub fn read(folder: &Path) -> Result<Self, FileError> {
        let built_in = BUILT_IN.map(parse_built_in);
        let own = read_folder(folder).into_iter().collect::<Result<Vec<_>, _>>()?;
        for file in &own {
            file.check_against(&[&built_in[0]])?;
        }
        let mut all = BTreeMap::<&str, Messages>::new();
        for file in built_in.iter().chain(&own) {
            all.entry(file.code()).or_default().extend(pattern::messages_of(file));
        }
        Ok(Self(all.keys().map(|&code| (code.into(), Language::among(&all, code))).collect()))
    }

    pub fn iter(&self) -> impl Iterator<Item = &Language> {
        self.0.values()
    }

    /// The one that best suits `wanted`, which is in order of preference, or else English.
    pub fn best_for(&self, wanted: &[&str]) -> &Language {
        let codes: Vec<&str> = self.0.keys().map(String::as_str).collect();
        &self.0[negotiate(wanted, &codes).unwrap_or(ENGLISH)]
    }
}

impl Language {
    fn among(all: &BTreeMap<&str, Messages>, code: &str) -> Self {
        let text = |code: &str, id| all[code].get(id).map(|message| pattern::plain(message, &[]));
        let codes: Vec<&str> = all.keys().copied().collect();
        let sources: Vec<_> = [code].into_iter().chain(kin_of(code, &codes)).collect();
        let messages: BTreeMap<_, _> = sources.iter().rev().flat_map(|code| &all[code]).collect();
        // These are kept apart because they need the plural rules of English.
        let english: BTreeMap<_, _> =
            all[ENGLISH].iter().filter(|(id, _)| !messages.contains_key(id)).collect();
        let names: Vec<_> =
            all.keys().map(|&code| (code, text(code, "language-name").unwrap_or(code.into()))).collect();
        let json = json!({ "code": code, "messages": messages, "english": english, "languages": names });
        Self {
            code: code.into(),
            missing: english.into_keys().cloned().collect(),
            needs_script: sources
                .iter()
                .chain(&[ENGLISH])
                .find_map(|code| text(code, "needs-script"))
                .unwrap_or_default(),
            json: json.to_string().replace('<', "\\u003c"),
        }
    }
}

fn parse_built_in((code, text): (&str, &str)) -> Translation {
    Translation::parse(code, &format!("{code}.ftl"), text).expect("the built-in files are tested")
}
