//! The command line, as data.

use std::fmt::Display;
use std::net::{SocketAddr, ToSocketAddrs};
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::str::FromStr;

use clap::error::ErrorKind;
use clap::{Args, CommandFactory, Parser, Subcommand, value_parser};
use downstack_bot::Level;
use downstack_core::{AttackRule, RuleSet};
use downstack_net::{Address, DEFAULT_PORT, limits};
use downstack_profile::{BUILT_IN_KICKS, FrameCap};
use downstack_theme::BUILT_IN_SHADERS;

const FIRST_STEPS: &str = "\
The arrows move and soft drop, Space drops, X and Z turn, C holds, Esc pauses and R retries.

DOWNSTACK_HOME=DIR keeps settings, themes and records in one folder.

The manual is in docs/ of the source, and in /usr/share/doc/downstack/manual with the Debian package.";

/// A falling-block game for high-refresh displays.
#[derive(Parser)]
#[command(name = "downstack", version, after_long_help = FIRST_STEPS)]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// If the game cannot run, say why in a dialog too; for launchers, and ignored with a command
    #[arg(long)]
    pub error_dialog: bool,
    #[command(flatten)]
    pub view: View,
}

/// How the game is shown. These may come before or after a command.
#[derive(Args)]
#[command(next_help_heading = "Display")]
pub(crate) struct View {
    /// A theme: a name from `theme list`, or a RON file
    #[arg(long, global = true, value_name = "NAME|FILE")]
    pub theme: Option<String>,
    /// A language: a code from `lang list`
    #[arg(long, global = true, value_name = "CODE")]
    pub lang: Option<String>,
    /// The size in pixels, such as 1280x720
    #[arg(long, global = true, value_name = "WxH")]
    pub size: Option<Size>,
    /// The most frames a second in a window, for this run: `display`, `uncapped`, or a number
    #[arg(long, global = true, value_name = "CAP")]
    pub fps: Option<FrameCap>,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Go straight to the countdown
    Play(Play),
    /// Host one match with no window, and print its result
    Host(HostCall),
    /// Go to a room on another computer
    Join(JoinCall),
    /// Check or watch a replay
    #[command(subcommand)]
    Replay(ReplayCommand),
    /// Grade each placement of a replay, and name the mistakes and habits
    Review {
        /// The replay
        file: PathBuf,
        /// Whose game, counted from 1
        #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u8).range(1..))]
        player: u8,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Play cases from JSON Lines without a window, and print how each ends
    Sim {
        /// The cases; standard input if left out
        file: Option<PathBuf>,
    },
    /// Convert between fumen strings and JSON
    #[command(subcommand)]
    Fumen(FumenCommand),
    /// Serve the built-in bot on standard input and output, by the Tetris Bot Protocol
    Bot {
        /// The attack rule to play for: standard or league
        #[arg(long, value_parser = attack_rule, default_value = "standard")]
        attack: AttackRule,
    },
    /// Play bots against each other without a window
    Arena(ArenaCall),
    /// Count the ways to place a queue of pieces, for cases in JSON Lines
    Perft {
        /// The cases; standard input if left out
        file: Option<PathBuf>,
    },
    /// Count the queues of a pattern that make a perfect clear, for cases in JSON Lines
    Solve {
        /// The cases; standard input if left out
        file: Option<PathBuf>,
        /// The most threads to search on, from 1 to 64; one for each core if left out
        #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=64))]
        threads: Option<u8>,
    },
    /// Draw a scene to a PNG file, filled by a fixed sample game
    Screenshot {
        /// splash, welcome, lesson, presets, figures, menu, play, pause, confirm-quit, game-over, records, language, themes, settings, replay, versus-set-up,
        /// versus, versus-results, versus-replay, score-match-set-up, score-match, options, puzzle-pack, practice, review, drills, online, room, room-lobby,
        /// room-results, openers, opener-trainer, or any scene that a plugin adds
        scene: String,
        /// Where to write the picture
        #[arg(long, value_name = "FILE.png", value_parser = png_path)]
        out: PathBuf,
        /// The rules of the sample game
        #[arg(long, value_parser = rule_set, default_value = "modern")]
        rules: RuleSet,
        /// Make it an animated PNG of this length
        #[arg(long, value_parser = clap::value_parser!(u32).range(1..=30))]
        seconds: Option<u32>,
    },
    /// List, print or check modes
    #[command(subcommand)]
    Mode(ModeCommand),
    /// List, print or check openers
    #[command(subcommand)]
    Opener(OpenerCommand),
    /// List, print, check or install themes
    #[command(subcommand)]
    Theme(ThemeCommand),
    /// List, print or check languages
    #[command(subcommand)]
    Lang(LangCommand),
    /// Write every cue and a minute of music as WAV files
    Sound {
        /// The folder to write them in
        #[arg(long, value_name = "DIR")]
        out: PathBuf,
    },
    /// Measure frames of a sample game, drawn off screen
    Bench {
        /// Print JSON instead of a table
        #[arg(long)]
        json: bool,
        /// How many frames to measure
        #[arg(long, default_value_t = 2000, value_parser = value_parser!(u32).range(1..=100_000))]
        frames: u32,
        /// Measure this many seconds of the bot at play in a window instead, under the cap of --fps
        #[arg(long, value_name = "SECONDS", conflicts_with = "frames", value_parser = value_parser!(u64).range(1..=86_400))]
        window: Option<u64>,
    },
    /// Write the man pages, and completions for bash, zsh and fish
    Manual {
        /// The folder to write them in
        #[arg(long, value_name = "DIR")]
        out: PathBuf,
    },
}

#[derive(Subcommand)]
pub(crate) enum ModeCommand {
    /// Print the id of every mode
    List,
    /// Print a mode as commented RON, to start your own from
    Show { id: String },
    /// Print a rotation system as RON, to start your own from
    Kicks {
        #[arg(ignore_case = true, value_parser = BUILT_IN_KICKS.map(|(name, _)| name))]
        name: String,
    },
    /// Check a mode file, with any kicks that it names and the solutions of its puzzles
    Check { file: String },
}

#[derive(Subcommand)]
pub(crate) enum OpenerCommand {
    /// Print the id of every opener
    List,
    /// Print an opener as RON, to start your own from
    Show { id: String },
    /// Check an opener's file, and count the first bags that it fits
    Check { file: String },
}

#[derive(Subcommand)]
pub(crate) enum ThemeCommand {
    /// Print the name of every theme
    List,
    /// Print a theme as commented RON, to start your own from
    Show { name: String },
    /// Check a theme, and warn of colours that cannot be read
    Check { file: String },
    /// Copy a theme's zip, folder or file to your folder of themes
    Install { source: PathBuf },
    /// Print a built-in backdrop's WGSL, to start your own from
    Shader {
        #[arg(ignore_case = true, value_parser = clap::builder::PossibleValuesParser::new(BUILT_IN_SHADERS.iter().map(|(name, _)| name)))]
        name: String,
    },
}

#[derive(Subcommand)]
pub(crate) enum LangCommand {
    /// Print the code of every language
    List,
    /// Print a built-in language as a Fluent file, to start your own from
    Show { code: String },
    /// Check a translation, and list the messages that it lacks
    Check { file: PathBuf },
}

#[derive(Subcommand)]
pub(crate) enum FumenCommand {
    /// Print the board and comment of each page as JSON
    Decode {
        /// A fumen string or a link that holds one; `-` reads standard input
        string: String,
    },
    /// Print the fumen string for JSON of the form that `decode` prints
    Encode {
        /// The JSON; standard input if left out
        file: Option<PathBuf>,
    },
}

#[derive(Subcommand)]
pub(crate) enum ReplayCommand {
    /// Play a replay again without a window, check it, and print its result as JSON
    Verify { file: PathBuf },
    /// Open a replay in the viewer
    Watch { file: PathBuf },
}

#[derive(Args)]
pub(crate) struct Play {
    /// An id from `mode list` such as sprint, marathon or nes; versus; practice; or a mode file
    pub mode: String,
    /// modern, nes, gameboy or arcade
    #[arg(long, value_parser = rule_set)]
    pub rules: Option<RuleSet>,
    /// Fixes the pieces of the first game, which then sets no best
    #[arg(long)]
    pub seed: Option<u64>,
    /// The start level; for a pack, the number of a puzzle; for a modern versus, the bot's level, from 1 to 10
    #[arg(long)]
    pub level: Option<u32>,
    /// For practice: a fumen string or link to start from
    #[arg(long, value_name = "STRING")]
    pub fumen: Option<String>,
}

#[derive(Args)]
pub(crate) struct HostCall {
    /// Where to listen; 0.0.0.0:7447 lets other computers in
    #[arg(long, value_name = "ADDR", value_parser = listen_address)]
    pub listen: SocketAddr,
    /// The match begins once this many have joined
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(2..=8))]
    pub players: u8,
    /// The rounds that win it
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u8).range(1..=i64::from(limits::FIRST_TO)))]
    pub first_to: u8,
    /// The attack rule of a battle: standard or league
    #[arg(long, value_parser = attack_rule, default_value = "league", conflicts_with = "mode")]
    pub attack: AttackRule,
    /// Race in this mode instead: an id from `mode list`, or a mode file
    #[arg(long, value_name = "ID|FILE")]
    pub mode: Option<String>,
    /// Keep each round as a replay in this folder
    #[arg(long, value_name = "DIR")]
    pub replays: Option<PathBuf>,
    /// Print JSON instead of a table
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub(crate) struct JoinCall {
    /// `host:port`, or a room's link. A server's address opens a new room there
    #[arg(value_name = "ADDR")]
    pub address: Address,
    /// What to be called there
    #[arg(long)]
    pub name: Option<String>,
    /// Take no seat
    #[arg(long, conflicts_with = "bot")]
    pub watch: bool,
    /// With no window, have the built-in bot play one match at this level, from 1 to 10, and print the result
    #[arg(long, value_name = "LEVEL", value_parser = bot_level)]
    pub bot: Option<Level>,
    /// Print the bot's result as JSON instead of a table
    #[arg(long, requires = "bot")]
    pub json: bool,
}

#[derive(Args)]
pub(crate) struct ArenaCall {
    /// `builtin`, `builtin:LEVEL`, or the command line of a Tetris Bot Protocol program
    #[arg(value_parser = contender)]
    pub a: Contender,
    /// Its opponent, given in the same way
    #[arg(value_parser = contender)]
    pub b: Contender,
    /// How many games to play; the bots swap sides after each
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = value_parser!(u32).range(1..=100_000))]
    pub games: u32,
    /// Milliseconds of thinking for each move, except a level's
    #[arg(long, value_name = "N", default_value_t = 50, value_parser = value_parser!(u64).range(0..=60_000))]
    pub think_ms: u64,
    /// The first game's seed; each later one adds 1
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
    /// standard or league
    #[arg(long, value_parser = attack_rule, default_value = "standard")]
    pub attack: AttackRule,
    /// A game is drawn when a bot has placed this many pieces
    #[arg(long, value_name = "N", default_value_t = 2000, value_parser = value_parser!(u32).range(1..=10_000))]
    pub max_pieces: u32,
    /// Start each search from nothing, instead of keeping it between moves
    #[arg(long)]
    pub afresh: bool,
    /// Keep each game as a replay in this folder
    #[arg(long, value_name = "DIR")]
    pub replays: Option<PathBuf>,
    /// Print JSON instead of a table
    #[arg(long)]
    pub json: bool,
}

/// One bot in the arena.
#[derive(Clone)]
pub(crate) enum Contender {
    Builtin,
    Level(Level),
    Program(String),
}

fn contender(text: &str) -> Result<Contender, String> {
    match text.strip_prefix("builtin:") {
        Some(level) => bot_level(level).map(Contender::Level),
        None if text == "builtin" => Ok(Contender::Builtin),
        None => Ok(Contender::Program(text.into())),
    }
}

fn bot_level(text: &str) -> Result<Level, String> {
    text.parse()
        .ok()
        .and_then(Level::new)
        .ok_or_else(|| format!("use a level from 1 to {}", Level::TOP.number()))
}

fn listen_address(text: &str) -> Result<SocketAddr, String> {
    let found = text.to_socket_addrs().ok().and_then(|addresses| addresses.min_by_key(SocketAddr::is_ipv6));
    found.ok_or(format!("write 0.0.0.0:{DEFAULT_PORT} to let other computers in, or 127.0.0.1:{DEFAULT_PORT} for this one alone"))
}

fn attack_rule(name: &str) -> Result<AttackRule, &'static str> {
    match name {
        "standard" => Ok(AttackRule::Standard),
        "league" => Ok(AttackRule::League),
        _ => Err("use standard or league"),
    }
}

fn rule_set(name: &str) -> Result<RuleSet, String> {
    RuleSet::from_name(name)
        .ok_or_else(|| format!("use one of {}", RuleSet::ALL.map(|rule_set| rule_set.name()).join(", ")))
}

fn png_path(text: &str) -> Result<PathBuf, &'static str> {
    let path = PathBuf::from(text);
    let is_png = path.extension().is_none_or(|extension| extension.eq_ignore_ascii_case("png"));
    is_png.then_some(path).ok_or("the picture is a PNG; end its name in .png")
}

/// Width and height in physical pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Size {
    pub width: u32,
    pub height: u32,
}

impl Size {
    pub const DEFAULT: Self = Self { width: 1280, height: 720 };
    pub const SIDES: RangeInclusive<u32> = 240..=8192;
}

impl FromStr for Size {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let side = |text: &str| text.trim().parse().ok().filter(|side| Self::SIDES.contains(side));
        text.split_once(['x', 'X', '×'])
            .and_then(|(width, height)| Some(Self { width: side(width)?, height: side(height)? }))
            .ok_or(format!(
                "write it like 1280x720, each side from {} to {}",
                Self::SIDES.start(),
                Self::SIDES.end()
            ))
    }
}

/// Ends the process as clap does for a wrong call of `command`, for faults that only show after parsing.
pub(crate) fn wrong_call(command: &str, message: impl Display) -> ! {
    let mut cli = Cli::command();
    // This gives each command the program's name, for its usage.
    cli.build();
    cli.find_subcommand_mut(command)
        .expect("it is one of `Command`")
        .error(ErrorKind::InvalidValue, message)
        .exit()
}
