use std::collections::HashMap;

use bytemuck::{Pod, Zeroable};
use downstack_canvas::{Block, BlockArt, BlockLook, DrawList, Shape};
use glam::{Mat4, UVec2};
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
}

impl FrameUniform {
    pub fn for_size(size: UVec2) -> Self {
        let size = size.as_vec2();
        let projection = glam::camera::rh::proj::directx::orthographic(0.0, size.x, size.y, 0.0, -1.0, 1.0);
        Self { projection, ..Self::default() }
    }

    pub fn for_list(list: &DrawList) -> Self {
        Self { mask_tint: list.mask_tint, blocks: list.block_look, ..Self::for_size(list.size) }
    }

    pub fn to_buffer(self, gpu: &Gpu) -> wgpu::Buffer {
        gpu.device.create_buffer_init(&wgpu::util::BufferInitDescriptor {
            label: Some("frame"),
            contents: bytemuck::bytes_of(&self),
            usage: wgpu::BufferUsages::UNIFORM | wgpu::BufferUsages::COPY_DST,
        })
    }
}

/// The four ways to draw a quad. All share one bind group layout: the uniform and one texture.
pub(crate) struct Pipelines {
    pub shapes: wgpu::RenderPipeline,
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
    pub fn new(Gpu { device, .. }: &Gpu, format: wgpu::TextureFormat) -> Self {
        let shapes = Program {
            module: shader!(device, "frame.wgsl", "shapes.wgsl"),
            stride: size_of::<Shape>(),
            attributes: wgpu::vertex_attr_array![
                0 => Float32x2, 1 => Float32x2, 2 => Float32x2, 3 => Unorm8x4, 4 => Unorm8x4, 5 => Uint32
            ]
            .into(),
        };
        let mask = Program {
            module: shader!(device, "frame.wgsl", "mask.wgsl"),
            stride: shapes.stride,
            attributes: shapes.attributes[..3].into(),
        };
        let block_program = Program {
            module: shader!(device, "frame.wgsl", "patterns.wgsl", "blocks.wgsl"),
            stride: size_of::<Block>(),
            attributes: wgpu::vertex_attr_array![
                0 => Float32x2, 1 => Float32, 2 => Unorm8x4, 3 => Float32, 4 => Uint16x2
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
        let pipeline =
            |program: &Program, entry, target| program.pipeline(device, &pipeline_layout, entry, &[], target);
        Self {
            shapes: pipeline(&shapes, "paint", over()),
            mask: pipeline(&mask, "tint", over()),
            bake: pipeline(
                &shapes,
                "paint",
                target(MASK_FORMAT, wgpu::BlendState { color: add, alpha: add }),
            ),
            sampler: device.create_sampler(&Default::default()),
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

    pub fn bind(&self, gpu: &Gpu, uniform: &wgpu::Buffer, texture: &wgpu::Texture) -> wgpu::BindGroup {
        let view = texture.create_view(&Default::default());
        let entry = |binding, resource| wgpu::BindGroupEntry { binding, resource };
        gpu.device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: None,
            layout: &self.layout,
            entries: &[
                entry(0, uniform.as_entire_binding()),
                entry(1, wgpu::BindingResource::TextureView(&view)),
                entry(2, wgpu::BindingResource::Sampler(&self.sampler)),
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
        device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: Some(fragment_entry),
            layout: Some(layout),
            vertex: wgpu::VertexState {
                module: &self.module,
                entry_point: Some("place"),
                compilation_options: options.clone(),
                buffers: &[Some(wgpu::VertexBufferLayout {
                    array_stride: self.stride as u64,
                    step_mode: wgpu::VertexStepMode::Instance,
                    attributes: &self.attributes,
                })],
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
        sample_type: wgpu::TextureSampleType::Float { filterable: false },
        view_dimension: wgpu::TextureViewDimension::D2,
        multisampled: false,
    };
    let sampler = wgpu::BindingType::Sampler(wgpu::SamplerBindingType::NonFiltering);
    let visibility = wgpu::ShaderStages::VERTEX_FRAGMENT;
    let entry = |binding, ty| wgpu::BindGroupLayoutEntry { binding, visibility, ty, count: None };
    device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor {
        label: None,
        entries: &[entry(0, uniform), entry(1, texture), entry(2, sampler)],
    })
}
