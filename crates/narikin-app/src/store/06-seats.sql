-- The user's own USI engines. Only the command line writes here.
CREATE TABLE engines (
    name    TEXT PRIMARY KEY COLLATE NOCASE,
    title   TEXT NOT NULL,                 -- What it calls itself.
    program TEXT NOT NULL                  -- JSON: path, args, options
) STRICT;

-- The links of a game over the network.
CREATE TABLE invitations (
    token TEXT PRIMARY KEY,                -- 128 random bits, in hexadecimal.
    game  INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat  TEXT                             -- black, white; NULL for watchers.
) STRICT, WITHOUT ROWID;

CREATE INDEX invitations_by_game ON invitations (game);
