use downstack_canvas::DrawList;
use glam::UVec2;
use wgpu::{Backend, CurrentSurfaceTexture, PresentMode, TextureFormat};

use crate::gpu::Gpu;
use crate::renderer::Renderer;
use crate::{Counts, GpuError, Graphics};

/// A window's surface. It must be made on the main thread, and may then move to another.
pub struct WindowSurface {
    surface: wgpu::Surface<'static>,
    graphics: Graphics,
    presenting: Presenting,
}

/// How frames reach the display.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Presenting {
    /// With `None`, or one that is not on offer, it is the quickest that does not tear.
    pub mode: Option<PresentMode>,
    /// How many frames may wait for the display. With `None`, it suits the API and the mode.
    pub frames_in_flight: Option<u32>,
}

impl Graphics {
    /// Makes the surface of `window`.
    pub fn surface(
        &self,
        window: impl Into<wgpu::SurfaceTarget<'static>>,
        presenting: Presenting,
    ) -> Result<WindowSurface, GpuError> {
        let surface = self.instance.create_surface(window).map_err(GpuError::unavailable)?;
        Ok(WindowSurface { surface, graphics: self.clone(), presenting })
    }
}

/// The renderer, drawing to a window. After an error it is spent: drop it and make another.
pub struct WindowTarget {
    surface: wgpu::Surface<'static>,
    config: wgpu::SurfaceConfiguration,
    is_configured: bool,
    renderer: Renderer,
}

/// What came of asking the window for an image to draw on.
pub enum Acquired {
    /// Draw on this.
    Frame(Frame),
    /// The window is hidden, busy or being resized; ask again shortly.
    NotNow,
}

/// An image of the window, to be presented.
pub struct Frame(wgpu::SurfaceTexture);

impl WindowTarget {
    /// Opens the best adapter that can draw on `surface`.
    pub fn new(WindowSurface { surface, graphics, presenting }: WindowSurface) -> Result<Self, GpuError> {
        let gpu = Gpu::open(&graphics, Some(&surface))?;
        let offered = surface.get_capabilities(&gpu.adapter);
        let mut config = surface.get_default_config(&gpu.adapter, 1, 1).ok_or(GpuError::Unavailable)?;
        config.format = plain_format(&offered.formats).unwrap_or(config.format);
        config.usage |= offered.usages & wgpu::TextureUsages::COPY_DST;
        config.present_mode = present_mode(presenting.mode, &offered.present_modes);
        config.desired_maximum_frame_latency = presenting
            .frames_in_flight
            .unwrap_or(frames_in_flight(gpu.adapter.get_info().backend, config.present_mode));
        Ok(Self { renderer: Renderer::new(gpu, config.format)?, surface, config, is_configured: false })
    }

    /// The adapter's name and graphics API.
    pub fn adapter(&self) -> String {
        self.renderer.gpu.name()
    }

    /// The name of the present mode in use.
    pub fn present_mode(&self) -> String {
        format!("{:?}", self.config.present_mode)
    }

    /// Waits for an image of `size` pixels. This is where a frame waits for the display.
    pub fn acquire(&mut self, size: UVec2) -> Result<Acquired, GpuError> {
        let gpu = &self.renderer.gpu;
        gpu.check()?;
        let size = size.clamp(UVec2::ONE, UVec2::splat(gpu.largest_side()));
        if !self.is_configured || size != UVec2::new(self.config.width, self.config.height) {
            (self.config.width, self.config.height) = size.into();
            self.surface.configure(&gpu.device, &self.config);
            gpu.check()?;
        }
        let answer = self.surface.get_current_texture();
        self.is_configured =
            !matches!(answer, CurrentSurfaceTexture::Suboptimal(_) | CurrentSurfaceTexture::Outdated);
        match answer {
            CurrentSurfaceTexture::Success(image) | CurrentSurfaceTexture::Suboptimal(image) => {
                Ok(Acquired::Frame(Frame(image)))
            }
            CurrentSurfaceTexture::Timeout
            | CurrentSurfaceTexture::Occluded
            | CurrentSurfaceTexture::Outdated => Ok(Acquired::NotNow),
            CurrentSurfaceTexture::Lost | CurrentSurfaceTexture::Validation => Err(GpuError::Lost),
        }
    }

    /// Draws `list` on `frame` and hands it to the display.
    pub fn present(&mut self, Frame(image): Frame, list: &DrawList) -> Result<Counts, GpuError> {
        if list.size.max_element() > self.renderer.gpu.largest_side() {
            return Err(GpuError::TooLarge { limit: self.renderer.gpu.largest_side() });
        }
        let (commands, counts) = self.renderer.encode(list, &image.texture);
        let gpu = &self.renderer.gpu;
        gpu.queue.submit([commands]);
        gpu.queue.present(image);
        gpu.check().map(|()| counts)
    }
}

/// Colours are blended as the sRGB numbers that themes are written in, as browsers do, so the target must
/// store what it is given.
fn plain_format(offered: &[TextureFormat]) -> Option<TextureFormat> {
    [TextureFormat::Bgra8Unorm, TextureFormat::Rgba8Unorm, TextureFormat::Rgb10a2Unorm]
        .into_iter()
        .find(|format| offered.contains(format))
}

fn present_mode(wanted: Option<PresentMode>, offered: &[PresentMode]) -> PresentMode {
    wanted
        .into_iter()
        .chain([PresentMode::Mailbox])
        .find(|mode| offered.contains(mode))
        .unwrap_or(PresentMode::Fifo)
}

/// The fewest that do not hold `mode` back. wgpu's notes on `desired_maximum_frame_latency` give the limits.
fn frames_in_flight(backend: Backend, mode: PresentMode) -> u32 {
    match (backend, mode) {
        // Only the newest frame is shown, so more add no delay. Fewer cap the rate at a multiple of the
        // display's, and a key's frame would wait for a refresh.
        (_, PresentMode::Mailbox) => 3,
        // With one, Metal has two drawables, and the compositor may be holding both.
        (Backend::Metal, _) | (_, PresentMode::Immediate) => 2,
        _ => 1,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_present_mode_tears_only_if_that_is_asked_for() {
        use PresentMode::{Fifo, FifoRelaxed, Immediate, Mailbox};
        assert_eq!(present_mode(None, &[Immediate, Fifo, Mailbox]), Mailbox);
        assert_eq!(present_mode(Some(Immediate), &[Immediate, Fifo, Mailbox]), Immediate);
        assert_eq!(present_mode(Some(Immediate), &[Fifo]), Fifo);
        assert_eq!(present_mode(None, &[Immediate, FifoRelaxed, Fifo]), Fifo);
    }

    #[test]
    fn only_a_queue_that_adds_delay_is_kept_to_one_frame() {
        use PresentMode::{Fifo, Immediate, Mailbox};
        for backend in [Backend::Dx12, Backend::Vulkan] {
            assert_eq!([Fifo, Immediate, Mailbox].map(|mode| frames_in_flight(backend, mode)), [1, 2, 3]);
        }
        assert_eq!([Fifo, Immediate].map(|mode| frames_in_flight(Backend::Metal, mode)), [2, 2]);
    }

    #[test]
    fn a_plain_format_is_taken_though_srgb_is_listed_first() {
        use TextureFormat::{Bgra8Unorm, Bgra8UnormSrgb};
        assert_eq!(plain_format(&[Bgra8UnormSrgb, Bgra8Unorm]), Some(Bgra8Unorm));
    }
}
