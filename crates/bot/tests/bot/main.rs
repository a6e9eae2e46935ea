//! The bot, through its crate's API.

mod judgement;
mod player;
mod positions;
