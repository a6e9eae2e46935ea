//! Well-formed news that no honest host sends.

use downstack_core::{InputLog, Micros, Packet, Ruling};
use downstack_net::{Arrival, Change, Guest, News, Parting, RoundStart, Series};

use crate::pilots::TestPilot;
use crate::table::{Table, link, millis, quad_well};

/// A guest one second into a round of two, with that round's opening and its match.
fn in_round() -> (Guest, RoundStart, Series) {
    let mut table = Table::playing(quad_well(), [0, 1].map(|_| (TestPilot::default(), link(0))));
    table.play_to(0, 1_000);
    let guest = std::mem::take(table.guest(0));
    let (start, series) = (guest.round.as_ref().unwrap().start.clone(), guest.series.clone().unwrap());
    (guest, start, series)
}

#[test]
fn each_ends_the_visit_and_leaves_the_round_so_far() {
    let (_, start, series) = in_round();
    let played = |seat, clock| Ruling::Played { seat, inputs: InputLog::default(), clock };
    let attack = Ruling::Attack { from: 1, to: 0, packet: Packet { rows: u32::MAX, seen: u64::MAX } };
    for news in [
        News::Rulings(vec![played(2, millis(2_000))]),
        News::Rulings(vec![played(1, millis(5))]),
        News::Rulings(vec![played(1, Micros::from_secs(1_000_000))]),
        News::Rulings(vec![Ruling::Aimed { from: 0, to: 9 }]),
        News::Rulings(vec![Ruling::Over(Vec::new())]),
        News::Rulings(vec![attack; 5_000]),
        News::Round(start.into()),
        News::Series(Series { winner: Some(2), ..series }.into()),
    ] {
        let mut guest = in_round().0;
        assert_eq!(guest.hear(Arrival::News(news), millis(5_000)), Some(Change::RoundEnded));
        assert_eq!(guest.parting, Some(Parting::Nonsense));
        guest.round.unwrap().replay().unwrap().unwrap().verify().unwrap();
    }
}

#[test]
fn a_host_cannot_fill_a_disk_with_rounds() {
    let (mut guest, start, _) = in_round();
    let mut mirror = guest.round.as_ref().unwrap().mirror.clone();
    mirror.stop();
    let over = News::Rulings(vec![Ruling::Over(mirror.standings().unwrap().to_vec())]);
    let news = [over, News::Round(start.into())].into_iter().cycle().take(2_000);
    let changes = news.filter_map(|news| guest.hear(Arrival::News(news), millis(5_000)));
    assert!(changes.filter(|&change| change == Change::RoundEnded).count() <= 11);
    assert_eq!(guest.parting, Some(Parting::Nonsense));
}
