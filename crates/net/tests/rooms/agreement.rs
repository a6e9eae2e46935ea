//! Seeded rooms over bad links. `ROOMS=10000` runs more of them.

use downstack_core::Target;
use downstack_core::{AttackRule, Dismissal, Goal, Micros, Ranking, Replay, Setup, Standing};
use downstack_net::{Autoplay, Conditions, Farewell, HostKind, Parting, Plan, Request, Visitor};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::pilots::TestPilot;
use crate::table::{Table, millis, quad_well, visitor};

#[derive(Debug, Default)]
struct Seen {
    rounds: usize,
    rows_received: u32,
    outages: usize,
    dropped_out: usize,
}

#[test]
fn every_end_and_the_replay_agree() {
    let rooms = std::env::var("ROOMS").map_or(100, |rooms| rooms.parse().unwrap());
    let mut seen = Seen::default();
    (0..rooms).for_each(|seed| play(seed, &mut seen));
    println!("{rooms} rooms: {seen:?}");
    let rooms = rooms as usize;
    assert!(
        seen.rows_received as usize > 10 * rooms && seen.outages > rooms && seen.dropped_out > 0,
        "{seen:?}"
    );
}

fn plan(random: &mut Xoshiro256PlusPlus) -> Plan {
    let plan = match random.random_range(0..10) {
        0 => Plan::score_match(19),
        1 => Plan::race("Sprint", "", Setup::sprint(8), Ranking::Time),
        2 => Plan::race("Cheese", "", Setup::marathon(Goal::Dig(4), 1), Ranking::FewestPieces),
        3 | 4 => Plan::battle(AttackRule::League),
        5 => Plan::battle(AttackRule::Standard),
        // Attacks fly all the time, so many cross.
        _ => {
            let mut plan = quad_well();
            plan.setup.start.queue = plan.setup.start.queue.repeat(4);
            plan
        }
    };
    Plan { first_to: random.random_range(1..=2), ..plan }
}

/// Returns whether the link is down for too long at some time.
fn conditions(random: &mut Xoshiro256PlusPlus) -> (Conditions, bool) {
    let is_fatal = random.random_ratio(1, 20);
    let (mut outages, mut from) = (Vec::new(), millis(random.random_range(4_000..20_000)));
    for _ in 0..random.random_range(usize::from(is_fatal)..=2) {
        let until = from + millis(if is_fatal { 14_000 } else { random.random_range(1..=10_000) });
        outages.push(from..until);
        from = until + millis(random.random_range(5_000..20_000));
    }
    let conditions = Conditions {
        delay: Micros::from_micros(random.random_range(0..100_000)),
        jitter: Micros::from_micros(random.random_range(0..100_000)),
        outages,
        skew: Micros::from_secs(random.random_range(-100_000..100_000)),
    };
    (conditions, is_fatal)
}

fn play(seed: u64, seen: &mut Seen) {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let players = random.random_range(2..=8);
    let mut table = Table::new(HostKind::OneMatch(players), plan(&mut random), seed);
    let mut is_fatal = Vec::new();
    for number in 0..players {
        let (conditions, fatal) = conditions(&mut random);
        seen.outages += conditions.outages.len();
        is_fatal.push(fatal);
        let mut player = Autoplay::new(TestPilot::mashing(random.random()));
        let targets = [Target::InTurn, Target::Attacker, Target::Weakest, Target::Seat(1)];
        player.guest.ask(Request::Target(*targets.choose(&mut random).unwrap()));
        table.add(visitor(&format!("P{number}")), player, conditions);
    }
    table.wait(random.random_range(2_000..15_000));
    let watcher = Visitor { watches: true, ..visitor("Watcher") };
    table.add(watcher, Autoplay::new(TestPilot::default()), Conditions::default());
    table.finish();
    table.wait(30_000);

    let series = table.host.result().unwrap().clone();
    let replays: Vec<_> =
        std::iter::from_fn(|| table.host.take_replay()).map(|it| it.unwrap().to_bytes()).collect();
    assert_eq!(replays.len(), series.rounds.len(), "seed {seed}");
    let mut rounds: Vec<(Vec<Standing>, Vec<u8>)> = Vec::new();
    for (placings, bytes) in series.rounds.iter().zip(replays) {
        let replay = Replay::from_bytes(&bytes).unwrap();
        replay.verify().unwrap();
        let standings = replay.standings().unwrap();
        let mut by_name: Vec<_> = replay.names().zip(standings.iter().copied()).collect();
        by_name.sort_by_key(|(_, standing)| standing.place);
        let ruled: Vec<_> =
            placings.iter().map(|&(player, standing)| (series.name(player), standing)).collect();
        assert_eq!(by_name, ruled, "seed {seed}");
        for (name, standing) in by_name {
            let may_drop = is_fatal[name[1..].parse::<usize>().unwrap()];
            let is_fair = standing.dismissal.is_none_or(|why| may_drop && why == Dismissal::FellBehind);
            assert!(is_fair, "seed {seed}: {name} {standing:?}");
            seen.rows_received += standing.received;
            seen.dropped_out += usize::from(standing.dismissal.is_some());
        }
        rounds.push((standings, bytes));
    }
    seen.rounds += rounds.len();

    for number in 0..=players {
        let player = table.player(number);
        if is_fatal.get(number) == Some(&true)
            && player.guest.parting != Some(Parting::Told(Farewell::MatchOver))
        {
            continue;
        }
        // The spectator may have missed rounds, or the whole match.
        let missed = if number == players { rounds.len() - player.pilot.rounds.len() } else { 0 };
        assert!(
            player.pilot.rounds == rounds[missed..],
            "seed {seed}: end {number}, {:?}",
            player.guest.parting
        );
        assert!(
            player.guest.id.is_none() || player.guest.series.as_ref() == Some(&series),
            "seed {seed}: {number}"
        );
    }
}
