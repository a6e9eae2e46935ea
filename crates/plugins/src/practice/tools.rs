//! Every tool, and the menu through which a pad or a mouse reaches them all.

use std::rc::Rc;

use downstack_canvas::{Canvas, Rect, TextStyle};
use downstack_core::{Board, Edit, RuleSet, Rules};
use downstack_kit::widgets::List;
use downstack_kit::{Context, Input, Nav, Transition};
use downstack_play::Snapshot;
use downstack_profile::Control;

use super::chance::ChancePanel;
use super::drill::Drill;
use super::note::Note;
use super::queue_editor::QueueEditor;
use super::{Dialog, Practice, is_modern, start};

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
            "Practice tools",
            TextStyle::Heading.left(),
            rest.cut_top(2.0).left_middle().offset(0.5, 0.0),
        );
        self.list.draw(canvas, rest, |canvas, index, row| {
            let (label, state) = room.describe(self.tools[index]);
            canvas.text(label, self.list.label_style(index).sized(0.62), row.left_middle());
            let (theme, style) = (canvas.theme(), TextStyle::Caption.right());
            let is_lit = self.tools[index].is_switch() && state != "Off" && is_modern(room.game());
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
                let rules = self.game().rules().rule_set().title();
                let why = format_args!("This tool needs the modern rules, and these are the {rules} rules.");
                self.say(Note::refusal(self.describe(tool).0, why));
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
                    rules.half_turns &= cx.settings().setup(RuleSet::Modern).handling.half_turn_bound;
                    let panel =
                        ChancePanel::new(rules, self.game().board(), self.sandbox.label().pattern.as_deref());
                    self.dialog = Some(Dialog::Chance(Box::new(panel)));
                }
            }
            Tool::Undo => self.sandbox.input(Nav::Undo.into(), cx),
            Tool::Redo => self.sandbox.input(Nav::Redo.into(), cx),
            Tool::Retry | Tool::NewGame => {
                let label = self.sandbox.label().clone();
                let snapshot = match label.setup.as_ref().filter(|_| tool == Tool::Retry).map(Rc::clone) {
                    Some(setup) => {
                        let mut game = setup.game.clone();
                        if let Some(typed) = &label.pattern {
                            game.edit(Edit::Queue(&typed.pattern.deal(cx.fresh_seed())));
                        }
                        Snapshot { game, tally: setup.tally, label }
                    }
                    None => start::begin(
                        self.game().rules(),
                        self.game().level(),
                        cx.fresh_seed(),
                        Board::default(),
                        cx,
                    ),
                };
                self.sandbox.push(snapshot, now);
            }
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

    /// A tool's name and its state.
    fn describe(&self, tool: Tool) -> (&'static str, &'static str) {
        let switch = |is_on| if is_on { "On" } else { "Off" };
        let (label, state) = match tool {
            Tool::Resume => ("Resume", ""),
            Tool::Hint => ("Hint", ""),
            Tool::Gravity => ("Gravity", switch(self.sandbox.has_gravity())),
            Tool::Drill => ("Finesse drill", switch(self.drill.is_some())),
            Tool::ClearGuide => ("Perfect clear", self.guide.guidance().label()),
            Tool::Chance => ("Chance of a clear", ""),
            Tool::Undo => ("Undo", ""),
            Tool::Redo => ("Redo", ""),
            Tool::Retry if self.sandbox.label().pattern.is_some() => ("Retry", "From your pattern"),
            Tool::Retry if self.sandbox.label().setup.is_some() => ("Retry", "From your setup"),
            Tool::Retry => ("Retry", "With new pieces"),
            Tool::NewGame => ("Empty board", ""),
            Tool::Queue | Tool::Hold if self.game().rules().has_hold() => ("Set queue and hold", ""),
            Tool::Queue | Tool::Hold => ("Set queue", ""),
            Tool::Paste => ("Paste a fumen", ""),
            Tool::Copy => ("Copy as a fumen", ""),
            Tool::NextPage => ("Next page", ""),
            Tool::PreviousPage => ("Previous page", ""),
            Tool::Leave if self.is_from_replay => ("Back to the replay", ""),
            Tool::Leave => ("Quit to menu", ""),
        };
        (
            label,
            if tool.needs_modern_rules() && !is_modern(self.game()) { "Modern rules only" } else { state },
        )
    }
}
