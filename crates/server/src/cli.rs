//! The command line. A wrong call ends here, with status 2.

use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, Subcommand, value_parser};

use crate::config::{self, Config};
use crate::db::Db;
use crate::language::{self, Languages};
use crate::organiser::{backup, check, draw, export, forget, hide, init, replay};
use crate::{bench, folder, manual, rooms, web};

const DEFAULT_PORT: u16 = 8080;

/// Runs a Downstack contest that people play in their browsers, or rooms for the game. With no command, it
/// starts the contest's server.
#[derive(Parser)]
#[command(name = "downstack-server", version)]
#[command(after_long_help = "The guides are contest.md and room-server.md, in docs/ of the source and in \
    /usr/share/doc/downstack-server/manual with the Debian package.")]
struct Cli {
    /// Where to listen; 0.0.0.0:8080 lets the local network in [default: 127.0.0.1:8080]
    #[arg(long, value_name = "ADDR", value_parser = address)]
    listen: Option<SocketAddr>,
    /// The folder that holds the contest
    #[arg(long, global = true, value_name = "DIR", default_value = "downstack-contest")]
    data: PathBuf,
    /// The settings [default: contest.ron in the data folder, if it is there]
    #[arg(long, global = true, value_name = "FILE")]
    config: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Write commented settings and a question pack to edit
    Init,
    /// Read the settings, the questions and any translations, and show how they were understood
    Check,
    /// Write the ranking, with e-mail addresses, as CSV
    Export(export::Options),
    /// Choose winners and reserves, from the top or by lot, and reveal them
    Draw(draw::Options),
    /// Take a player out of the contest, or put them back; with no player, list those hidden
    Hide(hide::Options),
    /// Erase a person's nickname and e-mail address, or everyone's, for good
    Forget(forget::Options),
    /// Copy the database to a new file
    Backup(backup::Options),
    /// Save a game as a file for `downstack replay watch`
    Replay(replay::Options),
    /// Measure a temporary server under simulated players
    Bench(bench::Options),
    /// Serve rooms, in which people play each other from the game's Online menu
    Rooms {
        /// Where to listen; 127.0.0.1:7447 lets in only a proxy on this machine [default: 0.0.0.0:7447]
        #[arg(long, value_name = "ADDR", value_parser = room_address)]
        listen: Option<SocketAddr>,
        /// How many may be open at once
        #[arg(long, value_name = "N", default_value_t = 2_000, value_parser = value_parser!(u32).range(1..=100_000))]
        max_rooms: u32,
    },
    /// Measure a temporary server of rooms under simulated players
    RoomsBench(bench::rooms::Options),
    /// Write the man pages, and completions for bash, zsh and fish
    Manual {
        /// The folder to write them in
        #[arg(long, value_name = "DIR")]
        out: PathBuf,
    },
}

fn address(text: &str) -> Result<SocketAddr, String> {
    parse_address(text, DEFAULT_PORT)
}

fn room_address(text: &str) -> Result<SocketAddr, String> {
    parse_address(text, downstack_net::DEFAULT_PORT)
}

fn parse_address(text: &str, usual_port: u16) -> Result<SocketAddr, String> {
    text.parse().map_err(|_| {
        let port = text.rsplit(':').next().and_then(|port| port.parse().ok()).unwrap_or(usual_port);
        format!(
            "write 0.0.0.0:{port} to let the local network in, or 127.0.0.1:{port} for this machine alone"
        )
    })
}

pub fn run() -> Result<()> {
    let cli = Cli::parse();
    let Some(command) = &cli.command else { return cli.serve() };
    if cli.listen.is_some() && !matches!(command, Command::Rooms { .. }) {
        let message = "--listen is for the server; leave out either it or the command";
        Cli::command().error(ErrorKind::ArgumentConflict, message).exit();
    }
    let db = || Db::open_existing(&cli.data);
    match command {
        Command::Init => init::run(&cli.config_path()),
        Command::Check => check::run(&cli.config()?, &cli.languages()?),
        Command::Export(options) => export::run(&db()?, &cli.data, options),
        Command::Draw(options) => draw::run(&db()?, &cli.data, options),
        Command::Hide(options) => hide::run(&db()?, options),
        Command::Forget(options) => forget::run(&db()?, options),
        Command::Backup(options) => backup::run(&db()?, options),
        Command::Replay(options) => replay::run(&db()?, options),
        &Command::Bench(options) => bench::run(options),
        &Command::Rooms { listen, max_rooms } => {
            rooms::serve(listen.or(cli.listen).unwrap_or(rooms::DEFAULT_ADDRESS), max_rooms)
        }
        &Command::RoomsBench(options) => bench::rooms::run(options),
        Command::Manual { out } => manual::write(Cli::command(), out)
            .with_context(|| format!("{}: cannot be written; choose another --out", out.display())),
    }
}

impl Cli {
    fn config(&self) -> Result<Config> {
        let path = self.config_path();
        if self.config.is_some() || path.exists() {
            return Config::read(&path);
        }
        eprintln!("note: there is no {}, so the defaults apply; `init` writes one", path.display());
        Ok(Config::default())
    }

    fn languages(&self) -> Result<Languages> {
        Ok(Languages::read(&self.config_path().with_file_name(language::FOLDER_NAME))?)
    }

    fn serve(&self) -> Result<()> {
        let (config, languages) = (self.config()?, self.languages()?);
        let _claim = folder::claim(&self.data)?;
        web::serve(
            config,
            languages,
            &self.data,
            self.listen.unwrap_or((Ipv4Addr::LOCALHOST, DEFAULT_PORT).into()),
        )
    }

    fn config_path(&self) -> PathBuf {
        self.config.clone().unwrap_or_else(|| self.data.join(config::FILE_NAME))
    }
}
