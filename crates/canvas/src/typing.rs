//! What a text field and an input method need of each other.

use std::ops::Range;

use crate::{Canvas, Rect, TextStyle};

/// The text that an input method is composing, and has not yet handed over.
#[derive(Clone, Debug, Default)]
pub struct Preedit {
    /// Empty while nothing is being composed.
    pub text: String,
    /// The bytes that are being converted or, if it is empty, where the caret is. With `None` it is at the end.
    pub cursor: Option<Range<usize>>,
}

/// What the field with the focus should show after its own text.
pub fn preedit<'a>(canvas: &Canvas<'a>) -> &'a Preedit {
    canvas.preedit
}

/// Says that text is being typed in this frame, and what a list of candidates should stand by and not cover.
pub fn set_typing_area(canvas: &mut Canvas, area: Rect) {
    *canvas.typing_area = Some(area);
}

/// How far from the left of `text` a caret stands after its first `bytes`. Text from right to left grows leftward.
pub fn caret_offset(canvas: &mut Canvas, text: &str, style: TextStyle, bytes: usize) -> f32 {
    let clusters = canvas.clusters(text, style);
    // The last one before the caret, or else the first of all.
    let nearest = clusters.min_by_key(|&(start, ..)| (start >= bytes, start.abs_diff(bytes)));
    nearest.map_or(0.0, |(start, span, is_rtl)| if (start < bytes) == is_rtl { span.start } else { span.end })
}

/// From where to where these `bytes` of `text` lie, measured from its left.
pub fn text_span(
    canvas: &mut Canvas,
    text: &str,
    style: TextStyle,
    bytes: Range<usize>,
) -> Option<Range<f32>> {
    let spans = canvas.clusters(text, style).filter(|(start, ..)| bytes.contains(start));
    spans.map(|(_, span, _)| span).reduce(|left, right| left.start..right.end)
}
