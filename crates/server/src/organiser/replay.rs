//! `replay`: a stored game as a file that the desktop game opens.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use downstack_core::{Command, Game, Recorder};

use super::new_file;
use crate::config::contest_setup;
use crate::db::{Db, GameId, SavedGame};

#[derive(clap::Args)]
pub struct Options {
    /// The game's id, such as a `best_game` from `export`
    #[arg(value_name = "ID")]
    game: i64,
    /// The file to make [default: game-ID.replay]
    #[arg(long, short, value_name = "FILE")]
    out: Option<PathBuf>,
}

pub fn run(db: &Db, options: &Options) -> Result<()> {
    let id = options.game;
    let saved = db.game(GameId(id))?.with_context(|| format!("there is no game {id}; `export` lists ids"))?;
    let (game, recorder) = play_again(&saved);

    // No nickname goes in, since `forget` could not reach the file.
    let detail = format!("{} points from play and {} from questions", game.score(), saved.bonus);
    let replay = recorder.finish(&game, &format!("Contest game {id}"), &detail)?;
    let path = options.out.clone().unwrap_or_else(|| format!("game-{id}.replay").into());
    new_file::write(&path, replay.to_bytes())?;
    writeln!(io::stdout(), "{}", path.display())?;

    ensure!(
        game.score().checked_add(saved.bonus) == Some(saved.score),
        "game {id} is stored with {} points, but its actions give {detail}; watch it before you count it",
        saved.score
    );
    eprintln!("Game {id}: {detail}. Open it with `downstack replay watch`.");
    Ok(())
}

fn play_again(saved: &SavedGame) -> (Game, Recorder) {
    let setup = contest_setup(saved.seed, saved.length);
    let (mut game, mut recorder) = (Game::new(&setup), Recorder::new(&setup));
    let mut events = Vec::new();
    for action in &saved.actions {
        recorder.apply(&mut game, action.at, Command::Step(action.step), &mut events);
        events.clear();
    }
    game.advance_to(saved.time, &mut events);
    (game, recorder)
}
