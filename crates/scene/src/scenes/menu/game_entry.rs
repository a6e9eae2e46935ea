use downstack_canvas::{Canvas, Rect, TextStyle};
use downstack_core::{Board, Game, Goal, Progression, Setup};
use downstack_kit::widgets::{Chips, ClickIds, draw_trend};
use downstack_kit::wording::{result, result_height};
use downstack_kit::{Context, Input, cycled};
use downstack_profile::{Choice, Labelled, Mode, Selector};

const RECENT_GAMES: usize = 30;
const CHIP_HEIGHT: f32 = 1.15;
/// Chooses among the modes of a group.
const GROUP_SELECTOR: Labelled = Labelled::new("Rules", "Mode");

/// A line of the menu that starts a game: one mode, or a group of them.
pub(super) struct GameEntry {
    pub name: Labelled,
    modes: Vec<Mode>,
    focus: usize,
    ids: ClickIds,
    // The rest is as of the last refresh.
    pub best: Option<String>,
    mode: usize,
    selectors: Vec<Selector>,
    recent: Vec<f32>,
    choice: Choice,
}

impl GameEntry {
    pub fn all(cx: &Context) -> Vec<Self> {
        let mut entries: Vec<Self> = Vec::new();
        for mode in cx.modes() {
            let group =
                entries.iter_mut().find(|entry| mode.group.is_some() && entry.modes[0].group == mode.group);
            match group {
                Some(entry) => entry.modes.push(mode.clone()),
                None => entries.push(Self {
                    name: Labelled::as_written(mode.group.as_ref().unwrap_or(&mode.name)),
                    modes: vec![mode.clone()],
                    focus: 0,
                    ids: ClickIds::default(),
                    best: None,
                    mode: 0,
                    selectors: Vec::new(),
                    recent: Vec::new(),
                    choice: Choice::default(),
                }),
            }
        }
        entries.iter_mut().for_each(|entry| entry.refresh(cx));
        entries
    }

    pub fn mode(&self) -> &Mode {
        &self.modes[self.mode]
    }

    pub fn selector_count(&self) -> usize {
        self.selectors.len()
    }

    pub fn refresh(&mut self, cx: &Context) {
        let names = self.modes.iter().map(|mode| Labelled::as_written(&mode.name)).collect();
        let group = Selector::new(GROUP_SELECTOR, names, cx.menu_state().picks_of(&self.name.id), 0);
        self.mode = group.chosen;
        self.selectors = self.mode().selectors(cx.menu_state().picks_of(&self.mode().id));
        if self.modes.len() > 1 {
            self.selectors.insert(0, group);
        }
        self.focus = self.focus.min(self.selectors.len().saturating_sub(1));

        let choice = cx.choice_of(self.mode());
        let table = cx.records().table(choice.table());
        self.best = table.and_then(|table| table.best()).map(|best| format!("best {}", result(best)));
        let games = table.map_or(&[][..], |table| table.games()).iter().rev().filter(|game| game.counts());
        self.recent = games.take(RECENT_GAMES).map(result_height).collect();
        self.recent.reverse();
        self.choice = choice;
    }

    pub fn input(&mut self, input: Input, cx: &mut Context) {
        self.focus = cycled(self.focus, input.tabbing(), self.selectors.len());
        let picked =
            (0..self.selectors.len()).find_map(|index| Some((index, self.chips(index).picked(input)?)));
        let Some((index, option)) = picked else { return };
        let owner = if index == 0 && self.modes.len() > 1 { &*self.name.id } else { &self.mode().id };
        cx.change_menu_state(|menu| menu.pick(owner, &self.selectors[index], option));
        self.focus = index;
        self.refresh(cx);
    }

    /// The selectors and, in any room that they leave, the trend of recent games.
    pub fn draw_options(&self, canvas: &mut Canvas, mut area: Rect) {
        let are_labels_above = self.selectors.len() <= 2;
        let pitch =
            if are_labels_above { 2.55 } else { (area.height / self.selectors.len() as f32).min(1.5) };
        for (index, selector) in self.selectors.iter().enumerate() {
            let mut row = area.cut_top(pitch);
            let label = if are_labels_above { row.cut_top(0.95) } else { row.cut_left(2.3) };
            row.height = CHIP_HEIGHT.min(pitch - 0.15);
            let label = Rect { height: label.height.min(row.height), ..label };
            canvas.text(
                &selector.name.label,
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

    fn chips(&self, index: usize) -> Chips<'_, Labelled> {
        let Selector { options, chosen, .. } = &self.selectors[index];
        Chips { options, chosen: *chosen, ids: self.ids.row(index), has_focus: index == self.focus }
    }
}
