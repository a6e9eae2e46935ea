//! The scenes, driven through a stage with made-up time and read back from their draw lists.

mod allocations;
mod driver;
mod flow;
mod layout;
mod plugins;
mod timing;
