//! `downstack bot` and `downstack arena`: the built-in bot for other frontends, and matches between bots.

use std::fmt;
use std::io::{self, BufReader};
use std::time::Duration;

use downstack_bot::{Afresh, Arena, Bout, Builtin, Entrant, External, Level, Mind, Search, TimedSearch};
use downstack_core::{AttackRule, Kicks, ModernRules, Outcome, Side, Spawn};
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use super::replay_folder::ReplayFolder;
use crate::cli::{ArenaCall, Contender};
use crate::error::Cause;

pub(super) fn serve(attack: AttackRule) -> io::Result<()> {
    let complain = |line, problem: &str| eprintln!("standard input, line {line}: {problem}");
    downstack_bot::serve(&rules(attack, true), BufReader::new(io::stdin()), io::stdout(), complain)
}

fn rules(attack: AttackRule, for_protocol: bool) -> ModernRules {
    let mut rules = ModernRules::default();
    rules.set_for_match(attack);
    if for_protocol {
        // A program knows no other spawn.
        rules.spawn = Spawn::Guideline;
        rules.kicks = Kicks::Srs;
        rules.half_turns = false;
    }
    rules
}

/// Pairs are in the order of the command line, whichever side each played.
#[derive(Default, Serialize)]
pub(super) struct Report {
    names: [String; 2],
    games: u32,
    wins: [u32; 2],
    draws: u32,
    pieces: [u64; 2],
    attack: [u64; 2],
    attack_per_piece: [f64; 2],
    forfeits: Vec<Forfeited>,
}

#[derive(Serialize)]
struct Forfeited {
    /// From 1.
    game: u32,
    /// An index into the pairs.
    bot: usize,
    reason: String,
}

pub(super) fn run(call: &ArenaCall) -> Result<Report, Cause> {
    let contenders = [&call.a, &call.b];
    let has_program = contenders.iter().any(|contender| matches!(contender, Contender::Program(_)));
    let arena = Arena { rules: rules(call.attack, has_program), piece_limit: call.max_pieces };
    let mut folder = call.replays.as_deref().map(|path| ReplayFolder::create(path, "game")).transpose()?;
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} games, {elapsed}  {msg}");
    let bar = ProgressBar::new(call.games.into()).with_style(style.expect("the template is valid"));

    let mut report = Report::default();
    for game in 0..call.games {
        let seed = call.seed.wrapping_add(game.into());
        // Which contender plays each side.
        let order = if game % 2 == 0 { [0, 1] } else { [1, 0] };
        // Each game has new minds, so that one forfeit costs one game.
        let mind = |side: usize| {
            let mind = mind(contenders[order[side]], seed ^ ((side as u64) << 63));
            mind.map(|mind| if call.afresh { Box::new(Afresh(mind)) } else { mind })
        };
        let [mut first, mut second] = [mind(0)?, mind(1)?];
        let names = [first.name().to_owned(), second.name().to_owned()];
        let entrants = [
            entrant(&mut *first, contenders[order[0]], call),
            entrant(&mut *second, contenders[order[1]], call),
        ];
        let [a, b] = report.wins;
        let bout =
            arena.play(seed, entrants, |[pieces, _]| bar.set_message(format!("{a}:{b}, piece {pieces}")));

        if let Some(forfeit) = &bout.forfeit {
            bar.suspend(|| eprintln!("Game {} is forfeited: {forfeit}", game + 1));
        }
        if let Some(folder) = &mut folder {
            keep(&bout, names.each_ref().map(String::as_str), folder)?;
        }
        report.add(bout, names, order);
        bar.inc(1);
    }
    bar.finish_and_clear();
    Ok(report)
}

fn mind(contender: &Contender, seed: u64) -> Result<Box<dyn Mind>, Cause> {
    Ok(match contender {
        Contender::Builtin => Box::new(TimedSearch(Search::new())),
        Contender::Level(level) => Box::new(Builtin::new(*level, seed)),
        Contender::Program(command_line) => {
            let mut external = External::launch(command_line, External::PATIENCE)
                .map_err(|error| Cause::BadFile(error.0))?;
            // Done now, so that it does not start up on the other's time. A failure forfeits its first move.
            _ = external.greet();
            Box::new(external)
        }
    })
}

fn entrant<'a>(mind: &'a mut dyn Mind, contender: &Contender, call: &ArenaCall) -> Entrant<'a> {
    match contender {
        // A level does a fixed amount of thinking, so its games are the same on every machine.
        Contender::Level(level) => Entrant { mind, think: Duration::MAX, piece_time: level.piece_time() },
        _ => {
            Entrant { mind, think: Duration::from_millis(call.think_ms), piece_time: Level::TOP.piece_time() }
        }
    }
}

fn keep(bout: &Bout, names: [&str; 2], folder: &mut ReplayFolder) -> Result<(), Cause> {
    let detail = names.join(" vs ");
    let replay = bout.recorder.finish(&bout.versus, "Arena", &detail).map(|replay| replay.with_names(names));
    folder.keep(&replay.map_err(|error| Cause::BadFile(format!("cannot record {detail}: {error}")))?)
}

impl Report {
    fn add(&mut self, bout: Bout, names: [String; 2], order: [usize; 2]) {
        self.games += 1;
        match bout.outcome.winner() {
            Some(side) => self.wins[order[side.index()]] += 1,
            None => self.draws += 1,
        }
        if let (Outcome::Forfeited(side), Some(forfeit)) = (bout.outcome, bout.forfeit) {
            self.forfeits.push(Forfeited { game: self.games, bot: order[side.index()], reason: forfeit.0 });
        }
        for (side, name) in Side::BOTH.map(Side::index).into_iter().zip(names) {
            let bot = order[side];
            self.names[bot] = name;
            self.pieces[bot] += u64::from(bout.pieces[side]);
            self.attack[bot] += bout.attack[side];
            self.attack_per_piece[bot] = self.attack[bot] as f64 / self.pieces[bot].max(1) as f64;
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "   wins  forfeits   pieces  attack/piece  bot")?;
        for (bot, letter) in ['A', 'B'].into_iter().enumerate() {
            let forfeits = self.forfeits.iter().filter(|forfeit| forfeit.bot == bot).count();
            let (wins, pieces, attack) = (self.wins[bot], self.pieces[bot], self.attack_per_piece[bot]);
            writeln!(out, "{letter} {wins:5} {forfeits:9} {pieces:8} {attack:13.3}  {}", self.names[bot])?;
        }
        write!(out, "games: {}, drawn: {}", self.games, self.draws)
    }
}
