//! The keys and handling that other games start with.

use downstack_canvas::{Canvas, Rect, TextStyle};
use downstack_core::{Button, Handling, InitialAction, Kicks, Micros, RuleSet, SoftDrop};
use downstack_kit::widgets::{Hint, Legend, List, Page, PageShape, draw_button};
use downstack_kit::wording::milliseconds;
use downstack_kit::{Action, Context, Customise, Input, Nav, Scene, Transition, control_name};
use downstack_profile::{Bindable, Bindings, Control, Key, Settings};
use downstack_words::tr;

struct Preset {
    /// A proper name, or the id of a description.
    name: &'static str,
    /// DAS and ARR, in microseconds.
    shifting: [i64; 2],
    soft_drop: u8,
    /// For turning and holding.
    initial: Option<InitialAction>,
    kicks: Kicks,
    /// Where they are not Downstack's.
    keys: &'static [(Bindable, &'static [Key])],
    /// What the menu then opens on.
    entry: Option<&'static str>,
}

const FRAMES_10_AND_2: [i64; 2] = [166_667, 33_333];
const CLOCKWISE: Bindable = Bindable::Play(Button::Clockwise);
const ANTICLOCKWISE: Bindable = Bindable::Play(Button::Anticlockwise);
const HALF_TURN: Bindable = Bindable::Play(Button::HalfTurn);
const HOLD: Bindable = Bindable::Play(Button::Hold);
const OWN: Preset = Preset {
    name: "Downstack",
    shifting: [167_000, 33_000],
    soft_drop: 20,
    initial: None,
    kicks: Kicks::SrsPlus,
    keys: &[],
    entry: None,
};
const PRESETS: [Preset; 6] = [
    Preset {
        name: "TETR.IO",
        shifting: FRAMES_10_AND_2,
        soft_drop: 6,
        keys: &[(ANTICLOCKWISE, &[Key::KeyZ, Key::ControlLeft])],
        ..OWN
    },
    Preset {
        name: "Jstris",
        shifting: [133_000, 10_000],
        initial: Some(InitialAction::Off),
        kicks: Kicks::Srs,
        keys: &[(CLOCKWISE, &[Key::ArrowUp]), (HOLD, &[Key::KeyC]), (Bindable::Retry, &[Key::F4, Key::KeyR])],
        ..OWN
    },
    Preset {
        name: "Techmino",
        shifting: FRAMES_10_AND_2,
        soft_drop: 30,
        initial: Some(InitialAction::Hold),
        keys: &[
            (CLOCKWISE, &[Key::KeyX]),
            (HALF_TURN, &[Key::KeyC]),
            (Bindable::Play(Button::HardDrop), &[Key::ArrowUp]),
            (HOLD, &[Key::Space]),
        ],
        ..OWN
    },
    Preset {
        name: "presets-console",
        shifting: FRAMES_10_AND_2,
        initial: Some(InitialAction::Hold),
        kicks: Kicks::Srs,
        keys: &[(HALF_TURN, &[])],
        ..OWN
    },
    Preset {
        name: "NES",
        shifting: [266_667, 100_000],
        soft_drop: 30,
        initial: Some(InitialAction::Off),
        keys: &[(CLOCKWISE, &[Key::KeyX]), (HALF_TURN, &[])],
        entry: Some("Classic"),
        ..OWN
    },
    OWN,
];

impl Preset {
    fn is_in_force(&self, settings: &Settings) -> bool {
        let mut applied = settings.clone();
        self.apply(&mut applied);
        applied == *settings
    }

    /// The buttons of pads stay as they are.
    fn apply(&self, settings: &mut Settings) {
        let (mut handling, usual) = (Handling::default(), Bindings::default());
        [handling.das, handling.arr] = self.shifting.map(Micros::from_micros);
        handling.soft_drop = SoftDrop::Factor(self.soft_drop);
        [handling.irs, handling.ihs] = [self.initial.unwrap_or_default(); 2];
        (settings.handling, settings.kicks) = (handling, self.kicks);
        let is_pad = |control: &&Control| matches!(control, Control::Pad(_));
        for action in
            Bindable::ALL.into_iter().filter(|action| matches!(action, Bindable::Play(_) | Bindable::Retry))
        {
            let mut controls: Vec<_> = match self.keys.iter().find(|(listed, _)| *listed == action) {
                Some((_, keys)) => keys.iter().copied().map(Control::Key).collect(),
                None => usual.controls(action).iter().filter(|control| !is_pad(control)).copied().collect(),
            };
            controls.extend(settings.bindings.controls(action).iter().filter(is_pad));
            settings.bindings.set(action, controls);
        }
    }
}

pub(super) struct PresetList {
    list: List,
    /// The settings as the chosen preset would leave them.
    preview: Settings,
    legend: Legend,
    /// Whether the player has been warned that this would replace what they set themselves.
    is_asking: bool,
}

impl PresetList {
    pub const NAME: &str = "presets";

    pub fn new(_: &mut Context) -> Self {
        Self {
            list: List::new(PRESETS.len(), 1.45),
            preview: Settings::default(),
            legend: Legend::default(),
            is_asking: false,
        }
    }

    fn draw_preview(&self, canvas: &mut Canvas, area: Rect) {
        canvas.panel(area);
        let (handling, mut inside) = (self.preview.handling, area.inset(0.7, 0.5));
        let mut foot = inside.cut_bottom(1.3);
        draw_button(
            canvas,
            foot.cut_right(4.4),
            if self.is_asking { tr("presets-replace") } else { tr("presets-use") },
        );
        let style = TextStyle::Caption.left().within(foot.width - 0.3);
        if self.is_asking {
            canvas.text(tr("presets-warning"), style.coloured(canvas.theme().bad), foot.left_middle());
        } else {
            canvas.text(tr("presets-note"), style, foot.left_middle());
        }
        inside.cut_bottom(0.3);
        self.legend.draw(canvas, inside.cut_left(inside.width / 2.0 - 0.6));
        inside.cut_left(1.2);
        let pitch = inside.height / Legend::MOST_ROWS as f32;
        let rows = [
            (tr("presets-das"), milliseconds(handling.das).to_string()),
            (tr("presets-arr"), milliseconds(handling.arr).to_string()),
            (tr("presets-soft-drop"), format!("{}×", PRESETS[self.list.chosen()].soft_drop)),
            (tr("presets-kicks"), if self.preview.kicks == Kicks::Srs { "SRS" } else { "SRS+" }.into()),
        ];
        for (label, value) in rows {
            let (row, style) = (inside.cut_top(pitch), TextStyle::Figure.sized(0.6).right());
            let room = row.width - canvas.text_width(&value, style) - 0.3;
            canvas.text(label, TextStyle::Caption.left().within(room), row.left_middle());
            canvas.text(value, style, row.right_middle());
        }
    }
}

impl Scene for PresetList {
    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        // A click on a game only shows its keys.
        let was_chosen = self.list.chosen();
        let is_confirmed = self.list.input(input) && !self.list.is_clicked(input);
        self.is_asking &= was_chosen == self.list.chosen();
        if !is_confirmed {
            return if input.is(Nav::Back) { Transition::Pop } else { Transition::Stay };
        } else if !self.is_asking && !PRESETS.iter().any(|preset| preset.is_in_force(cx.settings())) {
            self.is_asking = true;
            return Transition::Stay;
        }
        let preset = &PRESETS[self.list.chosen()];
        cx.change_settings(|settings| preset.apply(settings));
        if let Some(entry) = preset.entry {
            cx.change_menu_state(|menu| menu.entry = entry.into());
        }
        // The welcome goes on to the menu.
        cx.forward(Nav::Back);
        Transition::Pop
    }

    fn update(&mut self, cx: &mut Context) -> Transition {
        self.preview = cx.settings().clone();
        PRESETS[self.list.chosen()].apply(&mut self.preview);
        self.legend = Legend::new(RuleSet::Modern, |button| {
            let mut controls = self.preview.bindings.controls(Bindable::Play(button)).iter();
            let key = controls.find(|control| matches!(control, Control::Key(_)))?;
            Some(control_name(&self.preview, *key).to_string())
        });
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas) {
        let Page { mut area, shape } = Page::titled(canvas, tr("presets-title"));
        let list = if shape == PageShape::Wide {
            area.cut_left(11.0)
        } else {
            area.cut_top(self.list.height() + 0.2)
        };
        area.cut_left(if shape == PageShape::Wide { 1.0 } else { 0.0 });
        self.list.draw(canvas, list, |canvas, index, row| {
            let style = self.list.label_style(index).sized(0.72).within(row.width);
            canvas.text(tr(PRESETS[index].name), style, row.left_middle());
        });
        self.draw_preview(canvas, Rect { width: area.width.min(20.0), height: area.height.min(9.4), ..area });
    }

    fn hints(&self) -> &[Hint] {
        const { &[Hint::CHOOSE, Hint::new(&[Action::Nav(Nav::Confirm)], "presets-use"), Hint::BACK] }
    }
}
