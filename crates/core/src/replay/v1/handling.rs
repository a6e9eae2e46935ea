//! The stored form of a player's handling.

use serde::{Deserialize, Serialize};

use super::choices::InitialAction;
use crate::Micros;

#[derive(Serialize, Deserialize)]
pub(in crate::replay) struct Handling {
    das: i64,
    arr: i64,
    dcd: i64,
    soft_drop: SoftDrop,
    cancel_das: bool,
    drop_guard: i64,
    irs: InitialAction,
    ihs: InitialAction,
    half_turn_bound: bool,
}

#[derive(Serialize, Deserialize)]
enum SoftDrop {
    Factor(u8),
    Instant,
}

impl From<crate::Handling> for Handling {
    fn from(handling: crate::Handling) -> Self {
        let crate::Handling { das, arr, dcd, soft_drop, cancel_das, drop_guard, irs, ihs, half_turn_bound } =
            handling;
        Self {
            das: das.as_micros(),
            arr: arr.as_micros(),
            dcd: dcd.as_micros(),
            soft_drop: match soft_drop {
                crate::SoftDrop::Factor(factor) => SoftDrop::Factor(factor),
                crate::SoftDrop::Instant => SoftDrop::Instant,
            },
            cancel_das,
            drop_guard: drop_guard.as_micros(),
            irs: irs.into(),
            ihs: ihs.into(),
            half_turn_bound,
        }
    }
}

impl From<Handling> for crate::Handling {
    fn from(handling: Handling) -> Self {
        Self {
            das: Micros::from_micros(handling.das),
            arr: Micros::from_micros(handling.arr),
            dcd: Micros::from_micros(handling.dcd),
            soft_drop: match handling.soft_drop {
                SoftDrop::Factor(factor) => crate::SoftDrop::Factor(factor),
                SoftDrop::Instant => crate::SoftDrop::Instant,
            },
            cancel_das: handling.cancel_das,
            drop_guard: Micros::from_micros(handling.drop_guard),
            irs: handling.irs.into(),
            ihs: handling.ihs.into(),
            half_turn_bound: handling.half_turn_bound,
        }
    }
}
