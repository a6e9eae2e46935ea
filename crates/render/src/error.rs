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
