//! Drawing with other cells, or in a part of the canvas.

use glam::Vec2;

use crate::{Canvas, Point, Rect, Viewport};

/// Runs `draw` on a canvas of its own that fills `area`, whose cells are as large as a play area has room for.
pub fn within(canvas: &mut Canvas, area: Rect, draw: impl FnOnce(&mut Canvas)) {
    let (corner, size) = canvas.viewport.snap(area);
    let viewport = Viewport::new(size.x as u32, size.y as u32);
    with_viewport(canvas, viewport.with_cell(viewport.cell().min(canvas.viewport.cell())), corner, draw);
}

/// Runs `draw` in `inner`, moves what it drew to the pixel `corner`, and restates in ordinary cells all that is kept in
/// cells.
pub(crate) fn with_viewport(
    canvas: &mut Canvas,
    inner: Viewport,
    corner: Vec2,
    draw: impl FnOnce(&mut Canvas),
) {
    let (outer, pointer, list) = (canvas.viewport, canvas.pointer, &mut *canvas.list);
    list.mask_tiles.clear();
    let (back, front, blocks) = (list.back.len(), list.front.len(), list.blocks.len());
    let (first_target, first_line) = (canvas.targets.len(), canvas.transcript.lines.len());
    let (scale, origin) = (inner.cell() / outer.cell(), corner / outer.cell());
    canvas.viewport = inner;
    canvas.pointer = pointer.map(|Point { x, y }| Point::new((x - origin.x) / scale, (y - origin.y) / scale));
    let typing_area = canvas.typing_area.take();
    draw(canvas);
    (canvas.viewport, canvas.pointer) = (outer, pointer);

    let list = &mut *canvas.list;
    let shapes =
        list.back.iter_mut().skip(back).chain(&mut list.mask_tiles).chain(list.front.iter_mut().skip(front));
    shapes.for_each(|shape| shape.shift(corner));
    list.blocks.iter_mut().skip(blocks).for_each(|block| block.shift(corner));
    let targets = canvas.targets.iter_mut().skip(first_target).map(|(area, _)| area);
    let lines = canvas.transcript.lines.iter_mut().skip(first_line).map(|(_, area, _)| area);
    for area in targets.chain(lines).chain(canvas.typing_area.as_mut()) {
        *area = Rect::new(
            origin.x + area.x * scale,
            origin.y + area.y * scale,
            area.width * scale,
            area.height * scale,
        );
    }
    *canvas.typing_area = canvas.typing_area.or(typing_area);
}
