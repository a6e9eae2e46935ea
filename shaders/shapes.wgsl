// Boxes at any angle, gradients, glow, glyphs and pictures.

// Fixed when the pipeline is made, so that only a frame with pictures pays for sampling them.
override PICTURES: bool;

const BOX = 0u;
const GRADIENT = 1u;
const GLOW = 2u;
const TEXELS = 3u;
const PICTURE = 4u;

// `Shape` in instances.rs says what each part means for each kind.
struct Shape {
    @location(0) bounds: vec4i,
    @location(1) centre: vec2f,
    @location(2) axis: vec2f,
    @location(3) outline: vec4f,
    @location(4) fill: vec4f,
    @location(5) second: vec4f,
    @location(6) kind: u32,
}

struct Fragment {
    @builtin(position) position: vec4f,
    // The centre, and then the axis.
    @location(0) @interpolate(flat, either) pose: vec4f,
    @location(1) @interpolate(flat, either) outline: vec4f,
    @location(2) @interpolate(flat, either) fill: vec4f,
    @location(3) @interpolate(flat, either) second: vec4f,
    @location(4) @interpolate(flat, either) kind: u32,
}

@vertex
fn place(@builtin(vertex_index) index: u32, shape: Shape) -> Fragment {
    let opacity = frame.opacity.x;
    let pose = vec4f(shape.centre, shape.axis);
    return Fragment(corner_of(shape.bounds, index), pose, shape.outline, shape.fill * opacity, shape.second * opacity, shape.kind);
}

@fragment
fn paint(in: Fragment) -> @location(0) vec4f {
    let offset = in.position.xy - in.pose.xy;
    if in.kind == TEXELS {
        return in.fill * textureLoad(sheet, vec2i(offset), 0).r;
    }
    if PICTURES && in.kind == PICTURE {
        return in.fill * textureSampleLevel(art, blended, clamp(offset * in.pose.zw, in.outline.xy, in.outline.zw), 0.0);
    }
    let local = vec2f(dot(offset, in.pose.zw), dot(offset, vec2f(-in.pose.w, in.pose.z)));
    let depth = depth_in_box(local, in.outline.xy, in.outline.z);

    // How much the pixel takes of the fill and of the second colour.
    let inside_border = saturate(depth - in.outline.w);
    var shares = vec2f(inside_border, saturate(depth) - inside_border);
    if in.kind == GRADIENT {
        let along = saturate(0.5 + 0.5 * local.x / in.outline.x);
        shares = vec2f(1.0 - along, along) * saturate(depth);
    } else if in.kind == GLOW {
        let nearness = saturate(1.0 + depth / in.outline.w);
        let rim = saturate(depth + 1.3);
        shares = vec2f(nearness * nearness * nearness * (1.0 - rim), rim) * saturate(2.0 - depth);
    }
    return in.fill * shares.x + in.second * shares.y;
}
