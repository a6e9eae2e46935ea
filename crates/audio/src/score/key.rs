//! Turns scale degrees into pitches, so that everything played is in one key.

use downstack_theme::Scale;

/// Degrees count from the tonic, which is 0: the third is 2, the fifth 4 and the octave 7.
pub const OCTAVE: i32 = 7;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Key {
    tonic: i32,
    semitones: &'static [i32],
}

impl Key {
    pub fn new(semitones_from_c: i32, scale: Scale) -> Self {
        // The tonic nearest middle C, so that no key is much shriller than another.
        let tonic = 55 + (semitones_from_c + 5).rem_euclid(12);
        let semitones: &[i32] = match scale {
            Scale::Major => &[0, 2, 4, 5, 7, 9, 11],
            Scale::Dorian => &[0, 2, 3, 5, 7, 9, 10],
            Scale::Pentatonic => &[0, 3, 5, 7, 10],
            // Minor.
            _ => &[0, 2, 3, 5, 7, 8, 10],
        };
        Self { tonic, semitones }
    }

    /// The pitch of a degree. A five-note scale gives its nearest note, so a fifth is a fifth in any scale.
    pub fn degree(self, degree: i32) -> i32 {
        self.step((degree as f32 * self.semitones.len() as f32 / OCTAVE as f32).round() as i32)
    }

    /// The pitch `steps` notes up the scale from the tonic. Unlike degrees, no two steps share a pitch.
    pub fn step(self, steps: i32) -> i32 {
        let length = self.semitones.len() as i32;
        self.tonic + 12 * steps.div_euclid(length) + self.semitones[steps.rem_euclid(length) as usize]
    }

    /// Whether the chord on this degree is restful, rather than diminished.
    pub fn has_perfect_fifth(self, root: i32) -> bool {
        self.degree(root + 4) - self.degree(root) == 7
    }
}
