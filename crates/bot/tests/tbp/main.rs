//! Both ends of the Tetris Bot Protocol. The mock bots are shell scripts.

#[cfg(unix)]
mod frontend;
#[cfg(unix)]
mod misbehaviour;
#[cfg(unix)]
mod mock;
mod serving;
