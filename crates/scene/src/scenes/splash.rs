use std::time::Duration;

use downstack_canvas::Canvas;
use downstack_kit::widgets::Hint;
use downstack_kit::{Action, Context, Input, Nav, Scene, Transition};

use super::logo::{Logo, draw_logo};
use super::{MENU, welcome};

const ARRIVING: Duration = Duration::from_millis(700);
const SHOWN_FOR: Duration = Duration::from_millis(1600);

/// The logo falls into place, and gives way to the menu by itself or on any key.
pub(super) struct Splash {
    opened: Duration,
    age: Duration,
}

impl Splash {
    pub fn new(cx: &mut Context) -> Self {
        Self { opened: cx.now(), age: Duration::ZERO }
    }
}

fn onward(cx: &Context) -> Transition {
    Transition::replace(if welcome::is_due(cx) { welcome::NAME } else { MENU })
}

impl Scene for Splash {
    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        if input.is_press() { onward(cx) } else { Transition::Stay }
    }

    fn update(&mut self, cx: &mut Context) -> Transition {
        self.age = cx.now() - self.opened;
        if cx.prefers_reduced_motion() {
            self.age = self.age.max(ARRIVING);
        }
        if self.age < ARRIVING {
            cx.animate();
        }
        cx.wake_at(self.opened + SHOWN_FOR);
        if self.age < SHOWN_FOR { Transition::Stay } else { onward(cx) }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let at = canvas.centre().offset(0.0, -0.5);
        draw_logo(
            canvas,
            Logo { at, centred: true, scale: 1.7, arrival: self.age.div_duration_f32(ARRIVING) },
        );
    }

    fn hints(&self) -> &[Hint] {
        const { &[Hint::new(&[Action::Nav(Nav::Confirm)], "splash-hint-start")] }
    }
}
