//! The scenes, driven through a stage with made-up time and read back from their draw lists.

mod allocations;
mod bots;
mod classic;
mod controls;
mod damage;
mod driver;
mod effects;
mod flow;
mod layout;
mod leaving;
#[path = "../../../../tests/support/mangler.rs"]
mod mangler;
mod notices;
mod plugins;
mod practice;
mod records;
mod settings;
mod themes;
mod timing;
mod versus;
