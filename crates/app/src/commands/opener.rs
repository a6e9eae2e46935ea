//! `downstack opener …`

use downstack_profile::openers::Opener;
use downstack_store::{Folders, find_opener, load_openers};

use super::{found, print};
use crate::cli::OpenerCommand;
use crate::error::Cause;

pub(super) fn run(command: OpenerCommand) -> Result<(), Cause> {
    let folder = Folders::find().openers();
    match command {
        OpenerCommand::List => {
            let list = load_openers(&folder);
            list.problems.iter().for_each(|problem| eprintln!("warning: {problem}"));
            list.openers.iter().try_for_each(|opener| print(&opener.id))
        }
        OpenerCommand::Show { id } => print(found("opener", find_opener(&folder, &id))?.source().trim_end()),
        OpenerCommand::Check { file } => {
            let opener = found("opener", find_opener(&folder, &file))?;
            opener.warnings().iter().for_each(|warning| eprintln!("warning: {file}: {warning}"));
            let (fitting, bags) = (opener.fitting_bags(), Opener::BAGS);
            print(format_args!("{file} is a valid opener, and fits {fitting} of the {bags} first bags"))
        }
    }
}
