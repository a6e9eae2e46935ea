//! The theme picker. The whole screen wears the theme that the list is on.

mod sample;

use std::path::PathBuf;

use downstack_canvas::{Canvas, Rect, TextStyle, extras};
use downstack_kit::widgets::{Hint, List, Page, PageShape};
use downstack_kit::{Action, Context, Customise, Input, Nav, Registry, Reply, Scene, Transition};
use downstack_play::Aids;
use downstack_words::{tr, tr_written};

use self::sample::Sample;

/// Adds the `themes` scene and its menu entry.
pub fn register(registry: &mut Registry) {
    let about = "Backdrops, blocks, effects and sounds. Copy one to make your own.";
    registry.add("themes", Themes::new);
    registry.list_in_menu("Themes", about, "themes").demo = Some(sample::setup());
}

struct Themes {
    /// In the form of the setting: the first is `None`, for each rule set's own look.
    names: Vec<Option<String>>,
    in_use: Option<String>,
    list: List,
    sample: Sample,
    aids: Aids,
    /// The theme that was last looked up, and its path if it is a file.
    file: (Option<String>, Option<String>),
    copy: Reply<(String, PathBuf)>,
}

impl Themes {
    fn new(cx: &mut Context) -> Self {
        let in_use = cx.chosen_theme().map(String::from);
        let mut themes = Self {
            names: Vec::new(),
            in_use: in_use.clone(),
            list: List::new(0, List::LARGE_PITCH),
            sample: Sample::new(),
            aids: Aids::of(cx),
            file: (None, None),
            copy: Reply::default(),
        };
        themes.list_themes(cx, &in_use);
        themes
    }

    fn chosen(&self) -> &Option<String> {
        &self.names[self.list.chosen()]
    }

    /// Files come and go while the picker is open.
    fn list_themes(&mut self, cx: &Context, chosen: &Option<String>) {
        self.names = [None].into_iter().chain(cx.theme_names().iter().cloned().map(Some)).collect();
        if !self.names.contains(&self.in_use) {
            self.names.push(self.in_use.clone());
        }
        self.list.set_len(self.names.len());
        self.list.choose(self.names.iter().position(|name| name == chosen).unwrap_or(0));
    }

    fn use_theme(&mut self, name: Option<String>, cx: &mut Context) {
        self.in_use.clone_from(&name);
        self.list_themes(cx, &name);
        cx.choose_theme(name);
    }

    fn draw_preview(&self, canvas: &mut Canvas, mut area: Rect) {
        let theme = canvas.theme();
        let about =
            if self.chosen().is_some() { tr_written(&theme.about) } else { tr("themes-automatic-about") };
        let (note, path) = match &self.file {
            (_, Some(path)) => (tr("themes-edit-file"), path.as_str()),
            _ => (tr("themes-install"), ""),
        };
        let (width, caption) = (area.width - 1.4, TextStyle::Caption.left());
        let lines = [
            (about, TextStyle::Body.sized(0.54).left()),
            (note, caption),
            (path, caption.coloured(theme.accent)),
        ];
        let lines = lines.iter().filter(|(text, _)| !text.is_empty());
        let height: f32 =
            lines.clone().map(|&(text, style)| canvas.paragraph_height(text, style, width)).sum();
        let panel = area.cut_bottom(height + 0.8);
        canvas.panel(panel);
        let mut at = panel.top_left().offset(0.7, 0.75);
        lines.for_each(|&(text, style)| at.y += canvas.paragraph(text, style, at, width));
        extras::within(canvas, area, |canvas| self.sample.draw(canvas, self.aids));
    }
}

impl Scene for Themes {
    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        if input.is(Nav::Back) {
            return Transition::Pop;
        }
        let was_on = self.list.chosen();
        let is_confirmed = self.list.input(input);
        // A faulty theme can be neither used nor copied, and its fault is already on show.
        let is_sound = cx.theme_problem().is_none() || was_on != self.list.chosen();
        if is_confirmed && is_sound {
            self.use_theme(self.chosen().clone(), cx);
        } else if input.is(Nav::View) && is_sound {
            self.copy = cx.copy_theme(self.chosen().as_deref().unwrap_or("default"));
        }
        Transition::Stay
    }

    fn update(&mut self, cx: &mut Context) -> Transition {
        self.aids = Aids::of(cx);
        // A theme that was dropped on the window is chosen behind the picker's back.
        if cx.chosen_theme() != self.in_use.as_deref() {
            self.use_theme(cx.chosen_theme().map(String::from), cx);
        }
        match self.copy.take() {
            Some(Ok((name, _))) => self.use_theme(Some(name), cx),
            Some(Err(problem)) => cx.notify(problem),
            None => self.list_themes(cx, &self.chosen().clone()),
        }
        if self.file.0 != *self.chosen() {
            let path = self.chosen().as_ref().and_then(|name| cx.theme_file(name));
            self.file = (self.chosen().clone(), path.map(|path| path.display().to_string()));
        }
        cx.preview_theme(Some(self.chosen().clone()));
        Transition::Stay
    }

    fn leave(&mut self, cx: &mut Context) {
        cx.preview_theme(None);
    }

    fn draw(&self, canvas: &mut Canvas) {
        let Page { mut area, shape } = Page::titled(canvas, tr("themes-title"));
        let list = match shape {
            PageShape::Tall => area.cut_top(self.list.height().min(area.height - 21.0)),
            _ => area.cut_left(area.width * 0.27),
        };
        self.list.draw(canvas, list, |canvas, index, mut row| {
            if self.names[index] == self.in_use {
                canvas.text(
                    "✓",
                    TextStyle::Body.right().coloured(canvas.theme().accent),
                    row.cut_right(0.8).right_middle(),
                );
            }
            let name = self.names[index].as_deref().map_or(tr("themes-automatic"), tr_written);
            canvas.text(name, self.list.label_style(index).within(row.width), row.left_middle());
        });
        let preview = if shape == PageShape::Tall {
            area.cut_bottom(area.height - 0.6)
        } else {
            // Beside the title too, since a game needs the height.
            Rect { y: area.y - 3.2, height: area.height + 3.2, ..area.cut_right(area.width * 0.94) }
        };
        self.draw_preview(canvas, preview);
    }

    fn hints(&self) -> &[Hint] {
        const {
            &[
                Hint::new(&[Action::Nav(Nav::Up), Action::Nav(Nav::Down)], "themes-hint-preview"),
                Hint::new(&[Action::Nav(Nav::Confirm)], "themes-hint-use"),
                Hint::new(&[Action::Nav(Nav::View)], "themes-hint-copy"),
                Hint::BACK,
            ]
        }
    }
}
