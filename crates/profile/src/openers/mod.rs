//! Openers: fixed builds for the first bags of a game.
//!
//! An opener is a list of steps, each a choice of builds. A build follows any of the step before that leaves the
//! board that it starts from, so no file spells out a tree, and mirrors join up by themselves.

mod cells;
mod deal;
mod diagram;
mod format;
mod graph;
mod pages;
mod progress;
mod share;

use std::sync::{Arc, LazyLock, OnceLock};

use downstack_core::{Board, Cell, PieceKind, Position};

use self::cells::Cells;
pub use self::deal::{Deal, NoDeal};
use self::diagram::Diagram;
use self::graph::Graph;
pub use self::progress::{Miss, Plan, Progress};

const MOST_STEPS: usize = 8;
const MOST_BUILDS: usize = 16;
const LONGEST_NAME: usize = 32;

macro_rules! built_in {
    ($($id:literal),* $(,)?) => {
        [$(($id, include_str!(concat!("../../../../assets/openers/", $id, ".ron")))),*]
    };
}

/// The easiest first.
static BUILT_IN: LazyLock<Vec<Opener>> = LazyLock::new(|| {
    let files = built_in![
        "tki-3",
        "dt-cannon",
        "perfect-clear",
        "mko",
        "grace-system",
        "albatross",
        "hachispin",
        "pelican",
        "flamingo",
        "mr-t-spins-std",
        "single-double-pc",
        "gamushiro",
        "honey-cup",
        "mountainous-2",
        "stray-cannon",
    ];
    files
        .iter()
        .map(|(id, text)| Opener::parse(id, id, text).expect("the built-in openers are tested"))
        .collect()
});

/// A first bag with its variants, and what follows it.
#[derive(Clone, Debug)]
pub struct Opener {
    /// The name of its file, less the ending.
    pub id: String,
    /// What to call it on screen.
    pub name: String,
    /// A few sentences about it, or nothing.
    pub about: String,
    steps: Vec<String>,
    /// Those of the file, and then their mirrors.
    builds: Arc<[Build]>,
    warnings: Vec<String>,
    source: Arc<str>,
    fitting_bags: Arc<OnceLock<u32>>,
}

/// One way to make one step of an opener.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Build {
    /// What tells it from the others of its step, or nothing.
    pub name: String,
    /// Counted from 0.
    pub step: usize,
    /// Whether it is the mirror of one in the file.
    pub is_mirror: bool,
    /// The spin that it must make.
    pub spin: Option<TSpin>,
    diagram: Diagram,
    /// Of the diagram. Searches ask for it at every turn.
    whole: Cells,
    follow_ups: Vec<usize>,
    /// The steps of the longest route through it.
    route_length: usize,
}

/// A full T-spin, by the rows that it clears.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TSpin {
    /// One row.
    Single = 1,
    /// Two.
    Double,
    /// Three.
    Triple,
}

impl TSpin {
    /// The rows that it clears.
    pub fn lines(self) -> u32 {
        self as u32
    }
}

impl Opener {
    /// The orders that a bag can have.
    pub const BAGS: u32 = 5040;

    /// Those that come with the game. The first call checks them, so it is not for the main thread.
    pub fn built_in() -> &'static [Self] {
        &BUILT_IN
    }

    /// The name of each step. There is at least one.
    pub fn steps(&self) -> &[String] {
        &self.steps
    }

    /// Every build, and then the mirror of each.
    pub fn builds(&self) -> &[Build] {
        &self.builds
    }

    /// The builds of one step, with their mirrors. Each step has some.
    pub fn builds_of(&self, step: usize) -> impl Iterator<Item = &Build> {
        self.builds.iter().filter(move |build| build.step == step)
    }

    /// The first build, and at each step its first follow-up.
    pub fn main_line(&self) -> impl Iterator<Item = &Build> {
        std::iter::successors(self.builds.first(), |build| Some(&self.builds[*build.follow_ups.first()?]))
    }

    /// The text of its file.
    pub fn source(&self) -> &str {
        &self.source
    }

    /// A sentence for each page of its fumen that was left out.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// How many of the [`BAGS`](Self::BAGS) first bags fit a build or its mirror, with hold and plain SRS. The first
    /// call counts them.
    pub fn fitting_bags(&self) -> u32 {
        *self.fitting_bags.get_or_init(|| share::fitting_bags(Graph::plain(self.builds.clone())))
    }

    /// The opener cut down to one route, which ends with the build at `index` of [`builds`](Self::builds).
    pub fn route_to(&self, index: usize) -> Option<Self> {
        let before = |later: &&Build| self.builds.iter().find(|build| build.leads_to(later));
        let mut route: Vec<_> =
            std::iter::successors(Some(self.builds.get(index)?), before).cloned().collect();
        route.reverse();
        let steps = self.steps[..route.len()].to_vec();
        Some(Self { steps, builds: linked(route), fitting_bags: Arc::default(), ..self.clone() })
    }

    /// `builds` are checked, and in the order of their steps.
    fn new(id: &str, name: String, names: Vec<Option<String>>, mut builds: Vec<Build>) -> Self {
        let count = builds.last().map_or(0, |build| build.step + 1);
        let name_of =
            |step: usize| names.get(step).cloned().flatten().unwrap_or(format!("Step {}", step + 1));
        let mirrors: Vec<_> = builds.iter().map(Build::mirrored).collect();
        builds.extend(mirrors);
        Self {
            id: id.into(),
            name,
            about: String::new(),
            steps: (0..count).map(name_of).collect(),
            builds: linked(builds),
            warnings: Vec::new(),
            source: "".into(),
            fitting_bags: Arc::default(),
        }
    }
}

fn linked(mut builds: Vec<Build>) -> Arc<[Build]> {
    let mut order: Vec<_> = (0..builds.len()).collect();
    order.sort_by_key(|&index| builds[index].step);
    for index in order.into_iter().rev() {
        let later: Vec<_> =
            (0..builds.len()).filter(|&later| builds[index].leads_to(&builds[later])).collect();
        let longest = later.iter().map(|&later| builds[later].route_length).max();
        builds[index].route_length = longest.unwrap_or(builds[index].step + 1);
        builds[index].follow_ups = later;
    }
    builds.into()
}

impl Build {
    /// Its cells before any row clears. What is there already is garbage, and one for any piece is `None`.
    pub fn cells(&self) -> impl Iterator<Item = (Position, Option<Cell>)> {
        let letters =
            PieceKind::ALL.map(|kind| (self.diagram.letters[kind as usize], Some(Cell::Piece(kind))));
        let sets =
            letters.into_iter().chain([(self.diagram.start, Some(Cell::Garbage)), (self.diagram.free, None)]);
        sets.flat_map(|(cells, content)| cells.positions().map(move |position| (position, content)))
    }

    /// Whether it leaves the board empty.
    pub fn is_perfect_clear(&self) -> bool {
        self.whole.len() == self.whole.full_rows().count_ones() as usize * Board::WIDTH as usize
    }

    /// Whether any build of the next step starts from what it leaves.
    pub fn has_follow_up(&self) -> bool {
        !self.follow_ups.is_empty()
    }

    fn new(name: String, step: usize, diagram: Diagram, spin: Option<TSpin>) -> Self {
        let whole = diagram.whole();
        Self { name, step, is_mirror: false, spin, diagram, whole, follow_ups: Vec::new(), route_length: 0 }
    }

    fn mirrored(&self) -> Self {
        Self {
            is_mirror: true,
            ..Self::new(self.name.clone(), self.step, self.diagram.mirrored(), self.spin)
        }
    }

    fn leads_to(&self, later: &Self) -> bool {
        later.step == self.step + 1 && later.diagram.start == self.whole.cleared()
    }

    fn check(&self, earlier: &[Self]) -> Result<(), String> {
        self.diagram.check(self.step == 0)?;
        let leads_here = |build: &Self| build.leads_to(self) || build.mirrored().leads_to(self);
        if self.step == 0 && !self.diagram.start.is_empty() {
            Err("there are `X` cells; the first step starts on an empty board, so draw them as pieces".into())
        } else if self.step > 0 && !earlier.iter().any(leads_here) {
            let before = earlier.iter().find(|build| build.step + 1 == self.step);
            let left =
                before.map(|build| Diagram { start: build.whole.cleared(), ..Diagram::default() }.to_rows());
            let remedy =
                left.map_or("draw that step too".into(), |rows| format!("its first leaves {rows:?}"));
            Err(format!("what is there already is not what a build of the step before leaves; {remedy}"))
        } else if self.is_possible() {
            Ok(())
        } else if self.spin.is_some() && (Self { spin: None, ..self.clone() }).is_possible() {
            Err("no order of the pieces makes that T-spin; change `spin`, or the cells around the T".into())
        } else {
            Err("no order places every piece; check that each has its shape, a way in and something under it"
                .into())
        }
    }
}
