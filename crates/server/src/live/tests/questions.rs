use std::collections::HashSet;

use super::*;

fn asked() -> (Hall, Tab, Value) {
    let mut hall = Hall::new(|config| config.quiz.min_rows = 1);
    let mut tab = hall.playing();
    let question = hall.play_until_asked(&mut tab);
    (hall, tab, question)
}

fn right_choice(hall: &Hall, asked: &Value) -> usize {
    let question = hall.config.quiz.pack.iter().find(|question| asked["text"] == question.text).unwrap();
    asked["choices"].as_array().unwrap().iter().position(|choice| *choice == question.right).unwrap()
}

#[test]
fn a_right_answer_earns_the_bonus_once_and_a_wrong_or_late_one_costs_nothing() {
    let outcome = |respond: fn(&mut Hall, &Tab, usize)| {
        let (mut hall, mut tab, question) = asked();
        let right = right_choice(&hall, &question);
        respond(&mut hall, &tab, right);
        hall.ask(&tab, Request::Answer(right));
        let picture = hall.picture(&mut tab);
        (picture["s"].as_u64().unwrap(), picture["ms"].clone())
    };
    let (score, clock) = outcome(|hall, tab, _| hall.ask(tab, Request::Answer(usize::MAX)));
    assert_eq!(outcome(|hall, _, _| hall.wait(hall.config.quiz.answer_time)), (score, clock.clone()));
    let with_bonus = score + Config::default().quiz.bonus;
    assert_eq!(outcome(|hall, tab, right| hall.ask(tab, Request::Answer(right))), (with_bonus, clock));
}

#[test]
fn a_pause_stops_a_questions_clock_and_changes_the_question_at_a_price() {
    let (mut hall, mut tab, question) = asked();
    hall.wait(4 * SECOND);
    hall.ask(&tab, Request::Pause);
    hall.wait(20 * SECOND);
    hall.ask(&tab, Request::Resume);
    let another = tab.read().into_iter().find(|message| message["phase"] == "question").unwrap();
    assert_ne!(another["text"], question["text"]);
    assert!(another["ms"].as_u64().unwrap().abs_diff(11_000) <= 100, "{another}");

    hall.ask(&tab, Request::Answer(right_choice(&hall, &another)));
    assert_eq!(tab.read()[0]["right"], true);
    hall.ask(&tab, Request::Pause);
    assert_eq!(tab.read()[0]["ms"], 70_000);
}

#[test]
fn a_question_is_asked_again_after_a_crash() {
    let (mut hall, tab, question) = asked();
    hall.wait(SECOND);
    hall.crash();
    let mut tab = hall.open(tab.player);
    hall.ask(&tab, Request::Resume);
    assert_eq!(tab.read()[1]["text"], question["text"]);
}

#[test]
fn the_pack_is_used_up_before_any_repeat_and_choices_are_shuffled() {
    let pack = Config::default().quiz.pack;
    let mut deck = Deck::new([pack[0].id], 3);
    let cards: Vec<_> = std::iter::from_fn(|| deck.deal(&pack)).collect();
    let ids: HashSet<_> = cards.iter().map(|card| card.id).collect();
    assert_eq!((cards.len(), ids), (pack.len() - 1, pack[1..].iter().map(|question| question.id).collect()));
    assert!(cards.iter().map(|card| card.answer).collect::<HashSet<_>>().len() > 2);
    assert!(deck.renew_if_used_up(&pack) && deck.deal(&pack).is_some());
}
