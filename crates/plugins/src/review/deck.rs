//! The player's mistakes, in the order that they come back.

use std::fmt::Write;

use downstack_bot::review::Review;
use downstack_kit::Context;

const KEY: &str = "coach/deck";
const VERSION: &str = "1";
const MOST_CARDS: usize = 200;
/// Of one game, only the worst join.
const CARDS_PER_GAME: usize = 5;
/// One that was missed comes back after this many others.
const AFTER_A_MISS: usize = 3;
/// It leaves once it has been got right this many times in a row.
const TO_LEAVE: u8 = 2;

/// One piece of a replay, which keeps the position and its rules.
#[derive(Clone, PartialEq)]
pub(super) struct Card {
    pub replay: String,
    pub player: usize,
    /// From 0.
    pub piece: usize,
}

pub(super) struct Deck {
    /// The next first, each with how often in a row it has been got right.
    cards: Vec<(Card, u8)>,
    /// Those that have left, so that a second look at their game does not bring them back.
    learnt: Vec<(Card, u8)>,
}

impl Deck {
    /// Whatever of it cannot be read is left out.
    pub fn load(cx: &Context) -> Self {
        let text = cx.saved::<String>(KEY).unwrap_or_default();
        let mut fields = text.split(';');
        let card = |text: &str| {
            let [player, piece, streak, replay] = text.splitn(4, ',').collect::<Vec<_>>()[..] else {
                return None;
            };
            let card =
                Card { replay: replay.into(), player: player.parse().ok()?, piece: piece.parse().ok()? };
            Some((card, streak.parse().ok()?))
        };
        let is_known = fields.next() == Some(VERSION);
        let (cards, learnt) =
            fields.filter(|_| is_known).filter_map(card).partition(|&(_, streak)| streak < TO_LEAVE);
        Self { cards, learnt }
    }

    /// The next first.
    pub fn cards(&self) -> impl Iterator<Item = &Card> {
        self.cards.iter().map(|(card, _)| card)
    }

    /// Adds the worst mistakes of a game, unless it has had a card from that game.
    pub fn add_game(replay: &str, player: usize, review: &Review, cx: &mut Context) {
        let mut deck = Self::load(cx);
        let mut worst: Vec<_> = review.pieces.iter().map(|piece| &piece.assessment).enumerate().collect();
        worst.retain(|(_, assessment)| assessment.mistake.is_some());
        worst.sort_by(|(_, a), (_, b)| b.grade.cmp(&a.grade).then(b.loss.total_cmp(&a.loss)));
        if !worst.is_empty() && deck.cards.iter().chain(&deck.learnt).all(|(card, _)| card.replay != replay) {
            let cards = worst.iter().map(|&(piece, _)| (Card { replay: replay.into(), player, piece }, 0));
            deck.cards.extend(cards.take(CARDS_PER_GAME));
            deck.cards.drain(..deck.cards.len().saturating_sub(MOST_CARDS));
            deck.save(cx);
        }
    }

    /// Notes the first try at `card`, and says whether it is still in the deck. The first `unread` cards do not come up.
    pub fn answer(card: &Card, is_right: bool, unread: usize, cx: &mut Context) -> bool {
        let mut deck = Self::load(cx);
        let streak = match deck.take(card) {
            _ if !is_right => 0,
            Some(streak) => streak.saturating_add(1),
            // One that was not in the deck has no need to join it.
            None => TO_LEAVE,
        };
        let stays = streak < TO_LEAVE;
        if stays {
            let place =
                if is_right { deck.cards.len() } else { (unread + AFTER_A_MISS).min(deck.cards.len()) };
            deck.cards.insert(place, (card.clone(), streak));
        } else {
            deck.learnt.insert(0, (card.clone(), TO_LEAVE));
        }
        deck.cards.truncate(MOST_CARDS);
        deck.save(cx);
        stays
    }

    pub fn remove(card: &Card, cx: &mut Context) {
        let mut deck = Self::load(cx);
        deck.take(card);
        deck.save(cx);
    }

    fn take(&mut self, card: &Card) -> Option<u8> {
        Some(self.cards.remove(self.cards.iter().position(|(other, _)| other == card)?).1)
    }

    fn save(&self, cx: &mut Context) {
        let mut text = String::from(VERSION);
        for (Card { replay, player, piece }, streak) in
            self.cards.iter().chain(self.learnt.iter().take(MOST_CARDS))
        {
            _ = write!(text, ";{player},{piece},{streak},{replay}");
        }
        cx.save(KEY, text);
    }
}
