use downstack_canvas::{Canvas, Rect, TextStyle};
use downstack_core::{Board, Game, Goal, Progression, Setup};
use downstack_store::{Choice, Mode, Picker, Picks, Store};

use crate::Input;
use crate::format::{result, result_height};
use crate::input::cycled;
use crate::widgets::{Chips, draw_trend};

const RECENT_GAMES: usize = 30;
const CHIP_HEIGHT: f32 = 1.15;
/// The picker that chooses among the modes of a group.
const GROUP_PICKER: &str = "Rules";

/// A line of the menu that starts a game: one mode, or a group of them.
pub(super) struct GameEntry {
    pub label: String,
    modes: Vec<Mode>,
    focus: usize,
    // The rest is what the store said when last asked.
    pub best: Option<String>,
    mode: usize,
    pickers: Vec<Picker>,
    recent: Vec<f32>,
    choice: Choice,
}

impl GameEntry {
    pub fn all(store: &Store) -> Vec<Self> {
        let mut entries: Vec<Self> = Vec::new();
        for mode in store.modes() {
            let group =
                entries.iter_mut().find(|entry| mode.group.is_some() && entry.modes[0].group == mode.group);
            match group {
                Some(entry) => entry.modes.push(mode.clone()),
                None => entries.push(Self {
                    label: mode.group.clone().unwrap_or_else(|| mode.name.clone()),
                    modes: vec![mode.clone()],
                    focus: 0,
                    best: None,
                    mode: 0,
                    pickers: Vec::new(),
                    recent: Vec::new(),
                    choice: Choice::default(),
                }),
            }
        }
        entries.iter_mut().for_each(|entry| entry.refresh(store));
        entries
    }

    pub fn mode(&self) -> &Mode {
        &self.modes[self.mode]
    }

    pub fn picker_count(&self) -> usize {
        self.pickers.len()
    }

    pub fn choice(&self, store: &Store) -> Choice {
        self.mode().choice(picks(store, &self.mode().id), store.settings())
    }

    pub fn refresh(&mut self, store: &Store) {
        let picked = picks(store, &self.label).get(GROUP_PICKER);
        self.mode = self.modes.iter().position(|mode| Some(&mode.name) == picked).unwrap_or(0);
        self.pickers = self.mode().pickers(picks(store, &self.mode().id));
        if self.modes.len() > 1 {
            let options = self.modes.iter().map(|mode| mode.name.clone()).collect();
            self.pickers.insert(0, Picker { label: GROUP_PICKER.into(), options, chosen: self.mode });
        }
        self.focus = self.focus.min(self.pickers.len().saturating_sub(1));

        let choice = self.choice(store);
        let table = store.records().table(choice.table());
        self.best = table.and_then(|table| table.best()).map(|best| format!("best {}", result(best)));
        let games = table.map_or(&[][..], |table| table.games()).iter().rev().filter(|game| game.counts());
        self.recent = games.take(RECENT_GAMES).map(result_height).collect();
        self.recent.reverse();
        self.choice = choice;
    }

    pub fn input(&mut self, input: Input, store: &mut Store) {
        self.focus = cycled(self.focus, input.tabbing(), self.pickers.len());
        let picked =
            (0..self.pickers.len()).find_map(|index| Some((index, self.chips(index).picked(input)?)));
        let Some((index, option)) = picked else { return };
        let owner = if index == 0 && self.modes.len() > 1 { &self.label } else { &self.mode().id };
        let Picker { label, options, .. } = &self.pickers[index];
        store.change_menu(|menu| {
            _ = menu.picks.entry(owner.clone()).or_default().insert(label.clone(), options[option].clone())
        });
        self.focus = index;
        self.refresh(store);
    }

    /// The pickers and, in any room that they leave, the trend of recent games.
    pub fn draw_options(&self, canvas: &mut Canvas, mut area: Rect) {
        let are_labels_above = self.pickers.len() <= 2;
        let pitch = if are_labels_above { 2.55 } else { (area.height / self.pickers.len() as f32).min(1.5) };
        for (index, picker) in self.pickers.iter().enumerate() {
            let mut row = area.cut_top(pitch);
            let label = if are_labels_above { row.cut_top(0.95) } else { row.cut_left(2.3) };
            row.height = CHIP_HEIGHT.min(pitch - 0.15);
            let label = Rect { height: label.height.min(row.height), ..label };
            canvas.text(
                &picker.label,
                TextStyle::Label.left().within(label.width - 0.1),
                label.left_middle(),
            );
            self.chips(index).draw(canvas, row);
        }
        area.cut_bottom(0.5);
        if area.height >= 2.4 && self.recent.len() >= 2 {
            let title = format_args!("Last {} games", self.recent.len());
            canvas.text(title, TextStyle::Label.left(), area.cut_top(1.1).left_middle());
            draw_trend(canvas, area, &self.recent, self.choice.ranking);
        }
    }

    /// The game as it starts or, if its board is then empty, from the middle of such a game.
    pub fn demo_setup(&self) -> Setup {
        const TIDY: &[&str] =
            &["..S.......", "LLSS...OO.", "ILTSZZ.OO.", "ILTTJZZLL.", "IJTSJJJTL.", "IJJSSOOTT."];
        const HIGH: &[&str] = &[
            "I.........",
            "IOO....T..",
            "IOOZZ.TTT.",
            "IJLLZZSOO.",
            "TJJLISSOO.",
            "TTJLISLLL.",
            "TZZSILJJJ.",
            "OOZZIITTJ.",
        ];
        const SPIN: &[&str] = &["....Z.....", "L..ZZS..OO", "L...ZSSJOO", "LL.IIIISJJ"];
        let mut setup = self.choice.setup.clone();
        let rows = match (setup.goal, setup.progression) {
            (Goal::Time(_), _) => SPIN,
            (_, Progression::Fixed) => TIDY,
            _ => HIGH,
        };
        if Game::new(&setup).board().stack_height() == 0 {
            setup.start.board = Board::from_rows(rows).expect("the stills are valid boards");
        }
        setup
    }

    /// Each picker has a run of clickable ids of its own, past those of the list.
    fn chips(&self, index: usize) -> Chips<'_, String> {
        let Picker { options, chosen, .. } = &self.pickers[index];
        Chips { options, chosen: *chosen, first_id: (index as u32 + 1) << 16, has_focus: index == self.focus }
    }
}

fn picks<'a>(store: &'a Store, owner: &str) -> &'a Picks {
    store.menu().picks.get(owner).unwrap_or(const { &Picks::new() })
}
