//! The row of keys along the bottom.

use std::fmt::Display;

use downstack_canvas::{Canvas, Point, Rect, TextStyle, extras};
use downstack_profile::Control;
use downstack_words::tr;

use crate::input::{control_name_in_play, later_name};
use crate::widgets::Hint;
use crate::{Action, Context, Nav, control_name};

const CAP_GAP: f32 = 0.3;
const HINT_GAP: f32 = 0.85;

impl Hint {
    fn keys<'a>(&self, cx: &'a Context) -> impl Display + use<'a> {
        let actions = self.actions;
        std::fmt::from_fn(move |out| {
            let settings = cx.store.settings();
            for (index, &action) in actions.iter().enumerate() {
                out.write_str(if index == 0 { "" } else { " " })?;
                match cx.control_for(action) {
                    Some(Control::Pad(pad)) if index > 0 => out.write_str(later_name(pad.label()))?,
                    _ if action == Action::Nav(Nav::Sound) => out.write_str("M")?,
                    Some(control) if cx.ambience.is_playing => {
                        control_name_in_play(settings, cx.bindings(), control).fmt(out)?
                    }
                    Some(control) => control_name(settings, control).fmt(out)?,
                    None => out.write_str("–")?,
                }
            }
            Ok(())
        })
    }

    /// The width of the key cap and of the whole hint.
    fn widths(&self, canvas: &mut Canvas, cx: &Context, scale: f32) -> (f32, f32) {
        let cap = canvas.text_width(self.keys(cx), key_style(scale)) + 0.6 * scale;
        (cap, cap + CAP_GAP * scale + canvas.text_width(tr(self.label), label_style(scale)))
    }
}

fn key_style(scale: f32) -> TextStyle {
    TextStyle::Body.sized(0.45 * scale).weight(600)
}

fn label_style(scale: f32) -> TextStyle {
    TextStyle::Caption.sized(0.5 * scale).left()
}

pub(super) fn draw_hints(canvas: &mut Canvas, hints: &[Hint], cx: &Context) {
    let (theme, room) = (canvas.theme(), canvas.bounds().inset(0.5, 0.0));
    let row_width = |canvas: &mut Canvas, hints: &[Hint], scale: f32| {
        let each = hints.iter().map(|hint| hint.widths(canvas, cx, scale).1 + HINT_GAP * scale);
        each.sum::<f32>() - HINT_GAP * scale
    };
    let scale = (0.97 * room.width / row_width(canvas, hints, 1.0)).clamp(0.65, 1.0);
    let fitting = (0..=hints.len()).rfind(|&count| row_width(canvas, &hints[..count], scale) <= room.width);
    let hints = &hints[..fitting.unwrap_or(0)];

    let y = room.bottom() - extras::keys_rise(room);
    let mut at = Point::new(room.centre().x - row_width(canvas, hints, scale) / 2.0, y);
    for hint in hints {
        let (cap_width, width) = hint.widths(canvas, cx, scale);
        let cap = Rect::new(at.x, y - 0.44 * scale, cap_width, 0.88 * scale);
        let is_pointed = match hint.actions {
            [Action::Nav(nav)] => canvas.clickable(Rect { width, ..cap }.inset(-0.2, -0.2), nav.target()),
            _ => false,
        };
        canvas.outlined(cap, 0.18, theme.panel, if is_pointed { theme.accent } else { theme.edge });
        canvas.text(hint.keys(cx), key_style(scale), cap.centre());
        canvas.text(tr(hint.label), label_style(scale), at.offset(cap_width + CAP_GAP * scale, 0.0));
        at.x += width + HINT_GAP * scale;
    }
}
