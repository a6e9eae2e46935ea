//! Finds the choice that a sheet marks as right by its letter, its number or its text.
//!
//! One row can be ambiguous, as when the choices are 2, 3 and 4 and the mark is 2. A sheet keeps to one way of
//! marking, though, so the other rows usually tell.

use super::draft::{Draft, Fault};
use super::header::Header;
use super::label::Label;

const IF_ALL_WRONG: &str =
    "if the answers after it are all wrong, name their columns `wrong 1`, `wrong 2` and so on";

#[derive(Clone, Copy, PartialEq)]
enum Marking {
    Text,
    /// `B`, `2`, `Option 2` or `B) Mercury`, where numbers count from this one.
    Label(usize),
}

/// Leaves each draft with the right answer's text and only the wrong choices.
pub fn take_out_right_answers(header: &Header, drafts: &mut [Draft]) -> Result<(), Fault> {
    strip_labels(drafts);
    check_for_answers(header, drafts)?;
    let possible = possible_markings(header, drafts);
    let fits_all = |marking: &Marking| drafts.iter().all(|draft| marking.find(draft).is_some());
    let mut markings: Vec<Marking> = possible.iter().copied().filter(fits_all).collect();
    if markings.is_empty() {
        // A row that fits no marking is the fault, and would make those above it seem ambiguous.
        let misfit = drafts.iter().find(|draft| possible.iter().all(|marking| marking.find(draft).is_none()));
        if let Some(draft) = misfit {
            return Err((draft.line, why_unmarked(header, &draft.right)));
        }
        markings = possible;
    }
    for draft in drafts {
        let place = marked_place(draft, &markings).map_err(|advice| (draft.line, advice))?;
        draft.right = draft.others.remove(place);
    }
    Ok(())
}

/// Looks for right answers that only resemble marks, as in `question,answer,option 1,option 2` over `2,1,3`.
fn check_for_answers(header: &Header, drafts: &[Draft]) -> Result<(), Fault> {
    let is_number = |text: &String| text.is_empty() || text.parse::<f64>().is_ok();
    let could_be_answer = |draft: &Draft| {
        let is_like_the_choices = is_number(&draft.right) && draft.others.iter().all(is_number);
        let is_lone_letter = drafts.len() == 1 && header.first_number.is_some() && !is_number(&draft.right);
        draft.right.len() == 1
            && Marking::Text.find(draft).is_none()
            && (is_like_the_choices || is_lone_letter)
    };
    match drafts.first() {
        Some(first)
            if header.is_right_first() && !header.is_template() && drafts.iter().all(could_be_answer) =>
        {
            let advice = format!(
                "{:?} could be the right answer itself, or mark a choice; {IF_ALL_WRONG}, and if not, write marks \
                 such as `Option B`",
                first.right
            );
            Err((first.line, advice))
        }
        _ => Ok(()),
    }
}

fn possible_markings(header: &Header, drafts: &[Draft]) -> Vec<Marking> {
    if header.is_template() && drafts.iter().all(|draft| Marking::Label(1).find(draft).is_some()) {
        return vec![Marking::Label(1)];
    }
    let has_a_zero = drafts.iter().any(|draft| draft.right == "0" && Marking::Text.find(draft).is_none());
    // Programs write bare numbers from 0. `Option 2` is a person's.
    let has_bare_number = drafts.iter().any(|draft| draft.right.parse::<f64>().is_ok());
    let may_be_from_zero = has_a_zero
        || (has_bare_number
            && (header.first_number.is_none() || header.name(header.right).contains("index")));
    match header.first_number {
        Some(0) => vec![Marking::Text, Marking::Label(0)],
        _ if may_be_from_zero => vec![Marking::Text, Marking::Label(1), Marking::Label(0)],
        _ => vec![Marking::Text, Marking::Label(1)],
    }
}

/// At least one of the markings must fit.
fn marked_place(draft: &Draft, markings: &[Marking]) -> Result<usize, String> {
    let found: Vec<_> =
        markings.iter().filter_map(|&marking| Some((marking, marking.find(draft)?))).collect();
    let (marking, one) = found[0];
    let Some(&(_, other)) = found.iter().find(|&&(_, place)| place != one) else { return Ok(one) };
    let cause = match marking {
        Marking::Text => "it is one's text and the other's label",
        Marking::Label(_) => "nothing shows whether the numbers count from 0 or from 1",
    };
    Err(format!(
        "the right answer {:?} could mean the choice {:?} or {:?}, since {cause}; mark right answers by letters such \
         as `Option B`",
        draft.right, draft.others[one], draft.others[other]
    ))
}

fn why_unmarked(header: &Header, mark: &str) -> String {
    if mark.is_empty() {
        return "no answer is marked right; mark one, or remove the row".into();
    }
    if Label::are_several(mark) {
        return format!("{mark:?} marks several answers right; keep one of them, and remove the others");
    }
    let advice = match header.is_right_first() {
        true => format!("{IF_ALL_WRONG}, and if not, correct it"),
        false => "correct it, or put quotes around any cell that holds the separator".into(),
    };
    format!("the right answer {mark:?} is not the letter, number or text of a choice; {advice}")
}

impl Marking {
    fn find(self, Draft { right: mark, others: choices, .. }: &Draft) -> Option<usize> {
        let place = match self {
            Self::Text => choices.iter().position(|choice| choice == mark).or_else(|| {
                let mut alike = (0..choices.len()).filter(|&place| are_alike(&choices[place], mark));
                alike.next().filter(|_| alike.next().is_none())
            }),
            Self::Label(first_number) => match Label::split(mark) {
                Some((label, text)) => {
                    label.place(first_number).filter(|&place| choices.get(place).is_some_and(|it| it == text))
                }
                None => Label::of(mark)?.place(first_number),
            },
        };
        place.filter(|&place| choices.get(place).is_some_and(|choice| !choice.is_empty()))
    }
}

/// The same but for case, or the same number, as `.2` and `0.2` are.
fn are_alike(one: &str, other: &str) -> bool {
    one.to_lowercase() == other.to_lowercase() || one.parse::<f64>().is_ok_and(|one| other.parse() == Ok(one))
}

/// Choices are shuffled, so those written `A) Venus` must lose their labels. `A. Lincoln` must keep his initial.
fn strip_labels(drafts: &mut [Draft]) {
    let bare: Vec<_> = drafts.iter().map(without_labels).collect();
    let is_plain = |draft: &Draft, bare: &[String]| {
        let texts = || bare.iter().filter(|text| !text.is_empty());
        let has_initial = |text: &String| matches!(text.as_bytes(), [b'A'..=b'Z', b'.', ..]);
        !draft.others[0].starts_with("A.")
            || (!texts().any(has_initial) && (texts().count() > 2 || drafts.len() > 1))
    };
    // One row that is plainly labelled speaks for the rest.
    if drafts.iter().zip(&bare).any(|(draft, bare)| bare.as_ref().is_some_and(|bare| is_plain(draft, bare))) {
        for (draft, bare) in drafts.iter_mut().zip(bare) {
            draft.others = bare.unwrap_or_else(|| draft.others.clone());
        }
    }
}

/// The choices' texts, if each starts with the label of its own place.
fn without_labels(draft: &Draft) -> Option<Vec<String>> {
    let text = |(place, choice): (usize, &String)| match Label::split(choice) {
        Some((label, text)) => (label.place(1) == Some(place)).then(|| text.to_owned()),
        None => choice.is_empty().then(String::new),
    };
    let has_choices = draft.others.iter().any(|choice| !choice.is_empty());
    draft.others.iter().enumerate().map(text).collect::<Option<_>>().filter(|_| has_choices)
}
