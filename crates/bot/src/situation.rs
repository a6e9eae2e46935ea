//! The question that a bot is asked, and its answer.

use downstack_core::{
    Board, Command, Game, Goal, ModernRules, PieceKind, Placement, Placer, Rules, Step, Streaks,
};

/// What a player can see when choosing a move. A bot knows nothing more.
#[derive(Clone, Debug)]
pub struct Situation {
    /// The rules of the game.
    pub rules: ModernRules,
    /// The stack.
    pub board: Board,
    /// The active piece, and then the previews.
    pub queue: Vec<PieceKind>,
    /// The piece in hold.
    pub held: Option<PieceKind>,
    /// Whether the active piece may be held.
    pub can_hold: bool,
    /// The running combo and back-to-back chain.
    pub streaks: Streaks,
    /// The rows of garbage that are waiting to enter.
    pub incoming: u32,
    /// For how many more pieces an attack cancels twice its size.
    pub opening_left: u32,
    /// The kinds that the bag may still hold after the queue, if the deal has been followed from its start.
    pub bag: Option<Vec<PieceKind>>,
    /// The rows of cheese left, if the goal is to dig; `u32::MAX` if they never run out.
    pub rows_to_dig: Option<u32>,
}

impl Situation {
    /// `None` if no piece is active, or the rules are not the modern ones.
    pub fn of(game: &Game) -> Option<Self> {
        let Rules::Modern(rules) = game.rules() else { return None };
        Some(Self {
            queue: [game.active()?.kind()].into_iter().chain(game.previews()).collect(),
            rules: rules.clone(),
            board: game.board().clone(),
            held: game.held(),
            can_hold: game.can_hold(),
            streaks: game.streaks(),
            incoming: game.queued_garbage().try_into().unwrap_or(u32::MAX),
            opening_left: game.opening_left(),
            bag: Some(bag(game)),
            rows_to_dig: match game.goal() {
                Goal::Dig(rows) => Some(rows.saturating_sub(game.dug())),
                Goal::DigEndless => Some(u32::MAX),
                _ => None,
            },
        })
    }
}

/// Counts the pieces dealt to find where the present bag began, and leaves out those of it that are in sight.
fn bag(game: &Game) -> Vec<PieceKind> {
    let dealt = game.pieces() as usize + usize::from(game.held().is_some()) + 1 + game.previews().count();
    // After a hold, the active piece may be from long ago.
    let active = game.active().filter(|_| game.can_hold() || game.held().is_none()).map(|piece| piece.kind());
    let latest: Vec<_> = active.into_iter().chain(game.previews()).collect();
    let drawn = &latest[latest.len().saturating_sub(dealt % PieceKind::ALL.len())..];
    PieceKind::ALL.into_iter().filter(|kind| !drawn.contains(kind)).collect()
}

/// Where the next piece goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// Whether to hold first, and place the piece that comes out.
    pub hold: bool,
    /// Where it locks.
    pub placement: Placement,
}

impl Move {
    /// The steps that play the move from where the active piece is now, if any do.
    pub fn steps(self, game: &Game) -> Option<Vec<Step>> {
        let Rules::Modern(rules) = game.rules() else { return None };
        let mut piece = game.active()?;
        if self.hold {
            if !game.can_hold() {
                return None;
            }
            let mut swapped = game.clone();
            swapped.apply(game.now(), Command::Step(Step::Hold), &mut Vec::new());
            piece = swapped.active()?;
        }
        if piece.kind() != self.placement.kind() {
            return None;
        }
        let path = Placer::new(rules).path(game.board(), piece, self.placement)?;
        Some(self.hold.then_some(Step::Hold).into_iter().chain(path).collect())
    }
}
