//! Tells the game that there is news.

use std::sync::{Arc, Mutex};

/// The game's callback, shared by the store's threads. The lock spares it from having to be `Sync`.
#[derive(Clone)]
pub struct Wake(Arc<Mutex<dyn Fn() + Send>>);

impl Wake {
    pub fn new(callback: impl Fn() + Send + 'static) -> Self {
        Self(Arc::new(Mutex::new(callback)))
    }

    pub fn call(&self) {
        if let Ok(callback) = self.0.lock() {
            callback();
        }
    }
}
