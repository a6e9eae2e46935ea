// The picture, scaled to cover the window. Nine samples keep a large one from sparkling.
fn backdrop(at: vec2f) -> vec4f {
    let scale = game.size / vec2f(textureDimensions(downstack_picture));
    let shown = scale / max(scale.x, scale.y);
    let spread = select(0.0, 1.0 / 3.0, max(scale.x, scale.y) < 1.0) / game.size;
    var colour = vec4f(0.0);
    for (var index = 0; index < 9; index++) {
        let beside = vec2f(f32(index % 3 - 1), f32(index / 3 - 1)) * spread;
        colour += textureSampleLevel(downstack_picture, downstack_sampler, 0.5 + (at + beside - 0.5) * shown, 0.0) / 9.0;
    }
    return vec4f(colour.rgb / max(colour.a, 1e-4), colour.a);
}
