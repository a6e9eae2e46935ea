//! The game in every language.

use std::collections::BTreeSet;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use downstack_canvas::{DrawList, Viewport};
use downstack_core::RuleSet;
use downstack_profile::{Key, Mode, Record};
use downstack_scene::Stage;
use downstack_store::{Folders, Store};
use downstack_theme::Theme;
use downstack_words::{ENGLISH, ENGLISH_TEXT, tr, tr_written};

use crate::driver::{Driver, mode, seeded};
use crate::layout::{SHAPES, assert_tidy_at};
use crate::poses::{SampleGame, pose};

const TRANSLATED: [&str; 8] = ["de", "es", "fr", "ja", "ko", "pt-BR", "ru", "zh-Hans"];

fn speaking(code: &str) -> Driver {
    let mut game = Driver::empty();
    game.stage.host().rehearse();
    game.stage.use_system_fonts();
    game.speak(code);
    game
}

fn at_home(home: &Path, system: &[&str]) -> Driver {
    let store = Store::open(Folders::at(home), || {});
    let mut stage =
        Stage::new(crate::bundled::registry(), Theme::default(), store, Viewport::new(1280, 720), 1);
    stage.want_languages(system.iter().map(|&code| code.into()).collect(), None);
    Driver { stage, now: Duration::ZERO }
}

/// The id and the first line of each English message.
pub fn english() -> impl Iterator<Item = (&'static str, &'static str)> {
    ENGLISH_TEXT
        .lines()
        .filter(|line| !line.starts_with([' ', '#']))
        .filter_map(|line| line.split_once(" = "))
}

fn sources(folder: &Path, found: &mut Vec<PathBuf>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() && !path.ends_with("server") && !path.ends_with("tests") {
            sources(&path, found);
        } else if path.extension().is_some_and(|ending| ending == "rs") {
            found.push(path);
        }
    }
}

#[test]
fn every_language_has_every_message() {
    let registry = crate::bundled::registry();
    let languages = registry.languages();
    assert_eq!(languages.codes()[1..], TRANSLATED);
    let mut faults = Vec::new();
    let english = &languages.files_of(ENGLISH, &mut faults)[0];
    for code in languages.codes() {
        let coverage = languages.files_of(code, &mut faults)[0].check_against(&[english]).unwrap();
        assert_eq!(coverage.missing, [""; 0], "{code}");
        assert!(languages.built_in(code).all(|text| text.contains("model-translated")));
    }
    assert!(faults.is_empty(), "{faults:?}");
}

#[test]
fn the_code_and_the_english_file_have_the_same_ids() {
    let mut files = Vec::new();
    sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join(".."), &mut files);
    let lines = files.iter().map(|file| fs::read_to_string(file).unwrap()).collect::<String>();
    let code: String = lines.lines().map(str::trim).filter(|line| !line.starts_with("//")).collect();
    let ids: BTreeSet<_> = english().map(|(id, _)| id).collect();
    let unused: Vec<_> =
        ids.iter().filter(|id| !id.starts_with("name-") && !code.contains(&format!("\"{id}\""))).collect();
    assert_eq!(unused, [&""; 0]);
    for call in ["tr(\"", "tr!(\""] {
        let is_call = |&(at, _): &(usize, _)| !code[..at].ends_with(|letter: char| letter.is_alphanumeric());
        for (at, _) in code.match_indices(call).filter(is_call) {
            let id = code[at + call.len()..].split('"').next().unwrap();
            assert!(ids.contains(id), "there is no message {id}");
        }
    }
}

#[test]
fn the_text_of_built_in_modes_and_openers_has_messages() {
    let mut game = speaking("ru");
    let (settings, mut texts) = (game.settings(), Vec::new());
    for mode in Mode::built_in() {
        texts.extend([
            mode.about.clone(),
            mode.choice(&Default::default(), &settings).task.unwrap_or_default(),
        ]);
        texts.extend(mode.pack().iter().flat_map(|pack| pack.names().map(String::from).collect::<Vec<_>>()));
    }
    texts.extend(downstack_profile::openers::Opener::built_in().iter().map(|opener| opener.about.clone()));
    let has_words = |text: &&String| text.contains(' ') && tr_written(text) == *text;
    assert_eq!(texts.iter().filter(has_words).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn no_two_figures_share_a_label_since_the_glossary_goes_by_it() {
    for code in TRANSLATED {
        let _game = speaking(code);
        let figures = || english().filter(|(id, _)| id.starts_with("figure-"));
        let [originals, labels] = [
            figures().map(|(_, text)| text).collect::<BTreeSet<_>>(),
            figures().map(|(id, _)| tr(id)).collect(),
        ];
        assert!(labels.len() >= originals.len(), "{code}");
    }
}

#[test]
fn every_scene_is_tidy_in_every_language() {
    let modern = "splash welcome lesson presets figures menu options play pause confirm-quit game-over records \
                  language themes settings replay versus-set-up versus versus-results versus-replay score-match-set-up \
                  score-match puzzle-pack practice review drills online room room-lobby room-results openers opener-trainer";
    let classic = ["play", "game-over", "figures", "review"].map(|scene| (scene, RuleSet::Nes));
    for (scene, rules) in modern.split(' ').map(|scene| (scene, RuleSet::Modern)).chain(classic) {
        let mut game = speaking("ja");
        game.now = pose(&mut game.stage, scene, rules).unwrap();
        game.wait(0);
        assert_no_english(&game);
        for code in TRANSLATED {
            game.speak(code);
            assert_tidy_at(&mut game, &SHAPES);
            assert_eq!(game.stage.host().cx.language(), code, "it needs a font");
        }
    }
}

#[test]
fn every_panel_of_the_menu_is_tidy_in_every_language() {
    let mut game = speaking(ENGLISH);
    game.now = pose(&mut game.stage, "records", RuleSet::Modern).unwrap();
    game.open("menu");
    game.tap(Key::Escape);
    game.reach("Your bests");
    for code in TRANSLATED {
        game.speak(code);
        for _ in 0..game.stage.host().cx.menu_entries().len() + 4 {
            assert_tidy_at(&mut game, &SHAPES);
            game.tap(Key::ArrowDown);
        }
    }
}

/// Any Latin word must be one that the Japanese file has too, or a name.
#[track_caller]
fn assert_no_english(game: &Driver) {
    const NAMES: &str = "Deutsch English Español Français Português Brasil Hans Jstris TETR.IO Techmino";
    /// The comment of the sample fumen, and the chat of the sample room.
    const USERS_TEXT: &str =
        "soft drop the upright then turn under for spin double good luck everyone one more and sprint race";
    let japanese = include_str!("../../assets/lang/ja.ftl")
        .lines()
        .map(|line| line.split_once(" = ").map_or(line, |it| it.1));
    let words = |text: &str| -> Vec<String> {
        let all = text.split(|letter: char| !letter.is_ascii_alphabetic());
        all.filter(|word| word.len() > 2).map(str::to_lowercase).collect()
    };
    let known: BTreeSet<_> =
        japanese.filter(|line| !line.starts_with('#')).chain([NAMES, USERS_TEXT]).flat_map(words).collect();
    for text in game.texts() {
        assert!(words(text).iter().all(|word| known.contains(word)), "{}: {text:?} is English", game.scene());
    }
}

#[test]
fn every_setting_and_mode_is_tidy_in_every_language() {
    for code in TRANSLATED {
        let mut game = speaking(code);
        game.open("settings");
        for _ in 0..8 {
            for _ in 0..18 {
                assert_tidy_at(&mut game, &SHAPES[..1]);
                game.tap(Key::ArrowDown);
            }
            game.tap(Key::Tab);
        }
        for mode in Mode::built_in().iter().filter(|mode| mode.pack().is_none()) {
            let mut game = speaking(code).in_menu();
            game.open_entry(tr_written(&mode.name));
            game.taps(&[Key::Escape, Key::ArrowUp, Key::Enter]);
            for key in [Key::Tab, Key::ArrowLeft, Key::Tab, Key::ArrowLeft, Key::Enter] {
                assert_tidy_at(&mut game, &SHAPES);
                game.tap(key);
            }
            game.wait(2000);
            assert_tidy_at(&mut game, &SHAPES);
        }
    }
}

#[test]
fn the_system_chooses_until_the_player_does_and_that_is_kept() {
    let home = tempfile::tempdir().unwrap();
    let mut game = at_home(home.path(), &["nl-NL", "de-AT"]).in_menu();
    game.open_entry("Sprache / Language");
    assert!(game.says("System (Deutsch)"));
    game.click("Français");
    assert!(game.says("Langue") && !game.says("Sprache"));
    game.tap(Key::Escape);
    assert!(game.says("Langue / Language"));
    drop(game);

    let mut game = at_home(home.path(), &["de"]).in_menu();
    assert_eq!((game.settings().language.as_deref(), game.stage.host().cx.language()), (Some("fr"), "fr"));
}

#[test]
fn files_add_and_mend_languages_and_translate_modes() {
    let home = tempfile::tempdir().unwrap();
    for (file, text) in [
        ("lang/it.ftl", "language-name = Italiano\nhint-back = Indietro"),
        ("lang/de.ftl", "hint-back = Retour!"),
        ("lang/es.ftl", "\nhint-back Volver"),
        ("modes/tower.ron", "(name: \"Tower\", goal: Lines(7))"),
        ("modes/tower.en.ftl", "name-tower = Tower"),
        ("modes/tower.de.ftl", "name-tower = Turm"),
    ] {
        let path = home.path().join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    let mut game = at_home(home.path(), &["it"]).in_menu();
    assert!(game.says("es.ftl:2:"), "{:?}", game.texts());
    game.open("language");
    assert!(game.says("Indietro") && game.says("Choose"));
    game.click("Deutsch");
    assert!(game.says("Retour!") && game.says("Sprache"));
    game.tap(Key::Escape);
    game.open_entry("Turm");
    assert!(game.scene() == "play" && game.says("7 ") && !game.says("7 lines"), "{:?}", game.texts());
}

#[test]
fn what_is_stored_is_the_same_in_every_language() {
    let stored = |code: &str| {
        let mut game = Driver::empty();
        game.speak(code);
        game.play_through(seeded("sprint"), 0);
        let mut other = Driver::empty();
        other.speak(code);
        pose(&mut other.stage, "drills", RuleSet::Modern).unwrap();
        let mut room = Driver::empty();
        room.speak(code);
        pose(&mut room.stage, "room-results", RuleSet::Modern).unwrap();
        [game, other, room].map(|mut game| {
            let games: Vec<_> =
                game.stage.store().records().tables().flat_map(|table| table.games().to_vec()).collect();
            let kept = games.into_iter().map(|record| {
                let playback = game.stage.host().cx.read_replay(&record).take().unwrap().unwrap();
                let record = Record { ended_at: 0, replay: None, ..record };
                format!("{record:?} {:?}", playback.replay())
            });
            kept.collect::<String>()
        })
    };
    let (english, russian) = (stored("en"), stored("ru"));
    assert!(english[0].contains("40 lines"));
    assert!(
        english[0] == russian[0] && russian.iter().all(|text| !text.contains(|c| ('А'..='я').contains(&c)))
    );
}

#[test]
fn steady_frames_of_play_allocate_nothing_in_any_language() {
    for code in TRANSLATED {
        let mut game = speaking(code);
        let mut sample = SampleGame::start(&mut game.stage, Duration::ZERO, mode("marathon"), 0);
        let (mut published, mut unsteady) = (DrawList::with_room(), 0);
        for _ in 0..3000 {
            game.skip(7);
            let counted = allocation_counter::measure(|| {
                sample.play_until(&mut game.stage, game.now);
                published.copy_from(game.stage.frame(game.now));
            });
            unsteady += u32::from(counted.count_total > 0);
        }
        assert!(unsteady < 30, "{code}: {unsteady} frames allocated, where only those with new glyphs may");
    }
}

#[test]
fn a_language_with_no_font_gives_way_to_english() {
    let home = tempfile::tempdir().unwrap();
    fs::create_dir(home.path().join("lang")).unwrap();
    // No font has a character that Unicode has not assigned.
    fs::write(home.path().join("lang/xx.ftl"), "language-name = \u{378}\nhint-back = \u{378}").unwrap();
    let mut game = at_home(home.path(), &["xx"]);
    assert_eq!(tr("hint-back"), "\u{378}");
    game.stage.host().rehearse();
    game.stage.use_system_fonts();
    game.open("records");
    assert!(game.says("Back") && game.stage.host().cx.language() == ENGLISH);
    game.open("language");
    assert!(game.says("No font"), "{:?}", game.texts());
}

#[test]
fn a_zipped_theme_brings_its_words() {
    let home = tempfile::tempdir().unwrap();
    fs::create_dir(home.path().join("themes")).unwrap();
    let mut zip = zip::ZipWriter::new(fs::File::create(home.path().join("themes/dusk.zip")).unwrap());
    for (name, text) in [
        ("dusk/theme.ron", "(about: \"Evening.\")"),
        ("dusk/theme.en.ftl", "name-dusk-about = Evening."),
        ("dusk/theme.de.ftl", "name-dusk-about = Abend."),
    ] {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap();
    let _game = at_home(home.path(), &["de"]);
    assert_eq!(tr_written("Evening."), "Abend.");
}

#[test]
fn a_record_with_every_mark_is_tidy_in_every_language() {
    let mut game = speaking(ENGLISH);
    let record = Record { table: mode("sprint").table(), complete: true, paused: true, ..Record::default() };
    for chosen_seed in [false, true] {
        game.stage.store().keep(Record { title: "Sprint".into(), chosen_seed, ..record.clone() }, None);
    }
    game.open("records");
    assert!(game.says("best · paused"), "{:?}", game.texts());
    for code in TRANSLATED {
        game.speak(code);
        assert_tidy_at(&mut game, &[(640, 480), (864, 490), (960, 1080)]);
    }
}
