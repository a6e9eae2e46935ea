//! A bot program as a [`Mind`].

use std::thread;
use std::time::{Duration, Instant};

use downstack_core::PieceKind;
use serde_json::Value;

use super::listen::printable;
use super::message::{FromBot, Letter, Randomizer, ToBot};
use super::process::Process;
use super::table::Table;
use super::{family, referee};
use crate::{Forfeit, Mind, Move, Situation};

const NAME_LENGTH: usize = 40;
/// A bot that is asked before it has found any move is asked again, this often and this many times.
const RETRY_PAUSE: Duration = Duration::from_millis(5);
const RETRIES: usize = 200;

/// A program that speaks the Tetris Bot Protocol. Dropping this, or a forfeit, ends it and all that it started.
pub struct External {
    name: String,
    /// The player has named it, so what it calls itself does not count.
    keeps_name: bool,
    /// Once it has forfeited, why.
    session: Result<Session, String>,
}

struct Session {
    process: Process,
    patience: Duration,
    is_greeted: bool,
    /// What the bot is thinking about, with the pieces that it takes to be left in the bag. `None` while it is stopped.
    belief: Option<(Table, Vec<Letter>)>,
}

impl External {
    /// How long a program may take over any one answer, its first included.
    pub const PATIENCE: Duration = Duration::from_secs(5);

    /// Runs a command line, without a shell, and waits until the program is ready.
    ///
    /// # Errors
    ///
    /// As [`launch`](Self::launch) and [`greet`](Self::greet).
    pub fn start(command_line: &str) -> Result<Self, Forfeit> {
        let mut external = Self::launch(command_line, Self::PATIENCE)?;
        external.greet()?;
        Ok(external)
    }

    /// Runs a command line, and does not wait for the program.
    ///
    /// # Errors
    ///
    /// If there is no such program, or it cannot be run.
    pub fn launch(command_line: &str, patience: Duration) -> Result<Self, Forfeit> {
        let words = family::split(command_line.trim()).ok_or_else(|| {
            Forfeit(format!("The bot's command has a quote that is not closed: {command_line}"))
        })?;
        let (program, arguments) =
            words.split_first().ok_or_else(|| Forfeit("The bot's command is empty".into()))?;
        let process = Process::spawn(program, arguments).map_err(|error| {
            Forfeit(format!("Cannot run {program}: {error}. Check its path, and quote one that has spaces"))
        })?;
        let name = printable(program.rsplit(['/', '\\']).next().unwrap_or(program), NAME_LENGTH);
        Ok(Self {
            name,
            keeps_name: false,
            session: Ok(Session { process, patience, is_greeted: false, belief: None }),
        })
    }

    /// Calls the program `name` from now on.
    pub(crate) fn called(self, name: String) -> Self {
        Self { name, keeps_name: true, ..self }
    }

    /// Waits until the program is ready, and takes its name. The first move does this if it has not been done.
    ///
    /// # Errors
    ///
    /// If the program forfeits. Every later move then fails in the same way.
    pub fn greet(&mut self) -> Result<(), Forfeit> {
        if let Some(name) = self.talk(Session::greet)?.filter(|name| !name.is_empty() && !self.keeps_name) {
            self.name = name;
        }
        Ok(())
    }

    fn talk<T>(&mut self, exchange: impl FnOnce(&mut Session) -> Result<T, String>) -> Result<T, Forfeit> {
        let result = self.session.as_mut().map_err(|fault| fault.clone()).and_then(exchange);
        result.map_err(|fault| {
            let forfeit = Forfeit(format!("{} {fault}", self.name));
            self.session = Err(fault);
            forfeit
        })
    }
}

impl Mind for External {
    fn name(&self) -> &str {
        &self.name
    }

    /// Waits for all of `time`, then asks.
    fn choose(&mut self, situation: &Situation, time: Duration) -> Result<Option<Move>, Forfeit> {
        self.greet()?;
        self.talk(|session| session.choose(situation, time))
    }

    fn rest(&mut self) {
        // A forfeit is kept for the next move.
        _ = self.talk(Session::stop);
    }

    /// The protocol's only way to halt a bot discards its search, so the system is asked to do it.
    fn pause(&mut self) {
        _ = self.talk(|session| if session.process.suspend() { Ok(()) } else { session.stop() });
    }
}

impl Session {
    /// The program's name, the first time.
    fn greet(&mut self) -> Result<Option<String>, String> {
        if std::mem::replace(&mut self.is_greeted, true) {
            return Ok(None);
        }
        let name = self.expect("info", |message| match message {
            FromBot::Info { name, .. } => Some(printable(&name, NAME_LENGTH)),
            _ => None,
        })?;
        self.process.send(ToBot::Rules { randomizer: "seven_bag" })?;
        self.expect("ready", |message| matches!(message, FromBot::Ready).then_some(Some(name.clone())))
    }

    fn choose(&mut self, situation: &Situation, time: Duration) -> Result<Option<Move>, String> {
        // With no new piece to tell of, nothing is sent until its time is up.
        self.process.resume();
        let table = Table::of(situation);
        if !referee::has_move(situation, &table) {
            return self.stop().map(|()| None);
        }
        let bag = self.show(&table, situation)?;
        // What comes now answers no question, and must not be taken for the answer to the next.
        self.wait_for(time, |_| None::<()>)?;

        let moves = self.suggestions()?;
        let (wish, chosen) =
            referee::first_valid(situation, &table, &moves).ok_or_else(|| match moves.first() {
                Some(first) => {
                    format!("suggested only illegal moves, such as {}", printable(&first.to_string(), 120))
                }
                None => "suggested no move".into(),
            })?;
        // Told at once, the bot thinks ahead while its piece is being moved.
        self.process.send(ToBot::Play { played: wish })?;
        self.belief = table.after(wish).map(|table| (table, bag));
        Ok(Some(chosen))
    }

    /// Brings the bot to a position, keeping what it has worked out if only new pieces are news to it. Returns the bag.
    fn show(&mut self, table: &Table, situation: &Situation) -> Result<Vec<Letter>, String> {
        if let Some((believed, bag)) = self.belief.clone()
            && let Some(pieces) = believed.new_pieces(table)
            && let Some(bag) = pieces.iter().try_fold(bag, drawn)
        {
            pieces.iter().try_for_each(|&piece| self.process.send(ToBot::NewPiece { piece }))?;
            return Ok(bag);
        }
        self.stop()?;
        let bag: Vec<_> =
            situation.bag.as_deref().unwrap_or(&PieceKind::ALL).iter().copied().map(Letter).collect();
        let randomizer = Some(Randomizer::SevenBag { bag_state: bag.clone() });
        self.process.send(ToBot::Start { table: table.clone(), randomizer })?;
        Ok(bag)
    }

    fn stop(&mut self) -> Result<(), String> {
        self.belief.take().map_or(Ok(()), |_| self.process.send(ToBot::Stop))
    }

    fn suggestions(&mut self) -> Result<Vec<Value>, String> {
        let since = Instant::now();
        for _ in 0..RETRIES {
            self.process.send(ToBot::Suggest)?;
            let moves = self.expect("suggestion", |message| match message {
                FromBot::Suggestion { moves } => Some(moves),
                _ => None,
            })?;
            if !moves.is_empty() || since.elapsed() > self.patience {
                return Ok(moves);
            }
            thread::sleep(RETRY_PAUSE);
        }
        Ok(Vec::new())
    }

    fn expect<T>(&mut self, name: &str, pick: impl FnMut(FromBot) -> Option<T>) -> Result<T, String> {
        let seconds = self.patience.as_secs_f32();
        self.wait_for(self.patience, pick)?
            .ok_or_else(|| self.process.gone(&format!("hung: it sent no `{name}` message in {seconds} s")))
    }

    /// Passes over messages until `pick` takes one, or the time is up.
    fn wait_for<T>(
        &mut self,
        limit: Duration,
        mut pick: impl FnMut(FromBot) -> Option<T>,
    ) -> Result<Option<T>, String> {
        let since = Instant::now();
        while let Some(message) = self.process.receive(since, limit)? {
            if let FromBot::Error { reason } = &message {
                return Err(format!("cannot play: it says \"{}\"", printable(reason, 120)));
            }
            if let Some(picked) = pick(message) {
                return Ok(Some(picked));
            }
        }
        Ok(None)
    }
}

/// The bag after a piece is drawn; `None` if it was not there.
fn drawn(mut bag: Vec<Letter>, piece: &Letter) -> Option<Vec<Letter>> {
    bag.remove(bag.iter().position(|letter| letter == piece)?);
    Some(if bag.is_empty() { PieceKind::ALL.map(Letter).into() } else { bag })
}
