//! The lobby's list of who is in the room, and what they have said.

use std::fmt::Display;

use downstack_canvas::{Canvas, Rect, TextStyle};
use downstack_core::Entrant;
use downstack_kit::widgets::{ClickIds, Hint, List};
use downstack_kit::wording::isolated;
use downstack_kit::{Action, Input, Nav, Transition};
use downstack_net::{Guest, Member, Request};
use downstack_words::tr;

use super::dialog::{Dialog, Item, Wish, Wishes};
use super::stay::Stay;

const ROW_PITCH: f32 = 1.15;
const HANDICAP_STEP: i32 = 10;
// From the right.
const STATE_WIDTH: f32 = 2.8;
const PING_WIDTH: f32 = 2.0;
const HANDICAP_WIDTH: f32 = 2.9;

pub(super) struct Members {
    list: List,
    /// The two arrows of the chosen member's handicap.
    arrows: ClickIds,
}

impl Members {
    pub const OWNER_HINTS: [Hint; 2] = [
        Hint::new(&[Action::Nav(Nav::Left), Action::Nav(Nav::Right)], "members-handicap"),
        Hint::new(&[Action::Nav(Nav::Remove)], "members-remove"),
    ];

    pub fn new() -> Self {
        Self { list: List::new(0, ROW_PITCH), arrows: ClickIds::default() }
    }

    pub fn update(&mut self, guest: &Guest, has_focus: bool) {
        self.list.set_len(guest.members.len());
        self.list.has_focus = has_focus;
    }

    pub fn is_clicked(&self, input: Input) -> bool {
        self.list.is_clicked(input)
    }

    pub fn input(&mut self, input: Input, stay: &mut Stay, wishes: &Wishes) -> Transition {
        self.list.input(input);
        let is_owner = stay.is_owner();
        let Some(member) = stay.guest.members.get_mut(self.list.chosen()).filter(|_| is_owner) else {
            return Transition::Stay;
        };
        let step = self.arrows.clicked(input, 2).map_or(input.sideways(), |arrow| 2 * arrow as i32 - 1);
        if step != 0 {
            // Shown at once, so that two quick presses are two steps.
            member.handicap = (i32::from(member.handicap) + step * HANDICAP_STEP)
                .clamp(0, Entrant::MAX_HANDICAP.into()) as u8;
            let request = Request::Handicap(member.id, member.handicap);
            stay.guest.ask(request);
        } else if input.is(Nav::Remove) && member.is_bot {
            let request = Request::Remove(member.id);
            stay.guest.ask(request);
        } else if input.is(Nav::Remove) && !member.is_owner {
            let items = vec![
                ("members-keep", Item::Back),
                ("members-remove", Item::Wish(Wish::Ask(Request::Remove(member.id)))),
            ];
            let about = "members-remove-about";
            return Transition::push(Dialog::new(
                tr!("members-remove-question", name = &member.name),
                about,
                items,
                wishes,
            ));
        }
        Transition::Stay
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, stay: &Stay) {
        canvas.panel(area);
        let mut inside = area.inset(0.4, 0.25);
        let (mut head, style) = (inside.cut_top(1.0).inset(0.5, 0.0), TextStyle::Label);
        head.cut_right(STATE_WIDTH);
        canvas.text(
            tr("members-ping"),
            style.right().within(PING_WIDTH - 0.1),
            head.cut_right(PING_WIDTH).right_middle(),
        );
        canvas.text(
            tr("members-handicap"),
            style.within(HANDICAP_WIDTH),
            head.cut_right(HANDICAP_WIDTH).centre(),
        );
        canvas.text(tr("members-players"), style.left().within(head.width), head.left_middle());
        self.list.draw(canvas, inside, |canvas, index, row| {
            if let Some(member) = stay.guest.members.get(index) {
                let has_arrows = self.list.has_focus && index == self.list.chosen() && stay.is_owner();
                self.draw_member(canvas, row, member, &stay.guest, has_arrows);
            }
        });
    }

    fn draw_member(
        &self,
        canvas: &mut Canvas,
        mut row: Rect,
        member: &Member,
        guest: &Guest,
        has_arrows: bool,
    ) {
        let (theme, small) = (canvas.theme(), TextStyle::Figure.sized(0.5).dim());
        let (state, colour) = match member {
            Member { is_away: true, .. } => ("members-away", theme.bad),
            Member { is_seated: false, .. } => ("members-watching", theme.dim),
            _ if !member.plays(&guest.plan) => ("members-sits-out", theme.dim),
            Member { is_ready: true, .. } => ("members-ready", theme.good),
            _ => ("members-not-ready", theme.dim),
        };
        let style = TextStyle::Caption.weight(600).coloured(colour).right().within(STATE_WIDTH - 0.2);
        canvas.text(tr(state), style, row.cut_right(STATE_WIDTH).right_middle());
        let at = row.cut_right(PING_WIDTH).right_middle();
        canvas.text(tr!("members-milliseconds", time = member.ping), small.right().within(PING_WIDTH), at);

        let mut handicap = row.cut_right(HANDICAP_WIDTH);
        match member.handicap {
            0 => canvas.text("–", small, handicap.centre()),
            percent => {
                canvas.text(format_args!("{percent}%"), small.coloured(theme.highlight), handicap.centre())
            }
        };
        if has_arrows {
            for (index, (place, arrow)) in
                [(handicap.cut_left(0.8), "‹"), (handicap.cut_right(0.8), "›")].into_iter().enumerate()
            {
                canvas.clickable(place, self.arrows.id(index));
                canvas.text(arrow, TextStyle::Heading.sized(0.62).coloured(theme.accent), place.centre());
            }
        }
        let colour = if Some(member.id) == guest.id { theme.accent } else { theme.text };
        let style = TextStyle::Body.sized(0.56).weight(600).coloured(colour).left().within(row.width);
        if member.is_owner {
            canvas.text(tr!("members-host", name = &member.name), style, row.left_middle());
        } else {
            canvas.text(&member.name, style, row.left_middle());
        }
    }
}

/// What someone said, on one line with their name.
pub(super) fn chat_line(name: &str, line: &str) -> impl Display {
    tr!("chat-line", name = isolated(name), line = isolated(line))
}

/// As many of the latest lines as fit, from the bottom up.
pub(super) fn draw_chat(canvas: &mut Canvas, area: Rect, guest: &Guest) {
    canvas.panel(area);
    let (mut inside, style) = (area.inset(0.9, 0.3), TextStyle::Body.sized(0.5).left());
    if guest.chat.is_empty() {
        canvas.text(tr("chat-empty"), TextStyle::Caption.within(inside.width), inside.centre());
    }
    for (age, (_, name, line)) in guest.chat.iter().rev().enumerate() {
        let name_style = style.weight(700).coloured(canvas.theme().accent).within(0.35 * inside.width);
        let indent = canvas.text_width(name, name_style).min(0.35 * inside.width) + 0.35;
        let height = canvas.paragraph_height(line, style, inside.width - indent);
        if height > inside.height {
            if age == 0 {
                canvas.text(chat_line(name, line), style.within(inside.width), inside.left_middle());
            }
            break;
        }
        let at = inside.cut_bottom(height).top_left().offset(0.0, 0.35);
        canvas.text(name, name_style, at);
        canvas.paragraph(line, style, at.offset(indent, 0.0), inside.width - indent);
    }
}
