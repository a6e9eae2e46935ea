-- Tickets, entries that several players share, hidden addresses and prizes.
-- `to_version_2` in migrations.rs fills in what SQL cannot.

-- One row.
CREATE TABLE contest (
    salt         BLOB NOT NULL, -- for the hashes of addresses, so that they match nothing outside this file
    trial_writes INTEGER NOT NULL DEFAULT 0
) STRICT;
INSERT INTO contest (salt) VALUES (randomblob(16));

ALTER TABLE players ADD COLUMN ticket INTEGER;
CREATE UNIQUE INDEX players_by_ticket ON players (ticket);

-- A player is the first cookie, in `players`, and these, which were given for their ticket.
CREATE TABLE cookies (
    id          INTEGER PRIMARY KEY,
    cookie_hash BLOB NOT NULL UNIQUE,
    player      INTEGER NOT NULL REFERENCES players
) STRICT;
CREATE INDEX cookies_by_player ON cookies (player);

ALTER TABLE games ADD COLUMN ending TEXT;
CREATE INDEX games_by_player ON games (player);

ALTER TABLE players ADD COLUMN most_lines INTEGER NOT NULL DEFAULT 0;
UPDATE players SET most_lines =
    (SELECT coalesce(max(lines), 0) FROM games WHERE player = players.id AND finished_at IS NOT NULL);

-- `email` and `email_key` are now empty if no address was asked for, and the key has no plus-tag.
ALTER TABLE registrations ADD COLUMN entered_at INTEGER NOT NULL DEFAULT 0; -- a change leaves it alone
UPDATE registrations SET entered_at = registered_at;
ALTER TABLE registrations ADD COLUMN source BLOB; -- the hash of the network address that first sent it
ALTER TABLE registrations ADD COLUMN barred INTEGER NOT NULL DEFAULT 0; -- it is in `barred_addresses`
ALTER TABLE registrations ADD COLUMN unlisted INTEGER NOT NULL DEFAULT 0; -- it is not among the attendees

-- Hashes, since these must outlast a withdrawal.
CREATE TABLE barred_addresses (
    hash   BLOB PRIMARY KEY,
    player INTEGER NOT NULL REFERENCES players -- whose hiding barred it
) STRICT;

CREATE TABLE prizes (
    place     INTEGER PRIMARY KEY,
    player    INTEGER NOT NULL REFERENCES players,
    score     INTEGER NOT NULL,
    reveal_at INTEGER NOT NULL
) STRICT;

-- Who is in the contest. CROSS JOIN makes SQLite walk the players in rank order.
DROP VIEW entries;
CREATE VIEW entrants AS
SELECT player, cookie_hash, ticket, nickname, email, email_key, games, best_game, best_score, best_finished_at
FROM players CROSS JOIN registrations ON player = players.id
WHERE best_score IS NOT NULL AND NOT hidden AND NOT barred AND NOT unlisted;
