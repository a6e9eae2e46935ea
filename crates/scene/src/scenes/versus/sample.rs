//! A fixed match for screenshots and tests. Both sides are bots that think to the end, so time plays no part.

use std::time::Duration;

use downstack_bot::{Builtin, Level, Mind, Situation};
use downstack_core::{Command, Micros, Side};

use super::{Phase, Plan, VERDICT_LASTS, Versus};
use crate::{Context, Scene};

const SEED: u64 = 5;
const LEVELS: [u8; 2] = [6, 4];
/// The picture of a round is taken once this long has passed and garbage is on its way.
const WELL_UNDER_WAY: Micros = Micros::from_secs(12);
/// A round that lasts this long is given up, so that posing is quick however well the bot defends.
const LONGEST_ROUND: Micros = Micros::from_secs(120);

impl Versus {
    /// A match in the middle of its last round or, if `is_over`, at its results. It moves the clock of `cx`.
    pub fn sample(is_over: bool, cx: &mut Context) -> Self {
        let levels = LEVELS.map(|level| Level::new(level).unwrap_or(Level::TOP));
        let mut this = Self::start(Plan::latest(&cx.store, Some(levels[1])), Some(SEED), cx);
        this.bot = None;
        while this.phase != Phase::Results {
            let is_pictured = !is_over && !this.scoreboard.rounds.is_empty();
            this.play_sample_round(levels, is_pictured, cx);
            if is_pictured {
                break;
            }
            cx.now = this.round.clock.moment_of(this.round.time + VERDICT_LASTS);
            let _ = this.update(cx);
        }
        this
    }

    fn play_sample_round(&mut self, levels: [Level; 2], is_pictured: bool, cx: &mut Context) {
        let mut minds = levels.map(|level| Builtin::new(level, SEED));
        let mut due = levels.map(Level::piece_time);
        while self.phase == Phase::Round {
            let side = if due[0] <= due[1] { Side::First } else { Side::Second };
            cx.now = self.round.clock.moment_of(due[side.index()]);
            due[side.index()] += levels[side.index()].piece_time();
            self.round.catch_up(cx.now);

            let game = self.round.versus.game(side);
            let chosen =
                Situation::of(game).and_then(|now| minds[side.index()].choose(&now, Duration::MAX).ok()?);
            for step in chosen.and_then(|chosen| chosen.steps(game)).unwrap_or_default() {
                self.round.apply(side, Command::Step(step));
            }
            if self.round.time > LONGEST_ROUND {
                self.round.versus.forfeit(Side::Second);
            }
            self.play(cx);
            let is_attacked = self.round.versus.game(side.other()).queued_garbage() > 1;
            if is_pictured && self.round.time > WELL_UNDER_WAY && is_attacked {
                return cx.now += Duration::from_millis(150);
            }
        }
    }
}
