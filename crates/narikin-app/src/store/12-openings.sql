-- The opening that the player asked the computer for, such as fourth-file-rook. NULL for a surprise.
ALTER TABLE games ADD opening TEXT;
