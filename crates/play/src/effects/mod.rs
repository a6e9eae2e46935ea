//! Decoration for what has already happened. An effect lasts under half a second, and never delays the game
//! or hides the stack.

mod light;
mod words;

use downstack_canvas::{Canvas, PlayArea};
use downstack_core::{Event, EventKind, Game, Lock, Micros, Piece, Spin};
use downstack_kit::Context;
use downstack_kit::wording::seconds;

/// Flashes are at least this far apart, so that there are never more than three in a second.
const FLASH_GAP: Micros = Micros::from_millis(340);
const FLASH_ENDS: Micros = Micros::from_millis(140);
const TRAIL_ENDS: Micros = Micros::from_millis(140);
const BURST_ENDS: Micros = Micros::from_millis(380);
const WORDS_FADE: Micros = Micros::from_millis(380);
const WORDS_END: Micros = Micros::from_millis(490);

/// The theme's strength for each effect, or none at all with reduced motion.
#[derive(Clone, Copy, Default)]
pub(crate) struct Strengths {
    lock_flash: f32,
    drop_trail: f32,
    clear_burst: f32,
    action_text: f32,
    danger: f32,
}

impl Strengths {
    pub fn of(cx: &Context) -> Self {
        let effects = &cx.theme().effects;
        if cx.prefers_reduced_motion() {
            return Self::default();
        }
        Self {
            lock_flash: effects.lock_flash.get(),
            drop_trail: effects.drop_trail.get(),
            clear_burst: effects.clear_burst.get(),
            action_text: effects.action_text.get(),
            danger: effects.danger.get(),
        }
    }
}

/// The latest cause of each effect, and when it happened.
#[derive(Default)]
pub(crate) struct Effects {
    flash: Option<(Micros, Lock)>,
    drop: Option<(Micros, (Piece, u8))>,
    clear: Option<(Micros, Lock)>,
    /// A clear or a spin.
    feat: Option<(Micros, Lock)>,
    back_to_back: u32,
    combo: u32,
}

/// An effect under way.
struct Fading<T> {
    cause: T,
    /// From 0 to 1.
    progress: f32,
    strength: f32,
}

fn fading<T>(event: Option<(Micros, T)>, now: Micros, ends: Micros, strength: f32) -> Option<Fading<T>> {
    let (at, cause) = event.filter(|(at, _)| strength > 0.0 && now - *at < ends)?;
    Some(Fading { cause, progress: seconds(now - at) / seconds(ends), strength })
}

impl Effects {
    pub fn read(&mut self, event: &Event) {
        match event.kind {
            EventKind::HardDropped { piece, rows } if rows > 0 => self.drop = Some((event.at, (piece, rows))),
            EventKind::Locked(lock) => {
                let happening = Some((event.at, lock));
                self.combo = lock.combo;
                if self.flash.is_none_or(|(last, _)| event.at - last >= FLASH_GAP) {
                    self.flash = happening;
                }
                if lock.lines > 0 {
                    self.clear = happening;
                    self.back_to_back = lock.back_to_back;
                }
                if lock.lines > 0 || lock.spin != Spin::None {
                    self.feat = happening;
                }
            }
            _ => {}
        }
    }

    /// When the picture next changes: `now` itself while something is moving.
    pub fn next_change(&self, now: Micros, strengths: Strengths) -> Option<Micros> {
        let is_moving = fading(self.flash, now, FLASH_ENDS, strengths.lock_flash).is_some()
            || fading(self.drop, now, TRAIL_ENDS, strengths.drop_trail).is_some()
            || fading(self.clear, now, BURST_ENDS, strengths.clear_burst).is_some();
        let words = self.feat.filter(|_| fading(self.feat, now, WORDS_END, strengths.action_text).is_some());
        if is_moving { Some(now) } else { words.map(|(at, _)| now.max(at + WORDS_FADE)) }
    }

    /// With `is_cramped`, no word reaches left of the play area.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        area: &PlayArea,
        game: &Game,
        now: Micros,
        strengths: Strengths,
        is_cramped: bool,
    ) {
        canvas.in_front(|canvas| {
            light::draw_danger(canvas, area.grid, danger(game) * strengths.danger);
            if let Some(trail) = fading(self.drop, now, TRAIL_ENDS, strengths.drop_trail) {
                light::draw_trail(canvas, area.grid, &trail);
            }
            if let Some(flash) = fading(self.flash, now, FLASH_ENDS, strengths.lock_flash) {
                light::draw_flash(canvas, area.grid, &flash);
            }
            if let Some(burst) = fading(self.clear, now, BURST_ENDS, strengths.clear_burst) {
                light::draw_burst(canvas, area.grid, &burst);
            }
        });
        words::draw_streaks(canvas, area, self.back_to_back, self.combo, is_cramped);
        if let Some(Fading { cause, progress, strength }) =
            fading(self.feat, now, WORDS_END, strengths.action_text)
        {
            let left = (1.0 - progress) * seconds(WORDS_END) / seconds(WORDS_END - WORDS_FADE);
            words::draw_feat(canvas, area, &cause, game.rules().rule_set(), left.min(1.0) * strength);
        }
    }
}

/// From 0 while six rows are free, to 1 with one.
pub(crate) fn danger(game: &Game) -> f32 {
    let free = game.rules().visible_rows() - game.stack_height();
    (f32::from(6 - free) / 5.0).clamp(0.0, 1.0)
}
