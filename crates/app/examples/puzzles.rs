//! A puzzle pack with saved progress: `cargo run --example puzzles`, then choose Puzzles.

use downstack::engine::{Board, Ending, Gravity, PieceKind, Rules, Setup};
use downstack::{App, Canvas, Context, Hint, Input, Menu, Nav, Playfield, Scene, Transition, page};

struct Puzzle {
    name: &'static str,
    pieces: &'static str,
    /// Every one of these must be cleared.
    rows: &'static [&'static str],
}

const PUZZLES: &[Puzzle] = &[
    Puzzle { name: "Warm-up", pieces: "OO", rows: &["XXXX....XX", "XXXX....XX"] },
    Puzzle { name: "Two hooks", pieces: "LL", rows: &["XXX....XXX", "XXX....XXX"] },
    Puzzle { name: "The twist", pieces: "S", rows: &["XXXX..XXXX", "XXX..XXXXX"] },
    Puzzle { name: "Three in a box", pieces: "JJI", rows: &["XXX....XXX", "XXX....XXX", "XXX....XXX"] },
];

impl Puzzle {
    fn board(&self) -> Board {
        Board::from_rows(self.rows).expect("the puzzles are valid boards")
    }

    fn saved_as(&self) -> String {
        format!("puzzles.solved.{}", self.name)
    }

    fn start(&'static self, cx: &mut Context) -> Attempt {
        let mut setup = Setup::sprint(self.rows.len() as u32);
        setup.start.board = self.board();
        setup.start.queue = self.pieces.chars().filter_map(PieceKind::from_letter).collect();
        if let Rules::Modern(rules) = &mut setup.rules {
            (rules.gravity, rules.hold, rules.previews) = (Gravity::Off, false, 0);
        }
        let task = format!("Clear every row with {}", self.pieces);
        Attempt { puzzle: self, field: Playfield::new(&setup, cx).titled(self.name, task) }
    }
}

/// The list of puzzles.
#[derive(Default)]
struct Pack {
    menu: Menu,
}

impl Scene for Pack {
    fn enter(&mut self, cx: &mut Context) {
        let tick = |puzzle: &Puzzle| if cx.saved(&puzzle.saved_as()) == Some(true) { "  ✓" } else { "" };
        self.menu.set_items(PUZZLES.iter().map(|puzzle| format!("{}{}", puzzle.name, tick(puzzle))));
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        match self.menu.input(input) {
            Some(index) => Transition::push(PUZZLES[index].start(cx)),
            None if input.is(Nav::Back) => Transition::Pop,
            None => Transition::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let mut area = page(canvas, "Puzzles");
        self.menu.draw(canvas, area.cut_left(area.width / 2.0));
        let grid = canvas.well(area.inset(1.0, 0.0), 20);
        canvas.board(grid, &PUZZLES[self.menu.chosen()].board());
    }

    fn hints(&self) -> &[Hint] {
        &[Hint::CHOOSE, Hint::SELECT, Hint::BACK]
    }
}

/// One try at one puzzle.
struct Attempt {
    puzzle: &'static Puzzle,
    field: Playfield,
}

impl Scene for Attempt {
    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        if input.is(Nav::Retry) {
            *self = self.puzzle.start(cx);
        }
        self.field.input(input, cx)
    }

    fn update(&mut self, cx: &mut Context) -> Transition {
        self.field.update(cx);
        let game = self.field.game();
        if game.ending() == Some(Ending::Complete) {
            cx.save(&self.puzzle.saved_as(), true);
            return Transition::Pop;
        }
        if game.pieces() as usize >= self.puzzle.pieces.len() {
            *self = self.puzzle.start(cx);
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.field.draw(canvas);
    }

    fn hints(&self) -> &[Hint] {
        self.field.hints()
    }
}

/// The game with the pack in its menu.
pub fn app() -> App {
    App::new().menu_entry("Puzzles", Pack::default)
}

fn main() -> downstack::Result<()> {
    app().run()
}
