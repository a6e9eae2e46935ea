// A flight through stars, in the colours of the level. A clear stretches them.
fn backdrop(at: vec2f) -> vec4f {
    let place = (at - 0.5) * game.size / game.size.y;
    let distance = length(place);
    let lanes = (atan2(place.y, place.x) / 6.2831853 + 0.5) * 240.0;
    let chance = game_random(vec2f(lanes, 0.0));
    let surge = game.clear_power * saturate(1.0 - game.since_clear / 1.2);
    // How far behind its lane's star this is. The speeds are such that an hour ends where it began.
    let behind = fract(0.42 / distance + game.time * (0.2 + floor(chance * 8.0) / 20.0) + chance * 23.0);
    let tail = saturate(1.0 - behind / (0.08 + 0.25 * surge)) * saturate(behind * 300.0);
    let across = saturate(1.0 - abs(fract(lanes) - 0.5) * 8.0 * sqrt(distance));
    let tint = max(game_hue(mix(game.accent.rgb, game.highlight.rgb, fract(chance * 7.0)), (game.level - 1.0) * 0.4), vec3f(0.0));
    let haze = mix(game_hue(game.accent.rgb, (game.level - 1.0) * 0.4), game.bad.rgb, game.danger) * (0.2 + 0.08 * surge) / (1.0 + 9.0 * distance * distance);
    return vec4f(game.background.rgb + haze + (0.35 + 0.65 * tint) * 0.7 * tail * across * saturate(distance * 2.0 - 0.3), 1.0);
}
