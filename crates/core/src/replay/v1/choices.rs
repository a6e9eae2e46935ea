//! The stored forms of the enums that carry no data. Each is stored as its place in its list here.

use serde::{Deserialize, Serialize};

/// Declares a frozen twin of each live enum, with exhaustive conversions both ways.
macro_rules! frozen {
    ($($name:ident { $($variant:ident),+ })+) => {$(
        #[derive(Serialize, Deserialize)]
        pub(super) enum $name {
            $($variant),+
        }

        impl From<crate::$name> for $name {
            fn from(live: crate::$name) -> Self {
                match live {
                    $(crate::$name::$variant => Self::$variant),+
                }
            }
        }

        impl From<$name> for crate::$name {
            fn from(stored: $name) -> Self {
                match stored {
                    $($name::$variant => Self::$variant),+
                }
            }
        }
    )+};
}

frozen! {
    AttackRule { Standard, League }
    Gravity { ByLevel, Off }
    InitialAction { Off, Tap, Hold }
    Kicks { Srs, SrsPlus }
    LockReset { Move, Step, Infinite }
    PieceKind { I, J, L, O, S, T, Z }
    Region { Ntsc, Pal }
    SpinRule { TOnly, AllMini, AllFull }
}
