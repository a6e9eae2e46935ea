//! What the owner of a room has chosen to play.

use downstack_core::{AttackRule, Rules};
use downstack_kit::Context;
use downstack_net::Plan;
use downstack_profile::{Labelled, Mode, Selector};

use crate::versus::{LENGTHS, START_LEVELS};

/// Among the menu's picks. No mode's id has a slash in it.
const PICKS: &str = "online/room";
const GAMES: [Labelled; 3] = [
    Labelled::new("Battle", "Battle"),
    Labelled::new("Race", "Race"),
    Labelled::new("Score match", "NES score"),
];
const ATTACKS: [(Labelled, AttackRule); 2] = [
    (Labelled::new("League", "League"), AttackRule::League),
    (Labelled::new("Standard", "Standard"), AttackRule::Standard),
];

/// One of the owner's choices, with the id that it is remembered under.
pub(super) struct Pick {
    owner: String,
    pub selector: Selector,
}

impl Pick {
    pub fn choose(&self, option: usize, cx: &mut Context) {
        cx.change_menu_state(|menu| menu.pick(&self.owner, &self.selector, option));
    }
}

/// The plan that was last chosen, and the choices that change it.
pub(super) fn remembered(cx: &Context) -> (Plan, Vec<Pick>) {
    let mut picks = Picks { cx, list: Vec::new() };
    let plan = match picks.add("Game", GAMES.into(), 0) {
        0 => {
            let mut plan =
                Plan::battle(ATTACKS[picks.add("Attack", ATTACKS.map(|(name, _)| name).into(), 0)].1);
            if let Rules::Modern(rules) = &mut plan.setup.rules {
                rules.kicks = cx.settings().kicks;
            }
            plan
        }
        1 => picks.race(),
        _ => Plan::score_match(
            START_LEVELS[picks.add("Start level", START_LEVELS.map(Labelled::as_written).into(), 7)],
        ),
    };
    let first_to = LENGTHS[picks.add("First to", LENGTHS.map(Labelled::as_written).into(), 1)];
    (Plan { first_to, ..plan }, picks.list)
}

struct Picks<'a> {
    cx: &'a Context,
    list: Vec<Pick>,
}

impl Picks<'_> {
    /// Returns the option that is chosen.
    fn add(&mut self, name: &'static str, options: Vec<Labelled>, default: usize) -> usize {
        let selector =
            Selector::new(Labelled::new(name, name), options, self.cx.menu_state().picks_of(PICKS), default);
        let chosen = selector.chosen;
        self.list.push(Pick { owner: PICKS.into(), selector });
        chosen
    }

    fn race(&mut self) -> Plan {
        let cx = self.cx;
        let modes: Vec<_> = cx.modes().iter().filter(|mode| can_be_raced(mode, cx)).collect();
        let name = |mode: &&Mode| Labelled { id: mode.id.clone().into(), label: mode.name.clone().into() };
        let Some(mode) = modes.get(self.add("Mode", modes.iter().map(name).collect(), 0)) else {
            return Plan::default();
        };
        // Apart from the picks of the same mode in the main menu.
        let owner = format!("online/{}", mode.id);
        let picked = cx.menu_state().picks_of(&owner);
        self.list.extend(
            mode.selectors(picked).into_iter().map(|selector| Pick { owner: owner.clone(), selector }),
        );
        let choice = mode.choice(picked, cx.settings());
        Plan::race(&choice.title, &choice.detail.words, choice.setup, choice.ranking)
    }
}

/// A pack is many games.
fn can_be_raced(mode: &Mode, cx: &Context) -> bool {
    let choice = cx.choice_of(mode);
    mode.pack().is_none() && Plan::race("", "", choice.setup, choice.ranking).has_an_end()
}
