//! Replays of any number of named players, each with the garbage that it took in.

use downstack_core::{Micros, Playback, Recorder, Replay, Setup};

use crate::mashing::mash;
use crate::take::Take;

#[test]
fn eight_games_of_any_rules_and_length_share_a_replay() {
    let takes: Vec<_> = (0..8).map(mash).collect();
    let names = ["Ada", "", "A vs B", "名前", "5", "6", "7", &"é".repeat(101)];
    let replay = Recorder::finish_all(takes.iter().map(|take| (&take.recorder, &take.game)), "Room", "");
    let replay = Replay::from_bytes(&replay.unwrap().with_names(names).to_bytes()).unwrap();
    assert!(replay.names().take(7).eq(names[..7].iter().copied()));
    assert_eq!(replay.names().last(), Some(&*"é".repeat(100)));

    let mut playback = Playback::new(replay).unwrap();
    let end = playback.replay().duration();
    for time in [end, Micros::from_secs(3), Micros::ZERO, end] {
        playback.seek(time);
        assert_eq!(playback.players().count(), 8);
        for ((game, history), take) in playback.players().zip(&takes) {
            let mut alone = Playback::new(take.replay()).unwrap();
            alone.seek(time);
            assert_eq!((game, history), (alone.game(), alone.history()));
        }
    }
}

#[test]
fn a_flood_of_garbage_or_of_players_is_not_recorded() {
    let mut take = Take::new(&Setup::default());
    (0..256).for_each(|_| take.receive_garbage(Micros::ZERO, 1));
    assert_eq!(take.replay().verify().unwrap().queued_garbage(), 256);
    let many = |count| Recorder::finish_all(vec![(&take.recorder, &take.game); count], "", "");
    assert_eq!([0, 64, 65].map(|count| many(count).is_ok()), [false, true, false]);

    take.receive_garbage(Micros::ZERO, 1);
    let refusal = take.recorder.finish(&take.game, "", "").unwrap_err().to_string();
    assert!(refusal.contains("more than 256 packets of garbage waiting"), "{refusal}");
}
