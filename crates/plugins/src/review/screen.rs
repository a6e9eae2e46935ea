//! The review of one game.

use downstack_bot::review::{Aim, Grade, Review, ReviewedPiece, Reviewer, Split, Task, splits};
use downstack_canvas::{Canvas, Rect, TextStyle, extras};
use downstack_core::{Playback, Replay};
use downstack_kit::widgets::Hint;
use downstack_kit::{Action, Context, Input, Nav, Reply, Scene, Transition, cycled};
use downstack_play::ReviewRequest;
use downstack_profile::Record;
use downstack_words::{tr, tr_written};

use super::background::Shared;
use super::board::{self, LineShow, draw_mark, draw_position};
use super::deck::{Card, Deck};
use super::drill::{Drill, Exercise};
use super::journal::Journal;
use super::timeline::{self, Timeline};
use super::{finish, panels};
use crate::drawing::above_keys;
use crate::replay::shown_name;

pub(super) struct ReviewScreen {
    record: Option<Record>,
    reading: Reply<Playback>,
    replay: Option<Replay>,
    /// `None` until the replay says which the record is of.
    player: Option<usize>,
    stage: Stage,
    best_reading: Reply<Playback>,
    best_task: Option<Task<Vec<Split>>>,
    best_splits: Vec<Split>,
    is_working: Shared,
    hints: Vec<Hint>,
}

enum Stage {
    Reading,
    Working(Reviewer),
    Showing(Box<Showing>),
}

struct Showing {
    review: Review,
    splits: Vec<Split>,
    timeline: Timeline,
    /// The piece on the board.
    index: usize,
    line: Option<LineShow>,
}

impl ReviewScreen {
    pub fn new(
        ReviewRequest { record, replay, player, .. }: ReviewRequest,
        is_working: Shared,
        cx: &mut Context,
    ) -> Self {
        let reading = match (&replay, &record) {
            (Some(_), _) => Reply::default(),
            (None, Some(record)) => cx.read_replay(record),
            (None, None) => Reply::ready(Err(tr("review-no-game").into())),
        };
        let best = record
            .as_ref()
            .and_then(|own| cx.records().table(own.table)?.best().filter(|best| *best != own))
            .cloned();
        Self {
            best_reading: best.map(|best| cx.read_replay(&best)).unwrap_or_default(),
            record,
            reading,
            replay,
            player,
            stage: Stage::Reading,
            best_task: None,
            best_splits: Vec::new(),
            is_working,
            hints: Vec::new(),
        }
    }

    /// The record, if the player who is being reviewed is the one at this computer.
    fn own_record(&self) -> Option<&Record> {
        let replay = self.replay.as_ref()?;
        self.record.as_ref().filter(|record| record.is_own() && self.player == Some(record.player_in(replay)))
    }

    fn players(&self) -> usize {
        self.replay.as_ref().map_or(1, |replay| replay.names().len())
    }

    fn work(&mut self, cx: &mut Context) -> Result<(), String> {
        if let Some(playback) = self.reading.take() {
            self.replay = Some(playback?.replay().clone());
        }
        if let (Stage::Reading, Some(replay)) = (&self.stage, &self.replay) {
            let player =
                *self.player.get_or_insert_with(|| self.record.as_ref().map_or(0, |it| it.player_in(replay)));
            self.stage = Stage::Working(Reviewer::start(replay.clone(), player, true, cx.waker()));
        }
        let Stage::Working(reviewer) = &mut self.stage else { return Ok(()) };
        let Some(outcome) = finish(&mut reviewer.task, cx) else { return Ok(()) };
        let review = outcome.map_err(|error| tr!("review-failed", reason = error).to_string())?;
        if let Some(record) = self.own_record() {
            Journal::file(record, true, &review, cx);
            if let Some(name) = &record.replay {
                Deck::add_game(name, self.player.unwrap_or(0), &review, cx);
            }
        }
        self.stage = Stage::Showing(Showing::new(review).into());
        Ok(())
    }

    fn read_best(&mut self, cx: &Context) {
        if let Some(Ok(playback)) = self.best_reading.take() {
            let work = move |_: &_| splits(&playback.replay().played_pieces(0).collect::<Vec<_>>());
            self.best_task = Some(Task::start(cx.waker(), work));
        }
        if let Some(splits) = self.best_task.as_mut().and_then(|task| finish(task, cx)) {
            (self.best_splits, self.best_task) = (splits, None);
        }
    }

    fn exercise(&self, showing: &Showing) -> Exercise {
        let name = self.own_record().and_then(|record| record.replay.clone());
        let ReviewedPiece { played, assessment, .. } = showing.piece().clone();
        let card = name.zip(self.player).filter(|_| assessment.mistake.is_some());
        let card = card.map(|(replay, player)| Card { replay, player, piece: showing.index });
        Exercise { played, assessment, aim: showing.review.aim, card }
    }

    fn draw_title(&self, canvas: &mut Canvas, room: Rect) {
        let Some(replay) = &self.replay else { return };
        let name = self.player.and_then(|player| replay.names().nth(player)).filter(|_| self.players() > 1);
        let at = room.top_left().offset(0.2, 1.0);
        canvas.text(tr("review-title"), TextStyle::Heading.sized(0.7).left().within(room.width - 0.2), at);
        let style = TextStyle::Caption.left().within(room.width - 0.2);
        match name.filter(|name| !name.is_empty()) {
            Some(name) => canvas.text(shown_name(name), style, at.offset(0.0, 0.9)),
            None => canvas.text(tr_written(replay.title()), style, at.offset(0.0, 0.9)),
        };
    }

    fn draw_board(&self, canvas: &mut Canvas, showing: &Showing) {
        let (ReviewedPiece { played, assessment, .. }, theme) = (showing.piece(), canvas.theme());
        let area = showing.line.as_ref().map(|line| line.draw(canvas)).unwrap_or_else(|| {
            let area = draw_position(canvas, &played.game);
            if let Some(better) = assessment.mistake.as_ref().and_then(|mistake| mistake.line.first()) {
                draw_mark(canvas, area.grid, better.placement.cells(), theme.good, false);
                draw_mark(
                    canvas,
                    area.grid,
                    played.lock.piece.cells(),
                    panels::colour_of(assessment.grade, theme),
                    true,
                );
            } else {
                canvas.piece(area.grid, played.lock.piece);
                draw_mark(canvas, area.grid, played.lock.piece.cells(), theme.text, true);
            }
            area
        });
        self.draw_title(canvas, Rect { y: area.next.y - 3.0, width: area.margin.width + 2.8, ..area.margin });
        let is_for_score = match &self.record {
            Some(record) => {
                record.count().is_some() && !record.ranking.is_race() && showing.review.aim != Aim::Dig
            }
            None => matches!(showing.review.aim, Aim::Score | Aim::Classic),
        };
        let best = if self.own_record().is_some() { &self.best_splits[..] } else { &[] };
        panels::draw_splits(canvas, area.status, played.game.goal(), is_for_score, [&showing.splits, best]);
    }
}

impl Showing {
    /// It opens on the first mistake.
    fn new(review: Review) -> Self {
        Self {
            splits: splits(review.pieces.iter().map(|piece| &piece.played)),
            timeline: Timeline::new(&review),
            index: review.pieces.iter().position(|piece| piece.assessment.mistake.is_some()).unwrap_or(0),
            line: None,
            review,
        }
    }

    fn piece(&self) -> &ReviewedPiece {
        &self.review.pieces[self.index]
    }

    /// The nearest piece that way which `is_wanted`, going round at the ends.
    fn nearest(&self, step: i32, is_wanted: impl Fn(&ReviewedPiece) -> bool) -> Option<usize> {
        let count = self.review.pieces.len();
        let mut indices = (1..=count as i32).map(|distance| cycled(self.index, step * distance, count));
        indices.find(|&index| step != 0 && is_wanted(&self.review.pieces[index]))
    }

    fn input(&mut self, input: Input, cx: &Context) {
        let upright = i32::from(input.is(Nav::Down)) - i32::from(input.is(Nav::Up));
        let wanted = (self.timeline.clicked(input, &self.review))
            .or_else(|| self.nearest(input.sideways(), |_| true))
            .or_else(|| self.nearest(input.tabbing(), |piece| piece.assessment.mistake.is_some()))
            .or_else(|| self.nearest(upright, |piece| !piece.delays.is_empty()));
        if let Some(index) = wanted {
            (self.index, self.line) = (index, None);
        } else if input.is(Nav::Confirm) && self.line.take().is_none() {
            let ReviewedPiece { played, assessment, .. } = self.piece();
            self.line = assessment.mistake.as_ref().map(|it| LineShow::new(&played.game, &it.line, cx.now()));
        }
    }

    fn draw_words(&self, canvas: &mut Canvas, mut area: Rect) {
        let (piece, theme) = (self.piece(), canvas.theme());
        panels::draw_accuracy(canvas, area.cut_top(3.1), &self.review);
        area.cut_top(0.4);
        let habits = area.cut_bottom((0.3 * area.height).clamp(4.0, 5.2));
        area.cut_bottom(0.4);
        canvas.panel(habits);
        panels::draw_habits(canvas, habits.inset(0.7, 0.25), tr("review-habits"), &self.review.habits);

        let (grade, aim) = (piece.assessment.grade, self.review.aim);
        let sentence = match (&piece.assessment.mistake, grade) {
            (Some(mistake), _) => mistake.reason.to_string(),
            (None, Grade::Best) if aim == Aim::Classic => tr("review-no-hole").into(),
            (None, _) if aim == Aim::Classic => tr("review-mended").into(),
            (None, Grade::Best) => tr!("review-as-good", aim = aim.words()).to_string(),
            (None, _) => tr!("review-sound", aim = aim.words()).to_string(),
        };
        let line = tr(if self.line.is_some() { "review-hide-line" } else { "review-show-line" });
        let buttons = [(tr("review-try"), Nav::View), (line, Nav::Confirm)];
        let card = panels::Card {
            heading: &tr!(
                "review-piece",
                number = self.index + 1,
                total = self.review.pieces.len(),
                grade = panels::name_of(grade)
            ),
            colour: panels::colour_of(grade, theme),
            sentence: &sentence,
            notes: &panels::notes_on(piece),
            buttons: &buttons[..1 + usize::from(piece.assessment.mistake.is_some())],
        };
        let room = card.draw(canvas, area);
        if let Some(mistake) = &piece.assessment.mistake {
            let moves = [
                (tr("review-yours"), piece.played.lock.piece, card.colour),
                (tr("review-better"), mistake.line[0].placement.piece(), theme.good),
            ];
            board::draw_side_by_side(canvas, room, piece.played.game.board(), moves);
        }
    }
}

impl Scene for ReviewScreen {
    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        if input.is(Nav::Back) {
            return Transition::Pop;
        } else if input.is(Nav::ViewOther) && self.players() > 1 {
            self.player = self.player.map(|player| (player + 1) % self.players());
            self.stage = Stage::Reading;
        } else if input.is(Nav::View)
            && let Stage::Showing(showing) = &self.stage
        {
            return Transition::push(Drill::of_one(self.exercise(showing), cx));
        } else if let Stage::Showing(showing) = &mut self.stage {
            showing.input(input, cx);
        }
        Transition::Stay
    }

    fn update(&mut self, cx: &mut Context) -> Transition {
        const PIECE: Hint =
            Hint::new(&[Action::Nav(Nav::Left), Action::Nav(Nav::Right)], "review-hint-piece");
        const MISTAKE: Hint = Hint::new(&[Action::Nav(Nav::Next)], "review-hint-mistake");
        const DELAY: Hint = Hint::new(&[Action::Nav(Nav::Down)], "review-hint-delay");
        const LINE: Hint = Hint::new(&[Action::Nav(Nav::Confirm)], "review-hint-line");
        const TRY: Hint = Hint::new(&[Action::Nav(Nav::View)], "review-try");
        const PLAYER: Hint = Hint::new(&[Action::Nav(Nav::ViewOther)], "review-hint-player");
        if let Err(problem) = self.work(cx) {
            cx.notify(problem);
            return Transition::Pop;
        }
        self.read_best(cx);
        self.is_working.set(matches!(self.stage, Stage::Working(_)));
        self.hints.clear();
        if let Stage::Showing(showing) = &mut self.stage {
            cx.set_rule_set(showing.piece().played.game.rules().rule_set());
            if let Some(line) = &mut showing.line {
                line.update(cx);
            }
            self.hints.extend([PIECE, MISTAKE, DELAY]);
            self.hints.extend(showing.piece().assessment.mistake.is_some().then_some(LINE));
            self.hints.push(TRY);
        }
        self.hints.extend((self.players() > 1).then_some(PLAYER));
        self.hints.push(Hint::BACK);
        Transition::Stay
    }

    fn close(&mut self, _: &mut Context) {
        self.is_working.set(false);
    }

    fn draw(&self, canvas: &mut Canvas) {
        let showing = match &self.stage {
            Stage::Showing(showing) => showing,
            Stage::Working(reviewer) => return draw_progress(canvas, reviewer.percent()),
            Stage::Reading => return draw_progress(canvas, 0),
        };
        let mut area = above_keys(canvas.bounds());
        let band = area.cut_bottom(timeline::HEIGHT).inset(0.6, 0.0);
        showing.timeline.draw(canvas, band, showing.piece().played.locked_at);
        let (board, words) = board::split(area);
        extras::within(canvas, board, |canvas| self.draw_board(canvas, showing));
        showing.draw_words(canvas, Rect { height: words.height.min(band.y - 0.4 - words.y), ..words });
    }

    fn hints(&self) -> &[Hint] {
        &self.hints
    }
}

fn draw_progress(canvas: &mut Canvas, percent: u32) {
    let (theme, centre) = (canvas.theme(), canvas.centre());
    let style = TextStyle::Title.within(canvas.bounds().width - 2.0);
    canvas.text(tr("review-working"), style, centre.offset(0.0, -1.6));
    let bar = Rect::around(centre, 12.0, 0.24);
    canvas.rect(bar, 0.12, theme.edge);
    canvas.rect(Rect { width: bar.width * percent as f32 / 100.0, ..bar }, 0.12, theme.accent);
    canvas.text(format_args!("{percent}%"), TextStyle::Figure.sized(0.6).dim(), centre.offset(0.0, 1.0));
}
