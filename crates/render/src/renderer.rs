use downstack_canvas::{DrawList, GlyphSheet, Mask};
use wgpu::TextureUsages;

use crate::counts::CountedPass;
use crate::gpu::Gpu;
use crate::instance_buffer::{Batch, InstanceBuffer};
use crate::pipelines::{FrameUniform, MASK_FORMAT, Pipelines};
use crate::textures::{self, GlyphTexture};
use crate::{Counts, GpuError};

/// Draws a list in four draws: back shapes, the mask, blocks, and front shapes with text.
/// An overlay that has blocks of its own takes a fifth.
pub(crate) struct Renderer {
    pub gpu: Gpu,
    pipelines: Pipelines,
    instances: InstanceBuffer,
    uniform: FrameUniform,
    uniform_buffer: wgpu::Buffer,
    glyphs: GlyphTexture,
    glyph_bindings: wgpu::BindGroup,
    baked: Option<Mask>,
    mask_bindings: wgpu::BindGroup,
    counts: Counts,
}

impl Renderer {
    pub fn new(gpu: Gpu, format: wgpu::TextureFormat) -> Result<Self, GpuError> {
        let pipelines = Pipelines::new(&gpu, format);
        gpu.check().map_err(|_| GpuError::Unavailable)?;
        let uniform = FrameUniform::default();
        let uniform_buffer = uniform.to_buffer(&gpu);
        // Stands in for both textures until the first list says what they hold.
        let glyphs = GlyphTexture::new(&gpu, &GlyphSheet::default());
        let bindings = pipelines.bind(&gpu, &uniform_buffer, &glyphs.texture);
        Ok(Self {
            instances: InstanceBuffer::new(&gpu),
            gpu,
            pipelines,
            uniform,
            uniform_buffer,
            glyphs,
            glyph_bindings: bindings.clone(),
            baked: None,
            mask_bindings: bindings,
            counts: Counts::default(),
        })
    }

    /// Encodes `list`, ready to submit.
    pub fn encode(&mut self, list: &DrawList, target: &wgpu::TextureView) -> (wgpu::CommandBuffer, Counts) {
        self.counts = Counts { bakes: self.counts.bakes, ..Counts::default() };
        self.update_uniform(FrameUniform::for_list(list));
        self.update_glyphs(&list.glyphs);
        let block_pipeline = self.pipelines.blocks(&self.gpu, list.block_look.art());
        if self.baked != Some(list.mask) {
            self.bake(list.mask, &block_pipeline);
        }

        let (under_blocks, front) = list.front.split_at(list.front_under_blocks);
        let batches = [
            Batch::of(&list.back),
            Batch::of(&list.mask_tiles),
            Batch::of(under_blocks),
            Batch::of(&list.blocks),
            Batch::of(front),
        ];
        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        let [back, mask, under_blocks, blocks, front] =
            self.instances.upload(&self.gpu, &mut encoder, batches);
        let [r, g, b, _] = list.background.to_rgba().map(|channel| f64::from(channel) / 255.0);
        let background = wgpu::Color { r, g, b, a: 1.0 };

        let mut pass =
            CountedPass::begin(&mut encoder, target, background, &block_pipeline, &mut self.counts);
        pass.draw(&self.pipelines.shapes, &self.glyph_bindings, &back);
        pass.draw(&self.pipelines.mask, &self.mask_bindings, &mask);
        pass.draw(&self.pipelines.shapes, &self.glyph_bindings, &under_blocks);
        pass.draw(&block_pipeline, &self.glyph_bindings, &blocks);
        pass.draw(&self.pipelines.shapes, &self.glyph_bindings, &front);
        drop(pass);
        (encoder.finish(), self.counts)
    }

    fn update_uniform(&mut self, uniform: FrameUniform) {
        if self.uniform != uniform {
            self.uniform = uniform;
            self.gpu.queue.write_buffer(&self.uniform_buffer, 0, bytemuck::bytes_of(&uniform));
        }
    }

    fn update_glyphs(&mut self, sheet: &GlyphSheet) {
        if self.glyphs.epoch != sheet.epoch {
            self.glyphs = GlyphTexture::new(&self.gpu, sheet);
            self.glyph_bindings = self.pipelines.bind(&self.gpu, &self.uniform_buffer, &self.glyphs.texture);
        }
        self.glyphs.catch_up(&self.gpu, sheet);
    }

    fn bake(&mut self, mask: Mask, block_pipeline: &wgpu::RenderPipeline) {
        let (gpu, pipelines) = (&self.gpu, &self.pipelines);
        let usage = TextureUsages::RENDER_ATTACHMENT | TextureUsages::TEXTURE_BINDING;
        let texture = textures::create(gpu, "mask", mask.size(), MASK_FORMAT, usage);
        let bindings =
            pipelines.bind(gpu, &FrameUniform::for_size(mask.size()).to_buffer(gpu), &self.glyphs.texture);
        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        let [shapes] = self.instances.upload(gpu, &mut encoder, [Batch::of(&mask.shapes())]);

        let view = texture.create_view(&Default::default());
        CountedPass::begin(&mut encoder, &view, wgpu::Color::TRANSPARENT, block_pipeline, &mut self.counts)
            .draw(&pipelines.bake, &bindings, &shapes);
        // Submitted now, before the frame's own instances overwrite these.
        gpu.queue.submit([encoder.finish()]);

        self.mask_bindings = pipelines.bind(gpu, &self.uniform_buffer, &texture);
        self.baked = Some(mask);
        self.counts.bakes += 1;
    }
}
