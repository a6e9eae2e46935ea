// A glowing floor that runs to a striped sun. Each level turns its colours.
fn backdrop(at: vec2f) -> vec4f {
    let place = vec2f((at.x - 0.5) * game.size.x / game.size.y, at.y - 0.62);
    let glow = max(game_hue(game.accent.rgb, (game.level - 1.0) * 0.45), vec3f(0.0));
    var colour = game.background.rgb + glow * 0.2 * exp(-abs(place.y) * 9.0);
    if place.y < 0.0 {
        let from_sun = length(place - vec2f(0.62, -0.08));
        let stripe = step(saturate(0.55 + place.y * 3.2), fract(place.y * 42.0));
        let sun = mix(game.highlight.rgb, glow, saturate(1.0 + place.y * 3.6));
        colour += sun * (0.3 * stripe * saturate((0.19 - from_sun) * game.size.y) + 0.1 * exp(-from_sun * 5.0));
        let ridge = 0.13 * game_noise(vec2f(place.x * 7.0, game.level)) * saturate(-place.x * 1.6 - 0.3);
        colour = mix(colour, game.background.rgb * 0.8, saturate((place.y + ridge) * game.size.y));
    } else {
        let depth = 0.3 / (place.y + 0.02);
        let to_line = abs(fract(vec2f(place.x * depth * 7.0, depth * 2.6)) - 0.5) / vec2f(depth * 7.0, depth * depth * 8.7);
        colour += glow * 0.3 * exp(-min(to_line.x, to_line.y) * 520.0) * saturate(place.y * 7.0);
    }
    return vec4f(colour, 1.0);
}
