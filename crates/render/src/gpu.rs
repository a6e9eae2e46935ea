use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use wgpu::wgt::WgpuHasDisplayHandle;

#[cfg(all(unix, not(target_os = "macos")))]
const INSTALL_A_DRIVER: &str = "Install a Vulkan or OpenGL driver. On Debian or Ubuntu:\n  \
    sudo apt install libvulkan1 mesa-vulkan-drivers libegl1 libgl1-mesa-dri";
#[cfg(not(all(unix, not(target_os = "macos"))))]
const INSTALL_A_DRIVER: &str = "Install or update the driver of your graphics card.";

/// Why nothing can be drawn.
#[derive(Debug, thiserror::Error)]
pub enum GpuError {
    /// No adapter, device or surface could be had.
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

/// The graphics APIs of this machine. `WGPU_BACKEND` narrows them.
#[derive(Clone)]
pub struct Graphics {
    pub(crate) instance: wgpu::Instance,
    software_only: bool,
}

impl Graphics {
    /// For windows on `display`. `backend` names one API as `WGPU_BACKEND` does, which overrides it.
    pub fn for_display(display: impl WgpuHasDisplayHandle, backend: Option<&str>) -> Self {
        let mut descriptor = wgpu::InstanceDescriptor::new_with_display_handle(Box::new(display));
        descriptor.backends = backend.map_or(descriptor.backends, wgpu::Backends::from_comma_list);
        Self::new(descriptor.with_env())
    }

    /// For drawing off screen only.
    pub fn headless() -> Self {
        Self::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env())
    }

    /// The software Vulkan driver alone, which draws the same pictures on every machine.
    pub fn software() -> Self {
        let mut descriptor = wgpu::InstanceDescriptor::new_without_display_handle();
        descriptor.backends = wgpu::Backends::VULKAN;
        Self { software_only: true, ..Self::new(descriptor) }
    }

    fn new(mut descriptor: wgpu::InstanceDescriptor) -> Self {
        // Nothing is drawn indirectly, and checking for it costs two compute pipelines at start-up.
        descriptor.flags.remove(wgpu::InstanceFlags::VALIDATION_INDIRECT_CALL);
        Self { instance: wgpu::Instance::new(descriptor), software_only: false }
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
        let adapter = pollster::block_on(graphics.instance.request_adapter(&wgpu::RequestAdapterOptions {
            power_preference:
                wgpu::PowerPreference::from_env().unwrap_or(wgpu::PowerPreference::HighPerformance),
            compatible_surface: surface,
            force_fallback_adapter: graphics.software_only,
            ..Default::default()
        }))
        .map_err(GpuError::unavailable)?;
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
                tracing::error!("{error}");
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
