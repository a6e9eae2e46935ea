//! Man pages and shell completions, from the definition that parses the command line.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use clap::Command;
use clap_complete::{Generator, Shell};

pub fn write(command: Command, folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let name = command.get_name().to_owned();
    let mut command = command.bin_name(&name).disable_help_subcommand(true);
    command.build();
    for shell in [Shell::Bash, Shell::Zsh, Shell::Fish] {
        shell.try_generate(&command, &mut File::create(folder.join(shell.file_name(&name)))?)?;
    }
    clap_mangen::generate_to(command, folder)
}
