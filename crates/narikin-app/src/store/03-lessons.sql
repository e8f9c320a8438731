-- The steps of the course that the player has solved. A step that a later course lacks is ignored.
CREATE TABLE solved_steps (
    number INTEGER PRIMARY KEY AUTOINCREMENT, -- Highest for the step solved last.
    step   TEXT NOT NULL UNIQUE,              -- Its id in lessons/*.json.
    at     INTEGER NOT NULL
) STRICT;
