//! What each command does.

mod arena;
mod bench;
mod cases;
mod fumen;
mod lang;
mod manual;
mod mode;
mod opener;
mod perft;
mod play;
mod replay;
mod replay_folder;
mod review;
mod room;
pub(crate) mod screenshot;
mod short_list;
mod sim;
mod solve;
mod theme;
mod versus;

use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufReader, Write};
use std::path::Path;
use std::time::Duration;

use downstack_canvas::Viewport;
use downstack_kit::{Destination, Registry};
use downstack_scene::Stage;
use downstack_store::{ChoiceError, Folders, Store};
use downstack_theme::Theme;
use rand::TryRng;
use rand::rngs::SysRng;

use crate::cli::{Cli, Command, FumenCommand, ReplayCommand, Size, View, wrong_call};
use crate::error::Cause;
use crate::poses;
use crate::window::{self, Meter, Opening, Waker};

pub(crate) fn run(Cli { command, view, .. }: Cli, mut registry: Registry) -> Result<(), Cause> {
    let translations = view.lang.as_ref().map_or_else(Default::default, |code| {
        let languages = lang::with_players(&registry);
        lang::find(&languages, code).unwrap_or_else(|why| wrong_call("lang", why));
        languages.players
    });
    // Pictures and measurements are the same for everyone, so they see only what the command line names.
    let sample_stage = |registry| {
        let mut stage = stage(registry, &view, Store::in_memory(), Vec::new(), 0)?;
        stage.use_translations(translations);
        if view.theme.is_none() {
            stage.host().follow_themes(None);
        }
        Ok::<_, Cause>(stage)
    };
    match command {
        None => open_window(registry, &view, |_| Ok(None)),
        Some(Command::Play(call)) => {
            open_window(registry, &view, |stage| play::destination(&call, stage).map(Some))
        }
        Some(Command::Host(call)) => room::host(&call),
        Some(Command::Join(call)) => match call.bot {
            Some(level) => room::join_as_bot(&call, level),
            None => open_window(registry, &view, |_| Ok(Some(Destination::of(room::visit(call))))),
        },
        Some(Command::Replay(ReplayCommand::Watch { file })) => {
            open_window(registry, &view, |_| Ok(Some(Destination::of(replay::playback(&file)?))))
        }
        Some(Command::Review { file, player, json }) => print(review::run(&file, player, json)?),
        Some(Command::Replay(ReplayCommand::Verify { file })) => print(replay::verify(&file)?),
        Some(Command::Sim { file }) => answer_cases(file.as_deref(), sim::solve),
        Some(Command::Perft { file }) => answer_cases(file.as_deref(), perft::solve),
        Some(Command::Solve { file, threads }) => {
            answer_cases(file.as_deref(), |case| solve::answer(case, threads))
        }
        Some(Command::Fumen(FumenCommand::Decode { string })) => print(fumen::decode(string)?),
        Some(Command::Fumen(FumenCommand::Encode { file })) => print(fumen::encode(file.as_deref())?),
        Some(Command::Bot { attack }) => {
            forgive_closed_pipe(arena::serve(attack), ()).map_err(Cause::file("standard output"))
        }
        Some(Command::Arena(call)) => print_report(&arena::run(&call)?, call.json),
        Some(Command::Screenshot { scene, out, rules, seconds }) => {
            screenshot::take(sample_stage(registry)?, &scene, rules, seconds, &out)
        }
        Some(Command::Mode(command)) => mode::run(command),
        Some(Command::Lang(command)) => lang::run(command, &registry),
        Some(Command::Opener(command)) => opener::run(command),
        Some(Command::Theme(command)) => theme::run(command),
        Some(Command::Sound { out }) => {
            let files = downstack_audio::write_wavs(&out, &asked_theme(&view)?)
                .map_err(Cause::file(out.display()))?;
            files.iter().try_for_each(|file| print(file.display()))
        }
        Some(Command::Manual { out }) => manual::write(&out).map_err(Cause::file(out.display())),
        Some(Command::Bench { json, window: Some(seconds), .. }) => {
            let meter =
                Meter::new(Duration::from_secs(seconds), move |reading| _ = print_report(reading, json));
            registry.add(window::BENCH_SCENE, poses::Exhibition::new);
            window::run(sample_stage(registry)?, &view, Opening::Bench(meter), &Waker::default())
        }
        Some(Command::Bench { json, frames, window: None }) => {
            print_report(&bench::measure(sample_stage(registry)?, frames)?, json)
        }
    }
}

/// The text of the one of `files` that is called `wanted`.
fn built_in(files: &[(&str, &'static str)], wanted: &str) -> &'static str {
    let found = files.iter().find(|(name, _)| name.eq_ignore_ascii_case(wanted));
    found.expect("the command line allows no other").1.trim_end()
}

fn asked_theme(view: &View) -> Result<Theme, Cause> {
    Ok(view.theme.as_deref().map(|name| theme::library().load(name).theme).transpose()?.unwrap_or_default())
}

fn stage(
    registry: Registry,
    view: &View,
    store: Store,
    system_languages: Vec<String>,
    entropy: u64,
) -> Result<Stage, Cause> {
    let Size { width, height } = view.size.unwrap_or(Size::DEFAULT);
    let mut stage = Stage::new(registry, asked_theme(view)?, store, Viewport::new(width, height), entropy);
    stage.want_languages(system_languages, view.lang.clone());
    stage.use_system_fonts();
    Ok(stage)
}

fn open_window(
    registry: Registry,
    view: &View,
    destination: impl FnOnce(&mut Stage) -> Result<Option<Destination>, Cause>,
) -> Result<(), Cause> {
    let waker = Waker::default();
    let store = Store::open(Folders::find(), waker.clone().into_callback());
    let mut stage = stage(registry, view, store, lang::of_system(), SysRng.try_next_u64()?)?;
    let opening = destination(&mut stage)?.map_or(Opening::Splash, Opening::Scene);
    stage.host().follow_themes(view.theme.clone());
    stage.host().go_live();
    let outcome = window::run(stage, view, opening, &waker);
    downstack_net::linger();
    outcome
}

/// Tells a wrong call of `command` from a faulty mode file.
fn found<T>(command: &str, result: Result<T, ChoiceError>) -> Result<T, Cause> {
    result.map_err(|error| match error {
        ChoiceError::Usage(remedy) => wrong_call(command, remedy),
        error => Cause::BadFile(error.to_string()),
    })
}

fn answer_cases<T: serde::Serialize>(
    file: Option<&Path>,
    solve: impl Fn(&serde_json::Value) -> Result<T, cases::Problem>,
) -> Result<(), Cause> {
    let output = io::stdout().lock();
    let (name, result) = match file.filter(|path| *path != "-") {
        Some(path) => {
            (path, File::open(path).and_then(|file| cases::run(BufReader::new(file), output, solve)))
        }
        None => (Path::new("standard input"), cases::run(io::stdin().lock(), output, solve)),
    };
    let all_good = forgive_closed_pipe(result, true).map_err(Cause::file(name.display()))?;
    if all_good { Ok(()) } else { Err(Cause::BadCases) }
}

fn print(text: impl Display) -> Result<(), Cause> {
    forgive_closed_pipe(writeln!(io::stdout(), "{text}"), ()).map_err(Cause::file("standard output"))
}

fn print_report(report: &(impl Display + serde::Serialize), as_json: bool) -> Result<(), Cause> {
    if as_json {
        print(serde_json::to_string(report).expect("a report is plain data"))
    } else {
        print(report)
    }
}

/// A reader such as `head` that has seen enough is no fault.
fn forgive_closed_pipe<T>(result: io::Result<T>, instead: T) -> io::Result<T> {
    result.or_else(|error| if error.kind() == io::ErrorKind::BrokenPipe { Ok(instead) } else { Err(error) })
}
