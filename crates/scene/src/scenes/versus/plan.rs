//! What was chosen on the set-up screen.

use downstack_bot::{Level, Player};
use downstack_core::{AttackRule, Goal, Progression, Rules, Setup, Side};
use downstack_store::{ExternalBot, Picker, Settings, Store};

use crate::Context;

/// Among the menu's picks. No mode's id has a slash in it.
const PICKS: &str = "versus/set-up";
const OPPONENTS: [&str; 2] = ["Built-in bot", "Second player"];
const SHARINGS: [(&str, Sharing); 3] = [
    ("Split keyboard", Sharing::SplitKeyboard),
    ("Keys and pad", Sharing::KeysAndPad),
    ("Two pads", Sharing::TwoPads),
];
const LENGTHS: [u32; 6] = [1, 2, 3, 5, 7, 10];
const ATTACKS: [(&str, AttackRule); 2] = [("League", AttackRule::League), ("Standard", AttackRule::Standard)];
const LONGEST_NAME: usize = 20;

pub(super) const OPPONENT: &str = "Opponent";
pub(super) const LEVEL: &str = "Level";
pub(super) const CONTROLS: &str = "Controls";
pub(super) const FIRST_TO: &str = "First to";
const ATTACK: &str = "Attack";

#[derive(Clone)]
pub(crate) struct Plan {
    pub(super) opponent: Opponent,
    pub(super) first_to: u32,
    pub(super) attack: (&'static str, AttackRule),
}

#[derive(Clone)]
pub(super) enum Opponent {
    Builtin(Level),
    /// At this level's speed.
    External(ExternalBot, Level),
    Person(Sharing),
}

/// How two people share the controls.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Sharing {
    SplitKeyboard,
    KeysAndPad,
    TwoPads,
}

impl Plan {
    /// The last plan chosen, and the pickers that change it.
    pub(super) fn remembered(store: &Store) -> (Self, Vec<Picker>) {
        let mut pickers = Vec::new();
        let mut pick = |label: &str, options: Vec<String>, default: usize| {
            let picked = store.menu().picks.get(PICKS).and_then(|picks| picks.get(label));
            let chosen = options.iter().position(|option| Some(option) == picked).unwrap_or(default);
            pickers.push(Picker { label: label.into(), options, chosen });
            chosen
        };
        let bots = &store.settings().versus.bots;
        let distinct = |ExternalBot { name, .. }: &ExternalBot| {
            if OPPONENTS.contains(&name.as_str()) { format!("{name} (yours)") } else { name.clone() }
        };
        let opponents = OPPONENTS.map(String::from).into_iter().chain(bots.iter().map(distinct)).collect();
        let opponent = match pick(OPPONENT, opponents, 0) {
            1 => {
                Opponent::Person(SHARINGS[pick(CONTROLS, SHARINGS.map(|(name, _)| name.into()).into(), 0)].1)
            }
            index => {
                let levels: Vec<Level> = (1..).map_while(Level::new).collect();
                let level =
                    levels[pick(LEVEL, levels.iter().map(|level| level.number().to_string()).collect(), 2)];
                match index.checked_sub(OPPONENTS.len()) {
                    Some(index) => Opponent::External(bots[index].clone(), level),
                    None => Opponent::Builtin(level),
                }
            }
        };
        let first_to = LENGTHS[pick(FIRST_TO, LENGTHS.map(|rounds| rounds.to_string()).into(), 1)];
        let attack = ATTACKS[pick(ATTACK, ATTACKS.map(|(name, _)| name.into()).into(), 0)];
        (Self { opponent, first_to, attack }, pickers)
    }

    /// The opponent last chosen, if it has since left the settings.
    pub fn lost_opponent(store: &Store) -> Option<String> {
        let picked = store.menu().picks.get(PICKS)?.get(OPPONENT)?;
        let pickers = Self::remembered(store).1;
        pickers
            .iter()
            .any(|picker| picker.label == OPPONENT && !picker.options.contains(picked))
            .then(|| shortened(picked))
    }

    pub(super) fn remember(store: &mut Store, picker: &Picker, option: usize) {
        let (label, option) = (picker.label.clone(), picker.options[option].clone());
        store.change_menu(|menu| _ = menu.picks.entry(PICKS.into()).or_default().insert(label, option));
    }

    /// The last plan chosen or, given a `level`, that plan against the built-in bot.
    pub fn latest(store: &Store, level: Option<Level>) -> Self {
        let plan = Self::remembered(store).0;
        Self { opponent: level.map_or(plan.opponent, Opponent::Builtin), ..plan }
    }

    pub(super) fn sharing(&self) -> Option<Sharing> {
        if let Opponent::Person(sharing) = self.opponent { Some(sharing) } else { None }
    }

    pub(super) fn level(&self) -> Option<Level> {
        match self.opponent {
            Opponent::Builtin(level) | Opponent::External(_, level) => Some(level),
            Opponent::Person(_) => None,
        }
    }

    pub(super) fn names(&self) -> [String; 2] {
        match &self.opponent {
            Opponent::Builtin(level) => ["You".into(), format!("Bot {}", level.number())],
            Opponent::External(bot, _) => ["You".into(), shortened(&bot.name)],
            Opponent::Person(_) => ["Player 1".into(), "Player 2".into()],
        }
    }

    /// One seed deals both sides the same pieces.
    pub(super) fn setups(&self, settings: &Settings, seed: u64) -> [Setup; 2] {
        Side::BOTH.map(|side| {
            let mut setup = Setup::default();
            (setup.goal, setup.progression, setup.seed) = (Goal::Endless, Progression::Fixed, seed);
            if let Rules::Modern(rules) = &mut setup.rules {
                (rules.kicks, rules.attack) = (settings.kicks, self.attack.1);
            }
            match side {
                Side::First => setup.handling = settings.handling,
                Side::Second if self.sharing().is_some() => setup.handling = settings.versus.handling,
                Side::Second => {}
            }
            setup
        })
    }

    pub(super) fn start_bot(&self, cx: &mut Context) -> Option<Player> {
        match &self.opponent {
            Opponent::Builtin(level) => Some(Player::builtin(*level, cx.fresh_seed(), cx.store.waker())),
            Opponent::External(bot, pace) => {
                Some(Player::external(&shortened(&bot.name), &bot.command, *pace, cx.store.waker()))
            }
            Opponent::Person(_) => None,
        }
    }
}

fn shortened(name: &str) -> String {
    name.char_indices().nth(LONGEST_NAME).map_or(name.into(), |(end, _)| format!("{}…", &name[..end]))
}
