//! Files as people write them, and the words that come of them.

#[path = "../../../tests/support/mangler.rs"]
mod mangler;

use std::fs;

use downstack_words::{Languages, Translation, negotiate, read_folder, tr, tr_written};

const ENGLISH: &str = "\
greeting = Hello
farewell = Goodbye, { $name }
apples = { $count ->
    [one] { $count } apple
   *[other] { $count } apples
}
name-tower = Tower
name-floors = { $count ->
    [one] { $count } floor
   *[other] { $count } floors
}
";
const RUSSIAN: &str = r#"
digit-group = { "\u00A0" }
-fruit = яблок
farewell = { $name }, пока
apples = { $count ->
    [one] { $count } { -fruit }о
    [few] { $count } { -fruit }а
   *[many] { $count } { -fruit }
}
name-tower = Башня
name-floors = этажей: { $count }
name-goal = Цель: { $goal }.
"#;

fn languages() -> Languages {
    let mut languages = Languages::default();
    languages.add("en", ENGLISH);
    languages.add("RU", RUSSIAN);
    languages
}

fn speak(languages: &Languages, code: &str) -> Vec<String> {
    let (catalogue, faults) = languages.catalogue(code);
    catalogue.install();
    faults.iter().map(ToString::to_string).collect()
}

fn parse(code: &str, text: &str) -> Translation {
    Translation::parse(code, "mine.ftl", text).unwrap()
}

fn fault(text: &str) -> String {
    let checked =
        Translation::parse("de", "de.ftl", text).and_then(|it| it.check_against(&[&parse("en", ENGLISH)]));
    checked.unwrap_err().to_string()
}

#[test]
fn plurals_and_digits_are_the_languages_and_the_rest_is_english() {
    assert_eq!(speak(&languages(), "ru"), [""; 0]);
    let apples = [1, 3, 11, 21, 1005].map(|count| tr!("apples", count).to_string());
    assert_eq!(apples, ["1 яблоко", "3 яблока", "11 яблок", "21 яблоко", "1\u{a0}005 яблок"]);
    assert_eq!(tr!("farewell", name = "{ $name }").to_string(), "{ $name }, пока");
    assert_eq!([tr("greeting"), tr("no-such-id")], ["Hello", "no-such-id"]);
    assert_eq!(std::thread::spawn(|| tr_written("Tower")).join().unwrap(), "Tower");
}

#[test]
fn written_text_is_found_by_its_english() {
    speak(&languages(), "ru");
    for (written, shown) in [
        ("Tower", "Башня"),
        ("Tower · 1000 floors · mine", "Башня · этажей: 1000 · mine"),
        ("The goal: 1 floor.", "Цель: этажей: 1."),
        ("12. Tower", "12. Башня"),
        ("many floors", "many floors"),
        ("Hello", "Hello"),
    ] {
        assert_eq!(tr_written(written), shown);
    }
    speak(&languages(), "en");
    assert_eq!(tr_written("1000 floors"), "1000 floors");
}

#[test]
fn a_hosts_endless_titles_are_not_all_kept() {
    speak(&languages(), "ru");
    let translated = (0..20_000).filter(|floors| tr_written(&format!("{floors} floors")).starts_with('э'));
    assert_eq!(translated.count(), 10_000);
}

#[test]
fn messages_with_no_selector_allocate_nothing() {
    speak(&languages(), "ru");
    let mut line = String::with_capacity(100);
    tr_written("3 floors");
    let counted = allocation_counter::measure(|| {
        std::fmt::write(&mut line, format_args!("{}", tr!("farewell", name = 12.5))).unwrap();
        line.extend([tr("greeting"), tr_written("3 floors"), tr_written("mine · too")]);
    });
    assert_eq!((counted.count_total, line.as_str()), (0, "12.5, покаHelloэтажей: 3mine · too"));
}

#[test]
fn a_players_file_goes_before_the_games_and_a_modes_does_not() {
    let mut languages = languages();
    languages.players.of_content =
        vec![parse("ru", "name-tower = Вышка\ngreeting = Привет"), parse("it", "")];
    languages.players.own = vec![parse("ru-BY", "farewell = Бывай, { $name }\napples = { $cuont }")];
    assert_eq!(languages.codes(), ["en", "ru", "ru-BY"]);
    let faults = speak(&languages, "ru-BY");
    assert_eq!(faults, ["mine.ftl:2:13: `apples` has no variable `$cuont`; did you mean `count`?"]);
    assert_eq!([tr_written("Tower"), tr("greeting")], ["Башня", "Привет"]);
    assert_eq!(format!("{} {}", tr!("farewell", name = 1), tr!("apples", count = 2)), "Бывай, 1 2 яблока");
}

#[test]
fn english_with_other_variables_displaces_no_message_and_the_players_own_is_told_of() {
    let mut languages = languages();
    languages.players.of_content = vec![parse("en", "result-progress = Done\nfarewell = Bye")];
    assert!(speak(&languages, "ru").is_empty());
    assert_eq!(tr!("result-progress", done = 1, goal = 2).to_string(), "1 of 2");
    assert_eq!(tr!("farewell", name = 1).to_string(), "1, пока");

    languages.players.own = vec![parse("en", "farewell = Bye, { $nmae }")];
    let fault = "mine.ftl:1:20: `farewell` has no variable `$nmae`; did you mean `name`?";
    assert_eq!(speak(&languages, "en"), [fault]);
}

#[test]
fn a_system_gets_the_nearest_language() {
    let available = ["en", "de", "pt-BR", "zh-Hans"];
    for (wanted, expected) in [
        (&["de_AT"][..], Some("de")),
        (&["pt-PT"], Some("pt-BR")),
        (&["PT-br"], Some("pt-BR")),
        (&["zh-CN"], Some("zh-Hans")),
        (&["zh"], Some("zh-Hans")),
        (&["nl", "en-GB", "de"], Some("en")),
        (&["nl", "", "?"], None),
    ] {
        assert_eq!(negotiate(wanted, &available), expected, "{wanted:?}");
    }
}

#[test]
fn a_fault_has_its_line_and_a_remedy() {
    let deep = format!("greeting = {}", "{".repeat(100_000));
    for (text, start, remedy) in [
        ("\ngreeting Hallo", "de.ftl:2:", "`id = text`"),
        ("farewell = { $name\n\ngreeting = Hallo", "de.ftl:1:", "not closed"),
        ("apples = { $count ->\n [one] Apfel\n}", "de.ftl:3:", "`*[other]`"),
        ("greeting =\n", "de.ftl:1:", "no text"),
        ("\n\ngreting = Hallo", "de.ftl:3:1", "did you mean `greeting`?"),
        ("greeting = A\ngreeting = B", "de.ftl:2:1", "twice"),
        ("farewell = Tschüss", "de.ftl:1:1", "add `{ $name }`"),
        ("greeting = { name }", "de.ftl:1:14", "write `$name`"),
        ("apples = { NUMBER($count) }", "de.ftl:1:12", "no function"),
        ("greeting = { 1.000000000000000000000000 ->\n *[one] A\n}", "de.ftl:1:14", "too long"),
        (&deep, "de.ftl:1:1", "over 100 brackets"),
    ] {
        let fault = fault(text);
        assert!(fault.starts_with(start) && fault.contains(remedy), "{text:.40}: {fault}");
    }
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let folder = tempfile::tempdir().unwrap();
    let utf16: Vec<u8> = format!("\u{feff}{RUSSIAN}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (name, bytes) in [
        ("RU.FTL", RUSSIAN.replace('\n', "\r\n").into_bytes()),
        ("cr.ru.ftl", RUSSIAN.replace('\n', "\r").into_bytes()),
        ("mark.ru.ftl", format!("\u{feff}{}", RUSSIAN.trim()).into_bytes()),
        ("tabs.ru.ftl", RUSSIAN.replace("    ", "\t").replace("   ", "\t").into_bytes()),
        ("wide.ru.ftl", utf16),
        ("._ru.ftl", vec![0, 5, 22]),
    ] {
        fs::write(folder.path().join(name), bytes).unwrap();
    }
    let files = read_folder(folder.path());
    assert_eq!(files.len(), 5);
    for file in files {
        let mut languages = Languages::default();
        languages.add("en", ENGLISH);
        languages.players.own = vec![file.unwrap()];
        assert_eq!(speak(&languages, "ru"), [""; 0]);
        assert_eq!(tr!("apples", count = 1002).to_string(), "1\u{a0}002 яблока");
    }

    fs::write(folder.path().join("de.ftl"), b"\ngreeting = Gr\xfc\xdfe").unwrap();
    fs::write(folder.path().join("german.ftl"), "").unwrap();
    let faults: Vec<_> = read_folder(folder.path()).into_iter().filter_map(Result::err).collect();
    assert!(
        faults[0].to_string().ends_with(
            "de.ftl:2:14: the text here is in another encoding, or damaged; save the file as UTF-8"
        )
    );
    assert!(faults[1].to_string().contains("german.ftl:1:1: the file's name must end in a language's code"));
}

#[test]
fn no_damage_panics() {
    let (mut mangler, mut parsed) = (mangler::Mangler::new(1), 0);
    for _ in 0..400 {
        let damaged = String::from_utf8_lossy(&mangler.mangle(RUSSIAN)).into_owned();
        let Ok(file) = Translation::parse("ru", "ru.ftl", &damaged) else { continue };
        let mut languages = languages();
        languages.players.own = vec![file];
        speak(&languages, "ru");
        assert!(
            !format!("{}{}", tr!("apples", count = u64::MAX), tr_written("The goal: 5 floors.")).is_empty()
        );
        parsed += 1;
    }
    assert!((50..350).contains(&parsed), "{parsed} could be parsed");
}

#[test]
fn the_sample_of_version_1_opens() {
    let mut languages = Languages::default();
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/formats/translation-v1");
    languages.players.own = read_folder(folder.as_ref()).into_iter().map(Result::unwrap).collect();
    assert_eq!(speak(&languages, "it"), [""; 0]);
    let [one, many] = [1, 1200].map(|count| tr!("result-lines", count));
    let text = format!(
        "{}|{}|{one}|{many}|{}",
        tr("hint-back"),
        tr_written("Sprint"),
        tr!("result-progress", done = 1, goal = 2)
    );
    assert_eq!(text, "Indietro|Scatto|1 linea|1\u{a0}200 linee|1 su 2");
}
