//! An opener's file.

use std::fmt::Write;

use downstack_core::Fumen;
use serde::Deserialize;
use text_file::{FileError, to_ron};

use super::diagram::Diagram;
use super::{Build, LONGEST_NAME, MOST_BUILDS, MOST_STEPS, Opener, TSpin, pages};
use crate::fields::{Named, Text, Word, check_version};

const VERSION: u32 = 1;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename = "Opener")]
struct Fields {
    #[serde(rename = "version")]
    _version: Option<u32>,
    name: Text<LONGEST_NAME>,
    about: Option<Text<240>>,
    steps: Option<Vec<StepFields>>,
    fumen: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename = "Step")]
struct StepFields {
    name: Option<Text<LONGEST_NAME>>,
    builds: Vec<BuildFields>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename = "Build")]
struct BuildFields {
    name: Option<Text<LONGEST_NAME>>,
    spin: Option<Word<TSpin>>,
    rows: Option<Vec<String>>,
    fumen: Option<String>,
}

impl Named for TSpin {
    const NAMES: &[(&str, Self)] =
        &[("Single", Self::Single), ("Double", Self::Double), ("Triple", Self::Triple)];
}

impl Opener {
    /// Reads `text`, which errors say came from `file`, and proves that each build can be made.
    ///
    /// # Errors
    /// The place and the remedy of the first fault.
    pub fn parse(id: &str, file: &str, text: &str) -> Result<Self, FileError> {
        let fault = |landmarks: &[String], advice| text_file::fault_at(file, text, landmarks, advice);
        check_version(file, text, VERSION, "this opener is")?;
        let fields: Fields = text_file::parse_ron(file, text)?;
        let names = fields.steps.iter().flatten().map(|step| step.name.clone().map(|name| name.0)).collect();
        let (builds, warnings) = match (fields.steps, fields.fumen) {
            (Some(steps), None) => {
                let mut landmarks = vec!["steps".into()];
                (read_steps(steps, &mut landmarks).map_err(|advice| fault(&landmarks, advice))?, Vec::new())
            }
            (None, Some(fumen)) => pages::read(&fumen).map_err(|advice| fault(&["fumen".into()], advice))?,
            _ => {
                return Err(fault(
                    &["steps".into()],
                    "an opener has either `steps` or `fumen`; give one".into(),
                ));
            }
        };
        let about = fields.about.unwrap_or_default().0;
        Ok(Self { about, warnings, source: text.into(), ..Self::new(id, fields.name.0, names, builds) })
    }

    /// The text of a file for the opener in a fumen, and a sentence for each page that it leaves out.
    ///
    /// # Errors
    /// The remedy, if it is no fumen or has no first bag that can be built.
    pub fn file_from_fumen(name: &str, fumen: &str) -> Result<(String, Vec<String>), String> {
        let (builds, left_out) = pages::read(fumen)?;
        let mut text = String::new();
        // Writing to a string cannot fail.
        for note in &left_out {
            _ = writeln!(text, "// Of the fumen, {note}.");
        }
        _ = writeln!(text, "(\n    version: {VERSION},\n    name: {},\n    steps: [", to_ron(name));
        for step in builds.chunk_by(|a, b| a.step == b.step) {
            text.push_str("        (builds: [\n");
            for build in step {
                text.push_str("            (");
                if !build.name.is_empty() {
                    _ = write!(text, "name: {}, ", to_ron(&build.name));
                }
                if let Some(spin) = build.spin {
                    _ = write!(text, "spin: {}, ", spin.word());
                }
                text.push_str("rows: [\n");
                for row in build.diagram.to_rows() {
                    _ = writeln!(text, "                \"{row}\",");
                }
                text.push_str("            ]),\n");
            }
            text.push_str("        ]),\n");
        }
        Ok((text + "    ],\n)\n", left_out))
    }
}

/// `landmarks` leads to what was read last. Each is sought from the start of the one before, so no two in a row
/// may be alike, and a quote comes between them.
fn read_steps(steps: Vec<StepFields>, landmarks: &mut Vec<String>) -> Result<Vec<Build>, String> {
    if !(1..=MOST_STEPS).contains(&steps.len()) {
        return Err(format!("there are {} steps; use 1 to {MOST_STEPS}", steps.len()));
    }
    let mut builds = Vec::new();
    for (step, fields) in steps.into_iter().enumerate() {
        landmarks.push("builds".into());
        if !(1..=MOST_BUILDS).contains(&fields.builds.len()) {
            return Err(format!("this step has {} builds; use 1 to {MOST_BUILDS}", fields.builds.len()));
        }
        for BuildFields { name, spin, rows, fumen } in fields.builds {
            let diagram = match (rows, fumen) {
                (Some(rows), None) => {
                    landmarks.push("rows".into());
                    Diagram::from_rows(&rows).map_err(|(index, advice)| {
                        landmarks.push(format!("\"{}\"", rows[index]));
                        advice
                    })?
                }
                (None, Some(fumen)) => {
                    landmarks.push("fumen".into());
                    one_page(&fumen)?
                }
                _ => return Err("each build of this step has either `rows` or `fumen`; give one".into()),
            };
            let build = Build::new(name.unwrap_or_default().0, step, diagram, spin.map(|spin| spin.0));
            build.check(&builds).map_err(|why| format!("in this build, {why}"))?;
            builds.push(build);
            landmarks.push("\"".into());
        }
    }
    Ok(builds)
}

fn one_page(fumen: &str) -> Result<Diagram, String> {
    match Fumen::decode(fumen).map_err(|error| error.to_string())?.pages() {
        [page] => Diagram::from_page(page).map_err(|why| format!("in this build, {why}")),
        pages => Err(format!(
            "this fumen has {} pages, and a build is one; for a whole opener put `fumen` in place of `steps`",
            pages.len()
        )),
    }
}
