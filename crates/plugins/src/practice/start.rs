//! The positions that practice begins from.

use std::rc::Rc;

use downstack_core::{Board, Edit, Event, EventKind, Fumen, Game, RuleSet, Rules, Setup};
use downstack_kit::Context;
use downstack_play::{Snapshot, Tally};

use super::fumens::OpenPage;
use super::{Label, as_setup, is_modern};
use crate::sandboxes::{first_snapshot, steady_setup};

/// What the command line may ask of practice. The default is what the menu opens.
#[derive(Clone, Debug, Default)]
pub struct PracticeStart {
    /// The rules to practise under.
    pub rule_set: RuleSet,
    /// The level, which stays as it is; the rule set's first if `None`.
    pub level: Option<u32>,
    /// Fixes the pieces.
    pub seed: Option<u64>,
    /// Opened at its first page.
    pub fumen: Option<Fumen>,
}

/// A moment of a replay, to be played on from.
pub struct TakeOver {
    game: Game,
    /// Every lock of the replay, from its start to its end.
    locks: Vec<Event>,
}

impl TakeOver {
    /// `history` is the events of `game` from the start of the replay to its end.
    pub fn new(game: &Game, history: &[Event]) -> Self {
        let locks = history.iter().filter(|event| matches!(event.kind, EventKind::Locked(_)));
        Self { game: game.clone(), locks: locks.copied().collect() }
    }

    pub(super) fn into_snapshot(self, cx: &Context) -> Snapshot<Label> {
        let Self { mut game, locks } = self;
        let played = game.pieces() as usize;
        let mut tally = Tally::default();
        locks.iter().take(played).for_each(|event| tally.read(event));
        game.edit(Edit::TakeOver(cx.settings().setup(game.rules().rule_set()).handling));
        // A classic randomizer may depend on the timing of play, so the pieces that really came are dealt again.
        if !is_modern(&game) {
            let kind = |event: &Event| match event.kind {
                EventKind::Locked(lock) => Some(lock.piece.kind()),
                _ => None,
            };
            let coming: Vec<_> = locks.iter().skip(played).filter_map(kind).collect();
            if coming.len() > game.known_pieces().count() {
                game.edit(Edit::Queue(&coming));
            }
        }
        as_setup(Snapshot { game, tally, label: Label::default() })
    }
}

impl PracticeStart {
    pub(super) fn into_snapshot(self, cx: &mut Context) -> Snapshot<Label> {
        let Setup { mut rules, level: first_level, .. } = cx.settings().setup(self.rule_set);
        if self.seed.is_some() {
            rules.deal_by_seed();
        }
        let seed = self.seed.unwrap_or_else(|| cx.fresh_seed());
        let empty = begin(&rules, self.level.unwrap_or(first_level), seed, Board::default(), cx);
        match self.fumen {
            Some(fumen) => OpenPage::first(Rc::new(fumen)).open(&empty.game, seed, cx),
            None => empty,
        }
    }
}

/// A game on `board` with its first piece in play, no goal and a level that stays.
pub(super) fn begin(rules: &Rules, level: u32, seed: u64, board: Board, cx: &Context) -> Snapshot<Label> {
    let mut setup = steady_setup(rules.rule_set(), seed, cx);
    setup.rules = rules.clone();
    setup.level = level;
    setup.start.board = board;
    first_snapshot(&setup)
}
