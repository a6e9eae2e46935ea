//! A pack of puzzles: the list, and each try at one.

mod attempt;

use downstack_canvas::{Canvas, Rect, TextStyle};
use downstack_core::{Game, PieceKind};
use downstack_kit::widgets::{Hint, Page, PageShape, TileLayout, Tiles, draw_button};
use downstack_kit::{Action, Context, Input, Nav, Registry, Scene, Transition};
use downstack_profile::{Choice, Mode, Pack};
use downstack_words::{tr, tr_written};

use self::attempt::Attempt;

const COLUMNS: usize = 8;
const GAP: f32 = 0.25;

/// Adds the `puzzle-pack` scene, which opens for a [`Pack`] or else shows the built-in one.
pub fn register(registry: &mut Registry) {
    registry.add("puzzle-pack", |cx| {
        PuzzleList::new(cx.modes().iter().find_map(Mode::pack).expect("a pack is built in"), cx)
    });
    registry.add_for("puzzle-pack", |cx, pack| PuzzleList::new(pack, cx));
}

/// The mode of `pack` as its file now has it.
fn listed<'a>(pack: &Pack, cx: &'a Context) -> Option<&'a Mode> {
    cx.modes().iter().find(|mode| mode.id == pack.mode().id && mode.name == pack.mode().name)
}

/// `pack` as its file now has it.
fn edited(pack: &Pack, cx: &Context) -> Pack {
    listed(pack, cx).and_then(Mode::pack).unwrap_or_else(|| pack.clone())
}

struct PuzzleList {
    pack: Pack,
    tiles: Tiles,
    solved: Vec<bool>,
    /// That of the chosen puzzle.
    choice: Choice,
}

impl PuzzleList {
    /// It starts on the puzzle that was asked for, or else on the first that is unsolved.
    fn new(pack: Pack, cx: &Context) -> Self {
        let solved: Vec<_> = cx.solved(&pack).collect();
        let mut tiles = Tiles::new(solved.len(), COLUMNS);
        tiles.choose(pack.first.or(solved.iter().position(|&is_solved| !is_solved)).unwrap_or(0));
        Self { choice: pack.choice(tiles.chosen(), cx.settings()), pack, tiles, solved }
    }

    /// Catches up with the pack's file and with what has been solved.
    fn refresh(&mut self, cx: &Context) {
        let (mut chosen, pack) = (self.tiles.chosen(), edited(&self.pack, cx));
        let solved: Vec<_> = cx.solved(&pack).collect();
        if solved != self.solved {
            // On from what has just been solved.
            chosen = (chosen..solved.len()).find(|&index| !solved[index]).unwrap_or(chosen);
            self.tiles = Tiles::new(solved.len(), COLUMNS);
            self.tiles.choose(chosen);
        }
        self.choice = pack.choice(self.tiles.chosen(), cx.settings());
        (self.pack, self.solved) = (pack, solved);
    }

    fn draw_tile(&self, canvas: &mut Canvas, index: usize, place: Rect, is_pointed: bool) {
        let theme = canvas.theme();
        let (fill, edge, ink) = match (index == self.tiles.chosen(), self.solved[index]) {
            (true, _) => (theme.accent, theme.accent, theme.background),
            (false, true) => (theme.well.mix(theme.good, 0.2), theme.well.mix(theme.good, 0.6), theme.text),
            (false, false) => (theme.well, theme.edge, theme.dim),
        };
        canvas.outlined(place, 0.25, fill, if is_pointed { theme.text } else { edge });
        // A tick too, for those who cannot tell the colours apart.
        let label = format_args!("{}{}", index + 1, if self.solved[index] { "✓" } else { "" });
        canvas.text(
            label,
            TextStyle::Figure.sized(0.56).coloured(ink).within(place.width - 0.15),
            place.centre(),
        );
    }

    fn draw_puzzle(&self, canvas: &mut Canvas, area: Rect) {
        canvas.panel(area);
        let (mut inside, setup) = (area.inset(0.8, 0.6), &self.choice.setup);
        let rows = (setup.start.board.stack_height() + 2).max(8);
        let well = if area.height > area.width {
            inside.cut_bottom(inside.height - 7.4)
        } else {
            inside.cut_right(6.5)
        };
        let grid = canvas.well(well.inset(0.3, 0.2), rows);
        canvas.board(grid, Game::new(setup).board());

        let heading = TextStyle::Heading.left().within(inside.width);
        canvas.text(tr_written(&self.choice.detail.words), heading, inside.cut_top(1.3).left_middle());
        let task = tr_written(self.choice.task.as_deref().unwrap_or_default());
        canvas.paragraph(
            task,
            TextStyle::Body.sized(0.54).left().dim(),
            inside.top_left().offset(0.0, 0.45),
            inside.width,
        );
        let mut row = inside.cut_bottom(1.6);
        draw_button(canvas, row.cut_left(3.0).inset(0.0, 0.15), tr("puzzles-play"));
        row.cut_left(0.3);
        let pieces: Vec<PieceKind> =
            setup.start.held.into_iter().chain(setup.start.queue.iter().copied()).collect();
        let shown = &pieces[..pieces.len().min(7)];
        let pitch = (row.width / shown.len() as f32).min(1.8);
        for &kind in shown {
            canvas.blocks(&setup.rules.spawn_shape(kind), row.cut_left(pitch).centre(), pitch / 4.6, kind);
        }
    }
}

impl Scene for PuzzleList {
    fn enter(&mut self, cx: &mut Context) {
        // A refresh would forget the puzzle that is still to be opened.
        if self.pack.first.is_none() {
            self.refresh(cx);
        }
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        // The first click on a puzzle shows it, and the second plays it.
        let was_chosen = self.tiles.chosen();
        let is_confirmed = self.tiles.input(input);
        if was_chosen != self.tiles.chosen() {
            self.choice = self.pack.choice(self.tiles.chosen(), cx.settings());
        } else if is_confirmed {
            return Transition::push(Attempt::new(&self.pack, was_chosen, cx));
        }
        if input.is(Nav::Back) { Transition::Pop } else { Transition::Stay }
    }

    fn update(&mut self, cx: &mut Context) -> Transition {
        if let Some(index) = self.pack.first.take() {
            return Transition::push(Attempt::new(&self.pack, index, cx));
        }
        if listed(&self.pack, cx).is_some_and(|mode| mode != self.pack.mode()) {
            self.refresh(cx);
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas) {
        let Page { mut area, shape } = Page::titled(canvas, tr_written(&self.pack.mode().name));
        let done = self.solved.iter().filter(|&&is_solved| is_solved).count();
        let progress = tr!("puzzles-progress", done, total = self.solved.len());
        canvas.text(progress, TextStyle::Label.left().within(area.width), area.cut_top(0.9).top_left());
        if shape == PageShape::Wide {
            self.draw_puzzle(canvas, area.cut_right((area.width * 0.42).min(14.0)));
            area.cut_right(1.0);
        } else {
            self.draw_puzzle(canvas, area.cut_bottom(7.6));
            area.cut_bottom(0.5);
        }
        let width = (area.width + GAP) / COLUMNS as f32 - GAP;
        let layout =
            TileLayout { columns: COLUMNS, height: width.min((area.height + GAP) / 6.0 - GAP), gap: GAP };
        self.tiles.draw(canvas, area, layout, |canvas, index, place, is_pointed| {
            self.draw_tile(canvas, index, place, is_pointed)
        });
    }

    fn hints(&self) -> &[Hint] {
        const CHOOSE: Hint = Hint::new(&[Action::Nav(Nav::Left), Action::Nav(Nav::Right)], "openers-choose");
        const PLAY: Hint = Hint::new(&[Action::Nav(Nav::Confirm)], "puzzles-play");
        &[CHOOSE, PLAY, Hint::BACK]
    }
}
