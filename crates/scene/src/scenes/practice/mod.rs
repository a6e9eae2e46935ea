//! The practice room: a game with undo, a brush, a queue to type, hints and a finesse drill. It sets no records.

mod brush;
mod drill;
mod fumens;
mod hint;
mod note;
mod queue_editor;
mod start;
mod tools;
mod view;

use std::rc::Rc;

use downstack_canvas::{Canvas, extras};
use downstack_core::{Edit, Game, PieceKind, Position, Rules};

use self::brush::Brush;
use self::drill::Drill;
use self::fumens::Page;
use self::hint::Hinter;
use self::note::Note;
use self::queue_editor::QueueEditor;
pub use self::start::PracticeStart;
pub(crate) use self::start::{Origin, take_over};
use self::tools::{Tool, ToolMenu};
use crate::game_view::Aids;
use crate::sandbox::{Sandbox, Snapshot};
use crate::statistics::Statistics;
use crate::{Context, Hint, Input, Nav, Request, Scene, Transition};

/// What is undone along with the game.
#[derive(Clone, Default)]
struct Label {
    /// The position that the player last made, pasted or took over, to which a retry goes back.
    setup: Option<Rc<Snapshot<()>>>,
    page: Option<Page>,
    /// The piece of that page, which is marked until a piece is placed.
    mark: Option<(PieceKind, [Position; 4])>,
}

enum Overlay {
    Tools(ToolMenu),
    Queue(QueueEditor),
}

pub(crate) struct Practice {
    sandbox: Sandbox<Label>,
    is_from_replay: bool,
    overlay: Option<Overlay>,
    brush: Brush,
    drill: Option<Drill>,
    hinter: Hinter,
    /// With the revision of the position that it is about.
    note: Option<(u64, Note)>,
    aids: Aids,
    detail: String,
    hints: Vec<Hint>,
    /// The view asks for them, but shows none.
    no_statistics: Statistics,
}

impl Practice {
    pub fn new(cx: &mut Context) -> Self {
        let origin = cx.practice.take().unwrap_or_default();
        let is_from_replay = matches!(origin, Origin::Replay(_));
        let first = origin.into_snapshot(cx);
        let has_gravity = !is_modern(&first.game);
        (cx.rule_set, cx.clipboard) = (first.game.rules().rule_set(), None);
        Self {
            sandbox: Sandbox::new(first, has_gravity, cx.now()),
            is_from_replay,
            overlay: None,
            brush: Brush::default(),
            drill: None,
            hinter: Hinter::default(),
            note: None,
            aids: Aids::of(cx),
            detail: String::new(),
            hints: Vec::new(),
            no_statistics: Statistics::default(),
        }
    }

    fn game(&self) -> &Game {
        self.sandbox.game()
    }

    /// Shows `note` until the position changes.
    fn say(&mut self, note: Note) {
        self.note = Some((self.sandbox.revision(), note));
    }

    fn play(&mut self, cx: &mut Context) {
        let (drill, mut fault) = (&mut self.drill, None);
        let has_half_turn = cx.store.settings().handling.half_turn_bound;
        self.sandbox.update(cx, |lock, start| {
            fault = drill.as_mut().and_then(|drill| drill.judge(lock, start, has_half_turn));
            fault.is_none()
        });
        if let Some(fault) = fault {
            self.say(fault.into_note(cx));
        }
    }

    /// The position after `edits`.
    fn edited<'a>(&self, edits: impl IntoIterator<Item = Edit<'a>>) -> Snapshot<Label> {
        let mut snapshot = self.sandbox.snapshot();
        edits.into_iter().for_each(|edit| snapshot.game.edit(edit));
        as_setup(snapshot)
    }

    fn input_in_play(&mut self, input: Input, cx: &mut Context) -> Transition {
        if input.is_interruption() {
            // The player may only be fetching a fumen, so no menu gets in the way.
            self.sandbox.stand_by(cx.now());
        } else if input.stops_play() {
            self.sandbox.stand_by(cx.now());
            self.overlay = Some(Overlay::Tools(ToolMenu::new(self)));
        } else if let Some(tool) = Tool::asked_by(input) {
            return self.use_tool(tool, cx);
        } else {
            self.paint(input, cx);
            self.sandbox.input(input, cx);
        }
        Transition::Stay
    }

    fn input_in_editor(&mut self, mut editor: QueueEditor, input: Input, cx: &mut Context) {
        if input.is(Nav::Confirm) {
            if editor.edits().next().is_some() {
                self.sandbox.push(self.edited(editor.edits()), cx.now());
            }
        } else if !input.is(Nav::Back) {
            if input.is(Nav::Paste) {
                cx.request(Request::Paste);
            } else if !cx.controls.holds_modifier() {
                editor.input(input);
            }
            self.overlay = Some(Overlay::Queue(editor));
        }
    }
}

impl Scene for Practice {
    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        self.play(cx);
        let transition = match self.overlay.take() {
            None => self.input_in_play(input, cx),
            Some(Overlay::Tools(menu)) => self.input_in_menu(menu, input.in_menu(), cx),
            Some(Overlay::Queue(editor)) => {
                self.input_in_editor(editor, input, cx);
                Transition::Stay
            }
        };
        self.play(cx);
        cx.ambience.is_playing = self.overlay.is_none();
        transition
    }

    fn update(&mut self, cx: &mut Context) -> Transition {
        self.play(cx);
        self.hear_from_clipboard(cx);
        if let Some(note) = self.hinter.update(&self.sandbox, cx) {
            self.say(note);
        }
        self.note.take_if(|(revision, _)| *revision != self.sandbox.revision());
        self.brush.update(cx);
        cx.ambience.is_playing = self.overlay.is_none();
        self.aids = Aids::of(cx);
        self.write_detail();
        self.list_hints(cx);
        match self.view().next_bare_change() {
            Some(next) if next <= self.sandbox.time() => cx.animate(),
            next => _ = next.and_then(|next| self.sandbox.moment_of(next)).inspect(|&due| cx.wake_at(due)),
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.draw_room(canvas);
        let Some(overlay) = &self.overlay else { return };
        extras::veil(canvas, canvas.theme().background.faded(0.7));
        match overlay {
            Overlay::Tools(menu) => menu.draw(canvas, self),
            Overlay::Queue(editor) => editor.draw(canvas),
        }
    }

    fn takes_text(&self) -> bool {
        matches!(self.overlay, Some(Overlay::Queue(_)))
    }

    fn hints(&self) -> &[Hint] {
        &self.hints
    }
}

fn is_modern(game: &Game) -> bool {
    matches!(game.rules(), Rules::Modern(_))
}

/// Marks a position as the one to retry from.
fn as_setup(mut snapshot: Snapshot<Label>) -> Snapshot<Label> {
    snapshot.label.setup =
        Some(Rc::new(Snapshot { game: snapshot.game.clone(), tally: snapshot.tally, label: () }));
    snapshot
}
