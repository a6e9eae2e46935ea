// Under water: shafts of light and slow swells, with a ring from each clear.
fn backdrop(at: vec2f) -> vec4f {
    let place = vec2f((at.x - 0.5) * game.size.x / game.size.y, at.y);
    // A whole number of turns in the hour after which the time starts again.
    let phase = game.time * 0.34906585;
    let water = mix(game_hue(vec3f(0.03, 0.3, 0.38), (game.level - 1.0) * 0.3), game.bad.rgb * 0.4, 0.7 * game.danger);
    let slant = place.x + 0.35 * place.y;
    let shafts = (0.6 + 0.4 * sin(slant * 19.0 + phase)) * (0.6 + 0.4 * sin(slant * 7.0 - 2.0 * phase));
    let shallow = (1.0 - at.y) * (1.0 - at.y);
    var colour = game.background.rgb + water * shallow * (0.35 + 0.65 * shafts);
    for (var swell = 1.0; swell < 4.0; swell += 1.0) {
        let below = at.y - 0.6 - 0.095 * swell - 0.025 * sin(place.x * (6.5 - swell) + phase * swell + 2.0 * swell);
        colour = mix(colour, game.background.rgb * 0.6 + water * 0.3 / swell * saturate(1.0 - below * 9.0), saturate(below * 400.0) * 0.7);
    }
    let ring = saturate(1.0 - 9.0 * abs(length(place - vec2f(0.0, 0.8)) - game.since_clear * 0.9));
    return vec4f(colour + water * ring * ring * game.clear_power * saturate(1.0 - game.since_clear / 1.6) * 0.6, 1.0);
}
