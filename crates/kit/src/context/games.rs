//! Modes, openers, the game in play, records and replays.

use downstack_core::{Game, Playback, Replay, RuleSet, Setup};
use downstack_profile::{Choice, MenuState, Mode, Pack, Record, Records};

use crate::{Account, Context, Destination, FinishedGame, MenuEntry, OpenerList, Overlay, Registry, Reply};

impl Context {
    /// The built-in modes, then the player's. They follow their files as those are edited.
    pub fn modes(&self) -> &[Mode] {
        self.store.modes()
    }

    /// The game of `mode` with the options that were last picked. [Open](crate::Transition::open) it to play.
    pub fn choice_of(&self, mode: &Mode) -> Choice {
        mode.choice(self.menu_state().picks_of(&mode.id), self.settings())
    }

    /// Where choosing `mode` leads: to its list of puzzles, or else to [its game](Self::choice_of).
    pub fn destination_of(&self, mode: &Mode) -> Destination {
        mode.pack().map_or_else(|| Destination::of(self.choice_of(mode)), Destination::of)
    }

    /// Whether the player has solved each puzzle of `pack`.
    pub fn solved(&self, pack: &Pack) -> impl Iterator<Item = bool> {
        pack.names().map(|name| self.saved(&solved_key(pack, name)) == Some(true))
    }

    /// Notes that the puzzle at `index` is solved, for this run and later ones.
    pub fn set_solved(&mut self, pack: &Pack, index: usize) {
        if let Some(name) = pack.names().nth(index) {
            self.save(&solved_key(pack, name), true);
        }
    }

    /// Reads the built-in openers and the player's, as their files are now.
    pub fn openers(&mut self) -> Reply<OpenerList> {
        self.store.openers()
    }

    /// The scenes that are listed in the main menu.
    pub fn menu_entries(&self) -> &[MenuEntry] {
        &self.registry.menu_entries
    }

    /// What was last chosen in menus.
    pub fn menu_state(&self) -> &MenuState {
        self.store.menu()
    }

    /// Changes that, for this run and later ones.
    pub fn change_menu_state(&mut self, change: impl FnOnce(&mut MenuState)) {
        self.store.change_menu(change);
    }

    /// The game that was last chosen or opened, which is what `play` starts when it is opened by name.
    pub fn chosen_game(&self) -> &Choice {
        &self.chosen_game
    }

    /// Makes `choice` the [chosen game](Self::chosen_game).
    pub fn choose(&mut self, choice: Choice) {
        self.chosen_game = choice;
    }

    /// If the chosen game is that of one of the `old` modes, makes it that mode's as it now is, for the next retry.
    pub(crate) fn follow_edited_mode(&mut self, old: &[Mode]) {
        let table = self.chosen_game.table();
        let was_chosen = old.iter().find(|mode| self.choice_of(mode).table() == table);
        if let Some(mode) = was_chosen.and_then(|old| self.modes().iter().find(|mode| mode.id == old.id)) {
            self.chosen_game = self.choice_of(mode);
        }
    }

    /// [Chooses](Self::choose) `setup`, with the player's handling and a fresh seed. Its records are kept under
    /// `title`, by time if its goal is rows and otherwise by score.
    pub fn choose_game(&mut self, title: &str, setup: &Setup) {
        self.choose(Choice::new(title, self.with_handling(setup)));
    }

    /// `setup` with the player's handling.
    pub fn with_handling(&self, setup: &Setup) -> Setup {
        let mut setup = setup.clone();
        setup.handling = self.settings().setup(setup.rules.rule_set()).handling;
        setup
    }

    /// The rule set whose bindings and look are in force.
    pub fn rule_set(&self) -> RuleSet {
        self.scene.rule_set
    }

    /// Changes that, for this scene and those that it opens. A session does so by itself.
    pub fn set_rule_set(&mut self, rule_set: RuleSet) {
        self.scene.rule_set = rule_set;
    }

    /// Says that a game is running: keys are moves first, menus make no sound, messages wait and the music plays.
    /// Each update must say so afresh, as a session does by itself.
    pub fn set_playing(&mut self, is_playing: bool) {
        self.ambience.is_playing = is_playing;
    }

    /// Whether the top scene has [said so](Self::set_playing) in this update.
    pub fn is_playing(&self) -> bool {
        self.ambience.is_playing
    }

    /// Has the music follow the level of `game` and the height of its stack, until the next update.
    pub fn set_music_by(&mut self, game: &Game) {
        let highest = *game.rules().rule_set().levels().end();
        let height = f32::from(game.stack_height()) / f32::from(game.rules().visible_rows());
        self.ambience.intensity = (game.level() as f32 / highest as f32).min(1.0);
        self.ambience.danger = height.min(1.0);
    }

    /// One of each registered overlay, for seat number `seat` of a new game.
    pub fn new_overlays(&self, seat: usize) -> Vec<Box<dyn Overlay>> {
        self.registry.overlays.iter().map(|make| make(seat)).collect()
    }

    /// Every finished game. Those of earlier runs arrive a moment after the start, and cause an update.
    pub fn records(&self) -> &Records {
        self.store.records()
    }

    /// The player's best game of `choice`.
    pub fn best(&self, choice: &Choice) -> Option<&Record> {
        self.records().table(choice.table())?.best()
    }

    /// Reads the replay of `record`. To have it watched instead, [open](crate::Transition::open) the record.
    pub fn read_replay(&mut self, record: &Record) -> Reply<Playback> {
        match &record.replay {
            Some(name) => self.store.open_replay(name),
            None => Reply::ready(Err(downstack_words::tr("notice-no-replay").into())),
        }
    }

    /// Adds to the records. Returns `record` with its date and the name of its replay.
    pub fn keep(&mut self, record: Record, replay: Option<Replay>) -> Record {
        let record = self.store.keep(record, replay.clone());
        if let Some(replay) = &replay {
            Registry::call_services(self, |service, cx| service.hear_of_game(&record, replay, true, cx));
        }
        record
    }

    /// Tells each [`Service`](crate::Service) of a game that was restarted or left. It is not kept.
    pub fn abandon(&mut self, mut record: Record, replay: &Replay) {
        record.end_now();
        Registry::call_services(self, |service, cx| service.hear_of_game(&record, replay, false, cx));
    }

    /// [Keeps](Self::keep) a solo game and compares it with the best.
    pub fn finish_game(
        &mut self,
        mut record: Record,
        replay: Option<Replay>,
        game: &Game,
        account: Account,
    ) -> FinishedGame {
        let best = self.records().table(record.table).and_then(|table| table.best()).cloned();
        let may_be_best = record.counts() && best.as_ref().is_none_or(|best| record.beats(best));
        // Only a best run is ever chased, so only that needs its splits.
        if !may_be_best {
            record.splits.clear();
        }
        // While a long log is still being read, nothing is claimed.
        let is_known = self.store.has_all_records();
        let finished = FinishedGame {
            record: self.keep(record, replay),
            is_best: may_be_best && is_known,
            previous_best: best.filter(|_| is_known),
            game: game.clone(),
            account,
            scene: self.scene.name.clone().filter(|name| self.registry.opens_by_name(name)),
        };
        self.finished_game.insert(finished).clone()
    }

    /// The last solo game that was kept.
    pub fn finished_game(&self) -> Option<&FinishedGame> {
        self.finished_game.as_ref()
    }
}

/// By names, so that puzzles can be added, mended and reordered.
fn solved_key(pack: &Pack, puzzle: &str) -> String {
    format!("solved/{}/{puzzle}", pack.mode().name)
}
