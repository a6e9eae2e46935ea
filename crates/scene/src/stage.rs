use std::time::Duration;

use downstack_bot::Level;
use downstack_canvas::{DrawList, Painter, Viewport};
use downstack_core::Playback;
use downstack_store::{Choice, Control, Key, Pad, Store};
use downstack_theme::{Cue, Sound, Theme};

use crate::context::ReplayToWatch;
use crate::input::{Shortcut, Source, learn_key_name};
use crate::notices::Notices;
use crate::performance::Performance;
use crate::scenes::practice::Origin;
use crate::scenes::{Plan, Versus};
use crate::stack::Stack;
use crate::widgets::{Slider, draw_hints};
use crate::{
    Ambience, ClipboardAnswer, Context, Device, FrameReport, Input, KeyState, Nav, PracticeStart, Registry,
    Request, Transition, UnknownScene, Wake,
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

    /// Opens the scene called `name` on top of any others.
    pub fn open(&mut self, now: Duration, name: &str) -> Result<(), UnknownScene> {
        self.tick(now);
        self.stack.try_follow(Transition::push(name), &mut self.cx)
    }

    /// Opens the splash or, given a `choice`, that game with the menu beneath it.
    pub fn begin(&mut self, now: Duration, choice: Option<Choice>) {
        self.tick(now);
        let Some(choice) = choice else { return self.follow(Transition::push("splash")) };
        self.follow(Transition::push("menu"));
        self.cx.choice = choice;
        self.follow(Transition::push("play"));
    }

    /// Opens a match as last set up, with the menu beneath it. A `level` makes the built-in bot the opponent.
    pub fn begin_versus(&mut self, now: Duration, level: Option<Level>, seed: Option<u64>) {
        self.tick(now);
        self.follow(Transition::push("menu"));
        let plan = Plan::latest(&self.cx.store, level);
        self.cx.ready_match = Some(Box::new(Versus::start(plan, seed, &mut self.cx)));
        self.follow(Transition::push("versus"));
    }

    /// Opens the viewer on `playback`, with the menu beneath it.
    pub fn watch(&mut self, now: Duration, playback: Playback) {
        self.tick(now);
        self.follow(Transition::push("menu"));
        self.cx.replay = ReplayToWatch::Ready(Box::new(playback));
        self.follow(Transition::push("replay"));
    }

    /// Opens practice, with the menu beneath it.
    pub fn practise(&mut self, now: Duration, start: PracticeStart) {
        self.tick(now);
        self.follow(Transition::push("menu"));
        self.cx.practice = Some(Origin::Asked(start));
        self.follow(Transition::push("practice"));
    }

    /// Whether the last scene has closed.
    pub fn has_ended(&self) -> bool {
        self.stack.top().is_none()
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

    /// The keyboard layout says that `key` types `symbol`.
    pub fn learn_key(&mut self, key: Key, symbol: char) {
        learn_key_name(&mut self.cx.store, key, symbol);
    }

    /// A key changed at `now`.
    pub fn key(&mut self, now: Duration, key: Key, state: KeyState) {
        // A letter is only a shortcut while nothing else has a use for it.
        let is_taken = self.takes_text() || self.is_bound(key);
        match (Shortcut::on(self.cx.store.settings(), key, is_taken), state) {
            (None, _) => self.read(now, Source::Key(key), state),
            (Some(shortcut), KeyState::Pressed) => match shortcut {
                Shortcut::Performance => self.performance.toggle(),
                Shortcut::FullScreen => self.cx.request(Request::ToggleFullScreen),
                Shortcut::RestartGraphics => self.cx.request(Request::RestartGraphics),
                Shortcut::Sound => self.deliver(now, Nav::Sound.into()),
            },
            (Some(_), _) => {}
        }
    }

    /// Like [`key`](Self::key), for a key that types `text`.
    pub fn key_with_text(&mut self, now: Duration, key: Key, state: KeyState, text: &str) {
        // Asked first, so that the key which opens a text box is not typed into it.
        let was_typing = self.takes_text() && state != KeyState::Released;
        self.key(now, key, state);
        for symbol in text.chars().filter(|symbol| was_typing && !symbol.is_control()) {
            if self.takes_text() {
                self.deliver(now, Input::typing(symbol));
            }
        }
    }

    /// A button or a direction of pad number `device` changed at `now`.
    pub fn pad(&mut self, now: Duration, device: usize, pad: Pad, state: KeyState) {
        self.read(now, Source::Pad { device, pad }, state);
    }

    /// Pad number `device` went away at `now`.
    pub fn unplug(&mut self, now: Duration, device: usize) {
        let was_in_use = self.cx.controls.unplug(device);
        self.deliver(now, Input::unplugging(device, was_in_use));
    }

    /// The pointer moved to `pixel`, or left the window. Says whether that calls for a frame: a gaming mouse
    /// reports thousands of times a second, so mostly it does not.
    pub fn point_at(&mut self, pixel: Option<(f32, f32)>) -> bool {
        let before = self.painter.pointed_target();
        self.painter.point_at(pixel);
        self.cx.mouse.place = pixel.map(|(x, y)| self.painter.viewport().to_point(x, y));
        if self.cx.mouse.is_watched {
            self.cx.animate();
            // Each report is passed on, so that a stroke keeps its shape whatever the frame rate.
            if self.cx.mouse.is_dragging() {
                self.stack.input(Input::drag(self.cx.mouse.place), &mut self.cx);
            }
        }
        let after = self.painter.pointed_target();
        if self.cx.mouse.is_down && before.zip(after).is_some_and(|(from, to)| Slider::is_drag(from, to)) {
            self.stack.input(Input::click(after, None), &mut self.cx);
        }
        after != before
    }

    /// The main mouse button went down at `now`.
    pub fn click(&mut self, now: Duration) {
        self.cx.mouse.is_down = true;
        self.deliver(now, Input::click(self.painter.pointed_target(), self.cx.mouse.place));
    }

    /// The right mouse button went down at `now`.
    pub fn right_click(&mut self, now: Duration) {
        self.cx.mouse.is_right_down = true;
        self.deliver(now, Input::right_click(self.cx.mouse.place));
    }

    /// A mouse button came up.
    pub fn let_go(&mut self) {
        (self.cx.mouse.is_down, self.cx.mouse.is_right_down) = (false, false);
    }

    /// The clipboard has answered a request.
    pub fn hear_from_clipboard(&mut self, answer: ClipboardAnswer) {
        self.cx.clipboard = Some(answer);
        self.cx.animate();
    }

    /// The mouse wheel turned one notch at `now`.
    pub fn scroll(&mut self, now: Duration, upward: bool) {
        self.deliver(now, Input::from(if upward { Nav::Up } else { Nav::Down }));
    }

    /// The window lost the keyboard at `now`, so no release will be heard of.
    pub fn lose_focus(&mut self, now: Duration) {
        self.cx.controls.release_all();
        self.let_go();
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
                cx.notices.draw(canvas, cx.look.problem.as_deref());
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

    fn is_bound(&self, key: Key) -> bool {
        let halves = self.cx.store.settings().versus.keys.iter().filter(|_| self.top() == Some("versus"));
        halves
            .chain([self.cx.bindings()])
            .any(|bindings| bindings.actions(Control::Key(key)).next().is_some())
    }

    fn takes_text(&self) -> bool {
        self.stack.top().is_some_and(|top| top.takes_text())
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
            self.cx.notices.update(self.cx.now, self.cx.ambience.is_playing),
            self.cx.controls.next_repeat().map(|(due, _)| due),
        ];
        timers.into_iter().flatten().for_each(|due| self.cx.wake_at(due));
    }

    fn read(&mut self, now: Duration, source: Source, state: KeyState) {
        let input = self.cx.controls.read(self.cx.store.settings(), self.cx.rule_set, now, source, state);
        self.deliver(now, input);
    }

    pub(crate) fn deliver(&mut self, now: Duration, mut input: Input) {
        self.tick(now);
        if input.is(Nav::Sound) {
            self.cx.store.change_settings(|settings| settings.sound.on ^= true);
            return self.cx.play(Cue::Confirm);
        }
        if input.clicked() == Some(Notices::TARGET) {
            return self.cx.notices.dismiss();
        }
        if !self.cx.ambience.is_playing {
            input = input.in_menu();
            if input.is(Nav::Confirm) || input.clicked().is_some() {
                self.cx.play(Cue::Confirm);
            } else if input.is(Nav::Up)
                || input.is(Nav::Down)
                || input.sideways() != 0
                || input.tabbing() != 0
            {
                self.cx.play(Cue::Select);
            }
        }
        self.stack.input(input, &mut self.cx);
    }
}
