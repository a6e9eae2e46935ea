//! Which theme is on show.

use downstack_core::RuleSet;
use downstack_store::Store;
use downstack_theme::Theme;

use super::trials::Trials;

pub(crate) struct Look {
    /// The last good one.
    pub theme: Theme,
    /// Why the theme that is wanted is not the one on show. It stays up until the file is mended.
    pub problem: Option<String>,
    /// While the picker is open, the choice that it is on, in the form of the setting.
    pub preview: Option<Option<String>>,
    /// From the command line, until the player picks another.
    pub pinned: Option<String>,
    pub trials: Trials,
    /// The name that the store is watching, which is empty before the first; `None` if the theme is fixed.
    following: Option<String>,
}

/// The look of a rule set for a player who has chosen none.
fn own_look(rule_set: RuleSet) -> &'static str {
    match rule_set {
        RuleSet::Nes => "console",
        RuleSet::GameBoy => "pocket",
        RuleSet::Arcade => "neon",
        _ => "default",
    }
}

impl Look {
    pub fn fixed(theme: Theme) -> Self {
        Self { theme, problem: None, preview: None, pinned: None, trials: Trials::default(), following: None }
    }

    /// From now on shows whichever theme is wanted. The first is read at once, so that the game opens in it.
    pub fn start_following(&mut self, store: &mut Store, pinned: Option<String>) {
        self.pinned = pinned;
        let (library, wanted) = (store.theme_library(), self.wanted(store, RuleSet::Modern).to_owned());
        let backdrop = self.trials.resume(store).clone();
        if let Ok(theme) = library.load(&wanted).theme {
            self.theme = theme;
        } else if let Ok(theme) = library.forgiving_backdrops().load(&wanted).theme {
            // What is wrong is told once the theme is followed.
            self.theme = theme;
            self.theme.backdrop = backdrop;
        }
        self.following = Some(String::new());
    }

    /// Says whether another theme is now on its way.
    pub fn follow_wanted(&mut self, store: &mut Store, rule_set: RuleSet) -> bool {
        let is_new =
            self.following.as_deref().is_some_and(|following| following != self.wanted(store, rule_set));
        if is_new {
            let wanted = self.wanted(store, rule_set).to_owned();
            store.follow_theme(&wanted);
            self.following = Some(wanted);
        }
        is_new
    }

    pub fn hear(&mut self, name: &str, outcome: Result<Box<Theme>, String>) {
        if self.following.as_deref() == Some(name) {
            match outcome {
                Ok(theme) => {
                    self.theme = *theme;
                    self.problem = None;
                }
                Err(problem) => self.problem = Some(problem),
            }
        }
    }

    pub fn vet_backdrop(&mut self, store: &mut Store) {
        if let Some(problem) = self.trials.vet(&mut self.theme.backdrop, store) {
            self.problem = Some(problem);
        }
    }

    pub fn chosen<'a>(&'a self, store: &'a Store) -> Option<&'a str> {
        self.pinned.as_deref().or(store.settings().theme.as_deref())
    }

    fn wanted<'a>(&'a self, store: &'a Store, rule_set: RuleSet) -> &'a str {
        let chosen = match &self.preview {
            Some(preview) => preview.as_deref(),
            None => self.chosen(store),
        };
        chosen.unwrap_or(own_look(rule_set))
    }
}
