//! The practice room: a game with undo, a brush, a queue to type, hints, perfect clears and a finesse drill.
//! It sets no records.

mod brush;
mod chance;
mod clear_guide;
mod drill;
mod fumens;
mod hint;
mod note;
mod queue_editor;
mod start;
mod tools;
mod typed_pattern;
mod view;

use std::rc::Rc;

use downstack_canvas::{Canvas, extras};
use downstack_core::{Edit, Game, PieceKind, Position, RuleSet, Rules, Side};
use downstack_kit::widgets::{ClickIds, Hint};
use downstack_kit::{Context, Input, Nav, Registry, Reply, Scene, Transition};
use downstack_play::{Sandbox, Snapshot};

use self::brush::Brush;
use self::chance::ChancePanel;
use self::clear_guide::ClearGuide;
use self::drill::Drill;
use self::fumens::OpenPage;
use self::hint::Hinter;
use self::note::Note;
use self::queue_editor::{Changes, NewQueue, QueueEditor};
pub use self::start::{PracticeStart, TakeOver};
use self::tools::ToolMenu;
use self::typed_pattern::TypedPattern;
use crate::sandboxes::wake_for_effects;

/// Adds the `practice` scene, which also opens for a [`PracticeStart`] or a [`TakeOver`], and its menu entry.
pub fn register(registry: &mut Registry) {
    let about = "Undo, paint a board, set the queue, ask the bot, drill your finesse, paste a fumen.";
    let start = |cx: &mut Context, start: PracticeStart| Practice::new(start.into_snapshot(cx), cx);
    registry.add_to_menu("Practice", about, move |cx| start(cx, PracticeStart::default()));
    registry.add_for("practice", start);
    registry.add_for("practice", |cx, moment: TakeOver| Practice {
        is_from_replay: true,
        ..Practice::new(moment.into_snapshot(cx), cx)
    });
}

/// What is undone along with the game.
#[derive(Clone, Default)]
struct Label {
    /// The position that the player last made, pasted or took over, to which a retry goes back.
    setup: Option<Rc<Snapshot<()>>>,
    /// What a retry deals a new queue from.
    pattern: Option<Rc<TypedPattern>>,
    page: Option<OpenPage>,
    /// The piece of that page, which is marked until a piece is placed.
    mark: Option<(PieceKind, [Position; 4])>,
}

enum Dialog {
    Tools(ToolMenu),
    Queue(QueueEditor),
    Chance(Box<ChancePanel>),
}

struct Practice {
    sandbox: Sandbox<Label>,
    is_from_replay: bool,
    dialog: Option<Dialog>,
    brush: Brush,
    drill: Option<Drill>,
    hinter: Hinter,
    guide: ClearGuide,
    /// With the revision of the position that it is about.
    note: Option<(u64, Note)>,
    /// Of the boxes beside the well.
    box_ids: ClickIds,
    copied: Reply<()>,
    pasted: Reply<String>,
    detail: String,
    hints: Vec<Hint>,
}

impl Practice {
    fn new(first: Snapshot<Label>, cx: &mut Context) -> Self {
        let has_gravity = !is_modern(&first.game);
        cx.set_rule_set(first.game.rules().rule_set());
        Self {
            sandbox: Sandbox::new(first, has_gravity, cx),
            is_from_replay: false,
            dialog: None,
            brush: Brush::default(),
            drill: None,
            hinter: Hinter::default(),
            guide: ClearGuide::default(),
            note: None,
            box_ids: ClickIds::default(),
            copied: Reply::default(),
            pasted: Reply::default(),
            detail: String::new(),
            hints: Vec::new(),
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
        let has_half_turn = has_half_turn(cx);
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

    fn set_pieces(&mut self, Changes { queue, held }: Changes, cx: &mut Context) {
        let (pieces, pattern) = match queue {
            None if held.is_none() => return,
            None => (None, self.sandbox.label().pattern.clone()),
            Some(NewQueue::Fixed(pieces)) => (Some(pieces), None),
            Some(NewQueue::Dealt(typed)) => (Some(typed.pattern.deal(cx.fresh_seed())), Some(Rc::new(typed))),
        };
        let mut snapshot =
            self.edited(pieces.as_deref().map(Edit::Queue).into_iter().chain(held.map(Edit::Held)));
        snapshot.label.pattern = pattern;
        self.sandbox.push(snapshot, cx.now());
    }

    fn input_in_play(&mut self, input: Input, cx: &mut Context) -> Transition {
        if input.is_interruption() {
            // The player may only be fetching a fumen, so no menu gets in the way.
            self.sandbox.stand_by(cx.now());
        } else if input.stops_play() {
            self.sandbox.stand_by(cx.now());
            self.dialog = Some(Dialog::Tools(ToolMenu::new(self)));
        } else if let Some(tool) = self.tool_asked_by(input) {
            return self.use_tool(tool, cx);
        } else {
            self.paint(input, cx);
            self.sandbox.input(input, cx);
        }
        Transition::Stay
    }

    fn input_in_editor(&mut self, mut editor: QueueEditor, input: Input, cx: &mut Context) {
        if input.is(Nav::Confirm) {
            match editor.changes() {
                Some(changes) => self.set_pieces(changes, cx),
                None => self.dialog = Some(Dialog::Queue(editor)),
            }
        } else if !input.is(Nav::Back) {
            if input.is(Nav::Paste) {
                self.pasted = cx.paste();
            } else if !cx.controls().holds_modifier() {
                editor.input(input);
            }
            self.dialog = Some(Dialog::Queue(editor));
        }
    }

    fn input_in_chance(&mut self, mut panel: Box<ChancePanel>, input: Input, cx: &mut Context) {
        if input.is(Nav::Confirm)
            && let Some(pattern) = panel.pattern()
        {
            self.set_pieces(Changes { queue: Some(NewQueue::Dealt(pattern)), held: Some(None) }, cx);
        } else if !input.is(Nav::Back) {
            panel.input(input, cx);
            self.dialog = Some(Dialog::Chance(panel));
        }
    }
}

impl Scene for Practice {
    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        self.play(cx);
        let transition = match self.dialog.take() {
            None => self.input_in_play(input, cx),
            Some(Dialog::Tools(menu)) => self.input_in_menu(menu, input.in_menu(), cx),
            Some(Dialog::Queue(editor)) => {
                self.input_in_editor(editor, input, cx);
                Transition::Stay
            }
            Some(Dialog::Chance(panel)) => {
                self.input_in_chance(panel, input, cx);
                Transition::Stay
            }
        };
        self.play(cx);
        cx.set_playing(self.dialog.is_none());
        transition
    }

    fn update(&mut self, cx: &mut Context) -> Transition {
        self.play(cx);
        self.hear_from_clipboard(cx);
        if let Some(note) = self.hinter.update(&self.sandbox, cx) {
            self.say(note);
        }
        self.guide.update(&self.sandbox, cx);
        if let Some(Dialog::Chance(panel)) = &mut self.dialog {
            panel.update(cx);
        }
        self.note.take_if(|(revision, _)| *revision != self.sandbox.revision());
        self.brush.update(cx);
        cx.set_playing(self.dialog.is_none());
        self.write_detail();
        self.list_hints(cx);
        wake_for_effects(self.sandbox.session(), cx);
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.draw_room(canvas);
        let Some(dialog) = &self.dialog else { return };
        extras::veil(canvas, canvas.theme().background.faded(0.7));
        match dialog {
            Dialog::Tools(menu) => menu.draw(canvas, self),
            Dialog::Queue(editor) => editor.draw(canvas),
            Dialog::Chance(panel) => panel.draw(canvas),
        }
    }

    fn takes_text(&self) -> bool {
        matches!(self.dialog, Some(Dialog::Queue(_) | Dialog::Chance(_)))
    }

    fn has_game_in_progress(&self) -> bool {
        self.sandbox.revision() > 1
    }

    fn hints(&self) -> &[Hint] {
        &self.hints
    }
}

fn is_modern(game: &Game) -> bool {
    matches!(game.rules(), Rules::Modern(_))
}

/// Whether the player has a control for it.
fn has_half_turn(cx: &Context) -> bool {
    let settings = cx.settings();
    settings.handling_for(Side::First, settings.bindings_for(RuleSet::Modern)).half_turn_bound
}

/// Marks a position as the one to retry from.
fn as_setup(mut snapshot: Snapshot<Label>) -> Snapshot<Label> {
    snapshot.label.setup =
        Some(Rc::new(Snapshot { game: snapshot.game.clone(), tally: snapshot.tally, label: () }));
    snapshot
}
