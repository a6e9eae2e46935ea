//! Writes `settings.ron` from a template, because a serialiser cannot write the comments.

use downstack_core::{Handling, SoftDrop};
use text_file::to_ron;

use super::read::ACTION_FIELDS;
use super::{FrameCap, Settings, SoundSettings, VersusSettings, Video};
use crate::document::Document;
use crate::fields::{Named, in_millis};
use crate::{Bindable, Bindings};

pub fn to_text(settings: &Settings) -> String {
    let Settings {
        handling,
        kicks,
        ghost,
        previews,
        figures,
        retry_countdown_ms,
        bindings,
        own_bindings,
        video,
        theme,
        language,
        reduced_motion,
        sound,
        versus,
        key_names: _,
    } = settings;
    let SoundSettings { on, effects, music, pieces, announce } = sound;
    let [theme, language] = [theme, language].map(|name| name.as_ref().map_or("None".into(), to_ron));
    let Video { present_mode, frame_cap, frames_in_flight, backend, full_screen, ui_scale } = video;
    let frames_in_flight = frames_in_flight.map_or("None".into(), |count| count.to_string());
    let frame_cap = match frame_cap {
        FrameCap::Display => "Display".into(),
        FrameCap::Uncapped => "Uncapped".into(),
        FrameCap::Fixed(rate) => format!("Fixed({rate})"),
    };
    let own_bindings: String = own_bindings
        .iter()
        .map(|(rule_set, own)| {
            format!("        {}: (\n{}        ),\n", rule_set.word(), binding_lines(own, &Bindable::ALL, 12))
        })
        .collect();

    format!(
        r#"// Downstack's settings, read when the game starts. A field that is left out has its default.
// Changing a setting in the game rewrites this file, with your values but without your own comments.
(
    version: {version},

    // The feel of the modern rules. Times may have fractions.
    handling: (
{handling}    ),
    kicks: {kicks}, // SrsPlus or Srs. Each has its own records.
    ghost: {ghost},
    previews: {previews}, // 0 to 5.
    figures: {figures}, // Minimal, Standard or Full.
    retry_countdown_ms: {retry_countdown_ms}, // 0 to 3000.

    language: {language}, // A code in quotes, such as "de", or None for the system's.
    theme: {theme}, // A name or path in quotes, or None for each rule set's own look.
    reduced_motion: {reduced_motion}, // Whether to leave out effects and transitions.

    sound: (
        on: {on},
        effects: {effects}, // Volumes are 0 to 100.
        music: {music},
        pieces: {pieces}, // The cues that name pieces.
        announce: {announce}, // Whether each next piece has a cue.
    ),

    video: (
        present_mode: {present_mode}, // Auto, Mailbox, Fifo or Immediate.
        frame_cap: {frame_cap}, // Display, Uncapped, or Fixed(20) to Fixed(2000).
        frames_in_flight: {frames_in_flight}, // 1 to 3, or None for the game to choose.
        backend: {backend}, // Auto, Vulkan, Gl, Dx12 or Metal.
        full_screen: {full_screen},
        ui_scale: {ui_scale}, // 60 to 100 percent.
    ),

    // Up to 8 controls an action. A key is named by its place on a US keyboard.
    bindings: (
{bindings}    ),

    // Controls for one of Modern, Nes, GameBoy and Arcade alone, such as `Nes: (clockwise: ["KeyK"])`.
    own_bindings: {{
{own_bindings}    }},

    versus: (
{versus}    ),
)
"#,
        version = Settings::VERSION,
        handling = handling_lines(handling),
        versus = versus_lines(versus),
        kicks = kicks.word(),
        figures = figures.word(),
        present_mode = present_mode.word(),
        backend = backend.word(),
        bindings = binding_lines(bindings, &Bindable::ALL, 8),
    )
}

/// The inside of the file's `versus` field.
fn versus_lines(VersusSettings { keys, handling, bots }: &VersusSettings) -> String {
    let [left, right] = keys.each_ref().map(|half| binding_lines(half, VersusSettings::MOVES, 12));
    let handling: String = handling_lines(handling).lines().map(|line| format!("    {line}\n")).collect();
    let bots: String = bots
        .iter()
        .map(|bot| format!("            (name: {}, command: {}),\n", to_ron(&bot.name), to_ron(&bot.command)))
        .collect();
    format!(
        r#"        // Two players at one keyboard.
        left_keys: (
{left}        ),
        right_keys: (
{right}        ),
        second_handling: (
{handling}        ),
        // Programs that speak the Tetris Bot Protocol, such as `(name: "Mine", command: "C:/bots/mine.exe")`.
        bots: [
{bots}        ],
"#
    )
}

fn handling_lines(handling: &Handling) -> String {
    let [das, arr, dcd, drop_guard] =
        [handling.das, handling.arr, handling.dcd, handling.drop_guard].map(in_millis);
    let sdf = match handling.soft_drop {
        SoftDrop::Factor(factor) => factor.to_string(),
        _ => "inf".into(),
    };
    format!(
        "        das_ms: {das}, // From a press to the first automatic shift: 0 to 500.
        arr_ms: {arr}, // Between automatic shifts: 0 (instant) to 200.
        dcd_ms: {dcd}, // Automatic shifts pause this long after a spawn, hold or turn: 0 to 500.
        sdf: {sdf}, // Soft drop, in times gravity: 1 to 40, or inf.
        cancel_das: {cancel_das}, // Whether a direction overridden by the other charges afresh.
        drop_guard_ms: {drop_guard}, // Hard drop is ignored this long after a lock: 0 to 200.
        irs: {irs}, // Turning a piece before it appears: Off, Tap or Hold.
        ihs: {ihs}, // Holding a piece before it appears: Off, Tap or Hold.
",
        cancel_das = handling.cancel_das,
        irs = handling.irs.word(),
        ihs = handling.ihs.word(),
    )
}

/// `actions` are [`Bindable::ALL`], or the first of them.
fn binding_lines(bindings: &Bindings, actions: &[Bindable], indent: usize) -> String {
    let line = |(action, field)| {
        let codes: Vec<_> = bindings.controls(action).iter().map(|control| control.code()).collect();
        format!("{:indent$}{field}: {},\n", "", to_ron(&codes))
    };
    actions.iter().copied().zip(ACTION_FIELDS).map(line).collect()
}
