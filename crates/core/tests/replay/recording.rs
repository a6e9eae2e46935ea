//! What a recorder costs, and what it refuses.

use downstack_core::{
    Button, Command, Event, Game, Gravity, Micros, ModernRules, PieceKind, Playback, Recorder, Replay,
    ReplayError, Rules, Setup,
};

const DAY: Micros = Micros::from_secs(86_400);

/// A game that lasts for as long as no piece is dropped.
pub fn weightless() -> Setup {
    let mut rules = ModernRules::default();
    rules.gravity = Gravity::Off;
    Setup::endless(Rules::Modern(rules), 1)
}

fn wiggle(recorder: &mut Recorder, game: &mut Game, commands: i64, gap: i64, events: &mut Vec<Event>) {
    let cycle =
        [Button::Left, Button::Right].map(|button| [Command::Press(button), Command::Release(button)]);
    for (index, &command) in (0..commands).zip(cycle.as_flattened().iter().cycle()) {
        recorder.apply(game, Micros::from_micros(index * gap), command, events);
        events.clear();
    }
}

#[track_caller]
fn assert_refused(recorder: &Recorder, game: &Game, words: &str) {
    let message = recorder.finish(game, "", "").map(|_| ()).unwrap_err().to_string();
    assert!(message.contains(words), "{message}");
}

#[test]
fn twenty_thousand_commands_allocate_nothing() {
    let (mut game, mut recorder) = (Game::new(&weightless()), Recorder::new(&weightless()));
    let mut events = Vec::with_capacity(64);
    let allocations =
        allocation_counter::measure(|| wiggle(&mut recorder, &mut game, 20_000, 50_000, &mut events));
    assert_eq!(allocations.count_total, 0);
}

#[test]
fn a_replay_at_every_limit_opens_and_one_past_them_is_refused() {
    let mut setup = weightless();
    setup.start.queue = vec![PieceKind::T; 100_000];
    let (mut game, mut recorder) = (Game::new(&setup), Recorder::new(&setup));
    wiggle(&mut recorder, &mut game, 3_000_000, 28_800, &mut Vec::new());
    game.advance_to(DAY, &mut Vec::new());
    let file = recorder.finish(&game, "", "").unwrap().to_bytes();
    assert_eq!(Replay::from_bytes(&file).unwrap().duration(), DAY);

    recorder.apply(&mut game, DAY, Command::Press(Button::Left), &mut Vec::new());
    assert_refused(&recorder, &game, "more than 3000000 commands");

    game.advance_to(DAY + Micros::from_micros(1), &mut Vec::new());
    assert_refused(&recorder, &game, "more than 24 hours of play");

    setup.start.queue.push(PieceKind::T);
    assert_refused(&Recorder::new(&setup), &Game::new(&setup), "more than 100000 pieces");
}

#[test]
fn long_text_is_shortened_between_characters() {
    let (setup, text) = (Setup::default(), "€".repeat(400));
    let file = Recorder::new(&setup).finish(&Game::new(&setup), &text, &text).unwrap().to_bytes();
    let replay = Replay::from_bytes(&file).unwrap();
    assert_eq!((replay.title(), replay.detail()), (&text[..198], &text[..999]));
}

#[test]
fn replays_can_cross_threads() {
    fn is_send<T: Send>() {}
    is_send::<(Replay, Playback, Recorder, ReplayError)>();
}
