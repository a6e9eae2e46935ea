use std::sync::Arc;
use std::time::Duration;

use downstack_canvas::DrawList;
use downstack_core::Setup;
use downstack_profile::{Choice, Key};
use downstack_scene::FrameReport;

use crate::driver::{Driver, mode};
use crate::poses::SampleGame;

/// A steady frame is one that shows no glyph for the first time.
#[test]
fn steady_frames_of_play_allocate_nothing() {
    for choice in [
        Choice { setup: Setup::sprint(1000), ..Choice::default() },
        mode("marathon"),
        mode("ultra"),
        mode("nes"),
    ] {
        let mut game = Driver::empty();
        let mut sample = SampleGame::start(&mut game.stage, Duration::ZERO, choice, 0);
        let mut published = DrawList::with_room();
        game.tap(Key::F3);
        let mut unsteady = 0;
        for frame in 0..6000 {
            let glyphs_before = Arc::as_ptr(&published.glyphs);
            game.skip(7);
            let counted = allocation_counter::measure(|| {
                sample.play_until(&mut game.stage, game.now);
                published.copy_from(game.stage.frame(game.now));
                game.stage.record(FrameReport { presented: game.now, ..FrameReport::default() });
            });
            if glyphs_before == Arc::as_ptr(&published.glyphs) {
                assert_eq!(counted.count_total, 0, "frame {frame}: {:?}", game.texts());
            } else {
                unsteady += 1;
            }
        }
        assert_eq!(game.scene(), "play");
        assert!(unsteady < 30, "{unsteady} frames had new glyphs");
    }
}
