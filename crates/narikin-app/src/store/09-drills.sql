-- A drill is known by its kind and an item: a step by its id in lessons/*.json, a problem by its
-- SFEN, which outlives any set of problems, and a mistake by its id below. A result whose drill a
-- later release lacks is kept.

-- Every result that counted, in the order that they came.
CREATE TABLE results (
    number INTEGER PRIMARY KEY,
    person INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    kind   TEXT NOT NULL,                  -- step, problem, mistake
    item   TEXT NOT NULL,
    mark   TEXT NOT NULL,                  -- solved, helped, failed
    rating REAL,                           -- The person's afterwards, if the drill is rated.
    at     INTEGER NOT NULL
) STRICT;

CREATE INDEX own_results ON results (person);

INSERT INTO results (person, kind, item, mark, at)
    SELECT person, 'step', step, 'solved', at FROM solved_steps ORDER BY number;
INSERT INTO results (person, kind, item, mark, rating, at)
    SELECT person, 'problem', problem, result, rating, at FROM puzzle_results ORDER BY number;
DROP TABLE solved_steps;
DROP TABLE puzzle_results;

-- When each drill of the spaced schedule comes back.
CREATE TABLE due_dates (
    number INTEGER PRIMARY KEY,
    person INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    kind   TEXT NOT NULL,
    item   TEXT NOT NULL,
    streak INTEGER NOT NULL DEFAULT 0,     -- Times solved in a row when it was due.
    due_at INTEGER,                        -- NULL once it is learnt or dismissed.
    UNIQUE (person, kind, item)
) STRICT;

INSERT INTO due_dates (person, kind, item, streak, due_at)
    SELECT person, 'mistake', CAST(id AS TEXT), streak, due_at FROM exercises ORDER BY id;

-- Positions in which a person went wrong in a game of their own.
CREATE TABLE mistakes (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    person   INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    position TEXT NOT NULL,                -- SFEN, at move 1
    fault    TEXT NOT NULL,                -- missed-mate, blunder
    played   TEXT NOT NULL,                -- USI
    better   TEXT NOT NULL,
    added_at INTEGER NOT NULL,
    UNIQUE (person, position)
) STRICT;

INSERT INTO mistakes SELECT id, person, position, fault, played, better, added_at FROM exercises;
DROP TABLE exercises;
