//! What a game sounds like. The sounds themselves are made elsewhere.

use downstack_core::{Ending, Event, EventKind, Game, Piece, Side, Spin};
use downstack_theme::Cue;

use crate::{Context, Request};

/// What the music follows.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Ambience {
    /// Whether a game is running.
    pub is_playing: bool,
    /// From 0 to 1, by the level.
    pub intensity: f32,
    /// From 0 to 1, by the height of the stack.
    pub danger: f32,
}

impl Ambience {
    pub(crate) fn of(game: &Game) -> Self {
        let highest = *game.rules().rule_set().levels().end();
        Self {
            is_playing: game.ending().is_none(),
            intensity: (game.level() as f32 / highest as f32).min(1.0),
            danger: (f32::from(game.board().stack_height()) / f32::from(game.rules().visible_rows()))
                .min(1.0),
        }
    }
}

/// Plays what `event` sounds like, from the side of the well where it happened.
pub(crate) fn play_event(cx: &mut Context, event: &Event, game: &Game) {
    play_event_from(cx, event, game, |pan| pan);
}

/// Plays one side of a match from its half of the screen. Of a bot, only what threatens the player is heard.
pub(crate) fn play_match_event(cx: &mut Context, event: &Event, game: &Game, side: Side, has_bot: bool) {
    let is_heard = match event.kind {
        // The scene sounds the end, once for both.
        EventKind::Ended(_) => false,
        EventKind::Spawned => side == Side::First && has_bot,
        EventKind::Locked(lock) if lock.attack > 0 => true,
        _ => side == Side::First || !has_bot,
    };
    if is_heard {
        play_event_from(cx, event, game, |pan| (pan + if side == Side::First { -1.0 } else { 1.0 }) / 2.0);
    }
}

/// `place` turns a place in the well into one between the speakers.
fn play_event_from(cx: &mut Context, event: &Event, game: &Game, place: impl Fn(f32) -> f32) {
    let mut play = |cue, piece: Option<Piece>| cx.request(Request::Cue(cue, place(piece.map_or(0.0, pan))));
    match event.kind {
        EventKind::Shifted => play(Cue::Move, game.active()),
        EventKind::Turned => play(Cue::Turn, game.active()),
        EventKind::Held => play(Cue::Hold, None),
        EventKind::HardDropped { piece, .. } => play(Cue::Drop, Some(piece)),
        EventKind::Locked(lock) => {
            let main = if lock.lines > 0 { Cue::Clear(lock.lines) } else { Cue::Lock };
            let spin = (lock.spin != Spin::None).then_some(Cue::Spin);
            let combo = (lock.combo > 0).then_some(Cue::Combo(lock.combo.try_into().unwrap_or(u8::MAX)));
            [Some(main), spin, combo].into_iter().flatten().for_each(|cue| play(cue, Some(lock.piece)));
        }
        EventKind::LevelUp(_) => play(Cue::LevelUp, None),
        EventKind::Ended(Ending::Complete) => play(Cue::Complete, None),
        EventKind::Ended(_) => play(Cue::GameOver, None),
        EventKind::Spawned if cx.store.settings().sound.announce => {
            cx.request(Request::Announce([game.previews().next(), None]))
        }
        _ => {}
    }
}

/// Plays the cues of the piece in play and of the next.
pub(crate) fn announce(cx: &mut Context, game: &Game) {
    cx.request(Request::Announce([game.active().map(|piece| piece.kind()), game.previews().next()]));
}

/// From −1 at the left wall to 1 at the right.
fn pan(piece: Piece) -> f32 {
    piece.cells().iter().map(|cell| f32::from(cell.x) - 4.5).sum::<f32>() / 18.0
}
