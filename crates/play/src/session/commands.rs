//! How commands and changes reach a session's games.

use downstack_bot::Forfeit;
use downstack_core::{Button, Command, Edit, Ending, Event, Game, Micros};
use downstack_kit::{Context, DeviceButton, Input, KeyState, Nav};
use downstack_profile::{Bindable, Bindings};
use downstack_words::tr;

use super::Session;
use crate::Source;
use crate::sounds;

/// From all agents in one instant. The one that passes it forfeits, so that it cannot hang the game.
const MOST_COMMANDS_AT_ONCE: usize = 10_000;

impl Session {
    /// Plays `input` for whichever seat has its key or pad, and [updates](Self::update).
    pub fn input(&mut self, input: Input, cx: &mut Context) {
        self.catch_up(cx);
        if input.is_interruption() && input.unplugged().is_none() {
            self.release_people();
        }
        if let Some((seat, command)) = self.command_of(input, cx).filter(|_| !self.is_paused()) {
            self.obey(seat, command);
            if let Command::Press(_) = command {
                self.seats.iter_mut().for_each(|seat| seat.observer.effects.clock.key_pressed());
            }
        }
        self.catch_up(cx);
        self.report(cx);
        if input.is(Nav::Announce)
            && self.seats.first().is_some_and(|seat| matches!(seat.source, Source::Player))
        {
            sounds::announce(self.game(0), cx);
        }
    }

    /// Whether `input` is one of anybody's moves, if only as a repeat.
    pub fn is_move(&self, input: Input, cx: &Context) -> bool {
        input.change().is_some_and(|(button, _)| self.move_of(button, cx).is_some())
    }

    /// Gives a seat to `source`, with no button down. An agent that it replaces ends its thread and its process.
    pub fn set_source(&mut self, seat: usize, source: Source) {
        self.release(seat);
        self.seats[seat].source = source;
    }

    /// Carries out a command now. It goes into the replay like any other.
    pub fn apply(&mut self, seat: usize, command: Command, cx: &mut Context) {
        self.catch_up(cx);
        self.obey(seat, command);
        self.update(cx);
    }

    /// Queues rows of garbage, as an opponent's attack would. Only the modern rules take any.
    pub fn add_garbage(&mut self, seat: usize, rows: u32, cx: &mut Context) {
        self.catch_up(cx);
        self.games.add_garbage(seat, self.time, rows);
        self.update(cx);
    }

    /// Changes the board, the queue or the hold of a game that is not over. That lets go of its buttons, and ends
    /// any countdown: a position to start from belongs in [`Setup::start`](downstack_core::Setup::start).
    pub fn edit(&mut self, seat: usize, edit: Edit, cx: &mut Context) {
        self.catch_up(cx);
        self.skip_countdown(cx.now());
        self.change(seat, cx, |game, _| game.edit(edit));
    }

    /// Ends a game now.
    pub fn end(&mut self, seat: usize, ending: Ending, cx: &mut Context) {
        self.change(seat, cx, |game, events| game.end(ending, events));
    }

    fn change(&mut self, seat: usize, cx: &mut Context, change: impl FnOnce(&mut Game, &mut Vec<Event>)) {
        self.catch_up(cx);
        self.games.change(seat, change);
        self.update(cx);
    }

    /// Carries out a command at the time that the session has reached.
    pub(crate) fn obey(&mut self, seat: usize, command: Command) {
        if self.games.is_over(seat) {
            return;
        }
        let (Command::Press(button) | Command::Release(button)) = command else {
            return self.games.apply(seat, self.time, command);
        };
        // A second key for a button that is down is a second press, so that too starts with a release.
        if self.game(seat).is_down(button) {
            self.games.apply(seat, self.time, Command::Release(button));
        }
        if command == Command::Press(button) && self.game(seat).rules().has_button(button) {
            self.games.apply(seat, self.time, command);
            self.seats[seat].keys += u32::from(self.time >= Micros::ZERO);
        }
    }

    pub(super) fn release_people(&mut self) {
        for seat in 0..self.seats.len() {
            if self.seats[seat].source.is_person() {
                self.release(seat);
            }
        }
    }

    fn release(&mut self, seat: usize) {
        Button::ALL.into_iter().for_each(|button| self.obey(seat, Command::Release(button)));
    }

    /// A direction that is down at a retry or at the end of a pause counts from then.
    pub(super) fn press_held_directions(&mut self, cx: &Context) {
        for seat in 0..self.seats.len() {
            for button in [Button::Left, Button::Right, Button::SoftDrop] {
                if self.is_held(seat, button, cx) && !self.game(seat).is_down(button) && !cx.is_covered() {
                    self.obey(seat, Command::Press(button));
                }
            }
        }
    }

    /// Goes round until none has more to say, since one's move may be news to another.
    pub(super) fn hear_from_agents(&mut self) {
        let mut heard = 0;
        let mut has_acted = true;
        while has_acted {
            has_acted = false;
            for seat in 0..self.seats.len() {
                has_acted |= self.hear_from_agent(seat, &mut heard);
            }
        }
    }

    /// Carries out all that a seat's agent has due, and says whether there was anything.
    fn hear_from_agent(&mut self, seat: usize, heard: &mut usize) -> bool {
        let mut has_acted = false;
        while let Source::Agent(agent) = &mut self.seats[seat].source
            && !self.games.is_over(seat)
        {
            let mut next = agent.next_command(self.games.game(seat));
            if self.waits_for_agents && matches!(next, Ok(None)) {
                agent.wait();
                next = agent.next_command(self.games.game(seat));
            }
            *heard += usize::from(matches!(next, Ok(Some(_))));
            if *heard > MOST_COMMANDS_AT_ONCE {
                *heard = 0;
                next = Err(Forfeit(tr("play-bot-endless").into()));
            }
            match next {
                Ok(Some(command)) => self.obey(seat, command),
                Ok(None) => break,
                Err(Forfeit(why)) => {
                    self.seats[seat].give_up(why);
                    self.games.forfeit(seat);
                }
            }
            has_acted = true;
        }
        has_acted
    }

    /// Whose press or release `input` is.
    fn command_of(&self, input: Input, cx: &Context) -> Option<(usize, Command)> {
        if let Some(seat) = self.seats.iter().position(|seat| matches!(seat.source, Source::Player)) {
            return Some((seat, input.command()?));
        }
        let (pressed, state) = input.change()?;
        let (seat, button) = self.move_of(pressed, cx)?;
        match state {
            KeyState::Pressed => Some((seat, Command::Press(button))),
            KeyState::Released if !self.is_held(seat, button, cx) => Some((seat, Command::Release(button))),
            _ => None,
        }
    }

    /// Of two moves on one key, which is a clash, the first wins.
    fn move_of(&self, pressed: DeviceButton, cx: &Context) -> Option<(usize, Button)> {
        (0..self.seats.len()).filter(|&seat| self.seats[seat].source.has(pressed)).find_map(|seat| {
            self.bindings(seat, cx).actions(pressed.control()).find_map(|action| match action {
                Bindable::Play(button) => Some((seat, button)),
                _ => None,
            })
        })
    }

    fn is_held(&self, seat: usize, button: Button, cx: &Context) -> bool {
        match self.seats[seat].source {
            Source::Player => cx.controls().is_down(self.bindings(seat, cx), button),
            _ => cx.controls().held().any(|held| self.move_of(held, cx) == Some((seat, button))),
        }
    }

    fn bindings<'a>(&self, seat: usize, cx: &'a Context) -> &'a Bindings {
        self.seats[seat].source.bindings(cx.settings(), self.game(seat).rules().rule_set())
    }
}
