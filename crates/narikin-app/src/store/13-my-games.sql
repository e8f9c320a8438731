-- What a record's main line is called, as openings/mod.rs stores it. NULL until that is worked out,
-- which for an older record happens in the background; its variations then enter `positions` too,
-- with their `ply` negated.
ALTER TABLE records ADD openings TEXT;
ALTER TABLE records ADD castles TEXT;
-- Changes whenever the main line does.
ALTER TABLE records ADD line_print INTEGER;

CREATE INDEX unnamed_records ON records (person) WHERE openings IS NULL;

-- What a report needs of a review. It is stale once the record has another `line_print`.
CREATE TABLE digests (
    record     INTEGER PRIMARY KEY REFERENCES records ON DELETE CASCADE,
    line_print INTEGER NOT NULL,
    black      TEXT NOT NULL,              -- JSON; see my_games/digest.rs.
    white      TEXT NOT NULL
) STRICT;
