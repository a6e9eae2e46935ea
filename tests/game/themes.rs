//! What themes put on the screen, in pictures from the software Vulkan driver.

use std::fs;

use downstack_canvas::{Canvas, Painter, Point, Rect, Skin, TextStyle, Viewport, extras};
use downstack_core::{Board, Cell, Game, Micros, PieceKind, Position, Rules, Setup};
use downstack_render::Image;
use downstack_theme::{BlockStyle, Colour, Fraction, Library, Theme};

use crate::studio::{Studio, built_in};

const FONT: &[u8] = include_bytes!("../../assets/fonts/InterVariable.ttf");

fn draw_stack(canvas: &mut Canvas) {
    let grid = extras::play_area(canvas, &Rules::default()).grid;
    canvas.board(grid, &Board::from_rows(&["OO.T....XX", "OOTTT.IIII"]).unwrap());
}

/// What is left of linear red, green and blue. The last three are the matrices of Machado, Oliveira and
/// Fernandes for full severity, to two places.
const VISIONS: [(&str, [[f32; 3]; 3]); 4] = [
    ("greyscale", [[0.21, 0.72, 0.07]; 3]),
    ("protan", [[0.15, 1.05, -0.20], [0.11, 0.79, 0.10], [0.0, -0.05, 1.05]]),
    ("deutan", [[0.37, 0.86, -0.23], [0.28, 0.67, 0.05], [-0.01, 0.04, 0.97]]),
    ("tritan", [[1.26, -0.08, -0.18], [-0.08, 0.93, 0.15], [0.0, 0.69, 0.30]]),
];

/// The share of pixels that are plainly unlike to someone with this vision.
fn share_unlike(first: &[[u8; 3]], second: &[[u8; 3]], vision: [[f32; 3]; 3]) -> f32 {
    let see = |pixel: &[u8; 3]| {
        let linear = pixel.map(|channel| (f32::from(channel) / 255.0).powf(2.2));
        vision.map(|row| (0..3).map(|at| row[at] * linear[at]).sum::<f32>().clamp(0.0, 1.0).powf(1.0 / 2.2))
    };
    let is_unlike = |&(a, b): &(_, _)| see(a).iter().zip(see(b)).any(|(a, b)| (a - b).abs() > 0.2);
    first.iter().zip(second).filter(is_unlike).count() as f32 / first.len() as f32
}

fn assert_all_differ(place: &str, blocks: &[Vec<[u8; 3]>]) {
    for (name, vision) in VISIONS {
        for (first, second) in
            (0..blocks.len()).flat_map(|first| (0..first).map(move |second| (first, second)))
        {
            let share = share_unlike(&blocks[first], &blocks[second], vision);
            assert!(
                share > 0.08,
                "{place}, {name}: blocks {second} and {first} differ in {share} of their pixels"
            );
        }
    }
}

#[test]
fn with_patterns_every_block_differs_to_every_eye_in_well_hold_and_queue() {
    let cells = PieceKind::ALL.map(Cell::Piece).into_iter().chain([Cell::Garbage]);
    let skins: Vec<Skin> = cells.map(Skin::from).collect();
    let mut game = Game::new(&Setup::default());
    game.advance_to(Micros::from_millis(100), &mut Vec::new());
    let piece = game.active().unwrap();
    for (width, height) in [(640, 480), (1280, 720)] {
        let mut studio = Studio::new(width, height);
        for name in ["contrast", "pocket"] {
            let theme = built_in(name);
            let picture = studio.picture(&theme, |canvas| {
                let grid = extras::play_area(canvas, &Rules::default()).grid;
                canvas.board(grid, &Board::from_rows(&["IJLOSTZX.."]).unwrap());
                canvas.ghost(grid, piece);
            });
            let in_well: Vec<_> = (0..9).map(|index| studio.block(&picture, index)).collect();
            assert_all_differ(&format!("{name}, well"), &in_well);

            for place in ["hold", "spent hold", "queue"] {
                let in_box = |&skin: &Skin| {
                    let picture = studio.picture(&theme, |canvas| {
                        let area = extras::play_area(canvas, &Rules::default());
                        let panel =
                            if place == "queue" { extras::preview(&area, 1) } else { area.hold.unwrap() };
                        let skin = if place == "spent hold" { extras::spent(skin) } else { skin };
                        canvas.blocks(&[Position { x: 0, y: 0 }], panel.centre(), 0.8, skin);
                    });
                    studio.block(&picture, 0)
                };
                assert_all_differ(&format!("{name}, {place}"), &skins.iter().map(in_box).collect::<Vec<_>>());
            }
        }
    }
}

#[test]
fn every_style_draws_differently_in_one_draw_and_with_one_bake() {
    use BlockStyle::*;
    let (mut studio, mut theme, mut pictures) = (Studio::new(640, 480), Theme::default(), Vec::new());
    for style in [Flat, Bevel, Rounded, Outline, Connected, Pixel] {
        for patterns in [false, true] {
            (theme.blocks.style, theme.patterns) = (style, patterns);
            let counts = studio.target.submit(studio.painter.paint(&theme, draw_stack)).unwrap();
            let picture = studio.picture(&theme, draw_stack);
            assert!(!pictures.contains(&picture), "{style:?}, patterns: {patterns}");
            pictures.push(picture);
            assert_eq!((counts.block_draw_calls, counts.bakes), (1, 1));
        }
    }
}

#[test]
fn connected_blocks_join_their_own_kind_only() {
    let (mut studio, mut theme) = (Studio::new(640, 480), Theme::default());
    (theme.blocks.style, theme.boxes.grid_strength) = (BlockStyle::Connected, Fraction::new(0.0));
    let grid = std::cell::Cell::new(None);
    let picture = studio.picture(&theme, |canvas| {
        draw_stack(canvas);
        grid.replace(Some(extras::play_area(canvas, &Rules::default()).grid));
    });
    let grid = grid.take().unwrap();
    let square = |x| grid.square(Position { x, y: 0 });
    let at = |point: Point| studio.pixel(&picture, point.offset(0.01, 0.01));
    assert_eq!(at(square(1).left_middle()), theme.pieces.o);
    assert_eq!(at(square(1).top_left()), theme.pieces.o, "the middle of the square has no hole");
    assert_eq!(at(square(2).left_middle()), theme.well);
}

#[test]
fn a_level_changes_the_blocks_for_one_frame_and_bakes_nothing() {
    let (mut studio, mut theme) = (Studio::new(640, 480), built_in("console"));
    theme.backdrop = Default::default();
    let plain = studio.picture(&theme, draw_stack);
    let mut at_level = |level| {
        studio.picture(&theme, |canvas| {
            extras::set_level(canvas, level);
            draw_stack(canvas);
        })
    };
    assert!(at_level(1) != plain && at_level(11) == at_level(1));
    assert!(studio.picture(&theme, draw_stack) == plain);
    assert_eq!(studio.target.submit(studio.painter.list()).unwrap().bakes, 1);
}

#[test]
fn a_veil_hides_all_before_it_and_no_block_after_it() {
    let (mut studio, mut theme) = (Studio::new(641, 483), Theme::default());
    theme.blocks.style = BlockStyle::Flat;
    let faded = studio.picture(&theme, |canvas| {
        draw_stack(canvas);
        canvas.text("Gone", TextStyle::Hero, canvas.centre());
        extras::veil(canvas, Colour::rgb(1, 2, 3));
    });
    assert!(faded.pixels.iter().all(|pixel| *pixel == [1, 2, 3]));

    let (below, above, one) = (Point::new(3.0, 3.0), Point::new(9.0, 9.0), [Position { x: 0, y: 0 }]);
    let overlaid = studio.picture(&theme, |canvas| {
        canvas.blocks(&one, below, 1.0, Colour::rgb(255, 0, 0));
        extras::veil(canvas, Colour::rgb(0, 0, 0).faded(0.8));
        canvas.panel(Rect::around(above, 4.0, 4.0));
        canvas.blocks(&one, above, 1.0, PieceKind::T);
    });
    assert_eq!(studio.pixel(&overlaid, below), Colour::rgb(51, 0, 0));
    assert_eq!(studio.pixel(&overlaid, above), theme.pieces.t);
    assert_eq!(Studio::new(1, 1).target.submit(studio.painter.list()).unwrap().block_draw_calls, 1);
}

/// Where the entry for the table `tag` is in the font's directory, and where the table is.
fn table(tag: &[u8; 4]) -> (usize, usize) {
    let entry = FONT.windows(4).position(|bytes| bytes == tag).unwrap();
    (entry, u32::from_be_bytes(*FONT[entry + 8..].first_chunk().unwrap()) as usize)
}

fn theme_with_font(bytes: &[u8]) -> Option<Theme> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("mine.ron"), r#"(font: "mine.ttf")"#).unwrap();
    fs::write(folder.path().join("mine.ttf"), bytes).unwrap();
    Library::new(Some(folder.path().into())).load("mine").theme.ok()
}

#[test]
fn a_static_font_changes_the_text_and_leaving_it_changes_it_back() {
    // Without its table of variations, the built-in font is a static one of regular weight.
    let mut regular = FONT.to_vec();
    regular[table(b"fvar").0 + 3] = b's';
    let mut studio = Studio::new(640, 480);
    let mut title = |theme: &Theme| {
        studio.picture(theme, |canvas| _ = canvas.text("Downstack 40", TextStyle::Title, canvas.centre()))
    };
    let ink = |picture: &Image| picture.pixels.iter().filter(|pixel| pixel[0] > 128).count();
    let (bold, light) = (title(&Theme::default()), title(&theme_with_font(&regular).unwrap()));
    assert!((ink(&bold) / 3..ink(&bold) * 3 / 4).contains(&ink(&light)));
    assert!(title(&Theme::default()) == bold);
}

#[test]
fn a_damaged_font_is_refused_or_drawn_but_never_stops_the_game() {
    let mut painter = Painter::new(Viewport::new(640, 480));
    let mut drawn = 0;
    for tag in
        [b"head", b"hhea", b"hmtx", b"cmap", b"loca", b"glyf", b"gvar", b"fvar", b"HVAR", b"GPOS", b"GSUB"]
    {
        for (skipped, filler) in [(0, 0x00), (4, 0xff), (16, 0x7f)] {
            let mut damaged = FONT.to_vec();
            damaged[table(tag).1..].iter_mut().skip(skipped).take(40).for_each(|byte| *byte = filler);
            if let Some(theme) = theme_with_font(&damaged) {
                painter.paint(&theme, |canvas| {
                    canvas.text("Affine Å 1:23 ← 名", TextStyle::Figure.within(5.0), canvas.centre());
                    canvas.text("Affine Å 1:23", TextStyle::Title, canvas.centre());
                });
                assert_eq!(painter.written().count(), 2);
                drawn += 1;
            }
        }
    }
    assert!(drawn >= 11, "only {drawn} of 33 damaged fonts reached the drawing");
}
