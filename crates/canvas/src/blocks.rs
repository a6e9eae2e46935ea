//! Boards and pieces.

use bytemuck::Zeroable;
use downstack_core::{Board, Piece, PieceKind, Position};
use downstack_theme::{BlockStyle, Colour, Theme};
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

    pub(crate) fn shift(&mut self, by: Vec2) {
        self.corner += by;
    }

    fn corner_of(&self, Position { x, y }: Position) -> Vec2 {
        self.corner + Vec2::new(x.into(), f32::from(self.rows) - 1.0 - f32::from(y)) * self.side
    }
}

impl Canvas<'_> {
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
        let Theme { well, grid, edge, boxes, .. } = self.theme;
        let inks =
            WellInks { well: ink(*well), grid: ink(grid.faded(boxes.grid_strength.get())), edge: ink(*edge) };
        well_shapes(corner, side, rows, boxes.well_radius.get(), inks).for_each(|shape| self.push(shape));
        Grid { headroom: 0, ..Grid::new(self.viewport, corner, side, rows) }
    }

    /// Draws the locked cells of `board`.
    pub fn board(&mut self, grid: Grid, board: &Board) {
        board_with(self, grid, board, |_, skin| skin);
    }

    /// Draws `piece` where it is.
    pub fn piece(&mut self, grid: Grid, piece: Piece) {
        self.place_joined(grid, &piece.cells(), self.dress(piece.kind().into()));
    }

    /// Draws the outline of `piece`.
    pub fn ghost(&mut self, grid: Grid, piece: Piece) {
        self.place_joined(grid, &piece.cells(), Block { ghost: 1.0, ..self.dress(piece.kind().into()) });
    }

    /// Draws one block, joined to no other.
    pub fn block(&mut self, grid: Grid, position: Position, skin: impl Into<Skin>) {
        self.place(grid, position, self.dress(skin.into()));
    }

    /// Draws `cells` as blocks of `side` cells, centred on `centre` and tied to no board.
    pub fn blocks(&mut self, cells: &[Position], centre: Point, side: f32, skin: impl Into<Skin>) {
        let side = (side * self.viewport.cell()).round().max(1.0);
        let offset = |cell: &Position| Vec2::new(cell.x.into(), -f32::from(cell.y)) * side;
        let least = cells.iter().map(offset).fold(Vec2::INFINITY, Vec2::min);
        let most = cells.iter().map(offset).fold(Vec2::NEG_INFINITY, Vec2::max) + side;
        let origin = (self.viewport.to_pixels(centre) - (least + most) / 2.0).round();
        let block = self.dress(skin.into());
        for cell in cells {
            let joins = self.joins(*cell, |neighbour| cells.contains(&neighbour));
            self.push_block(Block { corner: origin + offset(cell), side, joins, ..block });
        }
    }

    /// A solid block in `skin`, with no place yet.
    fn dress(&self, skin: Skin) -> Block {
        Block {
            colour: skin.colour(self.palette).to_rgba(),
            pattern: skin.pattern(),
            tint: skin.share_of_colour(),
            ..Block::zeroed()
        }
    }

    fn joins(&self, Position { x, y }: Position, is_kin: impl Fn(Position) -> bool) -> u16 {
        if self.theme.blocks.style != BlockStyle::Connected {
            return 0;
        }
        let neighbour = |bit: i8| Position { x: x.wrapping_add(bit % 3 - 1), y: y.wrapping_sub(bit / 3 - 1) };
        (0..9).filter(|&bit| is_kin(neighbour(bit))).map(|bit| 1 << bit).sum()
    }

    fn place_joined(&mut self, grid: Grid, cells: &[Position], block: Block) {
        for &position in cells {
            let joins = self.joins(position, |neighbour| cells.contains(&neighbour));
            self.place(grid, position, Block { joins, ..block });
        }
    }

    fn place(&mut self, grid: Grid, position: Position, block: Block) {
        if position.y < grid.rows.saturating_add(grid.headroom) {
            self.push_block(Block { corner: grid.corner_of(position), side: grid.side, ..block });
        }
    }
}

/// The cells of a board with no well: as large as fits across `area`, and standing on its bottom edge.
pub fn bare_grid(canvas: &Canvas, area: Rect) -> Grid {
    let (corner, room) = canvas.viewport.snap(area);
    let side = (room.x / f32::from(Board::WIDTH)).floor().max(1.0);
    let rows = (room.y / side).clamp(0.0, Board::HEIGHT.into()) as i8;
    let spare = room - Vec2::new(Board::WIDTH.into(), rows.into()) * side;
    Grid {
        headroom: 0,
        ..Grid::new(canvas.viewport, corner + Vec2::new((spare.x / 2.0).floor(), spare.y), side, rows)
    }
}

/// Like [`Canvas::board`], with each block's skin passed through `restyle`.
pub fn board_with(canvas: &mut Canvas, grid: Grid, board: &Board, restyle: impl Fn(Position, Skin) -> Skin) {
    for (position, cell) in board.cells() {
        let joins = canvas.joins(position, |neighbour| board.get(neighbour) == Some(cell));
        canvas.place(grid, position, Block { joins, ..canvas.dress(restyle(position, cell.into())) });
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
pub(crate) fn well_shapes(
    corner: Vec2,
    side: f32,
    rows: i8,
    radius: f32,
    inks: WellInks,
) -> impl Iterator<Item = Shape> {
    let (line, margin) = (hairline(side), well_margin(side));
    let size = Vec2::new(Board::WIDTH.into(), rows.into()) * side;
    let outer_radius = if radius > 0.0 { side * radius + margin } else { 0.0 };
    let well = Shape::rounded(corner - margin, size + 2.0 * margin, outer_radius, inks.well);
    let rule = move |across: Vec2, index: i8| {
        let offset = across * (f32::from(index) * side - (line / 2.0).floor());
        Shape::rounded(corner + offset, across * line + (1.0 - across) * size, 0.0, inks.grid)
    };
    std::iter::once(well.bordered(line, inks.edge))
        .chain((1..Board::WIDTH).map(move |column| rule(Vec2::X, column)))
        .chain((1..rows).map(move |row| rule(Vec2::Y, row)))
}
