//! Pictures of a canvas, from the software Vulkan driver.

use downstack_canvas::{Canvas, Painter, Point, Viewport};
use downstack_render::{Graphics, Image, Offscreen};
use downstack_theme::{Colour, Library, Theme};

pub struct Studio {
    pub painter: Painter,
    pub target: Offscreen,
}

impl Studio {
    pub fn new(width: u32, height: u32) -> Self {
        let target = Offscreen::new(&Graphics::software()).expect("the software Vulkan driver is needed");
        Self { painter: Painter::new(Viewport::new(width, height)), target }
    }

    pub fn picture(&mut self, theme: &Theme, draw: impl Fn(&mut Canvas)) -> Image {
        self.target.picture(self.painter.paint(theme, draw)).unwrap()
    }

    pub fn pixel(&self, picture: &Image, point: Point) -> Colour {
        let pixel = self.painter.viewport().to_pixels(point);
        let [red, green, blue] = picture.at(pixel.x as u32, pixel.y as u32);
        Colour::rgb(red, green, blue)
    }

    /// The pixels of block number `index` of the last frame.
    pub fn block(&self, picture: &Image, index: usize) -> Vec<[u8; 3]> {
        let block = self.painter.list().blocks[index];
        let (corner, side) = (block.corner.as_uvec2(), block.side as u32);
        (0..side * side).map(|at| picture.at(corner.x + at % side, corner.y + at / side)).collect()
    }
}

pub fn built_in(name: &str) -> Theme {
    Library::new(None).load(name).theme.unwrap()
}
