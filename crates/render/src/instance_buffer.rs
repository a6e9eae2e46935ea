use bytemuck::Pod;

use crate::gpu::Gpu;

/// Enough for any built-in scene.
const FIRST_SIZE: usize = 1 << 18;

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
    staging: Vec<u8>,
}

impl InstanceBuffer {
    pub fn new(gpu: &Gpu) -> Self {
        Self { buffer: create(gpu, FIRST_SIZE), staging: Vec::with_capacity(FIRST_SIZE) }
    }

    pub fn upload<const N: usize>(&mut self, gpu: &Gpu, batches: [Batch; N]) -> [Instances<'_>; N] {
        self.staging.clear();
        let places = batches.map(|batch| {
            let offset = self.staging.len() as u64;
            self.staging.extend_from_slice(batch.bytes);
            (offset, batch.count)
        });
        if self.staging.len() as u64 > self.buffer.size() {
            self.buffer = create(gpu, self.staging.len().next_power_of_two());
        }
        gpu.queue.write_buffer(&self.buffer, 0, &self.staging);
        places.map(|(offset, count)| Instances { buffer: &self.buffer, offset, count })
    }
}

fn create(gpu: &Gpu, size: usize) -> wgpu::Buffer {
    gpu.device.create_buffer(&wgpu::BufferDescriptor {
        label: Some("instances"),
        size: size as u64,
        usage: wgpu::BufferUsages::VERTEX | wgpu::BufferUsages::COPY_DST,
        mapped_at_creation: false,
    })
}
