//! The other side of a [`Context`], for whoever runs the scenes.
//!
//! A scene is lent the context alone, so it cannot reach any of this.

mod devices;
mod hints;

use std::rc::Rc;
use std::time::Duration;

use downstack_canvas::Canvas;
use downstack_profile::Choice;
use downstack_store::{News, Store};
use downstack_theme::Theme;
use downstack_words::{PlayersFiles, tr};
use rand::SeedableRng;

use self::hints::draw_hints;
pub use crate::context::{Ambience, Request, SceneState, Wake};
pub use crate::input::{Layout, Shortcut};
use crate::registry::NamedScene;
pub use crate::registry::UnknownScene;
use crate::transition::Target;
use crate::widgets::Hint;
use crate::{Context, Customise, Destination, Input, Registry};

/// Owns the context: moves its clock, feeds it the devices, and collects what the scenes ask for.
pub struct Host {
    /// What the scenes are lent.
    pub cx: Context,
}

impl Host {
    /// A host that is fixed in `theme`. The seeds of its games follow from `entropy`.
    pub fn new(registry: Registry, theme: Theme, store: Store, entropy: u64) -> Self {
        let mut cx = Context::new(registry, theme, store, entropy);
        cx.follow_language();
        Self { cx }
    }

    /// The player's files.
    pub fn store(&mut self) -> &mut Store {
        &mut self.cx.store
    }

    /// From now on shows the theme called `pinned`, or else the player's, and follows its files.
    pub fn follow_themes(&mut self, pinned: Option<String>) {
        self.cx.look.start_following(&mut self.cx.store, pinned);
    }

    /// Names the languages that the `system` prefers, and any that is `pinned` in place of the player's.
    pub fn want_languages(&mut self, system: Vec<String>, pinned: Option<String>) {
        self.cx.language.pinned = pinned;
        self.cx.language.set_system(system);
    }

    /// Uses these translations in place of those that the store had.
    pub fn use_translations(&mut self, files: PlayersFiles) {
        self.cx.language.set_files(files);
    }

    /// No font can show the language in use, so English stands in for it.
    pub fn note_lack_of_font(&mut self) {
        self.cx.language.note_lack_of_font();
        self.cx.animate();
    }

    /// Puts the language that is wanted in use. Says whether any words may have changed.
    pub fn follow_language(&mut self) -> bool {
        self.cx.follow_language()
    }

    /// What came of the shader with this `fingerprint` or, with none, of any that is on trial. The error says what it
    /// did wrong. Returns whether that was news.
    pub fn hear_of_trial(&mut self, fingerprint: Option<u64>, outcome: Result<(), String>) -> bool {
        self.cx.look.trials.hear(fingerprint, outcome, &mut self.cx.store)
    }

    /// The game is closing in good order, so no shader is to blame.
    pub fn end_trial(&mut self) {
        self.cx.look.trials.end(&mut self.cx.store);
    }

    /// Starts the seeds again from `entropy`.
    pub fn reseed(&mut self, entropy: u64) {
        self.cx.seeds = SeedableRng::seed_from_u64(entropy);
    }

    /// Tells the scenes that time is made up.
    pub fn rehearse(&mut self) {
        self.cx.is_rehearsal = true;
    }

    /// Tells the scenes that a player is at the window.
    pub fn go_live(&mut self) {
        self.cx.is_live = true;
    }

    /// Moves the clock, which never goes back.
    pub fn tick(&mut self, now: Duration) {
        self.cx.now = self.cx.now.max(now);
    }

    /// Makes the scene that `destination` leads to, and gives its name.
    pub fn make(&mut self, destination: Destination) -> Result<NamedScene, UnknownScene> {
        // A scene that has replaced the one for games may take no value, and still needs to know the game.
        if let Target::Value(value, _) = &destination.0
            && let Some(choice) = value.downcast_ref::<Choice>()
        {
            self.cx.choose(choice.clone());
        }
        Rc::clone(&self.cx.registry).make(destination.0, &mut self.cx)
    }

    /// What the context knows of the scene that is running.
    pub fn scene_state(&mut self) -> &mut SceneState {
        &mut self.cx.scene
    }

    /// Takes in what the store has finished in the background, and forgets when the scenes wanted to run.
    pub fn begin_update(&mut self) {
        self.hear_from_store();
        self.cx.wake = Wake::OnInput;
    }

    /// Forgets what only the top scene may ask for, so that it asks afresh.
    pub fn begin_top_update(&mut self) {
        self.cx.ambience = Ambience::default();
        self.cx.mouse.is_watched = false;
    }

    /// Brings the services, the theme and the messages in step with what the scenes did.
    pub fn end_update(&mut self) {
        Registry::call_services(&mut self.cx, |service, cx| service.update(cx));
        if self.cx.look.follow_wanted(&mut self.cx.store, self.cx.scene.rule_set) {
            self.hear_from_store();
            self.cx.animate();
        }
        let cx = &mut self.cx;
        cx.look.vet_backdrop(&mut cx.store);
        let standing = cx.look.problem.as_deref().or(cx.mode_problem.as_deref());
        let notice_ends = cx.notices.update(cx.now, cx.ambience.is_playing, standing);
        let pad_repeats = cx.controls.next_repeat().map(|(due, _)| due);
        notice_ends.into_iter().chain(pad_repeats).for_each(|due| cx.wake_at(due));
    }

    /// Draws `hints` along the bottom, and any message along the top.
    pub fn draw_margins(&self, canvas: &mut Canvas, hints: &[Hint]) {
        draw_hints(canvas, hints, &self.cx);
        self.cx.notices.draw(canvas);
    }

    /// When the scenes next need to run, unless an input comes first.
    pub fn wake(&self) -> Wake {
        self.cx.wake
    }

    /// What the music should follow.
    pub fn ambience(&self) -> Ambience {
        self.cx.ambience
    }

    /// Adds to what is asked of the window.
    pub fn request(&mut self, request: Request) {
        self.cx.request(request);
    }

    /// Takes the oldest thing that has been asked of the window.
    pub fn take_request(&mut self) -> Option<Request> {
        self.cx.requests.pop_front()
    }

    /// Takes what a scene has [forwarded](Context::forward).
    pub fn take_forwarded(&mut self) -> Option<Input> {
        self.cx.forwarded.take()
    }

    fn hear_from_store(&mut self) {
        while let Some(news) = self.cx.store.poll() {
            match news {
                News::Problem(problem) => self.cx.notify(problem),
                News::Theme(name, outcome) => self.cx.look.hear(&name, outcome),
                News::ModesReplaced(old) => self.cx.follow_edited_mode(&old),
                News::ModeProblems(problems) => self.cx.mode_problem = problems.into_iter().next(),
                News::ThemeInstalled(name) => {
                    self.cx.notify(tr!("notice-theme-installed", name = &name));
                    self.cx.reload_languages();
                    self.cx.choose_theme(Some(name));
                }
                News::Translations(files) => self.use_translations(files),
                News::RecordsLoaded | News::ThemeNames => {}
            }
        }
    }
}
