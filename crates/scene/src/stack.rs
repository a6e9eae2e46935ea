//! The open scenes, and how transitions change them.

use std::mem;
use std::rc::Rc;
use std::time::Duration;

use downstack_canvas::{Canvas, extras};
use downstack_kit::host::{Host, SceneState, UnknownScene};
use downstack_kit::{Destination, Input, Scene, Transition};

/// How much of the scene beneath an overlay is hidden.
const OVERLAY_DIMMING: f32 = 0.78;
const FADE: Duration = Duration::from_millis(140);
/// Scenes that hand over from their first update get this many turns a frame, so a cycle cannot hang.
const MOST_HANDOVERS: usize = 8;

#[derive(Default)]
pub(crate) struct Stack {
    open: Vec<Open>,
    /// When the last change of screen began to fade in.
    fading_since: Option<Duration>,
    /// How much of the screen that fade hides now.
    fade: f32,
}

struct Open {
    scene: Box<dyn Scene>,
    /// As it was before the scene last ran, since it may have made a game for the scene that it opened.
    state: SceneState,
    covered_since: Option<Duration>,
    /// What it asked for while it was covered.
    waiting: Option<Transition>,
}

impl Stack {
    pub fn top(&self) -> Option<&dyn Scene> {
        self.open.last().map(|top| &*top.scene)
    }

    pub fn top_name(&self) -> Option<&str> {
        self.open.last()?.state.name.as_deref()
    }

    pub fn has_game_in_progress(&self) -> bool {
        self.open.iter().any(|open| open.scene.has_game_in_progress())
    }

    pub fn input(&mut self, input: Input, host: &mut Host) {
        let mut next = Some(input);
        for _ in 0..MOST_HANDOVERS {
            let Some((input, top)) = next.take().zip(self.open.last_mut()) else { break };
            top.state.clone_from(host.scene_state());
            let transition = top.scene.input(input, &mut host.cx);
            self.follow(transition, host);
            next = host.take_forwarded();
        }
    }

    pub fn update(&mut self, host: &mut Host) {
        self.update_covered(host);
        for _ in 0..MOST_HANDOVERS {
            host.begin_top_update();
            let Some(top) = self.open.last_mut() else { break };
            top.state.clone_from(host.scene_state());
            match top.waiting.take().unwrap_or_else(|| top.scene.update(&mut host.cx)) {
                Transition::Stay => break,
                transition => self.follow(transition, host),
            }
        }
        let cx = &mut host.cx;
        let strength = if cx.prefers_reduced_motion() { 0.0 } else { cx.theme().effects.transitions.get() };
        let left = self.fading_since.map_or(0.0, |since| 1.0 - (cx.now() - since).div_duration_f32(FADE));
        self.fade = strength * left.max(0.0).powi(2);
        if self.fade > 0.0 {
            cx.animate();
        }
    }

    pub fn tell_of_language(&mut self, host: &mut Host) {
        let Some((top, covered)) = self.open.split_last_mut() else { return };
        for open in covered {
            mem::swap(host.scene_state(), &mut open.state);
            open.scene.language_changed(&mut host.cx);
            mem::swap(host.scene_state(), &mut open.state);
        }
        top.scene.language_changed(&mut host.cx);
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let background = canvas.theme().background;
        for (depth, Open { scene, .. }) in self.open[self.lowest_shown()..].iter().enumerate() {
            if depth == 0 {
                scene.draw(canvas);
            } else {
                extras::veil(canvas, background.faded(OVERLAY_DIMMING));
                canvas.in_front(|canvas| scene.draw(canvas));
            }
        }
        extras::set_opacity(canvas, 1.0 - self.fade);
    }

    /// A destination that is not registered changes nothing, and the player is told.
    pub fn follow(&mut self, transition: Transition, host: &mut Host) {
        if let Err(unknown) = self.try_follow(transition, host) {
            host.cx.notify(unknown);
        }
    }

    pub fn try_follow(&mut self, mut transition: Transition, host: &mut Host) -> Result<(), UnknownScene> {
        let mut closing = 0;
        while let Transition::PopThen(next) = transition {
            transition = *next;
            closing += 1;
        }
        let (closing, destination) = match transition {
            Transition::Push(destination) => (closing, Some(destination)),
            Transition::Pop => (closing + 1, None),
            Transition::Replace(destination) => (closing + 1, Some(destination)),
            Transition::Quit => (self.open.len(), None),
            _ if closing == 0 => return Ok(()),
            _ => (closing, None),
        };
        let screen = self.screen();
        let opening = destination.map(|destination| Open::new(destination, host)).transpose()?;

        if let Some(top) = self.open.last_mut() {
            top.scene.leave(&mut host.cx);
            top.covered_since = (!top.scene.runs_while_covered()).then(|| host.cx.now());
        }
        for mut closed in self.open.drain(self.open.len().saturating_sub(closing)..).rev() {
            closed.scene.close(&mut host.cx);
        }
        self.open.extend(opening);
        if let Some(top) = self.open.last_mut() {
            let absence = top.covered_since.map(|since| (since, host.cx.now()));
            *host.scene_state() = SceneState { absence, is_covered: false, ..top.state.clone() };
            top.scene.enter(&mut host.cx);
            top.state.clone_from(host.scene_state());
        }
        // An overlay, or a retry of the same scene, shows at once.
        if screen.is_some() && screen != self.screen() {
            self.fading_since = Some(host.cx.now());
        }
        host.cx.animate();
        Ok(())
    }

    fn update_covered(&mut self, host: &mut Host) {
        let Some((_, covered)) = self.open.split_last_mut() else { return };
        for open in
            covered.iter_mut().filter(|open| open.scene.runs_while_covered() && open.waiting.is_none())
        {
            open.state.is_covered = true;
            mem::swap(host.scene_state(), &mut open.state);
            let transition = open.scene.update(&mut host.cx);
            mem::swap(host.scene_state(), &mut open.state);
            open.waiting = Some(transition).filter(|transition| !matches!(transition, Transition::Stay));
        }
    }

    fn lowest_shown(&self) -> usize {
        self.open.iter().rposition(|open| !open.scene.is_overlay()).unwrap_or(0)
    }

    /// The depth and name of the scene that fills the screen.
    fn screen(&self) -> Option<(usize, Option<Rc<str>>)> {
        self.open.get(self.lowest_shown()).map(|open| (self.lowest_shown(), open.state.name.clone()))
    }
}

impl Open {
    fn new(destination: Destination, host: &mut Host) -> Result<Self, UnknownScene> {
        let (name, scene) = host.make(destination)?;
        let state = SceneState { name, rule_set: host.cx.rule_set(), ..SceneState::default() };
        Ok(Self { scene, state, covered_since: None, waiting: None })
    }
}
