//! Comments of the form `#Q=[held](current)next;after`, which follow the pieces played from page to page.

use std::fmt;

use crate::PieceKind;

pub(super) const MARK: &str = "#Q=";

pub(super) struct Quiz<'a> {
    pub(super) held: Option<PieceKind>,
    /// The current piece, then the next ones.
    pub(super) queue: Vec<PieceKind>,
    /// The comment that takes over when the pieces run out. It may be another quiz.
    pub(super) after: Option<&'a str>,
}

impl<'a> Quiz<'a> {
    pub(super) fn parse(comment: &'a str) -> Option<Self> {
        let text = comment.strip_prefix(MARK)?;
        let (text, after) = text.split_once(';').map_or((text, None), |(text, after)| (text, Some(after)));
        let (held, text) = text.trim_start().strip_prefix('[')?.split_once(']')?;
        let (current, next) = text.trim_start().strip_prefix('(')?.split_once(')')?;
        let (held, current) = (pieces(held)?, pieces(current)?);
        if held.len() > 1 || current.len() > 1 {
            return None;
        }
        // With no current piece, the held one takes its place.
        let (held, current) = if current.is_empty() { (current, held) } else { (held, current) };
        Some(Self { held: held.first().copied(), queue: [current, pieces(next)?].concat(), after })
    }

    /// A piece that the quiz does not offer leaves it as it is.
    fn play(&mut self, kind: PieceKind) {
        let Some(&current) = self.queue.first() else { return };
        if current == kind {
            self.queue.remove(0);
        } else if self.held == Some(kind) {
            self.held = Some(self.queue.remove(0));
        } else if self.held.is_none() && self.queue.get(1) == Some(&kind) {
            self.held = Some(current);
            self.queue.drain(..2);
        }
    }
}

impl fmt::Display for Quiz<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letters = |kinds: &[PieceKind]| kinds.iter().map(|kind| kind.letter()).collect::<String>();
        let (current, next) = self.queue.split_at(self.queue.len().min(1));
        write!(
            formatter,
            "{MARK}[{}]({}){}",
            letters(self.held.as_slice()),
            letters(current),
            letters(next)
        )?;
        self.after.map_or(Ok(()), |after| write!(formatter, ";{after}"))
    }
}

/// The comment that the next page inherits, once `played` has locked.
pub(super) fn inherited(comment: &str, played: Option<PieceKind>) -> String {
    let Some(mut quiz) = Quiz::parse(comment) else { return comment.to_owned() };
    if let Some(kind) = played {
        quiz.play(kind);
    }
    if quiz.queue.is_empty() {
        quiz.queue.extend(quiz.held.take());
    }
    if quiz.queue.is_empty() { quiz.after.unwrap_or_default().to_owned() } else { quiz.to_string() }
}

fn pieces(text: &str) -> Option<Vec<PieceKind>> {
    let letters = text.chars().filter(|letter| !letter.is_whitespace());
    letters.map(|letter| PieceKind::from_letter(letter.to_ascii_uppercase())).collect()
}
