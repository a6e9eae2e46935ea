//! Bots made of shell scripts, and games for them to play.

use std::fs;
use std::process::Command as Process;
use std::time::{Duration, Instant};

use downstack_bot::{External, Forfeit, Mind, Situation};
use downstack_core::{Board, Command, Game, Micros, PieceKind, Setup};
use serde_json::{Value, json};
use tempfile::TempDir;

pub const INFO: &str = r#"echo '{"type":"info","name":"Mock","mood":"calm"}'"#;
pub const READY: &str = r#"echo '{"type":"ready"}'"#;

/// A script in a folder whose name has a space. It first starts a child that would outlive it.
pub struct Mock(TempDir);

impl Mock {
    pub fn new(script: &str) -> Self {
        let folder = TempDir::with_prefix("mock bot").unwrap();
        let start = r#"cd "$(dirname "$0")"; sleep 600 >/dev/null 2>&1 & echo $$ $! >pids"#;
        fs::write(folder.path().join("bot.sh"), format!("{start}\n{script}\n")).unwrap();
        Self(folder)
    }

    /// Logs what it is told, and gives each list of moves in turn.
    pub fn suggesting(answers: &[Value]) -> Self {
        let mock = Self::new(&format!(
            r#"echo starting up; echo '{{"type":"gossip"}}'; {INFO}
            while read -r line; do
                echo "$line" >>log
                case $line in
                    *'"rules"'*) {READY};;
                    *'"suggest"'*) read -r answer <&3; echo "$answer";;
                    *'"quit"'*) exit;;
                esac
            done 3<answers"#
        ));
        let lines =
            answers.iter().map(|moves| format!("{}\n", json!({"type": "suggestion", "moves": moves})));
        fs::write(mock.0.path().join("answers"), lines.collect::<String>()).unwrap();
        mock
    }

    pub fn command(&self) -> String {
        format!("sh '{}'", self.0.path().join("bot.sh").display())
    }

    pub fn start(&self) -> External {
        External::start(&self.command()).unwrap()
    }

    pub fn log(&self) -> Vec<Value> {
        let log = fs::read_to_string(self.0.path().join("log")).unwrap();
        log.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    pub fn told(&self) -> String {
        self.log().iter().map(|message| message["type"].as_str().unwrap()).collect::<Vec<_>>().join(" ")
    }

    #[track_caller]
    pub fn assert_gone(&self) {
        self.await_state('Z', 0);
    }

    /// The script and its child.
    #[track_caller]
    pub fn assert_suspended(&self) {
        self.await_state('T', 2);
    }

    /// Waits until all of its processes that are left, `least` or more, are in this state.
    #[track_caller]
    fn await_state(&self, wanted: char, least: usize) {
        let pids = fs::read_to_string(self.0.path().join("pids")).unwrap().trim().replace(' ', ",");
        let since = Instant::now();
        loop {
            let states = Process::new("ps").args(["-o", "stat=", "-p", &pids]).output().unwrap().stdout;
            let states = String::from_utf8(states).unwrap();
            let mut states = states.split_whitespace();
            if states.clone().count() >= least && states.all(|state| state.starts_with(wanted)) {
                return;
            }
            assert!(since.elapsed() < Duration::from_secs(20), "one of {pids} is still running");
        }
    }
}

pub fn at(kind: &str, orientation: &str, x: i32, y: i32) -> Value {
    json!({"location": {"type": kind, "orientation": orientation, "x": x, "y": y}, "spin": "none"})
}

pub fn setup(rows: &[&str], queue: &str) -> Setup {
    let mut setup = Setup::default();
    setup.start.board = Board::from_rows(rows).unwrap();
    setup.start.queue = queue.chars().map(|letter| PieceKind::from_letter(letter).unwrap()).collect();
    setup
}

pub fn game(setup: &Setup) -> Game {
    let mut game = Game::untimed(setup);
    game.advance_to(Micros::ZERO, &mut Vec::new());
    game
}

pub fn play(bot: &mut External, game: &mut Game) -> Result<(), Forfeit> {
    let choice = bot.choose(&Situation::of(game).unwrap(), Duration::ZERO)?.unwrap();
    for step in choice.steps(game).unwrap() {
        game.apply(Micros::ZERO, Command::Step(step), &mut Vec::new());
    }
    Ok(())
}
