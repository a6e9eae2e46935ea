//! One player as the host knows them, and the checks on what they report.

use super::crossing::InFlight;
use super::{Dismissal, Entrant, Report, Room, Run, Target, most_inputs};
use crate::replay::checksum;
use crate::{GameInput, InputLog, Micros, TimedInput};

#[derive(Clone, Debug)]
pub(super) struct Seat {
    pub(super) entrant: Entrant,
    pub(super) run: Run,
    pub(super) log: InputLog,
    pub(super) in_flight: InFlight,
    pub(super) target: Target,
    /// Whom its next attack goes to.
    pub(super) aim: usize,
    pub(super) last_attacker: Option<usize>,
    /// Of a row, in hundredths: what its handicap left over from earlier attacks.
    remainder: u64,
}

impl Seat {
    pub(super) fn new(entrant: Entrant, aim: usize) -> Self {
        Self {
            run: Run::new(&entrant.setup, entrant.handicap),
            entrant,
            log: InputLog::default(),
            in_flight: InFlight::default(),
            target: Target::default(),
            aim,
            last_attacker: None,
            remainder: 0,
        }
    }

    /// Notes the inputs that were `taken` before any fault, and the `attacks` that no crossing packet cancelled.
    pub(super) fn play(
        &mut self,
        report: &Report,
        now: Micros,
        taken: &mut InputLog,
        attacks: &mut Vec<u32>,
    ) -> Result<(), Dismissal> {
        if report.clock > now + Room::MOST_AHEAD {
            return Err(Dismissal::RanAhead);
        } else if self.log.len() + report.inputs.len() > most_inputs(report.clock) {
            return Err(Dismissal::Flooded);
        }
        for input in report.inputs.iter() {
            if !(self.run.game.now()..=report.clock).contains(&input.at) {
                return Err(Dismissal::Mismatch);
            }
            self.advance_to(input.at, attacks)?;
            if let GameInput::Garbage(rows) = input.input
                && self.in_flight.take_oldest() != Some(rows)
            {
                return Err(Dismissal::Mismatch);
            }
            self.run.take(input, |rows| attacks.push(self.in_flight.cancel(rows)));
            // The clock stops with the game, whatever time the input claims.
            let input = TimedInput { at: self.run.game.now(), ..input };
            self.log.push(input);
            taken.push(input);
        }
        self.advance_to(report.clock, attacks)?;
        if checksum(&self.run.game) == report.checksum { Ok(()) } else { Err(Dismissal::Mismatch) }
    }

    fn advance_to(&mut self, time: Micros, attacks: &mut Vec<u32>) -> Result<(), Dismissal> {
        if self.in_flight.oldest_sent_at().is_some_and(|sent| time > sent + Room::MOST_BEHIND) {
            return Err(Dismissal::IgnoredGarbage);
        }
        self.run.advance_to(time, |rows| attacks.push(self.in_flight.cancel(rows)));
        Ok(())
    }

    pub(super) fn after_handicap(&mut self, rows: u32) -> u32 {
        let hundredths = self.remainder + u64::from(rows) * u64::from(100 - self.run.handicap);
        self.remainder = hundredths % 100;
        (hundredths / 100) as u32
    }
}
