//! The screens, shown records that pass their checksums but that no game could have made.

use std::time::{Duration, Instant};
use std::{fs, thread};

use downstack_canvas::Viewport;
use downstack_profile::Key;
use downstack_scene::Stage;
use downstack_store::{Folders, News, Store};
use downstack_theme::Theme;

use crate::driver::{COUNTDOWN_MS, Driver, mode};
use crate::mangler::Mangler;

const LOG: &str = include_str!("../formats/home-v1/records.log");

fn forged_log(mangler: &mut Mangler) -> String {
    let forge = |line: &str| {
        let fields = String::from_utf8_lossy(&mangler.mangle(line.rsplit_once('\t').unwrap().0)).into_owned();
        format!("{fields}\t{:08x}\n", crc32fast::hash(fields.as_bytes()))
    };
    LOG.repeat(6).lines().map(forge).collect()
}

fn wait_for_records(store: &mut Store) {
    let started = Instant::now();
    while !matches!(store.poll(), Some(News::RecordsLoaded)) {
        assert!(started.elapsed() < Duration::from_secs(60), "the records never loaded");
        thread::sleep(Duration::from_millis(1));
    }
}

#[test]
fn a_forged_log_stops_no_screen() {
    let (mut mangler, mut read) = (Mangler::new(5), 0);
    for _ in 0..30 {
        let home = tempfile::tempdir().unwrap();
        fs::write(home.path().join("records.log"), forged_log(&mut mangler)).unwrap();
        let mut store = Store::open(Folders::at(home.path()), || {});
        wait_for_records(&mut store);
        let tables = store.records().tables().count();
        read += store.records().tables().map(|table| table.games().len()).sum::<usize>();

        let stage =
            Stage::new(crate::bundled::registry(), Theme::default(), store, Viewport::new(1280, 720), 1);
        let mut game = Driver { stage, now: Duration::ZERO }.in_menu();
        game.taps(&[Key::ArrowDown; 8]);
        game.open("records");
        for _ in 0..tables {
            game.tap(Key::ArrowRight);
            game.taps(&[Key::ArrowDown; 6]);
            game.taps(&[Key::Tab, Key::ArrowLeft, Key::ArrowDown]);
        }
        assert_eq!(game.scene(), "records");

        // A game is measured against the best, as it is played and at its end.
        game = game.begin(Some(mode(mangler.pick(&["sprint", "marathon", "ultra", "cheese"]))));
        game.wait(COUNTDOWN_MS);
        game.top_out();
    }
    assert!(read > 500, "only {read} forged games were read");
}
