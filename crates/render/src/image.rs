use std::io;

/// A picture read back from the GPU.
#[derive(Clone, PartialEq, Eq)]
pub struct Image {
    /// In pixels.
    pub width: u32,
    /// In pixels.
    pub height: u32,
    /// Red, green and blue, row by row from the top.
    pub pixels: Vec<[u8; 3]>,
}

impl Image {
    /// The pixel in column `x` of row `y`.
    pub fn at(&self, x: u32, y: u32) -> [u8; 3] {
        self.pixels[(y * self.width + x) as usize]
    }

    /// The picture as the bytes of a PNG file.
    pub fn to_png(&self) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.width, self.height);
        encoder.set_color(png::ColorType::Rgb);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(self.pixels.as_flattened())?;
        writer.finish()?;
        Ok(bytes)
    }
}

/// The bytes of a PNG file that shows `count` frames of one size for ever, `per_second` in each second.
pub fn animated_png(
    count: u32,
    per_second: u16,
    mut next: impl FnMut() -> io::Result<Image>,
) -> io::Result<Vec<u8>> {
    let (mut bytes, mut shown) = (Vec::new(), next()?);
    let mut encoder = png::Encoder::new(&mut bytes, shown.width, shown.height);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::High);
    encoder.set_animated(count, 0)?;
    encoder.set_frame_delay(1, per_second)?;
    encoder.set_blend_op(png::BlendOp::Over)?;
    let mut writer = encoder.write_header()?;
    let opaque = |&[red, green, blue]: &[u8; 3]| [red, green, blue, u8::MAX];
    writer.write_image_data(&shown.pixels.iter().flat_map(opaque).collect::<Vec<_>>())?;
    for _ in 1..count {
        let frame = next()?;
        // What has not changed is left clear, which takes next to no room.
        let change = |(new, old)| if new == old { [0; 4] } else { opaque(new) };
        writer
            .write_image_data(&frame.pixels.iter().zip(&shown.pixels).flat_map(change).collect::<Vec<_>>())?;
        shown = frame;
    }
    writer.finish()?;
    Ok(bytes)
}
