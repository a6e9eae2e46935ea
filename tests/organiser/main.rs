//! The organiser's side of the contest server, through its command line.

mod commands;
mod contest;
mod database;
mod fairness;
mod forgetting;
mod languages;
mod packs;
mod running;
mod settings;
mod sheets;
