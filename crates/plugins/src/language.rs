//! The list of languages. Each is put in use as it is reached, so a player can look for one that they can read.

use downstack_canvas::{Canvas, TextStyle};
use downstack_kit::widgets::{Hint, List, page};
use downstack_kit::{Context, Customise, Input, Nav, Registry, Scene, Transition};
use downstack_words::{Language, tr};

const WIDTH: f32 = 20.0;
/// It is only ever shown when English stands in.
const NO_FONT: &str = "No font has this language's letters. Install one, such as Noto Sans CJK for Japanese, \
                       Korean and Chinese, and start the game again.";

/// Adds the `language` scene and its menu entry.
pub fn register(registry: &mut Registry) {
    registry.add_to_menu("Language", "The language of menus and messages.", LanguageScene::new);
}

struct LanguageScene {
    languages: Vec<Language>,
    /// The name of the one that suits the system.
    system: String,
    lacks_font: bool,
    /// The system's language, then each of `languages`.
    list: List,
}

impl LanguageScene {
    fn new(cx: &mut Context) -> Self {
        cx.reload_languages();
        let mut scene = Self {
            languages: Vec::new(),
            system: String::new(),
            lacks_font: false,
            list: List::new(0, 1.45),
        };
        scene.language_changed(cx);
        scene
    }

    fn language(&self, row: usize) -> Option<&Language> {
        self.languages.get(row.checked_sub(1)?)
    }
}

impl Scene for LanguageScene {
    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        let before = self.list.chosen();
        self.list.input(input);
        if self.list.chosen() != before {
            cx.choose_language(self.language(self.list.chosen()).map(|language| language.code.clone()));
        }
        if input.is(Nav::Back) || input.is(Nav::Confirm) { Transition::Pop } else { Transition::Stay }
    }

    /// Also runs when the player's files have been read again.
    fn language_changed(&mut self, cx: &mut Context) {
        self.languages = cx.languages();
        let place = |code| self.languages.iter().position(|language| language.code == code);
        self.system = self.languages[place(cx.system_language()).unwrap_or(0)].name.clone();
        self.lacks_font = cx.chosen_language().unwrap_or(cx.system_language()) != cx.language();
        self.list.set_len(self.languages.len() + 1);
        self.list.choose(cx.chosen_language().and_then(place).map_or(0, |index| index + 1));
    }

    fn draw(&self, canvas: &mut Canvas) {
        let mut area = page(canvas, tr("language-title"));
        area.width = area.width.min(WIDTH);
        let (note, style) = match self.lacks_font {
            true => (NO_FONT, TextStyle::Caption.left().coloured(canvas.theme().bad)),
            false => (tr("language-note"), TextStyle::Caption.left()),
        };
        let footer = area.cut_bottom(canvas.paragraph_height(note, style, area.width) + 0.5);
        canvas.paragraph(note, style, footer.top_left().offset(0.0, 0.7), footer.width);
        self.list.draw(canvas, area, |canvas, index, row| {
            let style = self.list.label_style(index).within(row.width - 3.0);
            match self.language(index) {
                Some(language) => {
                    canvas.text(&language.name, style, row.left_middle());
                    canvas.text(&language.code, TextStyle::Caption.right().within(2.8), row.right_middle())
                }
                None => canvas.text(tr!("language-system", name = &self.system), style, row.left_middle()),
            };
        });
    }

    fn hints(&self) -> &[Hint] {
        &[Hint::CHOOSE, Hint::BACK]
    }
}
