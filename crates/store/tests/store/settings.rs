use std::fs;

use downstack_core::{Button, InitialAction, Kicks, Micros, RuleSet, SoftDrop};
use downstack_profile::{
    Backend, Bindable, Bindings, Control, ExternalBot, FrameCap, Key, Pad, PresentMode, Settings,
    SoundSettings, Video,
};

use crate::home::{Home, assert_says, picks, sprint};

const LEFT: Bindable = Bindable::Play(Button::Left);
const HOLD: Bindable = Bindable::Play(Button::Hold);

/// Leaves no field at its default.
pub fn change_everything(settings: &mut Settings) {
    let handling = &mut settings.handling;
    (handling.das, handling.arr) = (Micros::from_micros(83_333), Micros::ZERO);
    (handling.dcd, handling.drop_guard) = (Micros::from_millis(17), Micros::from_millis(200));
    (handling.soft_drop, handling.cancel_das) = (SoftDrop::Instant, true);
    (handling.irs, handling.ihs) = (InitialAction::Hold, InitialAction::Off);
    (settings.kicks, settings.ghost, settings.previews) = (Kicks::Srs, false, 3);
    settings.video = Video {
        present_mode: PresentMode::Immediate,
        frame_cap: FrameCap::Fixed(240),
        frames_in_flight: Some(2),
        backend: Backend::Gl,
        full_screen: true,
        ui_scale: 80,
    };
    settings.bindings.set(LEFT, vec![Control::Key(Key::KeyJ), Control::Pad(Pad::West), Control::Ctrl('"')]);
    settings.bindings.set(Bindable::Redo, Vec::new());
    settings.bindings.set(Bindable::Announce, vec![Control::Key(Key::KeyB)]);
    (settings.theme, settings.reduced_motion) = (Some("neon".into()), true);
    settings.sound = SoundSettings { on: true, effects: 100, music: 0, pieces: 35, announce: true };
    settings.own_bindings.entry(RuleSet::GameBoy).or_default().set(HOLD, vec![Control::Ctrl('é')]);
    settings.versus.handling = settings.handling;
    settings.versus.handling.arr = Micros::from_millis(9);
    settings.versus.keys[0].set(HOLD, vec![Control::Key(Key::KeyQ), Control::Key(Key::Tab)]);
    settings.versus.keys[1].set(LEFT, Vec::new());
    settings.versus.bots =
        vec![ExternalBot { name: "Café".into(), command: r#""C:\My bots\bot" --tbp"#.into() }];
    settings.key_names.extend([(Key::KeyZ, "Y".into()), (Key::Backslash, "\\".into())]);
}

#[test]
fn every_setting_and_the_menu_survive_a_restart() {
    let home = Home::new();
    let mut store = home.open();
    store.change_settings(change_everything);
    store.change_menu(|menu| {
        menu.entry = "Mine \"2\"".into();
        menu.picks.insert("nes".into(), picks(&[("Level", "18")]));
    });
    let saved = (store.settings().clone(), store.menu().clone());
    drop(store);
    let store = home.open();
    assert_eq!((store.settings().clone(), store.menu().clone()), saved);
}

#[test]
fn nothing_is_created_until_there_is_something_to_save() {
    let home = Home::new();
    let mut store = home.open();
    store.change_settings(|settings| settings.ghost = true);
    store.change_menu(|_| {});
    drop(store);
    assert_eq!(fs::read_dir(home.path("")).unwrap().count(), 0);
}

#[test]
fn a_hand_written_file_names_only_what_it_changes() {
    let home = Home::new();
    home.write(
        "settings.ron",
        "\u{feff}(\r\n handling: (das_ms: 116.7, irs: hold),\r\n\
         bindings: (left: [\"keyj\", \"LEFT\", \"right shift\", \"Left Alt\", \"ctrl + Q\", \"pad west\"]),\r\n\
         own_bindings: {nes: (hold: [])},\r\n)\r\n",
    );
    let mut expected = Settings::default();
    (expected.handling.das, expected.handling.irs) = (Micros::from_micros(116_700), InitialAction::Hold);
    let keys = [Key::KeyJ, Key::ArrowLeft, Key::ShiftRight, Key::AltLeft].map(Control::Key);
    expected.bindings.set(LEFT, [&keys[..], &[Control::Ctrl('q'), Control::Pad(Pad::West)]].concat());
    expected.own_bindings.entry(RuleSet::Nes).or_insert(expected.bindings.clone()).set(HOLD, Vec::new());
    assert_eq!(home.open().settings(), &expected);
}

#[test]
fn playing_leaves_a_hand_written_file_alone() {
    let home = Home::new();
    let text = "// Mine.\n(ghost: false)";
    home.write("settings.ron", text);
    let mut store = home.open();
    store.change_settings(|settings| drop(settings.key_names.insert(Key::KeyZ, "Y".into())));
    store.change_menu(|menu| menu.entry = "ultra".into());
    store.keep(sprint(60), None);
    drop(store);
    assert_eq!(home.read("settings.ron"), text);
}

#[test]
fn a_slip_is_explained_and_costs_only_its_own_field() {
    for (line, advice) in [
        ("previews: 9,", "9 does not fit; use a whole number from 0 to 5"),
        ("sound: (music: 101),", "from 0 to 100"),
        ("gost: false,", "there is no field `gost`; did you mean `ghost`?"),
        (r#"versus: (left_keys: (hold: ["PadWest"])),"#, "only plain keys; remove `PadWest`"),
        (
            r#"versus: (bots: [(name: "A", command: "a"), (name: "A", command: "b")]),"#,
            "two bots are called `A`",
        ),
        (r#"versus: (bots: [(name: "A", command: "")]),"#, "use one line of 1 to 4096 characters"),
        (r#"versus: (bots: [(name: "A", command: "C:\Users\me\bot.exe")]),"#, "double each one or use `/`"),
        (r#"versus: (bots: [(name: "A", command: "C:\tools\new.exe")]),"#, "double each backslash"),
        ("kicks: Ars,", "`Ars` is not a choice here"),
        ("handling: (das_ms: -1),", "use 0 to 500 milliseconds"),
        ("handling: (das_ms: NaN),", "use 0 to 500 milliseconds"),
        ("handling: (sdf: 0),", "from 1 to 40, or `inf`"),
        ("bindings: (left: [\"ArowLeft\"]),", "did you mean `ArrowLeft`?"),
        ("bindings: (left: \"KeyA\"),", "put it in square brackets"),
        (r#"bindings: (left: ["1","2","3","4","5","6","7","8","9"]),"#, "keep at most 8"),
    ] {
        let home = Home::new();
        for (gap, place) in [("\n", "settings.ron:3:"), ("\r", "settings.ron:3:"), (" ", "settings.ron:1:")] {
            home.write("settings.ron", ["(", "ghost: false,", line, "video: (ui_scale: 70),", ")"].join(gap));
            let (store, problems) = home.start();
            assert_says(&problems[0], place);
            assert_says(&problems[0], advice);
            assert_eq!(
                (store.settings().ghost, store.settings().video.ui_scale),
                (false, 70),
                "{line}{gap:?}"
            );
        }
    }
}

#[test]
fn a_slip_spares_the_fields_beside_it_in_its_section() {
    let home = Home::new();
    let text =
        r#"(theme: "é,\"(", video: (frame_cap: Fixed(1), ui_scale: 70, backend: 3), ghost: false, kicks: x)"#;
    home.write("settings.ron", text);
    let settings = home.start().0.settings().clone();
    assert_eq!(
        (settings.theme.as_deref(), settings.video.ui_scale, settings.ghost),
        (Some("é,\"("), 70, false)
    );
}

#[test]
fn what_was_changed_elsewhere_is_not_overwritten() {
    let home = Home::new();
    let (mut first, mut second) = (home.open(), home.open());
    home.write("settings.ron", "(handling: (arr_ms: 5))");
    first.change_settings(|settings| settings.bindings.set(LEFT, Vec::new()));
    second.change_settings(|settings| settings.bindings.set(HOLD, Vec::new()));
    for millis in 1..=100 {
        first.change_settings(|settings| settings.handling.das = Micros::from_millis(millis));
        second.change_settings(|settings| settings.handling.dcd = Micros::from_millis(millis));
    }
    drop((first, second));

    let store = home.open();
    let Settings { handling, bindings, .. } = store.settings();
    assert_eq!([handling.arr, handling.das, handling.dcd], [5, 100, 100].map(Micros::from_millis));
    assert!(bindings.controls(LEFT).is_empty() && bindings.controls(HOLD).is_empty());
}

#[test]
fn values_out_of_range_are_clamped_so_that_the_file_stays_readable() {
    let home = Home::new();
    home.open().change_settings(|settings| {
        (settings.previews, settings.video.ui_scale, settings.video.frame_cap) = (99, 0, FrameCap::Fixed(1));
        settings.handling.das = Micros::from_secs(9);
        (settings.sound.music, settings.theme) = (255, Some("x".repeat(1 << 20)));
        settings.bindings.set(LEFT, vec![Control::Key(Key::Other)]);
        settings.bindings.set(HOLD, Pad::ALL.map(Control::Pad).into());
    });
    let store = home.open();
    assert_eq!(store.settings().video.frame_cap, FrameCap::Fixed(20));
    assert_eq!((store.settings().sound.music, &store.settings().theme), (100, &None));
    assert_eq!(store.settings().bindings.controls(HOLD).len(), Bindings::MOST);
}

#[test]
fn a_theme_can_be_any_path_and_can_be_unchosen() {
    let home = Home::new();
    for theme in [Some(r#"C:\My "themes"\é.ron"#.to_owned()), Some("None".into()), None] {
        home.open().change_settings(|settings| settings.theme.clone_from(&theme));
        assert_eq!(home.open().settings().theme, theme);
    }
}

#[cfg(unix)]
#[test]
fn a_linked_file_stays_linked() {
    let home = Home::new();
    home.write("dotfiles/downstack.ron", "()");
    std::os::unix::fs::symlink(home.path("dotfiles/downstack.ron"), home.path("settings.ron")).unwrap();
    home.open().change_settings(|settings| settings.ghost = false);
    assert_says(&home.read("dotfiles/downstack.ron"), "ghost: false");
}

#[test]
fn the_default_controls_do_not_clash() {
    let bindings = Bindings::default();
    for action in Bindable::ALL {
        for &control in bindings.controls(action) {
            assert_eq!(bindings.actions(control).collect::<Vec<_>>(), [action]);
        }
    }
}

#[test]
fn a_bot_may_have_a_long_name() {
    let (home, name) = (Home::new(), "Cold Clear 2 with my own weights");
    home.write("settings.ron", format!(r#"(versus: (bots: [(command: "cc2", name: "{name}")]))"#));
    assert_eq!(
        home.open().settings().versus.bots,
        [ExternalBot { name: name.into(), command: "cc2".into() }]
    );
}
