//! A game on screen, as the play scene and the replay viewer both show it.

mod callouts;
mod figures;
mod panels;
mod well;

use downstack_canvas::{Canvas, PlayArea, Point, TextStyle, piece_colour};
use downstack_core::{Game, Micros, Rules};
use downstack_store::Settings;

pub(crate) use self::callouts::Callouts;
pub(crate) use self::well::{CURTAIN_ENDS, draw_well};
use crate::pace::Pace;
use crate::statistics::Statistics;

/// The running clock shows tenths, so it needs ten frames a second and no more.
const CLOCK_STEP: i64 = 100_000;
const SMALL_BLOCK: f32 = 0.8;

/// The player's aids. They change what is shown, never the game.
#[derive(Clone, Copy)]
pub(crate) struct Aids {
    pub ghost: bool,
    previews: usize,
}

impl Aids {
    pub fn of(settings: &Settings) -> Self {
        // The setting can only hide previews, and at its highest it hides none.
        let previews = if settings.previews >= Settings::default().previews {
            usize::MAX
        } else {
            settings.previews.into()
        };
        Self { ghost: settings.ghost, previews }
    }
}

pub(crate) struct GameView<'a> {
    pub title: &'a str,
    pub detail: &'a str,
    pub game: &'a Game,
    /// Runs on after the game has ended.
    pub time: Micros,
    pub has_levels: bool,
    pub statistics: &'a Statistics,
    pub callouts: &'a Callouts,
    /// The presses so far and the race against the best run, which only a live game has.
    pub live: Option<(u32, &'a Pace)>,
    pub aids: Aids,
}

impl GameView<'_> {
    pub fn draw(&self, canvas: &mut Canvas) -> PlayArea {
        let mut rules = self.game.rules().clone();
        if let Rules::Modern(modern) = &mut rules {
            modern.previews = modern.previews.min(self.aids.previews);
        }
        let area = canvas.play_area(&rules);
        draw_well(canvas, area.grid, self.game, self.time, self.aids.ghost);
        self.draw_boxes(canvas, &area);
        self.draw_title(canvas);
        self.draw_panels(canvas, &area);
        self.callouts.draw(canvas, &area, self.time);
        area
    }

    /// When the picture next changes: the present itself while something is moving.
    pub fn next_change(&self) -> Micros {
        let next_tenth = Micros::from_micros((self.time.as_micros().div_euclid(CLOCK_STEP) + 1) * CLOCK_STEP);
        let moving = (self.game.clearing().is_some() || self.game.ending().is_some()).then_some(self.time);
        [self.game.next_change(), self.callouts.next_change(self.time), moving]
            .into_iter()
            .flatten()
            .fold(next_tenth, Micros::min)
    }

    /// The clock as shown. Rates follow it, so that a frame between two tenths has nothing new in it.
    fn shown_time(&self) -> Micros {
        Micros::from_micros(self.game.now().as_micros().max(0) / CLOCK_STEP * CLOCK_STEP)
    }

    fn draw_boxes(&self, canvas: &mut Canvas, area: &PlayArea) {
        let (theme, game) = (canvas.theme(), self.game);
        panels::draw_box_label(canvas, area.next, "Next");
        for (index, kind) in game.previews().take(self.aids.previews).enumerate() {
            canvas.blocks(
                &game.rules().spawn_shape(kind),
                area.preview(index).centre(),
                SMALL_BLOCK,
                piece_colour(theme, kind),
            );
        }
        if let Some(hold) = area.hold {
            panels::draw_box_label(canvas, hold, "Hold");
            if let Some(kind) = game.held() {
                let colour = if game.can_hold() { piece_colour(theme, kind) } else { theme.pieces.garbage };
                canvas.blocks(
                    &game.rules().spawn_shape(kind),
                    hold.centre().offset(0.0, 0.45),
                    SMALL_BLOCK,
                    colour,
                );
            }
        }
    }

    fn draw_title(&self, canvas: &mut Canvas) {
        let at = Point::new((canvas.centre().x - 10.2).min(1.4), 1.1);
        // Clear of the columns where pieces appear.
        let room = canvas.centre().x - 2.3 - at.x;
        canvas.text(self.title, TextStyle::Heading.sized(0.62).left().within(room), at);
        canvas.text(self.detail, TextStyle::Caption.left().within(room), at.offset(0.0, 0.85));
    }
}
