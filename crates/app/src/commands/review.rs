//! `downstack review`.

use std::fmt::Write;
use std::path::Path;

use downstack_bot::review::{Delay, Grade, Review, ReviewedPiece};
use downstack_kit::wording::seconds;
use indicatif::ProgressBar;
use serde_json::{Value, json};

use super::replay;
use crate::cli::wrong_call;
use crate::error::Cause;

const HABITS: usize = 3;

/// `player` counts from 1.
pub(super) fn run(file: &Path, player: u8, as_json: bool) -> Result<String, Cause> {
    let playback = replay::playback(file)?;
    let players = playback.replay().names().len();
    if usize::from(player) > players {
        let remedy = if players == 1 {
            "leave out --player".into()
        } else {
            format!("use a --player from 1 to {players}")
        };
        wrong_call("review", format_args!("{} has no player {player}; {remedy}", file.display()));
    }
    let bar = ProgressBar::no_length();
    let review = Review::of(playback.replay(), usize::from(player - 1), |done, all| {
        bar.set_length(all as u64);
        bar.set_position(done as u64);
        true
    });
    bar.finish_and_clear();
    let review = review.map_err(|error| Cause::BadFile(format!("{}: {error}", file.display())))?;
    Ok(if as_json { to_json(&review).to_string() } else { to_text(&review) })
}

fn to_json(review: &Review) -> Value {
    let placement = |(number, ReviewedPiece { played, assessment, delays }): (usize, &ReviewedPiece)| {
        let mut fields = json!({
            "piece": number,
            "grade": assessment.grade.name(),
            "time_ms": played.locked_at.as_micros() / 1000,
        });
        if let Some(mistake) = &assessment.mistake {
            let mut cells = mistake.line[0].placement.cells().map(|cell| [cell.x, cell.y]);
            cells.sort_unstable();
            fields["reason"] = mistake.reason.to_string().into();
            fields["better"] = json!(cells);
            fields["hold"] = mistake.line[0].hold.into();
        }
        for delay in delays {
            match delay {
                Delay::Finesse { inputs, shortest, .. } => {
                    fields["extra_keys"] = (usize::from(*inputs) + 1 - shortest.len()).into()
                }
                Delay::Stall { lost } => fields["pause_ms"] = (lost.as_micros() / 1000).into(),
                Delay::Burn { rows } => fields["burn"] = (*rows).into(),
                Delay::Drought { pieces } => fields["drought"] = (*pieces).into(),
            }
        }
        fields
    };
    let habits = review.habits.iter().take(HABITS);
    json!({
        "accuracy": (f64::from(review.accuracy()) * 10.0).round() / 10.0,
        "placements": (1..).zip(&review.pieces).map(placement).collect::<Vec<_>>(),
        "habits": habits.map(|it| json!({ "habit": it.habit.id(), "times": it.times })).collect::<Vec<_>>(),
    })
}

fn to_text(review: &Review) -> String {
    let counts = Grade::ALL.map(|grade| format!("{} {}", review.count(grade), grade.name()));
    let mut text =
        format!("Accuracy {:.0} %, for {}: {}\n", review.accuracy(), review.aim.words(), counts.join(", "));
    for (number, piece) in (1..).zip(&review.pieces) {
        if let Some(mistake) = &piece.assessment.mistake {
            _ = writeln!(text, "{number:>5}  {:<8} {}", piece.assessment.grade.name(), mistake.reason);
        }
    }
    for it in review.habits.iter().take(HABITS) {
        let cost = if it.habit.is_of_time() { format!(", {:.1} s", seconds(it.cost)) } else { String::new() };
        _ = writeln!(text, "Work on: {} ({}{cost})", it.habit.words(), it.times);
    }
    text.trim_end().into()
}
