record-at = Line { $line }, “{ $text }”: { $why }
record-empty = There is nothing to read: it is empty.
record-unknown-format = This is not a shogi record. The formats are KIF, KI2, CSA, JKF, USI, SFEN, BOD and move lists such as “P-76 P-34”.
record-unexpected = This text does not belong here.
record-move-number = Move { $number } should come here. Some moves are missing or repeated.
record-after-end = This ends the game, but more moves follow.
record-variation = This variation replaces a move that is not in the line before it.
record-unclosed = This bracket is never closed.
record-diagram = The starting position is damaged or incomplete.
record-no-turn = A line with + or - must say who moves first.
record-handicap = This handicap is unknown, and no diagram shows the position.
record-json = The JSON is damaged, or is not JKF.

record-move-unreadable = This cannot be read as a move.
record-move-ambiguous = More than one move fits: { $moves }.
record-move-impossible = No { $name } can go to { $square } in this way.
record-move-no-previous = This move goes to the same square as the one before, but there is none before.
record-move-out-of-turn = This is the other side’s move, but it is { $turn }’s turn.
record-foul = Move { $number }, { $move }, is illegal and is kept as a foul. { $why }

record-limit-bytes = The file is over the limit of { $limit } MiB. Split it into smaller ones.
record-limit-moves = A game can have up to { $limit } moves, counting its variations.
record-limit-line = A line of play can have up to { $limit } moves.
record-limit-headers = A game can have up to { $limit } headers.
record-limit-nesting = In JKF, variations can be nested up to { $limit } deep. KIF has no such limit.

record-unencodable = The { $format } format is in Shift_JIS, which has no “{ $character }”. Use { $other }, which is in UTF-8.
record-losses = Left out, since { $format } cannot hold it: { $list }.
record-loss-moves = the moves that lead to the position
record-loss-variations = variations
record-loss-comments = comments
record-loss-bookmarks = bookmarks
record-loss-times = times
record-loss-fractions = fractions of a second
record-loss-headers = names or other headers
record-loss-ending = how the game ended
record-loss-rules = the king-capture rule

record-standard-input = standard input
record-cannot-read = Cannot read { $file }: { $why }
record-io-not-found = there is no such file or folder.
record-io-denied = permission is denied.
record-io-folder = it is a folder.
record-io-full = the disk is full.
