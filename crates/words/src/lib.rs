//! Fluent files, and the words of the language in use.
//!
//! Internal to Downstack: use the `downstack` crate instead.
//!
//! The language belongs to the thread, so that a `Display` can use it and tests can run side by side. It is English
//! until [`Catalogue::install`]. Only a stage calls that, so commands and workers always write English.

mod catalogue;
mod check;
mod files;
mod languages;
mod names;
mod syntax;
mod translation;

use std::fmt::{self, Display};

pub use catalogue::{Argument, Catalogue};
pub use check::Coverage;
pub use files::{MOST_BYTES, code_of_file, is_fluent, read_as, read_bytes, read_folder};
pub use languages::{Language, Languages, PlayersFiles, kin_of, negotiate};
pub use translation::Translation;

/// The code of the language that the game is written in, and that others fall back to.
pub const ENGLISH: &str = "en";
/// The game's own English file.
pub const ENGLISH_TEXT: &str = include_str!("../../../assets/lang/en.ftl");

/// The message called `id`, or `id` itself if there is none. For one with variables, use [`tr!`].
pub fn tr(id: &str) -> &str {
    Catalogue::current().fixed(id).unwrap_or(id)
}

/// The translation of English `text` that is data, such as a mode's name, or `text` itself if there is none.
///
/// It is the message whose id starts with `name-` and whose English reads the same. The parts of a list such as
/// "40 lines · from level 2" are found one by one.
pub fn tr_written(text: &str) -> &str {
    Catalogue::current().written(text).unwrap_or(text)
}

/// A message with its variables, as a `Display`: `tr!("rows-left", count = 3, name)`.
///
/// `count` is an integer, and chooses among plural forms. Any other argument is a `Display`. They are moved in.
#[macro_export]
macro_rules! tr {
    ($id:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        let ($($name,)*) = ($($crate::tr!(@value $name $(= $value)?),)*);
        let id = $id;
        ::std::fmt::from_fn(move |out| {
            $crate::Catalogue::current().write(out, id, &[$((stringify!($name), $crate::tr!(@argument $name $name))),*])
        })
    }};
    (@value $name:ident) => { $name };
    (@value $name:ident = $value:expr) => { $value };
    (@argument count $value:ident) => { $crate::Argument::count($value) };
    (@argument $name:ident $value:ident) => { $crate::Argument::Text(&$value) };
}

/// A count as `412,800`, with the language's own mark between the groups.
pub fn grouped(count: impl Into<u64>) -> impl Display {
    fn write(count: u64, out: &mut fmt::Formatter) -> fmt::Result {
        if count < 1000 {
            return write!(out, "{count}");
        }
        write(count / 1000, out)?;
        write!(out, "{}{:03}", tr("digit-group"), count % 1000)
    }
    let count = count.into();
    fmt::from_fn(move |out| write(count, out))
}
