//! The programs of `docs/scenes.md`, with their test.
#![cfg(test)]
#![deny(warnings)]

include!(concat!(env!("OUT_DIR"), "/guide.rs"));
