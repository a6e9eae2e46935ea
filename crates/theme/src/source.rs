//! Writes a theme out as a file to start from, and knows which section each field is in.

use crate::layers::{Field, Layered, Leaf, Value};
use crate::{Recording, Theme};

const HEADING: &str = r##"// A Downstack theme. Save this file while the game shows it, and the game changes.
// Any field may be left out. Colours are "#rgb", "#rrggbb" or "#rrggbbaa".
(
    // Start from another theme, and keep below only what should differ:
    // extends: "neon",

"##;

const FONT_HELP: &str = r#"
    // A .ttf or .otf file, relative to this one; "" is the built-in font.
"#;

const BACKDROP_HELP: &str = r##"
    // Flat, Gradient(["#070b1e", "#13224a"]), Picture("sky.jpg"), Shader("sky.wgsl") or BuiltIn("aurora").
"##;

const SKIN_HELP: &str = r#"
    // A picture of the blocks, such as a Jstris or TETR.IO skin; "" computes them.
"#;

const SOUNDS_HELP: &str = r#"
    // Sound files in place of cues, such as {Lock: "thud.wav", Quad: "boom.ogg", Music: "song.mp3"}.
"#;

const LEVELS_HELP: &str = r##"
    // Colours for level 0, 1 and so on, repeating, such as [(t: "#f6c"), (t: "#6cf")].
    // They win over `pieces`; [] uses `pieces` at every level.
"##;

const INDENT: &str = "    ";
/// Where comments start, if the field before them is short enough.
const COMMENT_COLUMN: usize = 30;

pub(crate) fn write(theme: &Theme) -> String {
    let font = theme.font.as_ref().map(|font| font.path().display().to_string()).unwrap_or_default();
    let (fields, font, levels) = (section(&fields_of(theme), 1), font.to_ron(), levels(theme));
    let sound = |(slot, recording): (_, &Recording)| format!("{slot:?}: {}", recording.0.path_in_ron());
    let files = [
        (BACKDROP_HELP, "backdrop", theme.backdrop.to_ron()),
        (SKIN_HELP, "skin", theme.skin.as_ref().map_or("\"\"".into(), |skin| skin.0.path_in_ron())),
        (
            SOUNDS_HELP,
            "sounds",
            format!("{{{}}}", theme.sounds.iter().map(sound).collect::<Vec<_>>().join(", ")),
        ),
        (FONT_HELP, "font", font),
        (LEVELS_HELP, "levels", format!("[{levels}]")),
    ];
    let files = files.map(|(help, name, value)| format!("{help}{INDENT}{name}: {value},\n")).concat();
    format!("{HEADING}{fields}{files})\n")
}

fn fields_of(section: &impl Layered) -> Vec<Field> {
    match section.describe() {
        Value::Section(fields) => fields,
        Value::Single(_) => Vec::new(),
    }
}

fn section(fields: &[Field], depth: usize) -> String {
    let indent = INDENT.repeat(depth);
    let write = |Field { name, help, value }: &Field| {
        let help = help.concat().replace('`', "");
        match value {
            Value::Single(value) => {
                format!("{:COMMENT_COLUMN$} //{help}\n", format!("{indent}{name}: {value},"))
            }
            Value::Section(inner) => {
                format!("\n{indent}//{help}\n{indent}{name}: (\n{}{indent}),\n", section(inner, depth + 1))
            }
        }
    };
    fields.iter().map(write).collect()
}

/// A palette a line, each with only what differs from `pieces`, so that editing `pieces` still shows.
fn levels(theme: &Theme) -> String {
    let plain = fields_of(&theme.pieces);
    let change = |(field, plain): (Field, &Field)| match (field.value, &plain.value) {
        (Value::Single(own), Value::Single(plain)) if own != *plain => Some(format!("{}: {own}", field.name)),
        _ => None,
    };
    let line = |palette| {
        let changes: Vec<_> = fields_of(palette).into_iter().zip(&plain).filter_map(change).collect();
        format!("{INDENT}{INDENT}({}),\n", changes.join(", "))
    };
    let lines: String = theme.levels.iter().map(line).collect();
    if lines.is_empty() { lines } else { format!("\n{lines}{INDENT}") }
}

/// The advice for `name` if it is a real field that was found in the wrong place.
pub(crate) fn where_field_belongs(name: &str) -> Option<String> {
    let sections = match name {
        "extends" | "font" | "levels" | "backdrop" | "skin" | "sounds" => Vec::new(),
        _ => sections_around(name, &fields_of(&Theme::blank()))?,
    };
    let example = sections.iter().fold(format!("{name}: …"), |inner, outer| format!("{outer}: ({inner})"));
    Some(match sections.first() {
        Some(section) => format!("`{name}` belongs in `{section}`; write `{example}`"),
        None => format!("`{name}` belongs at the top level; close this section with `)` before it"),
    })
}

/// Innermost first.
fn sections_around(name: &str, fields: &[Field]) -> Option<Vec<&'static str>> {
    if fields.iter().any(|field| field.name == name) {
        return Some(Vec::new());
    }
    fields.iter().find_map(|field| match &field.value {
        // Their fields have names that are guessed for other things.
        Value::Section(_) if field.name == "styles" => None,
        Value::Section(inner) => Some([sections_around(name, inner)?, vec![field.name]].concat()),
        Value::Single(_) => None,
    })
}
