//! A shaped line. Its lengths are in ems, or in fat pixels, so one run serves every size.

use std::ops::Range;

use glam::Vec2;

use super::fonts::Which;
use super::glyphs::{Face, Glyph};
use super::{TextStyle, pixel};

pub(super) struct ShapedGlyph {
    pub id: Glyph,
    /// From the left of its cluster, on the baseline.
    pub offset: Vec2,
}

/// What is never split: a letter with its marks, or a ligature.
pub(super) struct Cluster {
    /// Its first byte in the text.
    pub start: u32,
    pub glyphs: Range<u32>,
    pub advance: f32,
    /// As in the Unicode bidirectional algorithm: an odd level runs from right to left.
    pub level: u8,
    /// Whether the Unicode rules let a line start with it.
    pub may_start_line: bool,
    pub takes_tracking: bool,
}

#[derive(Default)]
pub(super) struct Run {
    /// In the order of the text.
    pub clusters: Vec<Cluster>,
    pub glyphs: Vec<ShapedGlyph>,
    /// The numbers of the clusters from left to right, or none if that is the order of the text.
    pub order: Vec<u32>,
    pub is_pixel: bool,
    /// Whether the text as a whole runs from right to left.
    pub is_rtl: bool,
}

impl Run {
    pub fn with_room(room: usize) -> Self {
        Self {
            clusters: Vec::with_capacity(room),
            glyphs: Vec::with_capacity(room),
            order: Vec::with_capacity(room),
            ..Self::default()
        }
    }

    pub fn clear(&mut self) {
        self.clusters.clear();
        self.glyphs.clear();
        self.order.clear();
        (self.is_pixel, self.is_rtl) = (false, false);
    }

    /// Fills it with the pixel letters of `text`, leaving out any that they lack.
    pub fn spell_in_pixels(&mut self, text: &str) {
        self.is_pixel = true;
        let letters =
            text.char_indices().filter_map(|(start, letter)| Some((start, pixel::glyph_of(letter)?)));
        for (number, (start, id)) in (0..).zip(letters) {
            self.glyphs.push(ShapedGlyph { id: (Which::Pixel, id), offset: Vec2::ZERO });
            self.clusters.push(Cluster {
                start: start as u32,
                glyphs: number..number + 1,
                advance: pixel::advance(id) as f32,
                level: 0,
                may_start_line: false,
                takes_tracking: false,
            });
        }
    }

    /// Works out the order from the levels, by rule L2 of the bidirectional algorithm.
    pub fn reorder(&mut self) {
        let Self { clusters, order, .. } = self;
        let highest = clusters.iter().map(|cluster| cluster.level).max().unwrap_or(0);
        if highest > 0 {
            order.extend(0..clusters.len() as u32);
        }
        for level in (1..=highest).rev() {
            order.split_mut(|&number| clusters[number as usize].level < level).for_each(<[_]>::reverse);
        }
    }

    pub fn glyphs_of(&self, cluster: &Cluster) -> &[ShapedGlyph] {
        &self.glyphs[cluster.glyphs.start as usize..cluster.glyphs.end as usize]
    }

    /// In pixels.
    pub fn advance(&self, cluster: &Cluster, face: Face, style: TextStyle) -> f32 {
        if self.is_pixel {
            return cluster.advance * pixel::scale(face.size) as f32;
        }
        let advance = cluster.advance * f32::from(face.size) + tracking(cluster, face, style);
        // On whole pixels, a figure looks the same in every place.
        if style.tabular { advance.round() } else { advance }
    }

    /// In pixels.
    pub fn width(&self, face: Face, style: TextStyle) -> f32 {
        let advances: f32 = self.clusters.iter().map(|cluster| self.advance(cluster, face, style)).sum();
        // The space after the last letter is no part of the line.
        let last = self.clusters.iter().rfind(|cluster| cluster.advance > 0.0);
        let has_space = last.is_some_and(|cluster| cluster.takes_tracking || self.is_pixel);
        (advances - if has_space { style.tracking * f32::from(face.size) } else { 0.0 }).max(0.0)
    }

    /// Each cluster from left to right, and the pixels that it covers if the line starts at `x`.
    pub fn placed(
        &self,
        mut x: f32,
        face: Face,
        style: TextStyle,
    ) -> impl Iterator<Item = (&Cluster, Range<f32>)> {
        (0..self.clusters.len()).map(move |place| {
            let cluster = &self.clusters[self.order.get(place).map_or(place, |&number| number as usize)];
            let left = x;
            x += self.advance(cluster, face, style);
            (cluster, left..x)
        })
    }
}

fn tracking(cluster: &Cluster, face: Face, style: TextStyle) -> f32 {
    if cluster.takes_tracking { style.tracking * f32::from(face.size) } else { 0.0 }
}
