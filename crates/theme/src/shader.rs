//! A backdrop's WGSL, checked before any GPU sees it.

use std::path::Path;
use std::sync::OnceLock;

use naga::valid::{Capabilities, ValidationFlags, Validator};
use naga::{Expression, Module, Span};
use text_file::FileError;

use crate::asset::Asset;

/// It follows the author's text, so that their line numbers hold.
const SURROUNDINGS: &str = include_str!("../../../shaders/backdrop.wgsl");
const LARGEST_FILE: u64 = 64 << 10;
/// Compilers recurse through an expression, and keep variables on a stack.
const MOST_OPERATORS_IN_A_STATEMENT: usize = 200;
const LARGEST_VARIABLE: u32 = 16 << 10;
const SIGNATURE: &str = "a backdrop defines `fn backdrop(at: vec2f) -> vec4f`";

macro_rules! built_in {
    ($($name:literal),*) => {
        [$(($name, include_str!(concat!("../../../shaders/backdrops/", $name, ".wgsl")))),*]
    };
}

/// The name and the text of each shader that comes with the game. The last two show a gradient and a picture.
const ALL: [(&str, &str); 10] = built_in![
    "aurora", "contours", "bricks", "hills", "horizon", "rings", "tide", "warp", "gradient", "picture"
];
/// Those that a theme can name.
pub const BUILT_IN_SHADERS: &[(&str, &str)] = ALL.split_at(ALL.len() - 2).0;

/// A backdrop's program. Cloning and comparing are cheap.
#[derive(Clone, Debug, PartialEq)]
pub struct Shader(pub(crate) Asset<Program>);

pub(crate) struct Program {
    source: String,
    /// The fields of `game` that it reads.
    fields: Vec<String>,
    pub built_in_as: Option<&'static str>,
}

impl Shader {
    /// The whole module, with the entry points `downstack_place` and `downstack_paint`.
    pub fn source(&self) -> &str {
        &self.0.value.source
    }

    /// The author's part of that.
    pub fn text(&self) -> &str {
        self.source().strip_suffix(SURROUNDINGS).and_then(|text| text.strip_suffix('\n')).unwrap_or_default()
    }

    /// Whether it reads this field of `game`.
    pub fn reads(&self, field: &str) -> bool {
        self.0.value.fields.iter().any(|read| read == field)
    }

    /// Its file, for messages.
    pub fn name(&self) -> impl std::fmt::Display {
        self.0.path.as_deref().unwrap_or(Path::new("the backdrop")).display()
    }

    /// The same for the same text. `None` for one that comes with the game, and so needs no trial.
    pub fn fingerprint(&self) -> Option<u64> {
        self.0.value.built_in_as.is_none().then_some(self.0.fingerprint)
    }

    pub(crate) fn built_in(wanted: &str) -> Option<Self> {
        static CHECKED: [OnceLock<Shader>; ALL.len()] = [const { OnceLock::new() }; _];
        let index = ALL.iter().position(|(name, _)| name.eq_ignore_ascii_case(wanted))?;
        let (name, text) = ALL[index];
        let check = || Self::new(name, text, Some(name)).expect("the tests open every built-in shader");
        Some(CHECKED[index].get_or_init(check).clone())
    }

    pub(crate) fn read(path: &Path) -> Result<Self, FileError> {
        let text = text_file::read_text(path, LARGEST_FILE)?;
        let Self(program) = Self::new(&path.display().to_string(), &text, None)?;
        Ok(Self(program.at(path)))
    }

    pub(crate) fn new(file: &str, text: &str, built_in_as: Option<&'static str>) -> Result<Self, FileError> {
        let source = format!("{text}\n{SURROUNDINGS}");
        let module = check(text, &source).map_err(|Flaw { spans, advice }| {
            let own = spans.into_iter().find(|&span| is_in(text, span));
            let (line, column) = own
                .map(|span| span.location(&source))
                .map_or((1, 1), |at| (at.line_number, at.line_position));
            FileError::Invalid { file: file.into(), line: line as usize, column: column as usize, advice }
        })?;
        Ok(Self(Asset::new(Program { fields: fields_read(&module), source, built_in_as }, text)))
    }
}

/// What is wrong with a shader.
struct Flaw {
    /// Its places, the most exact first.
    spans: Vec<Span>,
    advice: String,
}

/// Whether `span` starts in the author's `text`, and not in the surroundings.
fn is_in(text: &str, span: Span) -> bool {
    span.to_range().is_some_and(|range| range.start < text.len())
}

/// `source` is the author's `text` with the surroundings.
fn check(text: &str, source: &str) -> Result<Module, Flaw> {
    check_statement_lengths(text)?;
    let module = parse(text, source)?;
    validate(&module)?;
    check_variables(text, &module)?;
    Ok(module)
}

fn check_statement_lengths(text: &str) -> Result<(), Flaw> {
    for statement in text.split_inclusive([';', '{', '}']) {
        let code = statement.lines().flat_map(|line| line.split("//").next());
        let operators = code.flat_map(str::chars).filter(|symbol| "+-*/%&|^!~<>([.".contains(*symbol));
        if operators.count() > MOST_OPERATORS_IN_A_STATEMENT {
            let start = (statement.trim_start().as_ptr().addr() - text.as_ptr().addr()) as u32;
            let advice = "this statement is too long; split it with `let`".into();
            return Err(Flaw { spans: vec![Span::new(start, start + 1)], advice });
        }
    }
    Ok(())
}

fn parse(text: &str, source: &str) -> Result<Module, Flaw> {
    naga::front::wgsl::parse_str(source).map_err(|error| {
        let spans: Vec<_> = error.labels().map(|(span, _)| span).collect();
        if spans.iter().any(|&span| is_in(text, span)) {
            return Flaw { spans, advice: format!("{}; {}", error.message(), remedy(error.message(), text)) };
        }
        // The parser has run on into text that the author has never seen.
        if text.matches(['{', '(']).count() > text.matches(['}', ')']).count() {
            let (last, _) = text.trim_end().char_indices().last().unwrap_or_default();
            let advice = "the file ends early; close every `(` and `{`".into();
            Flaw { spans: vec![Span::new(last as u32, text.len() as u32)], advice }
        } else {
            Flaw { spans: Vec::new(), advice: format!("{SIGNATURE}; add that, with just those types") }
        }
    })
}

fn validate(module: &Module) -> Result<(), Flaw> {
    Validator::new(ValidationFlags::all(), Capabilities::empty()).validate(module).map_err(|error| {
        let first: &dyn std::error::Error = error.as_inner();
        let cause = std::iter::successors(Some(first), |cause| cause.source()).last().unwrap_or(first);
        let mut spans: Vec<_> = error.spans().map(|&(span, _)| span).collect();
        spans.reverse();
        Flaw { spans, advice: format!("{cause}; check its types, and that {SIGNATURE}") }
    })?;
    Ok(())
}

fn check_variables(text: &str, module: &Module) -> Result<(), Flaw> {
    for (handle, variable) in module.global_variables.iter() {
        let span = module.global_variables.get_span(handle);
        if variable.binding.is_some() && is_in(text, span) {
            let advice = "a backdrop has no bindings of its own; remove this, and read `game`".into();
            return Err(Flaw { spans: vec![span], advice });
        }
    }
    if module.types.iter().any(|(_, kind)| kind.inner.size(module.to_ctx()) > LARGEST_VARIABLE) {
        let advice = format!("an array here is too large; keep each under {} KiB", LARGEST_VARIABLE >> 10);
        return Err(Flaw { spans: Vec::new(), advice });
    }
    Ok(())
}

/// For the mistakes that those who know another shading language make.
fn remedy(message: &str, text: &str) -> String {
    let name = message.split('`').nth(1).unwrap_or_default();
    if text.contains("void main") {
        "this is GLSL, so rewrite it in WGSL; `downstack theme shader aurora` prints one to start from".into()
    } else if message.contains("field accessor") && text.contains(&format!("game.{name}")) {
        let fields = SURROUNDINGS
            .lines()
            .skip_while(|line| !line.starts_with("struct"))
            .take_while(|line| *line != "}");
        let names: Vec<_> = fields.filter_map(|line| Some(line.trim().split_once(": ")?.0)).collect();
        text_file::suggest(name, &names)
    } else if message.contains("no definition") {
        "define it, or read what the game gives, such as `game.time` and `game.size`".into()
    } else if message.contains("left-hand side") {
        "declare what changes with `var`".into()
    } else {
        "compare this line with a shader that works".into()
    }
}

/// A function that does anything with `game` but pick a field is taken to read them all.
fn fields_read(module: &Module) -> Vec<String> {
    let is_named = |(_, variable): &(_, &naga::GlobalVariable)| variable.name.as_deref() == Some("game");
    let (game, variable) =
        module.global_variables.iter().find(is_named).expect("the surroundings declare it");
    let naga::TypeInner::Struct { members, .. } = &module.types[variable.ty].inner else { return Vec::new() };
    let mut read = vec![false; members.len()];
    for (_, function) in module.functions.iter() {
        let is_game = |handle| function.expressions[handle] == Expression::GlobalVariable(game);
        for (_, expression) in function.expressions.iter() {
            match *expression {
                Expression::AccessIndex { base, index } if is_game(base) => read[index as usize] = true,
                Expression::Load { pointer } if is_game(pointer) => read.fill(true),
                _ => {}
            }
        }
    }
    members.iter().zip(read).filter_map(|(member, is_read)| member.name.clone().filter(|_| is_read)).collect()
}
