//! `cargo bench -p downstack-bot --bench solo [PIECES [LEVEL]]`: how long a level lasts alone, and what it sends.

use std::time::{Duration, Instant};

use downstack_bot::{Builtin, Level, Mind, Situation};
use downstack_core::{Command, EventKind, Game, Micros, Setup, Spin};

fn main() {
    let mut numbers = std::env::args().filter_map(|argument| argument.parse::<u32>().ok());
    let pieces = numbers.next().unwrap_or(10_000);
    let level = numbers.next().map_or(Some(Level::TOP), |number| Level::new(number.try_into().ok()?));
    let mut bot = Builtin::new(level.expect("a level is from 1 to 10"), 0);

    let (mut game, mut events) = (Game::untimed(&Setup::sprint(u32::MAX)), Vec::new());
    game.advance_to(Micros::ZERO, &mut events);
    let began = Instant::now();
    while game.pieces() < pieces
        && let Some(situation) = Situation::of(&game)
        && let Ok(Some(choice)) = bot.choose(&situation, Duration::MAX)
    {
        for step in choice.steps(&game).expect("the bot's moves can be played") {
            game.apply(Micros::ZERO, Command::Step(step), &mut events);
        }
    }

    let locks = events.iter().filter_map(|event| match event.kind {
        EventKind::Locked(lock) => Some(lock),
        _ => None,
    });
    let attack: u32 = locks.clone().map(|lock| lock.attack).sum();
    let spins = locks.clone().filter(|lock| lock.spin == Spin::Full && lock.lines > 0).count();
    let quads = locks.filter(|lock| lock.lines == 4).count();
    println!(
        "{}: {} of {pieces} pieces, {:.3} attack a piece, {spins} T-spins, {quads} quads, {:.1?} a move",
        bot.name(),
        game.pieces(),
        f64::from(attack) / f64::from(game.pieces()),
        began.elapsed() / game.pieces().max(1),
    );
}
