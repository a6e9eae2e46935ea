//! Queue patterns, such as `T,[^T]p4`.

use std::str::{Chars, FromStr};
use std::sync::Arc;

use crate::PieceKind;
use crate::random::Random;

const EVERY_PIECE: u8 = 0x7f;

/// A recipe for a run of pieces, in the notation that players use for perfect clears.
///
/// | Written | Deals |
/// |---|---|
/// | `T` | That piece |
/// | `*`, `[SZ]`, `[^T]` | One of all seven, of those, or of all but those |
/// | `*p4`, `[^T]p4` | Four different ones of them |
/// | `*!`, `[IJL]!` | Each of them once |
///
/// Commas, spaces and letter case mean nothing.
///
/// ```
/// use downstack_core::Pattern;
///
/// assert_eq!("t [^T]p4".parse::<Pattern>()?, "T,[IJLOSZ]p4".parse()?);
/// assert!("[SZ]p3".parse::<Pattern>().is_err());
/// # Ok::<(), downstack_core::PatternError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Pattern(Arc<Vec<Group>>);

/// Some different pieces out of a set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Group {
    /// Bit n is set for the nth of [`PieceKind::ALL`].
    pub(crate) set: u8,
    pub(crate) count: u8,
}

impl Group {
    pub(crate) fn pieces(self) -> impl Iterator<Item = PieceKind> {
        PieceKind::ALL.into_iter().filter(move |&kind| self.set >> kind as u8 & 1 == 1)
    }

    /// In how many ways it can deal.
    fn orders(self) -> u64 {
        (0..self.count).map(|dealt| u64::from(self.set.count_ones() - u32::from(dealt))).product()
    }

    /// The one of those with this number, in alphabetical order.
    fn order(mut self, mut number: u64) -> impl Iterator<Item = PieceKind> {
        let mut orders = self.orders();
        (0..self.count).filter_map(move |_| {
            orders /= u64::from(self.set.count_ones());
            let kind = self.pieces().nth((number / orders) as usize)?;
            number %= orders;
            self.set ^= 1 << kind as u8;
            Some(kind)
        })
    }
}

impl Pattern {
    const MOST_GROUPS: usize = 1000;

    /// Whether any queue that it stands for has `kind` in it.
    pub fn can_deal(&self, kind: PieceKind) -> bool {
        self.0.iter().any(|group| group.pieces().any(|piece| piece == kind))
    }

    /// How many pieces each of its queues has.
    pub fn piece_count(&self) -> usize {
        self.0.iter().map(|group| usize::from(group.count)).sum()
    }

    /// How many different queues it stands for, or `None` if that is too many to count.
    pub fn queue_count(&self) -> Option<u64> {
        self.0.iter().try_fold(1_u64, |count, group| count.checked_mul(group.orders()))
    }

    /// One of its queues. They are numbered from 0 in alphabetical order, and after the last comes the first.
    ///
    /// ```
    /// use downstack_core::{Pattern, PieceKind};
    ///
    /// let pattern: Pattern = "T,[IJL]p2".parse()?;
    /// assert_eq!(pattern.queue_count(), Some(6));
    /// assert_eq!(pattern.queue(2).map(PieceKind::letter).collect::<String>(), "TJI");
    /// # Ok::<(), downstack_core::PatternError>(())
    /// ```
    pub fn queue(&self, mut number: u64) -> impl Iterator<Item = PieceKind> {
        let mut parts = Vec::with_capacity(self.0.len());
        for group in self.0.iter().rev() {
            parts.push(group.order(number % group.orders()));
            number /= group.orders();
        }
        parts.into_iter().rev().flatten()
    }

    /// One of its queues, each as likely as any other.
    pub fn deal(&self, seed: u64) -> Vec<PieceKind> {
        let mut random = Random::for_pieces(seed);
        self.0.iter().flat_map(|group| group.order(random.below(group.orders() as usize) as u64)).collect()
    }

    /// The pattern of its first `pieces` pieces, or of its first one if that is 0.
    #[must_use]
    pub fn cut_to(&self, pieces: usize) -> Self {
        let mut left = pieces.max(1);
        let groups = self.0.iter().map_while(|group| {
            let count = left.min(group.count.into());
            left -= count;
            (count > 0).then_some(Group { count: count as u8, ..*group })
        });
        Self(Arc::new(groups.collect()))
    }

    pub(crate) fn new(groups: Vec<Group>) -> Result<Self, PatternError> {
        let is_sound = |group: &Group| {
            group.set <= EVERY_PIECE && (1..=group.set.count_ones()).contains(&group.count.into())
        };
        if !(1..=Self::MOST_GROUPS).contains(&groups.len()) {
            Err(PatternError::Length)
        } else if !groups.iter().all(is_sound) {
            Err(PatternError::Count)
        } else {
            Ok(Self(groups.into()))
        }
    }

    /// There is at least one, and each deals at least one piece.
    pub(crate) fn groups(&self) -> &[Group] {
        &self.0
    }
}

/// Why a text is no [`Pattern`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PatternError {
    /// A character has no meaning where it stands.
    #[error("{0:?} has no meaning here; write pieces as IJLOSTZ, `*`, `[SZ]` or `[^T]p4`")]
    Unknown(char),
    /// A set is never closed.
    #[error("a `[` is never closed; add `]`")]
    Unclosed,
    /// A set has no pieces, or fewer than are taken from it.
    #[error("a set must have a piece, and its `p` a number from 1 to its size")]
    Count,
    /// There are no parts, or too many.
    #[error("a pattern has 1 to {} parts", Pattern::MOST_GROUPS)]
    Length,
}

impl FromStr for Pattern {
    type Err = PatternError;

    fn from_str(text: &str) -> Result<Self, PatternError> {
        let text = text.replace(|letter: char| letter == ',' || letter.is_whitespace(), "");
        let (mut rest, mut groups) = (text.chars(), Vec::new());
        while let Some(first) = rest.next() {
            let set = match first {
                '*' => EVERY_PIECE,
                '[' => read_set(&mut rest)?,
                letter => bit(letter)?,
            };
            groups.push(Group { set, count: read_count(&mut rest, set)? });
        }
        Self::new(groups)
    }
}

fn bit(letter: char) -> Result<u8, PatternError> {
    let kind = PieceKind::from_letter(letter.to_ascii_uppercase()).ok_or(PatternError::Unknown(letter))?;
    Ok(1 << kind as u8)
}

fn read_set(rest: &mut Chars) -> Result<u8, PatternError> {
    let (inside, after) = rest.as_str().split_once(']').ok_or(PatternError::Unclosed)?;
    *rest = after.chars();
    let (letters, flipped) = inside.strip_prefix('^').map_or((inside, 0), |letters| (letters, EVERY_PIECE));
    Ok(letters.chars().try_fold(0, |set, letter| Ok(set | bit(letter)?))? ^ flipped)
}

fn read_count(rest: &mut Chars, set: u8) -> Result<u8, PatternError> {
    let mut ahead = rest.clone();
    let count = match ahead.next() {
        Some('!') => set.count_ones(),
        Some('p' | 'P') => ahead.next().and_then(|digit| digit.to_digit(10)).ok_or(PatternError::Count)?,
        _ => return Ok(1),
    };
    *rest = ahead;
    Ok(count as u8)
}
