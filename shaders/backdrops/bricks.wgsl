// A wall of fat-pixel bricks, in the deep colour of the level.
fn backdrop(at: vec2f) -> vec4f {
    let pixel = floor(at * game.size / max(round(game.size.y / 200.0), 1.0));
    let row = floor(pixel.y / 8.0);
    let along = pixel.x + 8.0 * row + 16.0 * floor(4.0 * game_random(vec2f(row, game.level)));
    let inside = vec2f(along % 16.0, pixel.y % 8.0);
    let chance = game_random(vec2f(along / 16.0, row + 100.0 * game.level));
    var shade = select(0.1, 0.2, chance > 0.8) + 0.07 * f32(any(inside == vec2f(1.0)));
    shade *= 0.35 + 0.65 * floor(4.0 * min(abs(at.x - 0.5) * 2.4, 1.0)) / 4.0;
    let brick = mix(game.background.rgb * 0.8, game.pieces[1].rgb, shade);
    return vec4f(select(brick, game.background.rgb * 0.55, any(inside == vec2f(0.0))), 1.0);
}
