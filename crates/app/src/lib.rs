//! A GPU-rendered falling-block game for high-refresh displays.
