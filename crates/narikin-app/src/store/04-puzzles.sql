-- Results at mate problems, in the order that they came. Only a problem's first in a day is kept.
CREATE TABLE puzzle_results (
    number  INTEGER PRIMARY KEY,
    problem TEXT NOT NULL,                 -- Its SFEN, which outlives any set of problems.
    result  TEXT NOT NULL,                 -- solved, helped, failed
    rating  REAL NOT NULL,                 -- The player's, afterwards.
    at      INTEGER NOT NULL
) STRICT;

-- Positions in which the player went wrong in a game of their own.
CREATE TABLE exercises (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    position TEXT NOT NULL UNIQUE,         -- SFEN, at move 1
    fault    TEXT NOT NULL,                -- missed-mate, blunder
    played   TEXT NOT NULL,                -- USI
    better   TEXT NOT NULL,
    added_at INTEGER NOT NULL,
    streak   INTEGER NOT NULL DEFAULT 0,   -- Times solved in a row when it was due.
    due_at   INTEGER                       -- NULL once it is learnt or dismissed.
) STRICT;

CREATE INDEX due_exercises ON exercises (due_at) WHERE due_at IS NOT NULL;
