//! From digits to pages.

use super::action::Action;
use super::digits::{self, Fault};
use super::field::Field;
use super::{Fumen, FumenError, FumenPage, MAX_BYTES, comment, quiz};

/// What one page hands to the next.
struct Reader {
    field: Field,
    comment: String,
    /// How many more pages leave the field as it is, and so store none.
    repeats: usize,
}

pub(super) fn pages(height: usize, mut digits: &[u8]) -> Result<Vec<FumenPage>, FumenError> {
    let mut reader = Reader { field: Field::empty(height), comment: String::new(), repeats: 0 };
    let mut pages = Vec::new();
    let mut comment_bytes = 0;
    while !digits.is_empty() || reader.repeats > 0 {
        if pages.len() == Fumen::MAX_PAGES {
            return Err(FumenError::TooManyPages);
        }
        let page = reader.page(&mut digits).map_err(|fault| match fault {
            Fault::CutShort => FumenError::CutShort { page: pages.len() + 1 },
            Fault::Damaged => FumenError::Damaged { page: pages.len() + 1 },
        })?;
        comment_bytes += page.comment().len();
        if comment_bytes > MAX_BYTES {
            return Err(FumenError::TooLarge);
        }
        pages.push(page);
    }
    Ok(pages)
}

impl Reader {
    fn page(&mut self, digits: &mut &[u8]) -> Result<FumenPage, Fault> {
        if self.repeats > 0 {
            self.repeats -= 1;
        } else if self.field.read_changes(digits)? {
            self.repeats = digits::take(digits, 1)?;
        }
        let action = Action::read(digits, &self.field)?;
        if action.has_comment() {
            self.comment = comment::read(digits)?;
        }
        let page = FumenPage::new(self.field.board(), &self.comment);
        self.comment = quiz::inherited(&self.comment, action.play(&mut self.field)?);
        Ok(page)
    }
}
