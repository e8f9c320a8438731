-- Earlier states of a record, for undo, and those that were undone, for redo.
CREATE TABLE revisions (
    number    INTEGER PRIMARY KEY AUTOINCREMENT, -- Highest for the nearest to the present state.
    record    INTEGER NOT NULL REFERENCES records ON DELETE CASCADE,
    direction TEXT NOT NULL,                 -- undo, redo
    jkf       BLOB NOT NULL                  -- As in documents.
) STRICT;

CREATE INDEX revisions_by_record ON revisions (record, direction);

INSERT INTO revisions (record, direction, jkf)
SELECT record, 'undo', previous FROM documents JOIN records ON id = record
WHERE previous IS NOT NULL AND later_print IS NOT NULL;

ALTER TABLE documents DROP previous;

-- The minute of the day at which the game began. NULL if the record does not say, or is older than
-- this column. It spares an import from opening records that cannot be duplicates.
ALTER TABLE records ADD minute INTEGER;

-- A record with no players and no event goes by its file's name, so searches must see that too.
UPDATE records SET words = folded(file) WHERE black = '' AND white = '' AND event = '';
