//! The list of openers on screen.

use downstack_canvas::{Canvas, Rect, TextStyle};
use downstack_kit::widgets::{Page, PageShape, TileLayout, draw_button};
use downstack_profile::openers::Opener;
use downstack_words::{tr, tr_written};

use super::List;
use super::picture::{draw_build, reward};
use super::score::Score;

const GAP: f32 = 0.3;
const TILE_HEIGHT: f32 = 3.9;
const NARROWEST_TILE: f32 = 4.9;
/// There is room to picture this many steps.
const MOST_PICTURED: usize = 3;

impl List {
    pub(super) fn draw_list(&self, canvas: &mut Canvas) {
        let Page { mut area, shape } = Page::titled(canvas, tr("name-openers"));
        let Some((opener, score)) = self.openers.get(self.tiles.chosen()) else { return };
        let built = self.openers.iter().filter(|(_, score)| score.successes > 0).count();
        let progress = tr!("openers-progress", built, total = self.openers.len());
        canvas.text(progress, TextStyle::Label.left().within(area.width), area.cut_top(0.9).top_left());
        if shape == PageShape::Wide {
            draw_details(canvas, area.cut_right((area.width * 0.41).min(14.5)), opener, *score);
            area.cut_right(0.9);
        } else {
            draw_details(
                canvas,
                area.cut_bottom(if shape == PageShape::Tall { 12.5 } else { 8.0 }),
                opener,
                *score,
            );
            area.cut_bottom(0.4);
        }
        let columns = ((area.width + GAP) / (NARROWEST_TILE + GAP)) as usize;
        let layout = TileLayout { columns, height: TILE_HEIGHT, gap: GAP };
        self.tiles.draw(canvas, area, layout, |canvas, index, place, is_pointed| {
            self.draw_tile(canvas, index, place, is_pointed);
        });
    }

    fn draw_tile(&self, canvas: &mut Canvas, index: usize, place: Rect, is_pointed: bool) {
        let (theme, (opener, score)) = (canvas.theme(), &self.openers[index]);
        let is_chosen = index == self.tiles.chosen();
        if is_chosen {
            canvas.glow(place, 0.3, 0.45, theme.accent.faded(0.45));
        }
        let edge = if is_pointed { theme.text } else { theme.edge };
        let (fill, edge) =
            if is_chosen { (theme.well.mix(theme.accent, 0.14), theme.accent) } else { (theme.well, edge) };
        canvas.outlined(place, 0.3, fill, edge);
        let mut inside = place.inset(0.3, 0.18);
        let (row, style) = (inside.cut_bottom(0.6), TextStyle::Body.sized(0.42).left().within(inside.width));
        match score {
            Score { attempts: 0, .. } => canvas.text(tr("openers-not-tried"), style.dim(), row.left_middle()),
            Score { successes, attempts } => {
                let style = if *successes > 0 { style.coloured(theme.good) } else { style.dim() };
                canvas.text(
                    tr!("openers-score", successes = *successes, attempts = *attempts),
                    style,
                    row.left_middle(),
                )
            }
        };
        let style = TextStyle::Body.sized(0.48).weight(700).left().within(inside.width);
        canvas.text(tr_written(&opener.name), style, inside.cut_bottom(0.75).left_middle());
        if let Some(build) = opener.builds().first() {
            draw_build(canvas, inside.inset(0.2, 0.08), build);
        }
    }
}

fn draw_details(canvas: &mut Canvas, area: Rect, opener: &Opener, score: Score) {
    canvas.panel(area);
    let mut inside = area.inset(0.7, 0.5);
    canvas.text(
        tr_written(&opener.name),
        TextStyle::Heading.left().within(inside.width),
        inside.cut_top(1.3).left_middle(),
    );
    let style = TextStyle::Body.sized(0.52).left().dim();
    let height =
        canvas.paragraph(tr_written(&opener.about), style, inside.top_left().offset(0.0, 0.45), inside.width);
    inside.cut_top(height + 0.4);

    let mut row = inside.cut_bottom(1.7);
    draw_button(canvas, row.cut_right(3.0).inset(0.0, 0.2), tr("openers-train"));
    let share = format!("{:.0}%", 100.0 * f64::from(opener.fitting_bags()) / f64::from(Opener::BAGS));
    let built = tr!("openers-score", successes = score.successes, attempts = score.attempts).to_string();
    let figures = [(tr("openers-bags-fit"), share), (tr("openers-built"), built)];
    for ((label, value), place) in figures.into_iter().zip(row.columns(2, 0.2)) {
        canvas.text(
            label,
            TextStyle::Label.left().within(place.width - 0.3),
            place.top_left().offset(0.0, 0.3),
        );
        let style = TextStyle::Figure.sized(0.72).left().within(place.width - 0.2);
        canvas.text(value, style, place.top_left().offset(0.0, 1.15));
    }
    inside.cut_bottom(0.4);
    draw_main_line(canvas, inside, opener);
}

/// One above another if there is the height for that, and otherwise side by side.
fn draw_main_line(canvas: &mut Canvas, area: Rect, opener: &Opener) {
    let builds = opener.main_line().take(MOST_PICTURED);
    let (name_style, reward_style) =
        (TextStyle::Label.left(), TextStyle::Body.sized(0.52).weight(600).left());
    if area.height > area.width * 0.55 {
        let mut rest = area;
        for build in builds {
            let mut row =
                rest.cut_top((area.height / opener.steps().len().min(MOST_PICTURED) as f32).min(4.2));
            draw_build(canvas, row.cut_left(4.4).inset(0.0, 0.15), build);
            let (at, width) =
                (Rect { y: row.bottom() - 1.3, ..row }.top_left().offset(0.7, 0.0), row.width - 0.7);
            canvas.text(tr_written(&opener.steps()[build.step]), name_style.within(width), at);
            canvas.text(reward(build), reward_style.within(width), at.offset(0.0, 0.75));
        }
    } else if area.height > 2.4 {
        for (build, mut place) in builds.zip(area.columns(MOST_PICTURED, 0.6)) {
            canvas.text(reward(build), reward_style.within(place.width), place.cut_bottom(0.9).left_middle());
            draw_build(canvas, Rect { width: place.width.min(4.4), ..place }, build);
        }
    }
}
