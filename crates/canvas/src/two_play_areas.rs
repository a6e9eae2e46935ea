//! Two play areas on one canvas. The one baked mask is shown twice, so they cost no further draw.

use downstack_core::Rules;
use glam::Vec2;

use crate::inset::with_viewport;
use crate::mask::ROOM_ABOVE;
use crate::{Canvas, Mask, PlayArea, Viewport, extras};

// In the play areas' own cells.
const LEAST_GAP: f32 = 0.8;
const MOST_GAP: f32 = 3.0;
const LEAST_MARGIN: f32 = 0.2;

/// Shows two play areas, side by side or one above the other, whichever lets them be larger.
///
/// Inside `draw`, a cell is the side of a block in these wells, which may be less than it is outside.
pub fn two_play_areas(canvas: &mut Canvas, rules: &Rules, draw: impl FnOnce(&mut Canvas, [PlayArea; 2])) {
    let outer = canvas.viewport;
    let fitting = |cell: u32| Some((cell as f32, arrange(outer, cell as f32, rules)?));
    let (cell, origins) = (1..=outer.cell() as u32).rev().find_map(fitting).unwrap_or((1.0, [Vec2::ZERO; 2]));
    with_viewport(canvas, outer.with_cell(cell), Vec2::ZERO, |canvas| {
        let areas = origins.map(|origin| canvas.show_mask(mask(cell, rules), origin));
        draw(canvas, areas);
    });
}

/// The classic rules are played for score, which needs a wider box.
fn mask(cell: f32, rules: &Rules) -> Mask {
    Mask::new(cell, rules, if matches!(rules, Rules::Modern(_)) { 0.0 } else { 1.6 })
}

/// The corners of two masks with cells of `cell` pixels, if they fit.
fn arrange(viewport: Viewport, cell: f32, rules: &Rules) -> Option<[Vec2; 2]> {
    let above = Vec2::Y * ROOM_ABOVE * cell;
    let each = mask(cell, rules).size().as_vec2() + above;
    let keys = extras::keys_rise(viewport.bounds()) + 0.6;
    let room = viewport.pixels().as_vec2() - Vec2::new(2.0 * LEAST_MARGIN * cell, keys * viewport.cell());
    [Vec2::X, Vec2::Y].into_iter().find_map(|along| {
        let spare = room - each * (1.0 + along);
        let gap = along * (spare / 3.0).clamp(Vec2::splat(LEAST_GAP * cell), Vec2::splat(MOST_GAP * cell));
        let first = (spare - gap) / 2.0 + above + Vec2::X * LEAST_MARGIN * cell;
        spare.cmpge(gap).all().then(|| [first.ceil(), (first + along * each + gap).ceil()])
    })
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use downstack_theme::Theme;

    use super::*;
    use crate::Painter;

    #[test]
    fn the_wells_stand_side_by_side_unless_the_window_is_tall() {
        for (width, height, cell, is_stacked) in
            [(1280, 720, 29.0, false), (640, 480, 15.0, false), (1080, 1920, 38.0, true)]
        {
            let mut painter = Painter::new(Viewport::new(width, height));
            let list = painter.paint(&Theme::default(), |canvas| {
                two_play_areas(canvas, &Rules::default(), |canvas, areas| {
                    let [first, second] = areas.map(|area| area.grid.bounds());
                    assert_eq!((canvas.viewport.cell(), first.x == second.x), (cell, is_stacked));
                    assert!(areas[1].status.right() < canvas.bounds().right());
                });
            });
            assert_eq!(list.mask_tiles.len(), 8);
        }
    }

    #[test]
    fn a_click_lands_where_the_smaller_cells_put_its_target() {
        let (mut painter, pixel) = (Painter::new(Viewport::new(640, 480)), Cell::new(Vec2::ZERO));
        painter.paint(&Theme::default(), |canvas| {
            two_play_areas(canvas, &Rules::default(), |canvas, [_, second]| {
                canvas.clickable(second.status, 7);
                pixel.set(canvas.viewport.to_pixels(second.status.centre()));
            });
        });
        painter.point_at(Some(pixel.get().into()));
        assert_eq!(painter.pointed_target(), Some(7));
    }
}
