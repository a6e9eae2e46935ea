//! Records are filed under fingerprints, so a change here loses every player's bests.

use std::collections::BTreeSet;

use downstack_core::{
    Board, Goal, Micros, ModernRules, PieceKind, Progression, Region, RuleSet, Rules, RulesVersion, Setup,
    Spawn,
};

#[test]
fn known_contests_keep_their_fingerprints() {
    let endless = RuleSet::ALL.map(|rule_set| Setup::endless(rule_set.default_rules(), 1).fingerprint());
    assert_eq!(
        endless,
        [0xfda9_cd1e_621d_67ee, 0xc68c_251e_61fd_f669, 0x8e39_ba38_f23c_1405, 0x4f20_1d95_68fb_8736]
    );
    assert_eq!(Setup::sprint(40).fingerprint(), 0x4ed6_de9f_4e76_a454);
    assert_eq!(Setup::ultra().fingerprint(), 0xa290_bc46_c989_bf77);
}

#[test]
fn seed_and_handling_never_split_a_contest() {
    let mut setup = Setup::sprint(40);
    (setup.seed, setup.handling.das, setup.handling.half_turn_bound) = (9, Micros::ZERO, false);
    assert_eq!(setup.fingerprint(), Setup::sprint(40).fingerprint());
}

#[test]
fn later_options_split_a_contest_and_corrections_do_not() {
    let changed = |change: fn(&mut ModernRules)| {
        let mut rules = ModernRules::default();
        change(&mut rules);
        Setup::endless(Rules::Modern(rules), 1).fingerprint()
    };
    let all = [
        changed(|_| {}),
        changed(|rules| rules.spawn = Spawn::High),
        changed(|rules| rules.opening_pieces = 1),
    ];
    assert_eq!(BTreeSet::from(all).len(), 3);

    let mut old = Setup::endless(RuleSet::Nes.default_rules(), 1);
    let fingerprint = old.fingerprint();
    old.rules_version = RulesVersion::V1;
    assert_eq!(old.fingerprint(), fingerprint);
}

#[test]
fn everything_else_does() {
    let changes: &[fn(&mut Setup)] = &[
        |_| {},
        |setup| setup.goal = Goal::Lines(20),
        |setup| setup.goal = Goal::Dig(40),
        |setup| setup.level = 2,
        |setup| setup.progression = Progression::UpTo(15),
        |setup| setup.start.board = Board::from_rows(&["X........."]).unwrap(),
        |setup| setup.start.queue = vec![PieceKind::I],
        |setup| setup.start.held = Some(PieceKind::I),
        |setup| setup.start.lines = 1,
        |setup| setup.start.height = 1,
        |setup| match &mut setup.rules {
            Rules::Modern(rules) => rules.previews = 1,
            Rules::Nes(rules) => rules.region = Region::Pal,
            Rules::GameBoy(rules) => rules.heart = true,
            _ => setup.level = 500,
        },
    ];
    let mut seen = BTreeSet::new();
    for rule_set in RuleSet::ALL {
        for change in changes {
            let mut setup = Setup::sprint(40);
            setup.rules = rule_set.default_rules();
            change(&mut setup);
            assert!(seen.insert(setup.fingerprint()), "{setup:?}");
        }
    }
}
