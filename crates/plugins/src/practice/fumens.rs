//! Positions in and out through the clipboard.

use std::rc::Rc;

use downstack_core::{Board, Edit, Fumen, FumenPage, Game, PieceKind, Position};
use downstack_kit::{Context, cycled};
use downstack_play::Snapshot;
use downstack_words::tr;

use super::note::{Note, sentence};
use super::{Dialog, Label, Practice, as_setup, start};
use crate::fumen_problem::fumen_problem;

/// One page of a fumen that was opened.
#[derive(Clone)]
pub(super) struct OpenPage {
    fumen: Rc<Fumen>,
    index: usize,
}

impl OpenPage {
    pub fn first(fumen: Rc<Fumen>) -> Self {
        Self { fumen, index: 0 }
    }

    /// Its number from 1, and how many there are.
    pub fn place(&self) -> (usize, usize) {
        (self.index + 1, self.fumen.pages().len())
    }

    /// What the author wrote. The pieces of a quiz are on show already.
    pub fn comment(&self) -> &str {
        let comment = self.content().comment();
        if comment.starts_with("#Q=") {
            comment.split_once(';').map_or("", |(_, rest)| rest)
        } else {
            comment
        }
    }

    /// The page as a position under the rules of `before`, whose pieces it keeps unless it has its own.
    pub fn open(self, before: &Game, seed: u64, cx: &Context) -> Snapshot<Label> {
        // A fumen may hold full rows and a game may not, so they clear at once.
        let mut rows = self.content().board().to_rows();
        rows.retain(|row| row.contains('.'));
        let board = Board::from_rows(&rows).unwrap_or_default();
        let (held, queue) = self.content().quiz().unwrap_or_else(|| {
            let in_play = self.content().piece().map(|(kind, _)| kind).or(before.known_pieces().next());
            (before.held(), in_play.into_iter().chain(before.known_pieces().skip(1)).collect())
        });

        let mut snapshot = start::begin(before.rules(), before.level(), seed, board, cx);
        snapshot.game.edit(Edit::Queue(&queue));
        snapshot.game.edit(Edit::Held(held));
        snapshot.label.mark = self.piece();
        snapshot.label.page = Some(self);
        as_setup(snapshot)
    }

    /// The page's own piece, where it lies once the full rows under it have cleared.
    fn piece(&self) -> Option<(PieceKind, [Position; 4])> {
        let (kind, cells) = self.content().piece()?;
        let board = self.content().board();
        let is_full = |&y: &_| board.cells().filter(|(cell, _)| cell.y == y).count() == Board::WIDTH as usize;
        let lowered = |Position { x, y }| Position { x, y: y - (0..y).filter(is_full).count() as i8 };
        Some((kind, cells.map(lowered)))
    }

    fn content(&self) -> &FumenPage {
        &self.fumen.pages()[self.index]
    }
}

impl Practice {
    pub(super) fn copy(&mut self, cx: &mut Context) {
        let (game, queue) = (self.game(), self.game().known_pieces().collect::<Vec<_>>());
        match Fumen::from_pages(vec![FumenPage::with_quiz(game.board().clone(), game.held(), &queue)]) {
            Ok(fumen) => self.copied = cx.copy(fumen.encode()),
            Err(error) => self.say(Note::refusal(tr("practice-not-copied"), sentence(fumen_problem(&error)))),
        }
    }

    pub(super) fn turn_page(&mut self, step: i32, cx: &mut Context) {
        if let Some(page) = self.sandbox.label().page.clone().filter(|_| self.has_pages()) {
            self.open_page(OpenPage { index: cycled(page.index, step, page.place().1), ..page }, cx);
        }
    }

    pub(super) fn has_pages(&self) -> bool {
        self.sandbox.label().page.as_ref().is_some_and(|page| page.place().1 > 1)
    }

    pub(super) fn hear_from_clipboard(&mut self, cx: &mut Context) {
        match self.copied.take() {
            None => {}
            Some(Ok(())) => {
                self.say(Note::new(tr("practice-copied"), tr("practice-copied-what")));
            }
            Some(Err(why)) => self.say(Note::refusal(tr("practice-no-clipboard"), sentence(why))),
        }
        match self.pasted.take() {
            None => {}
            Some(Err(why)) => self.say(Note::refusal(tr("practice-no-clipboard"), sentence(why))),
            Some(Ok(text)) => match Fumen::decode(&text) {
                Ok(fumen) => {
                    self.dialog = None;
                    self.open_page(OpenPage::first(Rc::new(fumen)), cx);
                }
                Err(error) => match &mut self.dialog {
                    Some(Dialog::Queue(editor)) => editor.paste(&text),
                    _ => self.say(Note::refusal(tr("practice-not-pasted"), sentence(fumen_problem(&error)))),
                },
            },
        }
    }

    fn open_page(&mut self, page: OpenPage, cx: &mut Context) {
        let is_too_tall = page.content().board().stack_height() > self.game().rules().rule_set().rows();
        let seed = cx.fresh_seed();
        self.sandbox.push(page.open(self.game(), seed, cx), cx.now());
        if is_too_tall {
            self.say(Note::refusal(tr("practice-cut-off"), tr("practice-cut-off-why")));
        }
    }
}
