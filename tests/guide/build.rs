//! Makes a module of each program in the scene guide.

use std::path::Path;
use std::{env, fs};

const GUIDE: &str = "../../docs/scenes.md";

fn main() {
    println!("cargo::rerun-if-changed={GUIDE}");
    let guide = fs::read_to_string(GUIDE).unwrap().replace("\r\n", "\n");
    let programs = guide.split("```rust\n").skip(1).filter_map(|block| block.split("```").next());
    // The constant counts as a use of `main`, so that anything else which is dead is still reported.
    let module = |(number, program)| {
        format!("mod step_{number} {{ {program} const _: fn() -> downstack::Result<()> = main; }}\n")
    };
    let modules: Vec<_> = programs.enumerate().map(module).collect();
    assert!(modules.concat().contains("#[test]"), "the guide's programs were not found");
    fs::write(Path::new(&env::var("OUT_DIR").unwrap()).join("guide.rs"), modules.concat()).unwrap();
}
