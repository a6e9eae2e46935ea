use std::path::Path;

use serde::Deserialize;

use crate::layers::{Layered, Leaf, layered};
use crate::ron_file::{self, FileError};
use crate::{Colour, Fraction};

const DEFAULT_THEME: &str = include_str!("../../../assets/themes/default.ron");

layered! {
    /// Every colour and block style of the game.
    pub struct Theme as "Theme" {
        /// Behind everything.
        pub background: Colour,
        /// Inside the board.
        pub well: Colour,
        /// The lines between cells.
        pub grid: Colour,
        /// The outline of the board and of panels.
        pub edge: Colour,
        /// Inside hold, next and menu panels.
        pub panel: Colour,
        /// Ordinary text.
        pub text: Colour,
        /// Labels and other quiet text.
        pub dim: Colour,
        /// The chosen item, progress and graphs.
        pub accent: Colour,
        /// Something special, such as back-to-back.
        pub highlight: Colour,
        /// Success.
        pub good: Colour,
        /// Failure and warnings.
        pub bad: Colour,
        /// The colour of each kind of block.
        pub pieces: PieceColours,
        /// The shape and shading of blocks.
        pub blocks: Blocks,
        /// The outline that shows where the piece will land.
        pub ghost: Ghost,
    }
}

layered! {
    /// The colour of each kind of block.
    pub struct PieceColours as "Pieces" {
        /// The I piece.
        pub i: Colour,
        /// The J piece.
        pub j: Colour,
        /// The L piece.
        pub l: Colour,
        /// The O piece.
        pub o: Colour,
        /// The S piece.
        pub s: Colour,
        /// The T piece.
        pub t: Colour,
        /// The Z piece.
        pub z: Colour,
        /// Garbage, and a held piece that cannot be used yet.
        pub garbage: Colour,
    }
}

layered! {
    /// The shape and shading of blocks. Lengths are fractions of a cell.
    pub struct Blocks as "Blocks" {
        /// How the face is shaded.
        pub style: BlockStyle,
        /// The space between neighbours.
        pub gap: Fraction<50>,
        /// The radius of the corners.
        pub radius: Fraction,
        /// How strongly a bevel is lit and shaded.
        pub relief: Fraction,
    }
}

layered! {
    /// The outline that shows where the piece will land.
    pub struct Ghost as "Ghost" {
        /// Opacity inside.
        pub fill: Fraction,
        /// Opacity of the line.
        pub outline: Fraction,
    }
}

/// How the face of a block is shaded.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[non_exhaustive]
pub enum BlockStyle {
    /// One colour.
    #[default]
    #[serde(alias = "flat")]
    Flat,
    /// Lit from above, with a raised rim.
    #[serde(alias = "bevel")]
    Bevel,
}

impl Leaf for BlockStyle {}
impl Leaf for Colour {}
impl<const PERCENT: u8> Leaf for Fraction<PERCENT> {}

/// Why a theme could not be loaded.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct ThemeError(#[from] FileError);

impl Default for Theme {
    fn default() -> Self {
        let mut theme = Self::blank();
        theme.apply(ron_file::parse("default.ron", DEFAULT_THEME).expect("the built-in theme is valid"));
        theme
    }
}

impl Theme {
    /// The theme in the file at `path`, laid over the default one; or, for `default`, that one itself.
    ///
    /// # Errors
    /// Names the file, line, column and remedy.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, ThemeError> {
        let mut theme = Self::default();
        if path.as_ref() != "default" {
            theme.apply(ron_file::read(path.as_ref())?);
        }
        Ok(theme)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn load(bytes: impl AsRef<[u8]>) -> Result<Theme, String> {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("mine.ron");
        std::fs::write(&path, bytes).unwrap();
        Theme::load(&path).map_err(|error| error.to_string().replace(&*path.to_string_lossy(), "mine.ron"))
    }

    #[test]
    fn the_default_theme_leaves_no_field_blank() {
        let theme = format!("{:?}", Theme::default());
        assert!(!theme.contains("[0, 0, 0, 0]") && !theme.contains("(0.0)"), "{theme}");
    }

    #[test]
    fn a_theme_changes_only_what_it_names() {
        let mut expected = Theme { background: Colour::rgb(0x20, 0x40, 0x60), ..Theme::default() };
        assert_eq!(load(r##"(background: "#204060")"##).unwrap(), expected);

        expected.pieces.t = Colour::rgb(255, 0, 0);
        assert_eq!(load(r##"Theme(background: "#204060", pieces: (t: "#f00"))"##).unwrap(), expected);
    }

    #[test]
    fn files_load_as_editors_save_them() {
        let text = "\u{feff}// café\r\n(\r\n\taccent: \"#ABC\",\r\n)\r\n// no line end";
        let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [text.as_bytes(), &utf16, b"// caf\xe9\n(accent: \"#abc\")"] {
            assert_eq!(load(bytes).unwrap().accent, Colour::rgb(0xaa, 0xbb, 0xcc));
        }
    }

    #[test]
    fn errors_name_file_line_column_and_remedy() {
        let cases = [
            (
                "(\n  backgrund: \"#000\",\n)",
                "mine.ron:2:3: there is no field `backgrund`; did you mean `background`?",
            ),
            ("(pieces: (T: \"#000\"))", "mine.ron:1:11: there is no field `T`; did you mean `t`?"),
            ("(ghost: (size: 1))", "mine.ron:1:10: there is no field `size`; use one of `fill`, `outline`"),
            ("(blocks: (gap: 0.9))", "mine.ron:1:16: 0.9 is out of range; use a number from 0 to 0.5"),
            ("(blocks: (radius: NaN))", "mine.ron:1:19: NaN is out of range; use a number from 0 to 1"),
            ("(blocks: (style: Flatt))", "mine.ron:1:18: `Flatt` is not a choice here; did you mean `Flat`?"),
            ("(well: #000000)", "mine.ron:1:8: expected text; put the value in double quotes"),
            (
                "(well: \"#000\"\n grid: \"#111\")",
                "mine.ron:2:2: expected a comma; put one after the previous value",
            ),
            (
                "(well: \"black\")",
                r##"mine.ron:1:9: "black" is not a colour; write a colour in quotes, as "#rgb", "#rrggbb" or "#rrggbbaa""##,
            ),
        ];
        for (text, message) in cases {
            assert_eq!(load(text).unwrap_err(), message);
        }
    }

    #[test]
    fn slips_from_other_formats_get_their_own_remedy() {
        let cases = [
            ("", "ends early"),
            ("(well: \"#fff\"\n", "ends early"),
            ("# mine\n()", "use `//`"),
            ("(blocks: (gap: 0,1))", "with a point"),
            ("(well: “#fff”)", "curly"),
            ("well: \"#fff\"", "mine.ron:1:1: expected `(`"),
        ];
        for (text, words) in cases {
            let error = load(text).unwrap_err();
            assert!(error.contains(words), "{error}");
        }
    }

    #[test]
    fn every_cut_of_a_good_theme_is_an_error_with_a_position() {
        for end in 0..DEFAULT_THEME.trim_end().len() {
            let error = load(&DEFAULT_THEME[..end]).unwrap_err();
            assert!(error.starts_with("mine.ron:") && error.contains("; "), "{error}");
        }
    }

    #[test]
    fn a_huge_file_is_refused() {
        assert!(load(vec![b' '; 2 << 20]).unwrap_err().contains("larger than 1 MiB"));
    }
}
