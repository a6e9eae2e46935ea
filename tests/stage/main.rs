//! The scenes, driven through a stage with made-up time and read back from their draw lists.

mod allocations;
mod backdrops;
mod bots;
#[path = "../../crates/app/src/bundled.rs"]
mod bundled;
mod challenges;
mod classic;
mod controls;
mod damage;
mod driver;
mod effects;
mod first_steps;
mod flow;
mod languages;
mod layout;
mod leaving;
#[path = "../support/mangler.rs"]
mod mangler;
mod notices;
mod online;
mod openers;
mod plugins;
#[expect(unused, reason = "the bench's scene is not used")]
#[path = "../../crates/app/src/poses/mod.rs"]
mod poses;
mod practice;
mod puzzles;
mod records;
mod review;
mod settings;
mod text;
mod themes;
mod timing;
mod versus;
mod zen;
