//! Every finished game, and the tables they are ranked in.

mod detail;
pub mod line;
mod ranking;
mod record;
mod tables;

pub use detail::Detail;
pub use downstack_core::Ranking;
pub use record::{Record, RoundResult, Verdict};
pub use tables::{Records, RecordsBuilder, Table, TableId};
