use downstack_canvas::GlyphSheet;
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

/// The GPU's copy of one epoch of the glyph sheet.
pub(crate) struct GlyphTexture {
    pub texture: wgpu::Texture,
    pub epoch: u64,
    uploaded: usize,
}

impl GlyphTexture {
    pub fn new(gpu: &Gpu, sheet: &GlyphSheet) -> Self {
        let usage = TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_DST;
        let texture = create(gpu, "glyphs", UVec2::splat(sheet.side), wgpu::TextureFormat::R8Unorm, usage);
        Self { texture, epoch: sheet.epoch, uploaded: 0 }
    }

    pub fn catch_up(&mut self, gpu: &Gpu, sheet: &GlyphSheet) {
        for image in sheet.images.iter().skip(self.uploaded) {
            let origin = wgpu::Origin3d { x: image.corner.x, y: image.corner.y, z: 0 };
            gpu.queue.write_texture(
                wgpu::TexelCopyTextureInfo { origin, ..self.texture.as_image_copy() },
                &image.coverage,
                wgpu::TexelCopyBufferLayout { bytes_per_row: Some(image.size.x), ..Default::default() },
                extent(image.size),
            );
        }
        self.uploaded = self.uploaded.max(sheet.images.len());
    }
}
