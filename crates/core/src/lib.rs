//! The rules of Downstack: an exact, deterministic falling-block engine.
