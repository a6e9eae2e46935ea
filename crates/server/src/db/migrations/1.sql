-- Instants are microseconds since 1970 and lengths of time are microseconds.
-- Seeds and question ids are unsigned 64-bit numbers, stored as the signed number with the same bits.

-- A player is a cookie.
CREATE TABLE players (
    id               INTEGER PRIMARY KEY,
    cookie_hash      BLOB NOT NULL UNIQUE,
    hidden           INTEGER NOT NULL DEFAULT 0,
    -- These sum up the finished games, so that the standings never read them.
    games            INTEGER NOT NULL DEFAULT 0,
    best_game        INTEGER,
    best_score       INTEGER,
    best_finished_at INTEGER
) STRICT;
CREATE INDEX players_by_rank ON players (best_score DESC, best_finished_at, best_game);

-- The only table with anything personal in it.
CREATE TABLE registrations (
    id            INTEGER PRIMARY KEY,
    player        INTEGER NOT NULL UNIQUE REFERENCES players,
    nickname      TEXT NOT NULL,
    email         TEXT NOT NULL,
    email_key     TEXT NOT NULL, -- in lower case
    consent       TEXT NOT NULL,
    registered_at INTEGER NOT NULL
) STRICT;
CREATE INDEX registrations_by_email ON registrations (email_key);

CREATE TABLE games (
    id          INTEGER PRIMARY KEY,
    player      INTEGER NOT NULL REFERENCES players,
    seed        INTEGER NOT NULL,
    length      INTEGER NOT NULL,
    started_at  INTEGER NOT NULL,
    finished_at INTEGER,
    time        INTEGER NOT NULL DEFAULT 0,
    score       INTEGER NOT NULL DEFAULT 0, -- with the bonus
    bonus       INTEGER NOT NULL DEFAULT 0,
    lines       INTEGER NOT NULL DEFAULT 0,
    pieces      INTEGER NOT NULL DEFAULT 0,
    paused_for  INTEGER NOT NULL DEFAULT 0,
    question    INTEGER
) STRICT;
CREATE INDEX running_games ON games (id) WHERE finished_at IS NULL;

-- A running game adds a row at each save; a finished game has one.
CREATE TABLE actions (
    id     INTEGER PRIMARY KEY,
    game   INTEGER NOT NULL REFERENCES games,
    packed BLOB NOT NULL
) STRICT;
CREATE INDEX actions_by_game ON actions (game);

CREATE TABLE seen_questions (
    player   INTEGER NOT NULL REFERENCES players,
    question INTEGER NOT NULL,
    PRIMARY KEY (player, question)
) STRICT, WITHOUT ROWID;

-- Who is in the contest: for each address, the first player to give it, once they have finished a game.
CREATE VIEW entries AS
SELECT nickname, email, games, best_game, best_score, best_finished_at
-- CROSS JOIN makes SQLite walk the players in rank order and stop at the limit.
FROM players CROSS JOIN registrations AS own ON own.player = players.id
WHERE best_score IS NOT NULL
  AND NOT hidden
  AND own.id = (SELECT min(id) FROM registrations WHERE email_key = own.email_key);
