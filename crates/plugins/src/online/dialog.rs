//! A short menu over a room, which goes on beneath it.

use std::cell::Cell;
use std::rc::Rc;

use downstack_canvas::{Canvas, Rect, TextStyle};
use downstack_kit::widgets::{Hint, Menu};
use downstack_kit::{Context, Input, Nav, Scene, Transition};
use downstack_net::{Line, Request};
use downstack_words::tr;

use super::prompt::Prompt;

/// What the player has decided in a scene over the room.
pub(super) enum Wish {
    Ask(Request),
    GiveUp,
    ShowLobby,
    Leave,
}

/// What the room shares with the scenes over it.
pub(super) type Wishes = Rc<Shared>;

#[derive(Default)]
pub(super) struct Shared {
    pub wish: Cell<Option<Wish>>,
    /// The room counts this up when it needs the screen, and whatever was opened before then closes.
    pub generation: Cell<u32>,
}

pub(super) enum Item {
    Back,
    Chat,
    Wish(Wish),
    /// Another question first.
    Confirm(Box<Dialog>),
}

pub(super) struct Dialog {
    title: String,
    about: &'static str,
    items: Vec<Item>,
    menu: Menu,
    wishes: Wishes,
    generation: u32,
}

impl Dialog {
    /// `title` is finished text, while `about` and the labels are the ids of messages.
    ///
    /// The first item should be the harmless one, so that a stray Enter loses nothing.
    pub fn new(title: impl ToString, about: &'static str, items: Vec<(&str, Item)>, wishes: &Wishes) -> Self {
        let (labels, items): (Vec<&str>, _) = items.into_iter().unzip();
        Self {
            title: title.to_string(),
            about,
            items,
            menu: Menu::new(labels.into_iter().map(tr)),
            wishes: Rc::clone(wishes),
            generation: wishes.generation.get(),
        }
    }
}

pub(super) fn ask_for_chat(wishes: &Wishes) -> Prompt {
    let (sender, watcher, generation) = (Rc::clone(wishes), Rc::clone(wishes), wishes.generation.get());
    let send = move |text: &str, _: &mut Context| {
        sender.wish.set(Some(Wish::Ask(Request::Chat(Line::new(text)))));
        Ok(Transition::Pop)
    };
    Prompt::new("chat-say", "chat-say-about", "", Line::MAX_CHARS, send)
        .closing_when(move || watcher.generation.get() != generation)
}

impl Scene for Dialog {
    fn input(&mut self, input: Input, _: &mut Context) -> Transition {
        match self.menu.input(input).map(|index| std::mem::replace(&mut self.items[index], Item::Back)) {
            Some(Item::Back) => {}
            Some(Item::Chat) => return Transition::replace(ask_for_chat(&self.wishes)),
            Some(Item::Wish(wish)) => self.wishes.wish.set(Some(wish)),
            Some(Item::Confirm(question)) => return Transition::replace(*question),
            None if input.is(Nav::Back) || input.is(Nav::Pause) => {}
            None => return Transition::Stay,
        }
        Transition::Pop
    }

    fn update(&mut self, _: &mut Context) -> Transition {
        if self.wishes.generation.get() == self.generation { Transition::Stay } else { Transition::Pop }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let panel = Rect::around(canvas.centre(), 14.0, self.menu.height() + 4.8);
        canvas.panel(panel);
        let (mut rest, width) = (panel.inset(0.6, 0.5), panel.width - 2.8);
        let mut line = |height| rest.cut_top(height).left_middle().offset(0.8, 0.0);
        canvas.text(&self.title, TextStyle::Title.sized(1.1).left().within(width), line(2.2));
        canvas.text(tr(self.about), TextStyle::Caption.left().within(width), line(0.9));
        rest.cut_top(0.7);
        self.menu.draw(canvas, rest);
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn hints(&self) -> &[Hint] {
        &[Hint::CHOOSE, Hint::SELECT, Hint::BACK]
    }
}
