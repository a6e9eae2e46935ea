//! Man pages and shell completions, from the definition that parses the command line.

use std::path::Path;
use std::{fs, io};

use clap::Command;
use clap_complete::{Generator, Shell};

pub fn write(command: Command, folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let name = command.get_name().to_owned();
    let mut command = command.bin_name(&name).disable_help_subcommand(true);
    command.build();
    for shell in [Shell::Bash, Shell::Zsh, Shell::Fish] {
        let mut script = Vec::new();
        shell.try_generate(&command, &mut script)?;
        // For bash, clap_complete 4.6 spells the hyphen in our name in two ways, so no command's options complete.
        let script =
            String::from_utf8_lossy(&script).replace("downstack__subcmd__server", "downstack__server");
        fs::write(folder.join(shell.file_name(&name)), script)?;
    }
    clap_mangen::generate_to(command, folder)
}
