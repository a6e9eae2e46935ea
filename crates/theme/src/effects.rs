//! What a theme says about effects.

use crate::layers::layered;
use crate::{Colour, Fraction};

/// From 0, for none, through 1, the usual, to 3.
pub type Multiple = Fraction<300>;

layered! {
    /// How strong each effect is, from 0 (off) to 3.
    pub struct Effects from EffectsLayer as "Effects" {
        /// The flash of a piece as it locks.
        pub lock_flash: Multiple,
        /// The streak behind a hard drop.
        pub drop_trail: Multiple,
        /// The shards from cleared rows.
        pub clear_burst: Multiple,
        /// The words that name a clear or a spin.
        pub action_text: Multiple,
        /// The tint of the well when the stack is high.
        pub danger: Multiple,
        /// The fade between screens.
        pub transitions: Multiple,
        /// The lit edge of the well.
        pub edge_light: Multiple,
        /// The light that leaves cleared rows.
        pub beams: Multiple,
        /// How far the well gives under a hard drop.
        pub spring: Multiple,
        /// The light that climbs the well as a combo grows.
        pub combo: Multiple,
        /// The flight of an attack to its target.
        pub attacks: Multiple,
        /// The crumbling and the confetti at the end of a game.
        pub endings: Multiple,
        /// The size, count and colours of each effect.
        pub styles: EffectStyles,
    }
}

layered! {
    /// The size, count and colours of each effect.
    pub struct EffectStyles from StylesLayer as "Styles" {
        /// The flash of a piece as it locks.
        pub lock_flash: Light,
        /// The streak behind a hard drop, and the motes in it.
        pub drop_trail: Particles,
        /// The shards from cleared rows.
        pub clear_burst: Particles,
        /// The words that name a clear or a spin.
        pub action_text: Light,
        /// The tint of the well when the stack is high.
        pub danger: Light,
        /// The lit edge of the well.
        pub edge_light: Light,
        /// The light that leaves cleared rows.
        pub beams: Light,
        /// The light that climbs the well as a combo grows.
        pub combo: Light,
        /// The flight of an attack to its target.
        pub attacks: Particles,
        /// The confetti at the end of a game.
        pub endings: Particles,
    }
}

layered! {
    /// The look of an effect that is one thing.
    pub struct Light from LightLayer as "Light" {
        /// 0 to 3 times the usual.
        pub size: Multiple,
        /// Taken in turn; [] for the usual.
        pub colours: Vec<Colour>,
    }
}

layered! {
    /// The look of an effect that is many things.
    pub struct Particles from ParticlesLayer as "Particles" {
        /// 0 to 3 times the usual.
        pub size: Multiple,
        /// 0 to 3 times the usual.
        pub count: Multiple,
        /// Taken in turn; [] for the usual.
        pub colours: Vec<Colour>,
    }
}

impl Light {
    /// Its colour number `turn`, going round, or `usual` if it has none.
    pub fn colour(&self, turn: usize, usual: Colour) -> Colour {
        in_turn(&self.colours, turn).unwrap_or(usual)
    }
}

impl Particles {
    /// Its colour number `turn`, going round, or `usual` if it has none.
    pub fn colour(&self, turn: usize, usual: Colour) -> Colour {
        in_turn(&self.colours, turn).unwrap_or(usual)
    }
}

fn in_turn(colours: &[Colour], turn: usize) -> Option<Colour> {
    Some(colours[turn.checked_rem(colours.len())?])
}
