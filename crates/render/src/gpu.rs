use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::{GpuError, Graphics};

/// An open device.
pub(crate) struct Gpu {
    pub adapter: wgpu::Adapter,
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    broken: Arc<AtomicBool>,
}

impl Gpu {
    pub fn open(graphics: &Graphics, surface: Option<&wgpu::Surface>) -> Result<Self, GpuError> {
        let adapter = graphics.adapter(surface)?;
        let (device, queue) = pollster::block_on(adapter.request_device(&wgpu::DeviceDescriptor {
            required_limits: wgpu::Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits()),
            memory_hints: wgpu::MemoryHints::MemoryUsage,
            ..Default::default()
        }))
        .map_err(GpuError::unavailable)?;

        // Without these handlers wgpu panics. With them, whoever owns the device can open another.
        let broken = Arc::new(AtomicBool::new(false));
        let (on_error, on_loss) = (broken.clone(), broken.clone());
        device.on_uncaptured_error(Arc::new(move |error| {
            if !on_error.swap(true, Ordering::Relaxed) {
                tracing::info!("{error}");
            }
        }));
        device.set_device_lost_callback(move |_, _| on_loss.store(true, Ordering::Relaxed));
        Ok(Self { adapter, device, queue, broken })
    }

    /// Fails once the device is lost or has refused a command.
    pub fn check(&self) -> Result<(), GpuError> {
        if self.broken.load(Ordering::Relaxed) { Err(GpuError::Lost) } else { Ok(()) }
    }

    /// Blocks until all submitted work is done.
    pub fn wait(&self) -> Result<(), GpuError> {
        self.device.poll(wgpu::PollType::wait_indefinitely()).map_err(|_| GpuError::Lost)?;
        self.check()
    }

    pub fn name(&self) -> String {
        let info = self.adapter.get_info();
        format!("{}, {:?}", info.name, info.backend)
    }

    pub fn largest_side(&self) -> u32 {
        self.device.limits().max_texture_dimension_2d
    }
}
