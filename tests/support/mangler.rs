//! Seeded damage to text, for the tests of every crate that reads some.
//!
//! Changing bytes at random seldom gets past the syntax, so most of the damage swaps one word for another of its kind.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

const NUMBERS: &str = "0 1 2 -1 0.5 -0.0 1e-40 1e39 NaN inf 19 40 127 128 255 256 999 65536 2147483648 4294967295 \
                       4294967296 9223372036854775807 -9223372036854775808 18446744073709551615 18446744073709551616";
const JUNK: &[&str] = &[
    "(", ")", "[", "]", "{", "}", "\"", "\"\"", ",", ":", "\\", "\\u{0}", "//", "/*", "#", "r#\"", "\n",
    "\r", "\t", "\0", "é", "İ", "🧱", "\u{202e}", "\u{feff}", "null", "None",
];

pub struct Mangler(Xoshiro256PlusPlus);

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Number,
    Name,
    Quoted,
    Mark,
}

impl Mangler {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// `text` without its comments, and with one or two faults. It may no longer be UTF-8.
    pub fn mangle(&mut self, text: &str) -> Vec<u8> {
        let code: Vec<_> = text.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
        let code = code.join("\n");
        let words = split(&code);
        let mut damaged: Vec<Vec<u8>> = words.iter().map(|(_, word)| word.as_bytes().into()).collect();
        for _ in 0..self.0.random_range(1..=2) {
            let wanted = self.pick(&[Kind::Number, Kind::Number, Kind::Name, Kind::Quoted, Kind::Mark]);
            let kin: Vec<_> = (0..words.len()).filter(|&index| words[index].0 == wanted).collect();
            if !kin.is_empty() {
                let (index, other) = (self.pick(&kin), words[self.pick(&kin)].1);
                self.spoil(&mut damaged[index], wanted, other);
            }
        }
        let mut bytes = damaged.concat();
        if self.0.random_ratio(1, 30) {
            bytes.truncate(self.0.random_range(0..=bytes.len()));
        }
        bytes
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.0.random_range(0..items.len())]
    }

    fn spoil(&mut self, word: &mut Vec<u8>, kind: Kind, other: &str) {
        let at = self.0.random_range(0..=word.len());
        match self.0.random_range(0..10) {
            0 => word.clear(),
            1 => word.insert(at, self.0.random()),
            2 => _ = word.splice(at..at, self.pick(JUNK).bytes()),
            3 if at > 0 => _ = word.splice(at..at, vec![word[at - 1]; self.pick(&[1, 2, 300, 5_000])]),
            4..=8 if kind == Kind::Number => *word = self.pick(&Vec::from_iter(NUMBERS.split(' '))).into(),
            _ => *word = other.into(),
        }
    }
}

fn split(mut text: &str) -> Vec<(Kind, &str)> {
    let is_in_word = |symbol: char| symbol.is_alphanumeric() || "_.-".contains(symbol);
    let mut words = Vec::new();
    while let Some(first) = text.chars().next() {
        let word_length = || text.find(|symbol| !is_in_word(symbol)).unwrap_or(text.len());
        let (kind, length) = match first {
            '"' => (Kind::Quoted, text[1..].find('"').map_or(text.len(), |inside| inside + 2)),
            '0'..='9' | '-' => (Kind::Number, word_length()),
            _ if is_in_word(first) => (Kind::Name, word_length()),
            _ => (Kind::Mark, first.len_utf8()),
        };
        words.push((kind, &text[..length]));
        text = &text[length..];
    }
    words
}
