// What surrounds a backdrop's `fn backdrop(at: vec2f) -> vec4f`. Colours are sRGB numbers from 0 to 1.

struct Game {
    // Of the window, in pixels.
    size: vec2f,
    // 1 outside a game.
    level: f32,
    // From 0 to 1 as the stack nears the top.
    danger: f32,
    // In seconds. It starts again each hour.
    time: f32,
    // In seconds, up to 4.
    since_clear: f32,
    clear_lines: f32,
    // From 0.15 for a single to 1 and more for a quad, a spin or a perfect clear.
    clear_power: f32,
    background: vec4f,
    well: vec4f,
    accent: vec4f,
    highlight: vec4f,
    good: vec4f,
    bad: vec4f,
    text: vec4f,
    // I, J, L, O, S, T, Z and garbage.
    pieces: array<vec4f, 8>,
}

@group(0) @binding(0) var<uniform> game: Game;
@group(0) @binding(1) var downstack_picture: texture_2d<f32>;
@group(0) @binding(2) var downstack_sampler: sampler;

// From 0 to 1, and the same throughout each unit square. Whole numbers give the same on every GPU.
fn game_random(at: vec2f) -> f32 {
    let cell = bitcast<vec2u>(vec2i(floor(at)));
    var bits = cell.x * 0x9e3779b1u ^ (cell.y * 0x85ebca6bu + 0x27d4eb2fu);
    bits = (bits ^ (bits >> 15u)) * 0x2c1b3c6du;
    bits = (bits ^ (bits >> 12u)) * 0x297a2d39u;
    return f32(bits >> 8u) / 16777216.0;
}

// From 0 to 1, with a hill or a hollow about every unit.
fn game_noise(at: vec2f) -> f32 {
    let along = smoothstep(vec2f(0.0), vec2f(1.0), fract(at));
    let top = mix(game_random(at), game_random(at + vec2f(1.0, 0.0)), along.x);
    let bottom = mix(game_random(at + vec2f(0.0, 1.0)), game_random(at + 1.0), along.x);
    return mix(top, bottom, along.y);
}

// `colour` with its hue turned by `radians`.
fn game_hue(colour: vec3f, radians: f32) -> vec3f {
    let grey = vec3f(0.57735);
    return mix(grey * dot(grey, colour), colour, cos(radians)) + cross(grey, colour) * sin(radians);
}

@vertex
fn downstack_place(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
    return vec4f(f32(index & 1u) * 2.0 - 1.0, f32(index >> 1u) * 2.0 - 1.0, 0.0, 1.0);
}

@fragment
fn downstack_paint(@builtin(position) position: vec4f) -> @location(0) vec4f {
    let colour = saturate(backdrop(position.xy / game.size));
    // Under half a step either way hides the bands of a dark gradient, and leaves an exact colour exact.
    let pixel = vec2u(position.xy) & vec2u(1u);
    let dither = (f32(2u * (pixel.x ^ pixel.y) + pixel.y) - 1.5) / (4.0 * 255.0);
    return vec4f(mix(game.background.rgb, colour.rgb, colour.a) + dither, 1.0);
}
