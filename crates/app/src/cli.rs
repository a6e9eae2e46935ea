//! The command line, as data.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::str::FromStr;

use clap::error::ErrorKind;
use clap::{Args, CommandFactory, Parser, Subcommand, value_parser};
use downstack_bot::Level;
use downstack_core::{AttackRule, RuleSet};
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
    /// Check or watch a replay
    #[command(subcommand)]
    Replay(ReplayCommand),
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
    /// Draw a scene to a PNG file, filled by a fixed sample game
    Screenshot {
        /// splash, menu, play, pause, confirm-quit, game-over, records, themes, settings, replay, versus-set-up,
        /// versus, versus-results, versus-replay, score-match, options, puzzle-pack, practice, or any scene that a plugin adds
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
    /// List, print, check or install themes
    #[command(subcommand)]
    Theme(ThemeCommand),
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
        Some(level) => (level.parse().ok().and_then(Level::new).map(Contender::Level))
            .ok_or_else(|| format!("use a level from 1 to {}", Level::TOP.number())),
        None if text == "builtin" => Ok(Contender::Builtin),
        None => Ok(Contender::Program(text.into())),
    }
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
