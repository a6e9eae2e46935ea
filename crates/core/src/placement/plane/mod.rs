//! Sets of positions, a bit for each, that move all at once.
//!
//! Everything that touches a plane is `#[inline(always)]`, here and in the modules that use one. Only code that is
//! inlined into the dispatch in `survey` is compiled for the vector instructions that the processor turns out to
//! have. For the same reason that code has plain loops, and no closures.

mod low;
mod tall;

pub(super) use low::Low;
pub(super) use tall::Tall;

use super::bit_board::COLUMNS;

/// No cell is further than this from its piece's corner, nor does any kick of SRS move a corner further.
const FURTHEST: i8 = 3;

/// A `for` loop that is written out, so that its variable is a constant in each pass. Tables indexed by it are then
/// read at compile time, and arrays of planes stay in registers.
macro_rules! unrolled {
    ($name:ident in [$($value:expr),+] $body:block) => {
        $({
            let $name = $value;
            $body
        })+
    };
}
pub(super) use unrolled;

/// A set of positions on the board, up to some row. Whatever moves beyond its edges is lost.
pub(super) trait Plane: Copy {
    /// Whether each operation is so short that it pays to write out every kick.
    const IS_ONE_VECTOR: bool;

    /// Every position that a plane of this type can hold.
    fn everywhere(self) -> Self;
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn without(self, other: Self) -> Self;
    /// Moved right, or left if `columns` is negative, by up to [`FURTHEST`].
    fn slid(self, columns: i8) -> Self;
    fn raised(self, rows: u32) -> Self;
    fn lowered(self, rows: u32) -> Self;
    /// With every position that is anywhere below one of these.
    fn with_shadow(self) -> Self;
    fn is_empty(self) -> bool;
    fn count(self) -> u32;
    /// Calls `visit` with the column and row of each position.
    fn for_each(self, visit: impl FnMut(i8, i8));

    #[inline(always)]
    fn nowhere(self) -> Self {
        self.without(self)
    }

    #[inline(always)]
    fn moved(self, dx: i8, dy: i8) -> Self {
        self.slid(dx).raised(dy.max(0) as u32).lowered((-dy).max(0) as u32)
    }

    /// The positions that are one step left, right or down from one of these.
    #[inline(always)]
    fn stepped(self) -> Self {
        self.slid(-1).or(self.slid(1)).or(self.lowered(1))
    }
}
