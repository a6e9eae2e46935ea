//! The positions that practice begins from.

use std::rc::Rc;

use downstack_core::{
    Board, Edit, Event, EventKind, Fumen, Game, Micros, Progression, RuleSet, Rules, Setup,
};

use super::fumens::Page;
use super::{Label, as_setup, is_modern};
use crate::sandbox::{Snapshot, Tally};
use crate::{Context, Transition};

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

pub(crate) enum Origin {
    Asked(PracticeStart),
    Replay(Box<Snapshot<()>>),
}

impl Default for Origin {
    fn default() -> Self {
        Self::Asked(PracticeStart::default())
    }
}

/// Opens practice on `game`, a moment of a replay whose events from start to end are `history`.
pub(crate) fn take_over(cx: &mut Context, game: &Game, history: &[Event]) -> Transition {
    let locks = history.iter().filter(|event| matches!(event.kind, EventKind::Locked(_)));
    let (mut game, mut tally) = (game.clone(), Tally::default());
    let played = game.pieces() as usize;
    locks.clone().take(played).for_each(|event| tally.read(event));
    game.edit(Edit::TakeOver(cx.store.settings().handling));
    // A classic randomizer may depend on the timing of play, so the pieces that really came are dealt again.
    if !is_modern(&game) {
        let kind = |event: &Event| match event.kind {
            EventKind::Locked(lock) => Some(lock.piece.kind()),
            _ => None,
        };
        let coming: Vec<_> = locks.skip(played).filter_map(kind).collect();
        if coming.len() > game.known_pieces().count() {
            game.edit(Edit::Queue(&coming));
        }
    }
    cx.practice = Some(Origin::Replay(Box::new(Snapshot { game, tally, label: () })));
    Transition::push("practice")
}

impl Origin {
    pub(super) fn into_snapshot(self, cx: &mut Context) -> Snapshot<Label> {
        let start = match self {
            Self::Asked(start) => start,
            Self::Replay(moment) => {
                return as_setup(Snapshot {
                    game: moment.game,
                    tally: moment.tally,
                    label: Label::default(),
                });
            }
        };
        let mut rules = start.rule_set.default_rules();
        if let Rules::Modern(modern) = &mut rules {
            modern.kicks = cx.store.settings().kicks;
        }
        if start.seed.is_some() {
            rules.deal_by_seed();
        }
        let level = start.level.unwrap_or(*start.rule_set.levels().start());
        let seed = start.seed.unwrap_or_else(|| cx.fresh_seed());
        let empty = begin(&rules, level, seed, Board::default(), cx);
        match start.fumen {
            Some(fumen) => Page::first(Rc::new(fumen)).open(&empty.game, seed, cx),
            None => empty,
        }
    }
}

/// A game on `board` with its first piece in play, no goal and a level that stays.
pub(super) fn begin(rules: &Rules, level: u32, seed: u64, board: Board, cx: &Context) -> Snapshot<Label> {
    let mut setup = Setup::endless(rules.clone(), level);
    (setup.progression, setup.handling) = (Progression::Fixed, cx.store.settings().handling);
    (setup.seed, setup.start.board) = (seed, board);
    let mut game = Game::new(&setup);
    game.advance_to(Micros::ZERO, &mut Vec::new());
    Snapshot { game, tally: Tally::default(), label: Label::default() }
}
