help-mate = Solve mate problems: can the side to move force mate, checking on every move?
help-mate-example =
    narikin mate --sfen "3sks3/9/4S4/9/9/8B/9/9/9 b S 1" --rest-in-hand
    narikin mate problem.kif --report
help-mate-file = A record, a folder of records, or - for standard input. A problem is solved from its start, and a game from its last position
help-mate-sfen = The position, instead of a file
help-mate-ply = Solve the position after this many moves of the record
help-mate-rest-in-hand = Give the defender every piece not shown, as a printed problem does
help-mate-quick = Stop at the first mate found, which may not be the shortest
help-mate-report = Also look for second solutions and pieces that do nothing
help-mate-brinkmate = Also look for moves that give brinkmate, and say whether the side to move is threatened with mate or in brinkmate
help-mate-time = The time for each problem; 30 unless --nodes is given
help-mate-nodes = The positions to search for each problem; the answer is then the same on every run
help-mate-hash = The most memory for the table, in megabytes
help-mate-jobs = How many problems at once; by default, one for each core
help-mate-json = Print JSON, one line for each problem

mate-shortest = Mate in { $length }.
mate-quick = Mate in { $length }. This is the first line found, and may not be the shortest.
mate-not-shortest = Mate in { $length }. The search stopped early, so this line is not known to be the shortest.
mate-already = It is already mate.
mate-none = No mate: the king escapes every series of checks.
mate-unknown = Unknown: the search stopped before finding a mate or ruling one out.
mate-leftover = Left in hand: { $pieces }.
mate-no-leftover = Nothing is left in hand.

mate-second-solutions = Second solutions ({ $count }):
mate-no-second-solution = There is no second solution.
mate-branch = At move { $ply }: { $line }
mate-branch-last = At move { $ply }, the last, where a choice is usually allowed: { $line }
mate-branch-promotion = At move { $ply }, differing only in promotion: { $line }
mate-branch-rejoins = At move { $ply }, rejoining the main line later: { $line }
mate-piece-on = { $piece } on { $square }
mate-idle = Pieces whose removal changes nothing: { $pieces }.
mate-no-idle = Every piece on the board is needed.
mate-unsettled-tries = Not settled in time: these checks may or may not mate too ({ $count }):
mate-unsettled-pieces = Not settled in time: these pieces may or may not be needed: { $pieces }.

mate-brinkmate-moves = Brinkmate with: { $moves }.
mate-no-brinkmate-move = No move gives brinkmate at once.
mate-brinkmate-open-moves = Not settled in time: these moves may or may not give brinkmate: { $moves }.
mate-brinkmate-open-count = Not settled in time: { $count } moves may or may not give brinkmate.
mate-threat = The side to move is threatened with mate: { $line }
mate-no-threat = The side to move is not threatened with mate.
mate-threat-unknown = Not settled in time: whether the side to move is threatened with mate.
mate-in-brinkmate = It is in brinkmate: there is no defence.
mate-defence = It is not in brinkmate: it can play { $move }.
mate-only-checks = Only a check could save it, and there was no time to settle whether one does.
mate-defence-unknown = Not settled in time: whether there is a defence.

mate-hint-game-over = The side to move is already checkmated. Use --ply to ask about an earlier position of a record.
mate-hint-no-king = The side to move attacks, and the other side has no king. Is the right side to move?
mate-hint-empty-hand = The defender holds no pieces. If this is a printed problem, add --rest-in-hand.
mate-hint-no-report = There is no report, because the defender moves first.

mate-progress = { $seconds } s, { $millions } million positions, depth { $depth } (deepest { $deepest }), table { $table }%
mate-progress-found = { $progress }, mate in { $length } so far
mate-empty-folder = There are no game records in { $folder }.
mate-no-such-ply = { $file }: there is no move { $ply }; the record ends at move { $count }.
mate-some-refused = { $refused } of { $count } problems could not be read.
