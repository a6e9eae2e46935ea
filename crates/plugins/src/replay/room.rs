//! The replay of a round in a room, or of any games side by side.

use downstack_canvas::Canvas;
use downstack_core::{Contest, Game, Playback, Ranking, Standing};
use downstack_kit::widgets::ClickIds;
use downstack_kit::{Input, Nav, cycled};
use downstack_play::{Contender, GameView, RoomView};
use downstack_profile::Record;
use downstack_words::tr;

const MOST_OTHERS: usize = 7;

pub(super) struct RoomReplay {
    /// The player who is shown at full size.
    pub focus: usize,
    players: usize,
    /// Empty unless it is of a room.
    standings: Vec<Standing>,
    ids: ClickIds,
}

impl RoomReplay {
    /// It opens on the player whose `record` it is.
    pub fn of(playback: &Playback, record: Option<&Record>) -> Option<Self> {
        let players =
            Some(playback.players().count()).filter(|&count| count > 1 && playback.versus().is_none())?;
        Some(Self {
            focus: record.map_or(0, |record| record.player_in(playback.replay())),
            players,
            standings: playback.replay().standings().unwrap_or_default(),
            ids: ClickIds::default(),
        })
    }

    pub fn input(&mut self, input: Input) {
        let clicked = self.ids.clicked(input, MOST_OTHERS).and_then(|index| self.others().nth(index));
        self.focus = clicked.unwrap_or(cycled(self.focus, input.is(Nav::ViewOther).into(), self.players));
    }

    pub fn draw(&self, canvas: &mut Canvas, main: GameView, playback: &Playback) {
        let (replay, time) = (playback.replay(), main.time);
        let contender = |player: usize| {
            let game: &Game = playback.players().nth(player).map_or(main.game, |(game, _)| game);
            let has_ended = |standing: &Standing| {
                time >= if standing.is_out() { standing.clock } else { replay.duration() }
            };
            Contender {
                name: replay.names().nth(player).unwrap_or_default(),
                handicap: self.standings.get(player).map_or(0, |standing| standing.handicap),
                game,
                time,
                wins: None,
                standing: self.standings.get(player).copied().filter(has_ended),
                is_target: false,
                is_away: false,
            }
        };
        let view = RoomView {
            player: contender(self.focus),
            others: self.others().map(contender).collect(),
            contest: replay.contest().unwrap_or(Contest::Race(Ranking::usual_for(replay.setup().goal))),
            heading: &tr!("replay-players", count = self.players),
            footnote: &"",
            has_digits: false,
            ids: self.ids,
            main,
        };
        view.draw(canvas, std::iter::empty(), |_, _| {});
    }

    /// Of more than a room seats, the nearest.
    fn others(&self) -> impl Iterator<Item = usize> {
        let first = self.focus.saturating_sub(MOST_OTHERS);
        (first..self.players).filter(|&player| player != self.focus).take(MOST_OTHERS)
    }
}
