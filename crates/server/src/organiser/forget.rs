//! `forget`: erases personal data, from the disk as well as from the tables.

use anyhow::{Context, Result, ensure};

use super::counted;
use crate::db::Db;

#[derive(clap::Args)]
#[group(required = true, multiple = false)]
pub struct Options {
    /// The person's address, in any case, or their ticket code
    #[arg(value_name = "EMAIL|TICKET")]
    who: Option<String>,
    /// Everyone. Games and scores stay, with no names
    #[arg(long)]
    all: bool,
}

pub fn run(db: &Db, options: &Options) -> Result<()> {
    let erased = match &options.who {
        Some(who) => db.erase(who)?,
        None => db.erase_everyone()?,
    };
    // Even if nobody matched: the person may have withdrawn, or an earlier run may have been cut short.
    db.scrub().context("the database could not be cleared of traces")?;
    ensure!(
        erased > 0 || options.all,
        "nobody is registered with that address or ticket; check its spelling. If they withdrew, no trace is left now"
    );
    eprintln!("Erased {}. Earlier backups and exports are yours to delete.", counted(erased, "registration"));
    Ok(())
}
