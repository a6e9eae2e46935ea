//! What each figure means.

use downstack_canvas::{Canvas, TextStyle};
use downstack_core::RuleSet;
use downstack_kit::widgets::{Hint, List, page};
use downstack_kit::{Context, Input, Nav, Scene, Transition};

pub(super) const NAME: &str = "figures";

/// Its label, what it is called where there is little room, and its meaning.
type Entry = (&'static str, &'static str, &'static str);

const COMMON: &[Entry] = &[
    ("Lines", "", "Full rows that you have cleared."),
    ("Time", "", "How long you have played, without any pause."),
    ("Score", "", "Points. Several rows at once earn far more than one by one."),
    ("Level", "", "The higher it is, the faster the pieces fall."),
    ("Pieces", "", "The pieces that you have placed."),
    ("Pieces / s", "PPS", "Your speed: pieces placed each second."),
    ("Keys / piece", "KPP", "Key presses for each piece. Fewer is quicker."),
    ("Vs best", "", "How far you are ahead of your best game, or behind it."),
];
const MODERN: &[Entry] = &[
    ("Finesse", "", "The share of pieces placed with the fewest keys possible."),
    ("Combo", "", "Clears that follow one another, piece after piece."),
    ("Best combo", "", "Your longest run of clears, piece after piece."),
    ("Attack", "", "Rows of garbage that your clears earn against a rival."),
    ("Attack / min", "APM", "Rows of attack earned each minute."),
    ("Attack / piece", "APP", "Rows of attack earned for each piece."),
    ("Back-to-back", "B2B", "Quads and spins with no lesser clear between them."),
    ("Quads", "", "Clears of four rows at once."),
    ("Spins", "", "Pieces turned into a gap that they could not drop into."),
    ("Perfect clears", "PCs", "Clears that leave the well empty."),
    ("Rows dug", "", "Rows of grey garbage that you have cleared."),
];
const CLASSIC: &[Entry] = &[
    ("Tetris rate", "TRT", "The share of lines cleared four at a time."),
    ("Drought", "", "Pieces between one long bar and the next."),
    ("Burn", "", "Lines cleared since the last four at once."),
    ("Burned", "", "Lines cleared fewer than four at a time."),
    ("Per line", "", "The points that each line earned, on average."),
    ("Pace", "", "The score that you are heading for."),
    ("Transition", "", "The score when the level first rose."),
    ("Tap rate", "", "Sideways moves a second, in a burst of taps."),
    ("Grade", "", "The rank that your score has earned."),
];

pub(super) fn meaning(label: &str) -> Option<&'static str> {
    [COMMON, MODERN, CLASSIC].into_iter().flatten().find(|entry| entry.0 == label).map(|entry| entry.2)
}

/// The figures of the rule set in force.
pub(super) struct Glossary {
    entries: Vec<Entry>,
    list: List,
}

impl Glossary {
    pub fn new(cx: &mut Context) -> Self {
        let entries = [COMMON, if cx.rule_set() == RuleSet::Modern { MODERN } else { CLASSIC }].concat();
        Self { list: List::new(entries.len(), 1.9), entries }
    }
}

impl Scene for Glossary {
    fn input(&mut self, input: Input, _: &mut Context) -> Transition {
        self.list.input(input);
        if input.is(Nav::Back) { Transition::Pop } else { Transition::Stay }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let mut area = page(canvas, "Figures");
        area.width = area.width.min(22.0);
        canvas.panel(area);
        self.list.draw(canvas, area.inset(0.5, 0.25), |canvas, index, row| {
            let ((label, short, meaning), at) = (self.entries[index], row.left_middle().offset(0.0, -0.36));
            canvas.text(label, TextStyle::Heading.sized(0.62).left(), at);
            canvas.text(short, TextStyle::Caption.right(), at.offset(row.width, 0.0));
            canvas.text(meaning, TextStyle::Caption.left().within(row.width), at.offset(0.0, 0.76));
        });
    }

    fn hints(&self) -> &[Hint] {
        &[Hint::CHOOSE, Hint::BACK]
    }
}
