//! From saving a theme to its news: `cargo bench -p downstack-store --bench theme_reload`.

use std::sync::mpsc;
use std::time::Instant;
use std::{fs, io};

use downstack_store::{Folders, News, Store};

const RUNS: usize = 15;

fn main() -> io::Result<()> {
    let home = tempfile::tempdir()?;
    let (file, draft) = (home.path().join("mine.ron"), home.path().join("draft"));
    let (wake, woken) = mpsc::channel();
    let mut store = Store::open(Folders::at(home.path()), move || wake.send(()).unwrap_or(()));
    fs::write(&file, "()")?;
    store.follow_theme(&file.to_string_lossy());
    let mut next_theme = || loop {
        woken.recv().expect("the store reports");
        if let Some(News::Theme(_, outcome)) = store.poll() {
            return outcome;
        }
    };
    next_theme().expect("the theme loads");

    for (way, renames, faulty) in
        [("in place", false, false), ("by rename", true, false), ("with a fault", false, true)]
    {
        let mut delays = Vec::new();
        for run in 0..RUNS {
            let text =
                if faulty { format!("(slip{run}: 1)") } else { format!("(background: \"#0000{run:02}\")") };
            let saved = Instant::now();
            fs::write(if renames { &draft } else { &file }, text)?;
            if renames {
                fs::rename(&draft, &file)?;
            }
            assert_eq!(next_theme().is_err(), faulty);
            delays.push(saved.elapsed());
        }
        delays.sort();
        println!("saved {way}: news after {:.1?}, at worst {:.1?}", delays[RUNS / 2], delays[RUNS - 1]);
    }
    Ok(())
}
