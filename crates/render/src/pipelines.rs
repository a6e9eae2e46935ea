use std::collections::HashMap;

use bytemuck::{Pod, Zeroable};
use downstack_canvas::{Block, BlockArt, BlockLook, DrawList, Shape};
use glam::{Mat4, UVec2, Vec4};
use wgpu::util::DeviceExt;

use crate::gpu::Gpu;

pub(crate) const MASK_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;

/// The uniform that `frame.wgsl` declares.
#[repr(C)]
#[derive(Clone, Copy, Default, PartialEq, Pod, Zeroable)]
pub(crate) struct FrameUniform {
    projection: Mat4,
    mask_tint: Mat4,
    blocks: BlockLook,
    opacity: Vec4,
}

impl FrameUniform {
    pub fn for_size(size: UVec2) -> Self {
        let size = size.as_vec2();
        let projection = glam::camera::rh::proj::directx::orthographic(0.0, size.x, size.y, 0.0, -1.0, 1.0);
        Self { projection, opacity: Vec4::ONE, ..Self::default() }
    }

    pub fn for_list(list: &DrawList) -> Self {
        Self {
            mask_tint: list.mask_tint,
            blocks: list.block_look,
            opacity: Vec4::splat(list.opacity),
            ..Self::for_size(list.size)
        }
    }

    pub fn to_buffer(self, gpu: &Gpu) -> wgpu::Buffer {
        gpu.device.create_buffer_init(&wgpu::util::BufferInitDescriptor {
            label: Some("frame"),
            contents: bytemuck::bytes_of(&self),
            usage: wgpu::BufferUsages::UNIFORM | wgpu::BufferUsages::COPY_DST,
        })
    }
}

/// The ways to draw a quad. All share one bind group layout: a uniform, two textures and a sampler.
pub(crate) struct Pipelines {
    /// Stands in for a texture that a draw does not read.
    pub blank: wgpu::Texture,
    /// Without pictures and with them. Each is built when a frame first needs it.
    shapes: [Option<wgpu::RenderPipeline>; 2],
    shape_program: Program,
    pub mask: wgpu::RenderPipeline,
    pub bake: wgpu::RenderPipeline,
    /// Each is built when a theme first needs it.
    blocks: HashMap<BlockArt, wgpu::RenderPipeline>,
    block_program: Program,
    over_target: wgpu::ColorTargetState,
    layout: wgpu::BindGroupLayout,
    pipeline_layout: wgpu::PipelineLayout,
    sampler: wgpu::Sampler,
}

macro_rules! shader {
    ($device:expr, $($file:literal),+) => {
        $device.create_shader_module(wgpu::ShaderModuleDescriptor {
            label: [$($file),+].last().copied(),
            source: wgpu::ShaderSource::Wgsl(
                concat!($(include_str!(concat!("../../../shaders/", $file))),+).into(),
            ),
        })
    };
}

/// A shader and the instances that it reads.
struct Program {
    module: wgpu::ShaderModule,
    stride: usize,
    attributes: Vec<wgpu::VertexAttribute>,
}

impl Pipelines {
    pub fn new(gpu @ Gpu { device, .. }: &Gpu, format: wgpu::TextureFormat) -> Self {
        let shapes = Program {
            module: shader!(device, "frame.wgsl", "shapes.wgsl"),
            stride: size_of::<Shape>(),
            attributes: wgpu::vertex_attr_array![
                0 => Sint16x4, 1 => Float32x2, 2 => Float32x2, 3 => Float32x4, 4 => Unorm8x4, 5 => Unorm8x4, 6 => Uint32
            ]
            .into(),
        };
        let mask = Program {
            module: shader!(device, "frame.wgsl", "mask.wgsl"),
            stride: shapes.stride,
            attributes: shapes.attributes[..2].into(),
        };
        let block_program = Program {
            module: shader!(device, "frame.wgsl", "patterns.wgsl", "blocks.wgsl"),
            stride: size_of::<Block>(),
            attributes: wgpu::vertex_attr_array![
                0 => Sint16x4, 1 => Float32x2, 2 => Float32, 3 => Unorm8x4, 4 => Float32, 5 => Uint16x2, 6 => Float32
            ]
            .into(),
        };

        let layout = bind_group_layout(device);
        let pipeline_layout = device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            bind_group_layouts: &[Some(&layout)],
            ..Default::default()
        });
        let target = |format, blend| wgpu::ColorTargetState {
            format,
            blend: Some(blend),
            write_mask: wgpu::ColorWrites::ALL,
        };
        let over = || target(format, wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING);
        let add =
            wgpu::BlendComponent { dst_factor: wgpu::BlendFactor::One, ..wgpu::BlendComponent::REPLACE };
        let adding = target(MASK_FORMAT, wgpu::BlendState { color: add, alpha: add });
        let (mag_filter, min_filter) = (wgpu::FilterMode::Linear, wgpu::FilterMode::Linear);
        Self {
            blank: crate::textures::blank(gpu),
            mask: mask.pipeline(device, &pipeline_layout, "tint", &[], over()),
            bake: shapes.pipeline(device, &pipeline_layout, "paint", &[("PICTURES", 0.0)], adding),
            shapes: Default::default(),
            shape_program: shapes,
            sampler: device.create_sampler(&wgpu::SamplerDescriptor {
                mag_filter,
                min_filter,
                ..Default::default()
            }),
            blocks: HashMap::new(),
            block_program,
            over_target: over(),
            layout,
            pipeline_layout,
        }
    }

    pub fn blocks(&mut self, Gpu { device, .. }: &Gpu, art: BlockArt) -> wgpu::RenderPipeline {
        let build = || {
            let constants = [("STYLE", art.style.into()), ("PATTERNS", art.patterns.into())];
            self.block_program.pipeline(
                device,
                &self.pipeline_layout,
                "shade",
                &constants,
                self.over_target.clone(),
            )
        };
        self.blocks.entry(art).or_insert_with(build).clone()
    }

    pub fn shapes(&mut self, Gpu { device, .. }: &Gpu, has_pictures: bool) -> wgpu::RenderPipeline {
        let (constants, target) = ([("PICTURES", has_pictures.into())], self.over_target.clone());
        let build =
            || self.shape_program.pipeline(device, &self.pipeline_layout, "paint", &constants, target);
        self.shapes[usize::from(has_pictures)].get_or_insert_with(build).clone()
    }

    pub fn backdrop(&self, Gpu { device, .. }: &Gpu, source: &str) -> wgpu::RenderPipeline {
        let descriptor = wgpu::ShaderModuleDescriptor {
            label: Some("backdrop"),
            source: wgpu::ShaderSource::Wgsl(source.into()),
        };
        let program =
            Program { module: device.create_shader_module(descriptor), stride: 0, attributes: Vec::new() };
        program.pipeline(
            device,
            &self.pipeline_layout,
            "downstack_paint",
            &[],
            self.over_target.format.into(),
        )
    }

    pub fn bind(
        &self,
        gpu: &Gpu,
        uniform: &wgpu::Buffer,
        sheet: &wgpu::Texture,
        art: &wgpu::Texture,
    ) -> wgpu::BindGroup {
        let [view, art] = [sheet, art].map(|texture| texture.create_view(&Default::default()));
        let entry = |binding, resource| wgpu::BindGroupEntry { binding, resource };
        gpu.device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: None,
            layout: &self.layout,
            entries: &[
                entry(0, uniform.as_entire_binding()),
                entry(1, wgpu::BindingResource::TextureView(&view)),
                entry(2, wgpu::BindingResource::Sampler(&self.sampler)),
                entry(3, wgpu::BindingResource::TextureView(&art)),
            ],
        })
    }
}

impl Program {
    fn pipeline(
        &self,
        device: &wgpu::Device,
        layout: &wgpu::PipelineLayout,
        fragment_entry: &str,
        constants: &[(&str, f64)],
        target: wgpu::ColorTargetState,
    ) -> wgpu::RenderPipeline {
        let options = wgpu::PipelineCompilationOptions { constants, ..Default::default() };
        let instances = [Some(wgpu::VertexBufferLayout {
            array_stride: self.stride as u64,
            step_mode: wgpu::VertexStepMode::Instance,
            attributes: &self.attributes,
        })];
        // A backdrop is one quad, and the names in it are its author's.
        let (vertex_entry, buffers) =
            if self.stride == 0 { ("downstack_place", &[][..]) } else { ("place", &instances[..]) };
        device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: Some(fragment_entry),
            layout: Some(layout),
            vertex: wgpu::VertexState {
                module: &self.module,
                entry_point: Some(vertex_entry),
                compilation_options: options.clone(),
                buffers,
            },
            fragment: Some(wgpu::FragmentState {
                module: &self.module,
                entry_point: Some(fragment_entry),
                compilation_options: options,
                targets: &[Some(target)],
            }),
            primitive: wgpu::PrimitiveState {
                topology: wgpu::PrimitiveTopology::TriangleStrip,
                ..Default::default()
            },
            depth_stencil: None,
            multisample: Default::default(),
            multiview_mask: None,
            cache: None,
        })
    }
}

fn bind_group_layout(device: &wgpu::Device) -> wgpu::BindGroupLayout {
    let uniform = wgpu::BindingType::Buffer {
        ty: wgpu::BufferBindingType::Uniform,
        has_dynamic_offset: false,
        min_binding_size: None,
    };
    let texture = wgpu::BindingType::Texture {
        sample_type: wgpu::TextureSampleType::Float { filterable: true },
        view_dimension: wgpu::TextureViewDimension::D2,
        multisampled: false,
    };
    let sampler = wgpu::BindingType::Sampler(wgpu::SamplerBindingType::Filtering);
    let visibility = wgpu::ShaderStages::VERTEX_FRAGMENT;
    let entry = |binding, ty| wgpu::BindGroupLayoutEntry { binding, visibility, ty, count: None };
    device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor {
        label: None,
        entries: &[entry(0, uniform), entry(1, texture), entry(2, sampler), entry(3, texture)],
    })
}
