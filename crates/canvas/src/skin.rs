use downstack_core::{Cell, PieceKind};
use downstack_theme::{Colour, PieceColours};

/// What a block is made of: a kind of piece or garbage, as the theme draws it, or a plain colour.
///
/// A [`PieceKind`], a [`Cell`] and a [`Colour`] each turn into one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Skin {
    material: Material,
    opacity: f32,
    tint: Colour,
    tint_amount: f32,
    is_spent: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Material {
    Themed(Cell),
    Plain(Colour),
}

impl Skin {
    const fn new(material: Material) -> Self {
        Self { material, opacity: 1.0, tint: Colour::CLEAR, tint_amount: 0.0, is_spent: false }
    }

    /// With its opacity multiplied by `opacity`, from 0 to 1.
    #[must_use]
    pub const fn faded(self, opacity: f32) -> Self {
        Self { opacity: self.opacity * opacity.clamp(0.0, 1.0), ..self }
    }

    /// Coloured `amount` of the way to `colour`, from 0 to 1, in place of any earlier tint.
    #[must_use]
    pub const fn tinted(self, colour: Colour, amount: f32) -> Self {
        Self { tint: colour, tint_amount: amount, ..self }
    }

    pub(crate) fn pattern(self) -> u16 {
        match self.material {
            Material::Plain(_) => 0,
            Material::Themed(Cell::Piece(kind)) => 1 + kind as u16,
            Material::Themed(Cell::Garbage) => 8,
        }
    }

    /// How much of its [colour](Self::colour) shows where a theme has pictures of blocks.
    pub(crate) fn share_of_colour(self) -> f32 {
        if self.is_spent || matches!(self.material, Material::Plain(_)) {
            0.8
        } else {
            self.tint_amount.clamp(0.0, 1.0)
        }
    }

    pub(crate) fn colour(self, palette: &PieceColours) -> Colour {
        let plain = match self.material {
            _ if self.is_spent => palette.garbage,
            Material::Plain(colour) => colour,
            Material::Themed(Cell::Garbage) => palette.garbage,
            Material::Themed(Cell::Piece(kind)) => match kind {
                PieceKind::I => palette.i,
                PieceKind::J => palette.j,
                PieceKind::L => palette.l,
                PieceKind::O => palette.o,
                PieceKind::S => palette.s,
                PieceKind::T => palette.t,
                PieceKind::Z => palette.z,
            },
        };
        plain.mix(self.tint, self.tint_amount).faded(self.opacity)
    }
}

/// `skin` as a held piece that cannot be used yet: in the colour of garbage, but with its own pattern.
pub const fn spent(skin: Skin) -> Skin {
    Skin { is_spent: true, ..skin }
}

impl From<Cell> for Skin {
    fn from(cell: Cell) -> Self {
        Self::new(Material::Themed(cell))
    }
}

impl From<PieceKind> for Skin {
    fn from(kind: PieceKind) -> Self {
        Cell::Piece(kind).into()
    }
}

impl From<Colour> for Skin {
    fn from(colour: Colour) -> Self {
        Self::new(Material::Plain(colour))
    }
}
