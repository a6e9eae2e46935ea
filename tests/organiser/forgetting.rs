//! `forget`, judged by the bytes on the disk.

use std::fs;

use rusqlite::Connection;

use crate::contest::Contest;

/// How often `text` occurs, in any case, in one of the contest's files.
pub fn traces(contest: &Contest, file: &str, text: &str) -> usize {
    String::from_utf8_lossy(&contest.read(file)).to_lowercase().matches(text).count()
}

pub fn traces_anywhere(contest: &Contest, text: &str) -> usize {
    let files = fs::read_dir(contest.path("")).unwrap().map(|entry| entry.unwrap().file_name());
    // These two hold only locks and an index, and Windows refuses to read locked bytes.
    let files = files.filter(|name| name != "server.lock" && name != "contest.db-shm");
    files.map(|name| traces(contest, name.to_str().unwrap(), text)).sum()
}

/// The worst case: Ada's address is in live rows, in free pages and in the log. The connection stands in for
/// a running server, and keeps SQLite from tidying the log away when `forget` exits.
fn littered() -> (Contest, Connection) {
    let contest = Contest::played();
    let database = contest.database();
    database
        .execute_batch(
            "PRAGMA journal_mode = wal;
             PRAGMA secure_delete = off;
             CREATE TABLE litter AS
                 WITH RECURSIVE n (i) AS (VALUES (1) UNION ALL SELECT i + 1 FROM n WHERE i < 500)
                 SELECT email, nickname FROM registrations, n;
             DROP TABLE litter;
             PRAGMA wal_checkpoint(truncate);
             UPDATE registrations SET consent = 'I still agree.';",
        )
        .unwrap();
    assert!(free_pages(&database) > 0);
    assert!(traces(&contest, "contest.db", "ada@example.org") > 500);
    assert!(traces(&contest, "contest.db-wal", "ada@example.org") > 0);
    // Reading the file has dropped this process's POSIX locks on it, so the test goes on with a copy.
    let copy = Contest::empty();
    copy.write("contest.db", contest.read("contest.db"));
    copy.write("contest.db-wal", contest.read("contest.db-wal"));
    let database = copy.database();
    assert!(free_pages(&database) > 0);
    (copy, database)
}

fn free_pages(database: &Connection) -> u32 {
    database.pragma_query_value(None, "freelist_count", |row| row.get(0)).unwrap()
}

#[test]
fn forget_leaves_no_trace_in_the_file_its_log_or_its_free_pages() {
    let (contest, database) = littered();
    let (_, remarks) = contest.ends_with(0, &["forget", "ADA@example.org"]);
    assert!(remarks.contains("Erased 2 registrations"), "{remarks}");

    assert_eq!(free_pages(&database), 0);
    assert!(contest.read("contest.db-wal").is_empty());
    assert_eq!(traces_anywhere(&contest, "ada@example.org"), 0);
    assert_eq!(traces_anywhere(&contest, "second ada"), 0);
    assert!(traces_anywhere(&contest, "sam@example.org") > 0);
    assert_eq!(contest.ranking(), ["3", "4", "8"]);
}

#[test]
fn forgetting_everyone_keeps_only_nameless_games() {
    let (contest, _database) = littered();
    contest.run(&["forget", "--all"]);
    assert_eq!(traces_anywhere(&contest, "example.org"), 0);
    assert!(contest.ranking().is_empty());
    contest.run(&["replay", "2"]);
}

#[test]
fn an_unknown_address_is_reported_and_its_traces_go_all_the_same() {
    let (contest, database) = littered();
    database.execute("DELETE FROM registrations WHERE nickname = 'Sam'", []).unwrap();
    contest.fails(&["forget", "sam@example.org"], "nobody is registered with that address");
    assert_eq!(traces_anywhere(&contest, "sam@example.org"), 0);
}

#[test]
fn a_ticket_forgets_its_one_player_and_an_empty_name_nobody() {
    let contest = Contest::played();
    contest.run(&["export"]);
    contest.database().execute("UPDATE registrations SET email = '', email_key = ''", []).unwrap();
    let ticket = contest.column("ticket", &["export"]).remove(0);
    contest.fails(&["forget", ""], "nobody is registered");
    contest.run(&["forget", &ticket]);
    assert_eq!(contest.ranking(), ["2", "3", "4", "8"]);
}
