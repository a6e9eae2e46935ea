//! Pictures, decoded and ready for the GPU.

use std::io::Cursor;
use std::path::Path;

use image::imageops::{self, FilterType};
use image::{DynamicImage, ImageDecoder, ImageError, ImageReader, Limits, RgbaImage};

use crate::Colour;
use crate::asset::{Asset, Cache};

const LARGEST_FILE: u64 = 32 << 20;
const LONGEST_SIDE: u32 = 8192;
/// A larger picture is shrunk to this, which is enough for a 4K display.
const LONGEST_KEPT: u32 = 4096;

static CACHE: Cache<RgbaImage> = Cache::new();

/// A picture. Cloning and comparing are cheap.
#[derive(Clone, Debug, PartialEq)]
pub struct Picture(pub(crate) Asset<RgbaImage>);

/// Why some bytes are no picture, and what to do about it.
#[derive(Debug, thiserror::Error)]
#[error("the picture {0}")]
pub struct PictureError(String);

impl Picture {
    /// Decodes a PNG or JPEG file, such as one from `include_bytes!`.
    ///
    /// # Errors
    /// If it is neither, is damaged, or has a side of more than 8,192 pixels.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, PictureError> {
        decode(bytes).map(|image| Self(Asset::new(image, bytes))).map_err(PictureError)
    }

    /// Its width and height in pixels, each at least 1.
    pub fn size(&self) -> [u32; 2] {
        self.0.value.dimensions().into()
    }

    pub(crate) fn read(path: &Path) -> Result<Self, String> {
        CACHE.read(path, LARGEST_FILE, |bytes| decode(&bytes)).map(Self)
    }

    /// One pixel wide, from the top down.
    pub(crate) fn of_colours(colours: &[Colour]) -> Self {
        let pixel = |_, y: u32| colours.get(y as usize).copied().unwrap_or_default().to_rgba().into();
        Self(Asset::new(premultiplied(RgbaImage::from_fn(1, colours.len().max(1) as u32, pixel)), colours))
    }
}

/// Red, green, blue and opacity, with the opacity multiplied in, row by row from the top.
pub fn pixels_of(picture: &Picture) -> &[u8] {
    &picture.0.value
}

/// `picture` with no side longer than `side`.
pub fn shrunk(picture: &Picture, side: u32) -> Picture {
    shrink(&picture.0.value, side)
        .map_or(picture.clone(), |image| Picture(Asset::new(image, (picture.0.fingerprint, side))))
}

fn decode(bytes: &[u8]) -> Result<RgbaImage, String> {
    let open = || {
        let (mut reader, mut limits) =
            (ImageReader::new(Cursor::new(bytes)).with_guessed_format()?, Limits::default());
        (limits.max_image_width, limits.max_image_height) = (Some(LONGEST_SIDE), Some(LONGEST_SIDE));
        reader.limits(limits);
        let mut decoder = reader.into_decoder()?;
        // A phone stores a photograph as it was held, and says which way is up.
        let orientation = decoder.orientation()?;
        let mut image = DynamicImage::from_decoder(decoder)?;
        image.apply_orientation(orientation);
        Ok(image)
    };
    let image = open().map_err(|error| match error {
        ImageError::Limits(_) => format!("is too large; scale it to at most {LONGEST_SIDE} pixels a side"),
        ImageError::Unsupported(_) => "is not a PNG or JPEG file; convert it to one".into(),
        error => format!("is damaged ({error}); save it again"),
    })?;
    let image = premultiplied(image.into_rgba8());
    if image.is_empty() {
        return Err("has no pixels; save it again".into());
    }
    Ok(shrink(&image, LONGEST_KEPT).unwrap_or(image))
}

fn shrink(image: &RgbaImage, side: u32) -> Option<RgbaImage> {
    let longest = image.width().max(image.height());
    let scaled = |length: u32| (u64::from(length) * u64::from(side) / u64::from(longest)).max(1) as u32;
    (longest > side)
        .then(|| imageops::resize(image, scaled(image.width()), scaled(image.height()), FilterType::Triangle))
}

fn premultiplied(mut image: RgbaImage) -> RgbaImage {
    for [colour @ .., alpha] in
        image.pixels_mut().map(|pixel| &mut pixel.0).filter(|pixel| pixel[3] < u8::MAX)
    {
        *colour = colour.map(|channel| ((u16::from(channel) * u16::from(*alpha) + 127) / 255) as u8);
    }
    image
}
