//! The settings, page by page. Every change is saved as it is made.

mod binding_page;
mod dial_page;
mod dials;
mod try_out;
mod typed;

use downstack_canvas::{Canvas, Rect, TextStyle, extras};
use downstack_core::{RuleSet, Side};
use downstack_kit::widgets::{Chips, ClickIds, Hint, Page, PageShape};
use downstack_kit::{Action, Context, Input, Nav, Registry, Scene, Summary, Transition, cycled};
use downstack_profile::Settings;
use downstack_theme::Colour;
use downstack_words::tr;

use self::binding_page::{BindingPage, Row};
use self::dial_page::DialPage;
use self::try_out::TryOut;

const TABS: [&str; 6] = [
    "settings-tab-handling",
    "settings-tab-keys",
    "settings-tab-pad",
    "settings-tab-video",
    "settings-tab-sound",
    "settings-tab-versus",
];
/// The last tab has several pages, with a row of its own to choose among them.
const VERSUS: usize = TABS.len() - 1;
const VERSUS_PAGES: [&str; 3] =
    ["settings-page-first-keys", "settings-page-second-keys", "settings-page-second-handling"];
const PAGES: usize = VERSUS + VERSUS_PAGES.len();
const ROW_PITCH: f32 = 1.02;

/// The page to open the settings on.
pub enum SettingsPage {
    /// The first.
    Handling,
    /// The first of those for two players.
    Versus,
}

/// Adds the `settings` scene, which also opens for a [`SettingsPage`], and its menu entry.
pub fn register(registry: &mut Registry) {
    let about = "Handling, keys, pads, video and sound.";
    registry.add("settings", |cx| SettingsScene::new(cx, SettingsPage::Handling));
    registry.add_for("settings", SettingsScene::new);
    registry.list_in_menu("Settings", about, "settings").summary = Some(summary);
}

fn summary(cx: &Context) -> Summary {
    let row = |dial: &dials::Dial| (tr(dial.label).into(), dial.shown(cx.settings()).to_string());
    dials::HANDLING[..dials::OF_HANDLING].iter().map(row).collect()
}

fn row_label(is_chosen: bool) -> TextStyle {
    let style = TextStyle::Body.left();
    if is_chosen { style.weight(650) } else { style.weight(500).dim() }
}

/// Draws chips whose options are the ids of messages.
fn draw_translated(chips: Chips<&str>, canvas: &mut Canvas, row: Rect) {
    let Chips { options, chosen, ids, has_focus } = chips;
    let labels: Vec<&str> = options.iter().map(|id| tr(id)).collect();
    Chips { options: &labels, chosen, ids, has_focus }.draw(canvas, row);
}

enum Tab {
    Dials(DialPage),
    Bindings(BindingPage),
}

struct SettingsScene {
    tabs: [Tab; PAGES],
    open: usize,
    ids: ClickIds,
    try_out: TryOut,
    /// A copy to draw from.
    settings: Settings,
}

impl SettingsScene {
    fn new(cx: &mut Context, page: SettingsPage) -> Self {
        let tabs = [
            Tab::Dials(DialPage::new(dials::HANDLING)),
            Tab::Bindings(BindingPage::new(false)),
            Tab::Bindings(BindingPage::new(true)),
            Tab::Dials(DialPage::new(dials::VIDEO)),
            Tab::Dials(DialPage::new(dials::SOUND)),
            Tab::Bindings(BindingPage::for_half(Side::First)),
            Tab::Bindings(BindingPage::for_half(Side::Second)),
            Tab::Dials(DialPage::for_second_player()),
        ];
        Self {
            tabs,
            open: if matches!(page, SettingsPage::Versus) { VERSUS } else { 0 },
            ids: ClickIds::default(),
            try_out: TryOut::new(RuleSet::Modern, 0, cx),
            settings: cx.settings().clone(),
        }
    }

    /// Whether the page wants every key, for a binding or a typed value.
    fn is_listening(&self) -> bool {
        match &self.tabs[self.open] {
            Tab::Dials(page) => page.is_typing(),
            Tab::Bindings(page) => page.is_listening(),
        }
    }

    fn chips(&self) -> Chips<'static, &'static str> {
        Chips { options: &TABS, chosen: self.open.min(VERSUS), ids: self.ids.row(0), has_focus: false }
    }

    fn versus_chips(&self) -> Option<Chips<'static, &'static str>> {
        let chosen = self.open.checked_sub(VERSUS)?;
        Some(Chips { options: &VERSUS_PAGES, chosen, ids: self.ids.row(1), has_focus: false })
    }

    fn draw_page(&self, canvas: &mut Canvas, mut area: Rect) {
        if let Some(chips) = self.versus_chips() {
            draw_translated(chips, canvas, Rect { height: 1.15, ..area.cut_top(1.8) });
        }
        let (about, is_warning) = match &self.tabs[self.open] {
            Tab::Dials(page) => page.about(&self.settings),
            Tab::Bindings(page) => page.about(&self.settings),
        };
        let theme = canvas.theme();
        let style =
            TextStyle::Body.sized(0.52).left().coloured(if is_warning { theme.bad } else { theme.dim });
        // It has room for two lines, and takes more from the list if a language needs it.
        let height = canvas.paragraph_height(&about, style, area.width - 1.0);
        let footer = area.cut_bottom(height.max(1.9));
        match &self.tabs[self.open] {
            Tab::Dials(page) => page.draw(canvas, area, &self.settings),
            Tab::Bindings(page) => page.draw(canvas, area, &self.settings),
        }
        extras::rule(canvas, footer.top_left().offset(0.0, 0.1), footer.width, theme.edge);
        canvas.paragraph(&about, style, footer.top_left().offset(0.5, 0.8), footer.width - 1.0);
    }

    fn draw_well(&self, canvas: &mut Canvas, area: Rect) {
        // The well is played with the ordinary keys and handling, which those pages do not change.
        if self.open >= VERSUS {
            return;
        }
        let (theme, well) = (canvas.theme(), self.try_out.draw(canvas, area, &self.settings));
        if self.try_out.is_running() {
            canvas.outlined(well.inset(-0.2, -0.2), 0.3, Colour::CLEAR, theme.accent);
        } else {
            let is_pointed = canvas.clickable(well, Nav::View.target());
            let style = TextStyle::Label.coloured(if is_pointed { theme.accent } else { theme.dim });
            canvas.text(
                tr("settings-try-here"),
                style.within(well.width - 0.4),
                well.centre().offset(0.0, -well.height / 5.0),
            );
        }
    }
}

impl Scene for SettingsScene {
    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        if self.try_out.is_running() && input.clicked().is_none() {
            self.try_out.input(input, cx);
            return Transition::Stay;
        }
        // A click elsewhere leaves the well.
        self.try_out.stop(cx);
        if !self.is_listening() {
            if input.is(Nav::Back) {
                return Transition::Pop;
            } else if self.open < VERSUS
                && (input.is(Nav::View)
                    || (input.is(Nav::Confirm) && matches!(self.tabs[self.open], Tab::Dials(_))))
            {
                if let Tab::Bindings(page) = &self.tabs[self.open] {
                    cx.set_rule_set(page.rule_set());
                }
                self.try_out.start(cx);
                return Transition::Stay;
            }
            let versus_page = self.versus_chips().and_then(|chips| Some(VERSUS + chips.picked(input)?));
            self.open = self.chips().picked(input).or(versus_page).unwrap_or(cycled(
                self.open,
                input.tabbing(),
                PAGES,
            ));
        }
        match &mut self.tabs[self.open] {
            Tab::Dials(page) => page.input(input, cx),
            Tab::Bindings(page) => page.input(input, cx),
        }
        Transition::Stay
    }

    fn update(&mut self, cx: &mut Context) -> Transition {
        if self.settings != *cx.settings() {
            self.settings = cx.settings().clone();
        }
        match &mut self.tabs[self.open] {
            Tab::Dials(page) => page.update(),
            Tab::Bindings(page) => page.update(cx),
        }
        self.try_out.update(cx);
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas) {
        let Page { mut area, shape } = Page::of(canvas);
        match shape {
            PageShape::Wide => {
                self.draw_well(canvas, area.cut_right(9.4));
                area.cut_right((area.width - 20.0).clamp(0.9, 3.0));
            }
            PageShape::Tall => self.draw_well(canvas, area.cut_bottom(area.height - 20.1).inset(0.0, 0.3)),
            PageShape::Small if self.try_out.is_running() => return self.draw_well(canvas, area),
            PageShape::Small => {}
        }
        let mut header = area.cut_top(2.9);
        header.cut_bottom(0.9);
        let labels: f32 = TABS.iter().map(|&tab| canvas.text_width(tr(tab), TextStyle::Body) + 0.7).sum();
        let tabs = header.cut_right(labels.max(14.6).min(header.width - 6.0));
        let style = TextStyle::Title.left().within((header.width - 0.6).max(5.3));
        canvas.text(tr("settings-title"), style, header.left_middle());
        draw_translated(self.chips(), canvas, tabs.inset(0.0, 0.42));
        self.draw_page(canvas, area);
    }

    fn takes_text(&self) -> bool {
        self.is_listening()
    }

    fn hints(&self) -> &[Hint] {
        const CONFIRM: &[Action] = &[Action::Nav(Nav::Confirm)];
        const REMOVE: &[Action] = &[Action::Nav(Nav::Remove)];
        const PAGE: Hint = Hint::new(&[Action::Nav(Nav::Next)], "settings-hint-page");
        const TRYING: &[Hint] = &[
            Hint::new(&[Action::Nav(Nav::Pause)], "settings-hint-done"),
            Hint::new(&[Action::Nav(Nav::Undo)], "settings-hint-undo"),
            Hint::new(&[Action::Nav(Nav::Redo)], "settings-hint-redo"),
            Hint::new(&[Action::Nav(Nav::Retry)], "settings-hint-empty-well"),
        ];
        const DEFAULT: Hint = Hint::new(REMOVE, "settings-hint-default");
        const ADD: Hint = Hint::new(CONFIRM, "settings-hint-add");
        const CLEAR: Hint = Hint::new(REMOVE, "settings-hint-unbind");
        const RESET: Hint = Hint::new(CONFIRM, "settings-hint-reset");
        const TRY: Hint = Hint::new(&[Action::Nav(Nav::View)], "settings-hint-try");
        const TYPE: Hint = Hint::new(&[Action::Nav(Nav::ViewOther)], "settings-hint-type");
        const TYPING: &[Hint] = &[
            Hint::new(CONFIRM, "settings-hint-set"),
            Hint::new(&[Action::Nav(Nav::Back)], "settings-hint-cancel"),
        ];
        let has_well = self.open < VERSUS;
        match &self.tabs[self.open] {
            _ if self.try_out.is_running() => TRYING,
            Tab::Dials(page) if page.is_typing() => TYPING,
            _ if self.is_listening() => &[],
            Tab::Dials(page) if page.can_type() && has_well => {
                &[Hint::CHANGE, TYPE, DEFAULT, TRY, PAGE, Hint::BACK]
            }
            Tab::Dials(page) if page.can_type() => &[Hint::CHANGE, TYPE, DEFAULT, PAGE, Hint::BACK],
            Tab::Dials(_) if has_well => &[Hint::CHANGE, DEFAULT, TRY, PAGE, Hint::BACK],
            Tab::Dials(_) => &[Hint::CHANGE, DEFAULT, PAGE, Hint::BACK],
            Tab::Bindings(page) => match (page.chosen(), has_well) {
                (Row::Scope, _) => &[Hint::CHANGE, TRY, PAGE, Hint::BACK],
                (Row::Action(action), _) if !page.is_used(action) => &[TRY, PAGE, Hint::BACK],
                (Row::Action(_), true) => &[ADD, CLEAR, TRY, PAGE, Hint::BACK],
                (Row::Action(_), false) => &[ADD, CLEAR, PAGE, Hint::BACK],
                (Row::Reset, true) => &[RESET, TRY, PAGE, Hint::BACK],
                (Row::Reset, false) => &[RESET, PAGE, Hint::BACK],
            },
        }
    }
}
