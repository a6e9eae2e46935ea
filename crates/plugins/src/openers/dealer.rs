//! A deal that is being made on another thread.

use downstack_bot::Stopped;
use downstack_core::{ModernRules, RuleSet, Rules};
use downstack_kit::Context;
use downstack_profile::openers::{Deal, NoDeal, Opener};
use downstack_words::tr;

use crate::job::Job;

/// Dropping it stops the thread.
pub(super) struct Dealer(Job<Result<Deal, NoDeal>>);

impl Dealer {
    pub fn start(opener: &Opener, cx: &mut Context) -> Self {
        let setup = cx.settings().setup(RuleSet::Modern);
        let mut rules = if let Rules::Modern(rules) = setup.rules { rules } else { ModernRules::default() };
        rules.half_turns &= setup.handling.half_turn_bound;
        let (opener, seed) = (opener.clone(), cx.fresh_seed());
        Self(Job::start("dealer", cx, move |is_cancelled| Ok(opener.deal(&rules, seed, is_cancelled))))
    }

    /// The deal, or a sentence on why there is none.
    pub fn answer(&self, cx: &Context) -> Option<Result<Deal, String>> {
        let why = match self.0.answer(cx)? {
            Ok(Ok(deal)) => return Some(Ok(deal)),
            Ok(Err(NoDeal::NoBagFits)) => tr("openers-no-bag"),
            Ok(Err(NoDeal::TooManyWays)) => tr("openers-too-many-ways"),
            Ok(Err(NoDeal::Cancelled)) => tr("openers-deal-stopped"),
            Err(Stopped) => tr("name-no-answer"),
        };
        Some(Err(why.into()))
    }
}
