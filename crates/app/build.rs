//! Embeds the Windows manifest.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=windows.manifest");
    if env::var("TARGET").is_ok_and(|target| target.ends_with("windows-msvc")) {
        println!("cargo::rustc-link-arg-bins=/MANIFEST:EMBED");
        println!("cargo::rustc-link-arg-bins=/MANIFESTINPUT:{}/windows.manifest", env!("CARGO_MANIFEST_DIR"));
    }
}
