//! What tells one frame-stepped rule set from another.

use super::clock::FrameRate;
use super::frame::Frame;
use super::shapes::Shapes;
use crate::piece::Turn;
use crate::{Board, Piece};

/// The counters and decisions of one original game.
pub(super) trait Machine {
    fn rate(&self) -> FrameRate;

    fn shapes(&self) -> &'static Shapes;

    /// Plays one frame, with or without a piece. Frame 0 brings the first.
    fn run_frame(&mut self, frame: &mut Frame);

    /// Brings the next piece into play.
    fn spawn(&mut self, frame: &mut Frame);

    /// Locks the active piece where it is, and schedules the next.
    fn lock(&mut self, frame: &mut Frame);

    /// Where a piece goes if it does not fit after turning in place. By default, nowhere.
    fn kick(&self, _board: &Board, _blocked: Piece) -> Option<Piece> {
        None
    }

    fn turn(&self, frame: &mut Frame, turn: Turn) {
        let Some(piece) = frame.state.active else { return };
        let turned = self.shapes().turned(piece, turn);
        let placed =
            if frame.state.fits(turned) { Some(turned) } else { self.kick(&frame.state.board, turned) };
        if let Some(piece) = placed {
            frame.show_turn(piece);
        }
    }
}
