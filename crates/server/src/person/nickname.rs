//! Nicknames, judged by what they look like.

use icu_normalizer::ComposingNormalizerBorrowed as Normalizer;
use icu_properties::props::{
    DefaultIgnorableCodePoint, GeneralCategory, GeneralCategoryGroup, GraphemeExtend,
};
use icu_properties::{CodePointMapData, CodePointSetData};
use unicode_segmentation::UnicodeSegmentation;

use crate::language::Sentence;

/// The longest emoji has ten. More is a tower of accents that would cover the rows around it.
const MAX_GRAPHEME_CHARS: usize = 12;
/// Symbols by their category, but drawn as nothing: the empty Braille cell and the null notehead.
const BLANK_SYMBOLS: [char; 2] = ['\u{2800}', '\u{1d159}'];
const OBJECT_PLACEHOLDER: char = '\u{fffc}';
const JOINER: char = '\u{200d}';

/// What was typed, as it will be shown. An error is a sentence for the player, and repeats none of it.
pub fn tidy(typed: &str, max_length: usize) -> Result<String, Sentence> {
    let kept: String = typed.graphemes(true).flat_map(without_idle_marks).collect();
    let name = Normalizer::new_nfc().normalize(&single_spaced(&kept)).into_owned();
    let length = name.graphemes(true).count();
    if !name.chars().any(is_drawn) {
        return Err(Sentence::new("nickname-blank"));
    }
    if length > max_length {
        return Err(Sentence::new("nickname-too-long").with("most", max_length).with("length", length));
    }
    if name.contains(char::is_control) {
        return Err(Sentence::new("nickname-control"));
    }
    if name.graphemes(true).any(|grapheme| grapheme.chars().count() > MAX_GRAPHEME_CHARS) {
        return Err(Sentence::new("nickname-accents"));
    }
    // Autofill puts addresses in the wrong field, and this one goes on the big screen.
    if key(&name).split_once('@').is_some_and(|(user, host)| !user.is_empty() && host.contains('.')) {
        return Err(Sentence::new("nickname-is-email"));
    }
    Ok(name)
}

/// The form in which names are compared: what an organiser would type after reading one off the screen.
pub fn key(name: &str) -> String {
    let visible: String = name.chars().filter(|&c| !is_invisible(c)).collect();
    single_spaced(&Normalizer::new_nfkc().normalize(&visible)).to_lowercase()
}

pub(super) fn is_invisible(c: char) -> bool {
    CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(c)
}

/// Emoji and several scripts are shaped by invisible joiners and selectors. Anywhere else those only disguise a name.
fn without_idle_marks(grapheme: &str) -> impl Iterator<Item = char> {
    let can_be_shaped = grapheme.chars().any(|c| !c.is_ascii() && !is_invisible(c));
    let shapes = |c| c == JOINER || CodePointSetData::new::<GraphemeExtend>().contains(c);
    grapheme.chars().filter(move |&c| !is_invisible(c) || (can_be_shaped && shapes(c)))
}

fn is_drawn(c: char) -> bool {
    use GeneralCategoryGroup as Group;
    // `Other` has controls, formats, and the private-use and unassigned code points, noncharacters among them.
    let undrawn = Group::Mark.union(Group::Separator).union(Group::Other);
    c != OBJECT_PLACEHOLDER && !undrawn.contains(CodePointMapData::<GeneralCategory>::new().get(c))
}

fn single_spaced(text: &str) -> String {
    let words = text.split(|c: char| c.is_whitespace() || BLANK_SYMBOLS.contains(&c));
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn invisible_characters_stay_only_where_they_shape_something() {
        for disguised in ["Ada\u{200d}", "A\u{34f}d\u{fe0f}a", "\u{202e}Ada", "Ada\u{e0041}", " Ada\u{2800}"]
        {
            assert_eq!(tidy(disguised, 3).unwrap(), "Ada", "{disguised:?}");
        }
        for shaped in ["👩‍💻", "❤\u{fe0f}", "1\u{fe0f}\u{20e3}", "علی\u{200c}رضا"] {
            assert_eq!(tidy(shaped, 9).unwrap(), shaped);
        }
        assert_eq!(key("ＺＯE\u{308}\u{200d}"), key("Zoë"));
    }

    #[test]
    fn length_is_in_what_a_reader_counts() {
        assert_eq!(tidy("  Zoe\u{308} \t 👨‍👩‍👧‍👦🇫🇷 ", 6).unwrap(), "Zoë 👨‍👩‍👧‍👦🇫🇷");
        assert!(
            tidy("Zoë 👨‍👩‍👧‍👦🇫🇷", 5).unwrap_err().to_string().contains("at most 5 characters, and this has 6")
        );
    }

    #[test]
    fn a_name_that_is_blank_or_harmful_is_refused() {
        let blank = ["", " \u{200d} ", "\u{3164}", "\u{2800}", "\u{34f}", "\u{17b4}", "\u{e0020}", "\u{301}"];
        let no_glyph = ["\u{e000}", "\u{f0000} \u{f8ff}", "\u{378}", "\u{fdd0}", "\u{ffff}", "\u{fffc}"];
        assert_eq!(no_glyph.map(|name| tidy(name, 20).is_ok()), [false; 6]);
        let tower = format!("a{}", "\u{30d}".repeat(20));
        for name in blank.into_iter().chain(["a\u{1b}b", "ada@example.org", "ada＠example.org", &tower]) {
            assert!(tidy(name, 20).is_err(), "{name:?}");
        }
    }
}
