//! The contest server.

fn main() {}
