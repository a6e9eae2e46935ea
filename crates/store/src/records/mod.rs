//! Every finished game, and the tables they are ranked in.

mod line;
mod log;
mod record;
mod tables;
mod text;

pub use log::Log;
pub use record::{Ranking, Record, RoundResult};
pub use tables::{Records, Table, TableId};
