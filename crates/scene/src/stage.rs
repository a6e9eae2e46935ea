use std::time::Duration;

use downstack_canvas::{DrawList, Painter, Viewport};
use downstack_core::Playback;
use downstack_store::{Choice, Key, Pad, Store};
use downstack_theme::Theme;

use crate::context::ReplayToWatch;
use crate::input::{Shortcut, Source, learn_key_name};
use crate::performance::Performance;
use crate::scene::Place;
use crate::widgets::draw_hints;
use crate::{
    Context, Destination, Device, FrameReport, Input, KeyState, Registry, Request, Scene, Transition,
    UnknownScene, Wake,
};

/// How much of the scene beneath an overlay is hidden.
const OVERLAY_DIMMING: f32 = 0.78;
/// Scenes that hand over from their first update get this many turns a frame, so a cycle cannot hang.
const MOST_HANDOVERS: usize = 8;

/// The stack of scenes and all that they share. Inputs and the time go in; draw lists come out.
pub struct Stage {
    stack: Vec<Open>,
    registry: Registry,
    pub(crate) cx: Context,
    painter: Painter,
    performance: Performance,
}

struct Open {
    name: Option<String>,
    scene: Box<dyn Scene>,
}

impl Stage {
    /// A stage with nothing open. The seeds of its games follow from `entropy`.
    pub fn new(registry: Registry, theme: Theme, store: Store, viewport: Viewport, entropy: u64) -> Self {
        Self {
            stack: Vec::new(),
            cx: Context::new(theme, store, registry.menu_entries().to_vec(), entropy),
            registry,
            painter: Painter::new(viewport),
            performance: Performance::default(),
        }
    }

    /// Opens the scene called `name` on top of any others.
    pub fn open(&mut self, now: Duration, name: &str) -> Result<(), UnknownScene> {
        self.tick(now);
        let open = self.make(name.into())?;
        self.restack(|stack| stack.push(open));
        Ok(())
    }

    /// Opens the splash or, given a `choice`, that game with the menu beneath it.
    pub fn begin(&mut self, now: Duration, choice: Option<Choice>) {
        self.tick(now);
        let Some(choice) = choice else { return self.follow(Transition::push("splash")) };
        self.follow(Transition::push("menu"));
        self.cx.choice = choice;
        self.follow(Transition::push("play"));
    }

    /// Whether the last scene has closed.
    pub fn has_ended(&self) -> bool {
        self.stack.is_empty()
    }

    /// The name that the top scene was opened by.
    pub fn top(&self) -> Option<&str> {
        self.stack.last()?.name.as_deref()
    }

    /// Opens the viewer on `playback`, with the menu beneath it.
    pub fn watch(&mut self, now: Duration, playback: Playback) {
        self.tick(now);
        self.follow(Transition::push("menu"));
        self.cx.replay = ReplayToWatch::Ready(Box::new(playback));
        self.follow(Transition::push("replay"));
    }

    /// The player's settings, records and modes.
    pub fn store(&mut self) -> &mut Store {
        &mut self.cx.store
    }

    /// Shows `message` over the scenes for a while.
    pub fn notify(&mut self, message: impl ToString) {
        self.cx.notices.post(self.cx.now, message);
    }

    /// The keyboard layout says that `key` types `symbol`.
    pub fn learn_key(&mut self, key: Key, symbol: char) {
        learn_key_name(&mut self.cx.store, key, symbol);
    }

    /// A key changed at `now`.
    pub fn key(&mut self, now: Duration, key: Key, state: KeyState) {
        match (Shortcut::on(key), state) {
            (None, _) => self.read(now, Source::Key(key), state),
            (Some(shortcut), KeyState::Pressed) => match shortcut {
                Shortcut::Performance => self.performance.toggle(),
                Shortcut::FullScreen => self.cx.requests.push_back(Request::ToggleFullScreen),
                Shortcut::RestartGraphics => self.cx.requests.push_back(Request::RestartGraphics),
            },
            (Some(_), _) => {}
        }
    }

    /// A button or a direction of pad number `device` changed at `now`.
    pub fn pad(&mut self, now: Duration, device: usize, pad: Pad, state: KeyState) {
        self.read(now, Source::Pad { device, pad }, state);
    }

    /// Pad number `device` went away at `now`.
    pub fn unplug(&mut self, now: Duration, device: usize) {
        if self.cx.controls.unplug(device) {
            self.deliver(now, Input::interruption());
        }
    }

    /// The pointer moved to `pixel`, or left the window.
    pub fn point_at(&mut self, pixel: Option<(f32, f32)>) {
        self.painter.point_at(pixel);
    }

    /// The main mouse button went down at `now`.
    pub fn click(&mut self, now: Duration) {
        self.deliver(now, Input::click(self.painter.pointed_target()));
    }

    /// The mouse wheel turned one notch at `now`.
    pub fn scroll(&mut self, now: Duration, upward: bool) {
        self.deliver(now, Input::from(if upward { crate::Nav::Up } else { crate::Nav::Down }));
    }

    /// The window lost the keyboard at `now`, so no release will be heard of.
    pub fn lose_focus(&mut self, now: Duration) {
        self.cx.controls.release_all();
        self.deliver(now, Input::interruption());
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

    /// Brings the top scene up to `now` and draws.
    pub fn frame(&mut self, now: Duration) -> &DrawList {
        self.update(now);
        // The UI scale may have changed.
        self.resize(self.painter.viewport());
        let Self { stack, cx, performance, .. } = self;
        let lowest_shown = stack.iter().rposition(|open| !open.scene.is_overlay()).unwrap_or(0);
        self.painter.paint(&cx.theme, |canvas| {
            for (depth, Open { scene, .. }) in stack[lowest_shown..].iter().enumerate() {
                if depth == 0 {
                    scene.draw(canvas);
                } else {
                    canvas.veil(cx.theme.background.faded(OVERLAY_DIMMING));
                    canvas.in_front(|canvas| scene.draw(canvas));
                }
            }
            canvas.in_front(|canvas| {
                draw_hints(canvas, stack.last().map_or(&[], |top| top.scene.hints()), cx);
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

    fn tick(&mut self, now: Duration) {
        self.cx.now = self.cx.now.max(now);
    }

    fn update(&mut self, now: Duration) {
        self.tick(now);
        self.cx.hear_from_store();
        if let Some((_, source)) = self.cx.controls.next_repeat().filter(|(due, _)| *due <= now) {
            self.read(now, source, KeyState::Repeated);
        }
        for _ in 0..MOST_HANDOVERS {
            self.cx.wake = Wake::OnInput;
            match self.stack.last_mut().map(|top| top.scene.update(&mut self.cx)) {
                None | Some(Transition::Stay) => break,
                Some(transition) => self.follow(transition),
            }
        }
        let timers =
            [self.cx.notices.expire(self.cx.now), self.cx.controls.next_repeat().map(|(due, _)| due)];
        timers.into_iter().flatten().for_each(|due| self.cx.wake_at(due));
    }

    fn read(&mut self, now: Duration, source: Source, state: KeyState) {
        let input = self.cx.controls.read(self.cx.store.settings(), now, source, state);
        self.deliver(now, input);
    }

    fn deliver(&mut self, now: Duration, input: Input) {
        self.tick(now);
        if let Some(top) = self.stack.last_mut() {
            let transition = top.scene.input(input, &mut self.cx);
            self.follow(transition);
        }
    }

    pub(crate) fn follow(&mut self, mut transition: Transition) {
        let mut closing = 0;
        while let Transition::PopThen(next) = transition {
            (transition, closing) = (*next, closing + 1);
        }
        let (closing, destination) = match transition {
            Transition::Stay if closing == 0 => return,
            Transition::Stay | Transition::PopThen(_) => (closing, None),
            Transition::Push(destination) => (closing, Some(destination)),
            Transition::Pop => (closing + 1, None),
            Transition::Replace(destination) => (closing + 1, Some(destination)),
            Transition::Quit => (self.stack.len(), None),
        };
        match destination.map(|destination| self.make(destination)).transpose() {
            Ok(opening) => self.restack(|stack| {
                stack.truncate(stack.len().saturating_sub(closing));
                stack.extend(opening);
            }),
            Err(unknown) => self.cx.notices.post(self.cx.now, unknown),
        }
    }

    fn make(&mut self, Destination(place): Destination) -> Result<Open, UnknownScene> {
        Ok(match place {
            Place::Named(name) => Open { scene: self.registry.make(&name, &mut self.cx)?, name: Some(name) },
            Place::Made(scene) => Open { scene, name: None },
        })
    }

    fn restack(&mut self, change: impl FnOnce(&mut Vec<Open>)) {
        if let Some(top) = self.stack.last_mut() {
            top.scene.leave(&mut self.cx);
        }
        change(&mut self.stack);
        if let Some(top) = self.stack.last_mut() {
            top.scene.enter(&mut self.cx);
        }
        self.cx.animate();
    }
}
