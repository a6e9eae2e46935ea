//! Filling lines.

use parley_engine::BaseDirection;

use super::run::Cluster;
use super::{SIZES, TextStyle, Typesetter, full_face};
use crate::{Canvas, Point};

const LINE_PITCH: f32 = 1.45;

/// A place to end a line, the worst first. A line ends at the last of the best places that it has room for.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Break {
    BetweenLetters,
    /// The Unicode rules allow it, but it would split "T-spin", "--rules" or a Korean word.
    InsideWord,
    AfterFolder,
    BetweenWords,
}

impl Break {
    fn before(cluster: &Cluster, text: &str) -> Self {
        let (before, after) = text.split_at(cluster.start as usize);
        let is_between = |kind: fn(char) -> bool| before.ends_with(kind) && after.starts_with(kind);
        if after.starts_with(' ') || before.ends_with(' ') {
            Self::BetweenWords
        } else if before
            .strip_suffix(['/', '\\'])
            .is_some_and(|path| !path.is_empty() && !path.ends_with(' '))
        {
            Self::AfterFolder
        } else if !cluster.may_start_line {
            Self::BetweenLetters
        } else if is_between(|letter| letter.is_ascii())
            || is_between(|letter| ('가'..='힣').contains(&letter))
        {
            Self::InsideWord
        } else {
            Self::BetweenWords
        }
    }
}

impl Typesetter {
    /// Where the line of `paragraph` that begins at `start` ends, if it may be `width` cells long.
    fn line_end(&mut self, paragraph: &str, start: usize, style: TextStyle, width: f32, cell: f32) -> usize {
        let (face, limit) = (full_face(style, cell), width.max(0.0) * cell);
        let mut too_far = paragraph.len() + 1;
        loop {
            let run = self.runs.shape(&mut self.fonts, paragraph, style);
            let rest =
                &run.clusters[run.clusters.partition_point(|cluster| (cluster.start as usize) <= start)..];
            let (mut best, mut length) = (None, 0.0);
            // The first cluster is taken whatever its width. Leaving it out of the length errs on the long side.
            for cluster in rest.iter().take_while(|cluster| (cluster.start as usize) < too_far) {
                best = best.max(Some((Break::before(cluster, paragraph), cluster.start as usize)));
                length += run.advance(cluster, face, style);
                if length > limit {
                    break;
                }
            }
            let end = match best {
                _ if length <= limit && too_far > paragraph.len() => paragraph.len(),
                Some((_, end)) => end,
                None => return too_far.min(paragraph.len()),
            };
            // A line is drawn by itself, and so may join, kern or be lettered differently than in its paragraph.
            let line = self.runs.shape(&mut self.fonts, paragraph[start..end].trim_end(), style);
            if line.width(face, style) <= limit {
                return end;
            }
            too_far = end;
        }
    }
}

impl Canvas<'_> {
    /// Draws `text` broken into lines of at most `width`, the first at `at`, and returns their height.
    pub fn paragraph(&mut self, text: &str, style: TextStyle, at: Point, width: f32) -> f32 {
        self.wrap(text, style, width, |canvas, line, style, y| {
            _ = canvas.text(line, style.within(width), at.offset(0.0, y))
        })
    }

    /// How high [`paragraph`](Self::paragraph) would draw this.
    pub fn paragraph_height(&mut self, text: &str, style: TextStyle, width: f32) -> f32 {
        self.wrap(text, style, width, |_, _, _, _| ())
    }

    fn wrap(
        &mut self,
        text: &str,
        style: TextStyle,
        width: f32,
        each_line: impl Fn(&mut Self, &str, TextStyle, f32),
    ) -> f32 {
        let cell = self.viewport.cell();
        let pitch = style.size.max(SIZES.start() / cell) * LINE_PITCH;
        let mut written = std::mem::take(&mut self.typesetter.paragraphs);
        written.clear();
        style.write(text, &mut written);

        let mut height = 0.0;
        for paragraph in written.lines().map(str::trim) {
            let Typesetter { runs, fonts, .. } = self.typesetter;
            // Every line runs the way that its paragraph does, whichever word it starts with.
            let style = match runs.shape(fonts, paragraph, style) {
                run if run.is_rtl => style.running(BaseDirection::Rtl),
                run if !run.order.is_empty() => style.running(BaseDirection::Ltr),
                _ => style,
            };
            let mut start = 0;
            while start < paragraph.len() {
                let end = self.typesetter.line_end(paragraph, start, style, width, cell);
                each_line(self, paragraph[start..end].trim_end(), style, height);
                start = paragraph.len() - paragraph[end..].trim_start().len();
                height += pitch;
            }
        }
        self.typesetter.paragraphs = written;
        height
    }
}
