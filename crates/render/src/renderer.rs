use downstack_canvas::{Block, DrawList, Mask, Shape};
use downstack_theme::Picture;
use glam::UVec2;
use wgpu::util::TextureBlitter;
use wgpu::{LoadOp, TextureUsages};

use crate::backdrop::BakedBackdrop;
use crate::counts::CountedPass;
use crate::damage::Damage;
use crate::gpu::Gpu;
use crate::instance_buffer::{Batch, InstanceBuffer};
use crate::pipelines::{FrameUniform, MASK_FORMAT, Pipelines};
use crate::textures::{self, SheetTexture};
use crate::{Counts, GpuError};

/// Keeps the last frame, and draws only what has changed: the backdrop is copied back there, and then come four draws
/// of back shapes, the mask, blocks, and front shapes with text. An overlay that has blocks of its own takes a fifth.
pub(crate) struct Renderer {
    pub gpu: Gpu,
    pipelines: Pipelines,
    instances: InstanceBuffer,
    uniform: FrameUniform,
    uniform_buffer: wgpu::Buffer,
    glyphs: SheetTexture,
    pictures: SheetTexture,
    shape_bindings: wgpu::BindGroup,
    skin: Option<Picture>,
    block_bindings: wgpu::BindGroup,
    baked: Option<Mask>,
    mask_bindings: wgpu::BindGroup,
    backdrop: BakedBackdrop,
    kept: wgpu::TextureView,
    /// For a target that cannot be copied to, as under GL.
    blitter: Option<TextureBlitter>,
    damage: Damage,
    /// What is left of the four lists of shapes, and of the blocks, within the damage.
    clipped: ([Vec<Shape>; 4], Vec<Block>),
    counts: Counts,
}

impl Renderer {
    pub fn new(gpu: Gpu, format: wgpu::TextureFormat) -> Result<Self, GpuError> {
        let pipelines = Pipelines::new(&gpu, format);
        gpu.check().map_err(|_| GpuError::Unavailable)?;
        let uniform = FrameUniform::default();
        let uniform_buffer = uniform.to_buffer(&gpu);
        let bindings = pipelines.bind(&gpu, &uniform_buffer, &pipelines.blank, &pipelines.blank);
        Ok(Self {
            instances: InstanceBuffer::new(&gpu),
            glyphs: SheetTexture::empty(&gpu),
            pictures: SheetTexture::empty(&gpu),
            backdrop: BakedBackdrop::new(&gpu, format),
            kept: create_kept(&gpu, UVec2::ONE, format),
            gpu,
            pipelines,
            uniform,
            uniform_buffer,
            shape_bindings: bindings.clone(),
            skin: None,
            block_bindings: bindings.clone(),
            baked: None,
            mask_bindings: bindings,
            blitter: None,
            damage: Damage::default(),
            clipped: Default::default(),
            counts: Counts::default(),
        })
    }

    /// Encodes `list`, ready to submit. It must then be submitted, since the next frame starts from this one.
    pub fn encode(&mut self, list: &DrawList, target: &wgpu::Texture) -> (wgpu::CommandBuffer, Counts) {
        let Counts { bakes, backdrop_bakes, .. } = self.counts;
        self.counts = Counts { bakes, backdrop_bakes, ..Counts::default() };
        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        let block_pipeline = self.pipelines.blocks(&self.gpu, list.block_look.art());
        let changes = [
            self.update_uniform(FrameUniform::for_list(list)),
            self.update_sheets(list),
            self.update_skin(list),
            self.update_mask(list.mask, &block_pipeline),
            self.update_backdrop(list, &mut encoder),
        ];
        self.damage.find(list, changes.contains(&true));
        self.draw_damage(list, &block_pipeline, &mut encoder);
        self.show(target, &mut encoder);
        (encoder.finish(), self.counts)
    }

    fn draw_damage(
        &mut self,
        list: &DrawList,
        block_pipeline: &wgpu::RenderPipeline,
        encoder: &mut wgpu::CommandEncoder,
    ) {
        for region in self.damage.regions() {
            let [x, y, right, bottom] = region.map(|edge| edge as u32);
            let [from, to] =
                [&self.backdrop.texture, self.kept.texture()].map(|texture| wgpu::TexelCopyTextureInfo {
                    origin: wgpu::Origin3d { x, y, z: 0 },
                    ..texture.as_image_copy()
                });
            encoder.copy_texture_to_texture(from, to, textures::extent(UVec2::new(right - x, bottom - y)));
            self.counts.pixels_drawn += (right - x) * (bottom - y);
        }
        let ((under_blocks, front), (shapes, blocks)) =
            (list.front.split_at(list.front_under_blocks), &mut self.clipped);
        for (all, clipped) in
            [&list.back[..], &list.mask_tiles, under_blocks, front].into_iter().zip(&mut *shapes)
        {
            self.damage.clip(all, clipped);
        }
        self.damage.clip(&list.blocks, blocks);

        let [back, mask, under_blocks, front] = shapes.each_ref().map(|shapes| Batch::of(shapes));
        let [back, mask, under_blocks, blocks, front] =
            self.instances.upload(&self.gpu, encoder, [back, mask, under_blocks, Batch::of(blocks), front]);
        let shape_pipeline = self.pipelines.shapes(&self.gpu, !list.pictures.pictures.is_empty());
        let mut pass =
            CountedPass::begin(encoder, &self.kept, LoadOp::Load, block_pipeline, &mut self.counts);
        pass.draw(&shape_pipeline, &self.shape_bindings, &back);
        pass.draw(&self.pipelines.mask, &self.mask_bindings, &mask);
        pass.draw(&shape_pipeline, &self.shape_bindings, &under_blocks);
        pass.draw(block_pipeline, &self.block_bindings, &blocks);
        pass.draw(&shape_pipeline, &self.shape_bindings, &front);
    }

    /// A window's images keep nothing from one use to the next, so each gets the whole frame.
    fn show(&mut self, target: &wgpu::Texture, encoder: &mut wgpu::CommandEncoder) {
        let (device, kept) = (&self.gpu.device, self.kept.texture());
        if target.usage().contains(TextureUsages::COPY_DST) && target.size() == kept.size() {
            encoder.copy_texture_to_texture(kept.as_image_copy(), target.as_image_copy(), kept.size());
        } else {
            let blitter = self.blitter.get_or_insert_with(|| TextureBlitter::new(device, target.format()));
            blitter.copy(device, encoder, &self.kept, &target.create_view(&Default::default()));
            self.counts.draw_calls += 1;
        }
    }

    // Each of the rest says whether the whole frame must be drawn afresh.

    fn update_uniform(&mut self, uniform: FrameUniform) -> bool {
        let is_new = std::mem::replace(&mut self.uniform, uniform) != uniform;
        if is_new {
            self.gpu.queue.write_buffer(&self.uniform_buffer, 0, bytemuck::bytes_of(&uniform));
        }
        is_new
    }

    fn update_sheets(&mut self, list: &DrawList) -> bool {
        let is_new = self.glyphs.follow_glyphs(&self.gpu, &list.glyphs)
            | self.pictures.follow_pictures(&self.gpu, &list.pictures);
        if is_new {
            self.shape_bindings = self.pipelines.bind(
                &self.gpu,
                &self.uniform_buffer,
                &self.glyphs.texture,
                &self.pictures.texture,
            );
        }
        is_new
    }

    fn update_skin(&mut self, list: &DrawList) -> bool {
        let Some(skin) = list.skin.as_ref().filter(|_| list.skin != self.skin) else { return false };
        let texture = textures::of_picture(&self.gpu, self.skin.insert(skin.clone()));
        self.block_bindings =
            self.pipelines.bind(&self.gpu, &self.uniform_buffer, &self.pipelines.blank, &texture);
        true
    }

    fn update_backdrop(&mut self, list: &DrawList, encoder: &mut wgpu::CommandEncoder) -> bool {
        if self.kept.texture().size() != textures::extent(list.size) {
            self.kept = create_kept(&self.gpu, list.size, self.kept.texture().format());
        }
        let is_new = self.backdrop.update(&self.gpu, &self.pipelines, list, encoder);
        self.counts.backdrop_bakes += u32::from(is_new);
        self.counts.draw_calls += u32::from(is_new && self.backdrop.has_shader());
        self.counts.trial = self.backdrop.trial;
        is_new
    }

    fn update_mask(&mut self, mask: Mask, block_pipeline: &wgpu::RenderPipeline) -> bool {
        if self.baked.replace(mask) == Some(mask) {
            return false;
        }
        let (gpu, pipelines) = (&self.gpu, &self.pipelines);
        let usage = TextureUsages::RENDER_ATTACHMENT | TextureUsages::TEXTURE_BINDING;
        let texture = textures::create(gpu, "mask", mask.size(), MASK_FORMAT, usage);
        let uniform = FrameUniform::for_size(mask.size()).to_buffer(gpu);
        let bindings = pipelines.bind(gpu, &uniform, &pipelines.blank, &pipelines.blank);
        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        let [shapes] = self.instances.upload(gpu, &mut encoder, [Batch::of(&mask.shapes())]);

        let (view, clear) =
            (texture.create_view(&Default::default()), LoadOp::Clear(wgpu::Color::TRANSPARENT));
        CountedPass::begin(&mut encoder, &view, clear, block_pipeline, &mut self.counts).draw(
            &pipelines.bake,
            &bindings,
            &shapes,
        );
        // Submitted now, before the frame's own instances overwrite these.
        gpu.queue.submit([encoder.finish()]);

        self.mask_bindings = pipelines.bind(gpu, &self.uniform_buffer, &texture, &pipelines.blank);
        self.counts.bakes += 1;
        true
    }
}

fn create_kept(gpu: &Gpu, size: UVec2, format: wgpu::TextureFormat) -> wgpu::TextureView {
    let usage = TextureUsages::RENDER_ATTACHMENT
        | TextureUsages::TEXTURE_BINDING
        | TextureUsages::COPY_SRC
        | TextureUsages::COPY_DST;
    textures::create(gpu, "kept frame", size, format, usage).create_view(&Default::default())
}
