//! From digits to pages.

use std::collections::BTreeMap;

use super::action::Action;
use super::digits::{self, Fault};
use super::field::Field;
use super::link::{self, Found};
use super::{Fumen, FumenError, FumenPage, comment, quiz};

/// What one page hands to the next.
struct Reader {
    field: Field,
    comment: String,
    /// How many more pages leave the field as it is, and so store none.
    repeats: usize,
}

/// The pages that `found` starts with, if all that follows them is words.
pub(super) fn pages(found: &Found) -> Result<Vec<FumenPage>, FumenError> {
    let (mut pages, mut ends) = (Vec::new(), BTreeMap::new());
    let fault = read_all(found.height, &found.digits(), &mut pages, &mut ends).err();
    let may_be_words = matches!(fault, Some(FumenError::CutShort { .. } | FumenError::Damaged { .. }));
    let last_end = found.parts().filter_map(|(digits, part)| Some((*ends.get(&digits)?, part))).last();
    match (last_end.filter(|_| may_be_words), found.intruder, fault) {
        (Some((count, part)), ..) if link::is_word(part) => pages.truncate(count),
        (Some((page, part)), ..) if part.len() <= link::LONGEST_WORD => {
            return Err(FumenError::Followed { page });
        }
        (_, Some(character), _) => return Err(FumenError::Character { character }),
        (.., Some(fault)) => return Err(fault),
        _ => {}
    }
    Ok(pages)
}

/// `ends` is given each number of digits that makes a whole fumen, with its number of pages.
fn read_all(
    height: usize,
    all: &[u8],
    pages: &mut Vec<FumenPage>,
    ends: &mut BTreeMap<usize, usize>,
) -> Result<(), FumenError> {
    let mut reader = Reader { field: Field::empty(height), comment: String::new(), repeats: 0 };
    let mut digits = all;
    while !digits.is_empty() || reader.repeats > 0 {
        if pages.len() == Fumen::MAX_PAGES {
            return Err(FumenError::TooManyPages);
        }
        let page = reader.page(&mut digits).map_err(|fault| match fault {
            Fault::CutShort => FumenError::CutShort { page: pages.len() + 1 },
            Fault::Damaged => FumenError::Damaged { page: pages.len() + 1 },
        })?;
        pages.push(page);
        if reader.repeats == 0 {
            ends.insert(all.len() - digits.len(), pages.len());
        }
    }
    Ok(())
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
        let page = FumenPage::new(self.field.board(), &self.comment).showing(action.piece(&self.field));
        self.comment = quiz::inherited(&self.comment, action.play(&mut self.field));
        Ok(page)
    }
}
