fn backdrop(at: vec2f) -> vec4f {
    let sky = game_hue(game.accent.rgb, game.level) * game_noise(at * game.size / 200.0 + game.time);
    return vec4f(sky * (0.2 + game.clear_power * exp(-game.since_clear)) + game.danger * game.bad.rgb * 0.1, 1.0);
}
