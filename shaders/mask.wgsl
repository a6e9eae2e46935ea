// The baked mask, in the theme's colours. It covers more pixels than anything else, so it does next to nothing.

// The part of a shape that a tile of the mask uses.
struct Tile {
    @location(0) corner: vec2f,
    @location(1) size: vec2f,
    @location(2) corner_in_sheet: vec2f,
}

struct Fragment {
    @builtin(position) position: vec4f,
    @location(0) @interpolate(perspective) in_sheet: vec2f,
    // The colour of each channel. A software driver reads these far faster than it reads the uniform.
    @location(1) @interpolate(flat, either) well: vec4f,
    @location(2) @interpolate(flat, either) grid: vec4f,
    @location(3) @interpolate(flat, either) edge: vec4f,
    @location(4) @interpolate(flat, either) panel: vec4f,
}

@vertex
fn place(@builtin(vertex_index) index: u32, tile: Tile) -> Fragment {
    let offset = unit_corner(index) * tile.size;
    let in_sheet = (tile.corner_in_sheet + offset) / vec2f(textureDimensions(sheet));
    let tint = frame.mask_tint;
    return Fragment(to_clip(tile.corner + offset), in_sheet, tint[0], tint[1], tint[2], tint[3]);
}

@fragment
fn tint(in: Fragment) -> @location(0) vec4f {
    return mat4x4f(in.well, in.grid, in.edge, in.panel) * textureSampleLevel(sheet, nearest, in.in_sheet, 0.0);
}
