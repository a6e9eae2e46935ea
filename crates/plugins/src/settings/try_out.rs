//! A well in which to feel a setting at once. Nothing played here is kept.

use downstack_canvas::{Canvas, Rect};
use downstack_core::RuleSet;
use downstack_kit::{Context, Input, Nav};
use downstack_play::Sandbox;
use downstack_profile::Settings;

use crate::sandboxes::{first_snapshot, steady_setup};

/// The width of the column of previews, and the side of their blocks, as shares of the area's height.
const PREVIEWS_WIDTH: f32 = 0.085;
const PREVIEW_BLOCK: f32 = 0.017;

pub(super) struct TryOut {
    sandbox: Sandbox,
    seed: u64,
    /// False while the player is in the list.
    is_running: bool,
}

impl TryOut {
    pub fn new(rule_set: RuleSet, seed: u64, cx: &Context) -> Self {
        let first = first_snapshot(&steady_setup(rule_set, seed, cx));
        Self { sandbox: Sandbox::new(first, true, cx), seed, is_running: false }
    }

    pub fn is_running(&self) -> bool {
        self.is_running
    }

    /// Starts afresh with the settings as they now are, under the rules of `cx`.
    pub fn start(&mut self, cx: &mut Context) {
        let seed = self.seed.wrapping_add(self.is_running.into());
        *self = Self { is_running: true, ..Self::new(cx.rule_set(), seed, cx) };
        self.sandbox.run(cx.now());
    }

    pub fn stop(&mut self, cx: &mut Context) {
        self.update(cx);
        self.is_running = false;
        cx.set_rule_set(RuleSet::Modern);
    }

    pub fn update(&mut self, cx: &mut Context) {
        if self.is_running {
            self.sandbox.update(cx, |_, _| true);
            if self.sandbox.game().ending().is_some() {
                self.start(cx);
                cx.animate();
            }
        }
    }

    pub fn input(&mut self, input: Input, cx: &mut Context) {
        self.update(cx);
        if input.stops_play() {
            self.stop(cx);
        } else if input.is(Nav::Retry) {
            self.start(cx);
        } else {
            self.sandbox.input(input, cx);
            self.update(cx);
        }
    }

    /// Returns the inside of the well.
    pub fn draw(&self, canvas: &mut Canvas, mut area: Rect, settings: &Settings) -> Rect {
        let (game, column) = (self.sandbox.game(), area.height * PREVIEWS_WIDTH);
        area.cut_right(column);
        let grid = self.sandbox.session().draw_board(canvas, 0, area);

        let (well, side) = (grid.bounds(), area.height * PREVIEW_BLOCK);
        let place = |row: f32| well.top_left().offset(well.width + 0.62 * column, (1.5 + 3.2 * row) * side);
        for (row, kind) in game.previews().take(settings.previews.into()).enumerate() {
            canvas.blocks(&game.rules().spawn_shape(kind), place(row as f32), side, kind);
        }
        if let Some(kind) = game.held() {
            let bottom = place(0.0).offset(0.0, well.height - 3.0 * side);
            canvas.blocks(&game.rules().spawn_shape(kind), bottom, side, kind);
        }
        well
    }
}
