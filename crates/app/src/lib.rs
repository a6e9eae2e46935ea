//! Downstack, a GPU-rendered falling-block game, as a library for adding scenes to it.
//!
//! A scene is one trait, and the built-in scenes use the same one:
//!
//! ```no_run
//! use downstack::{App, Canvas, Scene, TextStyle};
//!
//! struct Hello;
//!
//! impl Scene for Hello {
//!     fn draw(&self, canvas: &mut Canvas) {
//!         canvas.text("Hello", TextStyle::Title, canvas.centre());
//!     }
//! }
//!
//! fn main() -> downstack::Result<()> {
//!     App::new().menu_entry("Hello", || Hello).run()
//! }
//! ```
//!
//! | To | See |
//! |---|---|
//! | Draw text, shapes, blocks and boards | [`Canvas`] |
//! | Read keys, the pad, the mouse and typing | [`Input`] |
//! | Animate, play cues and save data | [`Context`] |
//! | List modes, read records and replays | [`Context::modes`], [`Context::best`], [`Context::read_replay`] |
//! | Run a game, with rules of your own or a bot | [`Playfield`] |
//! | Run several | [`Session`], [`Source`] |
//! | Add to the built-in games | [`Overlay`] |
//! | Work with no screen, or hear of every game | [`Service`] |
//! | Offer choices | [`Menu`], [`Picker`], [`page`] |
//! | Go to another scene, with or without a value | [`Transition`] |
//! | Register many things at once | [`App::plugin`] |
//! | Speak the player's language | [`tr`](tr()), [`tr!`], [`Registry::add_words`] |
//! | Test with no window | [`Rehearsal`] |
//!
//! The modules hold the rest of what the built-in screens are written with. Their structs may gain fields, and their
//! enums variants, in any release.

mod app;
mod bundled;
mod cli;
mod commands;
mod dialog;
mod error;
mod poses;
mod rehearsal;
mod signals;
mod spread;
mod window;

pub use app::App;
pub use downstack_canvas::{Canvas, Grid, PlayArea, Point, Rect, Skin, TextStyle, extras as drawing};
/// The rules: boards, pieces, setups and games.
pub use downstack_core as engine;
pub use downstack_kit::widgets::{Hint, Menu, Picker, page};
pub use downstack_kit::{
    Account, Action, Context, Destination, FinishedGame, Input, MenuEntry, Nav, Overlay, Registry, Reply,
    Scene, Service, Summary, Transition, widgets, wording,
};
pub use downstack_play::{Playfield, Session, Source, Statistics};
pub use downstack_profile::{Choice, Key, Mode, Record};
pub use downstack_theme::{Backdrop, Colour, Cue, Picture, Theme};
pub use downstack_words::{Language, tr, tr_written};
pub use error::{Error, Result};
pub use rehearsal::Rehearsal;

/// The built-in bot and other programs, as players and as advisers.
pub mod bot {
    pub use downstack_bot::{Adviser, Forfeit, Level, Move, Player, Situation};
    pub use downstack_bot::{
        Chance, ChanceError, ChanceSearch, MOST_CLEAR_ROWS, Stopped, find_perfect_clear,
    };

    /// Grading a game, as the coach does.
    pub mod review {
        pub use downstack_bot::review::{
            Aim, Assessment, Delay, Grade, Grader, Habit, HabitCost, Mistake, Reason, Review, ReviewError,
            ReviewedPiece, Reviewer, Split, Task, shortest_keys, splits,
        };
    }
}

/// Keys and pads, whatever they are bound to.
pub mod controls {
    pub use downstack_kit::{Controls, DeviceButton, KeyState, Legends, control_name, cycled};
    pub use downstack_profile::{Bindable, Bindings, Control, Pad};
}

/// Rooms on other computers, and hosting one.
pub mod net {
    pub use downstack_net::{
        Address, AddressError, Announcement, Arrival, Attack, Browser, Change, Code, Connection,
        DEFAULT_PORT, Farewell, FoundRoom, Guest, Host, HostKind, Hosting, Line, Member, MemberId, Name,
        Parting, Plan, Request, Round, RoundStart, Series, Text, Totals, Visitor, Worker, limits,
        local_network_ip, random, send_bot,
    };
}

/// Openers, their deals, and the judging of each piece. An [`Opener`](openers::Opener) opens the trainer.
pub mod openers {
    pub use downstack_kit::{AddedOpener, OpenerList};
    pub use downstack_profile::openers::{Build, Deal, Miss, NoDeal, Opener, Plan, Progress, TSpin};
}

/// The parts of a game in real time, and of its picture.
pub mod play {
    pub use downstack_play::*;
}

/// What a player owns.
pub mod profile {
    pub use downstack_profile::{
        Backend, Detail, ExternalBot, FigureLevel, FrameCap, Labelled, MenuState, Pack, Picks, PresentMode,
        Ranking, Records, RoundResult, Selector, Settings, SoundSettings, Table, TableId, Verdict,
        VersusSettings, Video,
    };
}

/// More values that [open](Transition::open) a built-in scene.
pub mod screens {
    pub use downstack_plugins::online::{Venue, Visit};
    pub use downstack_plugins::practice::{PracticeStart, TakeOver};
    pub use downstack_plugins::settings::SettingsPage;
    pub use downstack_plugins::versus::MatchStart;
}

/// The sections of a [`Theme`], which follow those of its file.
pub mod theme {
    pub use downstack_theme::{
        BlockStyle, Blocks, Boxes, EffectStyles, Effects, Figure, Figures, Font, Fraction, Ghost, Lettering,
        Light, Multiple, Particles, PictureError, PieceColours, Places, Recording, Sound, SoundSlot,
        ThemeError,
    };
}
