mod devices;
mod opening;

use std::time::Duration;

use downstack_canvas::{DrawList, Painter, Viewport};
use downstack_store::Store;
use downstack_theme::{Sound, Theme};

use crate::performance::Performance;
use crate::scenes::CONFIRM_QUIT;
use crate::stack::Stack;
use crate::widgets::draw_hints;
use crate::{
    Ambience, ClipboardAnswer, Context, Device, FrameReport, KeyState, Registry, Request, Transition, Wake,
};

/// The scenes and all that they share. Inputs and the time go in; draw lists and requests come out.
pub struct Stage {
    stack: Stack,
    pub(crate) cx: Context,
    painter: Painter,
    performance: Performance,
}

impl Stage {
    /// A stage with nothing open, fixed in `theme`. The seeds of its games follow from `entropy`.
    pub fn new(registry: Registry, theme: Theme, store: Store, viewport: Viewport, entropy: u64) -> Self {
        Self {
            cx: Context::new(theme, store, registry.menu_entries().to_vec(), entropy),
            stack: Stack::new(registry),
            painter: Painter::new(viewport),
            performance: Performance::default(),
        }
    }

    /// From now on shows the theme called `pinned`, or else the player's, and follows its files.
    pub fn follow_themes(&mut self, pinned: Option<String>) {
        self.cx.look.start_following(&mut self.cx.store, pinned);
    }

    /// Whether the last scene has closed.
    pub fn has_ended(&self) -> bool {
        self.stack.top().is_none()
    }

    /// The player wants the window closed. If that would lose a game they are asked first, and wanting it again
    /// is a yes. Otherwise the stage [ends](Self::has_ended).
    pub fn request_quit(&mut self, now: Duration) {
        self.tick(now);
        if self.stack.has_game_in_progress() && self.top() != Some(CONFIRM_QUIT) {
            self.suspend();
            self.follow(Transition::push(CONFIRM_QUIT));
        } else {
            self.quit();
        }
    }

    /// Closes every scene, so that each can save.
    pub fn quit(&mut self) {
        self.follow(Transition::Quit);
    }

    /// The name that the top scene was opened by.
    pub fn top(&self) -> Option<&str> {
        self.stack.top_name()
    }

    /// The player's settings, records and modes.
    pub fn store(&mut self) -> &mut Store {
        &mut self.cx.store
    }

    /// Shows `message` over the scenes for a while.
    pub fn notify(&mut self, now: Duration, message: String) {
        self.tick(now);
        self.cx.notify(message);
        self.cx.animate();
    }

    /// The clipboard has answered a request.
    pub fn hear_from_clipboard(&mut self, answer: ClipboardAnswer) {
        self.cx.clipboard = Some(answer);
        self.cx.animate();
    }

    /// The window changed size.
    pub fn resize(&mut self, viewport: Viewport) {
        self.painter.resize(viewport.scaled(f32::from(self.cx.store.settings().video.ui_scale) / 100.0));
    }

    /// The renderer started on `device`.
    pub fn set_device(&mut self, device: Device) {
        self.performance.device = device;
    }

    /// A frame reached the display.
    pub fn record(&mut self, report: FrameReport) {
        self.performance.record(report);
    }

    /// Takes the oldest thing that the scenes have asked of the window.
    pub fn take_request(&mut self) -> Option<Request> {
        self.cx.requests.pop_front()
    }

    /// The theme's voices, and what the music should follow.
    pub fn sound(&self) -> (&Sound, Ambience) {
        (&self.cx.theme().sound, self.cx.ambience)
    }

    /// Brings the top scene up to `now` and draws.
    pub fn frame(&mut self, now: Duration) -> &DrawList {
        self.update(now);
        // The UI scale may have changed.
        self.resize(self.painter.viewport());
        let Self { stack, cx, performance, .. } = self;
        self.painter.paint(cx.theme(), |canvas| {
            stack.draw(canvas);
            canvas.in_front(|canvas| {
                draw_hints(canvas, stack.top().map_or(&[], |top| top.hints()), cx);
                cx.notices.draw(canvas);
                performance.draw(canvas);
            });
        })
    }

    /// When [`frame`](Self::frame) is next needed, unless an input comes first.
    pub fn wake(&self) -> Wake {
        if self.performance.is_shown() { Wake::NextFrame } else { self.cx.wake }
    }

    /// What the last frame holds.
    pub fn painter(&self) -> &Painter {
        &self.painter
    }

    pub(crate) fn follow(&mut self, transition: Transition) {
        self.stack.follow(transition, &mut self.cx);
    }

    fn tick(&mut self, now: Duration) {
        self.cx.now = self.cx.now.max(now);
    }

    fn update(&mut self, now: Duration) {
        self.tick(now);
        self.cx.hear_from_store();
        if let Some((_, source)) = self.cx.controls.next_repeat().filter(|(due, _)| *due <= now) {
            self.read(now, source, KeyState::Repeated);
        }
        self.stack.update(&mut self.cx);
        if self.cx.look.follow_wanted(&mut self.cx.store, self.cx.rule_set) {
            self.cx.hear_from_store();
            self.cx.animate();
        }
        let timers = [
            self.cx.notices.update(self.cx.now, self.cx.ambience.is_playing, self.cx.look.problem.as_deref()),
            self.cx.controls.next_repeat().map(|(due, _)| due),
        ];
        timers.into_iter().flatten().for_each(|due| self.cx.wake_at(due));
    }
}
