//! What lies behind every screen.

use std::sync::Arc;

use serde::Deserialize;

use crate::error::Fault;
use crate::layers::Leaf;
use crate::{Colour, Picture, Shader, ThemeError};

const MOST_STOPS: usize = 16;

/// What lies behind a screen. The default is the theme's `background` alone. Cloning and comparing are cheap.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Backdrop(Kind);

#[derive(Clone, Debug, Default, PartialEq)]
enum Kind {
    #[default]
    Flat,
    Gradient(Arc<[Colour]>, Picture),
    Picture(Picture),
    Shader(Shader),
}

/// A backdrop as a file has it.
#[derive(Deserialize)]
#[serde(rename = "Backdrop")]
pub(crate) enum BackdropLayer {
    #[serde(alias = "flat")]
    Flat,
    #[serde(alias = "gradient")]
    Gradient(Stops),
    #[serde(alias = "picture")]
    Picture(String),
    #[serde(alias = "shader")]
    Shader(String),
    #[serde(alias = "builtin")]
    BuiltIn(String),
}

#[derive(Deserialize)]
#[serde(try_from = "Vec<Colour>")]
pub(crate) struct Stops(pub Vec<Colour>);

impl TryFrom<Vec<Colour>> for Stops {
    type Error = String;

    fn try_from(colours: Vec<Colour>) -> Result<Self, String> {
        let count = colours.len();
        (2..=MOST_STOPS)
            .contains(&count)
            .then_some(Self(colours))
            .ok_or(format!("this gradient has {count} colours; give it 2 to {MOST_STOPS}"))
    }
}

impl Backdrop {
    /// The first 16 of `colours`, evenly from the top down.
    pub fn gradient(colours: &[Colour]) -> Self {
        let colours = &colours[..colours.len().min(MOST_STOPS)];
        Self(Kind::Gradient(colours.into(), Picture::of_colours(colours)))
    }

    /// `picture`, scaled until it covers the window.
    pub fn picture(picture: Picture) -> Self {
        Self(Kind::Picture(picture))
    }

    /// WGSL that defines `fn backdrop(at: vec2f) -> vec4f`, as for a theme.
    ///
    /// # Errors
    /// The line of its first fault, and a remedy.
    pub fn shader(wgsl: &str) -> Result<Self, ThemeError> {
        Ok(Self::of_shader(Shader::new("the backdrop", wgsl, None).map_err(Fault::File)?))
    }

    pub(crate) fn of_shader(shader: Shader) -> Self {
        Self(Kind::Shader(shader))
    }

    pub(crate) fn to_ron(&self) -> String {
        match &self.0 {
            Kind::Flat => "Flat".into(),
            Kind::Gradient(colours, _) => format!("Gradient({})", colours.to_vec().to_ron()),
            Kind::Picture(picture) => format!("Picture({})", picture.0.path_in_ron()),
            Kind::Shader(Shader(program)) => match program.value.built_in_as {
                Some(name) => format!("BuiltIn({name:?})"),
                None => format!("Shader({})", program.path_in_ron()),
            },
        }
    }
}

/// The shader that draws `backdrop`, and any picture that it samples. A flat one has none.
pub fn program_of(backdrop: &Backdrop) -> Option<(Shader, Option<&Picture>)> {
    match &backdrop.0 {
        Kind::Flat => None,
        Kind::Gradient(_, colours) => Some((Shader::built_in("gradient")?, Some(colours))),
        Kind::Picture(picture) => Some((Shader::built_in("picture")?, Some(picture))),
        Kind::Shader(shader) => Some((shader.clone(), None)),
    }
}
