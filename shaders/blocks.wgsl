// Every block on screen, in one draw. The art is computed here, so it is sharp at any size.

struct Block {
    @location(0) corner: vec2f,
    @location(1) side: f32,
    @location(2) colour: vec4f,
    @location(3) ghost: f32,
}

struct Fragment {
    @builtin(position) position: vec4f,
    // From the centre of the face.
    @location(0) @interpolate(perspective) local: vec2f,
    // Half the side of the face, radius, rim width, relief.
    @location(1) @interpolate(flat, either) face: vec4f,
    @location(2) @interpolate(flat, either) colour: vec3f,
    // Of the rim and of the middle.
    @location(3) @interpolate(flat, either) opacity: vec2f,
}

@vertex
fn place(@builtin(vertex_index) index: u32, block: Block) -> Fragment {
    let look = frame.blocks;
    // Whole pixels keep every edge sharp and every gap the same.
    let gap = select(0.0, max(round(look.gap * block.side), 1.0), look.gap > 0.0);
    let side = block.side - gap;
    let offset = unit_corner(index) * side;
    let rim = max(round(block.side * 0.06), 1.0);
    let radius = min(look.radius * block.side, side / 2.0);
    let opacity = mix(vec2f(1.0), vec2f(look.ghost_outline, look.ghost_fill), block.ghost);
    return Fragment(
        to_clip(block.corner + ceil(gap / 2.0) + offset),
        offset - side / 2.0,
        vec4f(side / 2.0, radius, rim, look.relief * (1.0 - block.ghost)),
        block.colour.rgb,
        opacity * block.colour.a,
    );
}

@fragment
fn shade(in: Fragment) -> @location(0) vec4f {
    let depth = depth_in_box(in.local, in.face.xx, in.face.y);
    let on_rim = 1.0 - saturate(depth - in.face.z);

    // Lit from above: a gentle slope across the face, and a stronger one around the rim.
    let height = -in.local.y / in.face.x;
    let light = in.face.w * (height * (0.2 + 0.42 * on_rim * abs(height)));
    let colour = mix(in.colour, vec3f(step(0.0, light)), abs(light));

    return vec4f(colour, 1.0) * mix(in.opacity.y, in.opacity.x, on_rim) * saturate(depth);
}
