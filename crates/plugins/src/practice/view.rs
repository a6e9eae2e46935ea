//! The room on screen.

use std::fmt::Write;

use downstack_canvas::{Canvas, PlayArea, Rect, TextStyle};
use downstack_core::Ending;
use downstack_kit::widgets::Hint;
use downstack_kit::wording::grouped;
use downstack_kit::{Action, Context, Nav};
use downstack_play::GameView;
use downstack_profile::Control;

use super::brush::Brush;
use super::note::{Note, Room, draw_mark};
use super::tools::{HOLD_BOX, QUEUE_BOX};
use super::{Dialog, Practice, is_modern};

/// The top of the margin belongs to the action text.
const CALLOUT_HEIGHT: f32 = 4.3;
const FIGURE_PITCH: f32 = 1.12;
const NARROWEST_ASIDE: f32 = 5.2;
const WIDEST_ASIDE: f32 = 9.5;
const WELCOME: &str = "Drag in the well to paint, and with the right button to erase.";
const WAITING: &str = "Nothing falls until your next move.";

const fn hint(action: &'static [Action; 1], label: &'static str) -> (Action, Hint) {
    (action[0], Hint::new(action, label))
}

impl Practice {
    pub(super) fn view(&self) -> GameView<'_> {
        self.sandbox.session().view(0, "Practice", &self.detail)
    }

    pub(super) fn write_detail(&mut self) {
        let game = self.sandbox.game();
        let rules = game.rules().rule_set().title();
        self.detail.clear();
        // Writing to a string cannot fail.
        let _ = if self.sandbox.has_gravity() {
            write!(self.detail, "{rules} · level {}", game.level())
        } else {
            write!(self.detail, "{rules} · no gravity")
        };
    }

    pub(super) fn draw_room(&self, canvas: &mut Canvas) {
        let area = self.view().draw_bare(canvas);
        canvas.clickable(area.next, self.box_ids.id(QUEUE_BOX));
        area.hold.inspect(|&hold| _ = canvas.clickable(hold, self.box_ids.id(HOLD_BOX)));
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
            drill.map(|drill| ("Clean", drill.streak.into())),
            drill.map(|drill| ("Faults", drill.faults.into())),
            Some(("Due", game.queued_garbage())).filter(|&(_, rows)| rows > 0),
            Some(("Pieces", game.pieces().into())),
            Some(("Lines", game.lines().into())),
            Some(if is_modern(game) {
                ("Attack", self.sandbox.tally().attack.into())
            } else {
                ("Score", game.score())
            }),
        ];
        let figures = figures.into_iter().flatten();
        let has_room = figures.clone().count() as f32 * 1.9 <= area.height;
        for (label, value) in figures.take((area.height / FIGURE_PITCH) as usize) {
            let style = TextStyle::Figure.sized(0.85);
            if has_room {
                let corner = area.cut_top(1.9).top_left();
                canvas.text(label, TextStyle::Label.left(), corner.offset(0.0, 0.4));
                canvas.text(grouped(value), style.left().within(area.width), corner.offset(0.0, 1.25));
            } else {
                let row = area.cut_top(FIGURE_PITCH);
                let left = row.width - canvas.text(label, TextStyle::Label.left(), row.left_middle()).width;
                canvas.text(grouped(value), style.sized(0.62).right().within(left - 0.1), row.right_middle());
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
            let heading = if ending == Ending::Complete { "Complete" } else { "Topped out" };
            room.draw(canvas, heading, theme.bad, "Undo, retry, or erase some blocks to play on.", &[])
        });
        if let Some(page) = &label.page {
            let (number, count) = page.place();
            room.draw(canvas, format_args!("Page {number} of {count}"), theme.accent, page.comment(), &[]);
        } else if game.ending().is_none() && self.sandbox.session().is_paused() {
            room.draw(canvas, "Waiting", theme.dim, WAITING, &[]);
        } else if game.ending().is_none() && game.pieces() == 0 {
            room.draw(canvas, "Your board", theme.dim, WELCOME, &[]);
        }
    }

    pub(super) fn list_hints(&mut self, cx: &Context) {
        const BACK: &[Action] = &[Action::Nav(Nav::Back)];
        const TOOLS: &[Hint] = &[Hint::CHOOSE, Hint::SELECT, Hint::new(BACK, "Resume")];
        const EDITOR: &[Hint] = &[
            Hint::new(&[Action::Nav(Nav::Confirm)], "Set"),
            Hint::new(&[Action::Nav(Nav::Next)], "Queue or hold"),
            Hint::new(&[Action::Nav(Nav::Right)], "Add to the end"),
            Hint::new(BACK, "Cancel"),
        ];
        const CHANCE: &[Hint] = &[
            Hint::CHOOSE,
            Hint::CHANGE,
            Hint::new(&[Action::Nav(Nav::Confirm)], "Deal from it"),
            Hint::new(BACK, "Close"),
        ];
        let shown = |action| cx.control_for(action);
        // On a pad, the menu's own buttons are moves.
        let has_keys = matches!(shown(Action::Nav(Nav::Confirm)), Some(Control::Key(_)));
        let has_pages = has_keys && self.has_pages();
        let in_play = [
            (hint(&[Action::Nav(Nav::Pause)], "Tools"), true),
            (hint(&[Action::Nav(Nav::Next)], "Next page"), has_pages),
            (hint(&[Action::Nav(Nav::Undo)], "Undo"), true),
            (hint(&[Action::Nav(Nav::Redo)], "Redo"), true),
            (hint(&[Action::Nav(Nav::Hint)], "Hint"), is_modern(self.game())),
            (hint(&[Action::Nav(Nav::Confirm)], "Queue"), has_keys),
            (hint(&[Action::Nav(Nav::Retry)], "Retry"), true),
            (hint(&[Action::Nav(Nav::View)], "Perfect clear"), has_keys && is_modern(self.game())),
            (hint(&[Action::Nav(Nav::ViewOther)], "Chance"), has_keys && is_modern(self.game())),
            (hint(&[Action::Nav(Nav::Paste)], "Paste"), true),
            (hint(&[Action::Nav(Nav::Copy)], "Copy"), true),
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
