//! Backdrops, skins and pictures, and the drawing of only what has changed.

use std::time::Duration;

use downstack_canvas::{Canvas, Painter, Point, Rect, Viewport, extras};
use downstack_core::{PieceKind, Position};
use downstack_kit::KeyState;
use downstack_profile::Key;
use downstack_render::{Image, Verdict};
use downstack_scene::Stage;
use downstack_store::Store;
use downstack_theme::{Backdrop, Colour, Library, Picture, Theme};

use crate::poses::SampleGame;
use crate::studio::{Studio, built_in};

const RED: Colour = Colour::rgb(255, 0, 0);
const BLUE: Colour = Colour::rgb(0, 0, 255);

fn png(width: u32, height: u32, pixel: impl Fn(u32, u32) -> [u8; 3]) -> Vec<u8> {
    Image { width, height, pixels: (0..width * height).map(|at| pixel(at % width, at / width)).collect() }
        .to_png()
        .unwrap()
}

fn red_then_blue() -> Picture {
    Picture::from_bytes(&png(40, 10, |x, _| if x < 20 { [255, 0, 0] } else { [0, 0, 255] })).unwrap()
}

fn with_backdrop(backdrop: Backdrop) -> Theme {
    let mut theme = Theme::default();
    theme.backdrop = backdrop;
    theme
}

fn shader(body: &str) -> Theme {
    with_backdrop(Backdrop::shader(&format!("fn backdrop(at: vec2f) -> vec4f {{ {body} }}")).unwrap())
}

#[test]
fn a_frame_that_is_patched_equals_one_that_is_drawn_whole() {
    for name in ["default", "warp", "console"] {
        let mut stage = Stage::new(
            crate::bundled::registry(),
            built_in(name),
            Store::in_memory(),
            Viewport::new(501, 333),
            0,
        );
        stage.store().change_settings(|settings| settings.reduced_motion = name == "warp");
        let mut game = SampleGame::start(&mut stage, Duration::ZERO, Default::default(), 0);
        let (mut patched, mut whole, mut now) =
            (Studio::new(1, 1).target, Studio::new(1, 1).target, game.showpiece() - Duration::from_secs(1));
        let mut partial = 0;
        for frame in 0..90 {
            now += Duration::from_millis(31);
            game.play_until(&mut stage, now);
            if frame == 70 {
                stage.key(now, Key::Escape, KeyState::Pressed);
            }
            let list = stage.frame(now);
            partial += u32::from((1..501 * 333 / 2).contains(&patched.submit(list).unwrap().pixels_drawn));
            if frame % 6 == 5 {
                // A frame of another size leaves nothing to build on.
                whole.submit(Painter::new(Viewport::new(8, 8)).paint(&Theme::default(), |_| ())).unwrap();
                assert!(
                    patched.picture(list).unwrap().pixels == whole.picture(list).unwrap().pixels,
                    "{name}, frame {frame}"
                );
            }
        }
        assert!(partial > 20, "{name}: {partial}");
        assert_eq!(patched.submit(stage.frame(now)).unwrap().pixels_drawn, 0);
    }
}

#[test]
fn a_backdrop_is_baked_again_only_for_a_change_in_what_it_reads() {
    for (body, bakes) in
        [("return game.accent;", 1), ("return vec4f(game.level / 9.0);", 2), ("return vec4f(game.time);", 4)]
    {
        let (mut studio, theme) = (Studio::new(64, 64), shader(body));
        let counts = [(1, 0.1), (1, 0.2), (2, 0.3), (2, 0.4)].map(|(level, time)| {
            let list = studio.painter.paint(&theme, |canvas| {
                extras::set_level(canvas, level);
                extras::set_time(canvas, time);
                extras::set_danger(canvas, time);
            });
            studio.target.submit(list).unwrap()
        });
        assert_eq!(counts[3].backdrop_bakes, bakes, "{body}");
    }
}

#[test]
fn each_built_in_theme_but_plain_has_its_own_backdrop_which_changes_with_the_level() {
    let (mut studio, mut seen) = (Studio::new(160, 90), Vec::new());
    for name in Library::new(None).names() {
        let [first, later] = [1, 4]
            .map(|level| studio.picture(&built_in(&name), |canvas| extras::set_level(canvas, level)).pixels);
        assert_eq!(first == later, name == "plain", "{name}");
        assert!(!seen.contains(&built_in(&name).backdrop), "{name}");
        seen.push(built_in(&name).backdrop);
    }
}

#[test]
fn a_gradient_a_picture_and_a_shader_run_from_the_top_left() {
    let mut studio = Studio::new(200, 200);
    let mut corners = |theme: &Theme| {
        let picture = studio.picture(theme, |_| ());
        [(0, 0), (199, 0), (0, 199)].map(|(x, y)| picture.at(x, y).map(|channel| channel > 250))
    };
    let [black, red, green, blue] =
        [[false; 3], [true, false, false], [false, true, false], [false, false, true]];
    assert_eq!(corners(&with_backdrop(Backdrop::gradient(&[RED, BLUE]))), [red, red, blue]);
    assert_eq!(corners(&with_backdrop(Backdrop::picture(red_then_blue()))), [red, blue, red]);
    assert_eq!(corners(&shader("return vec4f(at, 0.0, 1.0);")), [black, red, green]);
}

#[test]
fn a_shader_that_is_too_slow_leaves_the_last_good_picture() {
    let mut studio = Studio::new(1280, 720);
    studio.picture(&with_backdrop(Backdrop::gradient(&[RED, RED])), |_| ());
    let slow = shader(
        "var sum = game.time; for (var turn = 0; turn < 60000; turn++) { sum = sin(sum + at.x); } return vec4f(sum);",
    );
    let counts = studio.target.submit(studio.painter.paint(&slow, |_| ())).unwrap();
    assert!(matches!(counts.trial.unwrap().verdict, Verdict::TooSlow(_)));
    assert_eq!(studio.picture(&slow, |_| ()).at(640, 360), [255, 0, 0]);
}

#[test]
fn a_shader_that_is_slow_only_in_danger_or_at_a_later_level_is_refused_too() {
    for (condition, expected) in [("game.danger > 0.5", [false, false]), ("game.level > 1.5", [true, false])]
    {
        let body = format!(
            "var sum = at.y; for (var turn = 0; turn < 60000 && {condition}; turn++) {{ sum = sin(sum + at.x); }} return vec4f(sum);"
        );
        let (mut studio, theme) = (Studio::new(320, 240), shader(&body));
        let passed = [1, 2].map(|level| {
            let list = studio.painter.paint(&theme, |canvas| extras::set_level(canvas, level));
            studio.target.submit(list).unwrap().trial.unwrap().verdict == Verdict::Passed
        });
        assert_eq!(passed, expected, "{condition}");
    }
}

#[test]
fn a_picture_is_never_so_near_the_colour_of_text_that_it_hides_words() {
    for (name, shade, allowed) in [("default", 255, 60..100), ("paper", 0, 150..200)] {
        let mut theme = built_in(name);
        theme.backdrop = Backdrop::picture(Picture::from_bytes(&png(2, 2, |_, _| [shade; 3])).unwrap());
        let [_, green, _] = Studio::new(8, 8).picture(&theme, |_| ()).at(4, 4);
        assert!(allowed.contains(&green), "{name}: {green}");
    }
}

#[test]
fn each_layout_of_a_skin_gives_each_piece_its_own_square_in_the_one_draw() {
    use PieceKind::{I, J, L, O, S, T, Z};
    let shade = |place: u32| [20 * place as u8, 255 - 20 * place as u8, 9];
    for (width, height, pitch, places) in [
        (256, 32, 32, [0, 1, 2, 3, 4, 5, 6]),
        (288, 32, 32, [6, 7, 3, 4, 5, 8, 2]),
        (372, 30, 31, [4, 5, 1, 2, 3, 6, 0]),
        (256, 256, 48, [4, 5, 1, 2, 3, 6, 0]),
    ] {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(
            folder.path().join("skin.png"),
            png(width, height, |x, y| shade((x / pitch + y / pitch * 5).min(12))),
        )
        .unwrap();
        std::fs::write(folder.path().join("mine.ron"), r#"(skin: "skin.png")"#).unwrap();
        let theme = Library::new(Some(folder.path().into())).load("mine").theme.unwrap();
        let (mut studio, at) =
            (Studio::new(640, 480), |index: usize| Point::new(3.0 + 3.0 * index as f32, 5.0));
        let picture = studio.picture(&theme, |canvas| {
            for (index, kind) in [I, J, L, O, S, T, Z].into_iter().enumerate() {
                canvas.blocks(&[Position { x: 0, y: 0 }], at(index), 2.0, kind);
            }
        });
        for (index, [red, green, blue]) in places.map(shade).into_iter().enumerate() {
            assert_eq!(
                studio.pixel(&picture, at(index)),
                Colour::rgb(red, green, blue),
                "{width}×{height}, piece {index}"
            );
        }
    }
}

#[test]
fn a_scene_draws_pictures_gradients_and_glow_over_a_backdrop_of_its_own() {
    let (mut studio, picture, black) = (Studio::new(640, 480), red_then_blue(), Colour::rgb(0, 0, 0));
    let backdrop = Backdrop::gradient(&[black, black]);
    let drawn = studio.picture(&Theme::default(), |canvas: &mut Canvas| {
        canvas.set_backdrop(&backdrop);
        canvas.picture(&picture, Rect::new(1.0, 1.0, 8.0, 8.0));
        canvas.gradient(Rect::new(10.0, 1.0, 4.0, 20.0), 0.0, RED, BLUE);
        canvas.glow(Rect::new(20.0, 10.0, 4.0, 4.0), 0.0, 3.0, RED);
    });
    let at = |x, y| studio.pixel(&drawn, Point::new(x, y));
    assert_eq!([at(2.0, 5.0), at(8.0, 5.0), at(5.0, 2.0)], [RED, BLUE, black], "the picture keeps its shape");
    let [top, middle, bottom] = [1.5, 11.0, 20.5].map(|y| at(12.0, y).to_rgba());
    assert!(top[0] > 240 && middle[0].abs_diff(middle[2]) < 4 && bottom[2] > 240);
    let [inside, near, far, beyond] = [22.0, 24.3, 25.5, 27.5].map(|x| at(x, 12.0).to_rgba()[0]);
    assert!(inside == 0 && near > far && far > 0 && beyond == 0);
}
