-- A member is a person who comes over the network, and reaches nothing of this computer's.
ALTER TABLE people ADD is_member INTEGER NOT NULL DEFAULT 0;

-- Who plays a game of the club, and for what. Empty in other games.
ALTER TABLE games ADD black_name TEXT NOT NULL DEFAULT '';
ALTER TABLE games ADD white_name TEXT NOT NULL DEFAULT '';
ALTER TABLE games ADD event TEXT NOT NULL DEFAULT '';

-- One row while the club is open, and otherwise none.
CREATE TABLE meeting (
    token     TEXT NOT NULL,               -- Of the QR code: 128 random bits, in hexadecimal.
    opened_at INTEGER NOT NULL,
    admits    INTEGER NOT NULL             -- 0 while the door is closed.
) STRICT;

CREATE TABLE members (
    person  INTEGER PRIMARY KEY REFERENCES people ON DELETE CASCADE,
    grade   INTEGER,                       -- 1 dan is 1, 1 kyu is 0, and 2 kyu is -1.
    seen_at INTEGER NOT NULL
) STRICT;

-- The cookie by which a phone is known.
CREATE TABLE passes (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    token    TEXT NOT NULL UNIQUE,
    person   INTEGER NOT NULL REFERENCES members ON DELETE CASCADE,
    approved INTEGER NOT NULL              -- 0 while it only claims to be that member.
) STRICT;

-- The club's games that go on. At its end, a game is copied to each player and its row goes.
CREATE TABLE boards (
    game  INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    black INTEGER REFERENCES members ON DELETE SET NULL,
    white INTEGER REFERENCES members ON DELETE SET NULL
) STRICT;

-- What the host has sent.
CREATE TABLE tasks (
    id     INTEGER PRIMARY KEY AUTOINCREMENT,
    sender INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    work   TEXT NOT NULL                   -- JSON: a lesson, puzzles or a position
) STRICT;

-- One row for each drill of a task and each member to whom it went.
CREATE TABLE answers (
    task   INTEGER NOT NULL REFERENCES tasks ON DELETE CASCADE,
    person INTEGER NOT NULL REFERENCES members ON DELETE CASCADE,
    number INTEGER NOT NULL,               -- The drill's place in the task, from 0.
    kind   TEXT NOT NULL,                  -- The drill, as in results.
    item   TEXT NOT NULL,
    opened INTEGER NOT NULL DEFAULT 0,
    misses INTEGER NOT NULL DEFAULT 0,     -- Wrong moves and hints.
    solved TEXT,                           -- The move that solved it, in USI.
    PRIMARY KEY (person, task, number)
) STRICT, WITHOUT ROWID;

CREATE INDEX answers_by_task ON answers (task);

CREATE TABLE tournaments (
    id    INTEGER PRIMARY KEY AUTOINCREMENT,
    terms TEXT NOT NULL                    -- JSON: name, system, rounds, clock, handicaps
) STRICT;

CREATE TABLE entrants (
    tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    number     INTEGER NOT NULL,           -- From 0: by grade, and then late entries as they came.
    person     INTEGER REFERENCES members ON DELETE SET NULL,
    name       TEXT NOT NULL,              -- For when the member has been removed.
    withdrawn  INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (tournament, number),
    UNIQUE (tournament, person)
) STRICT;

CREATE TABLE pairings (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    round      INTEGER NOT NULL,           -- From 1.
    black      INTEGER NOT NULL,           -- An entrant's number.
    white      INTEGER,                    -- NULL for a bye.
    handicap   TEXT,                       -- Its name, if the grades chose the sides.
    game       INTEGER REFERENCES games ON DELETE SET NULL,
    result     TEXT                        -- black, white, draw, neither; NULL while it is awaited.
) STRICT;

CREATE INDEX pairings_by_tournament ON pairings (tournament);
CREATE INDEX pairings_by_game ON pairings (game);
