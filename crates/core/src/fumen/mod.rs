//! Fumen, the text in which players share boards.
//!
//! After a version mark such as `v115@` comes a run of base-64 numbers. Each page is its field, as a difference
//! from what the page before left behind; an action, which is a piece and some flags; and perhaps a new comment.

mod action;
mod comment;
mod digits;
mod error;
mod field;
mod link;
mod page;
mod quiz;
mod read;
mod write;

pub use error::FumenError;
pub use page::FumenPage;

/// A list of boards with comments, which can be read from and written as a fumen string.
///
/// ```
/// use downstack_core::Fumen;
///
/// let fumen = Fumen::decode("https://fumen.zui.jp/?v115@bhwhQpwwQ4Atg0glA8LeAgH")?;
/// assert_eq!(fumen.pages()[0].board().to_rows(), ["IOTSZJLX.."]);
/// assert_eq!(fumen.encode(), "v115@bhwhQpwwQ4Atg0glA8LeAgH");
/// # Ok::<(), downstack_core::FumenError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fumen {
    pages: Vec<FumenPage>,
}

/// Room for the most pages, each with a new field and the longest comment.
const MAX_MIB: usize = 64;
const MAX_BYTES: usize = MAX_MIB << 20;

impl Fumen {
    /// The most pages that a fumen may have.
    pub const MAX_PAGES: usize = 10_000;

    /// Reads a `v115` or `v110` string, or a link that holds one. White space in it is ignored, as are words
    /// and punctuation around it.
    ///
    /// Line clears, rising and mirroring show in the boards of the pages after them, and are not kept.
    ///
    /// # Errors
    ///
    /// If it is no fumen or is damaged, is over 64 MiB, or is past the limits of [`from_pages`](Self::from_pages).
    pub fn decode(text: &str) -> Result<Self, FumenError> {
        if text.len() > MAX_BYTES {
            return Err(FumenError::TooLarge);
        }
        Self::from_pages(read::pages(&link::find(text)?)?)
    }

    /// Joins pages into a fumen.
    ///
    /// # Errors
    ///
    /// Unless there are 1 to 10,000 pages, each with at most 23 rows and a comment that the format can hold.
    pub fn from_pages(pages: Vec<FumenPage>) -> Result<Self, FumenError> {
        if pages.is_empty() {
            return Err(FumenError::NoPages);
        }
        if pages.len() > Self::MAX_PAGES {
            return Err(FumenError::TooManyPages);
        }
        for (page, content) in (1..).zip(&pages) {
            if content.board().stack_height() as usize > field::HEIGHT {
                return Err(FumenError::TooTall { page });
            }
            if comment::escape(content.comment()).len() > comment::MAX_LENGTH {
                return Err(FumenError::LongComment { page });
            }
        }
        Ok(Self { pages })
    }

    /// The pages; there is at least one.
    pub fn pages(&self) -> &[FumenPage] {
        &self.pages
    }

    /// The `v115` string.
    pub fn encode(&self) -> String {
        link::text(&write::digits(&self.pages))
    }
}
