use bytemuck::Pod;
use wgpu::util::StagingBelt;

use crate::gpu::Gpu;

/// Enough for any built-in scene.
const FIRST_SIZE: u64 = 1 << 18;

/// The instances of one draw.
pub(crate) struct Instances<'a> {
    pub buffer: &'a wgpu::Buffer,
    pub offset: u64,
    pub count: u32,
}

/// A slice of instances of any type.
pub(crate) struct Batch<'a> {
    bytes: &'a [u8],
    count: u32,
}

impl<'a> Batch<'a> {
    pub fn of<T: Pod>(instances: &'a [T]) -> Self {
        Self { bytes: bytemuck::cast_slice(instances), count: instances.len() as u32 }
    }
}

/// One vertex buffer for all the draws of a frame, so that a frame makes one upload.
pub(crate) struct InstanceBuffer {
    buffer: wgpu::Buffer,
    /// Reuses its memory, where `Queue::write_buffer` would make a new buffer and command list every frame.
    belt: StagingBelt,
}

impl InstanceBuffer {
    pub fn new(gpu: &Gpu) -> Self {
        Self { buffer: create(gpu, FIRST_SIZE), belt: StagingBelt::new(gpu.device.clone(), FIRST_SIZE) }
    }

    /// `encoder` must then be submitted.
    pub fn upload<const N: usize>(
        &mut self,
        gpu: &Gpu,
        encoder: &mut wgpu::CommandEncoder,
        batches: [Batch; N],
    ) -> [Instances<'_>; N] {
        let size: u64 = batches.iter().map(|batch| batch.bytes.len() as u64).sum();
        if size > self.buffer.size() {
            self.buffer = create(gpu, size.next_power_of_two());
        }
        let mut staged =
            wgpu::BufferSize::new(size).map(|size| self.belt.write_buffer(encoder, &self.buffer, 0, size));
        let mut end = 0;
        let instances = batches.map(|Batch { bytes, count }| {
            let offset = end;
            end += bytes.len();
            staged.iter_mut().for_each(|staged| staged.slice(offset..end).copy_from_slice(bytes));
            Instances { buffer: &self.buffer, offset: offset as u64, count }
        });
        drop(staged);
        self.belt.finish_and_recall_on_submit(encoder);
        instances
    }
}

fn create(gpu: &Gpu, size: u64) -> wgpu::Buffer {
    gpu.device.create_buffer(&wgpu::BufferDescriptor {
        label: Some("instances"),
        size,
        usage: wgpu::BufferUsages::VERTEX | wgpu::BufferUsages::COPY_DST,
        mapped_at_creation: false,
    })
}
