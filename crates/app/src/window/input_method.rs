//! Lets the system's input method have the keys while text is typed, and at no other time.

use std::time::Duration;

use downstack_canvas::Preedit;
use downstack_scene::Stage;
use winit::dpi::{PhysicalPosition, PhysicalSize};
use winit::event::Ime;
use winit::event_loop::ActiveEventLoop;
use winit::window::Window;

use super::identity;

/// In pixels.
type Area = (PhysicalPosition<i32>, PhysicalSize<u32>);

pub(super) struct InputMethod {
    /// What the window was last told, or `None` while the input method is not allowed.
    area: Option<Area>,
    is_x11: bool,
}

impl InputMethod {
    pub fn new(event_loop: &ActiveEventLoop) -> Self {
        Self { area: None, is_x11: is_x11(event_loop) }
    }

    /// Keeps `window` in step with where text is being typed on `stage`.
    pub fn follow(&mut self, window: &Window, stage: &Stage) {
        let viewport = stage.painter().viewport();
        let area = stage.typing_area().map(|area| {
            let (corner, size) = (viewport.to_pixels(area.top_left()), [area.width, area.height]);
            let [width, height] = size.map(|cells| cells * viewport.cell());
            // X11 takes only a point, and opens the candidates beneath it.
            let y = if self.is_x11 { corner.y + height } else { corner.y };
            (PhysicalPosition::new(corner.x, y).cast(), PhysicalSize::new(width, height).cast())
        });
        let before = std::mem::replace(&mut self.area, area);
        if before == area {
            return;
        }
        if before.is_some() != area.is_some() {
            window.set_ime_allowed(area.is_some());
        }
        self.place(window);
    }

    pub fn event(&self, now: Duration, event: Ime, window: &Window, stage: &mut Stage) {
        match event {
            // A place that was given before this may have been ignored.
            Ime::Enabled => self.place(window),
            Ime::Preedit(text, cursor) => {
                stage.compose(Preedit { text, cursor: cursor.map(|(start, end)| start..end) })
            }
            Ime::Commit(text) => stage.type_text(now, &text),
            Ime::Disabled => stage.compose(Preedit::default()),
        }
    }

    fn place(&self, window: &Window) {
        if let Some((position, size)) = self.area {
            window.set_ime_cursor_area(position, size);
        }
        if self.is_x11 {
            // winit acts on these requests only after its next X event. This makes one, so that it is not a key.
            window.set_title(identity::TITLE);
        }
    }
}

#[cfg(all(unix, not(target_os = "macos")))]
fn is_x11(event_loop: &ActiveEventLoop) -> bool {
    winit::platform::x11::ActiveEventLoopExtX11::is_x11(event_loop)
}

#[cfg(not(all(unix, not(target_os = "macos"))))]
fn is_x11(_: &ActiveEventLoop) -> bool {
    false
}
