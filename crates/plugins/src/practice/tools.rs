//! Every tool, and the menu through which a pad or a mouse reaches them all.

use downstack_canvas::{Canvas, Rect, TextStyle};
use downstack_core::{Board, Edit, Rules};
use downstack_kit::widgets::List;
use downstack_kit::{Context, Input, Nav, Transition};
use downstack_play::Snapshot;
use downstack_profile::Control;
use downstack_words::{tr, tr_written};

use super::chance::ChancePanel;
use super::clear_guide::Guidance;
use super::drill::Drill;
use super::note::Note;
use super::queue_editor::QueueEditor;
use super::{Dialog, Practice, has_half_turn, is_modern, start};

const ROW_PITCH: f32 = 1.12;
pub(super) const QUEUE_BOX: usize = 0;
pub(super) const HOLD_BOX: usize = 1;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Tool {
    Resume,
    Hint,
    Gravity,
    Drill,
    ClearGuide,
    Chance,
    Undo,
    Redo,
    Retry,
    NewGame,
    Queue,
    Hold,
    Paste,
    Copy,
    NextPage,
    PreviousPage,
    Leave,
}

impl Tool {
    fn is_switch(self) -> bool {
        matches!(self, Self::Gravity | Self::Drill | Self::ClearGuide)
    }

    fn needs_modern_rules(self) -> bool {
        matches!(self, Self::Hint | Self::Gravity | Self::Drill | Self::ClearGuide | Self::Chance)
    }
}

pub(super) struct ToolMenu {
    tools: Vec<Tool>,
    list: List,
}

impl ToolMenu {
    pub fn new(room: &Practice) -> Self {
        use Tool::*;
        let pages: &[Tool] = if room.has_pages() { &[NextPage, PreviousPage] } else { &[] };
        let tools = [
            &[
                Resume, Hint, Gravity, Drill, ClearGuide, Chance, Undo, Redo, Retry, NewGame, Queue, Paste,
                Copy,
            ],
            pages,
            &[Leave],
        ]
        .concat();
        Self { list: List::new(tools.len(), ROW_PITCH), tools }
    }

    pub fn draw(&self, canvas: &mut Canvas, room: &Practice) {
        let panel = Rect::around(canvas.centre(), 12.0, self.list.height() + 2.9);
        canvas.panel(panel);
        let mut rest = panel.inset(0.6, 0.45);
        canvas.text(
            tr("practice-tools"),
            TextStyle::Heading.left().within(rest.width - 1.0),
            rest.cut_top(2.0).left_middle().offset(0.5, 0.0),
        );
        self.list.draw(canvas, rest, |canvas, index, row| {
            let (label, state) = room.describe(self.tools[index]);
            let (theme, style) = (canvas.theme(), TextStyle::Caption.right().within(row.width / 2.0));
            let width = row.width - canvas.text_width(state, style) - 0.2;
            canvas.text(label, self.list.label_style(index).sized(0.62).within(width), row.left_middle());
            let is_lit = room.is_on(self.tools[index]) && is_modern(room.game());
            canvas.text(state, if is_lit { style.coloured(theme.accent) } else { style }, row.right_middle());
        });
    }
}

impl Practice {
    /// The tool whose own key or box `input` is.
    pub(super) fn tool_asked_by(&self, input: Input) -> Option<Tool> {
        let own = [
            (Nav::Hint, Tool::Hint),
            (Nav::Retry, Tool::Retry),
            (Nav::Paste, Tool::Paste),
            (Nav::Copy, Tool::Copy),
        ];
        // These keys cannot be rebound, so they give way to a move.
        let fixed =
            [(Nav::Confirm, Tool::Queue), (Nav::Next, Tool::NextPage), (Nav::Previous, Tool::PreviousPage)];
        // On a pad these two have other jobs, and on a keyboard a shortcut may end in them.
        let is_plain_key = !matches!(input.control(), Some(Control::Pad(_) | Control::Ctrl(_)));
        let letters = [(Nav::View, Tool::ClearGuide), (Nav::ViewOther, Tool::Chance)];
        let fixed = fixed.into_iter().chain(letters.into_iter().filter(|_| is_plain_key));
        let mut keys = own.into_iter().chain(fixed.filter(|_| input.command().is_none()));
        match self.box_ids.clicked(input, 2) {
            Some(QUEUE_BOX) => Some(Tool::Queue),
            Some(HOLD_BOX) => Some(Tool::Hold),
            _ => keys.find(|&(nav, _)| input.is(nav)).map(|(_, tool)| tool),
        }
    }

    pub(super) fn input_in_menu(&mut self, mut menu: ToolMenu, input: Input, cx: &mut Context) -> Transition {
        let is_confirmed = menu.list.input(input);
        let chosen = menu.tools[menu.list.chosen()];
        let is_switch = chosen.is_switch();
        let tool = if is_confirmed || (is_switch && input.sideways() != 0) {
            Some(chosen)
        } else if input.is(Nav::Back) || input.is(Nav::Pause) {
            Some(Tool::Resume)
        } else {
            self.tool_asked_by(input).filter(|_| input.tabbing() == 0)
        };
        // A switch is seen to change, unless there is a reason to read why it cannot.
        if tool.is_none() || (tool == Some(chosen) && is_switch && is_modern(self.game())) {
            self.dialog = Some(Dialog::Tools(menu));
        }
        if tool == Some(Tool::ClearGuide) && input.sideways() < 0 && is_modern(self.game()) {
            self.guide.change_guidance(-1);
            return Transition::Stay;
        }
        tool.map_or(Transition::Stay, |tool| self.use_tool(tool, cx))
    }

    pub(super) fn use_tool(&mut self, tool: Tool, cx: &mut Context) -> Transition {
        let now = cx.now();
        match tool {
            _ if tool.needs_modern_rules() && !is_modern(self.game()) => {
                let rules = tr_written(self.game().rules().rule_set().title());
                self.say(Note::refusal(self.describe(tool).0, tr!("practice-needs-modern", rules)));
            }
            Tool::Resume => {}
            Tool::Hint => {
                if self.sandbox.has_gravity() {
                    self.sandbox.stand_by(now);
                }
                let note = self.hinter.ask(&self.sandbox, cx);
                self.say(note);
            }
            Tool::Gravity => self.sandbox.set_gravity(!self.sandbox.has_gravity(), now),
            Tool::Drill => self.drill = self.drill.is_none().then(Drill::default),
            Tool::ClearGuide => {
                self.guide.change_guidance(1);
                self.note = None;
                self.hinter.forget();
            }
            Tool::Chance => {
                self.sandbox.stand_by(now);
                if let Rules::Modern(mut rules) = self.game().rules().clone() {
                    rules.half_turns &= has_half_turn(cx);
                    let panel =
                        ChancePanel::new(rules, self.game().board(), self.sandbox.label().pattern.as_deref());
                    self.dialog = Some(Dialog::Chance(Box::new(panel)));
                }
            }
            Tool::Undo => self.sandbox.input(Nav::Undo.into(), cx),
            Tool::Redo => self.sandbox.input(Nav::Redo.into(), cx),
            Tool::Retry => self.retry(cx),
            Tool::NewGame => self.begin_anew(cx),
            Tool::Queue | Tool::Hold => {
                self.sandbox.stand_by(now);
                let pattern = self.sandbox.label().pattern.as_deref();
                self.dialog = Some(Dialog::Queue(QueueEditor::new(self.game(), pattern, tool == Tool::Hold)));
            }
            Tool::Paste => self.pasted = cx.paste(),
            Tool::Copy => self.copy(cx),
            Tool::NextPage => self.turn_page(1, cx),
            Tool::PreviousPage => self.turn_page(-1, cx),
            Tool::Leave => return Transition::Pop,
        }
        Transition::Stay
    }

    /// Goes back to the player's own position, if there is one.
    fn retry(&mut self, cx: &mut Context) {
        let label = self.sandbox.label().clone();
        let Some(setup) = label.setup.clone() else { return self.begin_anew(cx) };
        let mut game = setup.game.clone();
        if let Some(typed) = &label.pattern {
            game.edit(Edit::Queue(&typed.pattern.deal(cx.fresh_seed())));
        }
        self.sandbox.push(Snapshot { game, tally: setup.tally, label }, cx.now());
    }

    fn begin_anew(&mut self, cx: &mut Context) {
        let seed = cx.fresh_seed();
        let empty = start::begin(self.game().rules(), self.game().level(), seed, Board::default(), cx);
        self.sandbox.push(empty, cx.now());
    }

    fn is_on(&self, tool: Tool) -> bool {
        match tool {
            Tool::Gravity => self.sandbox.has_gravity(),
            Tool::Drill => self.drill.is_some(),
            Tool::ClearGuide => self.guide.guidance() != Guidance::Off,
            _ => false,
        }
    }

    /// A tool's name and its state.
    fn describe(&self, tool: Tool) -> (&'static str, &'static str) {
        let switch = if self.is_on(tool) { "practice-on" } else { "practice-off" };
        let (label, state) = match tool {
            Tool::Resume => ("practice-resume", ""),
            Tool::Hint => ("practice-advice", ""),
            Tool::Gravity => ("practice-gravity", switch),
            Tool::Drill => ("practice-drill", switch),
            Tool::ClearGuide => ("practice-perfect-clear", self.guide.guidance().label()),
            Tool::Chance => ("practice-chance", ""),
            Tool::Undo => ("practice-undo", ""),
            Tool::Redo => ("practice-redo", ""),
            Tool::Retry if self.sandbox.label().pattern.is_some() => {
                ("practice-retry", "practice-retry-pattern")
            }
            Tool::Retry if self.sandbox.label().setup.is_some() => ("practice-retry", "practice-retry-setup"),
            Tool::Retry => ("practice-retry", "practice-retry-new"),
            Tool::NewGame => ("practice-new-board", ""),
            Tool::Queue | Tool::Hold if self.game().rules().has_hold() => ("practice-set-queue-hold", ""),
            Tool::Queue | Tool::Hold => ("practice-set-queue", ""),
            Tool::Paste => ("practice-paste-fumen", ""),
            Tool::Copy => ("practice-copy-fumen", ""),
            Tool::NextPage => ("practice-next-page", ""),
            Tool::PreviousPage => ("practice-previous-page", ""),
            Tool::Leave if self.is_from_replay => ("practice-back-to-replay", ""),
            Tool::Leave => ("practice-quit", ""),
        };
        let is_barred = tool.needs_modern_rules() && !is_modern(self.game());
        (tr(label), tr(if is_barred { "practice-modern-only" } else { state }))
    }
}
