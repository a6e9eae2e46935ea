//! The messages of one language, with those that it falls back to.

use std::cell::RefCell;
use std::fmt::{self, Display};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use fluent_bundle::types::{FluentNumber, FluentNumberOptions};
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::check::wrong_variable;
use crate::names::{Frame, Names};
use crate::syntax::{Part, variables};
use crate::{ENGLISH, ENGLISH_TEXT, Translation, grouped};

type Bundle = fluent_bundle::concurrent::FluentBundle<Arc<FluentResource>>;

const LIST_MARK: &str = " · ";
/// What is put together is never freed, and the host of a room chooses some of it. Past these, text stays as written.
const MOST_COMPOSED: usize = 10_000;
const LONGEST_COMPOSED: usize = 300;

pub(crate) static OWN_ENGLISH: LazyLock<Translation> =
    LazyLock::new(|| Translation::parse(ENGLISH, "en.ftl", ENGLISH_TEXT).expect("the tests read it"));

thread_local! {
    static CURRENT: RefCell<Arc<Catalogue>> = RefCell::new(Catalogue::english());
}

/// The value of a message's variable.
#[derive(Clone, Copy)]
pub enum Argument<'a> {
    /// It chooses among plural forms, and is shown in groups of digits.
    Count(i64),
    /// Likewise, but shown as plain digits.
    Number(i64),
    /// It is shown as it is.
    Text(&'a dyn Display),
}

/// Every message, ready to be shown in one language.
pub struct Catalogue {
    code: String,
    /// One for each file, so that a message finds its own terms.
    bundles: Vec<Bundle>,
    messages: FxHashMap<&'static str, Message>,
    names: Names,
    /// Translations of written text that had to be put together.
    composed: Mutex<FxHashMap<String, &'static str>>,
}

#[derive(Clone, Copy)]
enum Message {
    Fixed(&'static str),
    /// The number of its bundle.
    Variable(usize),
}

impl Catalogue {
    /// Later `files` go before earlier ones, and the English ones come first. A message with other variables than it
    /// has in the last of `originals` is passed over.
    pub(crate) fn new(code: &str, files: &[Translation], originals: &[&Translation]) -> Self {
        let mut originals: FxHashMap<_, _> = originals.iter().flat_map(|file| file.messages()).collect();
        let (mut names, mut messages) = (Names::default(), FxHashMap::default());
        let bundles: Vec<_> = files.iter().map(bundle).collect();
        for (index, file) in files.iter().enumerate() {
            if file.code() == ENGLISH {
                names.add(file);
            }
            for (id, pattern) in file.messages() {
                if wrong_variable(id, pattern, originals.entry(id).or_insert(pattern)).is_some() {
                    continue;
                }
                let message = match variables(pattern).next() {
                    Some(_) => Message::Variable(index),
                    None => {
                        Message::Fixed(kept(&bundles[index].format_pattern(pattern, None, &mut Vec::new())))
                    }
                };
                messages.insert(kept(id), message);
            }
        }
        Self { code: code.into(), bundles, messages, names, composed: Mutex::default() }
    }

    pub(crate) fn english() -> Arc<Self> {
        static SHARED: LazyLock<Arc<Catalogue>> =
            LazyLock::new(|| Catalogue::new(ENGLISH, std::slice::from_ref(&OWN_ENGLISH), &[]).into());
        Arc::clone(&SHARED)
    }

    /// That of this thread.
    pub fn current() -> Arc<Self> {
        CURRENT.with_borrow(Arc::clone)
    }

    /// Makes it that of this thread.
    pub fn install(self: Arc<Self>) {
        CURRENT.set(self);
    }

    /// Its language, as in `pt-BR`.
    pub fn code(&self) -> &str {
        &self.code
    }

    /// Writes the message called `id`, or `id` itself if there is none.
    pub fn write(&self, out: &mut dyn fmt::Write, id: &str, arguments: &[(&str, Argument)]) -> fmt::Result {
        let Some(&Message::Variable(index)) = self.messages.get(id) else {
            return out.write_str(self.fixed(id).unwrap_or(id));
        };
        let bundle = &self.bundles[index];
        let pattern = bundle.get_message(id).and_then(|message| message.value()).ok_or(fmt::Error)?;
        // Fluent's arguments allocate, which a frame of a game must not.
        if pattern.elements.iter().all(|element| Part::of(element).is_some()) {
            return pattern.elements.iter().filter_map(Part::of).try_for_each(|part| match part {
                Part::Text(text) => out.write_str(text),
                Part::Variable(name) => match arguments.iter().find(|argument| argument.0 == name) {
                    Some((_, value)) => write!(out, "{value}"),
                    None => write!(out, "{{${name}}}"),
                },
            });
        }
        let arguments: FluentArgs =
            arguments.iter().map(|&(name, value)| (name, value.for_fluent())).collect();
        out.write_str(&bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()))
    }

    pub(crate) fn fixed(&self, id: &str) -> Option<&'static str> {
        if let Message::Fixed(text) = self.messages.get(id)? { Some(text) } else { None }
    }

    pub(crate) fn written(&self, text: &str) -> Option<&'static str> {
        if let Some(whole) = self.named(text) {
            return Some(whole);
        }
        let mut composed = self.composed.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(&whole) = composed.get(text) {
            return Some(whole);
        }
        if composed.len() == MOST_COMPOSED || text.len() > LONGEST_COMPOSED {
            return None;
        }
        // Text that nothing fits may be different in every frame, so it is neither copied nor kept.
        text.split(LIST_MARK).find_map(|part| self.part(part, true))?;
        let parts: Vec<_> =
            text.split(LIST_MARK).map(|part| self.part(part, true).unwrap_or(part.into())).collect();
        Some(composed.entry(text.into()).or_insert(kept(&parts.join(LIST_MARK))))
    }

    fn named(&self, text: &str) -> Option<&'static str> {
        self.fixed(self.names.id_of(text)?)
    }

    /// With `may_nest`, it can hold another part, as "The goal: 3 lines." and a puzzle's "12. Two at once" do.
    fn part(&self, text: &str, may_nest: bool) -> Option<String> {
        if let Some(name) = self.named(text) {
            return Some(name.into());
        }
        let framed =
            self.names.frames_of(text).find_map(|(frame, value)| self.framed(frame, value, may_nest));
        if framed.is_some() || !may_nest {
            return framed;
        }
        let (number, name) = text.split_once(". ")?;
        let number: u32 = number.parse().ok()?;
        Some(format!("{number}. {}", self.part(name, false)?))
    }

    /// The message of `frame` around `value`, if that can stand for its variable.
    fn framed(&self, frame: &Frame, value: &str, may_nest: bool) -> Option<String> {
        let inner;
        let argument = if frame.variable == "count" {
            Argument::Number(value.parse().ok().filter(|_| !value.starts_with('+'))?)
        } else if may_nest {
            inner = self.part(value, false).unwrap_or(value.into());
            Argument::Text(&inner)
        } else {
            return None;
        };
        let mut filled = String::new();
        self.write(&mut filled, &frame.id, &[(&frame.variable, argument)]).ok()?;
        Some(filled)
    }
}

impl Argument<'_> {
    /// From any type of integer.
    pub fn count(count: impl TryInto<i64>) -> Self {
        Self::Count(count.try_into().unwrap_or(i64::MAX))
    }

    fn for_fluent(self) -> FluentValue<'static> {
        match self {
            Self::Count(count) | Self::Number(count) => {
                let use_grouping = matches!(self, Self::Count(_));
                FluentNumber::new(count as f64, FluentNumberOptions { use_grouping, ..Default::default() })
                    .into()
            }
            Self::Text(text) => text.to_string().into(),
        }
    }
}

impl Display for Argument<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Count(count @ 0..) => grouped(count.unsigned_abs()).fmt(out),
            Self::Count(count) | Self::Number(count) => count.fmt(out),
            Self::Text(text) => text.fmt(out),
        }
    }
}

fn bundle(file: &Translation) -> Bundle {
    let mut bundle = Bundle::new_concurrent(file.code().parse().into_iter().collect());
    bundle.add_resource_overriding(Arc::clone(&file.resource));
    // The game isolates players' names itself, and only those that need it.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(FluentNumber { value, options }) if options.use_grouping && *value >= 1000.0 => {
            Some(Argument::Count(*value as i64).to_string())
        }
        _ => None,
    }));
    bundle
}

/// A copy that is never freed, so that a label can be a `&'static str` in any language. Equal texts share one.
fn kept(text: &str) -> &'static str {
    static KEPT: LazyLock<Mutex<FxHashSet<&str>>> = LazyLock::new(Mutex::default);
    let mut all = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
    all.get(text).copied().unwrap_or_else(|| {
        let copy = &*String::from(text).leak();
        all.insert(copy);
        copy
    })
}
