//! Choosing among the graphics APIs, and going on to the next when one fails.

use std::panic::{AssertUnwindSafe, catch_unwind};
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
    /// Whether OpenGL was left unopened, on seeing a GPU that may yet prove unable to draw on the window.
    has_skipped_gl: bool,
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
        if self.has_skipped_gl && self.chosen.get().is_none() {
            let backends = self.backends | Backends::GL;
            let (instance, chosen) = (open(&*self.describe, backends), Arc::default());
            return Some(Self { instance, backends, has_skipped_gl: false, chosen, ..self.clone() });
        }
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
        if self.has_skipped_gl && is_software(&adapter.get_info()) {
            return Err(GpuError::unavailable("the GPU cannot draw on this window"));
        }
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
        let Opened { instance, backends, has_skipped_gl } =
            open_best(backends, |backends| open(&*describe, backends), has_gpu);
        Self {
            instance,
            backends,
            usable,
            has_skipped_gl,
            chosen: Arc::default(),
            describe,
            software_only: false,
        }
    }
}

fn open(describe: &dyn Fn() -> InstanceDescriptor, backends: Backends) -> wgpu::Instance {
    let mut descriptor = InstanceDescriptor { backends, ..describe() };
    // Nothing is drawn indirectly, and checking for it costs two compute pipelines at start-up.
    descriptor.flags.remove(wgpu::InstanceFlags::VALIDATION_INDIRECT_CALL);
    wgpu::Instance::new(descriptor)
}

fn has_gpu(instance: &wgpu::Instance, backend: Backends) -> bool {
    // wgpu panics if a driver fails to make its OpenGL context current.
    let adapters =
        catch_unwind(AssertUnwindSafe(|| pollster::block_on(instance.enumerate_adapters(backend))));
    adapters.is_ok_and(|adapters| adapters.iter().any(|adapter| !is_software(&adapter.get_info())))
}

fn is_software(adapter: &wgpu::AdapterInfo) -> bool {
    adapter.device_type == wgpu::DeviceType::Cpu
}

struct Opened<T> {
    instance: T,
    backends: Backends,
    has_skipped_gl: bool,
}

/// An open OpenGL driver takes memory though it draws nothing, so it stays open only if it alone has a GPU.
fn open_best<T>(
    backends: Backends,
    open: impl Fn(Backends) -> T,
    has_gpu: impl Fn(&T, Backends) -> bool,
) -> Opened<T> {
    let open = |backends| Opened { instance: open(backends), backends, has_skipped_gl: false };
    if backends == Backends::GL || !backends.contains(Backends::GL) {
        return open(backends);
    }
    let newer = open(backends - Backends::GL);
    // One API at a time, since DirectX 12 makes a device for each adapter that it lists.
    if newer.backends.iter().any(|backend| has_gpu(&newer.instance, backend)) {
        return Opened { has_skipped_gl: true, ..newer };
    }
    let gl = open(Backends::GL);
    if has_gpu(&gl.instance, Backends::GL) { gl } else { newer }
}

fn allowed() -> Backends {
    Backends::from_env().unwrap_or(Backends::all()) & wgpu::Instance::enabled_backend_features()
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    #[test]
    fn opengl_is_opened_only_without_a_newer_gpu_and_kept_only_with_its_own() {
        let (gl, newer, all) = (Backends::GL, Backends::VULKAN | Backends::DX12, Backends::all());
        for (with_gpu, ever_opened, kept) in [
            (all, newer, newer),
            (Backends::DX12 | gl, newer, newer),
            (gl, newer | gl, gl),
            (Backends::empty(), newer | gl, newer),
        ] {
            let opened = Cell::new(Backends::empty());
            let open = |backends| {
                opened.update(|before| before | backends);
                backends
            };
            let best = open_best(newer | gl, open, |&instance, asked| with_gpu.intersects(instance & asked));
            assert_eq!(
                (opened.get(), best.instance, best.backends),
                (ever_opened, kept, kept),
                "{with_gpu:?}"
            );
            assert_eq!(best.has_skipped_gl, !ever_opened.contains(gl));
        }
    }

    #[test]
    fn software_is_not_settled_on_until_opengl_has_been_asked_too() {
        let graphics = Graphics { has_skipped_gl: true, ..Graphics::software() };
        assert!(graphics.adapter(None).is_err());
        let second = graphics.fallback().unwrap();
        assert!(second.backends == Backends::VULKAN | Backends::GL && second.adapter(None).is_ok());
    }
}
