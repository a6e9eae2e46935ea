//! Wall kicks: one column right, or else one left.

use crate::piece::Orientation;
use crate::{Board, Piece, PieceKind};

/// Where a piece goes that does not fit after turning in place.
pub(super) fn kick(board: &Board, blocked: Piece) -> Option<Piece> {
    if blocked.kind == PieceKind::I || is_blocked_in_the_centre(board, blocked) {
        return None;
    }
    [1, -1].into_iter().map(|dx| blocked.moved(dx, 0)).find(|&piece| board.fits(piece))
}

/// The centre column rule: a J, L or T that is standing up may not kick around a block in its own column, if
/// that is the first one it hits in reading order.
fn is_blocked_in_the_centre(board: &Board, blocked: Piece) -> bool {
    let hits = blocked.cells().into_iter().filter(|&cell| !board.is_free(cell));
    matches!(blocked.kind, PieceKind::J | PieceKind::L | PieceKind::T)
        && matches!(blocked.orientation, Orientation::East | Orientation::West)
        && hits.min_by_key(|cell| (-cell.y, cell.x)).is_some_and(|first| first.x == blocked.pivot.x)
}
