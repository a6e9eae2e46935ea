//! Baking the backdrop, and trying out a shader that did not come with the game.

use std::time::{Duration, Instant};

use downstack_canvas::{BackdropInputs, DrawList};
use downstack_theme::{Backdrop, Shader, program_of, shrunk};
use glam::UVec2;
use wgpu::TextureUsages;

use crate::gpu::Gpu;
use crate::pipelines::Pipelines;
use crate::textures;

/// The longest that one picture may take: for a shader that follows the time or the clears, and for any other.
const MOVING_BUDGET: Duration = Duration::from_millis(50);
const STILL_BUDGET: Duration = Duration::from_millis(500);

/// A draw that takes this long gets no second chance.
const HOPELESS: Duration = Duration::from_secs(2);

/// What came of an author's shader on this device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trial {
    /// That of the shader.
    pub fingerprint: u64,
    /// Unless it passed, the last good backdrop shows.
    pub verdict: Verdict,
}

/// How a [`Trial`] ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It is on show.
    Passed,
    /// The driver refused it.
    Failed,
    /// A picture takes longer than this.
    TooSlow(Duration),
}

impl Verdict {
    /// The error says what the shader did wrong.
    pub fn outcome(self) -> Result<(), String> {
        match self {
            Self::Passed => Ok(()),
            Self::Failed => Err("was refused by the graphics driver".into()),
            Self::TooSlow(budget) => {
                Err(format!("takes more than {} ms for a picture here", budget.as_millis()))
            }
        }
    }
}

pub(crate) struct BakedBackdrop {
    /// In the format of the frame, so that restoring a part of it is a copy.
    pub texture: wgpu::Texture,
    pub trial: Option<Trial>,
    /// The last one asked for, which may have been refused.
    asked: Backdrop,
    /// `None` for a flat one.
    program: Option<Program>,
    /// The level and the number of pixels at its last trial.
    tried_at: (f32, u32),
    baked_with: Option<BackdropInputs>,
    uniform: wgpu::Buffer,
}

struct Program {
    pipeline: wgpu::RenderPipeline,
    bindings: wgpu::BindGroup,
}

impl BakedBackdrop {
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Self {
        let uniform = gpu.device.create_buffer(&wgpu::BufferDescriptor {
            label: Some("backdrop"),
            size: size_of::<BackdropInputs>() as u64,
            usage: wgpu::BufferUsages::UNIFORM | wgpu::BufferUsages::COPY_DST,
            mapped_at_creation: false,
        });
        let texture = create_texture(gpu, UVec2::ONE, format);
        Self {
            texture,
            trial: None,
            asked: Backdrop::default(),
            program: None,
            tried_at: (0.0, 0),
            baked_with: None,
            uniform,
        }
    }

    /// Brings the texture in step with `list`, and says whether that took a bake.
    pub fn update(
        &mut self,
        gpu: &Gpu,
        pipelines: &Pipelines,
        list: &DrawList,
        encoder: &mut wgpu::CommandEncoder,
    ) -> bool {
        if self.asked == list.backdrop && self.baked_with == Some(list.backdrop_inputs) {
            return false;
        }
        if self.texture.size() != textures::extent(list.size) {
            self.texture = create_texture(gpu, list.size, self.texture.format());
        }
        let (level, pixels) = (list.backdrop_inputs.level(), list.size.element_product());
        if self.asked != list.backdrop {
            self.asked.clone_from(&list.backdrop);
            self.take_up(gpu, pipelines, list);
            self.tried_at = (level, pixels);
        } else if level != self.tried_at.0 || pixels > self.tried_at.1 * 3 / 2 {
            self.try_again(gpu, list);
            self.tried_at = (level, pixels);
        }
        gpu.queue.write_buffer(&self.uniform, 0, bytemuck::bytes_of(&list.backdrop_inputs));
        self.draw(self.program.as_ref(), list, list.size, encoder);
        self.baked_with = Some(list.backdrop_inputs);
        true
    }

    fn take_up(&mut self, gpu: &Gpu, pipelines: &Pipelines, list: &DrawList) {
        self.trial = None;
        let Some((shader, picture)) = program_of(&list.backdrop) else { return self.program = None };
        // Caught here, an error costs the shader and not the device.
        let scopes = [wgpu::ErrorFilter::Validation, wgpu::ErrorFilter::Internal]
            .map(|kind| gpu.device.push_error_scope(kind));
        let picture = picture.map(|picture| textures::of_picture(gpu, &shrunk(picture, gpu.largest_side())));
        let picture = picture.as_ref().unwrap_or(&pipelines.blank);
        let program = Program {
            pipeline: pipelines.backdrop(gpu, shader.source()),
            bindings: pipelines.bind(gpu, &self.uniform, picture, picture),
        };
        let errors = scopes.into_iter().rev().filter_map(|scope| pollster::block_on(scope.pop()));
        let verdict = match errors.inspect(|error| tracing::info!("{error}")).count() {
            0 if shader.fingerprint().is_none() => Verdict::Passed,
            0 => self.time(gpu, &program, &shader, list),
            _ => Verdict::Failed,
        };
        self.trial = shader.fingerprint().map(|fingerprint| Trial { fingerprint, verdict });
        if verdict == Verdict::Passed {
            self.program = Some(program);
        }
    }

    fn try_again(&mut self, gpu: &Gpu, list: &DrawList) {
        if let (Some(trial @ Trial { verdict: Verdict::Passed, .. }), Some(program), Some((shader, _))) =
            (self.trial, &self.program, program_of(&list.backdrop))
        {
            let verdict = self.time(gpu, program, &shader, list);
            self.trial = Some(Trial { verdict, ..trial });
            self.program.take_if(|_| verdict != Verdict::Passed);
        }
    }

    /// Draws four times as much at each step, so that a slow shader is stopped before it can hold the GPU for long.
    fn time(&self, gpu: &Gpu, program: &Program, shader: &Shader, list: &DrawList) -> Verdict {
        let budget =
            if shader.reads("time") || shader.reads("since_clear") { MOVING_BUDGET } else { STILL_BUDGET };
        let time_for = |size| {
            let (start, mut encoder) =
                (Instant::now(), gpu.device.create_command_encoder(&Default::default()));
            self.draw(Some(program), list, size, &mut encoder);
            gpu.queue.submit([encoder.finish()]);
            gpu.wait().map_or(Duration::MAX, |()| start.elapsed())
        };
        // The first draw may compile it, and other work may get in the way of any.
        let is_in_time = |size| {
            (0..3).map(|_| time_for(size)).take_while(|&time| time < HOPELESS).any(|time| time <= budget)
        };
        let passes = |inputs: &BackdropInputs| {
            gpu.queue.write_buffer(&self.uniform, 0, bytemuck::bytes_of(inputs));
            (0..9_u32).rev().map(|halvings| (list.size >> halvings).max(UVec2::ONE)).all(is_in_time)
        };
        if [list.backdrop_inputs, list.backdrop_inputs.in_a_storm()].iter().all(passes) {
            Verdict::Passed
        } else {
            Verdict::TooSlow(budget)
        }
    }

    /// Only `size` pixels at the middle are drawn.
    fn draw(
        &self,
        program: Option<&Program>,
        list: &DrawList,
        size: UVec2,
        encoder: &mut wgpu::CommandEncoder,
    ) {
        let [r, g, b, _] = list.backdrop_inputs.background().as_dvec4().to_array();
        let view = self.texture.create_view(&Default::default());
        let mut pass =
            crate::counts::begin_pass(encoder, &view, wgpu::LoadOp::Clear(wgpu::Color { r, g, b, a: 1.0 }));
        if let Some(Program { pipeline, bindings }) = program {
            let corner = (list.size - size) / 2;
            pass.set_scissor_rect(corner.x, corner.y, size.x, size.y);
            pass.set_pipeline(pipeline);
            pass.set_bind_group(0, bindings, &[]);
            pass.draw(0..4, 0..1);
        }
    }

    /// Whether a bake is a draw, and not just a clear.
    pub fn has_shader(&self) -> bool {
        self.program.is_some()
    }
}

fn create_texture(gpu: &Gpu, size: UVec2, format: wgpu::TextureFormat) -> wgpu::Texture {
    textures::create(
        gpu,
        "backdrop",
        size,
        format,
        TextureUsages::RENDER_ATTACHMENT | TextureUsages::COPY_SRC,
    )
}
