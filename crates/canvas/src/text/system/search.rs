//! Choosing among the system's fonts. All of this may wait for the disk.

use std::fs::File;
use std::io;

use fontique::{
    Collection, FallbackKey, FamilyId, FontInfo, FontStyle, FontWeight, FontWidth, GenericFamily, Language,
    SourceKind,
};
use icu_properties::CodePointMapData;
use icu_properties::props::{NamedEnumeratedProperty, Script};
use rustc_hash::FxHashSet;
use swash::scale::ScaleContext;

use crate::text::fonts::{OpenFont, survive};

/// From this weight up, text is drawn in a family's bold.
const BOLD_FROM: u16 = 600;

pub(super) const EAST_ASIAN: [Script; 5] =
    [Script::Han, Script::Hiragana, Script::Katakana, Script::Hangul, Script::Bopomofo];

pub(super) struct Search {
    collection: Collection,
    language: Option<Language>,
    context: ScaleContext,
    /// The regular font of each family that has been handed over.
    chosen: Vec<OpenFont>,
}

impl Search {
    pub fn new(collection: Collection, language: Option<Language>) -> Self {
        Self { collection, language, context: ScaleContext::new(), chosen: Vec::new() }
    }

    /// Finds fonts for the `wanted` characters, and leaves there those that have none.
    pub fn cover(&mut self, wanted: &mut Vec<char>) -> Vec<OpenFont> {
        wanted.retain(|&character| !self.chosen.iter().any(|font| font.has(character)));
        // Letters go first, so that punctuation comes from their font.
        wanted.sort_by_key(|&character| (script_of(character).is_none(), character));
        let (mut fonts, mut tried) = (Vec::new(), FxHashSet::default());
        for character in wanted.clone() {
            if let Some(script) = script_of(character).filter(|_| wanted.contains(&character)) {
                for family in self.families_for(script) {
                    if tried.insert(family) {
                        fonts.extend(self.try_family(family, wanted));
                    }
                }
            }
        }
        // The system names one family for a script, and none for symbols. Any other may still have the character.
        let mut others: Vec<_> = self.collection.generic_families(GenericFamily::SansSerif).collect();
        let mut names: Vec<_> = self.collection.family_names().map(String::from).collect();
        names.sort_unstable();
        others.extend(names.iter().filter_map(|name| self.collection.family_id(name)));
        for family in others {
            if !wanted.is_empty() && tried.insert(family) {
                fonts.extend(self.try_family(family, wanted));
            }
        }
        fonts
    }

    /// The best first.
    fn families_for(&mut self, script: Script) -> Vec<FamilyId> {
        // With WenQuanYi installed, fontconfig offers its Chinese letterforms for these languages too.
        let native =
            match self.language.as_ref().filter(|_| EAST_ASIAN.contains(&script)).map(Language::language) {
                Some("ja") => self.collection.family_id("Noto Sans CJK JP"),
                Some("ko") => self.collection.family_id("Noto Sans CJK KR"),
                _ => None,
            };
        let tag = fontique::Script::parse(script.short_name()).unwrap_or(fontique::Script::UNKNOWN);
        let key = FallbackKey::new(tag, self.language.as_ref());
        native.into_iter().chain(self.collection.fallback_families(key)).collect()
    }

    /// If the family draws any of the `wanted`, strikes out those that it has and returns its bold and its regular.
    fn try_family(&mut self, family: FamilyId, wanted: &mut Vec<char>) -> Vec<OpenFont> {
        let Some(family) = self.collection.family(family) else { return Vec::new() };
        let nearest = |weight| family.match_font(FontWidth::NORMAL, FontStyle::Normal, weight, false);
        let Some(info) = nearest(FontWeight::NORMAL) else { return Vec::new() };
        let Some(regular) =
            open(info).filter(|font| wanted.iter().any(|&character| self.draws(font, character)))
        else {
            return Vec::new();
        };
        wanted.retain(|&character| !regular.has(character));
        self.chosen.push(regular.clone());

        let bold = nearest(FontWeight::BOLD).filter(|bold| bold.weight() > info.weight());
        bold.into_iter().chain([info]).for_each(read_ahead);
        let bold = bold.and_then(open).map(|mut font| {
            font.least_weight = BOLD_FROM;
            font
        });
        bold.into_iter().chain([regular]).collect()
    }

    /// Text has one colour, so a font of coloured pictures, which has no outlines, is of no use.
    fn draws(&mut self, font: &OpenFont, character: char) -> bool {
        let has_outline = || {
            let glyph = font.outlines().charmap().map(character);
            let outline = self.context.builder(font.outlines()).build().scale_outline(glyph);
            outline.is_some_and(|outline| character.is_whitespace() || !outline.points().is_empty())
        };
        font.has(character) && survive(has_outline) == Some(true)
    }
}

/// `None` for what belongs to no one script: punctuation, symbols and emoji.
pub(super) fn script_of(character: char) -> Option<Script> {
    let script = CodePointMapData::<Script>::new().get(character);
    (![Script::Common, Script::Inherited, Script::Unknown].contains(&script)).then_some(script)
}

fn open(info: &FontInfo) -> Option<OpenFont> {
    OpenFont::new(info.load(None)?, info.index())
}

/// A mapped file is read as it is used, which would be on the main thread. This brings it into the system's cache.
fn read_ahead(info: &FontInfo) {
    if let SourceKind::Path(path) = info.source().kind() {
        _ = File::open(path).and_then(|mut file| io::copy(&mut file, &mut io::sink()));
    }
}
