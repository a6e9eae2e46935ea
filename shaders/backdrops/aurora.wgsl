// Curtains of light over a skyline of blocks. Each level moves them and turns their colours.
fn backdrop(at: vec2f) -> vec4f {
    let x = (at.x - 0.5) * game.size.x / game.size.y;
    let turn = (game.level - 1.0) * 0.5;
    let night = game.background.rgb;
    var colour = mix(night * 0.7, night * 0.9 + game_hue(vec3f(0.02, 0.05, 0.14), turn), smoothstep(0.0, 0.8, at.y));

    let starfield = vec2f(x, at.y) * 46.0;
    let chance = game_random(starfield);
    let to_star = length(fract(starfield) - 0.25 - 0.5 * fract(chance * vec2f(37.0, 91.0))) / 46.0;
    colour += step(0.94, chance) * fract(chance * 57.0) * 0.5 * saturate(1.3 - to_star * 720.0);

    for (var curtain = 0.0; curtain < 2.0; curtain += 1.0) {
        let wave = sin(x * (2.3 - 0.7 * curtain) + 2.6 * curtain + turn + 4.2);
        let hem = 0.33 + 0.17 * curtain + 0.085 * wave + 0.05 * game_noise(vec2f(x * 4.0 + turn, 7.0 * curtain));
        let above = hem - at.y;
        let rays = game_noise(vec2f(x * 34.0 + above * 5.0, 3.0 + curtain)) * 0.3 + game_noise(vec2f(x * 5.0 + turn, curtain)) * 0.7;
        let light = smoothstep(-0.03, 0.025, above) * exp(-max(above, 0.0) * 6.5) * (0.2 + rays);
        let low = mix(vec3f(0.12, 0.3, 0.62), vec3f(0.03, 0.42, 0.37), curtain);
        colour += max(game_hue(mix(low, vec3f(0.42, 0.1, 0.72), smoothstep(0.02, 0.2, above)), turn), vec3f(0.0)) * light * 0.5;
    }

    for (var row = 0.0; row < 2.0; row += 1.0) {
        let block = 0.03 + 0.012 * row;
        let height = floor(game_noise(vec2f(floor(x / block) * 0.42, 11.0 * row + game.level)) * (6.0 - 2.0 * row)) * block;
        colour = mix(colour, night * (0.85 - 0.3 * row), step(0.87 + 0.09 * row - height, at.y) * (0.5 + 0.35 * row));
    }
    return vec4f(colour, 1.0);
}
