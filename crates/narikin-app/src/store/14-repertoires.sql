-- Records that are someone's repertoire for one side. Their lines are drills of the kind "line",
-- whose item is the record's id, a dash, and a hash of the line's moves.
CREATE TABLE repertoires (
    record  INTEGER PRIMARY KEY REFERENCES records ON DELETE CASCADE,
    person  INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    side    TEXT NOT NULL,                 -- black, white
    version INTEGER                        -- Of the record, when its lines were last scheduled.
) STRICT;

-- Opening books in YaneuraOu's format: a file of this computer, or what one person uploaded.
CREATE TABLE books (
    id     INTEGER PRIMARY KEY AUTOINCREMENT,
    name   TEXT NOT NULL,
    stamp  INTEGER NOT NULL,               -- Random. It tells this book from any other in a cache.
    path   TEXT,
    person INTEGER REFERENCES people ON DELETE CASCADE,
    text   BLOB,
    CHECK ((path IS NULL) = (person IS NOT NULL) AND (path IS NULL) = (text IS NOT NULL))
) STRICT;
