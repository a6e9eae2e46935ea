//! What was chosen on the set-up screen.

use downstack_bot::{Level, Player};
use downstack_core::{AttackRule, Handling, Progression, RuleSet, Rules, Setup, Side};
use downstack_kit::Context;
use downstack_play::Source;
use downstack_profile::{ExternalBot, Labelled, Selector, Settings};
use downstack_words::{tr, tr_written};

use super::{LENGTHS, START_LEVELS};

/// Among the menu's picks. No mode's id has a slash in it.
const PICKS: &str = "versus/set-up";
const SCORE_PICKS: &str = "versus/score-match";
/// What is stored for each, and the id of its message.
const OPPONENTS: [(&str, &str); 2] =
    [("Built-in bot", "versus-built-in-bot"), ("Second player", "versus-second-player")];
const SHARINGS: [((&str, &str), Sharing); 3] = [
    (("Split keyboard", "versus-split-keyboard"), Sharing::SplitKeyboard),
    (("Keys and pad", "versus-keys-and-pad"), Sharing::KeysAndPad),
    (("Two pads", "versus-two-pads"), Sharing::TwoPads),
];
/// Records keep these names.
const ATTACKS: [(&str, AttackRule); 2] = [("League", AttackRule::League), ("Standard", AttackRule::Standard)];
const LONGEST_NAME: usize = 20;

pub(super) const OPPONENT: &str = "Opponent";
pub(super) const LEVEL: &str = "Level";
pub(super) const CONTROLS: &str = "Controls";
pub(super) const FIRST_TO: &str = "First to";
pub(super) const START_LEVEL: &str = "Start level";
const ATTACK: &str = "Attack";

#[derive(Clone)]
pub(super) struct MatchSettings {
    pub opponent: Opponent,
    pub first_to: u32,
    pub contest: Contest,
}

/// What decides a round.
#[derive(Clone)]
pub(super) enum Contest {
    /// Garbage, under the modern rules.
    Battle(&'static str, AttackRule),
    /// The higher score under the NES rules, from this level.
    Score(u32),
}

/// In English, as records keep it.
impl std::fmt::Display for Contest {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Battle(name, _) => out.write_str(name),
            Self::Score(level) => write!(out, "NES level {level}"),
        }
    }
}

fn translated((id, message): (&'static str, &'static str)) -> Labelled {
    Labelled::new(id, tr(message))
}

fn picks_id(is_for_score: bool) -> &'static str {
    if is_for_score { SCORE_PICKS } else { PICKS }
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

impl MatchSettings {
    /// Those last chosen, and the selectors that change them.
    pub fn remembered(is_for_score: bool, cx: &Context) -> (Self, Vec<Selector>) {
        let mut selectors = Vec::new();
        let mut pick = |id, message, options: Vec<Labelled>, default| {
            selectors.push(Selector::new(
                translated((id, message)),
                options,
                cx.menu_state().picks_of(picks_id(is_for_score)),
                default,
            ));
            selectors[selectors.len() - 1].chosen
        };
        let bots = &cx.settings().versus.bots;
        let distinct = |ExternalBot { name, .. }: &ExternalBot| {
            if OPPONENTS.iter().any(|&(id, _)| id == name.as_str()) {
                let label = tr!("versus-own-bot", name).to_string();
                Labelled { id: format!("{name} (yours)").into(), label: label.into() }
            } else {
                Labelled::as_written(name)
            }
        };
        let opponents = OPPONENTS.map(translated).into_iter().chain(bots.iter().map(distinct)).collect();
        // No bot plays the NES rules.
        let picked = if is_for_score { 1 } else { pick(OPPONENT, "versus-row-opponent", opponents, 0) };
        let opponent = match picked {
            1 => {
                let names = SHARINGS.map(|(name, _)| translated(name));
                Opponent::Person(SHARINGS[pick(CONTROLS, "versus-row-controls", names.into(), 0)].1)
            }
            index => {
                let levels: Vec<Level> = (1..).map_while(Level::new).collect();
                let numbers = levels.iter().map(|level| Labelled::as_written(level.number())).collect();
                let level = levels[pick(LEVEL, "versus-row-level", numbers, 2)];
                match index.checked_sub(OPPONENTS.len()) {
                    Some(index) => Opponent::External(bots[index].clone(), level),
                    None => Opponent::Builtin(level),
                }
            }
        };
        let first_to =
            LENGTHS[pick(FIRST_TO, "versus-row-first-to", LENGTHS.map(Labelled::as_written).into(), 1)];
        let contest = if is_for_score {
            let numbers = START_LEVELS.map(Labelled::as_written);
            Contest::Score(START_LEVELS[pick(START_LEVEL, "versus-row-start-level", numbers.into(), 7)])
        } else {
            let names = ATTACKS.map(|(name, _)| Labelled::new(name, tr_written(name)));
            let (name, rule) = ATTACKS[pick(ATTACK, "versus-row-attack", names.into(), 0)];
            Contest::Battle(name, rule)
        };
        (Self { opponent, first_to: first_to.into(), contest }, selectors)
    }

    pub fn is_for_score(&self) -> bool {
        matches!(self.contest, Contest::Score(_))
    }

    /// In English, as records keep it.
    pub fn title(&self) -> &'static str {
        if self.is_for_score() { "Score match" } else { "Versus" }
    }

    pub fn rule_set(&self) -> RuleSet {
        if self.is_for_score() { RuleSet::Nes } else { RuleSet::Modern }
    }

    /// The opponent last chosen, if it has since left the settings.
    pub fn lost_opponent(cx: &Context) -> Option<String> {
        let picked = cx.menu_state().picks_of(PICKS).get(OPPONENT)?;
        let is_listed = Self::remembered(false, cx).1[0].options.iter().any(|option| option.id == *picked);
        (!is_listed).then(|| shortened(picked))
    }

    pub fn remember(&self, selector: &Selector, option: usize, cx: &mut Context) {
        cx.change_menu_state(|menu| menu.pick(picks_id(self.is_for_score()), selector, option));
    }

    pub fn sharing(&self) -> Option<Sharing> {
        if let Opponent::Person(sharing) = self.opponent { Some(sharing) } else { None }
    }

    pub fn level(&self) -> Option<Level> {
        match self.opponent {
            Opponent::Builtin(level) | Opponent::External(_, level) => Some(level),
            Opponent::Person(_) => None,
        }
    }

    /// The length of the match and what decides a round, for the screen.
    pub fn terms(&self) -> String {
        let contest = self.contest.to_string();
        tr!("versus-terms", count = self.first_to, rules = tr_written(&contest)).to_string()
    }

    /// What the screen calls each side.
    pub fn names(&self) -> [String; 2] {
        let opponent = match &self.opponent {
            Opponent::Builtin(level) => tr!("name-bot", count = level.number()).to_string(),
            Opponent::External(bot, _) => shortened(&bot.name),
            Opponent::Person(_) => return [1, 2].map(|number| tr!("versus-player", number).to_string()),
        };
        [tr("versus-you").into(), opponent]
    }

    /// What records and replays call each side, in any language.
    pub fn stored_names(&self) -> [String; 2] {
        match &self.opponent {
            Opponent::Builtin(level) => ["You".into(), format!("Bot {}", level.number())],
            Opponent::External(bot, _) => ["You".into(), shortened(&bot.name)],
            Opponent::Person(_) => ["Player 1".into(), "Player 2".into()],
        }
    }

    /// What the table of its rounds is known by. Unlike a name, it is never shortened.
    pub fn table_id(&self) -> String {
        match &self.opponent {
            Opponent::Builtin(level) => format!("Versus Bot {}", level.number()),
            Opponent::External(bot, _) => format!("Versus {}", bot.name),
            Opponent::Person(_) => "Versus Two players".into(),
        }
    }

    /// The game that the table of its rounds is known by. The spawn and the opening follow from the attack rule, so
    /// they are no part of it.
    pub fn table_setup(&self, settings: &Settings) -> Setup {
        let mut setup = settings.setup(self.rule_set());
        match (&self.contest, &mut setup.rules) {
            (Contest::Battle(_, attack), Rules::Modern(rules)) => {
                (rules.attack, setup.progression) = (*attack, Progression::Fixed)
            }
            (Contest::Score(level), rules) => {
                rules.deal_by_seed();
                setup = Setup::endless(rules.clone(), *level);
            }
            _ => {}
        }
        setup
    }

    /// One seed deals both sides the same pieces.
    pub fn setups(&self, settings: &Settings, seed: u64) -> [Setup; 2] {
        Side::BOTH.map(|side| {
            let (mut setup, source) = (self.table_setup(settings), &self.people()[side.index()]);
            setup.seed = seed;
            setup.handling = match source {
                Source::Scene => Handling::default(),
                _ => settings.handling_for(side, source.bindings(settings, self.rule_set())),
            };
            if let (Contest::Battle(_, attack), Rules::Modern(rules)) = (&self.contest, &mut setup.rules) {
                rules.set_for_match(*attack);
            }
            setup
        })
    }

    /// What each side is played with. A bot's seat is left empty.
    pub fn people(&self) -> [Source; 2] {
        match self.sharing() {
            None => [Source::Player, Source::Scene],
            Some(Sharing::SplitKeyboard) => Side::BOTH.map(Source::HalfKeyboard),
            Some(Sharing::KeysAndPad) => [Source::Keyboard, Source::Pad(None)],
            Some(Sharing::TwoPads) => [Source::Pad(None), Source::Pad(None)],
        }
    }

    pub fn start_bot(&self, cx: &mut Context) -> Option<Source> {
        match &self.opponent {
            Opponent::Builtin(level) => Some(Source::bot(level.number(), cx)),
            Opponent::External(bot, pace) => {
                let program = Player::external(&shortened(&bot.name), &bot.command, *pace, cx.waker());
                Some(Source::Agent(Box::new(program)))
            }
            Opponent::Person(_) => None,
        }
    }
}

/// How fast a bot of this level plays.
pub(super) fn speed(level: Level) -> String {
    let pieces = format!("{:.1}", level.pieces_per_second());
    tr!("versus-bot-speed", pieces = &pieces).to_string()
}

fn shortened(name: &str) -> String {
    name.char_indices().nth(LONGEST_NAME).map_or(name.into(), |(end, _)| format!("{}…", &name[..end]))
}
