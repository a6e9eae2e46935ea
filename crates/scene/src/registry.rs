use std::collections::BTreeMap;

use crate::{Context, Scene};

type Constructor = Box<dyn Fn(&mut Context) -> Box<dyn Scene>>;

/// Every scene that can be opened by name, built in or not.
pub struct Registry {
    constructors: BTreeMap<String, Constructor>,
    menu_entries: Vec<MenuEntry>,
    /// How many entries at the end are the built-in ones. Others go above them, next to the games.
    built_in_entries: usize,
}

/// A line of the main menu that opens a registered scene.
#[derive(Clone)]
pub(crate) struct MenuEntry {
    pub label: String,
    pub about: String,
    pub scene: String,
}

/// A name that nothing is registered under.
#[derive(Debug, thiserror::Error)]
#[error("there is no scene called `{name}`; use one of: {known}")]
pub struct UnknownScene {
    name: String,
    known: String,
}

impl Default for Registry {
    /// The built-in scenes.
    fn default() -> Self {
        let mut registry =
            Self { constructors: BTreeMap::new(), menu_entries: Vec::new(), built_in_entries: 0 };
        crate::scenes::register(&mut registry);
        registry.built_in_entries = registry.menu_entries.len();
        registry
    }
}

impl Registry {
    /// Registers a scene, in place of any that has this name.
    pub fn add<S: Scene + 'static>(&mut self, name: &str, make: impl Fn(&mut Context) -> S + 'static) {
        self.constructors.insert(name.into(), Box::new(move |cx| Box::new(make(cx))));
    }

    /// Registers a scene and lists it in the main menu. "Puzzle Pack" gets the name `puzzle-pack`.
    pub fn add_to_menu<S: Scene + 'static>(
        &mut self,
        label: &str,
        about: &str,
        make: impl Fn(&mut Context) -> S + 'static,
    ) {
        let scene = label.to_lowercase().split_whitespace().collect::<Vec<_>>().join("-");
        self.add(&scene, make);
        self.list_in_menu(label, about, scene);
    }

    pub(crate) fn list_in_menu(&mut self, label: &str, about: &str, scene: String) {
        let entry = MenuEntry { label: label.into(), about: about.into(), scene };
        match self.menu_entries.iter_mut().find(|listed| listed.scene == entry.scene) {
            Some(listed) => *listed = entry,
            None => self.menu_entries.insert(self.menu_entries.len() - self.built_in_entries, entry),
        }
    }

    pub(crate) fn menu_entries(&self) -> &[MenuEntry] {
        &self.menu_entries
    }

    pub(crate) fn make(&self, name: &str, cx: &mut Context) -> Result<Box<dyn Scene>, UnknownScene> {
        match self.constructors.get(name) {
            Some(make) => Ok(make(cx)),
            None => {
                let known: Vec<&str> = self.constructors.keys().map(String::as_str).collect();
                Err(UnknownScene { name: name.into(), known: known.join(", ") })
            }
        }
    }
}
