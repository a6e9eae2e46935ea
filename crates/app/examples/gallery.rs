//! A picture, a gradient, glow and a backdrop of a scene's own: `cargo run --example gallery`, then choose Gallery.

use downstack::{App, Backdrop, Canvas, Context, Picture, Rect, Scene, TextStyle, page};

const PICTURE: &[u8] = include_bytes!("../../../docs/images/themes/neon.png");
const SPOTLIGHT: &str = "
fn backdrop(at: vec2f) -> vec4f {
    let light = 1.0 - smoothstep(0.0, 0.7, distance(at, vec2f(0.5, 0.4)));
    return vec4f(game.accent.rgb, 0.3 * light);
}";

/// Decoding and checking take a while, so they are done once.
struct Gallery {
    picture: Picture,
    backdrop: Backdrop,
}

impl Gallery {
    fn new(_: &mut Context) -> Self {
        Self {
            picture: Picture::from_bytes(PICTURE).expect("it is a PNG"),
            backdrop: Backdrop::shader(SPOTLIGHT).expect("it is valid WGSL"),
        }
    }
}

impl Scene for Gallery {
    fn draw(&self, canvas: &mut Canvas) {
        canvas.set_backdrop(&self.backdrop);
        let theme = canvas.theme();
        let mut frame = Rect::around(page(canvas, "Gallery").centre(), 15.0, 15.0);
        canvas.glow(frame, 0.4, 2.0, theme.accent.faded(0.6));
        canvas.gradient(frame, 0.4, theme.edge, theme.panel);
        canvas.text("Neon", TextStyle::Heading, frame.cut_bottom(2.0).centre());
        canvas.picture(&self.picture, frame.inset(0.6, 0.6));
    }
}

fn app() -> App {
    App::new().menu_scene("Gallery", "A picture in a lit frame.", Gallery::new)
}

fn main() -> downstack::Result<()> {
    app().run()
}

#[test]
fn it_opens() {
    assert!(app().rehearse("gallery").shows("Neon"));
}
