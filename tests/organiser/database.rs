//! Databases that must be left alone.

use crate::contest::Contest;

#[track_caller]
fn is_refused_untouched(contest: &Contest, words: &str) {
    let before = contest.read("contest.db");
    contest.fails(&["export"], words);
    contest.fails(&["--listen", "127.0.0.1:0"], words);
    assert!(contest.read("contest.db") == before);
}

#[test]
fn a_newer_database_is_refused() {
    let contest = Contest::played();
    contest.database().pragma_update(None, "user_version", 999).unwrap();
    is_refused_untouched(&contest, "it has version 999");
}

#[test]
fn another_programs_database_is_refused() {
    let contest = Contest::empty();
    contest.database().execute_batch("CREATE TABLE recipes (name)").unwrap();
    is_refused_untouched(&contest, "belongs to another program");
}

#[test]
fn a_file_that_is_no_database_is_refused() {
    let contest = Contest::empty();
    contest.write("contest.db", "rank,nickname\n".repeat(100));
    is_refused_untouched(&contest, "contest.db: cannot be used");
}

#[test]
fn a_mistyped_folder_is_not_an_empty_contest() {
    let contest = Contest::empty();
    contest.fails(&["export"], "has no contest.db");
    assert!(!contest.path("contest.db").exists());
}

#[test]
fn a_folder_that_the_server_has_not_run_on_is_not_called_the_wrong_one() {
    let contest = Contest::empty();
    contest.fails(&["draw"], "--data");
    contest.run(&["init"]);
    for command in ["export", "draw"] {
        contest.fails(&[command], "the server has not run on it yet");
    }
}

#[test]
fn a_new_folder_is_hidden_from_git_and_an_old_one_is_left_alone() {
    let contest = Contest::empty();
    contest.run(&["init", "--config", "new/contest.ron"]);
    assert_eq!(contest.read("new/.gitignore"), b"*\n");
    contest.run(&["init", "--config", "contest.ron"]);
    assert!(!contest.path(".gitignore").exists());
}
