//! The programs of `docs/scenes.md` and `docs/languages.md`, with their tests.
#![cfg(test)]
#![deny(warnings)]

include!(concat!(env!("OUT_DIR"), "/guide.rs"));
