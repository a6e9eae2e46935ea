//! A deal that is being made on another thread.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use downstack_core::{ModernRules, RuleSet, Rules};
use downstack_kit::{Context, Reply};
use downstack_profile::openers::{Deal, NoDeal, Opener};
use downstack_words::tr;

/// Dropping it stops the thread.
pub(super) struct Dealer {
    reply: Reply<Result<Deal, NoDeal>>,
    is_cancelled: Arc<AtomicBool>,
}

impl Dealer {
    pub fn start(opener: &Opener, cx: &mut Context) -> Self {
        let setup = cx.settings().setup(RuleSet::Modern);
        let mut rules = if let Rules::Modern(rules) = setup.rules { rules } else { ModernRules::default() };
        rules.half_turns &= setup.handling.half_turn_bound;
        let ((responder, reply), is_cancelled) = (Reply::channel(), Arc::new(AtomicBool::new(false)));
        let (opener, seed, flag, wake) = (opener.clone(), cx.fresh_seed(), is_cancelled.clone(), cx.waker());
        let work = move || {
            responder.answer(Ok(opener.deal(&rules, seed, &flag)));
            wake();
        };
        if cx.is_rehearsal() {
            work();
        } else {
            // If no thread starts, the reply says that no answer came.
            _ = thread::Builder::new().name("dealer".into()).spawn(work);
        }
        Self { reply, is_cancelled }
    }

    pub fn take(&mut self) -> Option<Result<Deal, String>> {
        Some(self.reply.take()?.and_then(|deal| deal.map_err(|why| remedy(why).into())))
    }
}

impl Drop for Dealer {
    fn drop(&mut self) {
        self.is_cancelled.store(true, Ordering::Relaxed);
    }
}

fn remedy(why: NoDeal) -> &'static str {
    match why {
        NoDeal::NoBagFits => tr("openers-no-bag"),
        NoDeal::TooManyWays => tr("openers-too-many-ways"),
        NoDeal::Cancelled => tr("openers-deal-stopped"),
    }
}
