//! The directions, scripts and possible breaks of a text.

use parley_engine::{Analysis, AnalysisDataSources, AnalysisOptions, Analyzer, BaseDirection};

/// More than the changing figures of any one screen.
const KEPT: usize = 32;

/// Analysing Chinese or Japanese allocates, so a text whose digits alone have changed is not analysed again.
#[derive(Default)]
pub(super) struct Analyses {
    analyzer: Analyzer,
    latest: Analysis,
    /// The one that was used last comes last.
    kept: Vec<(String, BaseDirection, Analysis)>,
}

impl Analyses {
    pub fn of(&mut self, text: &str, base_direction: BaseDirection) -> &Analysis {
        let Self { analyzer, latest, kept } = self;
        let options = AnalysisOptions { base_direction, ..AnalysisOptions::default() };
        let mut analyse =
            |analysis: &mut _| analyzer.analyze(text, &options, analysis, &AnalysisDataSources::default());
        if !text.contains(is_costly) || !text.contains(|letter: char| letter.is_ascii_digit()) {
            analyse(latest);
            return latest;
        }
        let known =
            kept.iter().position(|(old, direction, _)| *direction == base_direction && are_alike(old, text));
        let entry = known.map(|place| kept.remove(place)).unwrap_or_else(|| {
            let mut analysis = Analysis::default();
            analyse(&mut analysis);
            (text.into(), base_direction, analysis)
        });
        if kept.len() == KEPT {
            kept.remove(0);
        }
        &kept.push_mut(entry).2
    }
}

/// The scripts without spaces between words, which are those that allocate, all come from Thai on.
fn is_costly(letter: char) -> bool {
    letter >= '\u{e00}' && letter.is_alphabetic()
}

/// Whether they differ in nothing but digits.
fn are_alike(one: &str, other: &str) -> bool {
    let blur = |byte: u8| if byte.is_ascii_digit() { b'0' } else { byte };
    one.bytes().map(blur).eq(other.bytes().map(blur))
}
