//! How a note's loudness rises and falls.

/// Three stages, in seconds. The curve starts and ends flat at zero, so no note can click.
#[derive(Clone, Copy, Debug)]
pub struct Envelope {
    pub attack: f32,
    pub hold: f32,
    pub release: f32,
}

impl Envelope {
    pub fn length(self) -> f32 {
        self.attack + self.hold + self.release
    }

    /// The level, from 0 to 1, `age` seconds into the note.
    pub fn level(self, age: f32) -> f32 {
        ease((age / self.attack).clamp(0.0, 1.0)) * self.decay(age)
    }

    /// The level, leaving out the attack.
    pub fn decay(self, age: f32) -> f32 {
        // A cube falls like a struck bar's exponential decay, yet reaches silence.
        ((self.length() - age) / self.release).clamp(0.0, 1.0).powi(3)
    }
}

/// An S-curve from 0 to 1.
pub fn ease(amount: f32) -> f32 {
    amount * amount * (3.0 - 2.0 * amount)
}
