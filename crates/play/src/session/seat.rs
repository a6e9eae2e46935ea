use std::collections::VecDeque;

use downstack_core::{Event, Game};
use downstack_kit::{Context, Overlay};

use super::playhead::Playhead;
use crate::{Observer, Source, Statistics, Voice};

/// Past this many that the scene has not taken, the oldest are dropped.
const MOST_EVENTS: usize = 1024;

/// One place in a session: who plays there, and what has come of it.
pub struct Seat {
    pub(super) source: Source,
    pub(crate) observer: Observer,
    pub(super) has_levels: bool,
    pub(super) keys: u32,
    /// Only a remote game has one.
    pub(super) playhead: Option<Playhead>,
    pub(super) overlays: Vec<Box<dyn Overlay>>,
    events: VecDeque<Event>,
    has_started: bool,
    forfeit: Option<String>,
}

impl Seat {
    /// Who plays.
    pub fn source(&self) -> &Source {
        &self.source
    }

    /// The figures of its game.
    pub fn statistics(&self) -> &Statistics {
        &self.observer.statistics
    }

    /// Its presses since the first piece.
    pub fn keys(&self) -> u32 {
        self.keys
    }

    /// Hands over its game's events since the last call, up to the latest 1,024.
    pub fn take_events(&mut self) -> impl Iterator<Item = Event> {
        self.events.drain(..)
    }

    /// Why its agent gave up, if it did.
    pub fn forfeit(&self) -> Option<&str> {
        self.forfeit.as_deref()
    }

    /// False if its agent is not ready yet, or gave up before it was.
    pub fn has_started(&self) -> bool {
        if let Source::Agent(agent) = &self.source { agent.has_started() } else { self.has_started }
    }

    pub(super) fn new(source: Source, has_levels: bool, overlays: Vec<Box<dyn Overlay>>) -> Self {
        Self {
            source,
            observer: Observer::default(),
            has_levels,
            keys: 0,
            playhead: None,
            overlays,
            events: VecDeque::with_capacity(MOST_EVENTS),
            has_started: true,
            forfeit: None,
        }
    }

    pub(super) fn give_up(&mut self, why: String) {
        self.has_started = self.has_started();
        self.forfeit = Some(why);
        self.source = Source::Scene;
    }

    /// The one place where an event reaches the figures, the effects, the speakers, the overlays and the scene.
    pub(super) fn hear(&mut self, event: &Event, game: &Game, voice: Voice, cx: &mut Context) {
        self.observer.read(event, game);
        voice.play(event, game, cx);
        self.overlays.iter_mut().for_each(|overlay| overlay.hear(event, game, cx));
        if self.events.len() == MOST_EVENTS {
            self.events.pop_front();
        }
        self.events.push_back(*event);
    }
}
