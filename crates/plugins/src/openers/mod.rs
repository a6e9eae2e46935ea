//! Openers: the list of them, and a trainer for each.

mod attempt;
mod dealer;
mod list_view;
mod picture;
mod score;
mod trainer;
mod trainer_view;

use downstack_canvas::Canvas;
use downstack_core::{Fumen, Setup};
use downstack_kit::widgets::{Hint, Tiles};
use downstack_kit::{
    Action, AddedOpener, Context, Customise, Input, Nav, OpenerList, Registry, Reply, Scene, Transition,
};
use downstack_profile::openers::Opener;
use downstack_words::tr;

use self::score::Score;
use self::trainer::Trainer;
use crate::fumen_problem::fumen_problem;

const COLUMNS: usize = 4;

/// Adds the `openers` scene with its menu entry, and `opener-trainer`, which opens for an [`Opener`].
pub fn register(registry: &mut Registry) {
    let about = "Learn the well-known first bags and their follow-ups, or add your own from a fumen.";
    registry.add("openers", |_| List::new());
    registry.list_in_menu("Openers", about, "openers").demo = Some(Setup::default());
    registry.add_for("opener-trainer", |cx, opener| Trainer::new(opener, cx));
}

struct List {
    /// Empty until they have been read.
    openers: Vec<(Opener, Score)>,
    tiles: Tiles,
    listed: Reply<OpenerList>,
    /// Those that the player has been told of.
    problems: Vec<String>,
    pasted: Reply<String>,
    added: Reply<AddedOpener>,
    /// The id to choose when the list arrives.
    wanted: Option<String>,
    has_paste_key: bool,
}

impl List {
    fn new() -> Self {
        Self {
            openers: Vec::new(),
            tiles: Tiles::new(0, COLUMNS),
            listed: Reply::default(),
            problems: Vec::new(),
            pasted: Reply::default(),
            added: Reply::default(),
            wanted: None,
            has_paste_key: true,
        }
    }

    fn chosen(&self) -> Option<&Opener> {
        self.openers.get(self.tiles.chosen()).map(|(opener, _)| opener)
    }

    fn show(&mut self, list: OpenerList, cx: &mut Context) {
        for problem in list.problems.iter().filter(|problem| !self.problems.contains(problem)) {
            cx.notify(problem);
        }
        let wanted = self.wanted.take().or(self.chosen().map(|opener| opener.id.clone()));
        if list.openers.len() != self.openers.len() {
            self.tiles = Tiles::new(list.openers.len(), COLUMNS);
        }
        self.tiles
            .choose(list.openers.iter().position(|opener| Some(&opener.id) == wanted.as_ref()).unwrap_or(0));
        self.openers =
            list.openers.into_iter().map(|opener| (opener.clone(), Score::of(&opener, cx))).collect();
        self.problems = list.problems;
    }

    fn welcome(&mut self, added: AddedOpener, cx: &mut Context) {
        match (added.left_out.as_slice(), added.file.as_ref().map(|file| file.display())) {
            // The list goes to it.
            ([], _) => {}
            ([why], None) => cx.notify(tr!("openers-added-but", why)),
            ([why], Some(file)) => cx.notify(tr!("openers-added-as-but", file, why)),
            (all, None) => cx.notify(tr!("openers-added-without", count = all.len())),
            (all, Some(file)) => cx.notify(tr!("openers-added-as-without", file, count = all.len())),
        }
        (self.wanted, self.listed) = (Some(added.id), cx.openers());
    }
}

impl Scene for List {
    /// The files may have been edited meanwhile, and the scores have moved.
    fn enter(&mut self, cx: &mut Context) {
        self.openers.iter_mut().for_each(|(opener, score)| *score = Score::of(opener, cx));
        self.listed = cx.openers();
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        // The first click on an opener shows it, and the second trains it.
        let was_chosen = self.tiles.chosen();
        if input.is(Nav::Back) {
            return Transition::Pop;
        } else if input.is(Nav::Paste) || (input.is(Nav::ViewOther) && !self.has_paste_key) {
            self.pasted = cx.paste();
        } else if !self.openers.is_empty() && self.tiles.input(input) && was_chosen == self.tiles.chosen() {
            return self.chosen().cloned().map_or(Transition::Stay, Transition::open);
        }
        Transition::Stay
    }

    fn update(&mut self, cx: &mut Context) -> Transition {
        self.has_paste_key = cx.control_for(Action::Nav(Nav::Paste)).is_some();
        match self.pasted.take() {
            None => {}
            // The store would refuse it too, but in English.
            Some(Ok(text)) => match Fumen::decode(&text) {
                Ok(_) => self.added = cx.add_opener(text),
                Err(error) => cx.notify(tr!("openers-not-added", why = fumen_problem(&error))),
            },
            Some(Err(why)) => cx.notify(why),
        }
        match self.added.take() {
            None => {}
            Some(Ok(added)) => self.welcome(added, cx),
            Some(Err(why)) => cx.notify(tr!("openers-not-added", why)),
        }
        match self.listed.take() {
            None => {}
            Some(Ok(list)) => self.show(list, cx),
            Some(Err(why)) => cx.notify(why),
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.draw_list(canvas);
    }

    fn hints(&self) -> &[Hint] {
        const CHOOSE: Hint = Hint::new(&[Action::Nav(Nav::Left), Action::Nav(Nav::Right)], "openers-choose");
        const TRAIN: Hint = Hint::new(&[Action::Nav(Nav::Confirm)], "openers-train");
        const PASTE: Hint = Hint::new(&[Action::Nav(Nav::Paste)], "practice-paste-fumen");
        // A pad has no button for pasting.
        const PAD_PASTE: Hint = Hint::new(&[Action::Nav(Nav::ViewOther)], "practice-paste-fumen");
        if self.has_paste_key {
            &[CHOOSE, TRAIN, PASTE, Hint::BACK]
        } else {
            &[CHOOSE, TRAIN, PAD_PASTE, Hint::BACK]
        }
    }
}
