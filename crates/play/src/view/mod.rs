//! A game on screen, live or replayed.

mod bare;
mod battle;
mod choice_of_figures;
mod countdown;
mod figures;
mod key_lamps;
mod panels;
mod room;
mod small_board;
mod versus;
mod well;

use downstack_canvas::{Canvas, PlayArea, Point, Skin, TextStyle, extras};
use downstack_core::{Ending, Game, Micros, Rules};
use downstack_kit::Context;
use downstack_profile::{FigureLevel, Settings};
use downstack_words::{tr, tr_written};

pub use self::countdown::draw_countdown;
pub use self::key_lamps::draw_key_lamps;
pub use self::room::{Flight, RoomView};
pub use self::small_board::Contender;
pub use self::versus::MatchView;
pub use self::well::{CURTAIN_ENDS, draw_well, palette_level};
use crate::Observer;
use crate::effects::{Callout, Strengths, endings};
use crate::pace::Pace;

/// The running clock shows tenths, so it needs ten frames a second and no more.
const CLOCK_STEP: i64 = 100_000;
const SMALL_BLOCK: f32 = 0.8;

/// The player's aids. They change what is shown, never the game.
#[derive(Clone, Copy)]
pub struct Aids {
    pub(crate) ghost: bool,
    previews: usize,
    figures: FigureLevel,
    pub(crate) strengths: Strengths,
}

impl Aids {
    /// As the settings and the theme now have them.
    pub fn of(cx: &Context) -> Self {
        let settings = cx.settings();
        // The setting can only hide previews, and at its highest it hides none.
        let previews =
            if settings.previews >= Settings::MAX_PREVIEWS { usize::MAX } else { settings.previews.into() };
        Self { ghost: settings.ghost, previews, figures: settings.figures, strengths: Strengths::of(cx) }
    }
}

/// All that goes into the picture of one game.
pub struct GameView<'a> {
    /// In the top-left corner.
    pub title: &'a str,
    /// Under it.
    pub detail: &'a str,
    /// What the player is asked to do, or nothing.
    pub task: &'a str,
    /// The game.
    pub game: &'a Game,
    /// Runs on after the game has ended.
    pub time: Micros,
    /// Whether its level rises, which decides the figures.
    pub has_levels: bool,
    /// Its figures and effects.
    pub observer: &'a Observer,
    /// The presses so far, which only a live game has.
    pub keys: Option<u32>,
    /// What the player wants shown.
    pub aids: Aids,
}

impl GameView<'_> {
    /// Draws the well, the boxes, the figures and the effects, and says where they are.
    pub fn draw(&self, canvas: &mut Canvas) -> PlayArea {
        let mut area = extras::wide_play_area(canvas, &self.shown_rules());
        self.spring(canvas, &mut area);
        self.draw_pieces(canvas, &area, self.time);
        if self.game.queued_garbage() > 0 {
            // Closer to the well than in a match, whose figures make way for it.
            battle::draw_meter(canvas, &area, self.game, 0.3, 0.16);
        }
        self.draw_title(canvas);
        self.draw_effects(canvas, &area, Callout::Solo);
        self.draw_panels(canvas, &area);
        area
    }

    /// When the picture next changes: the present itself while something is moving.
    pub fn next_change(&self) -> Option<Micros> {
        let next_tenth = Micros::from_micros((self.time.as_micros().div_euclid(CLOCK_STEP) + 1) * CLOCK_STEP);
        let is_filling =
            self.game.ending() == Some(Ending::TopOut) && self.time < self.game.now() + CURTAIN_ENDS;
        let changes = [
            self.game.next_change(),
            well::next_fade(self.game, self.time),
            self.game.ending().is_none().then_some(next_tenth),
            self.next_bare_change(),
            (self.game.clearing().is_some() || is_filling || self.is_crumbling()).then_some(self.time),
        ];
        changes.into_iter().flatten().min()
    }

    fn crumbles(&self) -> bool {
        self.aids.strengths.endings > 0.0 && endings::crumbles(self.game)
    }

    fn is_crumbling(&self) -> bool {
        self.crumbles() && self.time < self.game.now() + endings::LASTS
    }

    fn draw_effects(&self, canvas: &mut Canvas, area: &PlayArea, callout: Callout) {
        self.observer.effects.draw(canvas, area, self.game, self.time, self.aids.strengths, callout);
        if callout == Callout::Solo {
            self.tell_backdrop(canvas);
        }
    }

    fn spring(&self, canvas: &mut Canvas, area: &mut PlayArea) {
        self.observer.effects.spring(canvas, area, self.time, self.aids.strengths);
    }

    fn tell_backdrop(&self, canvas: &mut Canvas) {
        self.observer.effects.tell_backdrop(canvas, self.game, self.time, self.aids.strengths);
    }

    fn pace(&self) -> Option<&Pace> {
        self.observer.pace.as_ref()
    }

    /// The clock as shown. Rates follow it, so that a frame between two tenths has nothing new in it.
    fn shown_time(&self) -> Micros {
        Micros::from_micros(self.game.now().as_micros().max(0) / CLOCK_STEP * CLOCK_STEP)
    }

    /// The game's rules, less the previews that the player hides.
    fn shown_rules(&self) -> Rules {
        let mut rules = self.game.rules().clone();
        if let Rules::Modern(modern) = &mut rules {
            modern.previews = modern.previews.min(self.aids.previews);
        }
        rules
    }

    /// The well as it is at `time`, the previews and the held piece.
    fn draw_pieces(&self, canvas: &mut Canvas, area: &PlayArea, time: Micros) {
        let game = self.game;
        extras::set_level(canvas, palette_level(game));
        if self.crumbles() && time > game.now() {
            endings::draw_crumbling(canvas, area.grid, game, time - game.now(), self.aids.strengths.endings);
        } else {
            draw_well(canvas, area.grid, game, time, self.aids.ghost);
        }
        panels::draw_box_label(canvas, area.next, tr("play-next"));
        for (index, kind) in game.previews().take(self.aids.previews).enumerate() {
            canvas.blocks(
                &game.rules().spawn_shape(kind),
                extras::preview(area, index).centre(),
                SMALL_BLOCK,
                kind,
            );
        }
        if let Some(hold) = area.hold {
            panels::draw_box_label(canvas, hold, tr("play-hold"));
            if let Some(kind) = game.held() {
                let skin = if game.can_hold() { Skin::from(kind) } else { extras::spent(Skin::from(kind)) };
                canvas.blocks(
                    &game.rules().spawn_shape(kind),
                    hold.centre().offset(0.0, 0.45),
                    SMALL_BLOCK,
                    skin,
                );
            }
        }
    }

    fn draw_title(&self, canvas: &mut Canvas) {
        let at = Point::new((canvas.centre().x - 10.2).min(1.4), 1.1);
        // Clear of the columns where pieces appear.
        let room = canvas.centre().x - 2.3 - at.x;
        canvas.text(tr_written(self.title), TextStyle::Heading.sized(0.62).left().within(room), at);
        // The second line is level with the row above the well, so it makes way for a stack that gets there.
        let (detail, style, beside_well) = (tr_written(self.detail), TextStyle::Caption.left(), room - 2.9);
        let nearly_fits = canvas.text_width(detail, style) * 0.8 <= beside_well;
        let room = if nearly_fits && self.game.stack_height() > self.game.rules().visible_rows() {
            beside_well
        } else {
            room
        };
        canvas.text(detail, style.within(room), at.offset(0.0, 0.85));
    }
}
