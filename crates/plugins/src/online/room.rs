//! A visit to a room, from the first word with its host to the last. It goes on under any other scene.

use std::time::Duration;

use downstack_canvas::{Canvas, Rect, TextStyle};
use downstack_core::{Micros, RuleSet, Target};
use downstack_kit::widgets::{Hint, draw_button_for};
use downstack_kit::{Action, Context, Input, Nav, Scene, Transition};
use downstack_net::{Change, Farewell, Parting, Request, Series};
use downstack_play::{RESULTS_DEAF_FOR, ReviewRequest};
use downstack_profile::Record;
use downstack_words::tr;

use super::dialog::{Dialog, Item, Wish, Wishes};
use super::lobby::Lobby;
use super::round::RoundPlay;
use super::stay::Stay;
use super::{Visit, results};
use crate::versus::VERDICT_LASTS;

pub(super) struct RoomScene {
    stay: Stay,
    screen: Screen,
    lobby: Lobby,
    /// Whether the lobby is shown in place of a round that goes on.
    is_peeking: bool,
    target: Target,
    /// That of the last round.
    record: Option<Record>,
    wishes: Wishes,
}

enum Screen {
    Lobby,
    Round(Box<RoundPlay>),
    Results { opened: Duration },
}

impl RoomScene {
    pub fn new(cx: &mut Context, visit: Visit) -> Self {
        Self {
            stay: Stay::begin(visit, cx),
            screen: Screen::Lobby,
            lobby: Lobby::new(),
            is_peeking: false,
            target: Target::default(),
            record: None,
            wishes: Wishes::default(),
        }
    }

    /// The match, if it has anything to show.
    fn series(&self) -> Option<&Series> {
        self.stay.guest.series.as_ref().filter(|series| !series.rounds.is_empty())
    }

    fn has_parted(&self) -> bool {
        self.stay.guest.parting.is_some()
    }

    fn is_in_lobby(&self) -> bool {
        (self.is_peeking || matches!(self.screen, Screen::Lobby))
            && !self.has_parted()
            && self.stay.guest.member().is_some()
    }

    fn act_on(&mut self, change: Change, cx: &mut Context) {
        let Some(round) = &self.stay.guest.round else { return };
        match (change, &mut self.screen) {
            (Change::RoundOpened, _) => {
                self.screen = Screen::Round(RoundPlay::new(&self.stay.guest, round, cx).into());
                if round.playing_seat().is_some() {
                    self.take_the_screen();
                }
                // Seats are dealt anew, so a number may now be someone else's.
                if let Target::Seat(_) = self.target {
                    self.target = Target::default();
                    self.stay.guest.ask(Request::Target(self.target));
                }
            }
            (Change::RoundEnded, Screen::Round(play)) => self.record = play.keep(round, cx),
            _ => {}
        }
    }

    fn take_the_screen(&mut self) {
        self.is_peeking = false;
        self.wishes.generation.update(|generation| generation + 1);
    }

    /// Leaves a round that is over, unless the next is to come.
    fn end_verdict(&mut self, cx: &mut Context) {
        let guest = &self.stay.guest;
        let Screen::Round(play) = &self.screen else { return };
        let is_last = guest.series.as_ref().is_none_or(|series| series.is_over);
        let has_been_seen = play.ended_at.is_some_and(|ended| play.time() >= ended + VERDICT_LASTS);
        let is_broken_off =
            guest.parting.as_ref().is_some_and(|why| *why != Parting::Told(Farewell::MatchOver));
        if is_broken_off || (is_last && has_been_seen) {
            let has_results = is_last && self.series().is_some();
            self.screen = if has_results { Screen::Results { opened: cx.now() } } else { Screen::Lobby };
            self.take_the_screen();
        }
    }

    /// A rematch must be of the game that its results show.
    fn follow_new_plan(&mut self) {
        let plan = &self.stay.guest.plan;
        let is_same =
            |it: &Series| (&it.title, &it.detail, it.first_to) == (&plan.title, &plan.detail, plan.first_to);
        if matches!(self.screen, Screen::Results { .. })
            && !self.has_parted()
            && !self.series().is_some_and(is_same)
        {
            self.screen = Screen::Lobby;
        }
    }

    fn ask_to_leave(&self) -> Dialog {
        let items = vec![("room-stay", Item::Back), ("room-leave", Item::Wish(Wish::Leave))];
        let about = match (self.stay.is_hosting(), self.stay.guest.plan.is_locked) {
            (true, _) => "room-leave-closes",
            (false, true) => "room-leave-locked",
            (false, false) => "room-leave-open",
        };
        Dialog::new(tr("room-leave-question"), about, items, &self.wishes)
    }

    fn round_menu(&self) -> Dialog {
        let mut items = vec![
            ("room-resume", Item::Back),
            ("chat-say", Item::Chat),
            ("room-lobby", Item::Wish(Wish::ShowLobby)),
        ];
        if self.stay.guest.round.as_ref().is_some_and(|round| round.playing_seat().is_some()) {
            items.push(("room-give-up", Item::Wish(Wish::GiveUp)));
        }
        if self.stay.is_owner() && self.stay.is_in_match() {
            let choices =
                vec![("room-play-on", Item::Back), ("room-end", Item::Wish(Wish::Ask(Request::EndMatch)))];
            let question = Dialog::new(tr("room-end-question"), "room-end-about", choices, &self.wishes);
            items.push(("room-end", Item::Confirm(question.into())));
        }
        items.push(("room-leave", Item::Confirm(self.ask_to_leave().into())));
        Dialog::new(tr("room-menu"), "room-menu-about", items, &self.wishes)
    }

    fn open_last_round(&mut self, open: fn(Record) -> Transition) -> Transition {
        // A match must not begin behind another screen.
        self.stay.guest.ask(Request::Ready(false));
        self.record.clone().map_or(Transition::Stay, open)
    }

    fn read(&mut self, input: Input, cx: &mut Context) -> Transition {
        let (is_in_lobby, has_parted) = (self.is_in_lobby(), self.has_parted());
        match &mut self.screen {
            _ if is_in_lobby && !input.is(Nav::Back) => {
                return self.lobby.input(input, &mut self.stay, &self.wishes, cx);
            }
            _ if self.is_peeking => self.is_peeking = false,
            Screen::Round(play) => {
                let is_move = play.input(input, &mut self.stay.guest, &mut self.target, cx);
                if !is_move && (input.is(Nav::Pause) || input.is(Nav::Back)) {
                    return Transition::push(self.round_menu());
                }
            }
            Screen::Results { opened } if cx.now() < *opened + RESULTS_DEAF_FOR => {}
            _ if input.is(Nav::View) => return self.open_last_round(Transition::open),
            _ if input.is(Nav::Review) => {
                return self.open_last_round(|record| Transition::open(ReviewRequest::from(record)));
            }
            Screen::Results { .. } if !has_parted => {
                if input.is(Nav::Retry) || input.is(Nav::Confirm) {
                    self.stay.guest.ask(Request::Ready(!self.stay.is_ready()));
                } else if input.is(Nav::Back) || input.is(Nav::Next) {
                    self.screen = Screen::Lobby;
                }
            }
            _ if input.is(Nav::Back) && self.stay.has_company() => {
                return Transition::push(self.ask_to_leave());
            }
            _ if input.is(Nav::Back) || (input.is(Nav::Confirm) && has_parted) => {
                return Transition::Pop;
            }
            _ => {}
        }
        Transition::Stay
    }

    /// What is shown before the host has answered, and after the visit.
    fn draw_message(&self, canvas: &mut Canvas) {
        let (guest, width) = (&self.stay.guest, 17.0);
        let (title, words) = match (&guest.parting, self.stay.invitation()) {
            (Some(why), _) if guest.id.is_some() => (tr("room-parted"), why.to_string()),
            (Some(why), _) => (tr("room-not-joined"), why.to_string()),
            (None, address) => {
                (tr("room-joining"), address.map(|address| address.to_string()).unwrap_or_default())
            }
        };
        let style = TextStyle::Body.left();
        let height = canvas.paragraph_height(&words, style, width);
        let panel = Rect::around(canvas.centre(), width + 2.4, height + 6.2);
        canvas.panel(panel);
        let mut inside = panel.inset(1.2, 0.8);
        canvas.text(
            title,
            TextStyle::Title.sized(1.2).left().within(width),
            inside.cut_top(1.9).left_middle(),
        );
        canvas.paragraph(&words, style, inside.top_left().offset(0.0, 0.6), width);
        draw_button_for(canvas, Rect { width: 4.2, ..inside.cut_bottom(1.35) }, tr("room-back"), Nav::Back);
    }
}

impl Scene for RoomScene {
    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        let transition = self.read(input, cx);
        // An attack must not wait for the next frame.
        if let Screen::Round(play) = &mut self.screen {
            play.update(&mut self.stay.guest, !self.is_peeking, cx);
        }
        self.stay.flush();
        transition
    }

    fn update(&mut self, cx: &mut Context) -> Transition {
        match self.wishes.wish.take() {
            Some(Wish::Leave) => return Transition::Pop,
            Some(Wish::Ask(request)) => self.stay.guest.ask(request),
            Some(Wish::GiveUp) => {
                if let Some(id) = self.stay.guest.round.as_ref().map(|round| round.start.id) {
                    self.stay.guest.ask(Request::GiveUp(id));
                }
            }
            Some(Wish::ShowLobby) => self.is_peeking = matches!(self.screen, Screen::Round(_)),
            None => {}
        }
        while let Some(change) = self.stay.next_change(cx) {
            self.act_on(change, cx);
        }
        self.end_verdict(cx);
        self.follow_new_plan();
        self.stay.follow_handling(cx);
        if let Screen::Round(play) = &mut self.screen {
            play.update(&mut self.stay.guest, !self.is_peeking, cx);
        }
        if self.is_peeking || !matches!(self.screen, Screen::Round(_)) {
            cx.set_rule_set(RuleSet::Modern);
            self.lobby.update(&mut self.stay, cx);
        }
        self.stay.flush();
        Transition::Stay
    }

    /// The round so far is kept, as it is for those who stay.
    fn close(&mut self, cx: &mut Context) {
        if let Some(round) = &mut self.stay.guest.round {
            round.mirror.give_up();
        }
        if let Some(change) = self.stay.guest.part(Parting::Left) {
            self.act_on(change, cx);
        }
        self.stay.flush();
    }

    fn draw(&self, canvas: &mut Canvas) {
        match (&self.screen, self.series()) {
            _ if self.is_in_lobby() => self.lobby.draw(canvas, &self.stay),
            (Screen::Round(play), _) => play.draw(canvas, &self.stay.guest, self.target),
            (Screen::Results { .. }, Some(series)) => results::draw(canvas, &self.stay.guest, series),
            _ => self.draw_message(canvas),
        }
    }

    fn takes_text(&self) -> bool {
        self.is_in_lobby() && self.lobby.is_typing()
    }

    fn runs_while_covered(&self) -> bool {
        true
    }

    fn has_game_in_progress(&self) -> bool {
        let guest = &self.stay.guest;
        let plays =
            guest.series.as_ref().zip(guest.id).is_some_and(|(series, id)| series.player_of(id).is_some());
        (self.stay.is_hosting() && self.stay.has_company())
            || (plays && self.stay.is_in_match() && !self.has_parted())
    }

    fn hints(&self) -> &[Hint] {
        const RETRY: &[Action] = &[Action::Nav(Nav::Retry)];
        const MENU: Hint = Hint::new(&[Action::Nav(Nav::Pause)], "room-hint-menu");
        const TARGET: Hint = Hint::new(RETRY, "room-hint-target");
        const BOARD: Hint = Hint::new(&[Action::Nav(Nav::Next)], "room-hint-next-board");
        const WATCH: Hint = Hint::new(&[Action::Nav(Nav::View)], "room-hint-watch");
        const REVIEW: Hint = Hint::new(&[Action::Nav(Nav::Review)], "room-hint-review");
        const REMATCH: Hint = Hint::new(RETRY, "room-hint-rematch");
        const NOT_READY: Hint = Hint::new(RETRY, "lobby-hint-not-ready");
        const LOBBY: Hint = Hint::new(&[Action::Nav(Nav::Back)], "room-lobby");
        match (&self.screen, &self.stay.guest.round) {
            _ if self.is_in_lobby() => self.lobby.hints(),
            (Screen::Round(play), Some(round)) => match play.is_playing(round) {
                true if play.time() >= Micros::ZERO => &[],
                true if play.has_choice_of_target(round) => &[TARGET, MENU],
                true => &[MENU],
                false => &[BOARD, MENU],
            },
            (Screen::Results { .. }, _) if self.has_parted() => &[WATCH, REVIEW, Hint::BACK],
            (Screen::Results { .. }, _) if self.stay.is_ready() => &[NOT_READY, WATCH, REVIEW, LOBBY],
            (Screen::Results { .. }, _) => &[REMATCH, WATCH, REVIEW, LOBBY],
            _ if self.record.is_some() => &[WATCH, REVIEW, Hint::BACK],
            _ => &[Hint::BACK],
        }
    }
}
