//! Man pages and shell completions, from the definition that parses the command line.

use std::path::Path;
use std::{fs, io};

use clap::{Command, CommandFactory};
use clap_complete::{Generator, Shell};
use clap_mangen::Man;

use crate::cli::Cli;

const GAMES_SECTION: &str = "6";

pub(super) fn write(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let mut command = Cli::command().bin_name("downstack").disable_help_subcommand(true);
    command.build();
    for shell in [Shell::Bash, Shell::Zsh, Shell::Fish] {
        shell.try_generate(&command, &mut fs::File::create(folder.join(shell.file_name("downstack")))?)?;
    }
    write_pages(&command, folder)
}

fn write_pages(command: &Command, folder: &Path) -> io::Result<()> {
    let source = concat!("Downstack ", env!("CARGO_PKG_VERSION"));
    Man::new(command.clone()).section(GAMES_SECTION).source(source).generate_to(folder)?;
    command.get_subcommands().try_for_each(|command| write_pages(command, folder))
}
