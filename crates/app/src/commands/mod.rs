//! What each command does.

mod bench;
mod sim;

use std::fs::{self, File};
use std::io::{self, BufReader, Write};
use std::path::Path;

use downstack_canvas::Viewport;
use downstack_core::{Playback, RuleSet};
use downstack_render::{Graphics, Offscreen};
use downstack_scene::{Registry, Stage, sample};
use downstack_store::{Choice, ChoiceError, Folders, Store, read_replay};
use downstack_theme::{Library, Theme};
use rand::TryRng;
use rand::rngs::SysRng;

use crate::cli::{Cli, Command, Play, ReplayCommand, Size, View, wrong_call};
use crate::error::Cause;
use crate::window::{self, Opening, Waker};

pub(crate) fn run(Cli { command, view }: Cli, registry: Registry) -> Result<(), Cause> {
    // Pictures and measurements are the same for everyone, so they see nothing that the player has stored.
    let sample_stage = |registry| stage(registry, &view, Store::in_memory(), 0);
    match command {
        None => open_window(registry, &view, |_| Ok(Opening::Splash)),
        Some(Command::Play(play)) => {
            open_window(registry, &view, |store| choice(store, &play).map(Box::new).map(Opening::Game))
        }
        Some(Command::Replay(ReplayCommand::Watch { file })) => {
            open_window(registry, &view, |_| playback(&file).map(Box::new).map(Opening::Replay))
        }
        Some(Command::Replay(ReplayCommand::Verify { file })) => verify(&file),
        Some(Command::Sim { file }) => simulate(file.as_deref()),
        Some(Command::Screenshot { scene, out, rules }) => {
            screenshot(sample_stage(registry)?, &scene, rules, &out)
        }
        Some(Command::Bench { json, frames }) => {
            let report = bench::measure(sample_stage(registry)?, frames)?;
            print(if json { report.to_json() } else { report.to_string() })
        }
    }
}

fn stage(registry: Registry, view: &View, store: Store, entropy: u64) -> Result<Stage, Cause> {
    let theme = match &view.theme {
        Some(name) => Library::new(None).load(&name.to_string_lossy()).theme?,
        None => Theme::default(),
    };
    let Size { width, height } = view.size.unwrap_or(Size::DEFAULT);
    Ok(Stage::new(registry, theme, store, Viewport::new(width, height), entropy))
}

fn open_window(
    registry: Registry,
    view: &View,
    opening: impl FnOnce(&Store) -> Result<Opening, Cause>,
) -> Result<(), Cause> {
    let waker = Waker::default();
    let store = Store::open(Folders::find(), waker.clone().into_callback());
    let opening = opening(&store)?;
    window::run(stage(registry, view, store, SysRng.try_next_u64()?)?, view, opening, &waker)
}

fn choice(store: &Store, play: &Play) -> Result<Choice, Cause> {
    match store.find_choice(&play.mode, play.rules, play.level) {
        Ok(choice) => Ok(Choice { seed: play.seed, ..choice }),
        Err(ChoiceError::Usage(remedy)) => wrong_call(remedy),
        Err(error) => Err(Cause::BadFile(error.to_string())),
    }
}

fn playback(file: &Path) -> Result<Playback, Cause> {
    let replay = read_replay(file).map_err(Cause::BadFile)?;
    Playback::new(replay).map_err(|error| Cause::BadFile(format!("{}: {error}", file.display())))
}

fn verify(file: &Path) -> Result<(), Cause> {
    let mut playback = playback(file)?;
    playback.seek(playback.replay().duration());
    let (replay, game) = (playback.replay(), playback.game());
    let result = serde_json::json!({
        "title": replay.title(),
        "detail": replay.detail(),
        "rules": game.rules().rule_set().name(),
        "score": game.score(),
        "lines": game.lines(),
        "level": game.level(),
        "pieces": game.pieces(),
        "time_ms": replay.duration().as_micros() / 1000,
    });
    print(result.to_string())
}

fn simulate(file: Option<&Path>) -> Result<(), Cause> {
    let output = io::stdout().lock();
    let (name, result) = match file.filter(|path| *path != "-") {
        Some(path) => (path, File::open(path).and_then(|file| sim::run(BufReader::new(file), output))),
        None => (Path::new("standard input"), sim::run(io::stdin().lock(), output)),
    };
    let all_good = forgive_closed_pipe(result, true).map_err(Cause::file(name.display()))?;
    if all_good { Ok(()) } else { Err(Cause::BadCases) }
}

fn screenshot(mut stage: Stage, scene: &str, rules: RuleSet, out: &Path) -> Result<(), Cause> {
    let now = sample::pose(&mut stage, scene, rules).unwrap_or_else(|unknown| wrong_call(unknown));
    let picture = Offscreen::new(&Graphics::headless())?.picture(stage.frame(now))?;
    picture.to_png().and_then(|png| fs::write(out, png)).map_err(Cause::file(out.display()))
}

fn print(text: String) -> Result<(), Cause> {
    forgive_closed_pipe(writeln!(io::stdout(), "{text}"), ()).map_err(Cause::file("standard output"))
}

/// A reader such as `head` that has seen enough is no fault.
fn forgive_closed_pipe<T>(result: io::Result<T>, instead: T) -> io::Result<T> {
    result.or_else(|error| if error.kind() == io::ErrorKind::BrokenPipe { Ok(instead) } else { Err(error) })
}
