-- One row for each game or study. It is small, because every search scans it.
CREATE TABLE records (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    deleted_at   INTEGER,                    -- NULL unless it is in the bin.
    source       TEXT NOT NULL,              -- played, imported, study
    result       TEXT NOT NULL,              -- black, white, draw, none
    added_at     INTEGER NOT NULL,
    day          INTEGER,                    -- When it was played, as 20250830.
    words        TEXT NOT NULL,              -- The next three, without case, accents or spaces.
    black        TEXT NOT NULL,
    white        TEXT NOT NULL,
    event        TEXT NOT NULL,              -- Or the title of a problem.
    file         TEXT NOT NULL,              -- The name that it was imported under, or empty.
    length       INTEGER NOT NULL,           -- Moves in the main line.
    version      INTEGER NOT NULL DEFAULT 0, -- Rises with each change.
    first_print  INTEGER NOT NULL,           -- What tells a duplicate, as it came in,
    later_print  INTEGER,                    -- and as last edited; NULL if it never was.
    game         INTEGER REFERENCES games ON DELETE SET NULL, -- The played game that it follows,
    game_version INTEGER                     -- and how far it has followed.
) STRICT;

CREATE INDEX first_prints ON records (first_print);
CREATE INDEX later_prints ON records (later_print) WHERE later_print IS NOT NULL;
CREATE UNIQUE INDEX followed_games ON records (game) WHERE game IS NOT NULL;

-- The record itself. All else is derived from it.
CREATE TABLE documents (
    record   INTEGER PRIMARY KEY REFERENCES records ON DELETE CASCADE,
    jkf      BLOB NOT NULL,                  -- JKF, compressed as zlib.
    previous BLOB                            -- The same before the last change.
) STRICT;

-- The first time that a main line reaches each position.
--
-- Keys are random, so in one tree each new game would rewrite a hundred pages all over the file.
-- With the shelf first, an import stays within a megabyte, and a search looks once on each shelf.
CREATE TABLE positions (
    shelf  INTEGER NOT NULL,                 -- record / 256
    key    INTEGER NOT NULL,                 -- See library/keys.rs.
    record INTEGER NOT NULL,
    ply    INTEGER NOT NULL,                 -- Moves played so far.
    next   TEXT,                             -- USI; NULL at the end.
    PRIMARY KEY (shelf, key, record)
) STRICT, WITHOUT ROWID;
