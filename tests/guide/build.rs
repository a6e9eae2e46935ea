//! Makes a module of each program in the guides.

use std::path::Path;
use std::{env, fs};

const GUIDES: [&str; 2] = ["../../docs/scenes.md", "../../docs/languages.md"];

fn main() {
    GUIDES.iter().for_each(|guide| println!("cargo::rerun-if-changed={guide}"));
    let guide = GUIDES.map(|guide| fs::read_to_string(guide).unwrap()).concat().replace("\r\n", "\n");
    let programs = guide.split("```rust\n").skip(1).filter_map(|block| block.split("```").next());
    // The constant counts as a use of `main`, so that anything else which is dead is still reported.
    let module = |(number, program)| {
        format!("mod step_{number} {{ {program} const _: fn() -> downstack::Result<()> = main; }}\n")
    };
    let modules: Vec<_> = programs.enumerate().map(module).collect();
    assert!(modules.concat().contains("#[test]"), "the guide's programs were not found");
    fs::write(Path::new(&env::var("OUT_DIR").unwrap()).join("guide.rs"), modules.concat()).unwrap();
}
