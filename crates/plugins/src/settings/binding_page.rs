//! A page that binds keys, or the buttons of a pad.

use std::time::Duration;

use downstack_canvas::{Canvas, Rect, TextStyle};
use downstack_core::{RuleSet, Side};
use downstack_kit::widgets::{Chips, ClickIds, List};
use downstack_kit::{Context, Customise, Input, Nav, control_name, cycled};
use downstack_profile::{Bindable, Bindings, Control, Key, Settings, VersusSettings};
use downstack_words::tr;

use super::{ROW_PITCH, draw_translated, row_label};

/// A pad has no button to spare for cancelling, so waiting does.
const LISTEN_FOR: Duration = Duration::from_secs(5);
const SCOPES: [&str; 4] =
    ["settings-scope-all", "settings-scope-nes", "settings-scope-game-boy", "settings-scope-arcade"];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Row {
    Scope,
    Action(Bindable),
    Reset,
}

pub(super) struct BindingPage {
    is_for_pad: bool,
    /// The half of a split keyboard that it binds, in place of the ordinary controls.
    half: Option<Side>,
    /// An index into `RuleSet::ALL`. The modern rules' bindings serve any rule set without its own.
    scope: usize,
    scope_ids: ClickIds,
    list: List,
    listening_until: Option<Duration>,
}

impl BindingPage {
    pub fn new(is_for_pad: bool) -> Self {
        Self {
            is_for_pad,
            half: None,
            scope: 0,
            scope_ids: ClickIds::default(),
            list: List::new(Bindable::ALL.len() + 2, ROW_PITCH),
            listening_until: None,
        }
    }

    pub fn for_half(side: Side) -> Self {
        let list = List::new(VersusSettings::MOVES.len() + 1, ROW_PITCH * 1.2);
        Self { half: Some(side), list, ..Self::new(false) }
    }

    pub fn is_listening(&self) -> bool {
        self.listening_until.is_some()
    }

    pub fn update(&mut self, cx: &mut Context) {
        self.listening_until.take_if(|until| *until <= cx.now());
        if let Some(until) = self.listening_until {
            cx.wake_at(until);
        }
    }

    pub fn input(&mut self, input: Input, cx: &mut Context) {
        if let (true, Row::Action(action)) = (self.is_listening(), self.chosen()) {
            return self.listen(input, action, cx);
        }
        let is_confirmed = self.list.input(input);
        self.scope = self.scopes().picked(input).unwrap_or(self.scope);
        match self.chosen() {
            Row::Scope if input.is(Nav::Confirm) => self.scope = cycled(self.scope, 1, SCOPES.len()),
            Row::Action(action) if !self.is_used(action) => {}
            Row::Action(_) if is_confirmed => self.listening_until = Some(cx.now() + LISTEN_FOR),
            Row::Action(action) if input.is(Nav::Remove) => self.change(cx, action, |mine| mine.clear()),
            Row::Reset if is_confirmed => {
                let source = match self.rule_set() {
                    RuleSet::Modern => self.bindings(&Settings::default()).clone(),
                    _ => cx.settings().bindings.clone(),
                };
                for action in Bindable::ALL {
                    self.change(cx, action, |mine| *mine = self.mine(&source, action).collect());
                }
            }
            _ => {}
        }
    }

    fn listen(&mut self, input: Input, action: Bindable, cx: &mut Context) {
        let is_escape = input.control() == Some(Control::Key(Key::Escape));
        match input
            .control()
            .filter(|&control| self.owns(control) && control != Control::Key(Key::Other) && !is_escape)
        {
            Some(control) => {
                self.change(cx, action, |mine| match mine.iter().position(|&bound| bound == control) {
                    Some(index) => _ = mine.remove(index),
                    None => mine.push(control),
                })
            }
            // Ctrl alone is neither: it is reported when it comes up, or as part of a chord.
            None if input.control().is_none() && input.clicked().is_none() && !input.is(Nav::Back) => return,
            None => {}
        }
        self.listening_until = None;
    }

    /// Edits the controls that this page's device has for `action`.
    fn change(&self, cx: &mut Context, action: Bindable, edit: impl FnOnce(&mut Vec<Control>)) {
        let rule_set = self.rule_set();
        let mut bindings = self.bindings(cx.settings()).clone();
        let (mut mine, others): (Vec<_>, Vec<_>) =
            bindings.controls(action).iter().partition(|&&control| self.owns(control));
        edit(&mut mine);
        if mine.len() + others.len() > Bindings::MOST {
            return cx.notify(tr!("settings-too-many-controls", count = Bindings::MOST));
        }
        bindings.set(action, if self.is_for_pad { [others, mine].concat() } else { [mine, others].concat() });
        cx.change_settings(|settings| {
            if let Some(side) = self.half {
                settings.versus.keys[side.index()] = bindings;
            } else if rule_set == RuleSet::Modern {
                settings.own_bindings.remove(&rule_set);
                settings.bindings = bindings;
            } else if bindings == settings.bindings {
                settings.own_bindings.remove(&rule_set);
            } else {
                settings.own_bindings.insert(rule_set, bindings);
            }
        });
    }

    /// What to say under the list, and whether it is a warning.
    pub fn about(&self, settings: &Settings) -> (String, bool) {
        let by_device = |for_keys, for_pad| if self.is_for_pad { for_pad } else { for_keys };
        let id = match self.chosen() {
            Row::Action(_) if self.is_listening() => by_device("settings-press-key", "settings-press-button"),
            Row::Action(action) => {
                let clash = self
                    .mine(self.bindings(settings), action)
                    .find_map(|control| Some((control, self.rival(settings, action, control)?)));
                match clash {
                    Some((control, other)) => {
                        let control = control_name(settings, control);
                        return (
                            tr!("settings-clash", control = &control, action = &other).to_string(),
                            true,
                        );
                    }
                    None if matches!(action, Bindable::Play(_))
                        && self.mine(self.bindings(settings), action).next().is_none() =>
                    {
                        return (tr("settings-unbound").into(), true);
                    }
                    None if self.half.is_some() => "settings-split-keys",
                    None => by_device("settings-several-keys", "settings-several-buttons"),
                }
            }
            Row::Scope if settings.own_bindings.contains_key(&self.rule_set()) => "settings-own-bindings",
            Row::Scope => "settings-shared-bindings",
            Row::Reset if self.rule_set() == RuleSet::Modern => {
                by_device("settings-reset-keys", "settings-reset-buttons")
            }
            Row::Reset => by_device("settings-reset-keys-to-all", "settings-reset-buttons-to-all"),
        };
        (tr(id).into(), false)
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, settings: &Settings) {
        self.list.draw(canvas, area, |canvas, index, mut row| {
            let (label, at) =
                (row_label(index == self.list.chosen()).within(6.0), row.cut_left(6.2).left_middle());
            match self.row(index) {
                Row::Scope => {
                    canvas.text(tr("settings-rule-set"), label, at);
                    draw_translated(self.scopes(), canvas, row.inset(0.0, 0.04));
                }
                Row::Action(action) if !self.is_used(action) => {
                    canvas.text(action.label(), label, at);
                    canvas.text(
                        tr("settings-action-unused"),
                        TextStyle::Caption.left().within(row.width),
                        row.left_middle(),
                    );
                }
                Row::Action(action) => {
                    canvas.text(action.label(), label, at);
                    self.draw_caps(canvas, row.inset(0.0, 0.07), settings, action);
                }
                Row::Reset => _ = canvas.text(tr("settings-reset"), label, at),
            }
        });
    }

    fn draw_caps(&self, canvas: &mut Canvas, mut row: Rect, settings: &Settings, action: Bindable) {
        let (theme, bindings) = (canvas.theme(), self.bindings(settings));
        let is_listening = self.is_listening() && self.chosen() == Row::Action(action);
        let share =
            row.width / (self.mine(bindings, action).count() + usize::from(is_listening)).max(1) as f32;
        let mut cap = |name: &dyn std::fmt::Display, outline, ink| {
            let style = TextStyle::Body.sized(0.48).weight(600).coloured(ink).within(share - 0.6);
            let width = (canvas.text_width(name, style) + 0.5).max(0.9);
            let area = Rect { width, ..row.cut_left(width + 0.15) };
            canvas.outlined(area, 0.18, theme.panel, outline);
            canvas.text(name, style, area.centre());
        };
        for control in self.mine(bindings, action) {
            let (outline, ink) = if self.rival(settings, action, control).is_some() {
                (theme.bad, theme.bad)
            } else {
                (theme.edge, theme.text)
            };
            cap(&control_name(settings, control), outline, ink);
        }
        if is_listening {
            cap(&tr("settings-listening"), theme.accent, theme.accent);
        }
    }

    fn bindings<'a>(&self, settings: &'a Settings) -> &'a Bindings {
        self.half.map_or(settings.bindings_for(self.rule_set()), |side| &settings.versus.keys[side.index()])
    }

    fn row(&self, index: usize) -> Row {
        if self.half.is_some() {
            return VersusSettings::MOVES.get(index).map_or(Row::Reset, |&action| Row::Action(action));
        }
        match index.checked_sub(1) {
            None => Row::Scope,
            Some(index) => Bindable::ALL.get(index).map_or(Row::Reset, |&action| Row::Action(action)),
        }
    }

    pub fn chosen(&self) -> Row {
        self.row(self.list.chosen())
    }

    pub fn rule_set(&self) -> RuleSet {
        RuleSet::ALL[self.scope]
    }

    fn scopes(&self) -> Chips<'static, &'static str> {
        Chips {
            options: &SCOPES,
            chosen: self.scope,
            ids: self.scope_ids,
            has_focus: self.chosen() == Row::Scope,
        }
    }

    pub fn is_used(&self, action: Bindable) -> bool {
        !matches!(action, Bindable::Play(button) if !self.rule_set().default_rules().has_button(button))
    }

    /// Another action that `control` is bound to.
    fn rival(&self, settings: &Settings, action: Bindable, control: Control) -> Option<String> {
        let is_other = |&other: &Bindable| other != action && self.is_used(other) && self.is_used(action);
        let own = self.bindings(settings).actions(control).find(is_other).map(|other| other.label().into());
        own.or_else(|| {
            let opponent = self.half?.other().index();
            let theirs = settings.versus.keys[opponent].actions(control).next();
            let pauses = settings.bindings_for(RuleSet::Modern).controls(Bindable::Pause).contains(&control);
            let theirs = theirs.map(|other| {
                tr!("settings-action-of-player", action = other.label(), player = opponent + 1).to_string()
            });
            theirs.or(pauses.then(|| Bindable::Pause.label().into()))
        })
    }

    fn owns(&self, control: Control) -> bool {
        match self.half {
            Some(_) => matches!(control, Control::Key(_)),
            None => matches!(control, Control::Pad(_)) == self.is_for_pad,
        }
    }

    fn mine(&self, bindings: &Bindings, action: Bindable) -> impl Iterator<Item = Control> {
        bindings.controls(action).iter().copied().filter(|&control| self.owns(control))
    }
}
