//! Settings, modes, records and replays on disk.
