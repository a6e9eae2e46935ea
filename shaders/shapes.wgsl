// Boxes, lines, graphs and glyphs.

const BOX = 0u;    // first: corner   second: size   detail: radius, border width
const LINE = 1u;   // first: start    second: end    detail: half the width
const AREA = 2u;   // first: start    second: end    detail: unused, floor
const TEXELS = 3u; // first: corner   second: size   detail: corner in the sheet

struct Shape {
    @location(0) first: vec2f,
    @location(1) second: vec2f,
    @location(2) detail: vec2f,
    @location(3) fill: vec4f,
    @location(4) border: vec4f,
    @location(5) kind: u32,
}

struct Fragment {
    @builtin(position) position: vec4f,
    // From the centre of the box, or the texture coordinate when the radius is negative.
    @location(0) @interpolate(perspective) local: vec2f,
    // Half the width, half the height, radius, border width.
    @location(1) @interpolate(flat, either) outline: vec4f,
    @location(2) @interpolate(flat, either) fill: vec4f,
    @location(3) @interpolate(flat, either) border: vec4f,
}

@vertex
fn place(@builtin(vertex_index) index: u32, shape: Shape) -> Fragment {
    let corner = unit_corner(index);
    var pixel = shape.first + corner * shape.second;
    var local = (corner - 0.5) * shape.second;
    var outline = vec4f(shape.second / 2.0, shape.detail);

    if shape.kind == LINE {
        // A box with round ends, turned along the line, with a pixel to spare for its soft edge.
        let span = shape.second - shape.first;
        let along = normalize(span + vec2f(1e-4, 0.0));
        let radius = shape.detail.x;
        outline = vec4f(length(span) / 2.0 + radius, radius, radius, 0.0);
        local = (corner * 2.0 - 1.0) * (outline.xy + 1.0);
        pixel = shape.first + span / 2.0 + along * local.x + vec2f(-along.y, along.x) * local.y;
    } else if shape.kind == AREA {
        // Hard-edged, so that neighbouring slices meet without a seam.
        let top = select(shape.first, shape.second, corner.x > 0.5);
        pixel = vec2f(top.x, mix(top.y, shape.detail.y, corner.y));
        local = vec2f(0.0);
        outline = vec4f(1.0, 1.0, 0.0, 0.0);
    } else if shape.kind == TEXELS {
        local = (shape.detail + corner * shape.second) / vec2f(textureDimensions(sheet));
        outline = vec4f(-1.0);
    }
    return Fragment(to_clip(pixel), local, outline, shape.fill, shape.border);
}

@fragment
fn paint(in: Fragment) -> @location(0) vec4f {
    if in.outline.z < 0.0 {
        return in.fill * textureSampleLevel(sheet, nearest, in.local, 0.0).r;
    }
    let depth = depth_in_box(in.local, in.outline.xy, in.outline.z);
    let inside_border = saturate(depth - in.outline.w);
    return in.fill * inside_border + in.border * (saturate(depth) - inside_border);
}
