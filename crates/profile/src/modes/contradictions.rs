//! Finds a goal, a ranking or a limit that the rest of a mode makes impossible or meaningless.

use downstack_core::{
    Board, ClearKind, Goal, Gravity, KickTable, Measure, ModernRules, PieceKind, Randomizer, Rules, Setup,
    SpinRule, Start,
};

use super::check::Fault;
use crate::Ranking;
use crate::fields::Named;

/// Every clear is of one of these kinds. Only the modern rules have the last.
const ANY_CLEAR: [ClearKind; 5] =
    [ClearKind::Single, ClearKind::Double, ClearKind::Triple, ClearKind::Quad, ClearKind::AnySpin];
const CELLS_IN_A_PIECE: u32 = 4;

pub fn check(setup: &Setup, ranking: Ranking) -> Result<(), Fault> {
    let found = match &setup.rules {
        Rules::Modern(rules) => with_modern_options(setup, rules, ranking),
        _ => needing_modern_rules(setup, ranking),
    };
    found.or_else(|| with_start(setup)).or_else(|| with_limits(setup)).map_or(Ok(()), Err)
}

fn needing_modern_rules(setup: &Setup, ranking: Ranking) -> Option<Fault> {
    let limits = setup.limits;
    let is_goal_modern = matches!(setup.goal, Goal::Reach(Measure::Attack | Measure::Combo, _))
        || wanted_clear(setup).is_some_and(is_spin);
    let fields = [
        ("goal", is_goal_modern),
        ("ranking", matches!(ranking, Ranking::Attack | Ranking::Combo | Ranking::Spins | Ranking::TSpins)),
        ("keep_combo", limits.keeps_combo),
        ("keep_back_to_back", limits.keeps_back_to_back),
        ("finesse_faults", limits.finesse_faults.is_some()),
    ];
    let (field, _) = fields.into_iter().find(|&(_, is_set)| is_set)?;
    let advice =
        format!("only the modern rules count what this `{field}` needs; change it, or set `rules: Modern`");
    Some(Fault::new(field, advice))
}

fn with_modern_options(setup: &Setup, rules: &ModernRules, ranking: Ranking) -> Option<Fault> {
    let wanted = wanted_clear(setup);
    let has_walls = rules.well_width.is_some();
    let only_t_spins = rules.spin_rule() == SpinRule::TOnly;
    let (field, advice) = if has_walls && matches!(setup.goal, Goal::Dig(_) | Goal::DigEndless) {
        ("well_width", "the walls would cover the holes to dig to; remove `well_width`, or use another goal")
    } else if has_walls && (wanted == Some(ClearKind::Perfect) || ranking == Ranking::PerfectClears) {
        (
            "well_width",
            "with walls the board is never empty; remove `well_width`, or ask for no perfect clears",
        )
    } else if only_t_spins && matches!(wanted, Some(ClearKind::SpinOf(kind)) if kind != PieceKind::T) {
        ("goal", "only a T can spin under these rules; add `modern: (spins: AllMini)`")
    } else if wanted == Some(ClearKind::TSpinTriple)
        && rules.kick_table.as_deref() == Some(&KickTable::default())
    {
        ("goal", "a T gets into the slot of a triple only by a kick; remove `kicks`, or use another goal")
    } else if wanted.is_some_and(|kind| {
        !PieceKind::ALL.into_iter().any(|piece| can_make(piece, kind) && is_dealt(piece, setup, rules))
    }) {
        ("goal", "no piece that is dealt can make this clear; add one to the `queue` or the `randomizer`")
    } else if rules.gravity == Gravity::Off && rules.speeds.iter().any(|step| step.row_time.is_some()) {
        ("speeds", "`row_ms` does nothing without gravity; remove it, or set `gravity: ByLevel`")
    } else if !rules.tops_out && ranking == Ranking::Survival && setup.limits == Default::default() {
        ("top_out", "a game that cannot be lost has nothing to survive; remove `top_out`, or add `limits`")
    } else {
        return None;
    };
    Some(Fault::new(field, advice))
}

fn can_make(piece: PieceKind, clear: ClearKind) -> bool {
    match clear {
        ClearKind::Quad => piece == PieceKind::I,
        ClearKind::Triple => piece != PieceKind::O,
        ClearKind::SpinOf(kind) => piece == kind,
        _ => piece == PieceKind::T || !is_full_t_spin(clear),
    }
}

fn is_dealt(piece: PieceKind, Setup { start, .. }: &Setup, rules: &ModernRules) -> bool {
    let is_drawn = match &rules.randomizer {
        Randomizer::Pattern(pattern) => pattern.can_deal(piece),
        // An empty queue is a fault of its own.
        Randomizer::Nothing => start.queue.is_empty(),
        _ => true,
    };
    is_drawn || start.queue.contains(&piece) || start.held == Some(piece)
}

fn with_start(setup: &Setup) -> Option<Fault> {
    let start = &setup.start;
    let is_finite = matches!(&setup.rules, Rules::Modern(rules) if rules.randomizer == Randomizer::Nothing);
    let (given, fewest) = (start.queue.len() as u32 + u32::from(start.held.is_some()), fewest_pieces(setup));
    let goal_pieces = if let Goal::Reach(Measure::Pieces, count) = setup.goal { Some(count) } else { None };
    let is_short = goal_pieces.into_iter().chain(setup.limits.pieces).any(|most| most <= Start::MAX_RESTORES);
    let (field, advice) = if is_finite && given == 0 {
        ("queue", "there are no pieces to play; add `start: (queue: \"TIO\")`, or a `randomizer`".into())
    } else if is_finite && given < fewest {
        ("queue", format!("the goal takes at least {fewest} pieces; put that many in `queue`"))
    } else if start.restores && matches!(setup.goal, Goal::Dig(_) | Goal::DigEndless) {
        ("restores", "a board that is restored cannot be dug; remove `restores`, or use another goal".into())
    } else if start.restores && !is_short && !is_finite {
        let most = Start::MAX_RESTORES;
        (
            "restores",
            format!(
                "a board is restored {most} times at most; add `goal: Pieces(n)` or `limits: (pieces: n)`"
            ),
        )
    } else if matches!(setup.goal, Goal::Reach(Measure::Score, points) if start.score >= points.into()) {
        ("score", "the start's `score` already meets the goal; use a lower one".into())
    } else {
        return None;
    };
    Some(Fault::new(field, advice))
}

fn with_limits(setup: &Setup) -> Option<Fault> {
    let limits = setup.limits;
    let possible = &ANY_CLEAR[..if matches!(setup.rules, Rules::Modern(_)) { 5 } else { 4 }];
    if let Some(wanted) = wanted_clear(setup)
        && let Some(forbidden) = limits.forbidden.iter().find(|&forbidden| includes(forbidden, wanted))
    {
        let advice =
            format!("the goal needs a clear that `{}` forbids; take it out of `forbid`", forbidden.word());
        Some(Fault::new("forbid", advice))
    } else if needs_a_clear(setup.goal)
        && possible.iter().all(|&kind| limits.forbidden.iter().any(|other| other == kind))
    {
        Some(Fault::new("forbid", "the goal needs a clear, and all are forbidden; take one out of `forbid`"))
    } else if matches!((setup.goal, limits.time), (Goal::Time(goal), Some(limit)) if limit < goal) {
        Some(Fault::new("seconds", "the time runs out before the goal's does; remove `seconds`"))
    } else {
        let most = limits.pieces?;
        let fewest = fewest_pieces(setup);
        let advice = format!("the goal takes at least {fewest} pieces; allow that many");
        (most < fewest).then(|| Fault::new("pieces", advice))
    }
}

/// No fewer can meet the goal, though it may take more.
fn fewest_pieces(setup: &Setup) -> u32 {
    let gets_garbage = matches!(&setup.rules, Rules::Modern(rules)
        if rules.rising.is_some() || rules.backfire > 0 || rules.well_width.is_some());
    match setup.goal {
        Goal::Lines(lines) if !gets_garbage && !setup.start.restores && setup.start.height == 0 => {
            let cells = lines.saturating_sub(setup.start.lines) * Board::WIDTH as u32;
            cells.saturating_sub(setup.start.board.cells().count() as u32).div_ceil(CELLS_IN_A_PIECE)
        }
        Goal::Lines(lines) => lines.saturating_sub(setup.start.lines).div_ceil(CELLS_IN_A_PIECE),
        Goal::Dig(rows) => rows.div_ceil(CELLS_IN_A_PIECE),
        Goal::Reach(Measure::Pieces | Measure::Clears(_), count) => count,
        // A combo is counted from its second clear.
        Goal::Reach(Measure::Combo, length) => length + 1,
        _ => 1,
    }
}

fn needs_a_clear(goal: Goal) -> bool {
    matches!(
        goal,
        Goal::Lines(_) | Goal::Dig(_) | Goal::Reach(Measure::Attack | Measure::Combo | Measure::Clears(_), _)
    )
}

fn wanted_clear(setup: &Setup) -> Option<ClearKind> {
    if let Goal::Reach(Measure::Clears(kind), _) = setup.goal { Some(kind) } else { None }
}

fn is_full_t_spin(kind: ClearKind) -> bool {
    matches!(kind, ClearKind::TSpinSingle | ClearKind::TSpinDouble | ClearKind::TSpinTriple)
}

fn is_spin(kind: ClearKind) -> bool {
    matches!(kind, ClearKind::AnySpin | ClearKind::SpinOf(_)) || is_full_t_spin(kind)
}

/// Whether every clear of the kind `narrow` is also of the kind `wide`.
fn includes(wide: ClearKind, narrow: ClearKind) -> bool {
    wide == narrow
        || (wide == ClearKind::AnySpin && is_spin(narrow))
        || (wide == ClearKind::SpinOf(PieceKind::T) && is_full_t_spin(narrow))
}
