//! The theme picker. The whole screen wears the theme that the list is on.

use std::path::PathBuf;

use downstack_canvas::{Canvas, Rect, TextStyle};
use downstack_core::{Board, Game, Micros, PieceKind, Setup};
use downstack_kit::widgets::{Hint, List, Page, PageShape};
use downstack_kit::{Action, Context, Customise, Input, Nav, Registry, Reply, Scene, Transition};
use downstack_play::draw_well;

const AUTOMATIC: &str = "Automatic";
const SAMPLE: &[&str] =
    &["I.........", "IOO.......", "IOOZZ...S.", "ILLLZZ..SS", "JLTTT...JS", "XXXXXX.XXX", "XX.XXXXXXX"];

/// Adds the `themes` scene and its menu entry.
pub fn register(registry: &mut Registry) {
    registry.add_to_menu("Themes", "Colours, blocks and voices. Copy one to make your own.", Themes::new);
}

struct Themes {
    /// In the form of the setting: the first is `None`, for each rule set's own look.
    names: Vec<Option<String>>,
    in_use: Option<String>,
    list: List,
    sample: Game,
    /// The theme that was last looked up, and its path if it is a file.
    file: (Option<String>, Option<String>),
    copy: Reply<(String, PathBuf)>,
}

impl Themes {
    pub fn new(cx: &mut Context) -> Self {
        let mut setup = Setup::default();
        setup.start.board = Board::from_rows(SAMPLE).expect("the sample is a valid board");
        setup.start.queue = vec![PieceKind::T];
        let mut sample = Game::new(&setup);
        sample.advance_to(Micros::from_secs(5), &mut Vec::new());

        let in_use = cx.chosen_theme().map(String::from);
        let mut themes = Self {
            names: Vec::new(),
            in_use: in_use.clone(),
            list: List::new(0, List::LARGE_PITCH),
            sample,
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

    fn draw_preview(&self, canvas: &mut Canvas, area: Rect) {
        let theme = canvas.theme();
        canvas.panel(area);
        let mut inside = area.inset(0.9, 0.75);
        if inside.width > 14.0 {
            let grid = canvas.well(
                inside.cut_right((inside.height / 2.0).min(inside.width - 9.0)),
                self.sample.rules().visible_rows(),
            );
            draw_well(canvas, grid, &self.sample, self.sample.now(), true);
            inside.cut_right(0.7);
        }
        let name = self.chosen().as_deref().unwrap_or(AUTOMATIC);
        canvas.text(name, TextStyle::Heading.left().within(inside.width), inside.cut_top(1.3).left_middle());
        let about = if self.chosen().is_some() {
            &theme.about
        } else {
            "The default theme, and a look of its own for each classic rule set."
        };
        let height = canvas.paragraph(
            about,
            TextStyle::Body.left().dim(),
            inside.top_left().offset(0.0, 0.5),
            inside.width,
        );
        inside.cut_top(height + 0.5);

        for kinds in PieceKind::ALL.chunks(4) {
            for (place, &kind) in inside.cut_top(1.9).columns(4, 0.1).zip(kinds) {
                canvas.blocks(
                    &self.sample.rules().spawn_shape(kind),
                    place.centre(),
                    (place.width / 4.3).min(0.7),
                    kind,
                );
            }
        }
        if let (_, Some(path)) = &self.file {
            let style = TextStyle::Caption.left();
            let at = inside.top_left().offset(0.0, 0.9);
            let height =
                canvas.paragraph("Edit this file. The game follows each save.", style, at, inside.width);
            canvas.paragraph(path, style.coloured(theme.accent), at.offset(0.0, height + 0.2), inside.width);
        }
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
        let Page { mut area, shape } = Page::titled(canvas, "Themes");
        let list = match shape {
            PageShape::Tall => area.cut_top(self.list.height().min(area.height - 15.0)),
            _ => area.cut_left(area.width * 0.37),
        };
        self.list.draw(canvas, list, |canvas, index, mut row| {
            if self.names[index] == self.in_use {
                canvas.text(
                    "✓",
                    TextStyle::Body.right().coloured(canvas.theme().accent),
                    row.cut_right(0.8).right_middle(),
                );
            }
            let name = self.names[index].as_deref().unwrap_or(AUTOMATIC);
            canvas.text(name, self.list.label_style(index).within(row.width), row.left_middle());
        });
        let preview = if shape == PageShape::Tall {
            area.cut_bottom(area.height - 0.6)
        } else {
            area.cut_right(area.width * 0.92)
        };
        self.draw_preview(canvas, preview);
    }

    fn hints(&self) -> &[Hint] {
        const {
            &[
                Hint::new(&[Action::Nav(Nav::Up), Action::Nav(Nav::Down)], "Preview"),
                Hint::new(&[Action::Nav(Nav::Confirm)], "Use"),
                Hint::new(&[Action::Nav(Nav::View)], "Copy to edit"),
                Hint::BACK,
            ]
        }
    }
}
