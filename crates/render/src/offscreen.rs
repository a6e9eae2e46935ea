use downstack_canvas::DrawList;
use glam::UVec2;
use wgpu::TextureUsages;

use crate::gpu::Gpu;
use crate::renderer::Renderer;
use crate::{Counts, GpuError, Graphics, Image, textures};

const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;

/// The real renderer, drawing to a texture instead of a window.
pub struct Offscreen {
    renderer: Renderer,
    target: wgpu::Texture,
}

impl Offscreen {
    /// Opens the best adapter that `graphics` has or, if that fails, one of its fallbacks.
    pub fn new(graphics: &Graphics) -> Result<Self, GpuError> {
        match Gpu::open(graphics, None).and_then(|gpu| Renderer::new(gpu, FORMAT)) {
            Ok(renderer) => Ok(Self { target: create_target(&renderer.gpu, UVec2::ONE), renderer }),
            Err(error) => Self::new(&graphics.fallback().ok_or(error)?),
        }
    }

    /// The adapter's name and graphics API.
    pub fn adapter(&self) -> String {
        self.renderer.gpu.name()
    }

    /// Submits `list` and returns without waiting for the GPU.
    pub fn submit(&mut self, list: &DrawList) -> Result<Counts, GpuError> {
        let limit = self.renderer.gpu.largest_side();
        if list.size.max_element() > limit {
            return Err(GpuError::TooLarge { limit });
        }
        if self.target.size() != textures::extent(list.size) {
            self.target = create_target(&self.renderer.gpu, list.size);
        }
        let (commands, counts) = self.renderer.encode(list, &self.target);
        self.renderer.gpu.queue.submit([commands]);
        self.renderer.gpu.check().map(|()| counts)
    }

    /// Blocks until the GPU has drawn all that was submitted.
    pub fn wait(&self) -> Result<(), GpuError> {
        self.renderer.gpu.wait()
    }

    /// Draws `list` and reads the picture back.
    pub fn picture(&mut self, list: &DrawList) -> Result<Image, GpuError> {
        self.submit(list)?;
        let (gpu, UVec2 { x: width, y: height }) = (&self.renderer.gpu, list.size);
        let stride = (width * 4).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let buffer = gpu.device.create_buffer(&wgpu::BufferDescriptor {
            label: Some("readback"),
            size: u64::from(stride) * u64::from(height),
            usage: wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::MAP_READ,
            mapped_at_creation: false,
        });
        let layout = wgpu::TexelCopyBufferLayout { bytes_per_row: Some(stride), ..Default::default() };
        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        encoder.copy_texture_to_buffer(
            self.target.as_image_copy(),
            wgpu::TexelCopyBufferInfo { buffer: &buffer, layout },
            textures::extent(list.size),
        );
        gpu.queue.submit([encoder.finish()]);
        // A failure to map shows again when the range is asked for.
        buffer.map_async(wgpu::MapMode::Read, .., |_| ());
        gpu.wait()?;

        let bytes = buffer.get_mapped_range(..).map_err(|_| GpuError::Lost)?;
        let rows = bytes.chunks(stride as usize).map(|row| &row.as_chunks().0[..width as usize]);
        let pixels = rows.flatten().map(|&[red, green, blue, _]| [red, green, blue]).collect();
        Ok(Image { width, height, pixels })
    }
}

fn create_target(gpu: &Gpu, size: UVec2) -> wgpu::Texture {
    let usage = TextureUsages::COPY_DST | TextureUsages::COPY_SRC;
    textures::create(gpu, "offscreen", size, FORMAT, usage)
}
