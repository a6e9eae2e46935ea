//! The rules of Downstack: an exact, deterministic falling-block engine.
//!
//! A [`Setup`] and timed [`Command`]s go in; a [`Game`] to draw and [`Event`]s to react to come out.
//!
//! ```
//! use downstack_core::{Board, Button, Command, EventKind, Game, Micros, PieceKind, Setup};
//!
//! let mut setup = Setup::sprint(40);
//! setup.start.board = Board::from_rows(&["....XXXXXX"])?;
//! setup.start.queue = vec![PieceKind::I];
//! let mut game = Game::new(&setup);
//! let mut events = Vec::new();
//!
//! // Hold Left until auto-shift has carried the piece to the wall, then drop it.
//! game.apply(Micros::from_millis(100), Command::Press(Button::Left), &mut events);
//! game.apply(Micros::from_millis(400), Command::Press(Button::HardDrop), &mut events);
//!
//! assert_eq!(game.lines(), 1);
//! assert!(events.iter().any(|event| matches!(event.kind, EventKind::Locked(lock) if lock.perfect_clear)));
//! # Ok::<(), downstack_core::BoardError>(())
//! ```
//!
//! # Invariants
//!
//! - **A game is a pure function of its setup and commands.** There is no clock, file, thread or float here.
//!   Advancing to a time in one step or in a thousand gives the same state, so frame rate cannot change a game.
//! - **Every move passes one test**: the piece's cells must be inside the board and empty. Only a piece that
//!   appears on top of the stack, under the NES or Game Boy rules, ever overlaps it.
//! - **Play allocates nothing.** [`Game::apply`] and [`Game::advance_to`] only push to the caller's event list.
//! - **No input panics.** Options and times beyond their documented range are clamped to it.
//!
//! Coordinates start at the bottom-left cell; x grows to the right and y grows upward.

mod board;
mod cheese;
mod classic;
mod clearing;
mod command;
mod event;
mod fading;
mod fumen;
mod game;
mod goal;
mod handling;
mod limits;
mod modern;
mod overflow;
mod pattern;
mod piece;
mod placement;
mod queue;
mod random;
mod ranking;
mod referee;
mod replay;
mod room;
mod rule_set;
mod rules;
mod rules_version;
mod setup;
mod stacking;
mod state;
mod time;
mod versus;

pub use board::{Board, BoardError, Cell};
pub use classic::{ArcadeRules, GameBoyRules, Grade, NesRules, Region};
pub use clearing::Clearing;
pub use command::{Button, Command, Step};
pub use event::{Ending, Event, EventKind, Lock, Spin};
pub use fumen::{Fumen, FumenError, FumenPage};
pub use game::{Edit, Game};
pub use goal::{ClearKind, ClearKinds, Goal, Measure};
pub use handling::{Handling, InitialAction, SoftDrop};
pub use limits::{Failure, Limits};
pub use modern::{
    AttackRule, Clear, Finesse, Gravity, KickError, KickTable, Kicks, LockReset, ModernRules, Randomizer,
    RisingGarbage, Spawn, SpeedStep, SpinRule, Streaks,
};
pub use pattern::{Pattern, PatternError};
pub use piece::{Piece, PieceKind, Position};
pub use placement::{BitBoard, Placement, Placer, perft};
pub use ranking::Ranking;
pub use replay::{
    GameInput, InputLog, MatchRecorder, Playback, PlayedPiece, Recorder, Replay, ReplayError, TimedInput,
};
pub use room::{Contest, Dismissal, Entrant, Packet, Report, Room, RoomMirror, Ruling, Standing, Target};
pub use rule_set::RuleSet;
pub use rules::Rules;
pub use rules_version::RulesVersion;
pub use setup::{Progression, Setup, Start};
pub use time::Micros;
pub use versus::{Match, Outcome, Side};

/// Runs the README's example with the other tests.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
