use downstack_canvas::{Canvas, Rect};
use downstack_core::{Board, Rules};

use super::picker_id;
use crate::widgets::Picker;
use crate::{Choice, Input, Nav};

const SPRINT_LINES: [u32; 4] = [20, 40, 100, 1000];

/// A kind of game, with the options that the menu offers for it.
pub(super) struct Mode {
    pub title: &'static str,
    pub about: &'static str,
    pub pickers: Vec<Picker>,
    focus: usize,
    still: Board,
    choose: fn(&[Picker]) -> Choice,
}

impl Mode {
    pub fn all() -> [Self; 3] {
        let still = |rows: &[&str]| Board::from_rows(rows).expect("the stills are valid boards");
        [
            Self {
                title: "Sprint",
                about: "Clear the lines as fast as you can.",
                pickers: vec![Picker::new("Lines", SPRINT_LINES, 1)],
                focus: 0,
                still: still(&[
                    "..S.......",
                    "LLSS...OO.",
                    "ILTSZZ.OO.",
                    "ILTTJZZLL.",
                    "IJTSJJJTL.",
                    "IJJSSOOTT.",
                ]),
                choose: |pickers| Choice::sprint(SPRINT_LINES[pickers[0].chosen()]),
            },
            Self {
                title: "Marathon",
                about: "Score all you can while the pieces fall ever faster.",
                pickers: vec![
                    Picker::new("Lines", ["150", "Endless"], 0),
                    Picker::new("Start level", 1..=15, 0),
                ],
                focus: 0,
                still: still(&[
                    "I.........",
                    "IOO....T..",
                    "IOOZZ.TTT.",
                    "IJLLZZSOO.",
                    "TJJLISSOO.",
                    "TTJLISLLL.",
                    "TZZSILJJJ.",
                    "OOZZIITTJ.",
                    "OOLLLSSTI.",
                ]),
                choose: |pickers| {
                    Choice::marathon([Some(150), None][pickers[0].chosen()], pickers[1].chosen() as u32 + 1)
                },
            },
            Self {
                title: "Ultra",
                about: "Two minutes on the clock. Spins and back-to-back clears pay best.",
                pickers: Vec::new(),
                focus: 0,
                still: still(&["....Z.....", "L..ZZS..OO", "L...ZSSJOO", "LL.IIIISJJ"]),
                choose: |_| Choice::ultra(),
            },
        ]
    }

    pub fn choice(&self) -> Choice {
        (self.choose)(&self.pickers)
    }

    pub fn input(&mut self, input: Input) {
        if input.is(Nav::Next) {
            self.focus = (self.focus + 1) % self.pickers.len().max(1);
        }
        for (index, picker) in self.pickers.iter_mut().enumerate() {
            if picker.input(input, picker_id(index), index == self.focus) {
                self.focus = index;
            }
        }
    }

    pub fn draw_pickers(&self, canvas: &mut Canvas, mut area: Rect) {
        for (index, picker) in self.pickers.iter().enumerate() {
            picker.draw(canvas, area.cut_top(Picker::HEIGHT), picker_id(index), index == self.focus);
        }
    }

    pub fn draw_still(&self, canvas: &mut Canvas, area: Rect) {
        let grid = canvas.well(area, Rules::default().visible_rows());
        canvas.board(grid, &self.still);
    }
}
