//! Files whose integrity check passes, built by following "Replays" in `docs/files.md`.

use downstack_core::{
    Button, Command, Micros, Playback, Replay, ReplayError, Rules, RulesVersion, Setup, Spawn,
};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::mashing::mash;
use crate::stacker::Stacker;
use crate::take::Take;
use crate::versus::duel;

const HEADER_BYTES: usize = 24;
/// Two empty texts, the exchange and the number of players.
const SUMMARY_BYTES: usize = 4;
const END: Micros = Micros::from_micros(1_234_567);

fn seal(format: u16, rules: u16, body: &[u8]) -> Vec<u8> {
    let mut file = b"DSREPLAY".to_vec();
    file.extend([format, rules].map(u16::to_le_bytes).as_flattened());
    file.extend([body.len() as u32, crc32fast::hash(body)].map(u32::to_le_bytes).as_flattened());
    file.extend(crc32fast::hash(&file).to_le_bytes());
    file.extend(body);
    file
}

fn read(body: &[u8]) -> Result<Replay, ReplayError> {
    Replay::from_bytes(&seal(2, 2, body))
}

fn body(take: &Take) -> Vec<u8> {
    take.replay().to_bytes().split_off(HEADER_BYTES)
}

fn body_of_players(takes: &[&Take]) -> Vec<u8> {
    let players = takes.iter().flat_map(|take| body(take).split_off(SUMMARY_BYTES));
    [0, 0, 0, takes.len() as u8].into_iter().chain(players).collect()
}

fn encoded(value: impl serde::Serialize) -> Vec<u8> {
    postcard::to_allocvec(&value).unwrap()
}

/// A game with no commands that is given up at [`END`].
fn idle() -> Take {
    let mut take = Take::new(&Setup::default());
    take.advance_to(END);
    take
}

fn with_end(take: &Take, end: Micros) -> Vec<u8> {
    let (mut body, old) = (body(take), encoded(take.game.now().as_micros()));
    let start = body.windows(old.len()).position(|bytes| bytes == old).unwrap();
    body.splice(start..start + old.len(), encoded(end.as_micros()));
    body
}

/// The first player has no name, and then no options.
fn with_options(options: &[(u32, &[u8])]) -> Vec<u8> {
    let mut body = body(&idle());
    body.splice(SUMMARY_BYTES + 1..SUMMARY_BYTES + 2, encoded(options));
    body
}

#[track_caller]
fn assert_refused(body: &[u8], words: &str) {
    let message = read(body).unwrap_err().to_string();
    assert!(message.contains(words), "{message}");
}

#[test]
fn the_header_is_as_documented() {
    assert_eq!(seal(2, 2, &body(&idle())), idle().replay().to_bytes());
}

#[test]
fn a_newer_format_or_newer_rules_say_so() {
    for file in
        [seal(3, 1, b"anything"), seal(2, 3, &body(&idle())), seal(2, 2, &with_options(&[(99, &[1])]))]
    {
        assert_eq!(
            Replay::from_bytes(&file).unwrap_err().to_string(),
            "the replay is from a newer version of Downstack; update the game to open it"
        );
    }
}

#[test]
fn options_are_as_documented() {
    let replay = read(&with_options(&[(0, &[1]), (1, &[1]), (2, &[14])])).unwrap();
    let Rules::Modern(rules) = &replay.setup().rules else { panic!("{replay:?}") };
    assert_eq!(
        (replay.setup().rules_version, rules.spawn, rules.opening_pieces),
        (RulesVersion::V1, Spawn::High, 14)
    );
}

#[test]
fn a_year_of_play_is_refused_without_playing_it() {
    assert_refused(&with_end(&idle(), Micros::from_secs(365 * 86_400)), "more than 24 hours of play");
}

#[test]
fn counts_past_the_limits_are_refused_before_memory_is_spent() {
    let mut countless_commands = body(&idle());
    countless_commands.pop();
    countless_commands.extend(encoded(u32::MAX));

    let allocations = allocation_counter::measure(|| {
        assert_refused(&countless_commands, "more than 3000000 commands");
        assert_refused(&encoded(("", "", 0, u32::MAX)), "wrong number of players");
        assert_refused(&encoded(("x".repeat(201), "", 0, 1_u32)), "more than 200 bytes of title");
        assert_refused(&encoded(("", "x".repeat(1_001), 0, 1_u32)), "more than 1000 bytes of detail");
    });
    assert!(allocations.bytes_max < 10_000, "{allocations:?}");
}

#[test]
fn contents_that_no_game_has_are_refused() {
    assert_refused(&body_of_players(&[]), "wrong number of players");
    assert_refused(&body_of_players(&[&idle(); 65]), "wrong number of players");
    assert_refused(&with_options(&[(2, &[14]), (1, &[1])]), "out of order");
    assert_refused(&with_options(&[(1, &[1, 0])]), "an option is too long");
    assert_refused(&[body(&idle()), vec![0]].concat(), "something follows its last player");

    let mut take = idle();
    take.apply(END, Command::Press(Button::Left));
    assert_refused(&with_end(&take, Micros::ZERO), "a command comes after its end");
}

#[test]
fn a_replay_cannot_claim_to_outlast_its_game() {
    let mut take = idle();
    take.advance_to(Micros::from_secs(3_600));
    assert!(take.game.ending().is_some());
    assert!(read(&with_end(&take, Micros::from_secs(3_600))).unwrap().verify().is_err());
}

#[test]
fn another_game_is_noticed_at_the_first_checkpoint() {
    let mut setup = Setup::sprint(40);
    setup.seed = 0x55;
    let take = Stacker::FAST.play(&setup, Micros::from_secs(30));
    let mut body = body(&take);
    *body.iter_mut().find(|byte| **byte == 0x55).unwrap() += 1;

    let replay = read(&body).unwrap();
    assert_eq!(replay.setup().seed, 0x56);
    assert!(matches!(replay.verify(), Err(ReplayError::Diverged { at, .. }) if at <= take.commands[127].0));
    assert!(Playback::new(replay).is_err());
}

#[test]
fn the_second_player_of_a_match_is_verified_too() {
    let mut body = duel(1, Micros::from_secs(5)).replay.to_bytes().split_off(HEADER_BYTES);
    assert!(read(&body).unwrap().verify().is_ok());
    // The file ends with the second player's last command, a hard drop. Make it a hold.
    let last_code = body.len() - 3;
    body[last_code] += 1;
    assert!(read(&body).unwrap().verify().is_err());
}

#[test]
fn random_damage_never_panics_or_hangs() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1984);
    let mut played = 0;
    for seed in 0..100 {
        let replay =
            if seed % 4 == 0 { duel(seed, Micros::from_secs(20)).replay } else { mash(seed).replay() };
        let intact = replay.to_bytes().split_off(HEADER_BYTES);
        for _ in 0..200 {
            let mut body = intact.clone();
            // Mostly in the setup, where one byte has the most say.
            let reach = if random.random_ratio(3, 4) { body.len().min(100) } else { body.len() };
            let index = random.random_range(0..reach);
            match random.random_range(0..5) {
                0 => body[index] = random.random(),
                1 => body[index] = random.random_range(0..4),
                2 => _ = body.remove(index),
                3 => _ = body.splice(index..=index, encoded(u32::MAX)),
                _ => _ = body.splice(index..=index, encoded(u64::MAX - random.random_range(0..2))),
            }
            let Ok(replay) = read(&body) else { continue };
            played += 1;
            if let Ok(mut playback) = Playback::new(replay) {
                playback.seek(playback.replay().duration());
            }
        }
    }
    assert!(played > 2_000, "only {played} damaged files got as far as being played");
}
