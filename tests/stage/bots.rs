//! The bot as an opponent and on the menu. Time is made up, and stands still until the bot wakes the stage.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use downstack_bot::Level;
use downstack_canvas::Viewport;
use downstack_kit::host::Wake;
use downstack_profile::{ExternalBot, Key};
use downstack_scene::Stage;
use downstack_store::{Folders, Store};
use downstack_theme::Theme;
use tempfile::TempDir;

use crate::driver::{COUNTDOWN_MS, Driver};
use crate::layout::assert_tidy_at_every_size;
use crate::versus::{VERDICT_MS, set_up};

struct Alarm {
    calls: Receiver<()>,
    _home: TempDir,
}

impl Alarm {
    fn with_stage() -> (Self, Driver) {
        let (home, (caller, calls)) = (tempfile::tempdir().unwrap(), mpsc::channel());
        let store = Store::open(Folders::at(home.path()), move || _ = caller.send(()));
        let stage =
            Stage::new(crate::bundled::registry(), Theme::default(), store, Viewport::new(1280, 720), 1);
        let alarm = Self { calls, _home: home };
        // That the records have loaded.
        alarm.wait();
        (alarm, Driver { stage, now: Duration::ZERO })
    }

    #[track_caller]
    fn wait(&self) {
        self.calls.recv_timeout(Duration::from_secs(60)).expect("a call to wake");
    }
}

#[test]
fn the_bot_buries_a_player_who_does_nothing_and_the_round_replays_without_it() {
    let ((alarm, mut game), level) = (Alarm::with_stage(), Level::new(7).unwrap());
    game.begin_versus(Some(level), Some(1));
    game.wait(COUNTDOWN_MS);
    for _ in 0..500 {
        if game.says("Defeated") {
            break;
        }
        alarm.wait();
        game.wait(0);
        game.wait(level.piece_time().as_micros() as u64 / 1000);
    }
    let figures = |game: &Driver| {
        let texts = game.texts();
        texts
            .windows(2)
            .filter(|pair| pair[0] == "ATTACK")
            .map(|pair| pair[1].parse().unwrap())
            .collect::<Vec<u32>>()
    };
    // The viewer's cells are smaller.
    let colours = |game: &Driver| game.blocks().iter().map(|block| block.colour).collect::<Vec<_>>();
    game.wait(VERDICT_MS / 2);
    let live = (figures(&game), colours(&game));
    assert!(game.figure("Winner") == "Bot 7" && live.0[1] > 5, "{:?}", game.texts());

    game.open("records");
    assert!(game.says("Lost") && game.says("seeded"));
    game.taps(&[Key::Enter, Key::Enter]);
    while !game.says("Bot 7") || game.scene() != "replay" {
        alarm.wait();
        game.wait(0);
    }
    game.wait(3_600_000);
    assert_eq!((figures(&game), colours(&game)), live);
}

#[test]
fn only_a_question_to_the_bot_or_its_answer_allocates() {
    let ((alarm, mut game), level) = (Alarm::with_stage(), Level::new(7).unwrap());
    game.begin_versus(Some(level), Some(1));
    game.wait(COUNTDOWN_MS);
    let (glyphs, mut steady) = (|game: &Driver| Arc::clone(&game.stage.painter().list().glyphs), 0);
    for _ in 0..15 {
        alarm.wait();
        game.wait(0);
        for _ in 1..level.piece_time().as_micros() / 10_000 {
            let before = glyphs(&game);
            let counted = allocation_counter::measure(|| game.wait(10));
            if Arc::ptr_eq(&before, &glyphs(&game)) {
                assert_eq!(counted.count_total, 0, "at {:?}", game.now);
                steady += 1;
            }
        }
        // The piece drops, and the bot is asked about the next.
        game.wait(10 + level.piece_time().as_micros() as u64 / 1000 % 10);
    }
    assert!(steady > 300);
}

/// On the set-up screen, with a program called `name` chosen.
fn against(name: &str, command: &str) -> (Alarm, Driver) {
    let (alarm, mut game) = Alarm::with_stage();
    let bot = ExternalBot { name: name.into(), command: command.into() };
    game.stage.store().change_settings(|settings| settings.versus.bots = vec![bot]);
    let mut game = set_up(game.in_menu(), &[]);
    game.tap(Key::ArrowLeft);
    (alarm, game)
}

fn play_until(words: &str, alarm: &Alarm, game: &mut Driver) {
    game.tap(Key::Enter);
    game.wait(COUNTDOWN_MS);
    while !game.says(words) {
        alarm.wait();
        game.wait(10);
    }
}

#[test]
fn a_program_that_does_not_start_is_an_error_and_no_win() {
    let silent = cfg!(unix).then_some(("true", "Absent exited"));
    for (command, words) in [("no-such-bot-program --tbp", "no-such-bot-program")].into_iter().chain(silent) {
        let (alarm, mut game) = against("Absent", command);
        assert_tidy_at_every_size(&mut game);
        for _ in 0..2 {
            play_until("Absent did not start", &alarm, &mut game);
            assert!(game.says(words) && game.says("settings.ron") && !game.says("win"), "{:?}", game.texts());
            assert_tidy_at_every_size(&mut game);
            assert_eq!(game.stage.store().records().tables().count(), 0);
            game.wait(500);
        }
    }
}

#[cfg(unix)]
#[test]
fn a_forfeit_uses_the_name_from_the_settings_and_outlasts_keys_meant_for_the_game() {
    let script =
        r#"echo "{\"type\":\"info\",\"name\":\"Own\"}"; read x; echo "{\"type\":\"ready\"}"; read x"#;
    let (alarm, mut game) = against("Quitter with a very long name", &format!("sh -c '{script}'"));
    play_until("You win", &alarm, &mut game);
    game.taps(&[Key::Enter, Key::KeyR, Key::Escape]);
    game.pad_taps(&[downstack_profile::Pad::South]);
    assert!(game.says("Quitter with a very … exited") && !game.says("Own"), "{:?}", game.texts());
    assert_eq!(game.stage.store().records().tables().count(), 1);
    game.taps(&[Key::Enter]);
    assert!(game.says("ROUND 1"));
}

#[test]
fn a_remembered_bot_that_is_gone_is_not_replaced_in_silence() {
    let (_alarm, mut game) = against("Mine", "mine");
    game.stage.store().change_settings(|settings| settings.versus.bots.clear());
    game.begin_versus(None, None);
    game.wait(0);
    assert!(game.scene() == "versus-set-up" && game.says("Mine is no longer"), "{:?}", game.texts());
    game.tap(Key::Enter);
    game.begin_versus(None, None);
    assert_eq!(game.scene(), "versus");
}

#[test]
fn the_bot_plays_beside_the_options_for_half_a_minute_and_then_nothing_stirs() {
    let (alarm, mut game) = Alarm::with_stage();
    game.open("options");
    let still = game.blocks();
    game.wait(500);
    assert_eq!(game.blocks(), still);
    while game.now < Duration::from_secs(30) {
        match game.stage.wake() {
            Wake::At(time) => game.now = time,
            Wake::NextFrame => game.skip(16),
            Wake::OnInput => alarm.wait(),
        }
        game.wait(0);
    }
    let last = game.blocks();
    assert!(last != still && game.stage.wake() == Wake::OnInput);
    game.wait(60_000);
    assert!(game.blocks() == last && game.stage.wake() == Wake::OnInput);

    game.tap(Key::KeyQ);
    assert!(matches!(game.stage.wake(), Wake::At(_)));
    game.stage.lose_focus(game.now);
    game.wait(0);
    assert_eq!(game.stage.wake(), Wake::OnInput);
}

#[test]
fn the_options_are_still_with_reduced_motion_or_no_room_for_its_board() {
    for (size, reduced_motion) in [((1280, 720), true), ((700, 800), false)] {
        let mut game = Driver::with(crate::bundled::registry(), size);
        game.stage.store().change_settings(|settings| settings.reduced_motion = reduced_motion);
        game.open("options");
        let still = game.blocks();
        game.wait(1000);
        assert!(game.blocks() == still && game.stage.wake() == Wake::OnInput);
    }
}
