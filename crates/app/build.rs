//! Gives the game's Windows program its icon, version information and manifest.

use std::env;

use winresource::WindowsResource;

const ICON: &str = "../../assets/icon.ico";
const MANIFEST: &str = "windows.manifest";

fn main() {
    println!("cargo::rerun-if-changed={ICON}");
    println!("cargo::rerun-if-changed={MANIFEST}");
    if env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return;
    }
    // Naming the binary keeps the resources out of tests, examples and plugins.
    let outcome = WindowsResource::new()
        .set_icon(ICON)
        .set_manifest_file(MANIFEST)
        .set("ProductName", "Downstack")
        .set("FileDescription", "Downstack")
        .set("OriginalFilename", "downstack.exe")
        .set("LegalCopyright", "Copyright (c) The Downstack contributors")
        .compile_for("downstack");
    // A plugin's build and a cross-platform clippy run link no such binary, and may have no resource compiler.
    if let Err(error) = outcome {
        println!(
            "cargo::warning=downstack.exe will have no icon or manifest ({error}); install a resource compiler: \
             the Windows SDK's rc, MinGW's windres or llvm-rc"
        );
    }
}
