//! The built-in openers under the real rules, and the player's files.

use std::sync::atomic::AtomicBool;

use downstack_core::{
    Command, EventKind, Fumen, FumenPage, Game, Kicks, Lock, Micros, ModernRules, PieceKind, Placer, Rules,
    Setup, Spin, Step,
};
use downstack_profile::openers::{Deal, NoDeal, Opener, TSpin};

use crate::home::{Home, assert_says, wait_for};
use crate::mangler::Mangler;

const EVERY_FIELD: &str = include_str!("../../../../tests/formats/openers-v1/every-field.ron");
const FROM_FUMEN: &str = include_str!("../../../../tests/formats/openers-v1/from-fumen.ron");
const TKI: [&str; 3] = ["L..ZZ.S...", "LTTTZZSSOO", "LLTIIIISOO"];

fn plain_rules() -> ModernRules {
    let mut rules = ModernRules::default();
    (rules.kicks, rules.half_turns) = (Kicks::Srs, false);
    rules
}

fn deal(opener: &Opener, seed: u64) -> Result<Deal, NoDeal> {
    opener.deal(&plain_rules(), seed, &AtomicBool::new(false))
}

/// Plays the plan in a game, key by key. Returns the locks of each step.
fn play(deal: &Deal) -> Vec<Vec<Lock>> {
    let mut setup = Setup::default();
    (setup.rules, setup.start.queue) = (Rules::Modern(plain_rules()), deal.queue().into());
    let (mut game, mut progress, mut steps) = (Game::untimed(&setup), deal.start(), Vec::<Vec<Lock>>::new());
    game.advance_to(Micros::ZERO, &mut Vec::new());
    while !deal.is_finished(&progress) {
        let (next, mut events) = (deal.plan(&progress, &game).unwrap().next, Vec::new());
        if game.active().unwrap().kind() != next.kind() {
            game.apply(Micros::ZERO, Command::Step(Step::Hold), &mut events);
        }
        for step in Placer::new(&plain_rules()).path(game.board(), game.active().unwrap(), next).unwrap() {
            game.apply(Micros::ZERO, Command::Step(step), &mut events);
        }
        let lock = |kind| if let EventKind::Locked(lock) = kind { Some(lock) } else { None };
        let lock = events.iter().find_map(|event| lock(event.kind)).unwrap();
        steps.resize(deal.build(&progress).step + 1, Vec::new());
        steps.last_mut().unwrap().push(lock);
        progress = deal.follow(&progress, &lock).unwrap();
    }
    steps
}

fn fumen(pages: &[&[&str]]) -> String {
    let pages = pages.iter().map(|rows| FumenPage::from_rows(rows, "").unwrap());
    Fumen::from_pages(pages.collect()).unwrap().encode()
}

/// The step, the spin and the number of cells of each build that is no mirror.
fn outline(opener: &Opener) -> Vec<(usize, Option<TSpin>, usize)> {
    let drawn = opener.builds().iter().filter(|build| !build.is_mirror);
    drawn.map(|build| (build.step, build.spin, build.cells().count())).collect()
}

#[test]
fn every_build_and_mirror_is_made_from_real_bags_with_its_spins_and_clears() {
    assert!(Opener::built_in().len() >= 12);
    for opener in Opener::built_in() {
        assert!(opener.steps().len() >= 2 && !opener.about.is_empty(), "{}", opener.id);
        for (index, last) in opener.builds().iter().enumerate() {
            let (route, what) = (opener.route_to(index).unwrap(), format!("{}: {last:?}", opener.id));
            let whole_route = |seed| {
                let deal = deal(&route, seed).unwrap();
                Some(play(&deal)).filter(|steps| steps.len() == last.step + 1).map(|steps| (deal, steps))
            };
            let (deal, steps) = (0..5).find_map(whole_route).unwrap_or_else(|| panic!("no bags fit {what}"));
            for bag in deal.queue().chunks(7) {
                assert!(PieceKind::ALL.iter().all(|kind| bag.contains(kind)), "{what}");
            }
            for (build, locks) in route.builds().iter().zip(&steps) {
                let is_spin = |lock: &&Lock| lock.piece.kind() == PieceKind::T && lock.spin == Spin::Full;
                let spins: Vec<u32> = locks.iter().filter(is_spin).map(|lock| lock.lines.into()).collect();
                assert!(build.spin.is_none_or(|spin| spins.contains(&spin.lines())), "{what}");
                assert_eq!(locks.last().unwrap().perfect_clear, build.is_perfect_clear(), "{what}");
            }
        }
    }
}

/// The figures that players have published for these shapes, counted with other programs.
#[test]
fn the_share_of_first_bags_is_the_published_one() {
    let published = [
        ("albatross", 3612),
        ("hachispin", 3416),
        ("pelican", 2940),
        ("flamingo", 2420),
        ("mr-t-spins-std", 2884),
        ("mko", 2184),
        ("tki-3", 3560),
        ("dt-cannon", 4704),
        ("grace-system", 1160),
        ("single-double-pc", 3780),
        ("honey-cup", 2688),
        ("stray-cannon", 4536),
        ("gamushiro", 5040),
        ("mountainous-2", 5040),
    ];
    let count = |id| Opener::built_in().iter().find(|opener| opener.id == id).unwrap().fitting_bags();
    assert_eq!(published.map(|(id, _)| (id, count(id))), published);
}

#[test]
fn a_deal_can_be_cancelled() {
    let deal = Opener::built_in()[0].deal(&plain_rules(), 0, &AtomicBool::new(true));
    assert_eq!(deal.err(), Some(NoDeal::Cancelled));
}

#[test]
fn version_1_opens_and_a_faulty_file_is_left_out_by_name() {
    let home = Home::new();
    home.write("openers/every-field.ron", EVERY_FIELD);
    home.write("openers/from-fumen.ron", FROM_FUMEN);
    home.write("openers/bad.ron", "(name: \"Bad\")");
    let list = wait_for(home.open().openers()).unwrap();
    let [.., drawn, pasted] = &list.openers[..] else { panic!() };
    assert_eq!(
        (drawn.id.as_str(), drawn.steps()),
        ("every-field", &["Floor".to_owned(), "Step 2".into()][..])
    );
    assert_eq!(outline(drawn), [(0, None, 8), (0, None, 8), (0, Some(TSpin::Double), 24), (1, None, 20)]);
    assert_eq!(outline(pasted), [(0, Some(TSpin::Double), 24), (1, None, 8)]);
    assert_eq!((pasted.builds()[1].name.as_str(), list.problems.len()), ("Then J", 1));
    assert_says(&list.problems[0], "bad.ron:1:1: an opener has either `steps` or `fumen`");
}

#[test]
fn each_fault_has_its_line_and_remedy() {
    for (sound, faulty, words) in [
        ("version: 1", "version: 2", ":2:5: this opener is for a newer version"),
        ("\"OOIIII....\"", "\"OOIIII...\"", ":9:17: this row has length 9; use exactly 10"),
        ("\"OOIIII....\"", "\"OOIIII...#\"", ":9:17: this row has '#'; use `.`"),
        ("\"OOIIII....\"", "\"OOIII.....\"", ":7:29: in this build, 3 of its cells are I"),
        ("\"OOIIII....\"", "\"OOIII.I...\"", ":7:29: in this build, no order places every piece"),
        ("\"OOIIII....\"", "\"OOXXXX....\"", "the first step starts on an empty board"),
        ("v115@", "v115@!", ":11:"),
        ("spin: Double", "spin: Triple", ":12:28: in this build, no order of the pieces makes that T-spin"),
        ("spin: Double", "spin: Dubble", "use one of `Single`, `Double`, `Triple`"),
        ("\"XX????????\"", "\"????????XX\"", ":19:14: in this build, what is there already is not what"),
        ("\"XX????????\"", "\"XX???????.\"", "11 of its cells are `?`"),
    ] {
        let error = Opener::parse("mine", "mine.ron", &EVERY_FIELD.replace(sound, faulty)).unwrap_err();
        assert_says(&error.to_string(), words);
    }
}

#[test]
fn a_fumen_may_have_a_piece_a_page_variants_and_pages_that_are_no_build() {
    let read = |pages: &[&[&str]]| {
        let (text, left_out) = Opener::file_from_fumen("Mine", &fumen(pages))?;
        Ok::<_, String>((outline(&Opener::parse("mine", "mine.ron", &text).unwrap()), left_out))
    };
    let by_piece =
        read(&[&[], &["IIII......"], &["....OO....", "IIIIOO...."], &["....OOJ...", "IIIIOOJJJ."]]);
    assert_eq!(by_piece, Ok((vec![(0, None, 12)], vec![])));

    let (builds, left_out) =
        read(&[&TKI, &["IIII......", ".........."], &["OO........", "OO........"], &["XXIIII...."]]).unwrap();
    assert_eq!(builds, [(0, Some(TSpin::Double), 24), (0, None, 4)]);
    assert_says(&left_out[0], "page 2 is left out: no order places every piece");
    assert_says(&left_out[1], "page 4 is left out: its grey cells");
    let sketched = read(&[&[&["OO........", "OO........", ".........."][..], &TKI[..]].concat()]);
    assert_eq!(sketched, read(&[&TKI]));
    assert_says(&read(&[&["XXXX......"]]).unwrap_err(), "draw the first bag in the pieces' colours");
}

#[test]
fn each_added_fumen_gets_a_file_of_its_own() {
    let home = Home::new();
    home.write("openers/my-opener-1.ron", "half written");
    let mut store = home.open();
    assert!(wait_for(store.add_opener("hello".into())).is_err());
    let added = wait_for(store.add_opener(format!("https://fumen.zui.jp/?{}\r\n", fumen(&[&TKI])))).unwrap();
    assert_eq!(added.file, Some(home.path("openers/my-opener-2.ron")));
    assert_eq!(home.read("openers/my-opener-1.ron"), "half written");
    let opener = wait_for(store.openers()).unwrap().openers.pop().unwrap();
    assert_eq!((opener.id.as_str(), outline(&opener)), (&*added.id, vec![(0, Some(TSpin::Double), 24)]));
}

#[test]
fn a_damaged_opener_is_refused_by_name_or_can_be_played() {
    let (mut mangler, mut read) = (Mangler::new(5), 0);
    for sample in [EVERY_FIELD, FROM_FUMEN, Opener::built_in()[0].source()].repeat(200) {
        match Opener::parse("mine", "mine.ron", &String::from_utf8_lossy(&mangler.mangle(sample))) {
            Ok(opener) => {
                assert!(!play(&deal(&opener, read).unwrap()).is_empty());
                read += 1;
            }
            Err(error) => {
                assert!(error.to_string().starts_with("mine.ron:") && error.to_string().len() < 600)
            }
        }
    }
    assert!((10..500).contains(&read), "{read} of the damaged openers were read");
}
