//! `downstack arena`, with `downstack bot` as the program that it plays against.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};
use std::time::Duration;

use downstack_bot::{Arena, Builtin, Entrant, External, Level, Mind};
use downstack_core::{Cell, Match, Micros, ModernRules, Outcome, Playback, Replay, Side};
use serde_json::{Value, json};

const DOWNSTACK: &str = env!("CARGO_BIN_EXE_downstack");

fn arena(bots: [&str; 2], options: &str, folder: &Path) -> Command {
    let mut command = Command::new(DOWNSTACK);
    command.arg("arena").args(bots).args(options.split_whitespace()).current_dir(folder);
    command
}

#[track_caller]
fn report(bots: [&str; 2], options: &str, folder: &Path) -> Value {
    let Output { status, stdout, stderr } = arena(bots, options, folder).arg("--json").output().unwrap();
    assert!(status.success(), "{}", String::from_utf8_lossy(&stderr));
    serde_json::from_slice(&stdout).unwrap()
}

#[test]
fn levels_play_the_same_games_each_time_and_results_follow_the_bot_across_sides() {
    let folder = tempfile::tempdir().unwrap();
    let run = |seed| {
        report(["builtin:1", "builtin:5"], &format!("--games 2 --seed {seed} --replays ."), folder.path())
    };
    let first = run(3);
    assert_eq!((&first["games"], &first["wins"], &first["draws"]), (&json!(2), &json!([0, 2]), &json!(0)));
    assert!(first["pieces"][0].as_u64() < first["pieces"][1].as_u64());
    assert_eq!(run(3), first);
    assert_ne!(run(9), first);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 6);
}

#[test]
fn a_game_that_reaches_the_piece_limit_is_a_draw() {
    let program = format!("\"{DOWNSTACK}\" bot");
    let report = report(["builtin", &program], "--games 2 --think-ms 2 --max-pieces 8", Path::new("."));
    assert_eq!(
        (&report["draws"], &report["pieces"], &report["forfeits"]),
        (&json!(2), &json!([16, 16]), &json!([]))
    );
}

fn played_out(bytes: &[u8]) -> Match {
    let mut playback = Playback::new(Replay::from_bytes(bytes).unwrap()).unwrap();
    playback.seek(playback.replay().duration());
    playback.versus().unwrap().clone()
}

#[test]
fn a_kept_replay_has_the_reported_result() {
    let folder = tempfile::tempdir().unwrap();
    let report = report(["builtin:1", "builtin:5"], "--games 1 --replays games", folder.path());
    let versus = played_out(&fs::read(folder.path().join("games/game-001.replay")).unwrap());
    let replay = Replay::from_bytes(&fs::read(folder.path().join("games/game-001.replay")).unwrap()).unwrap();
    assert_eq!(replay.detail(), "Bot level 1 vs Bot level 5", "the viewer takes each side's name from this");
    assert_eq!(report["pieces"], json!(Side::BOTH.map(|side| versus.game(side).pieces())));
    assert_eq!((&report["wins"], versus.outcome()), (&json!([0, 1]), Some(Outcome::Won(Side::Second))));
}

#[test]
fn a_match_against_a_program_replays_once_the_program_is_gone() {
    // Beside the binary, so that a link can stand for a copy.
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let program = folder.path().join("rival.exe");
    fs::hard_link(DOWNSTACK, &program).unwrap();
    let mut rival = External::start(&format!("\"{}\" bot", program.display())).unwrap();
    let mut builtin = Builtin::new(Level::new(3).unwrap(), 0);
    let entrants = [&mut rival as &mut dyn Mind, &mut builtin].map(|mind| Entrant {
        mind,
        think: Duration::from_millis(2),
        piece_time: Micros::from_millis(400),
    });
    let bout = Arena { rules: ModernRules::default(), piece_limit: 2000 }.play(1, entrants, |_| {});
    drop(rival);
    fs::remove_file(program).unwrap();

    let Outcome::Won(winner) = bout.outcome else { panic!("{:?}: {:?}", bout.outcome, bout.forfeit) };
    assert!(bout.versus.game(winner.other()).board().cells().any(|(_, cell)| cell == Cell::Garbage));
    // Equal matches have the same boards, waiting garbage, clock and result.
    assert_eq!(played_out(&bout.recorder.finish(&bout.versus, "", "").unwrap().to_bytes()), bout.versus);
}

#[test]
fn a_program_that_is_no_bot_forfeits_every_game() {
    let report = report([&format!("\"{DOWNSTACK}\" --version"), "builtin:1"], "--games 2", Path::new("."));
    assert_eq!((&report["wins"], &report["forfeits"][1]["bot"]), (&json!([0, 2]), &json!(0)));
    assert!(report["forfeits"][1]["reason"].as_str().unwrap().contains("exited"), "{report}");
}

#[test]
fn wrong_calls_and_missing_programs_are_explained() {
    for (bot, options, status, words) in [
        ("builtin:11", "", 2, "from 1 to 10"),
        ("builtin", "--games 0", 2, "--games"),
        ("builtin", "--attack fierce", 2, "standard or league"),
        ("./no-such-bot", "", 1, "Cannot run ./no-such-bot"),
    ] {
        let output = arena([bot, "builtin"], options, Path::new(".")).output().unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(status) && message.contains(words), "{message}");
    }
}

#[cfg(unix)]
#[test]
fn a_bot_and_its_children_end_with_the_arena_however_it_ends() {
    use std::io::{BufRead, BufReader};
    use std::time::Instant;

    // Not INT: a test run that a shell starts in the background ignores it, and so do its children.
    for signal in ["TERM", "KILL"] {
        let folder = tempfile::tempdir().unwrap();
        let alive = folder.path().join("alive");
        assert!(Command::new("mkfifo").arg(&alive).status().unwrap().success());
        // Both hold a named pipe open, which ends only when both have.
        let bot = "sh -c 'exec 3>alive; sleep 60 & echo started >&3; wait'";
        let mut arena = arena([bot, "builtin"], "", folder.path()).spawn().unwrap();
        let mut lines = BufReader::new(fs::File::open(alive).unwrap()).lines();
        assert_eq!(lines.next().unwrap().unwrap(), "started");

        let since = Instant::now();
        assert!(
            Command::new("sh")
                .args(["-c", &format!("kill -s {signal} {}", arena.id())])
                .status()
                .unwrap()
                .success()
        );
        assert!(!arena.wait().unwrap().success());
        assert!(lines.next().is_none() && since.elapsed() < Duration::from_secs(50), "{signal}");
    }
}
