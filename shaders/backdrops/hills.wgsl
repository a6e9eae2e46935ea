// Hills and clouds in sparse dots of one shade, as a handheld's screen would show them. Each level is further on.
fn backdrop(at: vec2f) -> vec4f {
    let side = max(round(game.size.y / 240.0), 1.0);
    let pixel = floor(at * game.size / side);
    let place = pixel * side / game.size.y + vec2f(game.level * 1.3, 0.0);
    let far = place.y > 0.58 + 0.2 * game_noise(vec2f(place.x * 3.0, 1.0));
    let near = place.y > 0.76 + 0.16 * game_noise(vec2f(place.x * 4.5, 9.0));
    let cloud = game_noise(place * vec2f(5.0, 13.0)) > 0.72 + 0.7 * max(place.y - 0.15, 0.0);
    let shade = select(select(0.12 * f32(cloud), 0.16, far), 0.32, near);
    let is_gap = (pixel.x + pixel.y) % 2.0 == 0.0;
    return vec4f(mix(game.background.rgb, game.pieces[0].rgb, shade * select(1.0, 0.6, is_gap)), 1.0);
}
