//! Trying a move again, from a review or from the deck, and hearing whether it is better.

use downstack_bot::review::{Aim, Assessment, Grade, Grader, Task};
use downstack_canvas::{Canvas, Rect, TextStyle, extras};
use downstack_core::{Edit, Lock, Playback, PlayedPiece, RuleSet};
use downstack_kit::widgets::{Hint, page};
use downstack_kit::{Action, Context, Input, Nav, Reply, Scene, Transition};
use downstack_play::{Sandbox, Snapshot, Tally};
use downstack_profile::Record;
use downstack_theme::Cue;
use downstack_words::tr;

use super::board::{self, LineShow, draw_mark, draw_position};
use super::deck::{Card, Deck};
use super::{finish, panels};
use crate::practice::TakeOver;
use crate::sandboxes::wake_for_effects;

/// Two losses that are nearer than this are the same, as far as a search can tell.
const NOTICEABLE: f32 = 1.5;
/// Unless its words need more.
const CARD_HEIGHT: f32 = 8.2;

/// A piece to place again.
pub(super) struct Exercise {
    pub played: PlayedPiece,
    pub assessment: Assessment,
    pub aim: Aim,
    /// What stands for it in the deck, if it can be there.
    pub card: Option<Card>,
}

pub(super) struct Drill {
    /// Whether it goes through the deck.
    is_of_deck: bool,
    stage: Stage,
    /// How many cards the deck has.
    cards: usize,
    /// How many more it has whose replay cannot be read.
    unread_cards: usize,
    /// The replays that could not be read in this visit, each with the reason. Their cards wait for another.
    unread: Vec<(String, String)>,
}

enum Stage {
    /// The next card is yet to be asked for.
    Drawing,
    Reading(Card, Reply<Playback>),
    Preparing(Card, Task<Option<Box<Exercise>>>),
    Trying(Box<Attempt>),
    NoCards,
}

struct Attempt {
    exercise: Exercise,
    sandbox: Sandbox,
    /// The player's new move, while it is graded and after.
    answer: Option<(Lock, Task<Assessment>, Option<Assessment>)>,
    /// Only the first try counts for the deck. This is the id of the words for what came of it.
    fate: Option<&'static str>,
    line: Option<LineShow>,
    tries: u32,
}

impl Drill {
    pub fn of_one(exercise: Exercise, cx: &mut Context) -> Self {
        Self {
            is_of_deck: false,
            stage: Stage::Trying(Attempt::new(exercise, cx).into()),
            cards: 0,
            unread_cards: 0,
            unread: Vec::new(),
        }
    }

    pub fn of_deck(_: &mut Context) -> Self {
        Self { is_of_deck: true, stage: Stage::Drawing, cards: 0, unread_cards: 0, unread: Vec::new() }
    }

    /// Moves on by one stage, and says whether it could.
    fn advance(&mut self, cx: &mut Context) -> bool {
        self.stage = match &mut self.stage {
            Stage::Drawing => self.draw_from_deck(cx),
            Stage::Reading(card, reply) => match reply.take() {
                Some(Ok(playback)) => {
                    let wanted = card.clone();
                    Stage::Preparing(
                        card.clone(),
                        Task::start(cx.waker(), move |_| prepare(wanted, &playback)),
                    )
                }
                Some(Err(why)) => {
                    self.unread.push((card.replay.clone(), why));
                    Stage::Drawing
                }
                None => return false,
            },
            Stage::Preparing(card, task) => match finish(task, cx) {
                Some(Some(exercise)) => Stage::Trying(Attempt::new(*exercise, cx).into()),
                // This release finds no mistake there.
                Some(None) => {
                    Deck::remove(card, cx);
                    Stage::Drawing
                }
                None => return false,
            },
            Stage::Trying(_) | Stage::NoCards => return false,
        };
        true
    }

    fn draw_from_deck(&mut self, cx: &mut Context) -> Stage {
        let deck = Deck::load(cx);
        let can_be_read = |card: &&Card| self.unread.iter().all(|(replay, _)| *replay != card.replay);
        self.cards = deck.cards().filter(can_be_read).count();
        self.unread_cards = deck.cards().count() - self.cards;
        let Some(card) = deck.cards().find(can_be_read) else {
            if let Some((_, why)) = self.unread.first() {
                cx.notify(why);
            }
            return Stage::NoCards;
        };
        // Only its name is needed, so a card need not wait for a long log of records to be read.
        let record = Record { replay: Some(card.replay.clone()), ..Default::default() };
        Stage::Reading(card.clone(), cx.read_replay(&record))
    }
}

fn prepare(card: Card, playback: &Playback) -> Option<Box<Exercise>> {
    let played = playback.replay().played_pieces(card.player).nth(card.piece)?;
    let aim = Aim::of(playback.replay(), &played.game);
    let assessment = Grader::new(aim).grade(&played.game, &played.lock, played.is_held);
    assessment.mistake.is_some().then(|| Exercise { played, assessment, aim, card: Some(card) }.into())
}

impl Attempt {
    fn new(exercise: Exercise, cx: &mut Context) -> Self {
        Self { sandbox: sandbox(&exercise, cx), exercise, answer: None, fate: None, line: None, tries: 1 }
    }

    fn verdict(&self) -> Option<(&Lock, &Assessment)> {
        self.answer.as_ref().and_then(|(lock, _, assessment)| Some((lock, assessment.as_ref()?)))
    }

    fn play(&mut self, cx: &mut Context) {
        if self.answer.is_some() {
            return;
        }
        let (Exercise { played, aim, .. }, mut placed) = (&self.exercise, None);
        self.sandbox.update(cx, |lock, start| {
            placed.get_or_insert((*lock, played.game.can_hold() && !start.can_hold()));
            true
        });
        if let Some((lock, is_held)) = placed {
            let (game, aim) = (played.game.clone(), *aim);
            self.answer = Some((
                lock,
                Task::start(cx.waker(), move |_| Grader::new(aim).grade(&game, &lock, is_held)),
                None,
            ));
        }
    }

    fn update(&mut self, unread_cards: usize, cx: &mut Context) {
        self.play(cx);
        if let Some(line) = &mut self.line {
            line.update(cx);
        }
        cx.set_playing(self.answer.is_none());
        let Some((_, task, assessment @ None)) = &mut self.answer else { return };
        *assessment = finish(task, cx);
        if let Some(is_right) = assessment.as_ref().map(|it| it.mistake.is_none()) {
            cx.play(if is_right { Cue::Complete } else { Cue::GameOver });
            if let Some(card) = self.exercise.card.as_ref().filter(|_| self.fate.is_none()) {
                self.fate = Some(match (is_right, Deck::answer(card, is_right, unread_cards, cx)) {
                    (false, _) => "drill-missed",
                    (true, true) => "drill-right-once",
                    (true, false) => "drill-learnt",
                });
            }
        }
    }

    /// The best line that is known.
    fn show_line(&mut self, cx: &Context) {
        let original = self.exercise.assessment.mistake.as_ref();
        let mistake = self.verdict().and_then(|(_, it)| it.mistake.as_ref()).or(original);
        let line = mistake.map(|mistake| LineShow::new(&self.exercise.played.game, &mistake.line, cx.now()));
        self.line = line.filter(|_| self.line.is_none());
    }

    fn draw_board(&self, canvas: &mut Canvas) {
        let (played, theme) = (&self.exercise.played, canvas.theme());
        let area = match (&self.line, &self.answer) {
            (Some(line), _) => line.draw(canvas),
            (None, None) => self.sandbox.session().view(0, "", "").draw_bare(canvas),
            (None, Some((lock, _, assessment))) => {
                let area = draw_position(canvas, &played.game);
                let colour = assessment.as_ref().map_or(theme.dim, |it| panels::colour_of(it.grade, theme));
                canvas.piece(area.grid, lock.piece);
                draw_mark(canvas, area.grid, lock.piece.cells(), colour, true);
                area
            }
        };
        let style = TextStyle::Label.left().within(area.status.width - 0.8);
        canvas.text(tr("drill-try"), style, area.status.top_left().offset(0.55, 0.7));
        canvas.text(self.tries, TextStyle::Figure.left(), area.status.top_left().offset(0.55, 1.7));
    }

    fn draw_card(&self, canvas: &mut Canvas, mut area: Rect, next: &str) {
        let (Exercise { played, assessment: old, aim, .. }, theme) = (&self.exercise, canvas.theme());
        let Some((lock, new)) = self.verdict() else {
            let task = if old.mistake.is_some() { tr("drill-find-better") } else { tr("drill-place-again") };
            let notes = [tr!("drill-judged-for", aim = aim.words()).to_string()];
            panels::Card {
                heading: &tr("drill-your-move"),
                colour: theme.accent,
                sentence: task,
                notes: &notes,
                buttons: &[],
            }
            .draw(canvas, area.cut_top(CARD_HEIGHT));
            return;
        };
        let is_same = lock.piece.cells().iter().all(|cell| played.lock.piece.cells().contains(cell));
        let (heading, sentence) = match new.grade {
            _ if is_same => ("drill-same", "drill-same-about"),
            Grade::Best if old.grade != Grade::Best => ("drill-better", "drill-best-about"),
            _ if new.grade < old.grade || new.loss + NOTICEABLE < old.loss => {
                ("drill-better", "drill-better-about")
            }
            _ if new.loss > old.loss + NOTICEABLE => ("drill-worse", "drill-worse-about"),
            _ => ("drill-equal", "drill-equal-about"),
        };
        let notes: Vec<_> = new
            .mistake
            .iter()
            .map(|it| it.reason.to_string())
            .chain(self.fate.map(|id| tr(id).to_owned()))
            .collect();
        let heading = &format_args!("{} · {}", tr(heading), panels::name_of(new.grade));
        let card = panels::Card {
            heading,
            colour: panels::colour_of(new.grade, theme),
            sentence: tr(sentence),
            notes: &notes,
            buttons: &[(next, Nav::Confirm), (tr("drill-again"), Nav::Retry)],
        };
        let height = card.height(canvas, area.width).max(CARD_HEIGHT).min(area.height);
        card.draw(canvas, area.cut_top(height));
    }
}

fn sandbox(exercise: &Exercise, cx: &mut Context) -> Sandbox {
    let mut game = exercise.played.game.clone();
    let rule_set = game.rules().rule_set();
    game.edit(Edit::TakeOver(cx.settings().setup(rule_set).handling));
    cx.set_rule_set(rule_set);
    Sandbox::new(Snapshot { game, tally: Tally::default(), label: () }, rule_set != RuleSet::Modern, cx)
}

impl Scene for Drill {
    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        let Stage::Trying(attempt) = &mut self.stage else {
            return if input.is(Nav::Back) { Transition::Pop } else { Transition::Stay };
        };
        attempt.play(cx);
        if input.is(Nav::Retry) {
            attempt.tries += u32::from(attempt.answer.is_some());
            (attempt.sandbox, attempt.answer, attempt.line) = (sandbox(&attempt.exercise, cx), None, None);
        } else if attempt.answer.is_none() && input.is_interruption() {
            attempt.sandbox.stand_by(cx.now());
        } else if input.is(Nav::Pause)
            || (input.is(Nav::Back) && (attempt.answer.is_some() || input.command().is_none()))
        {
            return Transition::Pop;
        } else if attempt.answer.is_none() {
            attempt.sandbox.input(input, cx);
            attempt.play(cx);
        } else if input.is(Nav::View) {
            attempt.show_line(cx);
        } else if input.is(Nav::ViewOther) {
            return Transition::open(TakeOver::new(&attempt.exercise.played.game, &[]));
        } else if input.is(Nav::Confirm) && attempt.verdict().is_some() {
            if !self.is_of_deck {
                return Transition::Pop;
            }
            self.stage = Stage::Drawing;
        }
        Transition::Stay
    }

    fn update(&mut self, cx: &mut Context) -> Transition {
        while self.advance(cx) {}
        if let Stage::Trying(attempt) = &mut self.stage {
            attempt.update(self.unread_cards, cx);
            if attempt.answer.is_none() {
                wake_for_effects(attempt.sandbox.session(), cx);
            }
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas) {
        let Stage::Trying(attempt) = &self.stage else {
            let area = page(canvas, tr("name-drills"));
            if let Stage::NoCards = self.stage {
                canvas.paragraph(
                    tr("drill-none"),
                    TextStyle::Body.left().dim(),
                    area.top_left().offset(0.0, 0.5),
                    area.width.min(20.0),
                );
            }
            return;
        };
        let mut area = canvas.bounds();
        area.cut_bottom(1.0);
        let (board, mut words) = board::split(area);
        extras::within(canvas, board, |canvas| attempt.draw_board(canvas));
        let (style, row) = (TextStyle::Title.sized(1.2).left(), words.cut_top(2.2));
        if self.is_of_deck {
            let (left, small) = (tr!("drill-left", count = self.cards), TextStyle::Caption.right());
            let room = row.width - canvas.text_width(&left, small) - 0.3;
            canvas.text(tr("name-drills"), style.within(room), row.left_middle());
            canvas.text(left, small, row.right_middle());
        } else {
            canvas.text(tr("review-try"), style.within(row.width), row.left_middle());
        }
        attempt.draw_card(canvas, words, tr(if self.is_of_deck { "drill-next" } else { "drill-back" }));
    }

    fn hints(&self) -> &[Hint] {
        const AGAIN: Hint = Hint::new(&[Action::Nav(Nav::Retry)], "drill-again");
        const LINE: Hint = Hint::new(&[Action::Nav(Nav::View)], "review-show-line");
        const PRACTICE: Hint = Hint::new(&[Action::Nav(Nav::ViewOther)], "drill-hint-practice");
        const NEXT: Hint = Hint::new(&[Action::Nav(Nav::Confirm)], "drill-next");
        const LEAVE: Hint = Hint::new(&[Action::Nav(Nav::Pause)], "drill-back");
        match &self.stage {
            Stage::Trying(attempt) if attempt.answer.is_none() => &[AGAIN, LEAVE],
            Stage::Trying(_) if self.is_of_deck => &[NEXT, AGAIN, LINE, PRACTICE, Hint::BACK],
            Stage::Trying(_) => &[AGAIN, LINE, PRACTICE, Hint::BACK],
            _ => &[Hint::BACK],
        }
    }
}
