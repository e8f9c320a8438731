-- Those who share this computer. Whatever was stored before belongs to the first.
CREATE TABLE people (
    id   INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL                     -- Empty for someone who never had to give one.
) STRICT;

INSERT INTO people VALUES (1, '');

ALTER TABLE games ADD person INTEGER NOT NULL DEFAULT 1 REFERENCES people ON DELETE CASCADE;
ALTER TABLE records ADD person INTEGER NOT NULL DEFAULT 1 REFERENCES people ON DELETE CASCADE;
ALTER TABLE puzzle_results ADD person INTEGER NOT NULL DEFAULT 1 REFERENCES people ON DELETE CASCADE;

DROP INDEX unfinished_games;
DROP INDEX finished_games;
CREATE INDEX unfinished_games ON games (person, changed_at) WHERE ending IS NULL;
CREATE INDEX finished_games ON games (person, changed_at) WHERE ending IS NOT NULL;

-- These three had a key that must now be unique for each person, which SQLite cannot alter.
ALTER TABLE memory RENAME TO old_memory;
CREATE TABLE memory (
    person INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    key    TEXT NOT NULL,
    value  TEXT NOT NULL,                  -- JSON
    PRIMARY KEY (person, key)
) STRICT;
INSERT INTO memory SELECT 1, key, value FROM old_memory;
DROP TABLE old_memory;

ALTER TABLE solved_steps RENAME TO old_solved_steps;
CREATE TABLE solved_steps (
    number INTEGER PRIMARY KEY AUTOINCREMENT, -- Highest for the step solved last.
    step   TEXT NOT NULL,                  -- Its id in lessons/*.json.
    at     INTEGER NOT NULL,
    person INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    UNIQUE (person, step)
) STRICT;
INSERT INTO solved_steps SELECT *, 1 FROM old_solved_steps;
DROP TABLE old_solved_steps;

ALTER TABLE exercises RENAME TO old_exercises;
CREATE TABLE exercises (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    position TEXT NOT NULL,                -- SFEN, at move 1
    fault    TEXT NOT NULL,                -- missed-mate, blunder
    played   TEXT NOT NULL,                -- USI
    better   TEXT NOT NULL,
    added_at INTEGER NOT NULL,
    streak   INTEGER NOT NULL DEFAULT 0,   -- Times solved in a row when it was due.
    due_at   INTEGER,                      -- NULL once it is learnt or dismissed.
    person   INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    UNIQUE (person, position)
) STRICT;
INSERT INTO exercises SELECT *, 1 FROM old_exercises;
DROP TABLE old_exercises;
CREATE INDEX due_exercises ON exercises (person, due_at) WHERE due_at IS NOT NULL;
