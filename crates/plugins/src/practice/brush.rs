//! Painting the board with the mouse.

use downstack_canvas::{Canvas, Grid, Point, Rect, TextStyle};
use downstack_core::PieceKind::{I, J, L, O, S, T, Z};
use downstack_core::{Board, Cell, Edit, Position};
use downstack_kit::widgets::ClickIds;
use downstack_kit::{Context, Input};
use downstack_words::tr;

use super::note::Note;
use super::{Practice, as_setup};

/// The last is the eraser.
const PAINTS: [Option<Cell>; 9] = [
    Some(Cell::Garbage),
    Some(Cell::Piece(I)),
    Some(Cell::Piece(O)),
    Some(Cell::Piece(T)),
    Some(Cell::Piece(S)),
    Some(Cell::Piece(Z)),
    Some(Cell::Piece(J)),
    Some(Cell::Piece(L)),
    None,
];
const SWATCH_PITCH: f32 = 1.25;
/// The rows above the well in which blocks are still drawn.
const HEADROOM: f32 = 3.0;
/// A stroke is traced in steps of this part of a cell, so that it leaves no gap however fast the mouse is.
const TRACE_STEP: f32 = 0.25;

#[derive(Default)]
pub(super) struct Brush {
    chosen: usize,
    ids: ClickIds,
    /// The inside of the well. Only drawing knows where that is.
    well: std::cell::Cell<Rect>,
    stroke: Option<Stroke>,
}

#[derive(Clone, Copy)]
struct Stroke {
    paint: Option<Cell>,
    reached: Point,
    /// The revision that it last made. While that is the present one, more paint is the same step of undo.
    revision: Option<u64>,
}

impl Brush {
    pub const HEIGHT: f32 = 3.0 * SWATCH_PITCH + 0.8;

    /// The mouse is followed only during a stroke, so that moving it costs no frames.
    pub fn update(&mut self, cx: &mut Context) {
        self.stroke.take_if(|_| !cx.is_dragging());
        if self.stroke.is_some() {
            cx.pointer();
        }
    }

    /// Draws the paints at the right of `area`.
    pub fn draw(&self, canvas: &mut Canvas, mut area: Rect, grid: Grid) {
        self.well.set(grid.bounds());
        canvas.text(
            tr("practice-paint"),
            TextStyle::Label.right().within(area.width),
            area.cut_top(0.8).right_middle(),
        );
        let (theme, corner) = (canvas.theme(), area.cut_right(3.0 * SWATCH_PITCH).top_left());
        for (index, paint) in PAINTS.into_iter().enumerate() {
            let [column, row] = [index % 3, index / 3].map(|place| (place as f32 + 0.5) * SWATCH_PITCH);
            let swatch = Rect::around(corner.offset(column, row), 1.14, 1.14);
            let is_pointed = canvas.clickable(swatch, self.ids.id(index));
            let outline = match (index == self.chosen, is_pointed) {
                (true, _) => theme.accent,
                (false, true) => theme.dim,
                (false, false) => theme.panel,
            };
            canvas.outlined(swatch, 0.24, theme.panel, outline);
            match paint {
                Some(cell) => canvas.blocks(&[Position::default()], swatch.centre(), 0.7, cell),
                None => {
                    for x in [-0.22, 0.22] {
                        let (from, to) = (swatch.centre().offset(x, -0.22), swatch.centre().offset(-x, 0.22));
                        canvas.line(from, to, 0.08, theme.dim);
                    }
                }
            }
        }
    }

    fn cell_at(&self, point: Point) -> Option<Position> {
        let well = self.well.get();
        let side = well.width / f32::from(Board::WIDTH);
        let reach = Rect { y: well.y - HEADROOM * side, height: well.height + HEADROOM * side, ..well };
        let (x, y) = ((point.x - well.x) / side, (well.bottom() - point.y) / side);
        reach.contains(point).then_some(Position { x: x as i8, y: y as i8 })
    }

    /// Answers the mouse, and returns the stroke if it has begun or moved, with the point that it came from.
    fn follow(&mut self, input: Input, board: &Board) -> Option<(Stroke, Point)> {
        self.chosen = self.ids.clicked(input, PAINTS.len()).unwrap_or(self.chosen);
        if let Some(at) = input.clicked_at().or(input.right_clicked_at()) {
            self.stroke = self.cell_at(at).map(|position| {
                // A stroke that starts on its own colour erases, so one button is enough.
                let paint = PAINTS[self.chosen];
                let erases = input.right_clicked_at().is_some() || board.get(position) == paint;
                Stroke { paint: paint.filter(|_| !erases), reached: at, revision: None }
            });
            return Some((self.stroke?, at));
        }
        let (stroke, to) = self.stroke.as_mut().zip(input.dragged_to())?;
        let from = std::mem::replace(&mut stroke.reached, to);
        Some((*stroke, from))
    }

    fn trace(&self, from: Point, to: Point) -> impl Iterator<Item = Position> {
        let (across, down) = (to.x - from.x, to.y - from.y);
        let steps = (across.hypot(down) / TRACE_STEP).ceil().max(1.0) as u16;
        (0..=steps).filter_map(move |step| {
            let share = f32::from(step) / f32::from(steps);
            self.cell_at(from.offset(across * share, down * share))
        })
    }
}

impl Practice {
    pub(super) fn paint(&mut self, input: Input, cx: &mut Context) {
        let Some((stroke, from)) = self.brush.follow(input, self.sandbox.game().board()) else { return };
        let (mut snapshot, mut refused) = (self.sandbox.snapshot(), None);
        for position in self.brush.trace(from, stroke.reached) {
            snapshot.game.edit(Edit::Cell(position, stroke.paint));
            refused = refused.or((snapshot.game.board().get(position) != stroke.paint).then_some(position));
        }
        let mut revision = stroke.revision;
        if snapshot.game.board() != self.game().board() {
            if revision == Some(self.sandbox.revision()) {
                self.sandbox.amend(as_setup(snapshot), cx.now());
            } else {
                self.sandbox.push(as_setup(snapshot), cx.now());
            }
            revision = Some(self.sandbox.revision());
        }
        self.brush.stroke = Some(Stroke { revision, ..stroke });
        self.brush.update(cx);

        let is_last_gap = |Position { y, .. }| {
            (0..Board::WIDTH).filter(|&x| self.game().board().get(Position { x, y }).is_none()).count() == 1
        };
        if refused.is_some_and(is_last_gap) {
            self.say(Note::new(tr("practice-paint"), tr("practice-paint-gap")));
        }
    }
}
