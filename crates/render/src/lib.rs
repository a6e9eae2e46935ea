//! Internal to Downstack: draw lists in, pixels out.
