//! The arena with a clock turned by hand, and channels in place of sockets.

mod capacity;
mod damage;
mod games;
mod pauses;
mod questions;

use std::sync::Arc;
use std::time::{Duration, Instant};

use downstack_core::Step;
use serde_json::Value;
use tokio::sync::mpsc;

use super::arena::Arena;
use super::protocol::Incoming;
use super::round::COUNTDOWN;
use super::writes::Write;
use super::{Command, Deck, Page, PageId, Period, Request, Start};
use crate::bench::Stacker;
use crate::config::Config;
use crate::db::{Db, PlayerId};

const SECOND: Duration = Duration::from_secs(1);

struct Hall {
    config: Arc<Config>,
    arena: Arena,
    now: Instant,
    pages_opened: u64,
}

struct Tab {
    player: PlayerId,
    id: PageId,
    inbox: mpsc::Receiver<String>,
    stacker: Stacker,
}

impl Hall {
    fn new(configure: impl FnOnce(&mut Config)) -> Self {
        let mut config = Config::default();
        configure(&mut config);
        let config = Arc::new(config);
        Self { arena: Arena::new(config.clone(), Period::Open), config, now: Instant::now(), pages_opened: 0 }
    }

    fn open(&mut self, player: PlayerId) -> Tab {
        self.reconnect(player, super::Tab::default())
    }

    fn reconnect(&mut self, player: PlayerId, about: super::Tab) -> Tab {
        self.pages_opened += 1;
        let (id, (outbox, inbox)) = (PageId(self.pages_opened), mpsc::channel(512));
        self.arena.handle(player, Command::Join(Box::new(Page::new(id, about, outbox))), self.now);
        Tab { player, id, inbox, stacker: Stacker::default() }
    }

    fn start(&mut self, tab: &Tab) {
        let start = Command::Start(tab.id, Box::new(Start { seed: 7, deck: Deck::new([], 1) }));
        self.arena.handle(tab.player, start, self.now);
    }

    /// A new player who has asked for a game.
    fn arrive(&mut self) -> Tab {
        let tab = self.open(PlayerId::issue().unwrap().0);
        self.start(&tab);
        tab
    }

    /// A new player whose first piece has just appeared.
    fn playing(&mut self) -> Tab {
        let mut tab = self.arrive();
        self.wait(COUNTDOWN);
        assert_eq!(tab.phases(), ["countdown", "playing"]);
        tab
    }

    fn ask(&mut self, tab: &Tab, request: Request) {
        self.arena.handle(tab.player, Command::Request(tab.id, request), self.now);
    }

    fn close(&mut self, tab: &Tab) {
        self.arena.handle(tab.player, Command::Leave(tab.id), self.now);
    }

    /// A beat of a server with no trouble.
    fn beat(&mut self) {
        self.arena.beat(Duration::ZERO, false, self.now);
    }

    fn wait(&mut self, time: Duration) {
        let until = self.now + time;
        while let Some(due) = self.arena.next_timer().filter(|&due| due <= until) {
            self.now = due.max(self.now);
            self.arena.run_timers(self.now);
        }
        self.now = until;
    }

    fn play_until_asked(&mut self, tab: &mut Tab) -> Value {
        for _ in 0..2_000 {
            if let Some(question) = tab.read().into_iter().find(|message| message["phase"] == "question") {
                return question;
            }
            let Some(Incoming::Action(step)) = Incoming::parse(tab.stacker.next_action()) else { panic!() };
            self.ask(tab, Request::Act(step));
            self.wait(SECOND / 10);
        }
        panic!("no question was asked");
    }

    /// Does storage's part for the games that have ended, and returns what `tab` is told of its own.
    fn result(&mut self, tab: &mut Tab) -> Value {
        for (player, _) in self.arena.take_writes().iter().filter(|(_, write)| write.ends_game()) {
            self.arena.handle(*player, Command::Kept(Box::default()), self.now);
        }
        tab.read().into_iter().find(|message| message["phase"] == "over").unwrap_or_default()
    }

    /// Saves what has been reported so far, loses the rest, and starts again from the database.
    fn crash(&mut self) {
        let folder = tempfile::tempdir().unwrap();
        let (db, mut game_ids) = (Db::open(folder.path()).unwrap(), Default::default());
        let writes = self.arena.take_writes();
        db.batch(|db| writes.iter().try_for_each(|(player, write)| write.apply(db, *player, &mut game_ids)))
            .unwrap();
        self.arena = Arena::new(self.config.clone(), Period::Open);
        for saved in db.running_games().unwrap() {
            self.arena.restore(&saved, Deck::new(db.seen_questions(saved.player).unwrap(), 2), self.now);
        }
    }

    /// The whole game, as a page is sent it after a pause.
    fn picture(&mut self, tab: &mut Tab) -> Value {
        self.ask(tab, Request::Pause);
        tab.read();
        self.ask(tab, Request::Resume);
        tab.read().into_iter().find(|message| message["full"] == true).unwrap()
    }
}

impl Tab {
    fn read(&mut self) -> Vec<Value> {
        let texts = std::iter::from_fn(|| self.inbox.try_recv().ok());
        let messages: Vec<Value> = texts.map(|text| serde_json::from_str(&text).unwrap()).collect();
        for update in messages.iter().filter(|message| message["t"] == "g") {
            self.stacker.see(&serde_json::from_value(update.clone()).unwrap());
        }
        messages
    }

    fn phases(&mut self) -> Vec<String> {
        self.read().iter().filter_map(|message| Some(message["phase"].as_str()?.to_owned())).collect()
    }
}
