//! A page of dials.

use std::time::Duration;

use downstack_canvas::{Canvas, Rect, TextStyle};
use downstack_kit::widgets::{ClickIds, List, Slider, TextField};
use downstack_kit::{Context, Customise, Input, Nav};
use downstack_profile::{Key, Settings};
use downstack_words::tr;

use super::dials::{self, Dial};
use super::typed::{self, Typed};
use super::{ROW_PITCH, row_label};

/// Changes closer together than this come from a held key, which speeds up after a while.
const HELD_GAP: Duration = Duration::from_millis(90);
const STEPS_BEFORE_STRIDES: u32 = 12;
const STRIDE: i64 = 5;
const MOST_TYPED: usize = 16;

pub(super) struct DialPage {
    dials: &'static [Dial],
    /// Whether its dials of handling turn the second player's.
    is_for_second: bool,
    list: List,
    /// The two arrows of each row, and its value.
    arrows: ClickIds,
    sliders: Vec<Slider>,
    last_change: Duration,
    changes_in_a_row: u32,
    /// A value for the chosen dial, with what was wrong with it.
    typing: Option<(TextField, Option<String>)>,
}

impl DialPage {
    pub fn new(dials: &'static [Dial]) -> Self {
        Self {
            dials,
            is_for_second: false,
            list: List::new(dials.len(), ROW_PITCH * 1.2),
            arrows: ClickIds::default(),
            sliders: dials.iter().map(|_| Slider::default()).collect(),
            last_change: Duration::ZERO,
            changes_in_a_row: 0,
            typing: None,
        }
    }

    pub fn for_second_player() -> Self {
        Self { is_for_second: true, ..Self::new(&dials::HANDLING[..dials::OF_HANDLING]) }
    }

    /// Dials know only the first player's handling, so the second's trades places with it, there and back.
    fn trade_handling(&self, settings: &mut Settings) {
        if self.is_for_second {
            std::mem::swap(&mut settings.handling, &mut settings.versus.handling);
        }
    }

    fn as_dials_see(&self, settings: &Settings) -> Settings {
        let mut settings = settings.clone();
        self.trade_handling(&mut settings);
        settings
    }

    pub fn is_typing(&self) -> bool {
        self.typing.is_some()
    }

    pub fn can_type(&self) -> bool {
        self.dials[self.list.chosen()].typed.is_some()
    }

    /// A sentence on the chosen dial, and whether it is a warning.
    pub fn about(&self, settings: &Settings) -> (String, bool) {
        let dial = &self.dials[self.list.chosen()];
        match (&self.typing, dial.typed) {
            (Some((_, Some(problem))), _) => (problem.clone(), true),
            (Some(_), Some(typed)) => (typed.how(), false),
            (None, Some(Typed::Time(time, _))) => {
                let frames = typed::in_frames(*time(&mut self.as_dials_see(settings).handling));
                (tr!("settings-about-time", frames, about = tr(dial.about)).to_string(), false)
            }
            _ => (tr(dial.about).into(), false),
        }
    }

    pub fn update(&mut self) {
        if let Some((field, _)) = &mut self.typing {
            field.update();
        }
    }

    fn change(&self, cx: &mut Context, change: impl FnOnce(&mut Settings)) {
        cx.change_settings(|settings| {
            self.trade_handling(settings);
            change(settings);
            self.trade_handling(settings);
        });
    }

    fn go_on_typing(
        &mut self,
        mut field: TextField,
        problem: Option<String>,
        input: Input,
        cx: &mut Context,
    ) {
        let dial = &self.dials[self.list.chosen()];
        if let Some(typed) = dial.typed.filter(|_| input.is(Nav::Confirm)) {
            let mut handling = self.as_dials_see(cx.settings()).handling;
            match typed.set(field.text(), &mut handling) {
                Ok(()) => self.change(cx, |settings| settings.handling = handling),
                Err(problem) => self.typing = Some((field, Some(problem))),
            }
        } else if !input.is(Nav::Back) && input.clicked().is_none() {
            field.input(input, cx);
            self.typing = Some((field, problem.filter(|_| !input.is_press())));
        }
    }

    pub fn input(&mut self, input: Input, cx: &mut Context) {
        if let Some((field, problem)) = self.typing.take() {
            return self.go_on_typing(field, problem, input, cx);
        }
        self.list.input(input);
        if let Some(row) = (0..self.dials.len()).find(|&row| {
            self.arrows.row(row).clicked(input, 3).is_some() || self.sliders[row].clicked(input).is_some()
        }) {
            self.list.choose(row);
        }
        let (index, dial) = (self.list.chosen(), &self.dials[self.list.chosen()]);
        let digit = input.key().filter(|_| input.is_press()).and_then(|key| digit_of(key, cx.settings()));
        if self.can_type()
            && (digit.is_some()
                || input.is(Nav::ViewOther)
                || self.arrows.row(index).clicked(input, 3) == Some(2))
        {
            let mut field = TextField::new("", MOST_TYPED);
            if let Some(digit) = digit {
                field.push(digit);
            }
            self.typing = Some((field, None));
            return;
        }
        let arrow = self.arrows.row(index).clicked(input, 2).map(|side| 2 * side as i32 - 1);
        let step = i64::from(arrow.unwrap_or(input.sideways()));
        let (now, span) = ((dial.get)(&self.as_dials_see(cx.settings())), dial.most - dial.least);
        let value = if let Some(share) = self.sliders[index].clicked(input) {
            dial.least + (span as f32 * share).round() as i64
        } else if input.is(Nav::Remove) {
            (dial.get)(&Settings::default())
        } else if step == 0 {
            return;
        } else if dial.is_quantity {
            (now + step * self.stride(cx.now(), span)).clamp(dial.least, dial.most)
        } else {
            (now + step).rem_euclid(span + 1)
        };
        self.change(cx, |settings| (dial.set)(settings, value));
    }

    fn stride(&mut self, now: Duration, span: i64) -> i64 {
        let is_held = now - std::mem::replace(&mut self.last_change, now) < HELD_GAP;
        self.changes_in_a_row = if is_held { self.changes_in_a_row + 1 } else { 0 };
        if self.changes_in_a_row > STEPS_BEFORE_STRIDES && span > 100 { STRIDE } else { 1 }
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, settings: &Settings) {
        let (theme, settings) = (canvas.theme(), &self.as_dials_see(settings));
        self.list.draw(canvas, area, |canvas, index, mut row| {
            let (dial, is_chosen) = (&self.dials[index], index == self.list.chosen());
            canvas.text(tr(dial.label), row_label(is_chosen).within(5.5), row.cut_left(5.6).left_middle());
            if let Some((field, _)) = self.typing.as_ref().filter(|_| is_chosen) {
                return field.draw(
                    canvas,
                    row.cut_right(5.2).inset(0.0, 0.06),
                    dial.typed.map_or("", Typed::example),
                    true,
                );
            }
            let mut value = row.cut_right(5.2);
            for (side, (symbol, arrow)) in
                [("‹", value.cut_left(0.9)), ("›", value.cut_right(0.9))].into_iter().enumerate()
            {
                let is_lit = canvas.clickable(arrow, self.arrows.row(index).id(side)) || is_chosen;
                let colour = if is_lit { theme.accent } else { theme.dim };
                canvas.text(symbol, TextStyle::Body.sized(0.75).coloured(colour), arrow.centre());
            }
            canvas.clickable(value, self.arrows.row(index).id(2));
            canvas.text(
                dial.shown(settings),
                TextStyle::Figure.sized(0.6).within(value.width),
                value.centre(),
            );
            if dial.is_quantity {
                let share = ((dial.get)(settings) - dial.least) as f32 / (dial.most - dial.least) as f32;
                self.sliders[index].draw(canvas, row.inset(0.4, 0.0), share, is_chosen);
            }
        });
    }
}

/// The digit or decimal mark that `key` types in the player's layout.
fn digit_of(key: Key, settings: &Settings) -> Option<&str> {
    let name = settings.key_names.get(&key).map_or(key.label(), String::as_str).trim_start_matches("Num ");
    (name.len() == 1 && "0123456789.,".contains(name)).then_some(name)
}
