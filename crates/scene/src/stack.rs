//! The open scenes, and how transitions change them.

use std::time::Duration;

use downstack_canvas::{Canvas, extras};
use downstack_core::RuleSet;

use crate::scene::Place;
use crate::{Context, Destination, Input, Registry, Scene, Transition, UnknownScene};

/// How much of the scene beneath an overlay is hidden.
const OVERLAY_DIMMING: f32 = 0.78;
const FADE: Duration = Duration::from_millis(140);
/// Scenes that hand over from their first update get this many turns a frame, so a cycle cannot hang.
const MOST_HANDOVERS: usize = 8;

pub(crate) struct Stack {
    open: Vec<Open>,
    registry: Registry,
    /// When the last change of screen began to fade in.
    fading_since: Option<Duration>,
    /// How much of the screen that fade hides now.
    fade: f32,
}

struct Open {
    name: Option<String>,
    scene: Box<dyn Scene>,
    /// As it was before the scene last ran, since it may have made a game for the scene that it opened.
    rule_set: RuleSet,
    covered_since: Option<Duration>,
}

impl Stack {
    pub fn new(registry: Registry) -> Self {
        Self { open: Vec::new(), registry, fading_since: None, fade: 0.0 }
    }

    pub fn top(&self) -> Option<&dyn Scene> {
        self.open.last().map(|top| &*top.scene)
    }

    pub fn top_name(&self) -> Option<&str> {
        self.open.last()?.name.as_deref()
    }

    pub fn has_game_in_progress(&self) -> bool {
        self.open.iter().any(|open| open.scene.has_game_in_progress())
    }

    pub fn input(&mut self, input: Input, cx: &mut Context) {
        let mut next = Some(input);
        for _ in 0..MOST_HANDOVERS {
            let Some((input, top)) = next.take().zip(self.open.last_mut()) else { break };
            top.rule_set = cx.rule_set;
            let transition = top.scene.input(input, cx);
            self.follow(transition, cx);
            next = cx.forwarded.take();
        }
    }

    pub fn update(&mut self, cx: &mut Context) {
        for _ in 0..MOST_HANDOVERS {
            (cx.wake, cx.ambience, cx.mouse.is_watched) = (crate::Wake::OnInput, Default::default(), false);
            let Some(top) = self.open.last_mut() else { break };
            top.rule_set = cx.rule_set;
            match top.scene.update(cx) {
                Transition::Stay => break,
                transition => self.follow(transition, cx),
            }
        }
        let strength = if cx.prefers_reduced_motion() { 0.0 } else { cx.theme().effects.transitions.get() };
        let left = self.fading_since.map_or(0.0, |since| 1.0 - (cx.now - since).div_duration_f32(FADE));
        self.fade = strength * left.max(0.0).powi(2);
        if self.fade > 0.0 {
            cx.animate();
        }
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
        canvas.in_front(|canvas| canvas.rect(canvas.bounds(), 0.0, background.faded(self.fade)));
    }

    /// A name that is not registered changes nothing, and the player is told.
    pub fn follow(&mut self, transition: Transition, cx: &mut Context) {
        if let Err(unknown) = self.try_follow(transition, cx) {
            cx.notify(unknown);
        }
    }

    pub fn try_follow(&mut self, mut transition: Transition, cx: &mut Context) -> Result<(), UnknownScene> {
        let mut closing = 0;
        while let Transition::PopThen(next) = transition {
            (transition, closing) = (*next, closing + 1);
        }
        let (closing, destination) = match transition {
            Transition::Stay if closing == 0 => return Ok(()),
            Transition::Stay | Transition::PopThen(_) => (closing, None),
            Transition::Push(destination) => (closing, Some(destination)),
            Transition::Pop => (closing + 1, None),
            Transition::Replace(destination) => (closing + 1, Some(destination)),
            Transition::Quit => (self.open.len(), None),
        };
        let screen = self.screen();
        let opening = destination.map(|destination| self.make(destination, cx)).transpose()?;

        if let Some(top) = self.open.last_mut() {
            top.scene.leave(cx);
            top.covered_since = Some(cx.now);
        }
        self.open.truncate(self.open.len().saturating_sub(closing));
        self.open.extend(opening);
        if let Some(top) = self.open.last_mut() {
            cx.absence = top.covered_since.map(|since| (since, cx.now));
            cx.rule_set = top.rule_set;
            top.scene.enter(cx);
            top.rule_set = cx.rule_set;
        }
        // An overlay, or a retry of the same scene, shows at once.
        if screen.is_some() && screen != self.screen() {
            self.fading_since = Some(cx.now);
        }
        cx.animate();
        Ok(())
    }

    fn make(&self, Destination(place): Destination, cx: &mut Context) -> Result<Open, UnknownScene> {
        let (scene, name) = match place {
            Place::Named(name) => (self.registry.make(&name, cx)?, Some(name)),
            Place::Made(scene) => (scene, None),
        };
        Ok(Open { name, scene, rule_set: cx.rule_set, covered_since: None })
    }

    fn lowest_shown(&self) -> usize {
        self.open.iter().rposition(|open| !open.scene.is_overlay()).unwrap_or(0)
    }

    /// The depth and name of the scene that fills the screen.
    fn screen(&self) -> Option<(usize, Option<String>)> {
        self.open.get(self.lowest_shown()).map(|open| (self.lowest_shown(), open.name.clone()))
    }
}
