//! A round of a room on screen, live or replayed: one game at full size, and the others small.

use std::fmt::Display;

use arrayvec::ArrayVec;
use downstack_canvas::{Canvas, PlayArea, Point, Rect, TextStyle, extras};
use downstack_core::{Contest, Micros, Standing};
use downstack_kit::widgets::ClickIds;
use downstack_kit::wording::{self, ordinal};
use downstack_words::tr;

use super::small_board::{self, Contender};
use super::{GameView, MatchView};
use crate::effects::{self, endings};

/// The least that a play area needs, in cells.
const MAIN_WIDTH: f32 = 21.5;
const MAIN_HEIGHT: f32 = 24.5;
const HEADING_HEIGHT: f32 = 2.4;
/// Clear of the row of keys.
const FOOT_HEIGHT: f32 = 2.1;

/// All that goes into the picture of a round.
pub struct RoomView<'a> {
    /// The game at full size.
    pub main: GameView<'a>,
    /// Its player.
    pub player: Contender<'a>,
    /// The others.
    pub others: ArrayVec<Contender<'a>, 7>,
    /// What is played for.
    pub contest: Contest,
    /// Over the small boards.
    pub heading: &'a dyn Display,
    /// Under them.
    pub footnote: &'a dyn Display,
    /// Whether each small board shows the digit that picks it.
    pub has_digits: bool,
    /// A click on a small board has its number among the others.
    pub ids: ClickIds,
}

/// Garbage on its way between the main game and another.
#[derive(Clone, Copy)]
pub struct Flight {
    /// The number of that among the others.
    pub other: usize,
    /// Whether the main game sent it.
    pub is_outgoing: bool,
    /// How much.
    pub rows: u32,
    /// How long ago.
    pub age: Micros,
}

impl Flight {
    /// How long one is seen for.
    pub const LASTS: Micros = effects::FLIGHT_ENDS;
}

impl RoomView<'_> {
    /// `add` draws whatever else belongs to the main game, in the cells of its well.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        flights: impl Iterator<Item = Flight>,
        add: impl FnOnce(&mut Canvas, &PlayArea),
    ) {
        let (main, mut rest) = self.split(canvas.bounds());
        let (outer_cell, mut well) = (extras::cell_pixels(canvas), Rect::default());
        extras::within(canvas, main, |canvas| {
            let area = self.draw_main(canvas);
            add(canvas, &area);
            let (inner, scale) = (area.grid.bounds(), extras::cell_pixels(canvas) / outer_cell);
            well = Rect::new(
                main.x + inner.x * scale,
                main.y + inner.y * scale,
                inner.width * scale,
                inner.height * scale,
            );
        });

        self.draw_heading(canvas, rest.cut_top(HEADING_HEIGHT));
        let foot = rest.cut_bottom(0.9);
        canvas.text(self.footnote, TextStyle::Caption.within(foot.width), foot.centre());
        let mut wells = ArrayVec::<Rect, 7>::new();
        let places = small_board::places(rest, self.others.len(), self.main.game, self.contest);
        for (index, (other, place)) in self.others.iter().zip(places).enumerate() {
            canvas.clickable(place, self.ids.id(index));
            wells.push(other.draw_small(canvas, place, self.contest, self.main.aids));
            if self.has_digits && other.standing.is_none() {
                canvas.text(index + 1, TextStyle::Caption.left(), wells[index].top_left().offset(0.12, 0.36));
            }
        }
        let meter = Point::new(well.x - 0.3, well.bottom() - 1.5);
        for Flight { other, is_outgoing, rows, age } in flights {
            let Some(other) = wells.get(other).map(|well| well.centre()) else { continue };
            let (from, to) =
                if is_outgoing { (Point::new(well.right(), meter.y), other) } else { (other, meter) };
            effects::draw_comet(canvas, [from, to], rows, age, self.main.aids.strengths);
        }
    }

    /// When the main game's picture next changes: its present itself while something is moving.
    pub fn next_change(&self) -> Option<Micros> {
        let GameView { time, aids, game, .. } = self.main;
        let has_confetti = self.celebration().is_some_and(|age| age < endings::CELEBRATION_LASTS);
        if has_confetti && aids.strengths.endings > 0.0 {
            Some(time)
        } else if self.player.standing.is_some() && game.ending().is_none() {
            // Its timers will never fire.
            self.main.next_bare_change()
        } else {
            self.main.next_change()
        }
    }

    /// The room for the main game, and that for the others: beside it, or above it in a tall window.
    fn split(&self, mut all: Rect) -> (Rect, Rect) {
        if all.height - MAIN_HEIGHT > all.width - MAIN_WIDTH && all.height > MAIN_HEIGHT + 8.0 {
            // The row of keys rises in a tall window.
            all.cut_bottom(0.9);
            return (all.cut_bottom(MAIN_HEIGHT), all.inset(0.5, 0.1));
        }
        let wanted = if self.contest == Contest::Battle { 24.5 } else { 27.0 };
        let most = (all.width - wanted).max((all.width - MAIN_WIDTH).min(13.0)).max(0.3 * all.width);
        let others =
            most.min(if self.others.len() > 2 { 30.0 } else { 8.0 + 7.0 * self.others.len() as f32 });
        // What is spare goes to both sides, so that the boards stay together.
        let spare = (all.width - others - wanted - 4.0).max(0.0);
        all = all.inset(spare / 2.0, 0.0);
        let mut rest =
            Rect::around(all.cut_right(others).centre(), others, all.height.min(MAIN_HEIGHT + 3.0));
        rest.cut_bottom(FOOT_HEIGHT - 0.9);
        rest.cut_right(0.6);
        (all, rest)
    }

    fn draw_main(&self, canvas: &mut Canvas) -> PlayArea {
        let view = &self.main;
        let area = if self.contest == Contest::Battle {
            let mut area = extras::play_area(canvas, &view.shown_rules());
            view.draw_in_battle(canvas, &mut area);
            view.tell_backdrop(canvas);
            view.draw_title(canvas);
            area
        } else {
            view.draw(canvas)
        };
        let mut name = Rect { y: area.next.y - 1.3, height: 1.1, ..area.next };
        self.player.draw_wins(canvas, &mut name);
        canvas.text(
            wording::handicapped(self.player.name, self.player.handicap),
            TextStyle::Heading.sized(0.62).left().within(name.width - 0.1),
            name.left_middle(),
        );
        if let Some(standing) = self.player.standing {
            self.draw_verdict(canvas, area.grid.bounds(), standing);
        }
        area
    }

    fn draw_heading(&self, canvas: &mut Canvas, area: Rect) {
        let style = TextStyle::Heading.sized(0.62).within(area.width - 1.2);
        let width = canvas.text_width(self.heading, style).min(area.width - 1.2) + 1.2;
        let plate = Rect::around(area.centre().offset(0.0, 0.1), width, 1.4);
        canvas.panel(plate);
        canvas.text(self.heading, style, plate.centre());
    }

    /// How long ago the main game won, if it has.
    fn celebration(&self) -> Option<Micros> {
        let is_beaten = |other: &Contender| other.standing.is_some_and(|standing| standing.place > 1);
        let standing =
            self.player.standing.filter(|it| it.place == 1 && self.others.iter().all(is_beaten))?;
        Some(self.main.time - standing.clock)
    }

    fn draw_verdict(&self, canvas: &mut Canvas, well: Rect, standing: Standing) {
        let (theme, how) = (canvas.theme(), wording::standing(self.contest, &standing));
        if let Some(age) = self.celebration() {
            endings::draw_confetti(canvas, well, age, self.main.aids.strengths.endings);
            return MatchView::draw_banner(canvas, well, tr("round-winner"), how, theme.good);
        }
        let is_over = self.others.iter().all(|other| other.standing.is_some());
        match standing.place {
            1 if is_over => MatchView::draw_banner(canvas, well, tr("round-draw"), how, theme.highlight),
            1 => MatchView::draw_banner(canvas, well, tr("round-leading"), how, theme.good),
            place => MatchView::draw_banner(canvas, well, ordinal(place), how, theme.bad),
        }
    }
}
