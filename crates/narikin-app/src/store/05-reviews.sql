-- Finished reviews: one for each game or record and engine.
CREATE TABLE reviews (
    game     INTEGER REFERENCES games ON DELETE CASCADE,
    record   INTEGER REFERENCES records ON DELETE CASCADE,
    engine   TEXT NOT NULL,                -- A registered engine's name, or empty for our own.
    subject  TEXT NOT NULL,                -- The rules, start and moves. Once they change, it is stale.
    evidence TEXT NOT NULL,                -- JSON: for each move, the scores, lines (USI) and proofs.
    made_at  INTEGER NOT NULL,
    CHECK ((game IS NULL) <> (record IS NULL)),
    UNIQUE (game, engine),
    UNIQUE (record, engine)
) STRICT;
