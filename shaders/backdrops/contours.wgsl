// A map's contour lines on grainy paper. Each level is another landscape.
fn height(at: vec2f) -> f32 {
    let place = at + game.level * 3.7;
    return game_noise(place * 2.2) + 0.35 * game_noise(place * 5.0);
}

fn backdrop(at: vec2f) -> vec4f {
    let place = at * game.size / game.size.y;
    let steps = height(place) * 13.0;
    let per_pixel = length(vec2f(height(place + vec2f(0.001, 0.0)), height(place + vec2f(0.0, 0.001))) * 13.0 - steps) / 0.72;
    let line = saturate(1.0 - abs(fract(steps) - 0.5) / max(per_pixel, 1e-4));
    let wash = game_hue(game.accent.rgb, game.level * 0.6 - 0.6);
    var colour = mix(game.background.rgb, wash, 0.016 * max(6.0 - floor(steps + 0.5), 0.0));
    colour = mix(colour, game.text.rgb, 0.075 * line);
    return vec4f(colour + 0.012 * (game_noise(place * vec2f(260.0, 90.0)) - 0.5), 1.0);
}
