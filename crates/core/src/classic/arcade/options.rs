//! What can be varied within the arcade rules.

/// The options of the arcade rules, of which there are none so far.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct ArcadeRules {}
