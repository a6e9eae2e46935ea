//! wgpu does not count draws, so every draw goes through here.

use crate::instance_buffer::Instances;

/// What a renderer has done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    /// Draws in the last frame, a bake's included.
    pub draw_calls: u32,
    /// How many of those drew blocks.
    pub block_draw_calls: u32,
    /// Bakes of the mask since the device was opened.
    pub bakes: u32,
    /// Those of the backdrop.
    pub backdrop_bakes: u32,
    /// How many pixels of the last frame were drawn afresh.
    pub pixels_drawn: u32,
    /// What came of its backdrop, if that is an author's shader.
    pub trial: Option<crate::Trial>,
}

/// A render pass that can only draw instanced quads, and counts them.
pub(crate) struct CountedPass<'a> {
    pass: wgpu::RenderPass<'a>,
    counts: &'a mut Counts,
    block_pipeline: &'a wgpu::RenderPipeline,
}

impl<'a> CountedPass<'a> {
    pub fn begin(
        encoder: &'a mut wgpu::CommandEncoder,
        view: &wgpu::TextureView,
        load: wgpu::LoadOp<wgpu::Color>,
        block_pipeline: &'a wgpu::RenderPipeline,
        counts: &'a mut Counts,
    ) -> Self {
        Self { pass: begin_pass(encoder, view, load), counts, block_pipeline }
    }

    pub fn draw(
        &mut self,
        pipeline: &wgpu::RenderPipeline,
        bindings: &wgpu::BindGroup,
        instances: &Instances,
    ) {
        if instances.count == 0 {
            return;
        }
        self.pass.set_pipeline(pipeline);
        self.pass.set_bind_group(0, bindings, &[]);
        self.pass.set_vertex_buffer(0, instances.buffer.slice(instances.offset..));
        self.pass.draw(0..4, 0..instances.count);
        self.counts.draw_calls += 1;
        self.counts.block_draw_calls += u32::from(pipeline == self.block_pipeline);
    }
}

pub(crate) fn begin_pass<'a>(
    encoder: &'a mut wgpu::CommandEncoder,
    view: &wgpu::TextureView,
    load: wgpu::LoadOp<wgpu::Color>,
) -> wgpu::RenderPass<'a> {
    let ops = wgpu::Operations { load, store: wgpu::StoreOp::Store };
    let target = wgpu::RenderPassColorAttachment { view, depth_slice: None, resolve_target: None, ops };
    encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
        color_attachments: &[Some(target)],
        ..Default::default()
    })
}
