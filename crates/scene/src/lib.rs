//! Internal to Downstack: the scene stack and the built-in scenes.
