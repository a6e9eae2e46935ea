//! Internal to Downstack: themes as plain data, and the RON reader.
