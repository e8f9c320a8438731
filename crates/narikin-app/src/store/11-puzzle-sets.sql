-- The folder that a problem was imported from: empty if it came alone, NULL if it is no problem.
-- Results at these problems have the kind "imported", and the record's id as their item.
ALTER TABLE records ADD folder TEXT;

CREATE INDEX folders ON records (person, folder) WHERE folder IS NOT NULL;

-- Problems of rising grade, solved against the clock or until a miss.
CREATE TABLE runs (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    person     INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    mode       TEXT NOT NULL,              -- run, streak
    started_at INTEGER NOT NULL,
    problems   TEXT NOT NULL,              -- The ids of those dealt, with spaces between them.
    marks      TEXT NOT NULL DEFAULT ''    -- For each that was answered, + or -.
) STRICT;

CREATE INDEX own_runs ON runs (person, mode);
