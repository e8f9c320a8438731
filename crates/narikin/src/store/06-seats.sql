-- The user's own USI engines. Only the command line writes here.
CREATE TABLE engines (
    name    TEXT PRIMARY KEY COLLATE NOCASE,
    title   TEXT NOT NULL,                 -- What it calls itself.
    program TEXT NOT NULL                  -- JSON: path, args, options
) STRICT;
