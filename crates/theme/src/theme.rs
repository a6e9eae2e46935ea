//! What a theme says about the look of the game.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::backdrop::BackdropLayer;
use crate::layers::{layered, leaves};
use crate::{Backdrop, Colour, Effects, Figures, Font, Fraction, Picture, Recording, Sound, SoundSlot};

layered! {
    /// The look of the game. Blocks, wells and panels follow the rest of it by themselves.
    pub struct Theme from ThemeLayer as "Theme" {
        /// One sentence, shown where themes are chosen.
        pub about: String,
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
        /// Whether each piece, and garbage, has a pattern of its own.
        pub patterns: bool,
        /// `Smooth` for the font, or `Pixel`.
        pub lettering: Lettering,
        /// The colour of each kind of block.
        pub pieces: PieceColours,
        /// The shape and shading of blocks. Lengths are fractions of a cell.
        pub blocks: Blocks,
        /// The outline that shows where the piece will land.
        pub ghost: Ghost,
        /// The shape of the board and of panels. Lengths are fractions of a cell.
        pub boxes: Boxes,
        /// How strong each effect is, from 0 (off) to 3.
        pub effects: Effects,
        /// Which figures stand where, for each kind of game.
        pub figures: Figures,
        /// What the synthesiser plays.
        pub sound: Sound,
    }
    resolved {
        /// The colours of blocks at level 0, 1 and so on. They repeat.
        pub levels: Vec<PieceColours>,
        /// The font of all text, or `None` for the built-in one.
        pub font: Option<Font>,
        /// What lies behind every screen.
        pub backdrop: Backdrop,
        /// The blocks of I, J, L, O, S, T, Z and garbage in a row, in place of those that are computed.
        pub skin: Option<Picture>,
        /// Sound files in place of what the synthesiser plays.
        pub sounds: BTreeMap<SoundSlot, Recording>,
    }
    unresolved {
        extends: String,
        font: String,
        backdrop: BackdropLayer,
        skin: String,
        sounds: BTreeMap<SoundSlot, String>,
        levels: Vec<PiecesLayer>,
    }
}

/// The colours of blocks at `level`. The palettes repeat, and a theme with none uses `pieces`.
pub fn palette_at(theme: &Theme, level: u32) -> &PieceColours {
    (level as usize).checked_rem(theme.levels.len()).map_or(&theme.pieces, |index| &theme.levels[index])
}

layered! {
    /// The colour of each kind of block.
    pub struct PieceColours from PiecesLayer as "Pieces" {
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
    pub struct Blocks from BlocksLayer as "Blocks" {
        /// `Flat`, `Bevel`, `Rounded`, `Outline`, `Connected` or `Pixel`.
        pub style: BlockStyle,
        /// The space between neighbours, 0 to 0.5.
        pub gap: Fraction<50>,
        /// The radius of the corners, 0 to 1.
        pub radius: Fraction,
        /// How strongly the style is lit and shaded, 0 to 1.
        pub relief: Fraction,
    }
}

/// How the face of a block is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
#[non_exhaustive]
pub enum BlockStyle {
    /// One colour.
    #[default]
    #[serde(alias = "flat")]
    Flat,
    /// Lit from above, with a raised rim.
    #[serde(alias = "bevel")]
    Bevel,
    /// A glossy cushion, with corners twice as round as the radius says.
    #[serde(alias = "rounded")]
    Rounded,
    /// A bright line that glows inward.
    #[serde(alias = "outline")]
    Outline,
    /// Neighbours of one kind merge into one shape.
    #[serde(alias = "connected")]
    Connected,
    /// A square tile of eight by eight fat pixels.
    #[serde(alias = "pixel")]
    Pixel,
}

/// How text is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
#[non_exhaustive]
pub enum Lettering {
    /// In the theme's font.
    #[default]
    #[serde(alias = "smooth")]
    Smooth,
    /// In letters of five by seven fat pixels.
    #[serde(alias = "pixel")]
    Pixel,
}

leaves!(BlockStyle, Lettering);

layered! {
    /// The outline that shows where the piece will land.
    pub struct Ghost from GhostLayer as "Ghost" {
        /// Opacity inside, 0 to 1.
        pub fill: Fraction,
        /// Opacity of the line, 0 to 1.
        pub outline: Fraction,
        /// Width of the line, 0 to 0.25 of a cell; never less than a pixel.
        pub width: Fraction<25>,
    }
}

layered! {
    /// The shape of the board and of panels. Lengths are fractions of a cell.
    pub struct Boxes from BoxesLayer as "Boxes" {
        /// Opacity of the lines between cells, 0 (none) to 1.
        pub grid_strength: Fraction,
        /// The radius of the board's corners, 0 to 0.5.
        pub well_radius: Fraction<50>,
        /// The radius of a panel's corners, 0 to 1.
        pub panel_radius: Fraction,
        /// Opacity of a panel's outline, 0 (none) to 1.
        pub panel_outline: Fraction,
    }
}
