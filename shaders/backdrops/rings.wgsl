// Thin, dim rings, one more with each level. They stay clear of the middle, so that nothing competes with the game.
fn backdrop(at: vec2f) -> vec4f {
    let place = (at - 0.5) * game.size / game.size.y;
    let rings = length(place) * (9.0 + game.level);
    let line = saturate(1.0 - abs(fract(rings) - 0.5) * 520.0 / (9.0 + game.level));
    return vec4f(game.text.rgb, 0.13 * line * smoothstep(0.55, 0.8, abs(place.x)));
}
