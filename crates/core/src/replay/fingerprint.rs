//! The number that names a contest.

use super::{v1, v2};
use crate::Setup;

impl Setup {
    /// A number for filing records, which is the same on every machine and in every release.
    ///
    /// Two setups share it when their rules, goal, limits, level, progression and start position are equal, whatever
    /// their seeds, handling and versions of the rules. Values count as written, not as a game would clamp them.
    ///
    /// ```
    /// use downstack_core::Setup;
    ///
    /// let mut setup = Setup::sprint(40);
    /// setup.seed = 7;
    /// assert_eq!(setup.fingerprint(), Setup::sprint(40).fingerprint());
    /// assert_ne!(setup.fingerprint(), Setup::sprint(20).fingerprint());
    /// ```
    pub fn fingerprint(&self) -> u64 {
        let mut bytes = v1::contest_bytes(self);
        v2::contest_options(self).iter().for_each(|option| v1::put(&mut bytes, option));
        fnv_1a(&bytes)
    }
}

fn fnv_1a(bytes: &[u8]) -> u64 {
    const OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
    const PRIME: u64 = 0x0100_0000_01b3;
    bytes.iter().fold(OFFSET_BASIS, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(PRIME))
}
