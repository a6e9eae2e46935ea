//! The modes under one heading, as tiles with pictures.

use downstack_canvas::{Canvas, Rect, TextStyle, extras};
use downstack_core::{Board, Game, PieceKind};
use downstack_kit::Context;
use downstack_kit::widgets::{TileLayout, Tiles};
use downstack_kit::wording::result;
use downstack_profile::{Choice, Labelled, Mode, Record, Selector};
use downstack_words::{tr, tr_written};

use crate::scenes::bookmark::Bookmark;

/// For the modes that name no group.
const FIRST_GROUP: &str = "Play";
/// Among the menu's picks, it chooses a mode of a named group.
const SELECTOR: Labelled = Labelled::new("Rules", "Mode");
const LEAST_TILE_WIDTH: f32 = 5.6;
const GAP: f32 = 0.45;
const CAPTION_HEIGHT: f32 = 2.35;
const PLAIN_PICTURE: &[&str] = &["..S.......", "LLSS...OO.", "ILTSZZ.OO.", "ILTTJZZLL.", "IJTSJJJTL."];

pub(super) struct Group {
    pub name: String,
    pub grid: Tiles,
    tiles: Vec<Tile>,
}

pub(super) struct Tile {
    pub mode: Mode,
    // The rest is as of the last refresh.
    pub choice: Choice,
    picture: Board,
    /// What the player has achieved in it, if anything.
    progress: Option<String>,
}

impl Group {
    pub fn all(cx: &Context) -> Vec<Self> {
        let mut names: Vec<&str> = Vec::new();
        for name in cx.modes().iter().map(group_of) {
            if !names.contains(&name) {
                names.push(name);
            }
        }
        let group = |name: &str| {
            let tiles: Vec<_> = cx
                .modes()
                .iter()
                .filter(|mode| group_of(mode) == name)
                .map(|mode| Tile::new(mode, cx))
                .collect();
            let mut group = Self { name: name.into(), grid: Tiles::new(tiles.len(), 4), tiles };
            let entry = &cx.menu_state().entry;
            let last =
                group.tiles.iter().position(|tile| tile.mode.group.is_none() && tile.mode.name == *entry);
            group.grid.choose(last.unwrap_or(group.selector(cx).chosen));
            group
        };
        names.into_iter().map(group).collect()
    }

    pub fn tile(&self) -> &Tile {
        &self.tiles[self.grid.chosen()]
    }

    /// What the menu remembers its chosen mode as.
    pub fn entry(&self) -> &str {
        self.tile().mode.group.as_ref().unwrap_or(&self.tile().mode.name)
    }

    /// Has the menu open on its chosen mode next time.
    pub fn remember(&self, cx: &mut Context) {
        let selector = self.selector(cx);
        cx.change_menu_state(|menu| {
            menu.entry = self.entry().into();
            if self.tile().mode.group.is_some() {
                menu.pick(&self.name, &selector, self.grid.chosen());
            }
        });
    }

    pub fn choose_by_id(&mut self, id: &str) {
        if let Some(index) = self.tiles.iter().position(|tile| tile.mode.id == id) {
            self.grid.choose(index);
        }
    }

    pub fn refresh(&mut self, cx: &Context) {
        self.tiles.iter_mut().for_each(|tile| *tile = Tile::new(&tile.mode, cx));
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, has_focus: bool) {
        let columns = (((area.width + GAP) / (LEAST_TILE_WIDTH + GAP)) as usize).clamp(1, 4);
        let width = (area.width + GAP) / columns as f32 - GAP;
        let rows = ((area.height + GAP) / (width + GAP)).round().max(1.0);
        let layout = TileLayout { columns, height: (area.height + GAP) / rows - GAP, gap: GAP };
        self.grid.draw(canvas, area, layout, |canvas, index, place, is_pointed| {
            let is_chosen = index == self.grid.chosen();
            self.tiles[index].draw(canvas, place, index, is_chosen && has_focus, is_chosen || is_pointed);
        });
    }

    fn selector(&self, cx: &Context) -> Selector {
        let names = self.tiles.iter().map(|tile| Labelled::as_written(&tile.mode.name)).collect();
        Selector::new(SELECTOR, names, cx.menu_state().picks_of(&self.name), 0)
    }
}

fn group_of(mode: &Mode) -> &str {
    mode.group.as_deref().unwrap_or(FIRST_GROUP)
}

impl Tile {
    fn new(mode: &Mode, cx: &Context) -> Self {
        let choice = cx.choice_of(mode);
        let progress = match (mode.pack(), Bookmark::load(&choice, cx)) {
            (Some(pack), _) => {
                let solved = cx.solved(&pack).filter(|&solved| solved).count();
                Some(tr!("menu-solved", solved, all = pack.names().len()).to_string())
            }
            (None, Some(Bookmark(start))) => Some(tr!("menu-lines-so-far", count = start.lines).to_string()),
            (None, None) => cx
                .records()
                .table(choice.table())
                .map(|table| table.best().map_or(tr("menu-no-best").into(), best_of)),
        };
        Self { picture: picture(mode, &choice), mode: mode.clone(), choice, progress }
    }

    fn draw(&self, canvas: &mut Canvas, place: Rect, index: usize, is_lit: bool, is_marked: bool) {
        use PieceKind::{I, J, L, O, S, T, Z};
        let (theme, tint) = (canvas.theme(), canvas.piece_colour([I, T, L, J, Z, S, O][index % 7]));
        let edge = match (is_lit, is_marked) {
            (true, _) => theme.accent,
            (false, true) => theme.dim,
            _ => theme.panel.mix(theme.edge, theme.boxes.panel_outline.get()),
        };
        let radius = theme.boxes.panel_radius.get();
        if is_lit {
            canvas.glow(
                place,
                radius,
                0.8,
                theme.accent.faded(0.55 * theme.effects.edge_light.get().min(1.0)),
            );
        }
        canvas.outlined(place, radius, theme.panel.mix(tint, if is_lit { 0.1 } else { 0.02 }), edge);
        let light = Rect { height: place.height - CAPTION_HEIGHT, ..place.inset(0.04, 0.0) };
        canvas.gradient(light, 0.0, tint.faded(0.0), tint.faded(if is_lit { 0.36 } else { 0.2 }));

        let mut inside = place.inset(0.5, 0.0);
        let mut caption = inside.cut_bottom(CAPTION_HEIGHT);
        inside.cut_top(0.3);
        canvas.board(extras::bare_grid(canvas, inside), &self.picture);
        caption.cut_top(0.35);
        canvas.text(
            tr_written(&self.mode.name),
            TextStyle::Heading.sized(0.74).left().within(caption.width),
            caption.cut_top(1.0).left_middle(),
        );
        let style = TextStyle::Caption.left().within(caption.width);
        let style = if is_lit { style.coloured(theme.accent) } else { style };
        canvas.text(
            self.progress.as_deref().unwrap_or(tr("menu-not-played")),
            style,
            caption.cut_top(0.7).left_middle(),
        );
    }
}

pub(super) fn best_of(best: &Record) -> String {
    tr!("menu-best", result = result(best)).to_string()
}

/// The mode's own picture, or else the stack that it starts with, or else a plain one.
pub(super) fn picture(mode: &Mode, choice: &Choice) -> Board {
    let start = || Some(Game::new(&choice.setup).board().clone()).filter(|board| board.stack_height() > 0);
    mode.picture()
        .cloned()
        .or_else(start)
        .unwrap_or_else(|| Board::from_rows(PLAIN_PICTURE).expect("it is a valid board"))
}
