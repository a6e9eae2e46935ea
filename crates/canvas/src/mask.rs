//! The parts of the play area that never move, baked once into a texture with no colour in it.
//!
//! Each channel says how much of one theme colour a pixel takes, so colours change without a new bake.

use downstack_core::{Board, Rules};
use downstack_theme::{Colour, Theme};
use glam::{Mat4, UVec2, Vec2};

use crate::blocks::{WellInks, well_margin, well_shapes};
use crate::instances::{Ink, ink, unit_vector};
use crate::viewport::hairline;
use crate::{Canvas, Grid, Rect, Shape, Viewport};

const WELL: Ink = [255, 0, 0, 0];
const GRID: Ink = [0, 255, 0, 0];
const EDGE: Ink = [0, 0, 255, 0];
const PANEL: Ink = [0, 0, 0, 255];

// In cells.
const SIDE_WIDTH: f32 = 4.6;
/// What the box of figures gains where there is room: enough for a long score, and for two columns in a tall box.
const STATUS_EXTRA: f32 = 3.0;
const TALL_STATUS_EXTRA: f32 = 3.8;
const GAP: f32 = 0.5;
const HOLD_HEIGHT: f32 = 3.7;
const PREVIEWS_HEADING: f32 = 1.3;
const PREVIEW_HEIGHT: f32 = 2.4;
pub(crate) const ROOM_ABOVE: f32 = 3.0;
const ROOM_BELOW: f32 = 1.5;

/// Where the parts of the play area are.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct PlayArea {
    /// The cells of the well.
    pub grid: Grid,
    /// The box for the held piece, if the rules have one.
    pub hold: Option<Rect>,
    /// The box for the previews.
    pub next: Rect,
    /// The box for progress towards the goal.
    pub status: Rect,
    /// The free space left of the well, under the hold box.
    pub margin: Rect,
}

/// All that decides the baked texture: while two masks are equal, one bake serves.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Mask {
    cell: f32,
    rows: i8,
    has_hold: bool,
    previews: usize,
    status_width: f32,
    well_radius: f32,
    panel_radius: f32,
    panel_outline: f32,
}

/// A corner and a size, in the mask's pixels.
type Part = (Vec2, Vec2);

struct Parts {
    well: Part,
    hold: Option<Part>,
    next: Part,
    status: Part,
}

impl Mask {
    /// The box of figures is `extra` cells wider than the others.
    pub(crate) fn new(cell: f32, rules: &Rules, extra: f32) -> Self {
        Self {
            cell,
            rows: rules.visible_rows(),
            has_hold: rules.has_hold(),
            previews: rules.previews(),
            status_width: SIDE_WIDTH + extra,
            ..Self::default()
        }
    }

    /// For the middle of `viewport`, with a box of figures as wide as it can use.
    pub(crate) fn widened(viewport: Viewport, rules: &Rules) -> Self {
        let cell = viewport.cell();
        let spare =
            ((viewport.pixels().x as f32 - Self::new(cell, rules, 0.0).size().x as f32) / cell).floor() / 2.0;
        let most = if rules.previews() > 2 { STATUS_EXTRA } else { TALL_STATUS_EXTRA };
        Self::new(cell, rules, (spare - GAP).clamp(0.0, most))
    }

    pub(crate) fn with_look_of(self, Theme { boxes, .. }: &Theme) -> Self {
        Self {
            well_radius: boxes.well_radius.get(),
            panel_radius: boxes.panel_radius.get(),
            panel_outline: boxes.panel_outline.get(),
            ..self
        }
    }

    pub(crate) fn with_cell(self, cell: f32) -> Self {
        Self { cell, ..self }
    }

    /// The size of the texture.
    pub fn size(&self) -> UVec2 {
        let (corner, size) = self.parts().status;
        (corner + size).as_uvec2()
    }

    /// The shapes that, added together, make the texture.
    pub fn shapes(&self) -> Vec<Shape> {
        let parts = self.parts();
        let inks = WellInks { well: WELL, grid: GRID, edge: EDGE };
        let edge_share = (self.panel_outline * 255.0).round() as u8;
        let panel_edge: Ink = [0, 0, edge_share, 255 - edge_share];
        let panel = |(corner, size)| {
            Shape::rounded(corner, size, self.panel_radius * self.cell, PANEL)
                .bordered(hairline(self.cell), panel_edge)
        };
        well_shapes(parts.well.0 + well_margin(self.cell), self.cell, self.rows, self.well_radius, inks)
            .chain(parts.panels().map(panel))
            .collect()
    }

    pub(crate) fn tint(theme: &Theme) -> Mat4 {
        let vector = |colour: Colour| unit_vector(ink(colour));
        let (well, grid) = (vector(theme.well), vector(theme.grid.faded(theme.boxes.grid_strength.get())));
        // Grid lines are added where the well already is, so they carry the difference that they make.
        Mat4::from_cols(well, grid - well * grid.w, vector(theme.edge), vector(theme.panel))
    }

    fn parts(&self) -> Parts {
        let pixels = |cells: f32| (cells * self.cell).round();
        let (side, gap) = (pixels(SIDE_WIDTH), pixels(GAP));
        let well =
            Vec2::new(Board::WIDTH.into(), self.rows.into()) * self.cell + 2.0 * well_margin(self.cell);
        let right = side + gap + well.x + gap;
        let next_height = pixels(PREVIEWS_HEADING + PREVIEW_HEIGHT * self.previews as f32);
        Parts {
            well: (Vec2::new(side + gap, 0.0), well),
            hold: self.has_hold.then_some((Vec2::ZERO, Vec2::new(side, pixels(HOLD_HEIGHT)))),
            next: (Vec2::new(right, 0.0), Vec2::new(side, next_height)),
            status: (
                Vec2::new(right, next_height + gap),
                Vec2::new(pixels(self.status_width), well.y - next_height - gap),
            ),
        }
    }
}

impl Parts {
    fn panels(&self) -> impl Iterator<Item = Part> + use<> {
        self.hold.into_iter().chain([self.next, self.status])
    }
}

/// Shows the well and its boxes in the middle of the canvas, and says where they are.
pub fn play_area(canvas: &mut Canvas, rules: &Rules) -> PlayArea {
    centred(canvas, rules, Mask::new(canvas.viewport.cell(), rules, 0.0))
}

/// The same with a wider box of figures, if the window has room.
pub fn wide_play_area(canvas: &mut Canvas, rules: &Rules) -> PlayArea {
    centred(canvas, rules, Mask::widened(canvas.viewport, rules))
}

fn centred(canvas: &mut Canvas, rules: &Rules, mask: Mask) -> PlayArea {
    let cell = canvas.viewport.cell();
    let spare = canvas.viewport.pixels().as_vec2() - Mask::new(cell, rules, 0.0).size().as_vec2();
    canvas.list.mask_tiles.clear();
    canvas.show_mask(mask, ((spare + Vec2::Y * (ROOM_ABOVE - ROOM_BELOW) * cell) / 2.0).ceil())
}

/// Moves the well of `area` down by `cells`, to the nearest pixel.
pub fn push_well_down(canvas: &mut Canvas, area: &mut PlayArea, cells: f32) {
    let by = Vec2::Y * (cells * canvas.viewport.cell()).round();
    let corner = canvas.viewport.to_pixels(area.grid.bounds().top_left()).round();
    let is_its = |tile: &&mut Shape| {
        tile.bounds[..2] == (corner - well_margin(canvas.viewport.cell())).as_i16vec2().to_array()
    };
    canvas.list.mask_tiles.iter_mut().filter(is_its).for_each(|tile| tile.shift(by));
    area.grid.shift(by);
}

/// The place of preview number `index`, counted from 0.
pub fn preview(area: &PlayArea, index: usize) -> Rect {
    let y = area.next.y + PREVIEWS_HEADING - 0.15 + PREVIEW_HEIGHT * index as f32;
    Rect { y, height: PREVIEW_HEIGHT, ..area.next }
}

impl Canvas<'_> {
    /// Adds a play area with its top-left corner at the pixel `origin`.
    pub(crate) fn show_mask(&mut self, mask: Mask, origin: Vec2) -> PlayArea {
        let (viewport, cell) = (self.viewport, self.viewport.cell());
        let mask = mask.with_look_of(self.theme);
        let parts = mask.parts();

        // One tile for each part: on a software driver, even a transparent pixel costs time.
        let tile = |(corner, size): Part| Shape::texels(origin + corner, size, corner, [255; 4]);
        self.list.mask = mask;
        self.list.mask_tiles.extend(parts.panels().chain([parts.well]).map(tile));

        let place = |(corner, size): Part| viewport.to_rect(origin + corner, size);
        let mut margin = place((Vec2::ZERO, Vec2::new(parts.next.1.x, parts.well.1.y)));
        margin.cut_top(if mask.has_hold { HOLD_HEIGHT + GAP } else { 0.0 });
        PlayArea {
            grid: Grid::new(viewport, origin + parts.well.0 + well_margin(cell), cell, mask.rows),
            hold: parts.hold.map(place),
            next: place(parts.next),
            status: place(parts.status),
            margin,
        }
    }
}
