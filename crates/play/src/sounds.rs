//! What a game sounds like. The sounds themselves are made elsewhere.

use downstack_core::{Ending, Event, EventKind, Game, Piece, Side, Spin};
use downstack_kit::Context;
use downstack_theme::Cue;

/// How one game is heard.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Voice {
    /// Not at all.
    Silent,
    /// From the side of the well where each thing happens.
    Solo,
    /// From its half of the screen.
    InMatch {
        /// Which half.
        side: Side,
        /// Whether the second side is a bot, of which only what threatens the player is heard.
        has_bot: bool,
    },
}

impl Voice {
    /// Plays what `event` sounds like.
    pub fn play(self, event: &Event, game: &Game, cx: &mut Context) {
        match self {
            Self::Solo => play_event(cx, event, game, |pan| pan),
            Self::InMatch { side, has_bot } if is_heard_in_match(event, side, has_bot) => {
                play_event(cx, event, game, |pan| (pan + if side == Side::First { -1.0 } else { 1.0 }) / 2.0);
            }
            _ => {}
        }
    }
}

fn is_heard_in_match(event: &Event, side: Side, has_bot: bool) -> bool {
    match event.kind {
        // The scene sounds the end, once for both.
        EventKind::Ended(_) => false,
        EventKind::Spawned => side == Side::First && has_bot,
        EventKind::Locked(lock) if lock.attack > 0 => true,
        _ => side == Side::First || !has_bot,
    }
}

/// `place` turns a place in the well into one between the speakers.
fn play_event(cx: &mut Context, event: &Event, game: &Game, place: impl Fn(f32) -> f32) {
    let mut play = |cue, piece: Option<Piece>| cx.play_from(cue, place(piece.map_or(0.0, pan)));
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
        EventKind::Spawned if cx.settings().sound.announce => cx.announce([game.previews().next(), None]),
        _ => {}
    }
}

/// Plays the cues of the piece in play and of the next.
pub(crate) fn announce(game: &Game, cx: &mut Context) {
    cx.announce([game.active().map(|piece| piece.kind()), game.previews().next()]);
}

/// From −1 at the left wall to 1 at the right.
fn pan(piece: Piece) -> f32 {
    piece.cells().iter().map(|cell| f32::from(cell.x) - 4.5).sum::<f32>() / 18.0
}
