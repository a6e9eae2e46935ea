// What every shader shares. Lengths are in pixels, y grows downward, and colours are sRGB with their
// opacity multiplied in.

struct BlockLook {
    light: vec4f,
    dark: vec4f,
    gap: f32,
    radius: f32,
    relief: f32,
    ghost_fill: f32,
    ghost_outline: f32,
    ghost_width: f32,
    // The block shader has these two as constants instead.
    style: u32,
    patterns: u32,
}

struct Frame {
    projection: mat4x4f,
    mask_tint: mat4x4f,
    blocks: BlockLook,
    // Its first part is that of everything but the backdrop.
    opacity: vec4f,
}

@group(0) @binding(0) var<uniform> frame: Frame;
// The glyphs, or the baked mask.
@group(0) @binding(1) var sheet: texture_2d<f32>;
@group(0) @binding(2) var blended: sampler;
// A scene's pictures, or the theme's blocks.
@group(0) @binding(3) var art: texture_2d<f32>;

// A corner of an instance's bounds, in triangle-strip order. All else is worked out from each pixel's own place, so
// that an instance looks the same however its bounds are cut.
fn corner_of(bounds: vec4i, index: u32) -> vec4f {
    let pixel = select(bounds.xy, bounds.zw, vec2u(index & 1u, index >> 1u) == vec2u(1u));
    return frame.projection * vec4f(vec2f(pixel), 0.0, 1.0);
}

// How much of the pixel at `point` a rounded box around the origin covers, if the result is clamped to
// 0..1. It goes on rising by 1 for each pixel further inside, which gives borders for free.
fn depth_in_box(point: vec2f, half_size: vec2f, radius: f32) -> f32 {
    let past = abs(point) - half_size + radius;
    return 0.5 + radius - length(max(past, vec2f(0.0))) - min(max(past.x, past.y), 0.0);
}
