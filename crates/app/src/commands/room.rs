//! `downstack host` and `downstack join`, and the part of `replay verify` that concerns a room.

use std::fmt::Write;
use std::sync::mpsc;

use downstack_bot::Level;
use downstack_core::{Replay, ReplayError, Standing};
use downstack_net::{
    Autoplay, Host, HostKind, Hosting, Name, Parting, Plan, Series, limits, linger, random, send_bot,
};
use downstack_plugins::online::{Venue, Visit};
use downstack_profile::Settings;
use serde_json::{Value, json};

use super::replay_folder::ReplayFolder;
use super::{found, mode, print, versus};
use crate::cli::{HostCall, JoinCall, wrong_call};
use crate::error::Cause;
use crate::signals;

enum Happening {
    Round(Result<Replay, ReplayError>),
    Result(Series),
    Closed,
    Interrupted,
}

pub(super) fn host(call: &HostCall) -> Result<(), Cause> {
    let plan = Plan { first_to: call.first_to, ..plan(call)? };
    let mut folder = call.replays.as_deref().map(|path| ReplayFolder::create(path, "round")).transpose()?;
    let (sender, happenings) = mpsc::channel();
    let (interrupts, mut has_result) = (sender.clone(), false);
    let watch = move |host: &mut Host| {
        let mut news: Vec<_> = std::iter::from_fn(|| host.take_replay()).map(Happening::Round).collect();
        let result = host.result().filter(|_| !std::mem::replace(&mut has_result, true));
        news.extend(
            result
                .cloned()
                .map(Happening::Result)
                .into_iter()
                .chain(host.is_closed().then_some(Happening::Closed)),
        );
        news.into_iter().for_each(|happening| _ = sender.send(happening));
    };
    let host = Host::new(HostKind::OneMatch(call.players.into()), plan, random());
    let hosting = Hosting::start(call.listen, host, watch).map_err(|error| {
        Cause::Room(format!(
            "cannot listen on {}: {error}; choose another address with --listen",
            call.listen
        ))
    })?;
    signals::listen(move || interrupts.send(Happening::Interrupted).is_ok());
    eprintln!("Listening on {}, for {} players", hosting.address, call.players);

    // A replay that cannot be written is no reason to stop a match.
    let (mut hosting, mut outcome, mut is_decided) = (Some(hosting), Ok(()), false);
    for happening in happenings {
        match (happening, &mut folder) {
            (Happening::Round(replay), Some(folder)) => {
                let replay = replay.map_err(|error| Cause::Room(format!("cannot record a round: {error}")));
                outcome = outcome.and(replay.and_then(|replay| folder.keep(&replay)));
            }
            (Happening::Round(_), None) => {}
            (Happening::Result(series), _) => {
                is_decided = hosting.is_some();
                if is_decided {
                    outcome = outcome.and(print_result(&series, call.json));
                }
            }
            (Happening::Interrupted, _) => hosting = None,
            (Happening::Closed, _) => break,
        }
    }
    linger();
    if is_decided { outcome } else { Err(Cause::Room("stopped before the match was over".into())) }
}

fn plan(call: &HostCall) -> Result<Plan, Cause> {
    let Some(name) = &call.mode else { return Ok(Plan::battle(call.attack)) };
    let mode = found("host", mode::find(name))?;
    let choice = mode.choice(&Default::default(), &Settings::default());
    let plan = Plan::race(&choice.title, &choice.detail.words, choice.setup, choice.ranking);
    if mode.pack().is_some() || !plan.has_an_end() {
        wrong_call(
            "host",
            format_args!("{name} is not one game with an end, so it cannot be raced; try sprint"),
        );
    } else if !plan.can_travel() {
        return Err(Cause::BadFile(format!(
            "{name}: the mode is too large to send to a room; shorten its queue"
        )));
    }
    Ok(plan)
}

pub(super) fn visit(call: JoinCall) -> Visit {
    Visit { venue: Venue::At(call.address), name: call.name.map(Name::from), watches: call.watch }
}

pub(super) fn join_as_bot(call: &JoinCall, level: Level) -> Result<(), Cause> {
    let name = Name::new(&call.name.clone().unwrap_or(format!("Bot {}", level.number())));
    let (address, (sender, endings)) = (call.address.clone().with_code(), mpsc::channel());
    let (interrupts, mut new_link) = (sender.clone(), call.address.code.is_none().then(|| address.clone()));
    let watch = move |bot: &Autoplay<_>| {
        if let Some(link) = new_link.take_if(|_| bot.guest.has_code) {
            eprintln!("Opened a room. Others join it at {link}");
        }
        if let Some(why) = &bot.guest.parting {
            _ = sender.send(Some((bot.result().cloned(), why.clone())));
        }
    };
    let worker =
        send_bot(address, name, level, true, watch).map_err(|error| Cause::Room(error.to_string()))?;
    signals::listen(move || interrupts.send(None).is_ok());
    let ending = endings.recv().ok().flatten();
    drop(worker);
    linger();
    match ending.unwrap_or((None, Parting::Left)) {
        // A match that a host cut short has no winner either.
        (Some(series), _) if series.winner.is_some() || series.rounds.len() == limits::ROUNDS => {
            print_result(&series, call.json)
        }
        (Some(_), Parting::Left) => {
            Err(Cause::Room(format!("{}: The match was cut short, with no winner.", call.address)))
        }
        (_, why) => Err(Cause::Room(format!("{}: {why}", call.address))),
    }
}

fn print_result(series: &Series, as_json: bool) -> Result<(), Cause> {
    let winner = series.winner.map(|player| series.name(player));
    let placings =
        |round: &[(u8, Standing)]| round.iter().map(|(player, _)| series.name(*player)).collect::<Vec<_>>();
    if as_json {
        let rounds: Vec<_> =
            series.rounds.iter().map(|round| json!({ "placings": placings(round) })).collect();
        return print(json!({ "winner": winner, "rounds": rounds }));
    }
    let mut text = String::new();
    for (number, round) in (1..).zip(&series.rounds) {
        _ = writeln!(text, "Round {number}: {}", placings(round).join(", "));
    }
    print(text + &winner.map_or("No winner".into(), |name| format!("{name} wins")))
}

/// Adds the placings and every player's figures to `result`, if `replay` is of a round in a room.
pub(super) fn add_figures(replay: &Replay, result: &mut Value) {
    let Some(standings) = replay.standings() else { return };
    let mut players: Vec<_> = replay.names().zip(standings).collect();
    let player = |(name, standing): &(&str, Standing)| {
        json!({
            "name": name,
            "place": standing.place,
            "score": standing.score,
            "lines": standing.lines,
            "pieces": standing.pieces,
            "attack": standing.attack,
            "ending": standing.dismissal.map(|_| "forfeit").or(standing.ending.map(versus::ending_name)),
        })
    };
    result["players"] = players.iter().map(player).collect();
    let mut firsts = (1..).zip(&players).filter(|(_, (_, standing))| standing.place == 1);
    result["winner"] = json!(firsts.next().filter(|_| firsts.next().is_none()).map(|(number, _)| number));
    players.sort_by_key(|(_, standing)| standing.place);
    result["placings"] = players.iter().map(|(name, _)| *name).collect();
}
