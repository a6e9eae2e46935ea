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
    let own = colour.rgb / max(colour.a, 1e-4);

    // Text must stay readable, so whatever is more than a quarter of the way to its lightness is drawn back.
    let lightness = vec3f(0.21, 0.72, 0.07);
    let span = dot(game.text.rgb - game.background.rgb, lightness);
    let way = max(dot(own - game.background.rgb, lightness) * sign(span) / max(abs(span), 0.01), 0.25);
    return vec4f(own, colour.a * (0.25 + 0.1 * (way - 0.25)) / way);
}
