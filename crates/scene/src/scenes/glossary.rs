//! What each figure means.

use downstack_canvas::{Canvas, TextStyle};
use downstack_core::RuleSet;
use downstack_kit::widgets::{Hint, List, page};
use downstack_kit::{Context, Input, Nav, Scene, Transition};
use downstack_words::tr;

pub(super) const NAME: &str = "figures";

/// The ids of its label, what it is called where there is little room, and its meaning.
type Entry = (&'static str, &'static str, &'static str);

const COMMON: &[Entry] = &[
    ("figure-lines", "", "glossary-lines"),
    ("figure-time", "", "glossary-time"),
    ("figure-score", "", "glossary-score"),
    ("figure-level", "", "glossary-level"),
    ("figure-pieces", "", "glossary-pieces"),
    ("figure-speed", "figure-speed-short", "glossary-speed"),
    ("figure-keys", "figure-keys-short", "glossary-keys"),
    ("figure-lead", "", "glossary-lead"),
];
const MODERN: &[Entry] = &[
    ("figure-finesse", "", "glossary-finesse"),
    ("figure-combo", "", "glossary-combo"),
    ("figure-best-combo", "", "glossary-best-combo"),
    ("figure-attack", "", "glossary-attack"),
    ("figure-attack-per-minute", "figure-attack-per-minute-short", "glossary-attack-per-minute"),
    ("figure-attack-per-piece", "figure-attack-per-piece-short", "glossary-attack-per-piece"),
    ("figure-back-to-back", "figure-back-to-back-short", "glossary-back-to-back"),
    ("figure-quads", "", "glossary-quads"),
    ("figure-spins", "", "glossary-spins"),
    ("figure-perfect-clears", "figure-perfect-clears-short", "glossary-perfect-clears"),
    ("figure-dug", "", "glossary-dug"),
];
const CLASSIC: &[Entry] = &[
    ("figure-tetris-rate", "figure-tetris-rate-short", "glossary-tetris-rate"),
    ("figure-drought", "", "glossary-drought"),
    ("figure-longest-drought", "", "glossary-longest-drought"),
    ("figure-burn", "", "glossary-burn"),
    ("figure-burned", "", "glossary-burned"),
    ("figure-per-line", "", "glossary-per-line"),
    ("figure-pace", "", "glossary-pace"),
    ("figure-transition", "", "glossary-transition"),
    ("figure-tap-rate", "", "glossary-tap-rate"),
    ("figure-grade", "", "glossary-grade"),
];

/// That of the figure whose label, as shown, is `label`.
pub(super) fn meaning(label: &str) -> Option<&'static str> {
    [COMMON, MODERN, CLASSIC]
        .into_iter()
        .flatten()
        .find(|entry| tr(entry.0) == label)
        .map(|entry| tr(entry.2))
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
        let mut area = page(canvas, tr("glossary-title"));
        area.width = area.width.min(22.0);
        canvas.panel(area);
        self.list.draw(canvas, area.inset(0.5, 0.25), |canvas, index, row| {
            let ((label, short, meaning), at) = (self.entries[index], row.left_middle().offset(0.0, -0.36));
            let room = row.width - canvas.text_width(tr(short), TextStyle::Caption) - 0.4;
            canvas.text(tr(label), TextStyle::Heading.sized(0.62).left().within(room), at);
            canvas.text(tr(short), TextStyle::Caption.right(), at.offset(row.width, 0.0));
            canvas.text(tr(meaning), TextStyle::Caption.left().within(row.width), at.offset(0.0, 0.76));
        });
    }

    fn hints(&self) -> &[Hint] {
        &[Hint::CHOOSE, Hint::BACK]
    }
}
