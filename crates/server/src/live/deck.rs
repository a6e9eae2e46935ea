//! Deals one player's questions, with no repeat until the pack is used up.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use crate::quiz::Question;

#[derive(Debug)]
pub struct Deck {
    seen: Vec<u64>,
    random: Xoshiro256PlusPlus,
}

/// A question with its choices in the order that one player sees.
#[derive(Debug)]
pub struct Card {
    pub id: u64,
    pub text: String,
    pub choices: Vec<String>,
    pub answer: usize,
}

impl Deck {
    pub fn new(seen: impl IntoIterator<Item = u64>, seed: u64) -> Self {
        Self { seen: seen.into_iter().collect(), random: Xoshiro256PlusPlus::seed_from_u64(seed) }
    }

    /// Forgets what has been seen if that is the whole pack, and returns whether it was.
    pub fn renew_if_used_up(&mut self, pack: &[Question]) -> bool {
        let is_used_up = pack.iter().all(|question| self.seen.contains(&question.id));
        if is_used_up {
            self.seen.clear();
        }
        is_used_up
    }

    pub fn deal(&mut self, pack: &[Question]) -> Option<Card> {
        let unseen: Vec<_> = pack.iter().filter(|question| !self.seen.contains(&question.id)).collect();
        let question = *unseen.choose(&mut self.random)?;
        self.seen.push(question.id);
        Some(self.shuffle(question))
    }

    pub fn shuffle(&mut self, question: &Question) -> Card {
        let mut choices = question.wrong.clone();
        choices.shuffle(&mut self.random);
        let answer = self.random.random_range(0..=choices.len());
        choices.insert(answer, question.right.clone());
        Card { id: question.id, text: question.text.clone(), choices, answer }
    }
}
