//! `hide`: takes an offensive name or a cheat out of the leaderboard, the export and the draw.

use std::io::{self, Write};

use anyhow::{Context, Result, bail};

use super::{counted, sheet};
use crate::db::{Db, GameId, Person};

#[derive(clap::Args)]
pub struct Options {
    /// The player's nickname or e-mail address, in any case
    #[arg(value_name = "NAME|EMAIL", group = "player")]
    who: Option<String>,
    /// Whoever played this game
    #[arg(long, value_name = "ID", group = "player")]
    game: Option<i64>,
    /// Put the player back
    #[arg(long, requires = "player")]
    undo: bool,
}

pub fn run(db: &Db, options: &Options) -> Result<()> {
    let people = match (&options.who, options.game) {
        (Some(who), _) => find(db.people()?, who)?,
        (None, Some(id)) => {
            vec![
                db.player_of(GameId(id))?
                    .with_context(|| format!("there is no game {id}; `export` lists ids"))?,
            ]
        }
        (None, None) => return list(db.people()?.iter().filter(|person| person.hidden)),
    };
    db.batch(|db| people.iter().try_for_each(|person| db.set_hidden(person, !options.undo)))?;
    let players = counted(people.len(), "player");
    if options.undo {
        eprintln!("Put back {players}.");
    } else {
        eprintln!("Hid {players}. To reverse this, add --undo");
    }
    Ok(())
}

/// Everyone with this address, or else the one person with this nickname.
fn find(people: Vec<Person>, who: &str) -> Result<Vec<Person>> {
    let nickname = who.trim().to_lowercase();
    let is_meant = |person: &Person| {
        person.has_email(who) || (!nickname.is_empty() && person.nickname.to_lowercase() == nickname)
    };
    let found: Vec<Person> = people.into_iter().filter(is_meant).collect();
    let Some(first) = found.first() else {
        bail!("nobody has that nickname or address; `export` lists the ranked, and `hide` alone the hidden");
    };
    if !found.iter().all(|person| person.has_email(&first.email)) {
        list(found.iter())?;
        bail!("{} have that nickname; name one by address or with --game", counted(found.len(), "player"));
    }
    Ok(found)
}

fn list<'a>(people: impl Iterator<Item = &'a Person>) -> Result<()> {
    let rows = people.map(|person| {
        let best_game = person.best_game.map(|game| game.0.to_string()).unwrap_or_default();
        [person.nickname.clone(), person.email.clone(), best_game]
    });
    Ok(io::stdout().write_all(&sheet::to_csv(["nickname", "email", "best_game"], rows)?)?)
}
