//! The bot, through its crate's API.

mod digging;
mod judgement;
mod perfect_clear;
mod player;
mod positions;
mod review;
