//! The built-in modes.

use std::collections::BTreeSet;

use downstack_core::{Button, Goal, Kicks, Micros, Progression, RuleSet, Setup};
use downstack_profile::{Bindable, Choice, Mode, Picks, Ranking, Settings};
use downstack_store::Store;

use crate::home::{choose, picks};

/// Every game a mode offers, given that its first `decided` pickers are as in `picks`.
fn every_choice(mode: &Mode, picks: &Picks, decided: usize, settings: &Settings) -> Vec<Choice> {
    let Some(picker) = mode.selectors(picks).into_iter().nth(decided) else {
        return vec![mode.choice(picks, settings)];
    };
    let with_option = |option| {
        let mut picks = picks.clone();
        picks.insert(picker.name.id.to_string(), option);
        every_choice(mode, &picks, decided + 1, settings)
    };
    picker.options.iter().map(|option| option.id.to_string()).flat_map(with_option).collect()
}

#[test]
fn every_variant_has_its_own_table_and_its_own_words() {
    let mut games = BTreeSet::new();
    for kicks in [Kicks::Srs, Kicks::SrsPlus] {
        let settings = Settings { kicks, ..Settings::default() };
        let choices =
            Mode::built_in().into_iter().flat_map(|mode| every_choice(&mode, &Picks::new(), 0, &settings));
        games.extend(choices.map(|choice| (choice.table(), (choice.title, choice.detail))));
    }
    let (tables, words): (BTreeSet<_>, BTreeSet<_>) = games.into_iter().unzip();
    let (modern, nes, game_boy, arcade) = (4 + 2 * 15 + 1 + 4 + 12 + 2, 30 * 7 * 2, 10 * 7 * 2, 10);
    let (puzzles, drills) = (48, 2 + 3 * 2 * 5);
    assert_eq!([tables.len(), words.len()], [2 * modern + nes + game_boy + arcade + puzzles + drills; 2]);
}

#[test]
fn the_built_in_modes_are_the_engine_s_own_games() {
    let store = Store::in_memory();
    assert_eq!(choose(&store, "sprint", &[]), Choice::default());
    assert_eq!(choose(&store, "ultra", &[]).setup, Setup::ultra());
    assert_eq!(choose(&store, "marathon", &[("Level", "7")]).setup, Setup::marathon(Goal::Lines(150), 7));
    assert_eq!(choose(&store, "marathon", &[("Lines", "Endless")]).setup, Setup::default());
    assert_eq!(choose(&store, "cheese", &[("Rows", "Endless")]).ranking, Ranking::Rows);
    for classic in [RuleSet::Nes, RuleSet::GameBoy, RuleSet::Arcade] {
        assert_eq!(choose(&store, classic.name(), &[]).setup, Setup::endless(classic.default_rules(), 0));
    }
    let b_type = choose(&store, "nes", &[("Type", "B"), ("Height", "5")]).setup;
    assert_eq!(
        (b_type.goal, b_type.progression, b_type.start.height),
        (Goal::Lines(25), Progression::Fixed, 5)
    );
}

#[test]
fn details_read_well() {
    let store = Store::in_memory();
    let detail = |mode, picks| choose(&store, mode, picks).detail.to_string();
    assert_eq!(detail("ultra", &[]), "2 minutes");
    assert_eq!(detail("marathon", &[("Level", "5")]), "150 lines · from level 5");
    assert_eq!(detail("nes", &[("Level", "18"), ("Region", "PAL")]), "A-type · level 18 · PAL");
    assert_eq!(detail("gameboy", &[("Type", "B"), ("Height", "2")]), "B-type · level 0 · height 2");
}

#[test]
fn height_shows_and_counts_only_in_b_type() {
    let store = Store::in_memory();
    let nes = store.modes().iter().find(|mode| mode.id == "nes").unwrap();
    let labels =
        |pairs| nes.selectors(&picks(pairs)).into_iter().map(|picker| picker.name.label).collect::<Vec<_>>();
    assert_eq!(labels(&[]), ["Type", "Level", "Region"]);
    assert_eq!(labels(&[("Type", "B")]), ["Type", "Level", "Height", "Region"]);
    assert_eq!(choose(&store, "nes", &[("Height", "5"), ("Level", "gone")]), choose(&store, "nes", &[]));
}

#[test]
fn handling_and_keys_reach_the_game_but_never_split_a_table() {
    let mut store = Store::in_memory();
    store.change_settings(|settings| {
        (settings.handling.arr, settings.previews, settings.ghost) = (Micros::ZERO, 0, false);
        settings.bindings.set(Bindable::Play(Button::HalfTurn), Vec::new());
    });
    let choice = choose(&store, "sprint", &[]);
    assert_eq!((choice.setup.handling.arr, choice.setup.handling.half_turn_bound), (Micros::ZERO, false));
    assert_eq!(choice.table(), Choice::default().table());
}
