//! The built-in search as a bot program.

use std::io::{self, BufRead, Write};
use std::sync::mpsc::{self, SyncSender, TryRecvError};
use std::thread;

use downstack_core::ModernRules;

use super::lines::{self, Line};
use super::message::{FromBot, ToBot};
use super::moves::WireMove;
use super::table::Table;
use crate::{Move, Search};

/// Far more than any frontend shows or any search reaches.
const MAX_QUEUE: usize = 1000;

/// Answers a frontend's messages until it says `quit` or `input` ends.
///
/// A message that cannot be obeyed is passed to `complain`, with its line number. The bot then has no position, and
/// suggests nothing until the next `start`.
///
/// # Errors
///
/// If `output` cannot be written.
pub fn serve(
    rules: &ModernRules,
    input: impl BufRead + Send + 'static,
    mut output: impl Write,
    mut complain: impl FnMut(u64, &str),
) -> io::Result<()> {
    let mut say = |message: FromBot| {
        writeln!(output, "{}", serde_json::to_string(&message)?)?;
        output.flush()
    };
    let version = env!("CARGO_PKG_VERSION");
    say(FromBot::Info { name: "Downstack".into(), version, author: "The Downstack authors", features: [] })?;

    let (sender, inbox) = mpsc::sync_channel(16);
    thread::Builder::new().name("frontend".into()).spawn(move || forward(input, &sender))?;

    let mut search = Search::new();
    let mut table: Option<Table> = None;
    // `None` until the table has been searched.
    let mut best: Option<Vec<Move>> = None;
    loop {
        let mut next = Err(TryRecvError::Empty);
        if best.is_none()
            && let Some(situation) = table.as_ref().and_then(|table| table.situation(rules))
        {
            best = Some(search.run(&situation, || {
                if matches!(next, Err(TryRecvError::Empty)) {
                    next = inbox.try_recv();
                }
                !matches!(next, Err(TryRecvError::Empty))
            }));
        }
        let Ok((line, message)) = next.or_else(|_| inbox.recv()) else { return Ok(()) };
        match message {
            Ok(ToBot::Quit) => return Ok(()),
            Ok(ToBot::Rules { .. }) => say(FromBot::Ready)?,
            Ok(ToBot::Suggest) => {
                let moves = best.iter().flatten().map(|best| serde_json::json!(WireMove::of(best.placement)));
                say(FromBot::Suggestion { moves: moves.collect() })?;
            }
            change => {
                best = None;
                if matches!(change, Ok(ToBot::Start { .. })) {
                    search.forget();
                }
                table = change.and_then(|change| changed(table, change, rules)).unwrap_or_else(|problem| {
                    complain(line, &problem);
                    None
                });
            }
        }
    }
}

fn changed(table: Option<Table>, message: ToBot, rules: &ModernRules) -> Result<Option<Table>, String> {
    let table = match (message, table) {
        (ToBot::Stop, _) => return Ok(None),
        (ToBot::Start { table, .. }, _) => table,
        (ToBot::Play { played }, Some(table)) => {
            table.after(played).ok_or("the piece of this move is not on offer, or does not fit")?
        }
        (ToBot::NewPiece { piece }, Some(mut table)) => {
            table.queue.push(piece);
            table
        }
        _ => return Err("there is no position; send `start` first".into()),
    };
    if table.queue.len() > MAX_QUEUE {
        return Err(format!("the queue has over {MAX_QUEUE} pieces; send the rest as they come up"));
    }
    if !table.queue.is_empty() && table.situation(rules).is_none() {
        return Err("the board must have at most 40 rows, none of them full".into());
    }
    Ok(Some(table))
}

/// Passes on each line with its number. What is to be ignored stops here, so that it does not interrupt the search.
fn forward(mut input: impl BufRead, sender: &SyncSender<(u64, Result<ToBot, String>)>) -> io::Result<()> {
    let mut line = Vec::new();
    for number in 1.. {
        let message = match lines::read(&mut input, &mut line)? {
            Line::End => break,
            Line::Whole if line.trim_ascii().is_empty() => continue,
            Line::Whole => serde_json::from_slice(&line)
                .map_err(|error| error.to_string().replace(" at line 1 column ", " at column ")),
            Line::TooLong => {
                input.skip_until(b'\n')?;
                Err(format!("the line is over {} MiB; put each message on its own line", lines::MAX_MIB))
            }
        };
        if !matches!(message, Ok(ToBot::Unknown)) && sender.send((number, message)).is_err() {
            break;
        }
    }
    Ok(())
}
