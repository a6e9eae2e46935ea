//! `hide`: takes an offensive name or a cheat out of the leaderboard, the export and the draw.

use std::collections::BTreeSet;
use std::io::{self, Write};

use anyhow::{Context, Result, bail, ensure};

use super::{bursts, counted, csv_output};
use crate::db::{Db, GameId, Person};
use crate::person::{Ticket, email, nickname};

#[derive(clap::Args)]
pub struct Options {
    /// The player's nickname, e-mail address or ticket code, in any case
    #[arg(value_name = "NAME|EMAIL|TICKET", group = "player")]
    who: Option<String>,
    /// Whoever played this game
    #[arg(long, value_name = "ID", group = "player")]
    game: Option<i64>,
    /// Every burst of entries that looks like one program's
    #[arg(long, group = "player")]
    burst: bool,
    /// Also bursts that were played at a person's pace, and so could be a venue's
    #[arg(long, requires = "burst", conflicts_with_all = ["who", "game"])]
    patient: bool,
    /// Let others enter with an address that hiding has barred; the hidden stay hidden
    #[arg(long, value_name = "EMAIL", conflicts_with_all = ["player", "undo", "patient"])]
    unbar: Option<String>,
    /// Put them back
    #[arg(long, requires = "player")]
    undo: bool,
}

pub fn run(db: &Db, options: &Options) -> Result<()> {
    if let Some(address) = &options.unbar {
        ensure!(
            db.batch(|db| db.unbar(address))?,
            "that address is not barred; `hide` alone lists the hidden"
        );
        eprintln!("Players who give {} are ranked again, unless they are hidden.", email::key(address));
        return Ok(());
    }
    let everyone = db.people()?;
    let other = match (&options.who, options.game) {
        (Some(who), _) => db.person_barring(who)?,
        (_, Some(id)) => {
            let player = db.player_of(GameId(id))?;
            Some(player.with_context(|| format!("there is no game {id}; `export` lists ids"))?)
        }
        _ => None,
    };
    let mut people = match &options.who {
        Some(who) => named(&everyone, who)?,
        None if options.burst => in_bursts(&everyone, options)?,
        None if other.is_none() => return list(everyone.iter().filter(|person| person.hidden)),
        None => Vec::new(),
    };
    people.extend(other.as_ref().filter(|other| people.iter().all(|person| person.ticket != other.ticket)));
    ensure!(
        !people.is_empty(),
        "nobody has that nickname, address or ticket; `export` lists the ranked, and `hide` alone the hidden"
    );

    let players = counted(people.len(), "player");
    if options.undo {
        db.batch(|db| people.iter().try_for_each(|person| db.unhide(person)))?;
        eprintln!("Put back {players}.");
        return Ok(());
    }
    db.batch(|db| {
        people.iter().try_for_each(|person| db.hide(person))?;
        // A program's addresses are made up, or are other people's.
        if options.burst { Ok(()) } else { people.iter().try_for_each(|person| db.bar_address_of(person)) }
    })?;
    eprintln!("Hid {players}. To reverse this, add --undo");
    for address in people.iter().map(|person| email::key(&person.email)).collect::<BTreeSet<_>>() {
        if db.person_barring(&address)?.is_some() {
            eprintln!(
                "Whoever gives {address} is left out too. If it may be someone else's, run `hide --unbar {address}`"
            );
        }
    }
    Ok(())
}

/// Everyone with this address, or else the one person with this nickname or ticket.
fn named<'a>(everyone: &'a [Person], who: &str) -> Result<Vec<&'a Person>> {
    let (name, ticket) = (nickname::key(who), Ticket::parse(who));
    // Or a player could take another's ticket as a nickname, to stop them from being hidden.
    if let Some(holder) = everyone.iter().find(|person| Some(person.ticket) == ticket) {
        return Ok(vec![holder]);
    }
    let is_meant = |person: &&Person| {
        person.has_email(who) || (!name.is_empty() && nickname::key(&person.nickname) == name)
    };
    let found: Vec<&Person> = everyone.iter().filter(is_meant).collect();
    if found.len() > 1 && !found.iter().all(|person| person.has_email(&found[0].email)) {
        list(found.iter().copied())?;
        bail!("{} have that nickname; name one by address or ticket", counted(found.len(), "player"));
    }
    Ok(found)
}

fn in_bursts<'a>(everyone: &'a [Person], options: &Options) -> Result<Vec<&'a Person>> {
    let people: Vec<_> = everyone.iter().filter(|person| person.hidden == options.undo).collect();
    let mut bursts = bursts::hasty(&people);
    let patient = if options.undo { bursts::patient(&people) } else { bursts::patient_majority(&people) };
    if options.patient {
        bursts.extend(patient);
    } else if let Some(largest) = bursts::largest(&patient) {
        let advice =
            format!("{largest}, but at a person's pace, as a venue's might; add --patient to include them");
        ensure!(!bursts.is_empty(), advice);
        eprintln!("note: {advice}");
    }
    ensure!(!bursts.is_empty(), "no burst of entries was found; name one player instead");
    bursts.iter().for_each(|burst| eprintln!("{burst}."));
    Ok(bursts.into_iter().flat_map(|burst| burst.people).collect())
}

fn list<'a>(people: impl Iterator<Item = &'a Person>) -> Result<()> {
    let rows = people.map(|person| {
        let best_game = person.best_game.map(|game| game.0.to_string()).unwrap_or_default();
        [person.nickname.clone(), person.email.clone(), best_game, person.ticket.to_string()]
    });
    Ok(io::stdout().write_all(&csv_output::to_csv(["nickname", "email", "best_game", "ticket"], rows)?)?)
}
