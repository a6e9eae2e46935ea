// The baked mask, in the theme's colours. It covers more pixels than anything else, so it does next to nothing.

// The part of a shape that a tile of the mask uses.
struct Tile {
    @location(0) bounds: vec4i,
    @location(1) first_texel: vec2f,
}

struct Fragment {
    @builtin(position) position: vec4f,
    @location(0) @interpolate(flat, either) first_texel: vec2f,
    // The colour of each channel. A software driver reads these far faster than it reads the uniform.
    @location(1) @interpolate(flat, either) well: vec4f,
    @location(2) @interpolate(flat, either) grid: vec4f,
    @location(3) @interpolate(flat, either) edge: vec4f,
    @location(4) @interpolate(flat, either) panel: vec4f,
}

@vertex
fn place(@builtin(vertex_index) index: u32, tile: Tile) -> Fragment {
    let tint = frame.mask_tint * frame.opacity.x;
    return Fragment(corner_of(tile.bounds, index), tile.first_texel, tint[0], tint[1], tint[2], tint[3]);
}

@fragment
fn tint(in: Fragment) -> @location(0) vec4f {
    return mat4x4f(in.well, in.grid, in.edge, in.panel) * textureLoad(sheet, vec2i(in.position.xy - in.first_texel), 0);
}
