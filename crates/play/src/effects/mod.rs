//! Decoration for what has already happened. It never delays the game or hides the stack: what lies over the well is
//! small or translucent and gone in under half a second, and all else is outside it.
//!
//! Each effect is a function of its cause and the time since, so a replay shows the same at any speed.

mod clears;
mod clock;
mod edge;
pub(crate) mod endings;
mod flights;
mod light;
mod motion;
mod strengths;
mod words;

use downstack_canvas::{Canvas, PlayArea, Point, Rect, extras};
use downstack_core::{Board, Event, EventKind, Game, Lock, Micros, Piece, Spin};
use downstack_kit::wording::seconds;

use self::clears::Clear;
pub(crate) use self::clears::FLIGHT_ENDS;
use self::clock::EffectClock;
use self::motion::{Fading, fading};
pub(crate) use self::strengths::Strengths;
pub(crate) use self::words::Callout;

/// Flashes are at least this far apart, so that there are never more than three in a second.
const FLASH_GAP: Micros = Micros::from_millis(340);
const FLASH_ENDS: Micros = Micros::from_millis(140);
const TRAIL_ENDS: Micros = Micros::from_millis(180);
const SPRING_ENDS: Micros = Micros::from_millis(160);
const COMBO_RISES: Micros = Micros::from_millis(220);
/// At the fastest, this many can be under way at once.
const CLEARS_KEPT: usize = 4;

/// The latest causes of each effect, and when they happened.
#[derive(Default)]
pub(crate) struct Effects {
    pub clock: EffectClock,
    flash: Option<(Micros, Lock)>,
    drop: Option<(Micros, (Piece, u8))>,
    /// The newest first.
    clears: [Option<Clear>; CLEARS_KEPT],
    /// A clear or a spin.
    feat: Option<(Micros, Lock)>,
    back_to_back: u32,
    combo: u32,
    /// As it was before the next lock, since a game does not remember the colours of the rows that it clears.
    board: Board,
}

impl Effects {
    /// `board` is the game's, after the event.
    pub fn read(&mut self, event: &Event, board: &Board) {
        match event.kind {
            EventKind::HardDropped { piece, rows } if rows > 0 => self.drop = Some((event.at, (piece, rows))),
            EventKind::Locked(lock) => self.read_lock(event.at, lock),
            EventKind::GarbageSent(rows) => {
                if let Some(clear) = self.clears[0].as_mut().filter(|clear| clear.at == event.at) {
                    clear.sent += rows;
                }
            }
            EventKind::Spawned => self.board.clone_from(board),
            _ => {}
        }
    }

    fn read_lock(&mut self, at: Micros, lock: Lock) {
        // What it sets off is part of the answer to the key.
        self.clock = EffectClock::default();
        self.combo = lock.combo;
        if self.flash.is_none_or(|(last, _)| at - last >= FLASH_GAP) {
            self.flash = Some((at, lock));
        }
        if lock.lines > 0 {
            let may_flash = self.clears().all(|earlier| !earlier.may_flash || at - earlier.at >= FLASH_GAP);
            self.clears.rotate_right(1);
            self.clears[0] = Some(Clear::new(at, lock, &self.board, may_flash));
            self.back_to_back = lock.back_to_back;
        }
        if lock.lines > 0 || lock.spin != Spin::None {
            self.feat = Some((at, lock));
        }
    }

    /// When the picture next changes: `now` itself while something is moving.
    pub fn next_change(&self, now: Micros, strengths: Strengths) -> Option<Micros> {
        let now = self.clock.time(now);
        let is_moving = fading(self.flash, now, FLASH_ENDS, strengths.lock_flash).is_some()
            || fading(self.drop, now, TRAIL_ENDS, strengths.drop_trail).is_some()
            || fading(self.drop, now, SPRING_ENDS, strengths.spring).is_some()
            || self.rising_combo(now, strengths).is_some()
            || self.clears().any(|clear| clear.is_moving(now, strengths));
        if is_moving { Some(now) } else { words::next_change(self.feat?.0, now, strengths.action_text) }
    }

    /// Lets the well give under a hard drop. It comes before anything is drawn in it.
    pub fn spring(&self, canvas: &mut Canvas, area: &mut PlayArea, now: Micros, strengths: Strengths) {
        if let Some(Fading { cause: (_, rows), progress, strength }) =
            fading(self.drop, self.clock.time(now), SPRING_ENDS, strengths.spring)
        {
            let depth = 0.06 + 0.004 * f32::from(rows.min(20));
            extras::push_well_down(
                canvas,
                area,
                strength * depth * (std::f32::consts::PI * progress.sqrt()).sin(),
            );
        }
    }

    pub fn tell_backdrop(&self, canvas: &mut Canvas, game: &Game, now: Micros, strengths: Strengths) {
        let now = self.clock.time(now);
        if !strengths.is_calm {
            extras::set_danger(canvas, danger(game));
            if let Some(clear) = self.clears().find(|clear| clear.may_flash) {
                extras::set_last_clear(canvas, seconds(now - clear.at), clear.lock.lines, clear.power());
            }
        }
    }

    pub fn draw(
        &self,
        canvas: &mut Canvas,
        area: &PlayArea,
        game: &Game,
        now: Micros,
        strengths: Strengths,
        callout: Callout,
    ) {
        let now = self.clock.time(now);
        let (grid, danger) = (area.grid, if strengths.is_calm { 0.0 } else { danger(game) });
        let pulse = self.clears().find_map(|clear| clear.pulse(now, strengths));
        edge::draw_edge(canvas, grid, strengths.edge_light, danger, pulse);
        let risen = self.rising_combo(now, strengths).map_or(1.0, |rising| motion::slowing(rising.progress));
        edge::draw_combo(canvas, grid, self.combo as f32 - 1.0 + risen, strengths.combo);
        for beams in self.clears().filter_map(|clear| clear.beams(now, strengths)) {
            flights::draw_beams(canvas, grid, &beams);
        }
        canvas.in_front(|canvas| {
            light::draw_danger(canvas, grid, danger * strengths.danger);
            if let Some(trail) = fading(self.drop, now, TRAIL_ENDS, strengths.drop_trail) {
                light::draw_trail(canvas, grid, &trail);
            }
            if let Some(flash) = fading(self.flash, now, FLASH_ENDS, strengths.lock_flash) {
                light::draw_flash(canvas, grid, &flash);
            }
            for clear in self.clears() {
                if let Some(sparks) = clear.sparks(now, strengths) {
                    light::draw_sparks(canvas, grid, &sparks);
                }
                if let Some(shards) = clear.shards(now, strengths) {
                    flights::draw_shards(canvas, grid, &shards);
                }
            }
        });
        words::draw_streaks(canvas, area, callout, self.back_to_back, self.combo);
        if let Some(feat) = fading(self.feat, now, words::END, strengths.action_text) {
            let sent = self.clears[0]
                .as_ref()
                .filter(|clear| clear.lock == feat.cause)
                .map_or(0, |clear| clear.sent);
            words::draw_feat(canvas, area, callout, &feat, sent, game.rules().rule_set());
        }
    }

    /// Draws what is on its way from the well of `area` to `target`.
    pub fn draw_attacks(
        &self,
        canvas: &mut Canvas,
        area: &PlayArea,
        target: Rect,
        now: Micros,
        strengths: Strengths,
    ) {
        let now = self.clock.time(now);
        for flight in self.clears().filter_map(|clear| clear.flight(now, strengths)) {
            canvas.in_front(|canvas| flights::draw_attack(canvas, area.grid, target, &flight));
        }
    }

    fn clears(&self) -> impl Iterator<Item = &Clear> {
        self.clears.iter().flatten()
    }

    fn rising_combo(&self, now: Micros, strengths: Strengths) -> Option<Fading<Lock>> {
        fading(self.feat.filter(|_| self.combo > 0), now, COMBO_RISES, strengths.combo)
    }
}

/// Draws an attack of `rows` that set out `age` ago, between two points. It passes behind the play area.
pub(crate) fn draw_comet(
    canvas: &mut Canvas,
    ends: [Point; 2],
    rows: u32,
    age: Micros,
    strengths: Strengths,
) {
    if let Some(flight) = fading(Some((Micros::ZERO, rows)), age, FLIGHT_ENDS, strengths.attacks) {
        flights::draw_comet(canvas, ends, &flight);
    }
}

/// From 0 while six rows are free, to 1 with one.
fn danger(game: &Game) -> f32 {
    let free = game.rules().visible_rows() - game.stack_height();
    (f32::from(6 - free) / 5.0).clamp(0.0, 1.0)
}
