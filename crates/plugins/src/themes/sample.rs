//! A game that stands still in the middle of a quad, to show a theme's blocks, boxes and effects.

use downstack_canvas::{Canvas, extras};
use downstack_core::{Board, Command, Game, Micros, PieceKind, Setup, Step};
use downstack_play::{Aids, GameView, Observer};

const STACK: &[&str] = &[
    "L.........",
    "L..OO..SS.",
    "LLJOOTSSZ.",
    "JJJZTTTZZ.",
    "ILZZSSOOZ.",
    "ILZSSJOOT.",
    "ILLJJJLTT.",
    "IOOLLLLZT.",
    "XXXXXX.XXX",
    "XXXXXX.XXX",
];
/// In pixels.
const LEAST_CELL_FOR_FIGURES: f32 = 16.0;
const SINCE_THE_CLEAR: Micros = Micros::from_millis(170);

pub(super) struct Sample {
    game: Game,
    observer: Observer,
}

/// A stack of every colour, one piece from a quad.
pub(super) fn setup() -> Setup {
    use PieceKind::{I, J, L, O, S, T, Z};
    let mut setup = Setup::default();
    setup.start.board = Board::from_rows(STACK).expect("the sample is a valid board");
    (setup.start.queue, setup.start.held) = (vec![I, T, Z, J, O, L, I], Some(S));
    setup
}

impl Sample {
    pub fn new() -> Self {
        let (mut game, mut observer, mut events) = (Game::new(&setup()), Observer::default(), Vec::new());
        game.advance_to(Micros::ZERO, &mut events);
        for step in [Step::Clockwise, Step::FarRight, Step::HardDrop] {
            events.drain(..).for_each(|event| observer.read(&event, &game));
            game.apply(Micros::ZERO, Command::Step(step), &mut events);
        }
        events.iter().for_each(|event| observer.read(event, &game));
        Self { game, observer }
    }

    pub fn draw(&self, canvas: &mut Canvas, aids: Aids) {
        let Self { game, observer } = self;
        let view = GameView {
            title: "",
            detail: "",
            task: "",
            game,
            time: SINCE_THE_CLEAR,
            has_levels: false,
            observer,
            keys: None,
            aids,
        };
        if extras::cell_pixels(canvas) < LEAST_CELL_FOR_FIGURES {
            view.draw_bare(canvas)
        } else {
            view.draw(canvas)
        };
    }
}
