//! Boards and pieces.

use downstack_core::{Board, Cell, Piece, PieceKind, Position};
use downstack_theme::{Colour, Theme};
use glam::Vec2;

use crate::instances::{Ink, ink};
use crate::viewport::hairline;
use crate::{Block, Canvas, Point, Rect, Shape, Skin, Viewport};

/// Rows shown above the well, so that a new piece is seen whole.
const HEADROOM: i8 = 3;

/// Where the cells of a board lie on the canvas. Each is square and on whole pixels.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    viewport: Viewport,
    corner: Vec2,
    side: f32,
    rows: i8,
    headroom: i8,
}

impl Grid {
    pub(crate) fn new(viewport: Viewport, corner: Vec2, side: f32, rows: i8) -> Self {
        Self { viewport, corner, side, rows, headroom: HEADROOM }
    }

    /// The inside of the well.
    pub fn bounds(&self) -> Rect {
        self.viewport.to_rect(self.corner, Vec2::new(Board::WIDTH.into(), self.rows.into()) * self.side)
    }

    /// The square of the board's cell at `position`.
    pub fn square(&self, position: Position) -> Rect {
        self.viewport.to_rect(self.corner_of(position), Vec2::splat(self.side))
    }

    fn corner_of(&self, Position { x, y }: Position) -> Vec2 {
        self.corner + Vec2::new(x.into(), f32::from(self.rows) - 1.0 - f32::from(y)) * self.side
    }
}

/// The colour that `theme` gives to pieces of `kind`.
pub fn piece_colour(theme: &Theme, kind: PieceKind) -> Colour {
    let colours = &theme.pieces;
    match kind {
        PieceKind::I => colours.i,
        PieceKind::J => colours.j,
        PieceKind::L => colours.l,
        PieceKind::O => colours.o,
        PieceKind::S => colours.s,
        PieceKind::T => colours.t,
        PieceKind::Z => colours.z,
    }
}

/// The colour that `theme` gives to `cell`.
pub fn cell_colour(theme: &Theme, cell: Cell) -> Colour {
    match cell {
        Cell::Piece(kind) => piece_colour(theme, kind),
        Cell::Garbage => theme.pieces.garbage,
    }
}

impl Canvas<'_> {
    /// Gives later blocks the theme's colours for `level`. A frame starts with `None`: the plain colours.
    pub fn set_level(&mut self, level: Option<u32>) {
        self.palette = level.map_or(&self.theme.pieces, |level| self.theme.pieces_at(level));
    }

    /// The colour that pieces of `kind` are drawn in now.
    pub fn piece_colour(&self, kind: PieceKind) -> Colour {
        Skin::from(kind).colour(self.palette)
    }

    /// Draws an empty well of `rows` rows, as large as fits in `area`. Blocks above its top are not shown.
    pub fn well(&mut self, area: Rect, rows: i8) -> Grid {
        let (corner, room) = self.viewport.snap(area);
        let cells = Vec2::new(Board::WIDTH.into(), rows.max(1).into());
        let side = ((room - 2.0 * well_margin(self.viewport.cell())) / cells).min_element().floor().max(1.0);
        let corner = corner + ((room - cells * side) / 2.0).floor();
        let inks =
            WellInks { well: ink(self.theme.well), grid: ink(self.theme.grid), edge: ink(self.theme.edge) };
        self.list.back.extend(well_shapes(corner, side, rows, inks));
        Grid { headroom: 0, ..Grid::new(self.viewport, corner, side, rows) }
    }

    /// Draws the locked cells of `board`.
    pub fn board(&mut self, grid: Grid, board: &Board) {
        for (position, cell) in board.cells() {
            self.block(grid, position, cell_colour(self.theme, cell));
        }
    }

    /// Draws `piece` where it is.
    pub fn piece(&mut self, grid: Grid, piece: Piece) {
        for position in piece.cells() {
            self.block(grid, position, piece_colour(self.theme, piece.kind()));
        }
    }

    /// Draws the outline of `piece`.
    pub fn ghost(&mut self, grid: Grid, piece: Piece) {
        for position in piece.cells() {
            self.block_in(grid, position, piece_colour(self.theme, piece.kind()), true);
        }
    }

    /// Draws one block in any colour.
    pub fn block(&mut self, grid: Grid, position: Position, skin: impl Into<Skin>) {
        self.block_in(grid, position, skin.into().colour(self.palette), false);
    }

    /// Draws `cells` as blocks of `side` cells, centred on `centre` and tied to no board.
    pub fn blocks(&mut self, cells: &[Position], centre: Point, side: f32, skin: impl Into<Skin>) {
        let colour = skin.into().colour(self.palette);
        let side = (side * self.viewport.cell()).round().max(1.0);
        let offsets = cells.iter().map(|cell| Vec2::new(cell.x.into(), -f32::from(cell.y)) * side);
        let least = offsets.clone().fold(Vec2::INFINITY, Vec2::min);
        let most = offsets.clone().fold(Vec2::NEG_INFINITY, Vec2::max) + side;
        let origin = (self.viewport.to_pixels(centre) - (least + most) / 2.0).round();
        let block = |offset| Block { corner: origin + offset, side, colour: colour.to_rgba(), ghost: 0.0 };
        self.list.blocks.extend(offsets.map(block));
    }

    fn block_in(&mut self, grid: Grid, position: Position, colour: Colour, ghost: bool) {
        if position.y < grid.rows.saturating_add(grid.headroom) {
            let corner = grid.corner_of(position);
            self.list.blocks.push(Block {
                corner,
                side: grid.side,
                colour: colour.to_rgba(),
                ghost: ghost.into(),
            });
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct WellInks {
    pub well: Ink,
    pub grid: Ink,
    pub edge: Ink,
}

/// From the cells of a well to the outside of its edge.
pub(crate) fn well_margin(side: f32) -> f32 {
    3.0 * hairline(side)
}

/// A well and its grid lines, for cells of `side` pixels that start at `corner`.
pub(crate) fn well_shapes(corner: Vec2, side: f32, rows: i8, inks: WellInks) -> impl Iterator<Item = Shape> {
    let (line, margin) = (hairline(side), well_margin(side));
    let size = Vec2::new(Board::WIDTH.into(), rows.into()) * side;
    let well = Shape::rounded(corner - margin, size + 2.0 * margin, side * 0.14 + margin, inks.well);
    let rule = move |across: Vec2, index: i8| {
        let offset = across * (f32::from(index) * side - (line / 2.0).floor());
        Shape::rounded(corner + offset, across * line + (1.0 - across) * size, 0.0, inks.grid)
    };
    std::iter::once(well.bordered(line, inks.edge))
        .chain((1..Board::WIDTH).map(move |column| rule(Vec2::X, column)))
        .chain((1..rows).map(move |row| rule(Vec2::Y, row)))
}
