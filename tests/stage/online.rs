//! Rooms as a player sees them. The other members are bots over made-up links, except where a test hosts.

use std::time::{Duration, Instant};

use downstack_canvas::DrawList;
use downstack_core::{Dismissal, Micros, Ranking, Setup};
use downstack_kit::KeyState;
use downstack_net::{Farewell, Guest, HostKind, Line, Name, Plan, Request, Visitor};
use downstack_profile::{Key, Pad};

use crate::driver::Driver;
use crate::layout::{assert_tidy, assert_tidy_at_every_size};
use crate::poses::room::SampleRoom;

const NEVER: Micros = Micros::from_secs(10_000);

struct InRoom {
    game: Driver,
    room: SampleRoom,
}

impl InRoom {
    /// In the lobby of the player's own room, with others who give up at these times.
    fn with(others: &[Micros]) -> Self {
        Self::of(HostKind::Own, Plan::default(), false, others)
    }

    fn of(kind: HostKind, plan: Plan, watches: bool, others: &[Micros]) -> Self {
        let mut game = Driver::empty();
        game.open("menu");
        let visitor = Visitor { name: Name::new("Me"), watches, ..Visitor::default() };
        let mut room = SampleRoom::new(kind, plan);
        room.enter(&mut game.stage, visitor).unwrap();
        let mut this = Self { game, room };
        for (number, &gives_up_at) in (1..).zip(others) {
            this.room.add(&format!("Rival {number}"), 4, gives_up_at);
            this.wait(300);
        }
        this
    }

    /// Just after the first pieces have appeared.
    fn playing(others: &[Micros]) -> Self {
        let mut this = Self::with(others);
        this.taps(&[Key::Enter]);
        this.wait(3_100);
        this
    }

    fn wait(&mut self, millis: u64) {
        self.room.wait(&mut self.game.stage, Duration::from_millis(millis));
        self.game.now = self.room.now;
        self.game.wait(0);
    }

    fn taps(&mut self, keys: &[Key]) {
        for &key in keys {
            self.game.tap(key);
            self.wait(250);
        }
    }

    #[track_caller]
    fn wait_for(&mut self, words: &str) {
        for _ in 0..400 {
            if self.game.says(words) {
                return;
            }
            self.wait(250);
        }
        panic!("never saw {words:?} in {:?}", self.game.texts());
    }

    /// The room as the first rival knows it.
    fn rival(&mut self) -> &mut Guest {
        &mut self.room.member(1).guest
    }

    /// The player's inputs that have reached the first rival, and how far their clock has.
    fn reported(&mut self) -> (usize, Micros) {
        let (inputs, clock) = self.rival().round.as_ref().unwrap().mirror.track(0);
        (inputs.len(), clock)
    }

    fn kept(&mut self) -> Vec<String> {
        let tables = self.game.stage.store().records().tables();
        let games = tables.flat_map(|table| table.games());
        games.map(|game| format!("{} {}", game.title, downstack_kit::wording::result(game))).collect()
    }
}

/// Lets a real link catch up.
#[track_caller]
fn see(game: &mut Driver, words: &str) {
    let deadline = Instant::now() + Duration::from_secs(30);
    while !game.says(words) {
        assert!(Instant::now() < deadline, "never saw {words:?} in {:?}", game.texts());
        std::thread::sleep(Duration::from_millis(10));
        game.wait(10);
    }
}

#[test]
fn nine_keys_from_launch_host_a_room_and_be_ready_in_it() {
    use Key::{ArrowDown as Down, Enter, Escape};
    let mut game = Driver::empty().begin(None);
    game.taps(&[Enter, Escape, Down, Down, Down, Down, Enter]);
    assert_tidy_at_every_size(&mut game);
    game.tap(Enter);
    see(&mut game, "Player (host)");
    assert!(game.says("127.0.0.1:"), "with no player at a window, nothing leaves the machine");
    game.tap(Enter);
    see(&mut game, "You are ready");

    game.click("Add a bot");
    see(&mut game, "Round 1");
    assert!(game.says("Bot 3"));
}

#[test]
fn a_second_game_joins_by_a_typed_address_and_is_told_when_the_host_leaves() {
    let [mut host, mut guest] = [(); 2].map(|()| Driver::empty().in_menu());
    host.open("online");
    host.tap(Key::Enter);
    see(&mut host, "(host)");
    let address = host.figure("Invite").to_owned();

    guest.open("online");
    let enter = |game: &mut Driver, row: &str, text: &str| {
        game.click(row);
        game.type_text(text);
        game.tap(Key::Enter);
    };
    enter(&mut guest, "Your name", "  Zoë  <b> ");
    enter(&mut guest, "Join by address", "not an address");
    assert!(guest.says("That is no address"));
    guest.tap(Key::Escape);
    enter(&mut guest, "Join by address", &address);
    see(&mut host, "Zoë <b>");

    host.taps(&[Key::Escape, Key::ArrowDown]);
    assert!(host.says("That closes it for everyone."));
    host.tap(Key::Enter);
    assert_eq!(host.scene(), "online");
    see(&mut guest, "The host has left");
    assert_tidy_at_every_size(&mut guest);
}

#[test]
fn a_pad_alone_can_type_a_name() {
    let mut game = Driver::empty().in_menu();
    game.open("online");
    game.pad_taps(&[Pad::Up, Pad::South]);
    // From OK, round to the first digit, down to "a", and back.
    game.pad_taps(&[Pad::Right, Pad::Down, Pad::South, Pad::Up, Pad::South, Pad::Left, Pad::South]);
    assert_eq!((game.scene(), game.find("a1").is_some()), ("online", true));
}

#[test]
fn the_owner_chooses_the_game_and_a_handicap_and_removes_someone() {
    let mut it = InRoom::with(&[NEVER; 2]);
    for option in ["Race", "›", "›", "5"] {
        it.game.click(option);
        it.wait(300);
        assert_tidy_at_every_size(&mut it.game);
    }
    let plan = &it.rival().plan;
    assert_eq!((plan.first_to, plan.title.is_empty(), &*plan.title == "Battle"), (5, false, false));

    it.taps(&[
        Key::Tab,
        Key::ArrowRight,
        Key::ArrowRight,
        Key::ArrowUp,
        Key::Delete,
        Key::ArrowDown,
        Key::Enter,
    ]);
    let members: Vec<_> =
        it.rival().members.iter().map(|member| (member.name.to_string(), member.handicap)).collect();
    assert_eq!(members, [("Me".into(), 20), ("Rival 1".into(), 0)]);
}

#[test]
fn chat_goes_both_ways_and_its_letters_are_no_shortcuts() {
    let mut it = InRoom::with(&[NEVER]);
    it.taps(&[Key::ArrowDown, Key::KeyR, Key::KeyV, Key::KeyM]);
    it.game.type_text("rvm!x");
    it.taps(&[Key::Backspace, Key::Enter]);
    assert_eq!(&*it.rival().chat[0].2, "rvm!");
    assert!(it.game.scene() == "room" && !it.game.says("You are ready") && !it.game.settings().sound.on);

    it.rival().ask(Request::Chat(Line::new(&"a long line ".repeat(10))));
    it.wait(300);
    assert!(it.game.says("a long line"));
    assert_tidy_at_every_size(&mut it.game);
}

#[test]
fn a_key_moves_the_piece_at_once_whatever_the_link() {
    let mut it = InRoom::playing(&[NEVER]);
    let from = it.room.simulation.now();
    it.room.simulation.conditions(0).outages.push(from..from + Micros::from_secs(8));
    let (before, reported) = (it.game.column(), it.reported().0);
    it.game.tap(Key::ArrowLeft);
    assert_eq!(it.game.column(), before - 1);
    it.wait(4_000);
    assert!(it.game.says("The link is down") && it.reported().0 == reported);
    it.wait(6_000);
    assert!(!it.game.says("The link is down") && it.reported().0 == reported + 2);
}

#[test]
fn neither_a_menu_nor_a_lost_focus_nor_a_request_to_quit_stops_the_round() {
    let mut it = InRoom::playing(&[NEVER]);
    it.game.key(Key::ArrowDown, KeyState::Pressed);
    it.game.stage.lose_focus(it.game.now);
    it.game.stage.suspend();
    it.taps(&[Key::Escape]);
    it.game.stage.request_quit(it.game.now);
    it.wait(15_000);
    assert_eq!(it.game.scene(), "confirm-quit");
    let (inputs, clock) = it.reported();
    assert!(inputs == 2 && clock > Micros::from_secs(15), "{inputs} {clock:?}");

    it.taps(&[Key::Escape]);
    it.game.click("Give up this round");
    it.wait(500);
    assert_eq!(it.rival().series.as_ref().unwrap().rounds[0][1].1.dismissal, Some(Dismissal::Left));
}

#[test]
fn a_target_is_chosen_by_key_or_click_and_shown() {
    let mut it = InRoom::playing(&[NEVER; 7]);
    assert!(it.game.says("Target: each in turn (Rival 1)"));
    assert_tidy_at_every_size(&mut it.game);
    it.taps(&[Key::Digit3]);
    assert!(it.game.says("Target: your pick (Rival 3)"));
    it.game.click("Rival 6");
    it.wait(300);
    assert_eq!(it.rival().round.as_ref().unwrap().mirror.aim(0), 6);
    it.taps(&[Key::Tab, Key::KeyR]);
    assert!(it.game.says("Target: your attacker"));
}

#[test]
fn eight_boards_have_two_sizes_of_cell_and_a_steady_frame_allocates_nothing() {
    let mut it = InRoom::playing(&[NEVER; 7]);
    it.wait(5_000);
    let mut sides: Vec<_> = it.game.blocks().iter().map(|block| block.side as u32).collect();
    sides.sort_unstable();
    sides.dedup();
    // The previews have the third.
    assert_eq!(sides[1..], [23, 29]);

    let (mut published, mut quiet) = (DrawList::with_room(), 0);
    for _ in 0..90 {
        it.game.skip(1);
        quiet += u32::from(
            allocation_counter::measure(|| published.copy_from(it.game.stage.frame(it.game.now))).count_total
                == 0,
        );
    }
    // One of them may send a report, and one may show a new digit.
    assert!(quiet >= 87, "{quiet}");
}

#[test]
fn a_match_ends_in_results_with_every_round_kept_and_a_rematch_is_one_key() {
    let mut it = InRoom::playing(&[Micros::ZERO, Micros::from_secs(2)]);
    it.wait_for("Winner");
    it.wait_for("You win");
    assert_eq!(it.kept(), ["Online Won"; 2]);
    assert!(it.game.says("PER MIN") && it.game.says(": 2nd, Blocked out"), "{:?}", it.game.texts());
    assert_tidy_at_every_size(&mut it.game);

    it.wait(600);
    it.taps(&[Key::KeyV]);
    assert!(it.game.scene() == "replay" && it.game.says("Rival 1") && it.game.says("Rival 2"));
    assert_tidy_at_every_size(&mut it.game);
    it.wait(30_000);
    assert!(it.game.says("Winner") && it.game.says("3rd"));
    it.taps(&[Key::KeyB]);
    assert!(!it.game.says("Winner") && it.game.says("1st"));
    it.taps(&[Key::Escape]);

    (1..=2).for_each(|number| it.room.member(number).guest.ask(Request::Ready(true)));
    it.taps(&[Key::KeyR]);
    it.wait(300);
    assert!(it.game.says("Round 1 · 3 left"));
}

#[test]
fn a_spectator_sees_every_board_and_keeps_the_replay() {
    let mut it = InRoom::of(
        HostKind::OneMatch(2),
        Plan { first_to: 1, ..Plan::default() },
        true,
        &[NEVER, Micros::from_secs(3)],
    );
    it.wait(5_000);
    let is_main = |it: &InRoom, name| it.game.find(name).unwrap().y < 4.0;
    assert!(is_main(&it, "Rival 1") && it.game.says("1 watching"));
    it.taps(&[Key::Tab]);
    assert!(is_main(&it, "Rival 2"));
    it.wait_for("Rival 1 wins");
    assert!(it.game.says("The room was for one match"));
    assert_eq!(it.kept(), ["Watched Watched"]);
}

#[test]
fn races_and_score_matches_show_the_figure_that_counts() {
    let sprint = Plan::race("Sprint", "40 lines", Setup::sprint(40), Ranking::Time);
    for (plan, words) in [(sprint, "0 / 40"), (Plan::score_match(18), "Round 1 · Level")] {
        let mut it = InRoom::of(HostKind::OneMatch(2), plan, false, &[NEVER]);
        it.wait(3_500);
        assert!(it.game.says(words), "{:?}", it.game.texts());
        assert_tidy_at_every_size(&mut it.game);
    }
}

#[test]
fn a_host_that_leaves_in_a_round_leaves_the_reason_and_the_replay() {
    let mut it = InRoom::of(HostKind::OneMatch(2), Plan::default(), false, &[NEVER]);
    it.wait(6_000);
    let now = it.room.simulation.now();
    it.room.simulation.host.close(Farewell::HostLeft, now);
    it.wait(300);
    assert!(it.game.says("The host has left") && !it.game.says("Draw"), "{:?}", it.game.texts());
    assert_tidy(&it.game);
    it.wait(600);
    it.taps(&[Key::KeyV]);
    assert!(it.game.scene() == "replay" && it.game.says("Rival 1"));
    assert_eq!(it.kept(), ["Online Unfinished"]);
}

#[test]
fn the_owner_reaches_the_lobby_and_ends_the_match_from_its_menu() {
    let mut it = InRoom::playing(&[NEVER; 2]);
    let choose = |it: &mut InRoom, items: &[&str]| {
        it.taps(&[Key::Escape]);
        items.iter().for_each(|item| it.game.click(item));
        it.wait(300);
    };
    choose(&mut it, &["Lobby"]);
    it.game.click("Locked");
    it.wait(14_000);
    assert!(it.rival().plan.is_locked && it.reported().1 > Micros::from_secs(14));
    it.taps(&[Key::Escape]);
    choose(&mut it, &["Leave the room"]);
    assert!(it.game.says("Leave the room?"), "the last item must not act at once");
    it.taps(&[Key::Escape]);
    choose(&mut it, &["End the match", "End the match"]);
    it.taps(&[Key::Escape]);
    it.wait_for("No winner");
    assert_eq!(it.game.scene(), "room", "the round's menu has closed with it");
}

#[test]
fn quitting_in_a_round_keeps_it_as_lost() {
    let mut it = InRoom::playing(&[NEVER]);
    it.wait(1_000);
    it.game.stage.request_quit(it.game.now);
    it.game.stage.quit();
    assert_eq!(it.kept(), ["Online Lost"]);
}

#[test]
fn results_give_way_to_the_lobby_when_the_game_changes_and_a_new_owner_keeps_that() {
    let mut game = Driver::empty();
    let mut room = SampleRoom::new(HostKind::OnServer, Plan { first_to: 1, ..Plan::default() });
    room.add("Owner", 4, Micros::ZERO);
    room.wait(&mut game.stage, Duration::from_secs(1));
    room.enter(&mut game.stage, Visitor::default()).unwrap();
    let mut it = InRoom { game, room };
    it.wait(300);
    it.taps(&[Key::Enter]);
    it.wait_for("You win");
    it.room.member(0).guest.ask(Request::Plan(Plan::score_match(9).into()));
    it.room.member(0).guest.ask(Request::Leave);
    it.wait(1_000);
    assert!(it.game.says("NES level 9") && it.game.says("Player (host)"), "{:?}", it.game.texts());
}
