//! Replays that earlier releases wrote. If one fails, the code is wrong: never rewrite a sample.

use downstack_core::{
    AttackRule, Board, Ending, Goal, Gravity, InitialAction, Kicks, LockReset, Micros, ModernRules,
    PieceKind, Playback, Replay, RuleSet, Rules, Setup, Side, SoftDrop, SpinRule,
};

const MODERN: &[u8] = include_bytes!("../formats/replay-v1-modern.replay");
const NES: &[u8] = include_bytes!("../formats/replay-v1-nes.replay");
const GAME_BOY: &[u8] = include_bytes!("../formats/replay-v1-gameboy.replay");
const ARCADE: &[u8] = include_bytes!("../formats/replay-v1-arcade.replay");
const MATCH: &[u8] = include_bytes!("../formats/replay-v1-match.replay");
/// Every command once, under options that are far from the defaults.
const OPTIONS: &[u8] = include_bytes!("../formats/replay-v1-options.replay");
/// A League game that takes in garbage, one of each classic rule set, and one under the first arcade rules.
const SIDE_BY_SIDE: &[u8] = include_bytes!("../formats/replay-v2-side-by-side.replay");
/// A battle of three bots, one of which left.
const ROOM: &[u8] = include_bytes!("../formats/replay-v2-room.replay");

/// Microseconds, pieces, lines, level, score and ending.
type Outcome = (i64, u32, u32, u32, u64, Ending);

#[track_caller]
fn check(file: &[u8], rule_set: RuleSet, outcome: Outcome) {
    let replay = Replay::from_bytes(file).unwrap();
    let game = replay.verify().unwrap();
    assert_eq!(game.rules().rule_set(), rule_set);
    let micros = replay.duration().as_micros();
    assert_eq!(
        (micros, game.pieces(), game.lines(), game.level(), game.score(), game.ending().unwrap()),
        outcome
    );
}

#[test]
fn version_1_games_end_as_they_did() {
    check(MODERN, RuleSet::Modern, (11_932_186, 29, 10, 1, 2_100, Ending::Complete));
    check(NES, RuleSet::Nes, (102_181_740, 92, 32, 9, 17_595, Ending::TopOut));
    check(GAME_BOY, RuleSet::GameBoy, (38_071_320, 32, 6, 5, 1_783, Ending::TopOut));
    check(ARCADE, RuleSet::Arcade, (132_200_000, 97, 32, 124, 1_351, Ending::TopOut));
    check(OPTIONS, RuleSet::Modern, (3_000_000, 2, 8, 4, 33, Ending::Complete));
}

#[test]
fn a_version_1_match_ends_as_it_did() {
    let mut playback = Playback::new(Replay::from_bytes(MATCH).unwrap()).unwrap();
    playback.seek(playback.replay().duration());
    let games = Side::BOTH.map(|side| playback.versus().unwrap().game(side));
    assert_eq!(
        games.map(|game| (game.pieces(), game.lines(), game.score(), game.ending())),
        [(61, 30, 16_540, None), (62, 31, 14_752, Some(Ending::BlockOut))]
    );
}

#[test]
fn version_1_text_reads_as_it_was_written() {
    let replay = Replay::from_bytes(MODERN).unwrap();
    assert_eq!((replay.title(), replay.detail()), ("Sprint", "Modern · 10 lines"));
}

#[test]
fn version_1_options_read_as_they_were_written() {
    let ms = Micros::from_millis;
    let mut rules = ModernRules::default();
    (rules.kicks, rules.half_turns, rules.previews, rules.gravity) = (Kicks::Srs, false, 3, Gravity::Off);
    (rules.lock_delay, rules.entry_delay, rules.clear_delay) = (ms(400), ms(30), ms(70));
    (rules.lock_reset, rules.attack) = (LockReset::Infinite, AttackRule::League);
    (rules.spins, rules.messiness) = (Some(SpinRule::AllFull), 25);

    let mut setup = Setup::marathon(Goal::Time(ms(3_000)), 4);
    (setup.rules, setup.seed) = (Rules::Modern(rules), u64::MAX);
    let (handling, start) = (&mut setup.handling, &mut setup.start);
    (handling.das, handling.arr, handling.dcd, handling.drop_guard) = (ms(90), ms(5), ms(17), ms(20));
    (handling.irs, handling.ihs) = (InitialAction::Hold, InitialAction::Off);
    (handling.soft_drop, handling.cancel_das, handling.half_turn_bound) = (SoftDrop::Instant, true, false);
    start.board = Board::from_rows(&["IJL....OST", "ZXX...XXXX"]).unwrap();
    (start.queue, start.held, start.lines) = (PieceKind::ALL.to_vec(), Some(PieceKind::T), 8);

    assert_eq!(Replay::from_bytes(OPTIONS).unwrap().setup(), &setup);
}

#[test]
fn version_2_games_end_as_they_did() {
    let mut playback = Playback::new(Replay::from_bytes(SIDE_BY_SIDE).unwrap()).unwrap();
    assert!(playback.replay().names().eq(["Ada", "Zoë", "", "A vs B", "Old"]));
    playback.seek(playback.replay().duration());
    let ends = playback.players().map(|(game, _)| (game.now().as_micros(), game.pieces(), game.score()));
    assert_eq!(
        ends.collect::<Vec<_>>(),
        [
            (19_180_000, 9, 1_227),
            (9_284_711, 12, 0),
            (13_912_606, 11, 4),
            (10_600_000, 11, 0),
            (10_600_000, 11, 0)
        ]
    );
}

#[test]
fn version_1_games_keep_their_rules_and_names_when_they_are_written_again() {
    for file in [MODERN, NES, GAME_BOY, ARCADE, MATCH, OPTIONS] {
        let replay = Replay::from_bytes(file).unwrap();
        assert_eq!(Replay::from_bytes(&replay.to_bytes()), Ok(replay));
    }
    assert_eq!(Replay::from_bytes(NES).unwrap().setup().rules_version, downstack_core::RulesVersion::V1);
    let round = Replay::from_bytes(MATCH).unwrap();
    assert_eq!(round.names().collect::<Vec<_>>().join(" vs "), round.detail());
}

#[test]
fn a_version_2_room_places_its_players_as_it_did() {
    let replay = Replay::from_bytes(ROOM).unwrap();
    replay.verify().unwrap();
    let players = replay.names().zip(replay.standings().unwrap());
    assert_eq!(
        players.map(|(name, it)| (name, it.place, it.attack, it.ending, it.dismissal)).collect::<Vec<_>>(),
        [
            ("Bot 9", 1, 43, None, None),
            ("Zoë", 2, 12, Some(Ending::BlockOut), None),
            ("Bot 6", 3, 14, None, Some(downstack_core::Dismissal::Left))
        ]
    );
}
