//! What each scene looks like from outside.

use std::ops::Range;
use std::sync::LazyLock;
use std::time::Duration;

use downstack_canvas::{Block, Painter, Point, Viewport, two_play_areas};
use downstack_core::{Position, Rules, Side};
use downstack_render::{Graphics, Image, Offscreen};
use downstack_scene::Stage;
use downstack_store::Store;
use downstack_theme::{Colour, Theme};

fn is_near(pixel: [u8; 3], colour: Colour, tolerance: u8) -> bool {
    pixel.iter().zip(colour.to_rgba()).all(|(channel, wanted)| channel.abs_diff(wanted) <= tolerance)
}

/// The pixel `x` cells right of the middle and `y` cells below it.
fn probe(picture: &Image, x: f32, y: f32) -> [u8; 3] {
    let viewport = Viewport::new(picture.width, picture.height);
    let Point { x, y } = viewport.bounds().centre().offset(x, y);
    picture.at((x * viewport.cell()) as u32, (y * viewport.cell()) as u32)
}

/// Whether the middle of a cell of the well has `colour`.
pub fn cell_is(picture: &Image, column: u8, row: u8, colour: Colour) -> bool {
    is_near(probe(picture, f32::from(column) - 4.5, 10.25 - f32::from(row)), colour, 8)
}

pub fn is_splash(picture: &Image) -> bool {
    static BACKDROP: LazyLock<Image> = LazyLock::new(|| {
        let mut painter = Painter::new(Viewport::new(800, 600));
        Offscreen::new(&Graphics::software())
            .unwrap()
            .picture(painter.paint(&Theme::default(), |_| ()))
            .unwrap()
    });
    let has_mark =
        (-80..-40).any(|x| is_near(probe(picture, x as f32 / 10.0, -1.0), Theme::default().accent, 30));
    let [red, green, blue] = probe(&BACKDROP, 6.0, 5.0);
    has_mark && is_near(probe(picture, 6.0, 5.0), Colour::rgb(red, green, blue), 2)
}

pub fn is_play(picture: &Image) -> bool {
    let theme = Theme::default();
    cell_is(picture, 9, 12, theme.well) && is_near(probe(picture, 9.8, 0.0), theme.panel, 0)
}

pub fn is_pause(picture: &Image) -> bool {
    let theme = Theme::default();
    is_near(probe(picture, 4.2, -3.0), theme.panel, 0)
        && is_near(probe(picture, 9.8, 0.0), theme.background, 3)
}

/// Whether the question before quitting is up. Its panel is wider than that of the pause.
pub fn is_question(picture: &Image) -> bool {
    is_pause(picture) && is_near(probe(picture, 6.2, -3.0), Theme::default().panel, 0)
}

pub fn has_notice(picture: &Image) -> bool {
    is_near(picture.at(picture.width / 2, picture.height * 14 / 600), Theme::default().panel, 0)
}

/// Whether it has the red badge of a top-out.
pub fn is_game_over(picture: &Image) -> bool {
    let is_red = |x: i32| is_near(probe(picture, x as f32 / 10.0, -8.75), Theme::default().bad, 0);
    (-60..40).filter(|&x| is_red(x)).count() > 5 && !is_play(picture)
}

/// Whether a timeline is well under way, and a T lies in the left corner of the well above it.
pub fn is_replay_with_a_t(picture: &Image) -> bool {
    let theme = Theme::default();
    let is_in = |x, tenths: Range<i32>, colour| {
        tenths.into_iter().any(|y| is_near(probe(picture, x, y as f32 / 10.0), colour, 8))
    };
    is_in(-14.5, 103..112, theme.accent) && is_in(-3.1, 55..80, theme.pieces.t)
}

/// Says whether the middle of a cell in either well of a match has a colour.
pub fn versus_cell(width: u32, height: u32) -> impl Fn(&Image, Side, i8, i8, Colour) -> bool {
    let mut painter = Painter::new(Viewport::new(width, height));
    // Blocks are kept in pixels, whatever the size of these wells' cells.
    let list = painter.paint(&Theme::default(), |canvas| {
        two_play_areas(canvas, &Rules::default(), |canvas, areas| {
            areas.iter().for_each(|area| canvas.block(area.grid, Position { x: 0, y: 0 }, Colour::CLEAR));
        });
    });
    let corners = list.blocks.clone();
    move |picture, side, column, row, colour| {
        let Block { corner, side, .. } = corners[side.index()];
        let (x, y) = (corner.x + side * (f32::from(column) + 0.5), corner.y + side * (0.5 - f32::from(row)));
        is_near(picture.at(x as u32, y as u32), colour, 8)
    }
}

/// The first menu as the off-screen renderer draws it.
pub fn menu(width: u32, height: u32) -> impl Fn(&Image) -> bool {
    left_of_menu(width, height, width)
}

/// The same for its first `columns` of pixels alone, since its tiles tell of the games that have been played.
pub fn left_of_menu(width: u32, height: u32, columns: u32) -> impl Fn(&Image) -> bool {
    let mut stage = Stage::new(
        crate::bundled::registry(),
        Theme::default(),
        Store::in_memory(),
        Viewport::new(width, height),
        0,
    );
    stage.open(Duration::ZERO, "menu").unwrap();
    let expected =
        Offscreen::new(&Graphics::software()).unwrap().picture(stage.frame(Duration::ZERO)).unwrap();
    move |picture| {
        let same = |(index, (a, b)): (u32, (&[u8; 3], &[u8; 3]))| {
            index % width >= columns || is_near(*a, Colour::rgb(b[0], b[1], b[2]), 4)
        };
        (picture.width, picture.height) == (width, height)
            && (0..).zip(picture.pixels.iter().zip(&expected.pixels)).all(same)
    }
}
