//! The screen from which a room is hosted, picked or joined by its address.

use downstack_canvas::{Canvas, Rect, TextStyle};
use downstack_kit::widgets::{Hint, List, Page};
use downstack_kit::{Action, Context, Destination, Input, Nav, Reply, Scene, Transition};
use downstack_net::{Address, Browser, FoundRoom, Name};
use downstack_words::{tr, tr_written};

use super::prompt::Prompt;
use super::{NAME_KEY, Venue, Visit, own_name};

const ADDRESS_KEY: &str = "online/address";
const LONGEST_ADDRESS: usize = 300;
const MOST_WIDTH: f32 = 23.0;

#[derive(Clone, PartialEq)]
enum Row {
    Host,
    Found(FoundRoom),
    Address,
    Name,
}

pub(super) struct Front {
    rows: Vec<Row>,
    list: List,
    /// It looks only while this screen is open.
    browser: Option<Browser>,
    /// Why no rooms can be found, if that is so.
    problem: Option<String>,
    name: Name,
    pasted: Reply<String>,
}

impl Front {
    pub fn new(cx: &mut Context) -> Self {
        let rows = vec![Row::Host, Row::Address, Row::Name];
        let list = List::new(rows.len(), List::LARGE_PITCH);
        Self { rows, list, browser: None, problem: None, name: own_name(cx), pasted: Reply::default() }
    }

    fn row(&self) -> &Row {
        &self.rows[self.list.chosen()]
    }

    /// The choice stays on its row as others come and go.
    fn list_rooms(&mut self, rooms: Vec<FoundRoom>) {
        let found = rooms.into_iter().map(Row::Found);
        let rows: Vec<_> = [Row::Host].into_iter().chain(found).chain([Row::Address, Row::Name]).collect();
        let chosen = rows.iter().position(|row| row == self.row()).unwrap_or(0);
        self.rows = rows;
        self.list.set_len(self.rows.len());
        self.list.choose(chosen);
    }

    fn about(&self) -> &'static str {
        match self.row() {
            Row::Host => "online-host-about",
            Row::Found(_) => "online-join-about",
            Row::Address => "online-address-about",
            Row::Name => "online-name-about",
        }
    }

    fn draw_row(&self, canvas: &mut Canvas, index: usize, mut row: Rect) {
        let (style, note) = (self.list.label_style(index), TextStyle::Caption.sized(0.56).right());
        let at = row.right_middle();
        let taken = match &self.rows[index] {
            Row::Found(room) => canvas.text(&room.address, note, at).width,
            Row::Name => canvas.text(&self.name, note.within(row.width / 2.0), at).width,
            _ => 0.0,
        };
        row.cut_right(taken + 0.4);
        let (style, at) = (style.within(row.width), row.left_middle());
        match &self.rows[index] {
            Row::Host => canvas.text(tr("online-host"), style, at),
            Row::Found(room) => {
                canvas.text(tr!("online-join", name = &room.host), style.coloured(canvas.theme().good), at)
            }
            Row::Address => canvas.text(tr("online-address"), style, at),
            Row::Name => canvas.text(tr("online-name"), style, at),
        };
    }
}

fn visit_to(address: Address, watches: bool) -> Destination {
    Destination::of(Visit { watches, ..Venue::At(address).into() })
}

fn ask_for_address(offer: &str, watches: bool) -> Prompt {
    let about = "online-address-example";
    Prompt::new("online-address", about, offer, LONGEST_ADDRESS, move |text, cx| {
        let address =
            text.parse::<Address>().map_err(|error| tr!("online-bad-address", error).to_string())?;
        cx.save(ADDRESS_KEY, &address);
        Ok(Transition::replace(visit_to(address, watches)))
    })
}

fn ask_for_name(offer: &str) -> Prompt {
    Prompt::new("online-name", "online-name-limit", offer, Name::MAX_CHARS, |text, cx| {
        cx.save(NAME_KEY, Name::new(text));
        Ok(Transition::Pop)
    })
}

impl Scene for Front {
    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        if input.is(Nav::Back) {
            return Transition::Pop;
        } else if input.is(Nav::Paste) {
            self.pasted = cx.paste();
        }
        let (is_confirmed, watches) = (self.list.input(input), input.is(Nav::View));
        match self.row() {
            Row::Host if is_confirmed => Transition::open(Visit::from(Venue::Here)),
            Row::Found(room) if is_confirmed || watches => {
                Transition::Push(visit_to(room.address.clone(), watches))
            }
            Row::Address if is_confirmed || watches => Transition::push(ask_for_address(
                &cx.saved::<String>(ADDRESS_KEY).unwrap_or_default(),
                watches,
            )),
            Row::Name if is_confirmed => Transition::push(ask_for_name(&self.name)),
            _ => Transition::Stay,
        }
    }

    fn update(&mut self, _: &mut Context) -> Transition {
        match self.browser.as_ref().map(Browser::rooms) {
            Some(Ok(rooms)) => self.list_rooms(rooms),
            Some(Err(why)) => self.problem = Some(why),
            None => {}
        }
        // Shown first, since the clipboard may hold anything.
        match self.pasted.take() {
            Some(Ok(text)) => Transition::push(ask_for_address(text.trim(), false)),
            _ => Transition::Stay,
        }
    }

    fn enter(&mut self, cx: &mut Context) {
        self.name = own_name(cx);
        self.list_rooms(Vec::new());
        let started = cx.is_live().then(|| Browser::start(cx.waker())).transpose();
        self.problem = started.as_ref().err().map(ToString::to_string);
        self.browser = started.unwrap_or_default();
    }

    fn leave(&mut self, _: &mut Context) {
        self.browser = None;
    }

    fn draw(&self, canvas: &mut Canvas) {
        let page = Page::of(canvas).area;
        let mut area = Rect::around(page.centre(), page.width.min(MOST_WIDTH), page.height.min(20.1));
        let title = TextStyle::Title.left().within(area.width);
        canvas.text(tr_written("Online"), title, area.cut_top(2.6).left_middle().offset(0.0, -0.4));
        let rows = area.cut_top(self.list.height().min(area.height - 5.4));
        self.list.draw(canvas, rows, |canvas, index, row| self.draw_row(canvas, index, row));
        let (style, width) = (TextStyle::Body.sized(0.52).left().dim(), area.width - 1.6);
        canvas.paragraph(tr(self.about()), style, area.cut_top(2.4).top_left().offset(0.8, 0.7), width);

        let state = match (&self.problem, self.rows.len() - 3) {
            (Some(reason), _) => tr!("online-cannot-look", reason).to_string(),
            (None, 0) => tr("online-looking").into(),
            (None, count) => tr!("online-rooms-open", count).to_string(),
        };
        let panel = Rect { height: (canvas.paragraph_height(&state, style, width) + 1.35).max(2.9), ..area };
        canvas.panel(panel);
        let label = TextStyle::Label.left().within(width);
        canvas.text(tr("online-network"), label, panel.top_left().offset(0.8, 0.7));
        canvas.paragraph(&state, style, panel.top_left().offset(0.8, 1.5), width);
    }

    fn hints(&self) -> &[Hint] {
        const WATCH: Hint = Hint::new(&[Action::Nav(Nav::View)], "online-hint-watch");
        const PASTE: Hint = Hint::new(&[Action::Nav(Nav::Paste)], "online-hint-paste");
        match self.row() {
            Row::Found(_) | Row::Address => &[Hint::CHOOSE, Hint::SELECT, WATCH, PASTE, Hint::BACK],
            _ => &[Hint::CHOOSE, Hint::SELECT, PASTE, Hint::BACK],
        }
    }
}
