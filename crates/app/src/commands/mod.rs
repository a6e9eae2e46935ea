//! What each command does.

mod bench;
mod sim;

use std::fs::{self, File};
use std::io::{self, BufReader, Write};
use std::path::Path;

use downstack_canvas::Viewport;
use downstack_render::{Graphics, Offscreen};
use downstack_scene::{Choice, Registry, Stage, sample};
use downstack_theme::Theme;
use rand::TryRng;
use rand::rngs::SysRng;

use crate::cli::{Cli, Command, Mode, Play, RuleSet, Size, View, wrong_call};
use crate::error::Cause;
use crate::window;

pub(crate) fn run(Cli { command, view }: Cli, registry: Registry) -> Result<(), Cause> {
    match command {
        None => window::run(stage(registry, &view, SysRng.try_next_u64()?)?, &view, None),
        Some(Command::Play(play)) => {
            let choice = choice(&play);
            window::run(stage(registry, &view, SysRng.try_next_u64()?)?, &view, Some(choice))
        }
        Some(Command::Sim { file }) => simulate(file.as_deref()),
        Some(Command::Screenshot { scene, out }) => screenshot(stage(registry, &view, 0)?, &scene, &out),
        Some(Command::Bench { json, frames }) => {
            let report = bench::measure(stage(registry, &view, 0)?, frames)?;
            print(if json { report.to_json() } else { report.to_string() })
        }
    }
}

fn stage(registry: Registry, view: &View, entropy: u64) -> Result<Stage, Cause> {
    let theme = view.theme.as_ref().map(Theme::load).transpose()?.unwrap_or_default();
    let Size { width, height } = view.size.unwrap_or(Size::DEFAULT);
    Ok(Stage::new(registry, theme, Viewport::new(width, height), entropy))
}

fn choice(&Play { mode, rules: RuleSet::Modern, seed, level }: &Play) -> Choice {
    let choice = match mode {
        Mode::Marathon => Choice::marathon(Some(150), level.unwrap_or(1)),
        _ if level.is_some_and(|level| level != 1) => {
            wrong_call("only marathon has levels; leave out --level")
        }
        Mode::Sprint => Choice::sprint(40),
        Mode::Ultra => Choice::ultra(),
    };
    choice.seeded(seed)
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

fn screenshot(mut stage: Stage, scene: &str, out: &Path) -> Result<(), Cause> {
    let now = sample::pose(&mut stage, scene).unwrap_or_else(|unknown| wrong_call(unknown));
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
