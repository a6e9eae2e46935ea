// The marks that tell blocks apart without colour. Mirror-image pieces get unlike marks, since those
// are the pieces that are taken for each other.

const NO_PATTERN = 0u;

// How far inside its pattern `spot` is, on a face that runs from -1 to 1. Negative outside.
fn depth_in_pattern(pattern: u32, spot: vec2f) -> f32 {
    let folded = abs(spot);
    let from_centre = max(folded.x, folded.y);
    let in_field = 0.65 - from_centre;
    switch pattern {
        // I: a bar.
        case 1u: { return min(in_field + 0.1, 0.22 - folded.y); }
        // J: a dot.
        case 2u: { return 0.34 - length(spot); }
        // L: a corner.
        case 3u: { return min(in_field - 0.06, max(-spot.x, spot.y) - 0.16); }
        // O: a square ring.
        case 4u: { return 0.14 - abs(from_centre - 0.5); }
        // S: a slash.
        case 5u: { return min(in_field + 0.08, 0.21 - abs(spot.x + spot.y) * 0.7071); }
        // T: a triangle.
        case 6u: { return min(spot.y + 0.56, (0.72 - spot.y - 1.75 * folded.x) * 0.5); }
        // Z: two posts.
        case 7u: { return min(in_field, 0.15 - abs(folded.x - 0.38)); }
        // Garbage: a cross.
        case 8u: { return min(in_field, 0.11 - abs(folded.x - folded.y) * 0.7071); }
        default: { return -1.0; }
    }
}
