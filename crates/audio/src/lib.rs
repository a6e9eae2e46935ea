//! Cues in, synthesised sound out.
