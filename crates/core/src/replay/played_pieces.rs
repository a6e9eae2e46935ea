//! A replay piece by piece, for judging how it was played.

use super::rerun::Rerun;
use super::{GameInput, Replay};
use crate::{Command, Edit, Event, EventKind, Game, Lock, Micros, PieceKind, RuleSet, Side};

/// One piece of a replay, from its spawn to its lock.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PlayedPiece {
    /// The game as the player had it to decide on: with the piece at its spawn, and before any hold.
    pub game: Game,
    /// When it appeared.
    pub began: Micros,
    /// The presses and steps that were made for it.
    pub presses: u32,
    /// Whether the player held.
    pub is_held: bool,
    /// How it locked.
    pub lock: Lock,
    /// When it did.
    pub locked_at: Micros,
}

/// A piece that has yet to lock.
struct Falling {
    game: Game,
    began: Micros,
    presses: u32,
    is_held: bool,
}

impl Replay {
    /// The pieces that a player locked, in turn. Players count from 0, and one that it does not have has none.
    ///
    /// ```
    /// use downstack_core::{Command, Game, Micros, Recorder, Setup, Step};
    ///
    /// let (mut game, mut recorder) = (Game::new(&Setup::default()), Recorder::new(&Setup::default()));
    /// for step in [Step::Hold, Step::HardDrop] {
    ///     recorder.apply(&mut game, Micros::from_secs(1), Command::Step(step), &mut Vec::new());
    /// }
    /// let pieces: Vec<_> = recorder.finish(&game, "", "")?.played_pieces(0).collect();
    /// assert!(pieces.len() == 1 && pieces[0].is_held && pieces[0].game.held().is_none());
    /// # Ok::<(), downstack_core::ReplayError>(())
    /// ```
    pub fn played_pieces(&self, player: usize) -> impl Iterator<Item = PlayedPiece> {
        let (index, side) = if self.exchange.is_match() {
            (player / 2, Side::BOTH[player % 2])
        } else {
            (player, Side::First)
        };
        self.parts().nth(index).into_iter().flat_map(move |part| {
            let (mut rerun, mut events) = (Rerun::new(part), [Vec::new(), Vec::new()]);
            let (mut falling, mut held): (Option<Falling>, _) = (None, rerun.game(side).held());
            std::iter::from_fn(move || {
                loop {
                    let input = rerun.step(part, &mut events)?;
                    if let Some((by, GameInput::Command(Command::Press(_) | Command::Step(_)))) = input
                        && by == side
                        && let Some(falling) = &mut falling
                    {
                        falling.presses += 1;
                    }
                    let played = read(&events[side.index()], rerun.game(side), &mut falling, &mut held);
                    events.iter_mut().for_each(Vec::clear);
                    if played.is_some() {
                        return played;
                    }
                }
            })
        })
    }
}

/// Takes in the events of one step, in which at most one piece locks. `held` is the hold as the last lock left it.
fn read(
    events: &[Event],
    game: &Game,
    falling: &mut Option<Falling>,
    held: &mut Option<PieceKind>,
) -> Option<PlayedPiece> {
    let (mut played, mut is_new, mut is_held) = (None, false, falling.as_ref().is_some_and(|it| it.is_held));
    for (index, event) in events.iter().enumerate() {
        match event.kind {
            EventKind::Locked(lock) => {
                let Some(Falling { game: before, began, presses, .. }) = falling.take() else { continue };
                *held = if is_held { before.active().map(|piece| piece.kind()) } else { before.held() };
                played =
                    Some(PlayedPiece { game: before, began, presses, is_held, lock, locked_at: event.at });
                is_held = false;
            }
            EventKind::Held => is_held = true,
            EventKind::Spawned => is_new |= falling.is_none(),
            // Rising garbage lifts the stack under the piece.
            EventKind::GarbageEntered(_) => is_new |= index == 0 && falling.is_some(),
            _ => {}
        }
    }
    if is_new && game.active().is_some() {
        let (began, presses) = falling.as_ref().map_or((game.now(), 0), |it| (it.began, it.presses));
        *falling = Some(Falling { game: at_spawn(game, is_held, *held), began, presses, is_held });
    }
    if let Some(falling) = falling {
        falling.is_held = is_held;
    }
    played
}

/// Keys that were down may have moved, turned or held the piece in the instant that it appeared.
fn at_spawn(game: &Game, is_held: bool, held_before: Option<PieceKind>) -> Game {
    let mut game = game.clone();
    if is_held {
        game.undo_hold(held_before);
    }
    if game.rules().rule_set() == RuleSet::Modern {
        game.edit(Edit::Respawn);
    }
    game
}
