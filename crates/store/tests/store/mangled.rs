//! Mode files and settings under seeded damage.

use downstack_core::{Command, Game, Micros, Step};
use downstack_profile::{Choice, Picks, Settings};

use crate::home::Home;
use crate::mangler::Mangler;

const MODES: [&str; 4] = [
    include_str!("../../../../tests/formats/home-v1/modes/every-field.ron"),
    include_str!("../../../../assets/modes/nes.ron"),
    include_str!("../../../../assets/modes/marathon.ron"),
    include_str!("../../../../assets/modes/cheese.ron"),
];

fn play(choice: &Choice) {
    let (mut game, events) = (Game::new(&choice.setup), &mut Vec::new());
    for second in 0..5 {
        game.apply(Micros::from_secs(second), Command::Step(Step::HardDrop), events);
    }
    assert!(game.active().is_some() || game.pieces() > 0 || game.ending().is_some(), "{choice:?}");
}

#[test]
fn a_damaged_mode_is_refused_by_name_or_can_be_played_with_every_option() {
    const FILES: usize = 100;
    let (mut mangler, mut read) = (Mangler::new(3), 0);
    let built_in = Home::new().open().modes().len();
    for sample in MODES.repeat(4) {
        let home = Home::new();
        (0..FILES).for_each(|number| home.write(&format!("modes/{number}.ron"), mangler.mangle(sample)));
        let (store, problems) = home.start();
        let modes = &store.modes()[built_in..];
        assert_eq!(modes.len() + problems.len(), FILES, "{problems:?}");
        for problem in problems {
            assert!(problem.contains(".ron:") && problem.len() < 600, "{problem}");
        }
        for mode in modes {
            for picker in mode.selectors(&Picks::new()) {
                for option in picker.options {
                    play(&mode.choice(
                        &Picks::from([(picker.name.id.to_string(), option.id.into())]),
                        store.settings(),
                    ));
                }
            }
        }
        read += modes.len();
    }
    assert!((200..1_400).contains(&read), "{read} of the damaged modes were read");
}

#[test]
fn damaged_settings_are_kept_and_what_was_read_of_them_survives_being_written() {
    let (mut mangler, mut salvaged) = (Mangler::new(4), 0);
    for _ in 0..150 {
        let damaged = mangler.mangle(include_str!("../../../../tests/formats/home-v1/settings.ron"));
        let home = Home::new();
        home.write("settings.ron", &damaged);
        let (mut store, problems) = home.start();
        play(&store.find_choice("sprint", None, None).unwrap());
        if problems.iter().any(|problem| problem.contains("newer version")) {
            continue;
        }
        if let Some(problem) = problems.first() {
            assert!(problem.len() < 600 && home.has_copy("settings.ron", &damaged), "{problem}");
            salvaged += usize::from(*store.settings() != Settings::default());
        }
        store.change_settings(|settings| settings.ghost ^= true);
        let settings = store.settings().clone();
        drop(store);
        assert_eq!(*home.open().settings(), settings);
    }
    assert!(salvaged > 50, "only {salvaged} faulty files kept any setting");
}
