//! Kills a process that is saving as fast as it can.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, thread};

use downstack_core::Micros;

use crate::home::{Home, replay, sprint, sprint_times, start_in, watch};

/// Set for the copy of this test that is to be killed.
const VICTIM_HOME: &str = "DOWNSTACK_TEST_VICTIM_HOME";

#[test]
fn a_kill_at_any_instant_loses_nothing_that_was_saved() {
    if let Some(folder) = env::var_os(VICTIM_HOME) {
        return keep_saving(Path::new(&folder));
    }
    let home = Home::new();
    for round in 0..25 {
        let mut victim = Command::new(env::current_exe().unwrap())
            .args(["kills::", "--nocapture"])
            .env(VICTIM_HOME, home.path(""))
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let lines = BufReader::new(victim.stdout.take().unwrap()).lines().map_while(Result::ok);
        let mut saved = lines.filter_map(|line| line.split_once("saved ")?.1.parse::<usize>().ok());
        let first = saved.next().unwrap();
        thread::sleep(Duration::from_micros(round * 370));
        victim.kill().unwrap();
        victim.wait().unwrap();
        let last = saved.last().unwrap_or(first);

        let (store, problems) = home.start();
        // The one trace a kill may leave is part of the line that was being written.
        assert!(problems.iter().all(|problem| problem.starts_with("records.log")), "{problems:?}");
        let times = sprint_times(&store);
        assert!(times.len() > last);
        assert_eq!(times, Vec::from_iter(0..times.len() as i64));
    }
}

fn keep_saving(folder: &Path) {
    let (mut store, _) = start_in(folder);
    for number in (sprint_times(&store).len() as i64..).take(1000) {
        store.change_settings(|settings| settings.handling.das = Micros::from_micros(number));
        let kept = store.keep(sprint(number), Some(replay()));
        // Jobs are done in order, so the game is on the disk once this is answered.
        watch(&mut store, &kept.replay.unwrap()).unwrap();
        println!("saved {number}");
    }
}
