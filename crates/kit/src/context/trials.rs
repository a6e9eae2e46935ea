//! Keeping an author's shader from harming the game.
//!
//! The renderer tries each one out. A note on disk while it does so tells the next start if that went badly.

use downstack_store::Store;
use downstack_theme::{Backdrop, program_of};

/// Among the saved values, the fingerprint of the shader that is on trial.
const ON_TRIAL: &str = "backdrop/on-trial";
/// And the text of the last one that passed.
const LAST_GOOD: &str = "backdrop/last-good";
const STOPPED: &str = "stopped the game when it was last tried";

#[derive(Default)]
pub(crate) struct Trials {
    under_way: Option<u64>,
    passed: Option<u64>,
    /// With what it did.
    refused: Option<(u64, String)>,
    last_good: Backdrop,
}

impl Trials {
    /// Takes up the shader that last passed in an earlier run, and returns it.
    pub fn resume(&mut self, store: &Store) -> &Backdrop {
        self.last_good =
            store.saved(LAST_GOOD).and_then(|text| Backdrop::shader(text).ok()).unwrap_or_default();
        self.passed = program_of(&self.last_good).and_then(|(shader, _)| shader.fingerprint());
        &self.last_good
    }

    /// Puts the last good backdrop in place of one that has been refused, and then says why.
    pub fn vet(&mut self, backdrop: &mut Backdrop, store: &mut Store) -> Option<String> {
        let shader = program_of(backdrop).map(|(shader, _)| shader);
        let untried = shader.as_ref().and_then(|shader| Some((shader, shader.fingerprint()?)));
        let Some((shader, fingerprint)) =
            untried.filter(|&(_, fingerprint)| Some(fingerprint) != self.passed)
        else {
            if self.last_good != *backdrop {
                self.last_good.clone_from(backdrop);
                if let Some(own) = shader.as_ref().filter(|shader| shader.fingerprint().is_some()) {
                    _ = store.save(LAST_GOOD, own.text().into());
                }
            }
            self.end(store);
            return None;
        };
        if self.under_way != Some(fingerprint)
            && store.saved(ON_TRIAL).is_some_and(|saved| saved.parse() == Ok(fingerprint))
        {
            self.refused = Some((fingerprint, STOPPED.into()));
        }
        if let Some((_, fault)) = self.refused.as_ref().filter(|(refused, _)| *refused == fingerprint) {
            backdrop.clone_from(&self.last_good);
            return Some(format!(
                "{}: this shader {fault}; make it simpler, or choose another `backdrop`",
                shader.name()
            ));
        } else if self.under_way.replace(fingerprint) != Some(fingerprint) {
            // With no room for the note, the trial itself still holds.
            _ = store.save(ON_TRIAL, fingerprint.to_string());
        }
        None
    }

    /// With no `fingerprint`, it is about whichever shader is on trial. Says whether it was news.
    pub fn hear(&mut self, fingerprint: Option<u64>, outcome: Result<(), String>, store: &mut Store) -> bool {
        // One that has passed can still be too slow at another level or size.
        if let Err(fault) = &outcome
            && let Some(passed) = self.passed.take_if(|&mut passed| Some(passed) == fingerprint)
        {
            (self.refused, self.last_good) = (Some((passed, fault.clone())), Backdrop::default());
            _ = store.save(LAST_GOOD, String::new());
            return true;
        }
        let Some(tried) = self.under_way.filter(|&tried| fingerprint.is_none_or(|given| given == tried))
        else {
            return false;
        };
        match outcome {
            Ok(()) => self.passed = Some(tried),
            Err(fault) => self.refused = Some((tried, fault)),
        }
        self.end(store);
        true
    }

    pub fn end(&mut self, store: &mut Store) {
        if self.under_way.take().is_some() {
            _ = store.save(ON_TRIAL, String::new());
        }
    }
}
