//! The first start: a lesson for a newcomer, or the keys and handling of a game that the player knows.

mod lesson;
mod presets;
mod steps;

use downstack_canvas::{Canvas, Rect, TextStyle};
use downstack_kit::widgets::{Hint, List, Page};
use downstack_kit::{Action, Context, Customise, Input, Nav, Registry, Scene, Transition};
use downstack_profile::{FigureLevel, MenuState, Settings};
use downstack_words::tr;

use self::lesson::Lesson;
use self::presets::PresetList;
use super::MENU;
use super::logo::{Logo, draw_logo};

pub(super) const NAME: &str = "welcome";
/// Among the saved values, it says that the offer has been answered.
const ANSWERED: &str = "welcome/answered";
const OFFERS: [(&str, &str); 3] = [
    ("welcome-new", "welcome-new-about"),
    ("welcome-played", "welcome-played-about"),
    ("welcome-menu", "welcome-menu-about"),
];

/// The plugin that adds the `welcome`, `lesson` and `presets` scenes, and a menu entry.
pub fn register_welcome(registry: &mut Registry) {
    registry.add(NAME, Welcome::new);
    registry.add(Lesson::NAME, Lesson::new);
    registry.add(PresetList::NAME, PresetList::new);
    registry.list_in_menu(
        "First steps",
        "A one-minute lesson, or the keys and handling of a game that you know.",
        NAME,
    );
}

/// Whether a player is at the window who has yet to choose or change anything.
pub(super) fn is_due(cx: &Context) -> bool {
    let untouched = Settings { key_names: cx.settings().key_names.clone(), ..Settings::default() };
    cx.is_live()
        && cx.saved::<bool>(ANSWERED).is_none()
        && *cx.menu_state() == MenuState::default()
        && *cx.settings() == untouched
}

struct Welcome {
    /// If so, it stands where the menu will.
    is_first_start: bool,
    list: List,
    /// Whether the player went on to the lesson. It then gives way as soon as they are back.
    is_answered: bool,
    is_sound_on: bool,
}

impl Welcome {
    fn new(cx: &mut Context) -> Self {
        Self {
            is_first_start: is_due(cx),
            list: List::new(OFFERS.len(), 2.5),
            is_answered: false,
            is_sound_on: false,
        }
    }

    fn give_way(&self, cx: &mut Context) -> Transition {
        cx.save(ANSWERED, true);
        if self.is_first_start { Transition::replace(MENU) } else { Transition::Pop }
    }
}

impl Scene for Welcome {
    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        match self.list.input(input).then(|| self.list.chosen()) {
            Some(0) => {
                if self.is_first_start {
                    cx.change_settings(|settings| settings.figures = FigureLevel::Minimal);
                    cx.change_menu_state(|menu| menu.entry = "Marathon".into());
                }
                self.is_answered = true;
                Transition::push(Lesson::NAME)
            }
            Some(1) => Transition::push(PresetList::NAME),
            None if !input.is(Nav::Back) => Transition::Stay,
            _ => self.give_way(cx),
        }
    }

    fn update(&mut self, cx: &mut Context) -> Transition {
        self.is_sound_on = cx.settings().sound.on;
        if self.is_answered { self.give_way(cx) } else { Transition::Stay }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let page = Page::of(canvas).area;
        let mut area = Rect::around(page.centre(), page.width.min(18.0), 16.0);
        draw_logo(canvas, Logo { at: area.cut_top(3.0).centre(), centred: true, scale: 1.3, arrival: 1.0 });
        let style = TextStyle::Body.within(area.width);
        canvas.text(tr("welcome-about"), style, area.cut_top(2.6).centre());
        self.list.draw(canvas, area.cut_top(self.list.height()), |canvas, index, row| {
            let at = row.left_middle().offset(0.0, -0.42);
            canvas.text(tr(OFFERS[index].0), self.list.label_style(index).within(row.width), at);
            canvas.text(
                tr(OFFERS[index].1),
                TextStyle::Caption.left().within(row.width),
                at.offset(0.0, 0.92),
            );
        });
        let sound = if self.is_sound_on { tr("welcome-sound-on") } else { tr("welcome-sound-off") };
        let said = canvas.text(sound, style.dim(), area.centre());
        canvas.clickable(said, Nav::Sound.target());
    }

    fn hints(&self) -> &[Hint] {
        const SKIP: Hint = Hint::new(&[Action::Nav(Nav::Back)], "welcome-hint-skip");
        if self.is_first_start {
            &[Hint::CHOOSE, Hint::SELECT, SKIP]
        } else {
            &[Hint::CHOOSE, Hint::SELECT, Hint::BACK]
        }
    }
}
