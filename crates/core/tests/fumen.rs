//! Fumen strings: what they hold, how they are passed around, and how they break.

use downstack_core::PieceKind::{I, O, S, T, Z};
use downstack_core::{Board, Fumen, FumenError, FumenPage};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Has a `+`, a `/` and a `?`, which links escape.
const SAMPLE: &str = "v115@vhCAgWkAjCXTAF278Awnt6AFbcRAGF88AwHhBCFbcR?AmJ88AwH5OBAAPjAl/SSBzEEfEk5OVBFbsiDs4DXEFbcRAV?3+ABEYf8BjeRBAAAPfARYcRAyv78AwngHB0p78AwngHB1dE?EByno2AhxUCA";
const QUIZ: &str = "v115@vhFxOYeAFLDmClcJSAVDEHBEooRBUoAVBJ3jFDl8Eq?DOnBAAVxB3kBUiBTVBAAA";
const PIECES: &str = "v115@HhhlHeglCeBtR4Rph0AezhA8RpA8AeH8FyOvhBTkBA?AA";

fn page(rows: &[&str], comment: &str) -> FumenPage {
    FumenPage::from_rows(rows, comment).unwrap()
}

#[test]
fn links_and_wrapped_lines_read_as_the_bare_string() {
    let escaped = SAMPLE.replace('@', "%40").replace('+', "%2B").replace('/', "%2f").replace('?', "%3F");
    for text in [
        format!("\u{feff} {SAMPLE}\r\n"),
        SAMPLE.replace('?', "?\r\n  "),
        SAMPLE.replace('?', ""),
        format!("https://fumen.zui.jp/?{SAMPLE}#english.js"),
        format!("<https://harddrop.com/fumen/?{}>", SAMPLE.replace("v115", "m115")),
        format!("ask me@home: https://fumen.zui.jp/?{}", SAMPLE.replace("v115", "D115")),
        format!("https://knewjade.github.io/fumen-for-mobile/#?d={escaped}&lng=en"),
    ] {
        assert_eq!(Fumen::decode(&text).unwrap(), Fumen::decode(SAMPLE).unwrap(), "{text}");
    }
}

#[test]
fn words_and_punctuation_around_a_fumen_are_left_out() {
    let wrapped = |text: &str, width| {
        text.as_bytes().chunks(width).map(|line| str::from_utf8(line).unwrap()).collect::<Vec<_>>().join("\n")
    };
    for bare in ["v115@vhAAgH", SAMPLE, QUIZ, PIECES] {
        for width in 1..50 {
            let fumen = wrapped(&bare.replace('+', "%2B"), width);
            for chat in
                ["{} try this", "see {}.", "({}), OK?", "[x]({})", "{}\nWhat's next?", "{}? no", "これ{}です"]
            {
                let text = chat.replace("{}", &fumen);
                assert_eq!(Fumen::decode(&text).as_ref(), Ok(&Fumen::decode(bare).unwrap()), "{text}");
            }
        }
    }
}

#[test]
fn a_page_keeps_its_piece() {
    for text in ["v115@vhBVQJTnB", QUIZ, PIECES] {
        let fumen = Fumen::decode(text).unwrap();
        assert_eq!(Fumen::decode(&fumen.encode()).as_ref(), Ok(&fumen));
    }
    let fumen = Fumen::decode("v115@vhBVQJTnB").unwrap();
    let (kind, cells) = fumen.pages()[0].piece().unwrap();
    let locked: Vec<_> = fumen.pages()[1].board().cells().map(|(cell, _)| cell).collect();
    assert!(kind == T && locked.len() == 4 && cells.iter().all(|cell| locked.contains(cell)));
    assert_eq!(fumen.pages()[1].piece().map(|(kind, _)| kind), Some(O));
}

#[test]
fn version_110_has_a_lower_field() {
    assert_eq!(Fumen::decode("v110@neD3vbA4G").unwrap().pages(), [page(&["XXXX......"], "")]);
}

#[test]
fn a_last_run_past_the_end_of_the_field_is_cut_off() {
    for text in ["v115@bhD8PeAgH", "v115@bhD8QeAgH", "v115@bhD8uhAgH", "v110@neD3wbA4G"] {
        assert_eq!(Fumen::decode(text).unwrap().pages(), [page(&["XXXX......"], "")], "{text}");
    }
}

#[test]
fn a_piece_that_sticks_out_locks_as_in_other_readers() {
    let after = |text| Fumen::decode(text).unwrap().pages()[1].board().to_rows();
    // A flat I through the right wall, and an upright one through the floor.
    assert_eq!(after("v115@vhBRSJAAA"), ["I.........", ".......III"]);
    assert_eq!(after("v115@vhBJOJAAA"), ["I........."; 2]);
    // A flat I out of the top left corner.
    assert_eq!(after("v115@vhBBgHAAA")[..2], ["III.......", ".........I"]);
}

#[test]
fn a_full_comment_is_read_however_it_was_escaped() {
    // Editors cut a comment at 4,095 characters, even in the middle of an escape.
    let whole = Fumen::from_pages(vec![page(&[], &format!("{}aaa", "砲".repeat(682)))]).unwrap().encode();
    let cut = format!("{}lv1AA", whole.replace('?', "").strip_suffix("hyTCA").unwrap());
    let fumen = Fumen::decode(&cut).unwrap();
    assert_eq!(fumen.pages()[0].comment(), format!("{}%u7", "砲".repeat(682)));
    assert_eq!(Fumen::decode(&fumen.encode()), Ok(fumen));

    let fumen = Fumen::from_pages(vec![page(&[], &"%41 %u7832 %% %4".repeat(200))]).unwrap();
    assert_eq!(Fumen::decode(&fumen.encode()), Ok(fumen));
}

#[test]
fn a_quiz_follows_the_pieces_played() {
    let fumen = Fumen::decode(QUIZ).unwrap();
    let comments: Vec<_> = fumen.pages().iter().map(FumenPage::comment).collect();
    assert_eq!(
        comments,
        ["#Q=[](T)IOSZ;end", "#Q=[T](O)SZ;end", "#Q=[O](S)Z;end", "#Q=[O](Z);end", "#Q=[](O);end", "end"]
    );
    assert_eq!(fumen.pages()[1].quiz(), Some((Some(T), vec![O, S, Z])));
    assert_eq!(fumen.pages()[5].quiz(), None);
}

#[test]
fn a_quiz_is_written_as_editors_read_it() {
    assert_eq!(FumenPage::with_quiz(Board::default(), Some(I), &[T, S, Z]).comment(), "#Q=[I](T)SZ");
    assert_eq!(page(&[], "#Q=[ ] (t) s z").quiz(), Some((None, vec![T, S, Z])));
    assert_eq!(page(&[], "#Q=[S]()ZT").quiz(), Some((None, vec![S, Z, T])));
    assert_eq!(page(&[], "#Q=[IO](T)").quiz(), None);
}

#[test]
fn each_fault_is_named() {
    for (text, error) in [
        ("hello", FumenError::NotFumen),
        ("v105@7eAA4G", FumenError::Version { version: 105 }),
        ("v115@", FumenError::NoPages),
        ("v115@vhA*gH", FumenError::Character { character: '*' }),
        ("v115@vhAAgH TSD", FumenError::Followed { page: 1 }),
        ("v115@vhAAgH?\n> vhAAgH", FumenError::Character { character: '>' }),
        ("v115@vhAAg.", FumenError::CutShort { page: 1 }),
        ("v115@vhAAg", FumenError::CutShort { page: 1 }),
        ("v115@vhBAgH", FumenError::CutShort { page: 2 }),
        ("v115@//AgH", FumenError::Damaged { page: 1 }),
    ] {
        assert_eq!(Fumen::decode(text), Err(error), "{text}");
    }
}

#[test]
fn pages_that_the_format_cannot_hold_are_refused() {
    let second = |second| Fumen::from_pages(vec![page(&[], ""), second]).err();
    assert_eq!(second(page(&["X........."; 23], &"a".repeat(4095))), None);
    assert_eq!(second(page(&["X........."; 24], "")), Some(FumenError::TooTall { page: 2 }));
    assert_eq!(second(page(&[], &"砲".repeat(683))), Some(FumenError::LongComment { page: 2 }));
}

#[test]
fn the_longest_comment_may_be_on_every_page() {
    let long_comment = Fumen::from_pages(vec![page(&[], &"a".repeat(4095))]).unwrap().encode();
    let fumen = Fumen::decode(&(long_comment + &"vhAAAA".repeat(Fumen::MAX_PAGES - 1))).unwrap();
    assert_eq!(fumen.pages().len(), Fumen::MAX_PAGES);
}

#[test]
fn the_largest_fumen_is_written_and_read_again() {
    // Every cell and every comment differs from the page before.
    let pages = [("X.", "a"), (".X", "b")]
        .map(|(cells, letter)| page(&[cells.repeat(5).as_str(); 23], &letter.repeat(4095)));
    let fumen = Fumen::from_pages(pages.into_iter().cycle().take(Fumen::MAX_PAGES).collect()).unwrap();
    assert!(Fumen::decode(&fumen.encode()) == Ok(fumen));
}

#[test]
fn huge_strings_and_short_ones_that_grow_huge_are_refused_in_little_memory() {
    let repeats = format!("vh/{}", "AAA".repeat(64));
    for (text, error) in [
        (format!("v115@{}", "A".repeat(65 << 20)), FumenError::TooLarge),
        (format!("v115@{}", repeats.repeat(2000)), FumenError::TooManyPages),
    ] {
        let memory = allocation_counter::measure(|| assert_eq!(Fumen::decode(&text), Err(error)));
        assert!(memory.bytes_max < 20 << 20, "{memory:?}");
    }
}

fn any_page() -> impl Strategy<Value = FumenPage> {
    let rows = prop_oneof![Just(vec![]), prop::collection::vec("[.IJLOSTZX]{10}|X{10}|\\.{10}", 0..=23)];
    (rows, "|same|#Q=\\[T?\\]\\(I?\\) ?[SZ]{0,2}(;x)?|(?s).{0,20}|[%u0-9A]{0,9}")
        .prop_map(|(rows, comment)| FumenPage::from_rows(&rows, comment).unwrap())
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn pages_survive_a_round_trip(runs in prop::collection::vec((any_page(), prop_oneof![1..3_usize, 60..70_usize]), 1..5)) {
        let fumen = Fumen::from_pages(runs.into_iter().flat_map(|(page, count)| vec![page; count]).collect()).unwrap();
        prop_assert_eq!(Fumen::decode(&fumen.encode()), Ok(fumen));
    }

    #[test]
    fn a_damaged_string_is_refused_or_reads_as_something_that_can_be_written(
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..3_usize, "[A-Za-z0-9+/%@é]{0,2}"), 1..12),
    ) {
        for sample in [SAMPLE, PIECES, QUIZ] {
            let mut text: Vec<char> = sample.chars().collect();
            for (index, removed, added) in &edits {
                let at = index.index(text.len());
                text.splice(at..text.len().min(at + removed), added.chars());
                if let Ok(fumen) = Fumen::decode(&String::from_iter(&text)) {
                    prop_assert_eq!(Fumen::decode(&fumen.encode()), Ok(fumen));
                }
            }
        }
    }
}
