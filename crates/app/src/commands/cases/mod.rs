//! Cases in JSON Lines, each answered with one line: what `sim`, `perft` and `solve` have in common.

mod field;
mod position;

use std::io::{self, BufRead, Read, Write};

use serde::Serialize;
use serde_json::Value;

pub use field::{Field, Problem, list, look_up};
pub use position::{read_board, read_pieces};

/// Room for about a million timed events, which is more than a day of fast play.
const MAX_LINE_MIB: usize = 16;
const MAX_LINE_BYTES: usize = MAX_LINE_MIB << 20;
/// Parsed, a field or a list takes up to a hundred times its text. Each is counted by its mark.
const MAX_PARTS: [(char, usize, &str); 2] = [(':', 10_000, "fields"), ('[', 2_000_000, "lists")];

/// One line of output.
#[derive(Serialize)]
struct Answer<T> {
    id: Value,
    #[serde(flatten)]
    outcome: Option<T>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

/// Answers each case in `input` with one line of `output`, and returns whether every case was good.
///
/// # Errors
///
/// Only if reading or writing fails. A bad case is answered with an `error` field, and the rest still run.
pub fn run<T: Serialize>(
    mut input: impl BufRead,
    mut output: impl Write,
    solve: impl Fn(&Value) -> Result<T, Problem>,
) -> io::Result<bool> {
    let mut all_good = true;
    let mut line = Vec::new();
    for number in 1_u64.. {
        line.clear();
        if input.by_ref().take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut line)? == 0 {
            break;
        }
        let cut_short = line.len() > MAX_LINE_BYTES && !line.ends_with(b"\n");
        let json = if cut_short {
            Err(Problem::new(format!(
                "the line is longer than {MAX_LINE_MIB} MiB; put each case on its own line"
            )))
        } else {
            parse(&line)
        };
        let Some(json) = json.transpose() else { continue };

        let id = json.as_ref().ok().and_then(|json| json.get("id")).cloned().unwrap_or_default();
        let answer = match json.and_then(|json| solve(&json)) {
            Ok(outcome) => Answer { id, outcome: Some(outcome), error: None },
            Err(problem) => Answer { id, outcome: None, error: Some(format!("line {number}: {problem}")) },
        };
        all_good &= answer.error.is_none();
        writeln!(output, "{}", serde_json::to_string(&answer)?)?;
        // A program at the other end of a pipe may wait for this answer before it asks again.
        output.flush()?;

        if cut_short {
            input.skip_until(b'\n')?;
        }
    }
    Ok(all_good)
}

/// The JSON on a line, or `None` if the line is blank.
fn parse(line: &[u8]) -> Result<Option<Value>, Problem> {
    let text =
        str::from_utf8(line).map_err(|_| Problem::new("this is not UTF-8 text; save the file as UTF-8"))?;
    let text = text.trim_start_matches('\u{feff}').trim_end();
    if text.is_empty() {
        return Ok(None);
    }
    for (mark, limit, name) in MAX_PARTS {
        if text.matches(mark).count() > limit {
            return Err(Problem::new(format!(
                "the line has over {limit} {name}; put each case on its own line"
            )));
        }
    }
    serde_json::from_str(text).map(Some).map_err(|error| {
        if text.contains('\r') {
            return Problem::new(
                "lines end in a carriage return alone; save the file with LF or CRLF line ends",
            );
        }
        // The parser saw this line alone, so the "line 1" in its message would mislead.
        let reason = error.to_string().replace(" at line 1 column ", " at column ");
        Problem::new(format!("this is not JSON ({reason}); write each case as one object on one line"))
    })
}
