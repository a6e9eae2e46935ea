//! A mode's overrides of each rule set's options, and of the start position.

use downstack_core::{
    AttackRule, Board, GameBoyRules, Gravity, LockReset, ModernRules, NesRules, PieceKind, Region, Spawn,
    SpinRule, Start,
};
use serde::Deserialize;

use super::challenge::{Delay, LockDelay, Randomizer, Rising, Speeds};
use super::kicks::KicksChoice;
use crate::fields::{Named, Within, Word, set};

pub const LONGEST_QUEUE: usize = 1000;

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ModernOptions {
    pub kicks: Option<KicksChoice>,
    half_turns: Option<bool>,
    hold: Option<bool>,
    previews: Option<Within<0, { ModernRules::MAX_PREVIEWS as u32 }>>,
    gravity: Option<Word<Gravity>>,
    lock_delay_ms: Option<LockDelay>,
    lock_reset: Option<Word<LockReset>>,
    entry_delay_ms: Option<Delay>,
    clear_delay_ms: Option<Delay>,
    attack: Option<Word<AttackRule>>,
    spins: Option<Word<SpinRule>>,
    messiness: Option<Within<0, 100>>,
    spawn: Option<Word<Spawn>>,
    opening_pieces: Option<Within<0, 1000>>,
    randomizer: Option<Randomizer>,
    speeds: Option<Speeds>,
    rising: Option<Rising>,
    backfire: Option<Within<0, 200>>,
    well_width: Option<
        Within<{ *ModernRules::WELL_WIDTHS.start() as u32 }, { *ModernRules::WELL_WIDTHS.end() as u32 }>,
    >,
    fade_ms: Option<Delay>,
    top_out: Option<bool>,
}

impl ModernOptions {
    pub fn apply(&self, rules: &mut ModernRules) {
        if let Some(kicks) = &self.kicks {
            kicks.apply(rules);
        }
        set(&mut rules.half_turns, self.half_turns);
        set(&mut rules.hold, self.hold);
        set(&mut rules.previews, self.previews.map(|count| count.0 as usize));
        set(&mut rules.gravity, self.gravity.map(|word| word.0));
        set(&mut rules.lock_delay, self.lock_delay_ms.map(|time| time.0));
        set(&mut rules.lock_reset, self.lock_reset.map(|word| word.0));
        set(&mut rules.entry_delay, self.entry_delay_ms.map(|time| time.0));
        set(&mut rules.clear_delay, self.clear_delay_ms.map(|time| time.0));
        set(&mut rules.attack, self.attack.map(|word| word.0));
        set(&mut rules.spins, self.spins.map(|word| Some(word.0)));
        set(&mut rules.messiness, self.messiness.map(|percent| percent.0 as u8));
        set(&mut rules.spawn, self.spawn.map(|word| word.0));
        set(&mut rules.opening_pieces, self.opening_pieces.map(|count| count.0));
        set(&mut rules.randomizer, self.randomizer.clone().map(Into::into));
        set(&mut rules.speeds, self.speeds.as_ref().map(|speeds| speeds.0.as_slice().into()));
        set(&mut rules.rising, self.rising.map(|rising| Some(rising.0)));
        set(&mut rules.backfire, self.backfire.map(|percent| percent.0 as u8));
        set(&mut rules.well_width, self.well_width.map(|width| Some(width.0 as u8)));
        set(&mut rules.fade, self.fade_ms.map(|time| Some(time.0)));
        set(&mut rules.tops_out, self.top_out);
    }
}

impl Named for Gravity {
    const NAMES: &[(&str, Self)] = &[("ByLevel", Self::ByLevel), ("Off", Self::Off)];
}

impl Named for LockReset {
    const NAMES: &[(&str, Self)] =
        &[("Move", Self::Move), ("Step", Self::Step), ("Infinite", Self::Infinite)];
}

impl Named for AttackRule {
    const NAMES: &[(&str, Self)] = &[("Standard", Self::Standard), ("League", Self::League)];
}

impl Named for Spawn {
    const NAMES: &[(&str, Self)] = &[("Guideline", Self::Guideline), ("High", Self::High)];
}

impl Named for SpinRule {
    const NAMES: &[(&str, Self)] =
        &[("TOnly", Self::TOnly), ("AllMini", Self::AllMini), ("AllFull", Self::AllFull)];
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NesOptions {
    region: Option<Word<Region>>,
    pub same_pieces: Option<bool>,
    score_cap: Option<bool>,
}

impl NesOptions {
    pub fn apply(&self, rules: &mut NesRules) {
        set(&mut rules.region, self.region.map(|word| word.0));
        set(&mut rules.same_pieces, self.same_pieces);
        set(&mut rules.score_cap, self.score_cap);
    }
}

impl Named for Region {
    const NAMES: &[(&str, Self)] = &[("Ntsc", Self::Ntsc), ("Pal", Self::Pal)];
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GameBoyOptions {
    heart: Option<bool>,
    score_cap: Option<bool>,
}

impl GameBoyOptions {
    pub fn apply(&self, rules: &mut GameBoyRules) {
        set(&mut rules.heart, self.heart);
        set(&mut rules.score_cap, self.score_cap);
    }
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StartOptions {
    pub board: Option<Rows>,
    pub queue: Option<Pieces<LONGEST_QUEUE>>,
    pub held: Option<Pieces<1>>,
    lines: Option<Within<0, 100_000>>,
    score: Option<Within<0, 1_000_000_000>>,
    restores: Option<bool>,
    height: Option<Within<0, { Start::MAX_HEIGHT as u32 }>>,
}

impl StartOptions {
    pub fn apply(&self, start: &mut Start) {
        set(&mut start.board, self.board.clone().map(|rows| rows.0));
        set(&mut start.queue, self.queue.clone().map(|pieces| pieces.0));
        set(&mut start.held, self.held.as_ref().map(|pieces| pieces.0.first().copied()));
        set(&mut start.lines, self.lines.map(|count| count.0));
        set(&mut start.score, self.score.map(|points| points.0.into()));
        set(&mut start.restores, self.restores);
        set(&mut start.height, self.height.map(|height| height.0 as u8));
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(try_from = "Vec<String>")]
pub struct Rows(pub Board);

impl TryFrom<Vec<String>> for Rows {
    type Error = String;

    fn try_from(mut rows: Vec<String>) -> Result<Self, String> {
        rows.iter_mut().for_each(|row| row.make_ascii_uppercase());
        Board::from_rows(&rows).map(Self).map_err(|error| format!("in `board`, {error}"))
    }
}

/// Up to `MOST` pieces, written as their letters.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub struct Pieces<const MOST: usize>(pub Vec<PieceKind>);

impl<const MOST: usize> TryFrom<String> for Pieces<MOST> {
    type Error = String;

    fn try_from(letters: String) -> Result<Self, String> {
        let piece = |letter: char| {
            PieceKind::from_letter(letter.to_ascii_uppercase())
                .ok_or_else(|| format!("{letter:?} is not a piece; use the letters IJLOSTZ"))
        };
        let pieces: Vec<_> =
            letters.split_whitespace().flat_map(str::chars).map(piece).collect::<Result<_, _>>()?;
        if pieces.len() > MOST {
            return Err(format!("there are {} pieces here; use at most {MOST}", pieces.len()));
        }
        Ok(Self(pieces))
    }
}
