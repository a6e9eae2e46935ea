//! Draw list in, pixels out: to a window or to an image.
//!
//! Internal to Downstack: use the `downstack` crate instead. This is the only crate that names wgpu. It
//! keeps nothing that a draw list cannot rebuild, and stays within what GL ES 3 offers.

mod backdrop;
mod counts;
mod damage;
mod error;
mod gpu;
mod graphics;
mod image;
mod instance_buffer;
mod offscreen;
mod pipelines;
mod renderer;
mod textures;
mod window;

pub use backdrop::{Trial, Verdict};
pub use counts::Counts;
pub use error::GpuError;
pub use graphics::Graphics;
pub use image::{Image, animated_png};
pub use offscreen::Offscreen;
pub use wgpu::PresentMode;
pub use window::{Acquired, Frame, Presenting, WindowSurface, WindowTarget};
