// Every block on screen, in one draw. The art is computed here, so it is sharp at any size.

// Fixed when the pipeline is made, so that a theme pays only for the art that it shows: a software
// driver would otherwise run every branch for every pixel.
override STYLE: u32;
override PATTERNS: bool;

const FLAT = 0u;
const BEVEL = 1u;
const ROUNDED = 2u;
const OUTLINE = 3u;
const CONNECTED = 4u;
const PIXEL = 5u;
const SKIN = 6u;

struct Block {
    @location(0) bounds: vec4i,
    @location(1) corner: vec2f,
    @location(2) side: f32,
    @location(3) colour: vec4f,
    @location(4) ghost: f32,
    // Its pattern, and a bit for each neighbour that it joins.
    @location(5) marks: vec2u,
    @location(6) tint: f32,
}

struct Fragment {
    @builtin(position) position: vec4f,
    // The centre of the face. In `shade` it becomes the pixel's offset from there.
    @location(0) @interpolate(flat, either) local: vec2f,
    // Half the side of the face, radius, rim width, and the relief or a skin's tint.
    @location(1) @interpolate(flat, either) face: vec4f,
    // The last part is the opacity of the pattern.
    @location(2) @interpolate(flat, either) colour: vec4f,
    // Of the rim and of the middle.
    @location(3) @interpolate(flat, either) opacity: vec2f,
    @location(4) @interpolate(flat, either) marks: vec2u,
}

@vertex
fn place(@builtin(vertex_index) index: u32, block: Block) -> Fragment {
    let look = frame.blocks;
    // Whole pixels keep every edge sharp and every gap the same.
    let gap = select(0.0, max(round(look.gap * block.side), 1.0), look.gap > 0.0);
    let side = block.side - gap;
    let face_corner = block.corner + ceil(gap / 2.0);

    let own_rim = select(0.06, 0.08, STYLE == OUTLINE);
    let rim = max(round(block.side * mix(own_rim, look.ghost_width, block.ghost)), 1.0);
    let opacity = mix(vec2f(1.0), vec2f(look.ghost_outline, look.ghost_fill), block.ghost);
    let solid = 1.0 - block.ghost;
    return Fragment(
        corner_of(block.bounds, index),
        face_corner + side / 2.0,
        vec4f(side / 2.0, min(look.radius * block.side, side / 2.0), rim, select(look.relief, block.tint, STYLE == SKIN) * solid),
        vec4f(block.colour.rgb, block.colour.a * solid * frame.opacity.x),
        opacity * block.colour.a * frame.opacity.x,
        block.marks,
    );
}

@fragment
fn shade(given: Fragment) -> @location(0) vec4f {
    var in = given;
    in.local = given.position.xy - given.local;
    var depth = depth_in_box(in.local, in.face.xx, in.face.y);
    if STYLE == CONNECTED {
        depth = depth_when_joined(in, depth);
    }
    let on_rim = 1.0 - saturate(depth - in.face.z);
    let relief = in.face.w;
    // From -1 to 1 across the face.
    let spot = in.local / in.face.x;

    var colour = in.colour.rgb;
    var opacity = mix(in.opacity.y, in.opacity.x, on_rim);
    if STYLE == BEVEL {
        // Lit from above: a gentle slope across the face, and a stronger one around the rim.
        colour = lit(colour, relief * -spot.y * (0.2 + 0.42 * on_rim * abs(spot.y)));
    } else if STYLE == ROUNDED {
        let from_light = spot - vec2f(-0.25, -0.45);
        let gloss = saturate(1.0 - length((spot - vec2f(-0.3, -0.5)) * vec2f(1.9, 3.2)));
        colour = lit(colour, relief * (0.3 - 0.33 * dot(from_light, from_light) + 1.1 * gloss));
    } else if STYLE == OUTLINE {
        let nearness = saturate(1.0 - depth / in.face.x);
        let glow = 0.2 + relief * 0.7 * nearness * nearness;
        colour = lit(colour, relief * 0.3 * on_rim);
        // The ghost has a fill of its own.
        opacity *= select(1.0, mix(glow, 1.0, on_rim), in.colour.a > 0.0);
    } else if STYLE == CONNECTED {
        colour = lit(colour, relief * 0.7 * on_rim);
    } else if STYLE == PIXEL {
        colour = mix(tile(in), frame.blocks.dark.rgb, relief * on_rim);
    }

    var painted = vec4f(colour, 1.0) * opacity;
    if STYLE == SKIN && in.colour.a > 0.0 {
        painted = skin(in) * in.colour.a;
    }
    if PATTERNS {
        painted = mix(painted, vec4f(pattern_ink(in.colour.rgb), 1.0) * in.colour.a, pattern_cover(in));
    }
    return painted * saturate(depth);
}

// The block's square of the theme's picture. Four samples keep it smooth when it is drawn small.
fn skin(in: Fragment) -> vec4f {
    // A block of a plain colour takes the picture of garbage.
    let square = f32(select(in.marks.x - 1u, 7u, in.marks.x == NO_PATTERN));
    let margin = 0.5 / f32(textureDimensions(art).y);
    var picture = vec4f(0.0);
    for (var index = 0u; index < 4u; index++) {
        let beside = vec2f(f32(index & 1u), f32(index >> 1u)) * 0.5 - 0.25;
        let spot = clamp(0.5 + 0.5 * (in.local + beside) / in.face.x, vec2f(margin), vec2f(1.0 - margin));
        picture += textureSampleLevel(art, blended, vec2f((square + spot.x) / 8.0, spot.y), 0.0) / 4.0;
    }
    return mix(picture, vec4f(in.colour.rgb, 1.0) * picture.a, in.face.w);
}

// Towards white for a positive `light`, and towards black for a negative one.
fn lit(colour: vec3f, light: f32) -> vec3f {
    return mix(colour, vec3f(step(0.0, light)), min(abs(light), 1.0));
}

// Only the three neighbours around the nearest corner matter to a pixel.
fn depth_when_joined(in: Fragment, depth_alone: f32) -> f32 {
    let toward = select(vec2i(-1), vec2i(1), in.local > vec2f(0.0));
    let across = joins(in, vec2i(toward.x, 0));
    let along = joins(in, vec2i(0, toward.y));
    let inside = in.face.x - abs(in.local);
    if across && along {
        let from_notch = 0.5 + length(max(inside, vec2f(0.0))) + min(max(inside.x, inside.y), 0.0);
        return select(from_notch, 2.0 * in.face.x, joins(in, toward));
    }
    return select(select(depth_alone, 0.5 + inside.x, along), 0.5 + inside.y, across);
}

// The bits are a square of three by three, in reading order, with the block itself in the middle.
fn joins(in: Fragment, toward: vec2i) -> bool {
    return ((in.marks.y >> u32(4 + toward.x + 3 * toward.y)) & 1u) == 1u;
}

// The side of one of the eight fat pixels across a tile.
fn fat_pixel(in: Fragment) -> f32 {
    return max(round(in.face.x / 4.0), 1.0);
}

// A glint in the top-left corner and a shadow opposite, unless a pattern needs the room.
fn tile(in: Fragment) -> vec3f {
    if PATTERNS && in.marks.x != NO_PATTERN {
        return in.colour.rgb;
    }
    let within_rim = in.face.x - in.face.z;
    let from_top_left = floor((within_rim + in.local) / fat_pixel(in));
    let from_bottom_right = floor((within_rim - in.local) / fat_pixel(in));
    let is_glint = all(from_top_left >= vec2f(1.0)) && from_top_left.x + from_top_left.y <= 3.0;
    let is_shadow = any(from_bottom_right < vec2f(1.0));
    let shaded = mix(in.colour.rgb, frame.blocks.dark.rgb, 0.3 * in.face.w * f32(is_shadow));
    return mix(shaded, frame.blocks.light.rgb, in.face.w * f32(is_glint));
}

// How much of the pixel the block's pattern covers.
fn pattern_cover(in: Fragment) -> f32 {
    let shown = f32(in.colour.a > 0.0);
    if STYLE == PIXEL {
        // Hard steps, a little finer than the tile's, so that small marks keep their shape.
        let stair = max(round(in.face.x / 6.0), 1.0);
        let stepped = sign(in.local) * (floor(abs(in.local) / stair) + 0.5) * stair;
        return shown * f32(depth_in_pattern(in.marks.x, stepped / in.face.x) > 0.0);
    }
    return shown * saturate(0.5 + depth_in_pattern(in.marks.x, in.local / in.face.x) * in.face.x);
}

// Whichever of the theme's two inks stands out more on a block of `colour`.
fn pattern_ink(colour: vec3f) -> vec3f {
    if STYLE == OUTLINE {
        return colour;
    }
    let look = frame.blocks;
    let is_light = dot(colour - mix(look.dark.rgb, look.light.rgb, 0.42), vec3f(0.3, 0.59, 0.11)) > 0.0;
    return select(look.light.rgb, look.dark.rgb, is_light);
}
