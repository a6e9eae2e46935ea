//! Reads a whole opener out of the pages of a fumen.
//!
//! Authors draw a build a page, with what came before in grey or still in colour, or they place a piece a page.
//! Pictures that are no build lie in between.

use downstack_core::{Fumen, FumenPage};

use super::diagram::Diagram;
use super::{Build, LONGEST_NAME, MOST_BUILDS, MOST_STEPS, TSpin};

const MOST_PAGES: usize = 200;

struct Draft {
    page: usize,
    name: String,
    step: usize,
    diagram: Diagram,
    /// What it leaves, in the colours of its page.
    left: Diagram,
}

/// The builds in `text`, and a sentence for each page that had to be left out.
pub(super) fn read(text: &str) -> Result<(Vec<Build>, Vec<String>), String> {
    let fumen = Fumen::decode(text).map_err(|error| error.to_string())?;
    if fumen.pages().len() > MOST_PAGES {
        return Err(format!("this fumen has {} pages; use at most {MOST_PAGES}", fumen.pages().len()));
    }
    let (mut drafts, mut builds, mut faults) = (Vec::new(), Vec::new(), Vec::new());
    for (number, page) in (1..).zip(fumen.pages()) {
        faults.extend(add_page(&mut drafts, number, page).err().map(|why| (number, why)));
    }
    drafts.sort_by_key(|draft| draft.step);
    for draft in drafts {
        let page = draft.page;
        match finish(draft, &builds) {
            Ok(build) => builds.push(build),
            Err(why) => faults.push((page, why)),
        }
    }
    faults.sort();
    if builds.is_empty() {
        return Err(match faults.first() {
            Some((page, why)) => {
                format!("this fumen has no first bag that can be built. On page {page}, {why}")
            }
            None => "this fumen has no pieces; draw the first bag in the pieces' colours".into(),
        });
    }
    Ok((builds, faults.iter().map(|(page, why)| format!("page {page} is left out: {why}")).collect()))
}

fn add_page(drafts: &mut Vec<Draft>, number: usize, page: &FumenPage) -> Result<(), String> {
    let picture = Diagram::from_page(page)?;
    if picture.pieces() == 0 {
        return Ok(());
    }
    let bases = (0..drafts.len()).filter(|&index| is_built_on(&picture, &drafts[index].left));
    let base = bases.max_by_key(|&index| drafts[index].left.whole().len());
    let start = base.map_or(picture.start, |index| drafts[index].left.whole());
    if base.is_none() && !start.is_empty() {
        return Err("its grey cells are not what an earlier page leaves; draw that page too".into());
    }
    let (diagram, full_rows) =
        (Diagram { start, ..picture.map(|cells| cells - start) }, picture.whole().full_rows());
    let left = picture.map(|cells| cells.without_rows(full_rows));
    if diagram.whole() == start {
        return Ok(());
    }
    let (step, is_on_last) =
        (base.map_or(0, |index| drafts[index].step + 1), base == drafts.len().checked_sub(1));
    // One more piece goes on with the last build, until that has cleared rows or used a bag.
    if let Some(last) = drafts.last_mut().filter(|_| is_on_last && diagram.pieces() == 1) {
        let mut longer = last.diagram;
        longer.letters = std::array::from_fn(|kind| longer.letters[kind] | diagram.letters[kind]);
        let is_open = last.diagram.whole() == start && picture.start == last.left.start;
        if is_open && longer.pieces() <= 7 && longer.check(last.step == 0).is_ok() {
            (last.diagram, last.left) = (longer, left);
            return Ok(());
        }
    }
    let comment = page.comment().trim();
    let is_name =
        comment.chars().count() <= LONGEST_NAME && !comment.starts_with("#Q=") && !comment.contains(is_unfit);
    drafts.push(Draft { page: number, name: if is_name { comment } else { "" }.into(), step, diagram, left });
    Ok(())
}

fn is_unfit(letter: char) -> bool {
    letter.is_control() || letter == char::REPLACEMENT_CHARACTER
}

/// Whether `picture` has all of `base`, in its colours or in grey, and no other grey.
fn is_built_on(picture: &Diagram, base: &Diagram) -> bool {
    let cells = base.whole();
    !cells.is_empty()
        && picture.whole().covers(cells)
        && cells.covers(picture.start)
        && picture.letters.iter().zip(base.letters).all(|(&drawn, before)| before.covers(drawn & cells))
}

fn finish(Draft { name, step, diagram, .. }: Draft, earlier: &[Build]) -> Result<Build, String> {
    if step >= MOST_STEPS || earlier.iter().filter(|build| build.step == step).count() >= MOST_BUILDS {
        return Err(format!(
            "there is no room for it; use at most {MOST_STEPS} steps of {MOST_BUILDS} builds"
        ));
    }
    let mut build = Build::new(name, step, diagram, None);
    build.check(earlier)?;
    let spins = [TSpin::Triple, TSpin::Double, TSpin::Single];
    build.spin = spins.into_iter().find(|&spin| Build { spin: Some(spin), ..build.clone() }.is_possible());
    Ok(build)
}
