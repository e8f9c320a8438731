-- Times are in milliseconds; instants count from 1970 in UTC.

CREATE TABLE games (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    version    INTEGER NOT NULL DEFAULT 0, -- Rises with each move, takeback or result.
    created_at INTEGER NOT NULL,
    changed_at INTEGER NOT NULL,
    start      TEXT NOT NULL,              -- SFEN
    rules      TEXT NOT NULL,              -- standard, king-capture
    points     INTEGER NOT NULL,           -- The rule for declaring: 27 or 24.
    move_limit INTEGER,
    black      TEXT NOT NULL,              -- human, guest, level:N, engine:NAME
    white      TEXT NOT NULL,
    main_time  INTEGER NOT NULL,           -- With byoyomi also 0, there is no clock.
    byoyomi    INTEGER NOT NULL,
    increment  INTEGER NOT NULL,
    turn_spent INTEGER NOT NULL DEFAULT 0, -- Used by the side to move, as of ticked_at.
    ticked_at  INTEGER,                    -- NULL while the clock stands still.
    ending     TEXT,                       -- checkmate, resignation, ...; NULL while it goes on.
    winner     TEXT,                       -- black, white
    offer      TEXT,                       -- takeback|rematch : black|white : open|declined
    talks      INTEGER NOT NULL DEFAULT 0, -- Rises with each offer or answer.
    rematch    INTEGER REFERENCES games ON DELETE SET NULL
) STRICT;

CREATE INDEX unfinished_games ON games (changed_at) WHERE ending IS NULL;
CREATE INDEX finished_games ON games (changed_at) WHERE ending IS NOT NULL;
CREATE INDEX rematches ON games (rematch) WHERE rematch IS NOT NULL;

CREATE TABLE moves (
    game  INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    ply   INTEGER NOT NULL,                -- From 1.
    usi   TEXT NOT NULL,
    spent INTEGER NOT NULL,
    PRIMARY KEY (game, ply)
) STRICT, WITHOUT ROWID;

CREATE TABLE memory (
    key   TEXT PRIMARY KEY,
    value TEXT NOT NULL                    -- JSON
) STRICT;
