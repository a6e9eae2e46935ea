//! Choosing among the graphics APIs, and going on to the next when one fails.

use std::sync::{Arc, OnceLock};

use wgpu::wgt::WgpuHasDisplayHandle;
use wgpu::{Backend, Backends, InstanceDescriptor};

use crate::GpuError;

/// One try at drawing: an instance of some graphics APIs, which settles on the API of the best adapter.
#[derive(Clone)]
pub struct Graphics {
    pub(crate) instance: wgpu::Instance,
    backends: Backends,
    /// What a fallback may use: all that `WGPU_BACKEND` allows and that has not failed.
    usable: Backends,
    chosen: Arc<OnceLock<Backend>>,
    describe: Arc<dyn Fn() -> InstanceDescriptor + Send + Sync>,
    software_only: bool,
}

impl Graphics {
    /// For windows on `display`. `backend` names one API to try first as `WGPU_BACKEND` does, which overrides it.
    pub fn for_display(display: impl WgpuHasDisplayHandle + Clone, backend: Option<&str>) -> Self {
        let describe =
            move || InstanceDescriptor::new_with_display_handle_from_env(Box::new(display.clone()));
        let first = Backends::from_env().or(backend.map(Backends::from_comma_list));
        Self::new(Arc::new(describe), first.unwrap_or(allowed()), allowed())
    }

    /// For drawing off screen only.
    pub fn headless() -> Self {
        Self::new(Arc::new(InstanceDescriptor::new_without_display_handle_from_env), allowed(), allowed())
    }

    /// The software Vulkan driver alone, which draws the same pictures on every machine.
    pub fn software() -> Self {
        let describe = Arc::new(InstanceDescriptor::new_without_display_handle);
        Self { software_only: true, ..Self::new(describe, Backends::VULKAN, Backends::VULKAN) }
    }

    /// The name of the API that it has settled on, once it has an adapter.
    pub fn backend_name(&self) -> Option<&'static str> {
        self.chosen.get().map(|backend| match backend {
            Backend::Dx12 => "DirectX 12",
            Backend::Gl => "OpenGL",
            Backend::Metal => "Metal",
            _ => "Vulkan",
        })
    }

    /// A fresh instance without the API that failed in this one, if any other is left.
    pub fn fallback(&self) -> Option<Self> {
        // With no adapter to blame, any of them may have spoilt the search, so they are left out in turn.
        let suspect = self.chosen.get().map(|&backend| backend.into());
        let rest = self.usable - suspect.or(self.backends.iter().next())?;
        (!rest.is_empty()).then(|| Self::new(self.describe.clone(), rest, rest))
    }

    pub(crate) fn adapter(&self, surface: Option<&wgpu::Surface>) -> Result<wgpu::Adapter, GpuError> {
        let adapter = pollster::block_on(self.instance.request_adapter(&wgpu::RequestAdapterOptions {
            power_preference:
                wgpu::PowerPreference::from_env().unwrap_or(wgpu::PowerPreference::HighPerformance),
            compatible_surface: surface,
            force_fallback_adapter: self.software_only,
            ..Default::default()
        }))
        .map_err(GpuError::unavailable)?;
        let backend = adapter.get_info().backend;
        // Another API needs another window, so it must come as a fallback.
        if *self.chosen.get_or_init(|| backend) != backend {
            return Err(GpuError::unavailable("the adapter has gone"));
        }
        Ok(adapter)
    }

    fn new(
        describe: Arc<dyn Fn() -> InstanceDescriptor + Send + Sync>,
        backends: Backends,
        usable: Backends,
    ) -> Self {
        let mut descriptor = InstanceDescriptor { backends, ..describe() };
        // Nothing is drawn indirectly, and checking for it costs two compute pipelines at start-up.
        descriptor.flags.remove(wgpu::InstanceFlags::VALIDATION_INDIRECT_CALL);
        let instance = wgpu::Instance::new(descriptor);
        Self { instance, backends, usable, chosen: Arc::default(), describe, software_only: false }
    }
}

fn allowed() -> Backends {
    Backends::from_env().unwrap_or(Backends::all()) & wgpu::Instance::enabled_backend_features()
}
