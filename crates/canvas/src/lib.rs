//! Internal to Downstack: draw lists, layout and text.
