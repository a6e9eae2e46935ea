//! Blocks from a picture, in any of the layouts that players share.

use std::path::Path;

use image::RgbaImage;
use image::imageops::{self, FilterType};

use crate::Picture;
use crate::asset::Asset;

/// Larger blocks are shrunk to this many pixels.
const LONGEST_SIDE: u32 = 128;
const ADVICE: &str =
    "use a row of 8 square blocks, a Jstris row of 9, a TETR.IO row of 12, or a square TETR.IO sheet";

/// The blocks of I, J, L, O, S, T, Z and garbage, as one row of squares.
pub(crate) fn read(path: &Path) -> Result<Picture, String> {
    let Picture(source) = Picture::read(path)?;
    let (width, height) = source.value.dimensions();
    let (across, side) = (width as f32, height as f32);
    let is_row_of = |blocks: f32| (across / side - blocks).abs() < 0.1;
    // The distance between blocks, their side, how many stand in a row, and where each of ours is.
    let (pitch, side, per_row, places) = if is_row_of(8.0) {
        (across / 8.0, side, 8, [0, 1, 2, 3, 4, 5, 6, 7])
    } else if is_row_of(9.0) {
        (across / 9.0, side, 9, [6, 7, 3, 4, 5, 8, 2, 0])
    } else if is_row_of(12.4) || is_row_of(12.0) {
        (across / 12.0, side, 12, [4, 5, 1, 2, 3, 6, 0, 9])
    } else if width == height && width.is_multiple_of(256) {
        (side * 6.0 / 32.0, side * 6.0 / 32.0, 5, [4, 5, 1, 2, 3, 6, 0, 8])
    } else {
        return Err(format!("{}: is {width}×{height}, which is no known layout; {ADVICE}", path.display()));
    };
    let (side, kept) = (side as u32, (side as u32).min(LONGEST_SIDE));
    let mut row = RgbaImage::new(kept * places.len() as u32, kept);
    for (index, place) in (0..).zip(places) {
        let [x, y] =
            [place % per_row, place / per_row].map(|blocks: u32| (blocks as f32 * pitch).round() as u32);
        let block = imageops::crop_imm(&*source.value, x.min(width - side), y, side, side).to_image();
        imageops::replace(
            &mut row,
            &imageops::resize(&block, kept, kept, FilterType::Triangle),
            index * i64::from(kept),
            0,
        );
    }
    Ok(Picture(Asset::new(row, ("skin", source.fingerprint)).at(path)))
}
