use downstack_canvas::{GlyphSheet, PictureSheet};
use downstack_theme::{Picture, pixels_of};
use glam::UVec2;
use wgpu::TextureUsages;

use crate::gpu::Gpu;

pub(crate) fn extent(size: UVec2) -> wgpu::Extent3d {
    wgpu::Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 }
}

pub(crate) fn create(
    gpu: &Gpu,
    label: &str,
    size: UVec2,
    format: wgpu::TextureFormat,
    usage: TextureUsages,
) -> wgpu::Texture {
    gpu.device.create_texture(&wgpu::TextureDescriptor {
        label: Some(label),
        size: extent(size.max(UVec2::ONE)),
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format,
        usage,
        view_formats: &[],
        texture_binding_view_dimension: None,
    })
}

fn sampled(gpu: &Gpu, label: &str, size: UVec2, format: wgpu::TextureFormat) -> wgpu::Texture {
    create(gpu, label, size, format, TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_DST)
}

fn write(gpu: &Gpu, texture: &wgpu::Texture, corner: UVec2, size: UVec2, bytes: &[u8]) {
    let origin = wgpu::Origin3d { x: corner.x, y: corner.y, z: 0 };
    let layout = wgpu::TexelCopyBufferLayout {
        bytes_per_row: Some(bytes.len() as u32 / size.y),
        ..Default::default()
    };
    gpu.queue.write_texture(
        wgpu::TexelCopyTextureInfo { origin, ..texture.as_image_copy() },
        bytes,
        layout,
        extent(size),
    );
}

pub(crate) fn blank(gpu: &Gpu) -> wgpu::Texture {
    sampled(gpu, "blank", UVec2::ONE, wgpu::TextureFormat::Rgba8Unorm)
}

pub(crate) fn of_picture(gpu: &Gpu, picture: &Picture) -> wgpu::Texture {
    let texture = sampled(gpu, "picture", picture.size().into(), wgpu::TextureFormat::Rgba8Unorm);
    write(gpu, &texture, UVec2::ZERO, picture.size().into(), pixels_of(picture));
    texture
}

/// The GPU's copy of one epoch of a sheet of glyphs or pictures.
pub(crate) struct SheetTexture {
    pub texture: wgpu::Texture,
    epoch: u64,
    uploaded: usize,
}

impl SheetTexture {
    pub fn empty(gpu: &Gpu) -> Self {
        Self { texture: blank(gpu), epoch: 0, uploaded: 0 }
    }

    /// Says whether it is now another texture.
    pub fn follow_glyphs(&mut self, gpu: &Gpu, sheet: &GlyphSheet) -> bool {
        let images = sheet.images.iter().map(|image| (image.corner, image.size, &image.coverage[..]));
        self.follow(gpu, (sheet.epoch, sheet.side, wgpu::TextureFormat::R8Unorm), images)
    }

    /// The same. Most scenes have no pictures, and so need no texture.
    pub fn follow_pictures(&mut self, gpu: &Gpu, sheet: &PictureSheet) -> bool {
        let images = sheet
            .pictures
            .iter()
            .map(|(corner, picture)| (*corner, picture.size().into(), pixels_of(picture)));
        !sheet.pictures.is_empty()
            && self.follow(gpu, (sheet.epoch, sheet.side, wgpu::TextureFormat::Rgba8Unorm), images)
    }

    fn follow<'a>(
        &mut self,
        gpu: &Gpu,
        (epoch, side, format): (u64, u32, wgpu::TextureFormat),
        images: impl Iterator<Item = (UVec2, UVec2, &'a [u8])>,
    ) -> bool {
        let is_new = self.epoch != epoch;
        if is_new {
            *self = Self { texture: sampled(gpu, "sheet", UVec2::splat(side), format), epoch, uploaded: 0 };
        }
        for (corner, size, bytes) in images.skip(self.uploaded) {
            write(gpu, &self.texture, corner, size, bytes);
            self.uploaded += 1;
        }
        is_new
    }
}
