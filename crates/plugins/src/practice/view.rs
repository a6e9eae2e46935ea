//! The room on screen.

use std::fmt::Write;

use downstack_canvas::{Canvas, PlayArea, Rect, TextStyle};
use downstack_core::Ending;
use downstack_kit::widgets::Hint;
use downstack_kit::wording::grouped;
use downstack_kit::{Action, Context, Nav};
use downstack_profile::Control;
use downstack_words::{tr, tr_written};

use super::brush::Brush;
use super::note::{Note, Room, draw_mark};
use super::tools::{HOLD_BOX, QUEUE_BOX};
use super::{Dialog, Practice, is_modern};
use crate::drawing::{CALLOUT_HEIGHT, FIGURE_HEIGHT, draw_figure};

const FIGURE_PITCH: f32 = 1.12;
const NARROWEST_ASIDE: f32 = 5.2;
const WIDEST_ASIDE: f32 = 9.5;

const fn hint(action: &'static [Action; 1], label: &'static str) -> (Action, Hint) {
    (action[0], Hint::new(action, label))
}

impl Practice {
    pub(super) fn write_detail(&mut self) {
        let game = self.sandbox.game();
        let rules = tr_written(game.rules().rule_set().title());
        self.detail.clear();
        // Writing to a string cannot fail.
        let _ = if self.sandbox.has_gravity() {
            write!(self.detail, "{}", tr!("practice-at-level", rules, level = game.level()))
        } else {
            write!(self.detail, "{}", tr!("practice-no-gravity", rules))
        };
    }

    pub(super) fn draw_room(&self, canvas: &mut Canvas) {
        let area = self.sandbox.session().view(0, tr("name-practice"), &self.detail).draw_bare(canvas);
        canvas.clickable(area.next, self.box_ids.id(QUEUE_BOX));
        if let Some(hold) = area.hold {
            canvas.clickable(hold, self.box_ids.id(HOLD_BOX));
        }
        self.draw_figures(canvas, area.status.inset(0.5, 0.3));

        let mut margin = area.margin;
        self.brush.draw(canvas, margin.cut_bottom(Brush::HEIGHT), area.grid);
        margin.cut_top(CALLOUT_HEIGHT);
        let x = area.next.right() + 0.9;
        let aside =
            Rect::new(x, area.next.y + 0.2, canvas.bounds().right() - x - 0.4, area.grid.bounds().height);
        let room = if aside.width < NARROWEST_ASIDE {
            margin
        } else {
            Rect { width: aside.width.min(WIDEST_ASIDE), ..aside }
        };
        self.draw_note(canvas, Room(room), &area);
    }

    fn draw_figures(&self, canvas: &mut Canvas, mut area: Rect) {
        let (game, drill) = (self.game(), self.drill.as_ref());
        let figures = [
            drill.map(|drill| ("practice-clean", drill.streak.into())),
            drill.map(|drill| ("practice-faults", drill.faults.into())),
            Some(("practice-due", game.queued_garbage())).filter(|&(_, rows)| rows > 0),
            Some(("practice-pieces", game.pieces().into())),
            Some(("practice-lines", game.lines().into())),
            Some(if is_modern(game) {
                ("practice-attack", self.sandbox.tally().attack.into())
            } else {
                ("practice-score", game.score())
            }),
        ];
        let figures = figures.into_iter().flatten();
        let has_room = figures.clone().count() as f32 * FIGURE_HEIGHT <= area.height;
        for (label, value) in figures.take((area.height / FIGURE_PITCH) as usize) {
            if has_room {
                draw_figure(canvas, area.cut_top(FIGURE_HEIGHT), tr(label), value);
            } else {
                let row = area.cut_top(FIGURE_PITCH);
                let label_style = TextStyle::Label.left().within(row.width * 0.75);
                let left = row.width - canvas.text(tr(label), label_style, row.left_middle()).width;
                let style = TextStyle::Figure.sized(0.62).right().within(left - 0.1);
                canvas.text(grouped(value), style, row.right_middle());
            }
        }
    }

    fn draw_note(&self, canvas: &mut Canvas, room: Room, area: &PlayArea) {
        let (theme, game, label) = (canvas.theme(), self.game(), self.sandbox.label());
        let note = self.note.as_ref().map(|(_, note)| note).or(self.guide.note());
        let has_other_mark = note.is_some_and(Note::has_mark);
        if let Some(piece) = label.mark.filter(|_| game.pieces() == 0 && !has_other_mark) {
            draw_mark(canvas, area.grid, piece, false);
        }
        if let Some(note) = note {
            return note.draw(canvas, room, area.grid);
        }
        let room = game.ending().map_or(room, |ending| {
            let heading =
                if ending == Ending::Complete { "practice-complete" } else { "practice-topped-out" };
            room.draw(canvas, tr(heading), theme.bad, tr("practice-play-on"), &[])
        });
        if let Some(page) = &label.page {
            let (number, total) = page.place();
            room.draw(canvas, tr!("practice-page", number, total), theme.accent, page.comment(), &[]);
        } else if game.ending().is_none() && self.sandbox.session().is_paused() {
            room.draw(canvas, tr("practice-waiting"), theme.dim, tr("practice-waiting-why"), &[]);
        } else if game.ending().is_none() && game.pieces() == 0 {
            room.draw(canvas, tr("practice-welcome"), theme.dim, tr("practice-welcome-how"), &[]);
        }
    }

    pub(super) fn list_hints(&mut self, cx: &Context) {
        const BACK: &[Action] = &[Action::Nav(Nav::Back)];
        const TOOLS: &[Hint] = &[Hint::CHOOSE, Hint::SELECT, Hint::new(BACK, "practice-resume")];
        const EDITOR: &[Hint] = &[
            Hint::new(&[Action::Nav(Nav::Confirm)], "practice-hint-set"),
            Hint::new(&[Action::Nav(Nav::Next)], "practice-hint-field"),
            Hint::new(&[Action::Nav(Nav::Right)], "practice-hint-append"),
            Hint::new(BACK, "practice-hint-cancel"),
        ];
        const CHANCE: &[Hint] = &[
            Hint::CHOOSE,
            Hint::CHANGE,
            Hint::new(&[Action::Nav(Nav::Confirm)], "practice-hint-deal"),
            Hint::new(BACK, "practice-hint-close"),
        ];
        let shown = |action| cx.control_for(action);
        // On a pad, the menu's own buttons are moves.
        let has_keys = matches!(shown(Action::Nav(Nav::Confirm)), Some(Control::Key(_)));
        let has_pages = has_keys && self.has_pages();
        let in_play = [
            (hint(&[Action::Nav(Nav::Pause)], "practice-hint-tools"), true),
            (hint(&[Action::Nav(Nav::Next)], "practice-next-page"), has_pages),
            (hint(&[Action::Nav(Nav::Undo)], "practice-undo"), true),
            (hint(&[Action::Nav(Nav::Redo)], "practice-redo"), true),
            (hint(&[Action::Nav(Nav::Hint)], "practice-advice"), is_modern(self.game())),
            (hint(&[Action::Nav(Nav::Confirm)], "practice-hint-queue"), has_keys),
            (hint(&[Action::Nav(Nav::Retry)], "practice-retry"), true),
            (hint(&[Action::Nav(Nav::View)], "practice-perfect-clear"), has_keys && is_modern(self.game())),
            (
                hint(&[Action::Nav(Nav::ViewOther)], "practice-hint-chance"),
                has_keys && is_modern(self.game()),
            ),
            (hint(&[Action::Nav(Nav::Paste)], "practice-hint-paste"), true),
            (hint(&[Action::Nav(Nav::Copy)], "practice-hint-copy"), true),
        ];
        self.hints.clear();
        match self.dialog {
            Some(Dialog::Tools(_)) => self.hints.extend(TOOLS),
            Some(Dialog::Queue(_)) => self.hints.extend(EDITOR),
            Some(Dialog::Chance(_)) => self.hints.extend(CHANCE),
            None => {
                let usable =
                    in_play.into_iter().filter(|&((action, _), applies)| applies && shown(action).is_some());
                self.hints.extend(usable.map(|((_, hint), _)| hint));
            }
        }
    }
}
