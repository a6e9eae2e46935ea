//! The games that `downstack play` can name.

use downstack_core::{Goal, RuleSet};
use downstack_profile::Choice;
use downstack_store::{ChoiceError, Store};

use crate::home::{Home, assert_says, choose};

#[test]
fn a_named_game_shares_its_table_with_the_menu() {
    let store = Store::in_memory();
    let find = |mode, rules, level| store.find_choice(mode, rules, level).unwrap();
    assert_eq!(find("SPRINT", Some(RuleSet::Modern), Some(1)), Choice::default());
    assert_eq!(find("marathon", None, Some(9)), choose(&store, "marathon", &[("Level", "9")]));
    assert_eq!(find("marathon", Some(RuleSet::Nes), Some(18)), choose(&store, "nes", &[("Level", "18")]));
    assert_eq!(find("marathon", Some(RuleSet::GameBoy), None), choose(&store, "gameboy", &[]));
    assert_eq!(
        find("marathon", Some(RuleSet::Arcade), Some(500)),
        choose(&store, "arcade", &[("Level", "500")])
    );
}

#[test]
fn a_goal_can_be_played_under_other_rules() {
    let choice = Store::in_memory().find_choice("sprint", Some(RuleSet::Nes), Some(19)).unwrap();
    assert_eq!((choice.setup.goal, choice.setup.rules.rule_set()), (Goal::Lines(40), RuleSet::Nes));
    assert_eq!(choice.detail.words, "40 lines · NES · level 19");
}

#[test]
fn a_wrong_call_is_told_the_remedy() {
    for (mode, rules, level, advice) in [
        ("sprnt", None, None, "did you mean `sprint`?"),
        ("sprint", None, Some(5), "leave out --level"),
        ("marathon", None, Some(16), "use 1 to 15"),
        ("marathon", Some(RuleSet::Nes), Some(30), "use 0 to 29"),
        ("nes", Some(RuleSet::Arcade), None, "leave out --rules"),
    ] {
        match Store::in_memory().find_choice(mode, rules, level) {
            Err(ChoiceError::Usage(message)) => assert_says(&message, advice),
            other => panic!("{mode}: {other:?}"),
        }
    }
}

#[test]
fn a_file_is_played_or_its_fault_told() {
    let home = Home::new();
    home.write("elsewhere.ron", "(name: \"Mine\", goal: Lines(10))");
    home.write("modes/bad.ron", "(name: 3)");
    let (store, _) = home.start();
    let find = |name: &str| store.find_choice(name, None, None);
    assert_eq!(find(home.path("elsewhere.ron").to_str().unwrap()).unwrap().title, "Mine");
    assert!(matches!(find("missing.ron"), Err(ChoiceError::File(_))));
    assert_says(&find("bad").unwrap_err().to_string(), "bad.ron:1:");
}
