use std::fs;
use std::process::{Command, Output};

use tempfile::TempDir;

struct Run {
    folder: TempDir,
    environment: Vec<(&'static str, &'static str)>,
}

impl Run {
    fn new() -> Self {
        Self { folder: tempfile::tempdir().unwrap(), environment: Vec::new() }
    }

    fn with_file(name: &str, text: &str) -> Self {
        let run = Self::new();
        fs::write(run.folder.path().join(name), text).unwrap();
        run
    }

    /// Runs with no display, outside the checkout.
    fn call(&self, arguments: &str) -> Output {
        Command::new(env!("CARGO_BIN_EXE_downstack"))
            .args(arguments.split_whitespace())
            .current_dir(&self.folder)
            .env("DOWNSTACK_HOME", self.folder.path())
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY")
            .envs(self.environment.iter().copied())
            .output()
            .unwrap()
    }

    #[track_caller]
    fn succeeds(&self, arguments: &str) -> String {
        let output = self.call(arguments);
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    #[track_caller]
    fn fails(&self, arguments: &str, status: i32, words: &str) {
        let output = self.call(arguments);
        let message = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(status), "{arguments}: {message}");
        assert!(message.contains(words) && !message.contains("panicked"), "{arguments}: {message}");
        assert!(output.stdout.is_empty());
    }
}

#[test]
fn screenshot_draws_a_players_theme_at_the_size_asked() {
    let run = Run::with_file("blue.ron", r##"(background: "#204060")"##);
    run.succeeds("screenshot play --out shot.png --size 701x503 --theme blue.ron");
    let picture = crate::images::read_png(&run.folder.path().join("shot.png"));
    assert_eq!((picture.width, picture.height, picture.at(700, 502)), (701, 503, [0x20, 0x40, 0x60]));
}

#[test]
fn bench_counts_one_block_draw_and_one_bake() {
    let report: serde_json::Value =
        serde_json::from_str(&Run::new().succeeds("bench --json --frames 20 --size 640x480")).unwrap();
    assert_eq!((&report["block_draw_calls"], &report["bakes"]), (&1.into(), &1.into()));
    assert!((2..=6).contains(&report["draw_calls"].as_u64().unwrap()));
    assert!(report["blocks"].as_u64().unwrap() > 60 && !report["adapter"].as_str().unwrap().is_empty());
    for time in [&report["cpu_frame_us"], &report["frame_ms"]] {
        let (median, p99) = (time["median"].as_f64().unwrap(), time["p99"].as_f64().unwrap());
        assert!(0.0 < median && median <= p99);
    }
}

#[test]
fn sim_reads_a_file() {
    let run = Run::with_file("cases.jsonl", r#"{"queue":"I","keys":"HD"}"#);
    assert!(run.succeeds("sim cases.jsonl").contains(r#""board":["...IIII..."]"#));
}

#[test]
fn replay_verify_prints_the_result_or_the_reason() {
    let (run, sample) = (Run::new(), include_bytes!("../formats/replay-v1-modern.replay"));
    let mut changed = sample.to_vec();
    changed[sample.len() / 2] ^= 1;
    for (name, bytes) in [("good", &sample[..]), ("cut", &sample[..sample.len() - 1]), ("changed", &changed)]
    {
        fs::write(run.folder.path().join(name), bytes).unwrap();
    }
    let game = downstack_core::Replay::from_bytes(sample).unwrap().verify().unwrap();
    let result: serde_json::Value = serde_json::from_str(&run.succeeds("replay verify good")).unwrap();
    let expected =
        [game.score(), game.lines().into(), game.pieces().into(), game.now().as_micros() as u64 / 1000];
    assert_eq!(
        ["score", "lines", "pieces", "time_ms"].map(|field| result[field].as_u64().unwrap()),
        expected
    );
    run.fails("replay verify cut", 1, "cut short");
    run.fails("replay watch changed", 1, "damaged");
}

#[test]
fn review_grades_every_piece_of_each_stored_kind_of_replay_the_same_each_time() {
    let run = Run::new();
    let samples: [(&[u8], _); 3] = [
        (include_bytes!("../formats/replay-v1-nes.replay"), 1),
        (include_bytes!("../formats/replay-v1-match.replay"), 2),
        (include_bytes!("../formats/replay-v2-room.replay"), 2),
    ];
    for (sample, player) in samples {
        fs::write(run.folder.path().join("game"), sample).unwrap();
        let json = |call: &str| serde_json::from_str::<serde_json::Value>(&run.succeeds(call)).unwrap();
        let call = format!("review game --json --player {player}");
        let (review, result) = (json(&call), json("replay verify game"));
        let placements = review["placements"].as_array().unwrap();
        assert_eq!(result["players"].get(player - 1).unwrap_or(&result)["pieces"], placements.len());
        for (number, placement) in (1..).zip(placements) {
            let is_mistake = placement["grade"] == "slip" || placement["grade"] == "blunder";
            assert_eq!(placement["piece"], number);
            assert_eq!(placement["reason"].is_string(), is_mistake);
            assert_eq!(placement["better"].as_array().map(Vec::len), is_mistake.then_some(4));
        }
        assert_eq!(json(&call), review);
    }
    assert!(run.succeeds("review game").starts_with("Accuracy "));
    run.fails("review game --player 9", 2, "has no player 9");
    run.fails("review missing", 1, "missing");
}

#[test]
fn replay_verify_names_the_winner_of_a_match_and_gives_both_sides() {
    use downstack_core::{Command, Match, MatchRecorder, Micros, Setup, Side, Step};

    let (run, setup) = (Run::new(), Setup::default());
    let (mut versus, mut recorder) = (Match::new([&setup; 2]), MatchRecorder::new([&setup; 2]));
    while versus.outcome().is_none() {
        let drop = Command::Step(Step::HardDrop);
        recorder.apply(&mut versus, Side::First, Micros::ZERO, drop, &mut Default::default());
    }
    fs::write(run.folder.path().join("round"), recorder.finish(&versus, "", "").unwrap().to_bytes()).unwrap();
    let result: serde_json::Value = serde_json::from_str(&run.succeeds("replay verify round")).unwrap();
    let [first, second] = [&result["players"][0], &result["players"][1]];
    assert_eq!((&result["winner"], &first["ending"]), (&2.into(), &"lock-out".into()));
    assert_eq!((&first["pieces"], &second["pieces"]), (&versus.game(Side::First).pieces().into(), &0.into()));
}

#[test]
fn a_shown_theme_is_listed_and_checked_once_it_is_in_the_players_folder() {
    let run = Run::with_file("pale.ron", r##"(background: "#fff")"##);
    fs::create_dir(run.folder.path().join("themes")).unwrap();
    fs::write(run.folder.path().join("themes/mine.ron"), run.succeeds("theme show neon")).unwrap();
    let list = run.succeeds("theme list");
    assert!(list.starts_with("default\n") && list.ends_with("\nmine\n") && list.lines().count() >= 7);
    assert!(run.call("theme check themes/mine.ron").stderr.is_empty());

    let pale = run.call("theme check pale.ron");
    assert!(
        pale.status.success() && String::from_utf8_lossy(&pale.stderr).contains("warning: pale.ron: `text`")
    );
    run.fails("theme show nion", 1, "neon");
}

#[test]
fn sound_writes_wav_files() {
    let run = Run::new();
    let files = run.succeeds("sound --out heard --theme console");
    assert!(files.lines().count() > 20);
    assert!(files.lines().all(|file| fs::read(run.folder.path().join(file)).unwrap()[8..12] == *b"WAVE"));
}

#[test]
fn a_bad_file_exits_1_and_is_named() {
    let run = Run::with_file("bad.ron", "(\n  acent: \"#fff\",\n)");
    run.fails("--theme bad.ron", 1, "bad.ron:2:3: there is no field `acent`; did you mean `accent`?");
    run.fails("screenshot menu --out x.png --theme gone.ron", 1, "gone.ron");
    run.fails("screenshot menu --out no/such/x.png", 1, "no/such/x.png");
    run.fails("sim gone.jsonl", 1, "gone.jsonl");
    run.fails("play practice --fumen v115@bhwh", 1, "cut short");
    run.fails("play bad.ron", 1, "bad.ron:2:3");
}

#[test]
fn a_wrong_call_exits_2_with_the_remedy() {
    let run = Run::new();
    run.fails(
        "screenshot lobby --out x.png",
        2,
        "use one of: confirm-quit, drills, figures, game-over, language, lesson, menu, online, openers, options, pause, play",
    );
    run.fails("play sprint --size 0x0", 2, "like 1280x720");
    run.fails("screenshot menu --out x.jpg", 2, ".png");
    run.fails("play sprint --level 5", 2, "--level");
    run.fails("play versus --rules arcade", 2, "--rules");
    run.fails("play versus --level 11", 2, "use 1 to 10");
    run.fails("play sprint --fumen v115@vhAAgH", 2, "play practice");
    run.fails("play practice --rules nes --level 99", 2, "0 to 29");
    run.fails("play dash", 2, "sprint");
    run.fails("play dash", 2, "`versus`, `practice`");
    run.fails("play practise", 2, "did you mean `practice`?");
    run.fails("play sprint --rules snes", 2, "modern, nes, gameboy, arcade");
    run.fails("play marathon --level 99", 2, "15");
    run.fails("--fps fast", 2, "use display, uncapped, or a number");
}

#[cfg(target_os = "linux")]
#[test]
fn no_display_or_gpu_says_what_to_install() {
    let mut run = Run::new();
    run.fails("play sprint", 1, "sudo apt install libx11-xcb1");
    run.environment =
        vec![("WGPU_BACKEND", "vulkan"), ("VK_ICD_FILENAMES", "none.json"), ("VK_DRIVER_FILES", "none.json")];
    run.fails("bench", 1, "sudo apt install libvulkan1 mesa-vulkan-drivers");
}

#[test]
fn a_wrong_call_shows_the_usage_of_its_own_command() {
    for call in ["play sprnt", "play versus --level 99", "play sprint --fumen x", "play practice --level 99"]
    {
        Run::new().fails(call, 2, "Usage: downstack play ");
    }
    Run::new().fails("screenshot nowhere --out x.png", 2, "Usage: downstack screenshot ");
}

#[test]
fn theme_check_warns_of_piece_colours_that_inherited_levels_override() {
    let warnings = |fields: &str| {
        let output = Run::with_file("mine.ron", &format!("({fields})")).call("theme check mine.ron");
        assert!(output.status.success());
        String::from_utf8(output.stderr).unwrap()
    };
    let edit = r##"pieces: (t: "#f6c", garbage: "#aaa")"##;
    let warned = warnings(&format!(r#"extends: "console", {edit}"#));
    assert!(
        warned.contains("`pieces.t` is overridden by the `levels` of console") && !warned.contains("garbage")
    );
    assert_eq!(warnings(&format!(r#"extends: "console", levels: [], {edit}"#)), "");
    assert_eq!(warnings(r#"extends: "console""#), "");
}

#[test]
fn every_listed_mode_is_shown_as_a_file_that_passes_the_check() {
    let run = Run::new();
    fs::create_dir(run.folder.path().join("modes")).unwrap();
    fs::write(run.folder.path().join("modes/mine.ron"), "(name: \"Mine\")").unwrap();
    let ids = run.succeeds("mode list");
    assert!(
        ids.starts_with("sprint\n") && ids.contains("\nsurvival\n") && ids.ends_with("\nmine\n"),
        "{ids}"
    );
    for id in ids.lines() {
        let shown = run.succeeds(&format!("mode show {id}"));
        fs::write(run.folder.path().join("copy.ron"), &shown).unwrap();
        assert_eq!(run.succeeds("mode check copy.ron"), "copy.ron is a valid mode\n");
        assert_eq!(run.succeeds("mode show copy.ron"), shown);
    }
}

#[test]
fn openers_are_listed_shown_and_checked() {
    let run = Run::with_file("bad.ron", "(name: \"Bad\", steps: [(builds: [\n(rows: [\"IIII\"])])])");
    let shown = run.succeeds("opener show TKI-3");
    fs::create_dir(run.folder.path().join("openers")).unwrap();
    fs::write(run.folder.path().join("openers/tki-3.ron"), shown).unwrap();
    let ids = run.succeeds("opener list");
    assert!(ids.starts_with("tki-3\n") && ids.ends_with("\ntki-3-2\n"), "{ids}");
    assert!(run.succeeds("opener check openers/tki-3.ron").contains("is a valid opener, and fits"));
    run.fails("opener check bad.ron", 1, "bad.ron:2:9: this row has length 4; use exactly 10");
    run.fails("opener check missing.ron", 1, "missing.ron");
    run.fails("opener show pelikan", 2, "did you mean `pelican`?");
}

#[test]
fn a_faulty_or_unknown_mode_is_explained() {
    let run = Run::with_file("bad.ron", "(name: \"Bad\", goal: Lines(40),\n limits: (pieces: 50))");
    run.fails("mode check bad.ron", 1, "bad.ron:2:");
    run.fails("mode check missing.ron", 1, "missing.ron");
    run.fails("mode show survivel", 2, "did you mean `survival`?");
}

#[test]
fn every_mode_in_the_guide_is_valid() {
    let listings: Vec<_> = include_str!("../../docs/modes.md").split("```ron\n").skip(1).collect();
    assert!(listings.len() >= 4);
    for listing in listings {
        Run::with_file("mine.ron", listing.split_once("```").unwrap().0).succeeds("mode check mine.ron");
    }
}

#[test]
fn sim_plays_a_mode_by_its_id_or_its_file() {
    let cases = [
        r#"{"mode": "puzzle.ron", "keys": "HD"}"#,
        r#"{"mode": "puzzle.ron", "keys": "L HD"}"#,
        r#"{"mode": "survival", "events": [], "until_ms": 8000}"#,
    ];
    let run = Run::with_file("cases.jsonl", &cases.join("\n"));
    let puzzle =
        r#"(name: "P", goal: Lines(1), limits: (pieces: 1), start: (board: ["XXX....XXX"], queue: "I"))"#;
    fs::write(run.folder.path().join("puzzle.ron"), puzzle).unwrap();
    let answers: Vec<serde_json::Value> =
        run.succeeds("sim cases.jsonl").lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!([&answers[0]["over"], &answers[1]["over"]], ["complete", "failed"]);
    assert_eq!(answers[2]["board"].as_array().unwrap().len(), 2);
}

#[test]
fn languages_are_listed_shown_and_checked() {
    let run = Run::new();
    let codes = run.succeeds("lang list");
    assert_eq!(
        codes.lines().collect::<Vec<_>>(),
        ["en", "de", "es", "fr", "ja", "ko", "pt-BR", "ru", "zh-Hans"]
    );
    let write = |name: &str, text: &str| fs::write(run.folder.path().join(name), text).unwrap();
    write("ja.ftl", &run.succeeds("lang show JA"));
    assert!(run.succeeds("lang check ja.ftl").ends_with(" messages\n"));

    fs::create_dir(run.folder.path().join("lang")).unwrap();
    write("lang/it.ftl", "hint-back = Indietro");
    assert!(run.succeeds("lang list").contains("\nit\n"));
    let report = run.succeeds("lang check lang/it.ftl");
    assert!(report.contains("with 1 of") && report.contains("\nhint-select\n"), "{report}");

    write("tower.en.ftl", "name-tower = Tower");
    write("tower.de.ftl", "name-tower = Turm");
    assert!(run.succeeds("lang check tower.de.ftl").contains("1 of 1 messages"));
    write("nl.ftl", "\nhint-bakc = Terug");
    run.fails("lang check nl.ftl", 1, "nl.ftl:2:1: there is no message `hint-bakc` in English; did you mean");
    run.fails("lang check absent.ftl", 1, "absent.ftl: cannot be read");
    run.fails("screenshot menu --out a.png --lang nl", 2, "there is no language `nl`; use one of: en, de");
}

#[test]
fn a_screenshot_is_in_english_unless_a_language_is_named() {
    let (english, mut german) = (Run::new(), Run::new());
    german.environment = vec![("LANG", "de_DE.UTF-8"), ("LANGUAGE", "de")];
    let picture = |run: &Run, option: &str| {
        run.succeeds(&format!("screenshot settings --size 320x240 --out a.png {option}"));
        fs::read(run.folder.path().join("a.png")).unwrap()
    };
    let plain = picture(&english, "");
    assert!(plain == picture(&german, "") && plain != picture(&english, "--lang de"));
}
