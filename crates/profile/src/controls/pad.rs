//! The buttons of a gamepad.

use std::fmt::{self, Display};

use downstack_words::tr;

macro_rules! buttons {
    ($($button:ident $label:literal,)*) => {
        /// A gamepad's button, or one direction of its stick. Face buttons are named by their place.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub enum Pad {
            $(#[doc = concat!($label, " on an Xbox pad.")] $button,)*
        }

        impl Pad {
            /// Every button.
            pub const ALL: [Self; 18] = [$(Self::$button,)*];

            /// Its English name, whatever the language. Screens show its [`name`](Self::name).
            pub fn label(self) -> &'static str {
                match self {
                    $(Self::$button => $label,)*
                }
            }

            /// What files call it.
            pub(crate) fn code(self) -> &'static str {
                match self {
                    $(Self::$button => concat!("Pad", stringify!($button)),)*
                }
            }
        }
    };
}

buttons! {
    Up "D-pad ↑", Down "D-pad ↓", Left "D-pad ←", Right "D-pad →",
    StickUp "Stick ↑", StickDown "Stick ↓", StickLeft "Stick ←", StickRight "Stick →",
    South "A", East "B", West "X", North "Y",
    LeftBumper "LB", RightBumper "RB", LeftTrigger "LT", RightTrigger "RT",
    Select "Select", Start "Start",
}

impl Pad {
    /// What to call it on screen, in the thread's language. What a pad prints on a button is never translated.
    pub fn name(self) -> impl Display {
        fmt::from_fn(move |out| match self.label().split_once(' ') {
            Some(("D-pad", arrow)) => tr!("pad-dpad", arrow).fmt(out),
            Some(("Stick", arrow)) => tr!("pad-stick", arrow).fmt(out),
            _ => out.write_str(self.label()),
        })
    }
}
