//! Where to put a piece so that rows soon fill.

const COLUMNS: i32 = 10;

/// A piece's cells as (x, y), sorted and pushed into the corner at (0, 0).
pub type Shape = Vec<(i32, i32)>;

pub fn shape_of(cells: impl Iterator<Item = (i32, i32)> + Clone) -> Shape {
    let left = cells.clone().map(|(x, _)| x).min().unwrap();
    let bottom = cells.clone().map(|(_, y)| y).min().unwrap();
    let mut shape: Shape = cells.map(|(x, y)| (x - left, y - bottom)).collect();
    shape.sort_unstable();
    shape
}

/// The turn and left edge that land lowest with the fewest holes, whichever way the piece faces now.
pub fn best(rows: &[String], mut shape: Shape) -> (Shape, i32) {
    let height =
        |x: i32| rows.iter().rposition(|row| row.as_bytes()[x as usize] != b'.').map_or(0, |y| y as i32 + 1);
    let mut options = Vec::new();
    for _ in 0..4 {
        shape = shape_of(shape.iter().map(|&(x, y)| (y, -x)));
        let width = shape.iter().map(|(x, _)| x + 1).max().unwrap();
        for left in 0..=COLUMNS - width {
            let rest = shape.iter().map(|(x, y)| height(left + x) - y).max().unwrap();
            let undersides = shape.iter().filter(|&&(x, y)| !shape.contains(&(x, y - 1)));
            let holes: i32 = undersides.map(|(x, y)| rest + y - height(left + x)).sum();
            let altitude: i32 = shape.iter().map(|(_, y)| rest + y).sum();
            options.push((12 * holes + altitude, left, shape.clone()));
        }
    }
    let (_, left, shape) = options.into_iter().min().unwrap();
    (shape, left)
}
