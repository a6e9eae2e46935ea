//! Games sorted into tables, each with its best.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::{Detail, Ranking, Record};
use crate::fields::Named;

/// Names a contest: games with the same id can be compared.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TableId(pub(super) u64);

impl TableId {
    /// Ids are stored, so this must never change. It is FNV-1a, since the standard hasher may.
    pub(crate) fn new(id: &str, ranking: Ranking, fingerprint: u64) -> Self {
        let bytes = [id.as_bytes(), &[0], ranking.word().as_bytes(), &fingerprint.to_le_bytes()];
        let step = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        Self(bytes.into_iter().flatten().fold(0xcbf2_9ce4_8422_2325, step))
    }
}

/// As it is stored.
impl std::fmt::Display for TableId {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "{:016x}", self.0)
    }
}

/// Every finished game.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Records {
    /// The most recently played first.
    tables: Vec<Table>,
}

impl Records {
    /// The tables that have games, the most recently played first.
    pub fn tables(&self) -> impl Iterator<Item = &Table> {
        self.tables.iter()
    }

    /// One table, if it has games.
    pub fn table(&self, id: TableId) -> Option<&Table> {
        self.tables().find(|table| table.id() == id)
    }

    /// Adds the latest game.
    pub fn add(&mut self, record: Record) {
        let index = self.tables().position(|table| table.id() == record.table);
        let mut table = index.map_or_else(Table::empty, |index| self.tables.remove(index));
        table.add(record);
        self.tables.insert(0, table);
    }

    /// Adds games that were played after all of these.
    pub fn append(&mut self, later: Self) {
        later.tables.into_iter().rev().flat_map(|table| table.games).for_each(|record| self.add(record));
    }
}

/// Takes games oldest first. The same as adding each in turn, without a search through the tables for each.
#[derive(Default)]
pub struct RecordsBuilder {
    /// With the number of each table's last game.
    by_id: BTreeMap<TableId, (usize, Table)>,
    games: usize,
}

impl RecordsBuilder {
    /// Adds the next game.
    pub fn add(&mut self, record: Record) {
        let (last_played, table) = self.by_id.entry(record.table).or_insert_with(|| (0, Table::empty()));
        self.games += 1;
        *last_played = self.games;
        table.add(record);
    }

    /// All that were added.
    pub fn finish(self) -> Records {
        let mut tables: Vec<_> = self.by_id.into_values().collect();
        tables.sort_by_key(|&(last_played, _)| Reverse(last_played));
        Records { tables: tables.into_iter().map(|(_, table)| table).collect() }
    }
}

/// The games of one contest. There is always at least one.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    games: Vec<Record>,
    /// An index into `games`.
    best: Option<usize>,
}

impl Table {
    /// Which contest this is.
    pub fn id(&self) -> TableId {
        self.latest().table
    }

    /// The mode's name.
    pub fn title(&self) -> &str {
        &self.latest().title
    }

    /// What sets it apart from others of that title.
    pub fn detail(&self) -> &Detail {
        &self.latest().detail
    }

    /// Its games, oldest first.
    pub fn games(&self) -> &[Record] {
        &self.games
    }

    /// The best of the games that count, and the earliest of equals.
    pub fn best(&self) -> Option<&Record> {
        self.games.get(self.best?)
    }

    fn empty() -> Self {
        Self { games: Vec::new(), best: None }
    }

    fn add(&mut self, record: Record) {
        if record.counts() && self.best().is_none_or(|best| record.beats(best)) {
            self.best = Some(self.games.len());
        }
        self.games.push(record);
    }

    fn latest(&self) -> &Record {
        self.games.last().expect("a table is made only to take a game")
    }
}
