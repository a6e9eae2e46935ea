//! Packs of puzzles. A pack is a mode whose one picker has a puzzle for each option.

use downstack_core::{Board, Command, Ending, Fumen, FumenPage, Game, Micros, Setup, Step};
use serde::Deserialize;

use super::check::Fault;
use super::format::{Layer, PickerLayers};
use super::options::{LONGEST_QUEUE, Pieces, Rows};
use super::{Choice, Mode};
use crate::fields::Text;
use crate::{Picks, Settings};

/// The name of the picker, under which the menu remembers the last puzzle.
const PICKER: &str = "Puzzle";
const MOST_PUZZLES: usize = 500;
const MOST_STEPS: usize = 5000;

/// A mode that is an ordered list of puzzles. As a value to open, it leads to that list.
#[derive(Clone, Debug)]
pub struct Pack {
    mode: Mode,
    /// The puzzle to go straight to, counted from 0.
    pub first: Option<usize>,
}

impl Mode {
    /// Its puzzles, if it has any.
    pub fn pack(&self) -> Option<Pack> {
        self.root.is_pack.then(|| Pack { mode: self.clone(), first: None })
    }
}

impl Pack {
    /// The mode that it is.
    pub fn mode(&self) -> &Mode {
        &self.mode
    }

    /// The name of each puzzle. There is at least one, and they are all different.
    pub fn names(&self) -> impl ExactSizeIterator<Item = &str> {
        self.puzzles().iter().map(|puzzle| puzzle.name.0.as_str())
    }

    /// The game of the puzzle at `index`, or of the first if there are fewer.
    pub fn choice(&self, index: usize, settings: &Settings) -> Choice {
        let picks: Picks =
            self.names().nth(index).map(|name| (PICKER.into(), name.into())).into_iter().collect();
        self.mode.choice(&picks, settings)
    }

    /// The steps that solve the puzzle at `index`, if its author gave any.
    pub fn solution(&self, index: usize) -> Option<&[Step]> {
        Some(&self.puzzles().get(index)?.solution.as_ref()?.0)
    }

    /// The index of the puzzle that players know by `number`.
    ///
    /// # Errors
    /// The numbers that there are, in words for the command line.
    pub fn index_of(&self, number: u32) -> Result<usize, String> {
        let count = self.puzzles().len();
        let index = (number as usize).checked_sub(1).filter(|&index| index < count);
        index.ok_or_else(|| format!("{} has no puzzle {number}; use 1 to {count}", self.mode.id))
    }

    fn puzzles(&self) -> &[Layer] {
        &self.mode.root.pickers[0].options
    }
}

/// Turns any `puzzles` of `root` into its picker.
pub fn gather(root: &mut Layer) -> Result<(), Fault> {
    if root.puzzles.is_empty() {
        return Ok(());
    } else if !root.pickers.is_empty() {
        return Err(Fault::new(
            "pickers",
            "a pack of `puzzles` has no `pickers`; make a pack for each option",
        ));
    }
    let mut options: Vec<Layer> = Vec::new();
    for puzzle in std::mem::take(&mut root.puzzles) {
        let place = ["puzzles:".into(), format!("{:?}", puzzle.name.0)];
        for puzzle in by_page(puzzle).map_err(|fault| fault.within(place.clone()))? {
            if options.iter().any(|earlier| earlier.name == puzzle.name) {
                let advice = format!("two puzzles are named `{}`; rename one", puzzle.name.0);
                return Err(Fault { landmarks: place.into(), advice });
            } else if options.len() == MOST_PUZZLES {
                return Err(Fault::new(
                    "puzzles",
                    format!("there are too many; keep at most {MOST_PUZZLES} in a pack"),
                ));
            }
            options.push(puzzle);
        }
    }
    root.pickers.push(PickerLayers { name: PICKER.into(), options, default: 0 });
    root.is_pack = true;
    Ok(())
}

/// A puzzle for each page of its fumen, or itself if it has none.
fn by_page(mut puzzle: Layer) -> Result<Vec<Layer>, Fault> {
    if !puzzle.pickers.is_empty() {
        return Err(Fault::new("pickers", "a puzzle has no `pickers`; make a puzzle for each option"));
    } else if !puzzle.puzzles.is_empty() {
        return Err(Fault::new("puzzles", "a puzzle has no `puzzles`; move them to the pack's own list"));
    }
    let (pages, wanted) = match (puzzle.fumen.take(), puzzle.page.take()) {
        (None, None) => return Ok(vec![puzzle]),
        (None, Some(_)) => {
            return Err(Fault::new("page", "there is no `fumen` to take a page of; remove `page`"));
        }
        (Some(_), _) if puzzle.start.as_ref().is_some_and(|start| start.board.is_some()) => {
            return Err(Fault::new("board", "the `fumen` gives the board; remove one of the two"));
        }
        (Some(Pages(pages)), wanted) => (pages, wanted),
    };
    if let Some(number) = wanted.map(|number| number.0 as usize).or((pages.len() == 1).then_some(1)) {
        let advice = format!("the fumen has no such page; use 1 to {}", pages.len());
        let page = pages.get(number - 1).ok_or_else(|| Fault::new("page", advice))?;
        if page.quiz().is_some()
            && puzzle.start.as_ref().is_some_and(|start| start.queue.is_some() || start.held.is_some())
        {
            return Err(Fault::new("start", "the fumen's quiz gives the pieces; remove `queue` and `held`"));
        }
        return Ok(vec![on_page(puzzle, page)?]);
    } else if puzzle.solution.is_some() {
        return Err(Fault::new(
            "solution",
            "one solution cannot fit every page; add `page`, or remove `solution`",
        ));
    }
    let numbered = |(page, number): (&FumenPage, usize)| {
        let name = Text(format!("{} {number}", puzzle.name.0));
        on_page(Layer { name, written_as: Some(puzzle.name.0.clone()), ..puzzle.clone() }, page)
    };
    // One too many is enough to be refused.
    pages.iter().zip(1..=MOST_PUZZLES + 1).map(numbered).collect()
}

/// The puzzle's own pieces are for pages with no quiz.
fn on_page(mut puzzle: Layer, page: &FumenPage) -> Result<Layer, Fault> {
    let board = Board::from_rows(&page.board().to_rows())
        .map_err(|error| Fault::new("fumen", format!("in the page for `{}`, {error}", puzzle.name.0)))?;
    let start = puzzle.start.get_or_insert_default();
    start.board = Some(Rows(board));
    if let Some((held, mut queue)) = page.quiz() {
        queue.truncate(LONGEST_QUEUE);
        start.queue = Some(Pieces(queue));
        start.held = Some(Pieces(held.into_iter().collect()));
    } else if let words @ [_, ..] = &page.comment().split_whitespace().collect::<Vec<_>>()[..] {
        puzzle.task.get_or_insert(Text(
            words.join(" ").chars().filter(|letter| !letter.is_control()).take(120).collect(),
        ));
    }
    Ok(puzzle)
}

/// Plays `solution`, and says what is wrong if that does not meet the goal.
pub fn check_solution(setup: &Setup, Solution(steps): &Solution) -> Result<(), Fault> {
    let (mut game, mut events) = (Game::untimed(setup), Vec::new());
    steps.iter().for_each(|&step| game.apply(Micros::ZERO, Command::Step(step), &mut events));
    let outcome = match game.ending() {
        Some(Ending::Complete) => return Ok(()),
        Some(_) => "loses the game",
        None => "stops short of the goal",
    };
    let advice = format!(
        "this solution {outcome} at piece {}; take it out, and try its keys with `downstack sim`",
        game.pieces()
    );
    Err(Fault::new("solution", advice))
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub struct Pages(Vec<FumenPage>);

impl TryFrom<String> for Pages {
    type Error = downstack_core::FumenError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Fumen::decode(&text).map(|fumen| Self(fumen.pages().into()))
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub struct Solution(Vec<Step>);

impl TryFrom<String> for Solution {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let step = |word: &str| {
            let found = Step::NAMES.iter().find(|(name, _)| name.eq_ignore_ascii_case(word));
            found.map(|&(_, step)| step).ok_or_else(|| {
                let names: Vec<_> = Step::NAMES.iter().map(|(name, _)| *name).collect();
                format!("`{word:.20}` is not a step; use any of {}", names.join(" "))
            })
        };
        let words = text.split(|letter: char| letter.is_whitespace() || ",;".contains(letter));
        let steps: Vec<_> = words.filter(|word| !word.is_empty()).map(step).collect::<Result<_, _>>()?;
        if steps.len() > MOST_STEPS {
            return Err(format!("this has {} steps; use at most {MOST_STEPS}", steps.len()));
        }
        Ok(Self(steps))
    }
}
