//! A room between matches: what is to be played, and the player's own choices.

use downstack_bot::Level;
use downstack_canvas::{Canvas, Rect, TextStyle};
use downstack_core::Room;
use downstack_kit::widgets::{Chips, ClickIds, Hint, List, Page, TextField};
use downstack_kit::{Action, Context, Input, Nav, Transition};
use downstack_net::{Guest, Line, Member, Plan, Request};
use downstack_words::{tr, tr_written};

use super::dialog::{Wishes, ask_for_chat};
use super::members::{Members, draw_chat};
use super::picks::{self, Pick};
use super::stay::Stay;
use crate::settings::SettingsPage;

const ROW_PITCH: f32 = 1.4;
const LABEL_WIDTH: f32 = 3.9;
const SEATS: [&str; 2] = ["lobby-seat-play", "lobby-seat-watch"];
const DOORS: [&str; 2] = ["lobby-door-open", "lobby-door-locked"];
const BOT_LEVELS: [&str; 10] = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10"];

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Ready,
    Chat,
    /// The owner's, by its number among the picks.
    Pick(usize),
    Bot,
    Door,
    Seat,
    Invite,
}

pub(super) struct Lobby {
    rows: Vec<Row>,
    /// It has the focus unless the members do.
    list: List,
    members: Members,
    /// Empty unless the player is the owner.
    picks: Vec<Pick>,
    has_been_guest: bool,
    chat: TextField,
    bot_level: usize,
    ids: ClickIds,
    hints: Vec<Hint>,
}

impl Lobby {
    pub fn new() -> Self {
        Self {
            rows: vec![Row::Ready],
            list: List::new(1, ROW_PITCH),
            members: Members::new(),
            picks: Vec::new(),
            has_been_guest: false,
            chat: TextField::new("", Line::MAX_CHARS),
            bot_level: 2,
            ids: ClickIds::default(),
            hints: Vec::new(),
        }
    }

    pub fn is_typing(&self) -> bool {
        self.list.has_focus && self.row() == Row::Chat
    }

    pub fn hints(&self) -> &[Hint] {
        &self.hints
    }

    pub fn update(&mut self, stay: &mut Stay, cx: &mut Context) {
        match (stay.is_owner() && self.picks.is_empty(), self.has_been_guest) {
            (true, false) => self.propose(stay, cx),
            // Someone who takes a room over finds its game as it was.
            (true, true) => self.picks = picks::remembered(cx).1,
            _ => self.has_been_guest |= stay.guest.member().is_some(),
        }
        let chosen = self.row();
        self.rows.clear();
        self.rows.extend([Row::Ready, Row::Chat]);
        self.rows.extend((0..self.picks.len()).map(Row::Pick));
        self.rows.extend((stay.is_owner() && stay.can_add_bots()).then_some(Row::Bot));
        self.rows.extend(stay.is_owner().then_some(Row::Door));
        self.rows.push(Row::Seat);
        self.rows.extend(stay.invitation().map(|_| Row::Invite));
        self.list.set_len(self.rows.len());
        self.list.choose(self.rows.iter().position(|&row| row == chosen).unwrap_or(0));
        self.members.update(&stay.guest, !self.list.has_focus);
        self.chat.update();
        self.list_hints(stay);
    }

    pub fn input(&mut self, input: Input, stay: &mut Stay, wishes: &Wishes, cx: &mut Context) -> Transition {
        if input.tabbing() != 0 || self.members.is_clicked(input) {
            self.list.has_focus = !self.list.has_focus && !self.members.is_clicked(input);
        }
        let picked =
            (0..self.rows.len()).find_map(|index| Some((index, self.picked(index, input, &stay.guest)?)));
        if let Some((index, option)) = picked {
            self.list.has_focus = true;
            self.list.choose(index);
            self.pick(option, stay, cx);
            return Transition::Stay;
        }
        self.list.has_focus |= self.list.is_clicked(input);
        if self.is_typing() {
            self.chat.input(input, cx);
        } else if input.is(Nav::View) && stay.can_step_away() {
            // A match must not begin behind another screen.
            stay.guest.ask(Request::Ready(false));
            return Transition::open(SettingsPage::Handling);
        } else if input.is(Nav::Copy) {
            invite(stay, cx);
        } else if input.is(Nav::Retry) || (input.is(Nav::Confirm) && !self.list.has_focus) {
            stay.guest.ask(Request::Ready(!stay.is_ready()));
        }
        if !self.list.has_focus {
            return self.members.input(input, stay, wishes);
        } else if !self.list.input(input) {
            return Transition::Stay;
        }
        let is_click = self.list.is_clicked(input);
        match self.row() {
            Row::Chat if is_click => {}
            Row::Chat if self.chat.text().is_empty() => return Transition::push(ask_for_chat(wishes)),
            Row::Chat => stay.guest.ask(Request::Chat(Line::new(&self.chat.take()))),
            Row::Bot => self.add_bot(stay, cx),
            Row::Invite => invite(stay, cx),
            row if row == Row::Ready || !is_click => stay.guest.ask(Request::Ready(!stay.is_ready())),
            _ => {}
        }
        Transition::Stay
    }

    pub fn draw(&self, canvas: &mut Canvas, stay: &Stay) {
        let (mut area, guest) = (Page::of(canvas).area, &stay.guest);
        self.draw_heading(canvas, area.cut_top(3.0), guest);
        let (rows, members, chat) = if area.width > 30.5 {
            let rows = area.cut_left(if area.width > 33.0 { 18.0 } else { 15.0 });
            area.cut_left(0.8);
            (rows, area.cut_top(10.9), area)
        } else {
            let spare = area.height - 17.1;
            let rows = area.cut_top(5.0 * ROW_PITCH + (spare / 2.0 / ROW_PITCH).floor() * ROW_PITCH + 0.2);
            (rows, area.cut_top(6.5 + spare / 3.0), area)
        };
        self.list.draw(canvas, rows, |canvas, index, row| self.draw_row(canvas, index, row, stay));
        self.members.draw(canvas, members, stay);
        draw_chat(canvas, Rect { y: chat.y + 0.4, height: chat.height - 0.4, ..chat }, guest);
    }

    fn row(&self) -> Row {
        self.rows[self.list.chosen()]
    }

    /// Tells the host of the owner's picks.
    fn propose(&mut self, stay: &mut Stay, cx: &mut Context) {
        let (plan, picks) = picks::remembered(cx);
        self.picks = picks;
        if plan.can_travel() {
            stay.guest.ask(Request::Plan(Plan { is_locked: stay.guest.plan.is_locked, ..plan }.into()));
        } else {
            cx.notify(tr!("lobby-too-large", mode = tr_written(&plan.title)));
        }
    }

    /// Calls `visit` with the options of a row and the one that is chosen, if it has any.
    fn with_chips<T>(&self, index: usize, guest: &Guest, visit: impl FnOnce(Chips<&str>) -> T) -> Option<T> {
        let (options, chosen) = match self.rows[index] {
            Row::Pick(number) => {
                let selector = &self.picks.get(number)?.selector;
                (selector.options.iter().map(|option| tr_written(&option.label)).collect(), selector.chosen)
            }
            Row::Bot => (BOT_LEVELS.to_vec(), self.bot_level),
            Row::Door => (DOORS.map(tr).to_vec(), guest.plan.is_locked.into()),
            Row::Seat => {
                (SEATS.map(tr).to_vec(), guest.member().is_some_and(|member| !member.is_seated).into())
            }
            Row::Ready | Row::Chat | Row::Invite => return None,
        };
        let has_focus = self.list.has_focus && index == self.list.chosen();
        Some(visit(Chips { options: &options, chosen, ids: self.ids.row(index), has_focus }))
    }

    fn picked(&self, index: usize, input: Input, guest: &Guest) -> Option<usize> {
        self.with_chips(index, guest, |chips| chips.picked(input))?
    }

    fn pick(&mut self, option: usize, stay: &mut Stay, cx: &mut Context) {
        match self.row() {
            Row::Pick(number) => {
                self.picks[number].choose(option, cx);
                self.propose(stay, cx);
            }
            Row::Bot => self.bot_level = option,
            Row::Door => stay
                .guest
                .ask(Request::Plan(Plan { is_locked: option == 1, ..stay.guest.plan.clone() }.into())),
            Row::Seat if option == 0 && is_full(&stay.guest) => cx.notify(tr("lobby-seats-taken")),
            Row::Seat => stay.guest.ask(Request::Seat(option == 0)),
            Row::Ready | Row::Chat | Row::Invite => {}
        }
    }

    fn add_bot(&self, stay: &mut Stay, cx: &mut Context) {
        if is_full(&stay.guest) {
            cx.notify(tr("lobby-seats-taken"));
        } else if stay.guest.plan.is_locked {
            cx.notify(tr("lobby-bot-locked-out"));
        } else if let Err(error) = stay.add_bot(Level::new(self.bot_level as u8 + 1).unwrap_or(Level::TOP)) {
            cx.notify(tr!("lobby-bot-failed", error));
        }
    }

    fn list_hints(&mut self, stay: &Stay) {
        const CONFIRM: &[Action] = &[Action::Nav(Nav::Confirm)];
        const NEXT: &[Action] = &[Action::Nav(Nav::Next)];
        const KEYS: Hint = Hint::new(&[Action::Nav(Nav::View)], "lobby-hint-keys");
        let back = Hint::new(
            &[Action::Nav(Nav::Back)],
            if stay.is_in_match() { "lobby-hint-match" } else { "lobby-hint-leave" },
        );
        let (row, ready) =
            (self.row(), if stay.is_ready() { "lobby-hint-not-ready" } else { "lobby-hint-ready" });
        let confirm = match row {
            _ if !self.list.has_focus => ready,
            Row::Chat => "lobby-hint-send",
            Row::Bot => "lobby-hint-add",
            Row::Invite => "lobby-hint-copy",
            _ => ready,
        };
        self.hints.clear();
        self.hints.extend([Hint::CHOOSE, Hint::new(CONFIRM, confirm)]);
        if self.list.has_focus {
            self.hints.extend((!matches!(row, Row::Ready | Row::Chat | Row::Invite)).then_some(Hint::CHANGE));
        } else if stay.is_owner() {
            self.hints.extend(Members::OWNER_HINTS);
        }
        self.hints.push(Hint::new(
            NEXT,
            if self.list.has_focus { "lobby-hint-players" } else { "lobby-hint-choices" },
        ));
        if self.list.has_focus && row != Row::Chat && stay.can_step_away() {
            self.hints.push(KEYS);
        }
        self.hints.push(back);
    }

    fn draw_heading(&self, canvas: &mut Canvas, mut area: Rect, guest: &Guest) {
        let (plan, mut top) = (&guest.plan, area.cut_top(1.3));
        let state = TextStyle::Body.sized(0.54).weight(600).coloured(canvas.theme().highlight).right();
        top.cut_right(
            canvas.text(waiting_for(guest), state.within(0.6 * top.width), top.right_middle()).width + 0.5,
        );
        canvas.text(
            tr_written(&plan.title),
            TextStyle::Title.left().within(top.width),
            top.left_middle().offset(0.0, -0.2),
        );
        let separator = if plan.detail.is_empty() { "" } else { " · " };
        let length = tr!("lobby-first-to", count = plan.first_to);
        let detail = format_args!("{}{separator}{length}", tr_written(&plan.detail));
        canvas.text(detail, TextStyle::Body.left().dim().within(area.width), area.cut_top(1.2).left_middle());
    }

    fn draw_row(&self, canvas: &mut Canvas, index: usize, mut row: Rect, stay: &Stay) {
        let (theme, style) = (canvas.theme(), self.list.label_style(index).sized(0.62));
        let label = match self.rows[index] {
            Row::Ready => {
                let ready = ("lobby-you-are-ready", style.weight(700).coloured(theme.good));
                let (words, style) = if stay.is_ready() { ready } else { ("lobby-press-ready", style) };
                canvas.text(tr(words), style.within(row.width), row.left_middle());
                return;
            }
            Row::Chat => tr("lobby-chat"),
            Row::Pick(number) => tr_written(&self.picks[number].selector.name.label),
            Row::Bot => tr("lobby-bot"),
            Row::Door => tr("lobby-door"),
            Row::Seat => tr("lobby-seat"),
            Row::Invite => tr("lobby-invite"),
        };
        canvas.text(label, style.within(LABEL_WIDTH - 0.2), row.cut_left(LABEL_WIDTH).left_middle());
        let row = row.inset(0.0, 0.12);
        self.with_chips(index, &stay.guest, |chips| chips.draw(canvas, row));
        match (self.rows[index], stay.invitation()) {
            (Row::Chat, _) => self.chat.draw(canvas, row, tr("lobby-chat-empty"), self.is_typing()),
            (Row::Invite, Some(address)) => {
                canvas.text(
                    address,
                    TextStyle::Figure.sized(0.58).left().within(row.width),
                    row.left_middle(),
                );
            }
            _ => {}
        }
    }
}

fn is_full(guest: &Guest) -> bool {
    guest.members.iter().filter(|member| member.is_seated).count() >= *Room::SEATS.end()
}

fn invite(stay: &Stay, cx: &mut Context) {
    if let Some(address) = stay.invitation() {
        drop(cx.copy(address.to_string()));
        cx.notify(tr!("lobby-copied", address));
    }
}

/// What keeps the next match from beginning.
pub(super) fn waiting_for(guest: &Guest) -> String {
    let players = || guest.members.iter().filter(|member| member.plays(&guest.plan));
    let is_late = |member: &&Member| !member.is_ready || member.is_away;
    let has_idle_bots = guest.members.iter().any(|member| member.is_seated && !member.plays(&guest.plan));
    match (players().count(), players().filter(is_late).count(), players().find(is_late)) {
        _ if guest.is_away => tr("lobby-link-down").into(),
        _ if guest.series.as_ref().is_some_and(|series| !series.is_over) => tr("lobby-under-way").into(),
        (0 | 1, ..) if has_idle_bots => tr("lobby-bots-idle").into(),
        (0 | 1, ..) => tr("lobby-waiting-for-more").into(),
        (_, 1, Some(member)) if Some(member.id) == guest.id => tr("lobby-waiting-for-you").into(),
        (_, 1, Some(member)) => tr!("lobby-waiting-for", name = &member.name).to_string(),
        (_, 0, _) if players().all(|member| member.is_bot) => tr("lobby-waiting-for-host").into(),
        (all, late, _) => tr!("lobby-some-ready", count = all - late, all).to_string(),
    }
}
