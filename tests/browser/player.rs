//! Someone at the page, with keys on a desktop and fingers on a phone.

use serde::Deserialize;

use crate::browser::{Browser, Device, key};
use crate::placement::{best, shape_of};
use crate::wait::until;

pub struct Player<'a>(pub &'a Browser);

/// What the page is drawing.
#[derive(Debug, Deserialize)]
pub struct Seen {
    pub view: String,
    unanswered: i64,
    cells: Option<[i32; 4]>,
    pub rows: Vec<String>,
    pub held: Option<char>,
    pub score: u64,
    pub lines: u32,
}

impl Seen {
    pub fn left_edge(&self) -> Option<i32> {
        self.cells?.iter().map(|cell| cell % 10).min()
    }
}

impl Player<'_> {
    pub fn look(&self) -> Seen {
        let script = "return import('/player.js').then(({ stage: { game }, controls }) => ({
            ...game,
            view: document.body.dataset.view,
            unanswered: controls.unanswered,
            cells: game.piece?.cells ?? null,
            rows: Array.from(game.rows, (row) => row ?? '..........'),
        }))";
        serde_json::from_value(self.0.run(script, &[])).unwrap()
    }

    /// Starts or resumes a game, and waits out the countdown.
    pub fn play(&self) {
        until("play to begin", || {
            let seen = self.look();
            self.move_towards_play(&seen);
            seen.view == "playing"
        });
    }

    /// Plays until a clear brings a question, over as many games as it takes.
    pub fn play_until_asked(&self) {
        until("a question", || {
            let seen = self.look();
            self.move_towards_play(&seen);
            if seen.view == "playing" && seen.unanswered == 0 {
                self.make_a_move(&seen);
            }
            seen.view == "question"
        });
    }

    pub fn answer(&self, choice: &str) {
        let button = |place: &u8| format!(".choice:nth-child({place})");
        let place = (1..=9).find(|place| self.0.text(&format!("{} span", button(place))) == choice).unwrap();
        until("the answer to be taken", || {
            self.act(&place.to_string(), &button(&place));
            self.0.view() != "question"
        });
    }

    pub fn pause(&self) {
        until("a pause", || {
            if self.0.view() == "playing" {
                self.act(key::ESCAPE, "#pause");
                // A second Esc would resume.
                until("play to stop", || self.0.view() != "playing");
            }
            self.0.view() == "paused"
        });
    }

    pub fn quit(&self) {
        self.pause();
        self.0.press_until("#quit", "#really-quit");
        self.0.press_until("#really-quit", "#final-score");
    }

    /// Plays a game of one piece.
    pub fn score_a_little(&self) {
        self.play();
        self.act(" ", "[data-action=h]");
        until("a score", || self.look().score > 0);
        self.quit();
    }

    pub fn register(&self, nickname: &str, email: &str) {
        self.0.fill("#nickname", nickname);
        self.0.fill("#email", email);
        self.0.press_until("#consent", "#consent:checked");
        self.0.press_until("#enter", "#send");
        self.0.press_until("#send", "#withdraw");
        self.0.expect_text("#entry-name", nickname);
    }

    /// Looks once the server has answered every action.
    pub fn look_when_settled(&self) -> Seen {
        until("the server's answers", || self.look().unanswered == 0);
        self.look()
    }

    /// Repeats a gesture until it has its effect: one that a lock interrupts is rightly ignored.
    pub fn stroke_until(&self, what: &str, by: (f64, f64), ms: u32, happened: impl Fn(&Seen) -> bool) {
        until(what, || {
            let seen = self.look();
            self.move_towards_play(&seen);
            if !happened(&seen) && seen.unanswered == 0 {
                self.0.stroke("#board", by, ms);
            }
            happened(&seen)
        });
    }

    fn move_towards_play(&self, seen: &Seen) {
        match seen.view.as_str() {
            "lobby" | "results" => self.act(key::ENTER, "#play"),
            "paused" => self.act(key::ENTER, "#resume"),
            _ => {}
        }
    }

    /// One step at a time, so that a press which repeats on a slow machine is put right by the next.
    fn make_a_move(&self, seen: &Seen) {
        let (Some(cells), Some(left)) = (seen.cells, seen.left_edge()) else { return };
        let shape = shape_of(cells.iter().map(|cell| (cell % 10, cell / 10)));
        let (wanted_shape, wanted_left) = best(&seen.rows, shape.clone());
        if shape != wanted_shape {
            self.act("x", "#board");
        } else if left > wanted_left {
            self.act(key::LEFT, "[data-action=l]");
        } else if left < wanted_left {
            self.act(key::RIGHT, "[data-action=r]");
        } else {
            self.act(" ", "[data-action=h]");
        }
    }

    fn act(&self, key: &str, tap: &str) {
        match self.0.device {
            Device::Desktop => self.0.keys(key),
            Device::Phone => _ = self.0.press(tap),
        }
    }
}
