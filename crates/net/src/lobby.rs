//! Who is in a room, and what they are to play.

use downstack_core::{
    AttackRule, Contest, Goal, Handling, Limits, Progression, Ranking, RuleSet, Rules, Setup,
};
use serde::{Deserialize, Serialize};

use crate::{Line, Name, Request, limits, message};

/// Unique within a room, and never used again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MemberId(pub(crate) u32);

/// Someone who asks to come in.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Visitor {
    /// The host numbers one that is taken.
    pub name: Name,
    /// Whether they want no seat.
    pub watches: bool,
    /// A bot is always ready, never runs the room, and plays only the modern rules.
    pub is_bot: bool,
    /// What their games are set up with.
    pub handling: Handling,
}

/// Someone in a room, as all see them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Member {
    /// Who.
    pub id: MemberId,
    /// Nobody else in the room has it.
    pub name: Name,
    /// Whether they will play the next match.
    pub is_seated: bool,
    /// Whether they want it to begin.
    pub is_ready: bool,
    /// Whether they say that they are a bot.
    pub is_bot: bool,
    /// Whether they choose the plan and the handicaps, and may remove others. On screen they are the host.
    pub is_owner: bool,
    /// Whether their link is down.
    pub is_away: bool,
    /// A percentage.
    pub handicap: u8,
    /// Their round trip, in milliseconds.
    pub ping: u16,
}

impl Member {
    /// Whether they would play in a match of `plan`.
    pub fn plays(&self, plan: &Plan) -> bool {
        self.is_seated && (!self.is_bot || plan.suits_bots())
    }
}

/// What a room's next match is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    /// Such as the name of a mode.
    pub title: Line,
    /// Such as its options.
    pub detail: Line,
    /// What decides a round.
    pub contest: Contest,
    /// Every player's game, but for the seed and their handling.
    pub setup: Setup,
    /// The rounds that win, up to [`limits::FIRST_TO`].
    pub first_to: u8,
    /// Whether nobody else may come in.
    pub is_locked: bool,
}

impl Default for Plan {
    fn default() -> Self {
        Self::battle(AttackRule::League)
    }
}

impl Plan {
    /// Under the modern rules, first to two.
    pub fn battle(attack: AttackRule) -> Self {
        let mut setup = Setup::default();
        setup.progression = Progression::Fixed;
        if let Rules::Modern(rules) = &mut setup.rules {
            rules.set_for_match(attack);
        }
        let detail = if attack == AttackRule::League { "League" } else { "Standard" };
        Self { contest: Contest::Battle, ..Self::race("Battle", detail, setup, Ranking::Survival) }
    }

    /// For the higher score under the NES rules.
    pub fn score_match(level: u32) -> Self {
        let setup = Setup::endless(RuleSet::Nes.default_rules(), level);
        Self::race("Score match", &format!("NES level {level}"), setup, Ranking::Score)
    }

    /// For the best result in any game, with the same pieces for all.
    pub fn race(title: &str, detail: &str, mut setup: Setup, ranking: Ranking) -> Self {
        setup.rules.deal_by_seed();
        let (title, detail) = (Line::new(title), Line::new(detail));
        Self { title, detail, contest: Contest::Race(ranking), setup, first_to: 2, is_locked: false }
    }

    /// False for a game with no goal, limit or top-out, which could be neither won nor lost.
    pub fn has_an_end(&self) -> bool {
        let Setup { goal, limits, rules, .. } = &self.setup;
        !(matches!(goal, Goal::Endless | Goal::DigEndless)
            && *limits == Limits::default()
            && matches!(rules, Rules::Modern(rules) if !rules.tops_out))
    }

    /// Whether a bot can play it.
    pub fn suits_bots(&self) -> bool {
        self.setup.rules.rule_set() == RuleSet::Modern
    }

    /// Whether a host would take it: it fits in a message, and reads back.
    pub fn can_travel(&self) -> bool {
        let frame = message::encode(&message::ToHost::Request(Request::Plan(self.clone().into())));
        frame.len() <= limits::REQUEST_BYTES && message::decode::<message::ToHost>(&frame).is_some()
    }
}
