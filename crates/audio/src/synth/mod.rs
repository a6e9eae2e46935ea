//! The synthesiser: notes in, samples out. It knows nothing of the game or of devices.

mod bank;
mod envelope;
mod filter;
mod limiter;
mod note;
mod oscillator;
mod reverb;
mod voice;

pub use bank::Bank;
pub use envelope::Envelope;
pub use limiter::Limiter;
pub use note::{Note, Patch};
pub use reverb::Reverb;

/// The most frames rendered between updates of pitch and filter: 0.7 ms at 48 kHz.
pub const BLOCK: usize = 32;

/// The value `amount` of the way from `from` to `to`.
pub fn blend(from: f32, to: f32, amount: f32) -> f32 {
    from + (to - from) * amount
}
