//! From pages to digits.

use super::action::Action;
use super::field::{Field, HEIGHT};
use super::{FumenPage, comment, digits, quiz};

pub(super) fn digits(pages: &[FumenPage]) -> Vec<u8> {
    let mut digits = Vec::new();
    let (mut field_before, mut comment_before) = (Field::empty(HEIGHT), "");
    // Where the digit is that counts the present run of unchanged fields.
    let mut repeats: Option<usize> = None;
    for (index, page) in pages.iter().enumerate() {
        let mut field = Field::of(page.board());
        let is_unchanged = field == field_before;
        match repeats {
            Some(at) if is_unchanged && usize::from(digits[at]) < digits::BASE - 1 => digits[at] += 1,
            _ => {
                field.write_changes(&mut digits, &field_before);
                repeats = is_unchanged.then_some(digits.len());
                digits.extend(repeats.map(|_| 0));
            }
        }
        // A reader rewrites a quiz that is inherited, so one is always spelt out.
        let has_comment = page.comment() != comment_before || comment_before.starts_with(quiz::MARK);
        Action::write(&mut digits, &mut field, page.piece, index == 0, has_comment);
        if has_comment {
            comment::write(&mut digits, page.comment());
        }
        field_before = field;
        comment_before = page.comment();
    }
    digits
}
