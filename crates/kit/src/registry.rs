use std::any::{Any, TypeId};
use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use downstack_core::Setup;
use downstack_words::Languages;

use crate::transition::Target;
use crate::{Context, Overlay, Scene, Service};

type MakeScene = Box<dyn Fn(&mut Context) -> Box<dyn Scene>>;
type MakeSceneFor = Box<dyn Fn(&mut Context, Box<dyn Any>) -> Box<dyn Scene>>;
type MakeOverlay = Box<dyn Fn(usize) -> Box<dyn Overlay>>;

/// Every scene, menu entry, overlay and service. A plugin is a function that adds some to it.
#[derive(Default)]
pub struct Registry {
    by_name: BTreeMap<String, MakeScene>,
    /// With the name of the scene. There is no constructor once a scene that takes no value has replaced it.
    by_type: HashMap<TypeId, (String, Option<MakeSceneFor>)>,
    pub(crate) menu_entries: Vec<MenuEntry>,
    /// How many entries at the end are the bundled ones. Others go above them, next to the games.
    bundled_entries: usize,
    pub(crate) overlays: Vec<MakeOverlay>,
    services: Vec<RefCell<Box<dyn Service>>>,
    pub(crate) languages: Languages,
}

/// A line of the main menu that opens a registered scene.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct MenuEntry {
    /// What the menu calls it, in English. It and `about` are shown through [`tr_written`](downstack_words::tr_written).
    pub label: String,
    /// A sentence about it, or nothing.
    pub about: String,
    /// The name of the scene.
    pub scene: String,
    /// A game for the bot to play beside it.
    pub demo: Option<Setup>,
    /// What the menu shows under `about`, as far as there is room. It is asked again when the entry is reached.
    pub summary: Option<fn(&Context) -> Summary>,
}

/// Rows of a label and a value, in the player's language.
pub type Summary = Vec<(String, String)>;

/// A destination that nothing is registered for.
#[derive(Debug, thiserror::Error)]
pub enum UnknownScene {
    /// The name, and those that there are.
    #[error("there is no scene called `{0}`; use one of: {1}")]
    Name(String, String),
    /// The name of the value's type.
    #[error("no scene takes a `{0}`; register one with `add_for`")]
    Type(&'static str),
}

/// A scene, with the name that it is registered under.
pub(crate) type NamedScene = (Option<Rc<str>>, Box<dyn Scene>);

impl Registry {
    /// A registry with the `bundled` plugins, whose menu entries stay below any that are added later.
    pub fn with(bundled: &[fn(&mut Self)]) -> Self {
        let mut registry = Self::default();
        bundled.iter().for_each(|plugin| plugin(&mut registry));
        registry.bundled_entries = registry.menu_entries.len();
        registry
    }

    /// Registers a scene, in place of any that has this name. It is opened for that one's values too, and is not
    /// given them unless [`add_for`](Self::add_for) follows.
    pub fn add<S: Scene + 'static>(&mut self, name: &str, make: impl Fn(&mut Context) -> S + 'static) {
        self.by_name.insert(name.into(), Box::new(move |cx| Box::new(make(cx))));
        for (_, make_for) in self.by_type.values_mut().filter(|(scene, _)| scene == name) {
            *make_for = None;
        }
    }

    /// Registers the scene that [`Transition::open`](crate::Transition::open) opens for a value of type `T`.
    pub fn add_for<T: Any, S: Scene + 'static>(
        &mut self,
        name: &str,
        make: impl Fn(&mut Context, T) -> S + 'static,
    ) {
        let make: MakeSceneFor = Box::new(move |cx, value| {
            Box::new(make(cx, *value.downcast().expect("it was found by its type")))
        });
        self.by_type.insert(TypeId::of::<T>(), (name.into(), Some(make)));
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
        self.list_in_menu(label, about, &scene);
    }

    /// Lists the scene called `scene` in the main menu, in place of any entry that it has.
    pub fn list_in_menu(&mut self, label: &str, about: &str, scene: &str) -> &mut MenuEntry {
        let listed = self.menu_entries.iter().position(|entry| entry.scene == scene);
        let place = listed.unwrap_or(self.menu_entries.len() - self.bundled_entries);
        let entry = MenuEntry {
            label: label.into(),
            about: about.into(),
            scene: scene.into(),
            demo: None,
            summary: None,
        };
        self.menu_entries.splice(place..place + usize::from(listed.is_some()), [entry]);
        &mut self.menu_entries[place]
    }

    /// Adds an overlay to every game. `make` is given the number of the seat, from 0.
    pub fn add_overlay<O: Overlay + 'static>(&mut self, make: impl Fn(usize) -> O + 'static) {
        self.overlays.push(Box::new(move |seat| Box::new(make(seat))));
    }

    /// Adds a part that has no screen, and runs whichever scene is open.
    pub fn add_service(&mut self, service: impl Service + 'static) {
        self.services.push(RefCell::new(Box::new(service)));
    }

    /// Adds the text of a Fluent file for the language `code`. Add one for `en` too, which others fall back to.
    pub fn add_words(&mut self, code: &str, text: &'static str) {
        self.languages.add(code, text);
    }

    /// The words that have been added.
    pub fn languages(&self) -> &Languages {
        &self.languages
    }

    /// A service does not hear of a game that it keeps itself, since it is in use then.
    pub(crate) fn call_services(cx: &mut Context, mut call: impl FnMut(&mut dyn Service, &mut Context)) {
        let registry = Rc::clone(&cx.registry);
        for mut service in registry.services.iter().filter_map(|service| service.try_borrow_mut().ok()) {
            call(service.as_mut(), cx);
        }
    }

    pub(crate) fn opens_by_name(&self, name: &str) -> bool {
        self.by_name.contains_key(name)
    }

    pub(crate) fn make(&self, target: Target, cx: &mut Context) -> Result<NamedScene, UnknownScene> {
        match target {
            Target::Made(scene) => Ok((None, scene)),
            Target::Named(name) => self.make_named(&name, cx),
            Target::Value(value, type_name) => match self.by_type.get(&(*value).type_id()) {
                Some((name, Some(make))) => Ok((Some(name.as_str().into()), make(cx, value))),
                Some((name, None)) => self.make_named(name, cx),
                None => Err(UnknownScene::Type(type_name)),
            },
        }
    }

    fn make_named(&self, name: &str, cx: &mut Context) -> Result<NamedScene, UnknownScene> {
        let make = self.by_name.get(name).ok_or_else(|| {
            let known: Vec<&str> = self.by_name.keys().map(String::as_str).collect();
            UnknownScene::Name(name.into(), known.join(", "))
        })?;
        Ok((Some(name.into()), make(cx)))
    }
}
