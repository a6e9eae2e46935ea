//! Pictures from the software Vulkan driver. Without that driver these fail; they never skip.

use std::fs::File;
use std::io::BufReader;
use std::path::Path;
use std::time::Duration;

use downstack_canvas::{Painter, Point, Rect, TextStyle, Viewport, extras};
use downstack_core::{Board, Goal, Position, RuleSet, Rules, Setup};
use downstack_kit::KeyState;
use downstack_profile::{Choice, Key};
use downstack_render::{Graphics, Image, Offscreen};
use downstack_scene::Stage;
use downstack_store::Store;
use downstack_theme::{BlockStyle, Colour, Theme};

use crate::poses::SampleGame;

fn software() -> Offscreen {
    Offscreen::new(&Graphics::software()).expect("the software Vulkan driver (mesa-vulkan-drivers) is needed")
}

fn stage(width: u32, height: u32) -> Stage {
    Stage::new(
        crate::bundled::registry(),
        Theme::default(),
        Store::in_memory(),
        Viewport::new(width, height),
        0,
    )
}

fn rgb(colour: Colour) -> [u8; 3] {
    let [red, green, blue, _] = colour.to_rgba();
    [red, green, blue]
}

pub fn read_png(path: &Path) -> Image {
    let mut reader = png::Decoder::new(BufReader::new(File::open(path).unwrap())).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let info = reader.next_frame(&mut bytes).unwrap();
    Image {
        width: info.width,
        height: info.height,
        pixels: bytes.chunks(info.color_type.samples()).map(|pixel| [pixel[0], pixel[1], pixel[2]]).collect(),
    }
}

#[test]
fn the_readme_shows_what_the_game_draws() {
    let mut stage = stage(960, 540);
    let (now, _) = crate::poses::pose_for_film(&mut stage, "play", RuleSet::Modern).unwrap();
    let drawn = software().picture(stage.frame(now)).unwrap();
    let shown = read_png(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs/images/play.png"));
    let far_apart = |(a, b): (&[u8; 3], &[u8; 3])| a.iter().zip(b).any(|(a, b)| a.abs_diff(*b) > 4);
    let outliers = drawn.pixels.iter().zip(&shown.pixels).filter(|&pair| far_apart(pair)).count();
    assert!(
        drawn.pixels.len() == shown.pixels.len() && outliers < 50,
        "{outliers} pixels differ; if that is meant, run: scripts/make-pictures"
    );
}

#[test]
fn one_bake_serves_all_five_scenes_a_level_up_and_a_retry() {
    let (mut stage, mut target) = (stage(640, 480), software());
    let mut show = |stage: &mut Stage, now: Duration, scene: &str, text: [&str; 2]| {
        let counts = target.submit(stage.frame(now)).unwrap();
        let texts: Vec<_> = stage.painter().written().map(|line| line.text).collect();
        assert!(
            stage.top() == Some(scene) && texts.windows(2).any(|pair| pair == text),
            "{scene}: {texts:?}"
        );
        assert_eq!((counts.bakes, counts.block_draw_calls), (1, 1), "{scene}");
        assert!(counts.draw_calls <= 8);
    };

    stage.begin(Duration::ZERO, None);
    show(&mut stage, Duration::ZERO, "splash", ["Enter", "Start"]);
    let mut now = Duration::from_secs(2);
    show(&mut stage, now, "menu", ["Downstack", "Play"]);
    let mut sample = SampleGame::start(
        &mut stage,
        now,
        Choice { setup: Setup::marathon(Goal::Lines(20), 1), ..Choice::default() },
        0,
    );
    show(&mut stage, now, "play", ["LEVEL", "1"]);
    now = sample.end() - Duration::from_millis(1);
    sample.play_until(&mut stage, now);
    show(&mut stage, now, "play", ["LEVEL", "2"]);
    stage.key(now, Key::Escape, KeyState::Pressed);
    show(&mut stage, now, "pause", ["Paused", "Resume"]);
    stage.key(now, Key::Escape, KeyState::Pressed);
    sample.play_until(&mut stage, sample.end());
    now = sample.end() + Duration::from_secs(2);
    show(&mut stage, now, "game-over", ["LEVEL", "3"]);
    stage.key(now, Key::KeyR, KeyState::Pressed);
    show(&mut stage, now, "play", ["LEVEL", "1"]);

    stage.resize(Viewport::new(700, 480));
    assert_eq!(target.submit(stage.frame(now)).unwrap().bakes, 1, "the cell is the same size");
    stage.resize(Viewport::new(800, 600));
    assert_eq!(target.submit(stage.frame(now)).unwrap().bakes, 2);
}

#[test]
fn both_boards_of_a_match_are_one_block_draw_of_four_draws_and_one_bake() {
    for (width, height) in [(1280, 720), (640, 480), (720, 1280)] {
        let (mut stage, mut target) = (stage(width, height), software());
        let now = crate::poses::pose(&mut stage, "versus", RuleSet::Modern).unwrap();
        target.submit(stage.frame(now)).unwrap();
        let list = stage.frame(now + Duration::from_millis(100));
        let counts = target.submit(list).unwrap();
        assert_eq!((counts.draw_calls, counts.block_draw_calls, counts.bakes), (4, 1, 1));
        assert_eq!(list.blocks.iter().filter(|block| block.ghost > 0.0).count(), 2 * 4);
    }
}

#[test]
fn theme_colours_reach_the_screen_exactly_and_change_without_a_bake() {
    let mut light = Theme::default();
    light.background = Colour::rgb(240, 236, 226);
    (light.well, light.grid, light.edge) =
        (Colour::rgb(255, 253, 248), Colour::rgb(200, 90, 10), Colour::rgb(1, 2, 99));
    (light.panel, light.pieces.t) = (Colour::rgb(220, 250, 220), Colour::rgb(90, 30, 160));
    let (mut painter, mut target) = (Painter::new(Viewport::new(1000, 750)), software());

    for mut theme in [Theme::default(), light] {
        (theme.blocks.style, theme.backdrop) = (BlockStyle::Flat, Default::default());
        let area = std::cell::Cell::new(None);
        painter.paint(&theme, |canvas| {
            let drawn = extras::play_area(canvas, &Rules::default());
            canvas.board(drawn.grid, &Board::from_rows(&["T........X"]).unwrap());
            area.set(Some(drawn));
        });
        let (area, picture) = (area.get().unwrap(), target.picture(painter.list()).unwrap());
        let at = |point: Point, right: i32| {
            let pixel = painter.viewport().to_pixels(point).round();
            picture.at((pixel.x as i32 + right) as u32, pixel.y as u32)
        };
        let square = |x, y| area.grid.square(Position { x, y });
        assert_eq!(at(Point::new(1.0, 1.0), 0), rgb(theme.background));
        assert_eq!(at(square(4, 9).centre(), 0), rgb(theme.well));
        assert_eq!(at(square(4, 9).left_middle(), 0), rgb(theme.grid));
        assert_eq!(at(square(0, 9).left_middle(), -3), rgb(theme.edge));
        assert_eq!(at(area.next.centre(), 0), rgb(theme.panel));
        assert_eq!(at(square(0, 0).centre(), 0), rgb(theme.pieces.t));
        assert_eq!(at(square(9, 0).centre(), 0), rgb(theme.pieces.garbage));
    }
    assert_eq!(target.submit(painter.list()).unwrap().bakes, 1);
}

#[test]
fn text_is_smooth_yet_sharp_at_every_size() {
    let mut target = software();
    for (width, height) in [(640, 480), (1920, 1080), (3840, 2160)] {
        let (mut painter, theme) =
            (Painter::new(Viewport::new(width, height)), crate::studio::built_in("plain"));
        painter.paint(&theme, |canvas| _ = canvas.text("O", TextStyle::Hero, canvas.centre()));
        let picture = target.picture(painter.list()).unwrap();
        let is_soft = |pixel: &[u8; 3]| *pixel != rgb(theme.text) && *pixel != rgb(theme.background);
        let middle_row: Vec<_> = (0..width).map(|x| picture.at(x, height / 2)).collect();
        // Four edges cross the row. Scaled-up type would blur each over several pixels.
        assert!(middle_row.iter().filter(|pixel| is_soft(pixel)).count() <= 6);
        assert!(middle_row.contains(&rgb(theme.text)));
        assert!(picture.pixels.iter().filter(|pixel| is_soft(pixel)).count() > 100);
    }
}

#[test]
fn a_new_device_rebuilds_the_same_picture_from_a_draw_list_alone() {
    let (mut stage, mut first) = (stage(640, 480), software());
    let now = crate::poses::pose(&mut stage, "play", RuleSet::Modern).unwrap();
    first.submit(stage.frame(now)).unwrap();
    stage.key(now, Key::Escape, KeyState::Pressed);
    let list = stage.frame(now);
    assert!(first.picture(list).unwrap() == software().picture(list).unwrap());
}

#[test]
fn a_frame_with_more_shapes_than_the_buffer_holds_is_drawn_whole() {
    let (mut painter, theme) = (Painter::new(Viewport::new(640, 480)), Theme::default());
    painter.paint(&theme, |canvas| {
        (0..20_000).for_each(|_| canvas.rect(Rect::new(0.0, 0.0, 0.1, 0.1), 0.0, theme.bad));
        canvas.rect(Rect::around(canvas.centre(), 1.0, 1.0), 0.0, theme.good);
    });
    assert_eq!(software().picture(painter.list()).unwrap().at(320, 240), rgb(theme.good));
}
