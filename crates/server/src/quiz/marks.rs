//! Finds the choice that a sheet marks as right by its letter, its number or its text.
//!
//! One row can be ambiguous, as when the choices are 2, 3 and 4 and the mark is 2. A sheet keeps to one way of
//! marking, though, so the other rows usually tell.

use super::header::place_of;
use super::sheet_pack::{Draft, Fault};

#[derive(Clone, Copy, PartialEq)]
enum Marking {
    Text,
    /// `B`, `2`, `Option 2` or `B) Mercury`.
    Label,
    NumberFromZero,
}

/// Leaves each draft with the right answer's text and only the wrong choices. `column` is the name of the marks' column.
pub fn take_out_right_answers(column: &str, drafts: &mut [Draft]) -> Result<(), Fault> {
    strip_labels(drafts);
    let possible = possible_markings(column, drafts);
    let fits_all = |marking: &Marking| drafts.iter().all(|draft| marking.find(draft).is_some());
    let mut markings: Vec<Marking> = possible.iter().copied().filter(fits_all).collect();
    if markings.is_empty() {
        markings = possible;
    }
    for draft in drafts {
        let place = marked_place(draft, &markings).map_err(|advice| (draft.line, advice))?;
        draft.right = draft.others.remove(place);
    }
    Ok(())
}

fn possible_markings(column: &str, drafts: &[Draft]) -> Vec<Marking> {
    let has_a_zero = drafts.iter().any(|draft| draft.right == "0" && Marking::Text.find(draft).is_none());
    // Kahoot's and Blooket's templates take only numbers.
    if column.contains("answer(s)") && drafts.iter().all(|draft| Marking::Label.find(draft).is_some()) {
        vec![Marking::Label]
    } else if has_a_zero || column.contains("index") {
        vec![Marking::Text, Marking::Label, Marking::NumberFromZero]
    } else {
        vec![Marking::Text, Marking::Label]
    }
}

fn marked_place(draft: &Draft, markings: &[Marking]) -> Result<usize, String> {
    let mut places: Vec<usize> = markings.iter().filter_map(|marking| marking.find(draft)).collect();
    places.dedup();
    let mark = &draft.right;
    let parts: Vec<_> = mark.split([',', ';', '/', ' ', '&']).filter(|part| !part.is_empty()).collect();
    match places[..] {
        [place] => Ok(place),
        [one, other, ..] => Err(format!(
            "the right answer {mark:?} could mean the choice {:?} or {:?}; mark right answers by letters such as \
             `Option B`",
            draft.others[one], draft.others[other]
        )),
        [] if mark.is_empty() => Err("no answer is marked right; mark one, or remove the row".into()),
        [] if parts.len() > 1 && parts.iter().all(|part| place_of(part).is_some()) => {
            Err(format!("{mark:?} marks several answers right; keep one of them, and remove the others"))
        }
        [] => Err(format!(
            "the right answer {mark:?} is not the letter, number or text of a choice; correct it, or put quotes \
             around any cell that holds the separator"
        )),
    }
}

impl Marking {
    fn find(self, Draft { right: mark, others: choices, .. }: &Draft) -> Option<usize> {
        let place = match self {
            Self::Text => choices.iter().position(|choice| choice == mark).or_else(|| {
                let mut alike =
                    (0..choices.len()).filter(|&place| choices[place].to_lowercase() == mark.to_lowercase());
                alike.next().filter(|_| alike.next().is_none())
            }),
            Self::Label => match split_label(mark) {
                Some((place, text)) => (choices.get(place)? == text).then_some(place),
                // A sign makes it a value, and some programs write every number with a decimal.
                None if mark.contains(['-', '+', '#', '%', '$']) => None,
                None => place_of(mark.strip_suffix(".0").unwrap_or(mark)),
            },
            Self::NumberFromZero => mark.parse().ok(),
        };
        place.filter(|&place| choices.get(place).is_some_and(|choice| !choice.is_empty()))
    }
}

/// Choices are shuffled, so those written `A) Venus` must lose their labels. In one row alone, they may be initials.
fn strip_labels(drafts: &mut [Draft]) {
    let has_own_label = |(place, choice): (usize, &String)| {
        choice.is_empty() || split_label(choice).is_some_and(|(label, _)| label == place)
    };
    let could_be_initials =
        matches!(drafts, [only] if only.others.iter().all(|choice| !choice.contains(')')));
    if could_be_initials || !drafts.iter().all(|draft| draft.others.iter().enumerate().all(has_own_label)) {
        return;
    }
    for choice in drafts.iter_mut().flat_map(|draft| &mut draft.others) {
        *choice = split_label(choice).map_or("", |(_, text)| text).to_owned();
    }
}

/// The place and the text of `B) Mercury`.
fn split_label(text: &str) -> Option<(usize, &str)> {
    let (label, rest) = text.split_once(' ')?;
    Some((place_of(label.strip_suffix([')', '.', ':'])?)?, rest))
}
