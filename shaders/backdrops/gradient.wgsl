// The picture is one pixel wide, with a colour in each row.
fn backdrop(at: vec2f) -> vec4f {
    let rows = f32(textureDimensions(downstack_picture).y);
    let colour = textureSampleLevel(downstack_picture, downstack_sampler, vec2f(0.5, (at.y * (rows - 1.0) + 0.5) / rows), 0.0);
    return vec4f(colour.rgb / max(colour.a, 1e-4), colour.a);
}
