use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::Graphics;

#[cfg(all(unix, not(target_os = "macos")))]
const INSTALL_A_DRIVER: &str = "Install a Vulkan or OpenGL driver. On Debian or Ubuntu:\n  \
    sudo apt install libvulkan1 mesa-vulkan-drivers libegl1 libgl1-mesa-dri";
#[cfg(not(all(unix, not(target_os = "macos"))))]
const INSTALL_A_DRIVER: &str = "Install or update the driver of your graphics card.";

/// Why nothing can be drawn.
#[derive(Debug, thiserror::Error)]
pub enum GpuError {
    /// No adapter, device or surface could be had, or the shaders were refused.
    #[error("found no usable GPU. {INSTALL_A_DRIVER}")]
    Unavailable,
    /// The picture is larger than the adapter's textures.
    #[error("this GPU draws at most {limit} pixels a side; ask for a smaller size")]
    TooLarge {
        /// The adapter's limit.
        limit: u32,
    },
    /// The device was lost or ran out of memory.
    #[error("the GPU stopped answering; try a smaller size, or another backend such as WGPU_BACKEND=gl")]
    Lost,
}

impl GpuError {
    /// The driver's own words are long and rarely help a player, so they go to the log.
    pub(crate) fn unavailable(cause: impl std::fmt::Display) -> Self {
        tracing::info!("{cause}");
        Self::Unavailable
    }
}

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
