use std::fmt::{self, Display, Write};

use downstack_theme::{Colour, Theme};
use parley_engine::BaseDirection;

/// How text looks. Start from a named style, which is centred, and change what you need:
/// `TextStyle::Label.left().coloured(accent)`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TextStyle {
    pub(super) size: f32,
    pub(super) weight: u16,
    /// Extra space after each letter, in ems.
    pub(super) tracking: f32,
    capitals: bool,
    pub(super) tabular: bool,
    /// The share of the width that lies left of the given point.
    pub(super) anchor: f32,
    pub(super) max_width: f32,
    pub(super) direction: BaseDirection,
    tone: Tone,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Tone {
    Text,
    Dim,
    Own(Colour),
}

#[expect(non_upper_case_globals, reason = "the named styles read as the variants that they stand for")]
impl TextStyle {
    /// The one huge figure of a screen.
    pub const Hero: Self = Self { tabular: true, tracking: -0.012, ..Self::new(3.3, 800) };
    /// The name of a screen.
    pub const Title: Self = Self { tracking: -0.015, ..Self::new(1.45, 800) };
    /// The name of a panel.
    pub const Heading: Self = Self::new(0.95, 700);
    /// A number whose digits all have one width, so that it does not jitter as it changes.
    pub const Figure: Self = Self { tabular: true, ..Self::new(0.95, 600) };
    /// Sentences.
    pub const Body: Self = Self::new(0.6, 450);
    /// Small, quiet text.
    pub const Caption: Self = Self::new(0.5, 500).dim();
    /// Small spaced capitals that name a figure or a box.
    pub const Label: Self = Self { capitals: true, tracking: 0.1, ..Self::new(0.41, 600).dim() };
}

impl TextStyle {
    const fn new(size: f32, weight: u16) -> Self {
        Self {
            size,
            weight,
            tracking: 0.0,
            capitals: false,
            tabular: false,
            anchor: 0.5,
            max_width: f32::INFINITY,
            direction: BaseDirection::Auto,
            tone: Tone::Text,
        }
    }

    /// Starts at the given point.
    #[must_use]
    pub const fn left(self) -> Self {
        Self { anchor: 0.0, ..self }
    }

    /// Ends at the given point.
    #[must_use]
    pub const fn right(self) -> Self {
        Self { anchor: 1.0, ..self }
    }

    /// In the theme's `dim` colour.
    #[must_use]
    pub const fn dim(self) -> Self {
        Self { tone: Tone::Dim, ..self }
    }

    /// In `colour`.
    #[must_use]
    pub const fn coloured(self, colour: Colour) -> Self {
        Self { tone: Tone::Own(colour), ..self }
    }

    /// With an em of `size` cells.
    #[must_use]
    pub const fn sized(self, size: f32) -> Self {
        Self { size: size.max(0.0), ..self }
    }

    /// From 100, the thinnest, to 900, the boldest.
    #[must_use]
    pub const fn weight(self, weight: u16) -> Self {
        Self { weight, ..self }
    }

    /// In capitals.
    #[must_use]
    pub const fn capitals(self) -> Self {
        Self { capitals: true, ..self }
    }

    /// No wider than `width` cells: longer text shrinks, and past that ends in an ellipsis.
    #[must_use]
    pub const fn within(self, width: f32) -> Self {
        Self { max_width: width.max(0.0), ..self }
    }

    pub(super) fn running(self, direction: BaseDirection) -> Self {
        Self { direction, ..self }
    }

    /// Appends `text` to `buffer` as it is to be shown.
    pub(super) fn write(self, text: impl Display, buffer: &mut String) {
        // Only a broken `Display` can fail, and what it wrote is still worth showing.
        let _ = if self.capitals { write!(Capitals(buffer), "{text}") } else { write!(buffer, "{text}") };
    }

    pub(super) fn colour_in(self, theme: &Theme) -> Colour {
        match self.tone {
            Tone::Text => theme.text,
            Tone::Dim => theme.dim,
            Tone::Own(colour) => colour,
        }
    }
}

struct Capitals<'a>(&'a mut String);

impl Write for Capitals<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0.extend(text.chars().flat_map(char::to_uppercase));
        Ok(())
    }
}
