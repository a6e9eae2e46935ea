//! `downstack screenshot …`

use std::path::Path;
use std::time::Duration;
use std::{fs, io};

use downstack_canvas::DrawList;
use downstack_core::RuleSet;
use downstack_kit::host::UnknownScene;
use downstack_render::{Graphics, Offscreen, animated_png};
use downstack_scene::Stage;

use crate::cli::wrong_call;
use crate::error::Cause;
use crate::poses;

const FRAMES_A_SECOND: u16 = 25;

pub(super) fn take(
    mut stage: Stage,
    scene: &str,
    rules: RuleSet,
    seconds: Option<u32>,
    out: &Path,
) -> Result<(), Cause> {
    stage.host().rehearse();
    let Some(seconds) = seconds else {
        let now = poses::pose(&mut stage, scene, rules).unwrap_or_else(|unknown| refuse(&unknown));
        write_picture(stage.frame(now), out)?;
        let cx = &stage.host().cx;
        if let Some(code) = cx.chosen_language().filter(|&code| code != cx.language()) {
            eprintln!("warning: no font has the letters of `{code}`, so the picture is in English");
        }
        return Ok(());
    };
    let (mut now, mut game) =
        poses::pose_for_film(&mut stage, scene, rules).unwrap_or_else(|unknown| refuse(&unknown));
    let mut target = tried_target(stage.frame(now))?;
    let film = animated_png(seconds * u32::from(FRAMES_A_SECOND), FRAMES_A_SECOND, || {
        game.iter_mut().for_each(|game| game.play_until(&mut stage, now));
        let frame = target.picture(stage.frame(now)).map_err(io::Error::other);
        now += Duration::from_secs(1) / FRAMES_A_SECOND.into();
        frame
    });
    film.and_then(|png| fs::write(out, png)).map_err(Cause::file(out.display()))
}

fn refuse(unknown: &UnknownScene) -> ! {
    wrong_call("screenshot", format_args!("{unknown}; or of these samples: {}", poses::SAMPLES.join(", ")))
}

pub(crate) fn write_picture(list: &DrawList, out: &Path) -> Result<(), Cause> {
    let picture = tried_target(list)?.picture(list)?;
    picture.to_png().and_then(|png| fs::write(out, png)).map_err(Cause::file(out.display()))
}

/// A picture with the wrong backdrop would be a wrong result.
pub(super) fn tried_target(list: &DrawList) -> Result<Offscreen, Cause> {
    let mut target = Offscreen::new(&Graphics::headless())?;
    match target.submit(list)?.trial.map(|trial| trial.verdict.outcome()) {
        Some(Err(fault)) => Err(Cause::BadFile(format!("the backdrop's shader {fault}; make it simpler"))),
        _ => Ok(target),
    }
}
