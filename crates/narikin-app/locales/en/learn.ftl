learn-heading = Learn shogi
learn-lead = From your first move to your first attack, in short lessons. You learn by playing, and your progress is saved.
learn-begin = Start from the beginning
learn-from-chess = I already play chess
learn-resume = Continue: { $lesson }
learn-progress = { $done } of { $total } lessons finished
learn-steps-done = { $done } of { $total } exercises solved
learn-all-lessons = All lessons
learn-afterwards = For practice

learn-end-heading = Time to play!
learn-end-lead = You know enough for a whole game. If you forget a rule, the board will remind you.
learn-first-game = Play your first game
learn-first-game-note = Against level 1, with hints and no clock.
learn-handicap-game = Play with a head start
learn-handicap-game-note = The computer starts six pieces down.
learn-play = Play a game
learn-play-note = Then review it, and see which lesson it calls for.
learn-puzzles = Solve mate puzzles
learn-puzzles-note = The best training for finishing games.
learn-tactics = Tactics and castles
learn-tactics-note = Go on with the course, from the fork.
learn-second = The second course
learn-second-note = Tactics, defence, the endgame and two whole openings.
learn-second-end-heading = On to the club!
learn-second-end-lead = You have the tools of a club player. Games and puzzles will turn them into habits.
learn-game-heading = Now play it out
learn-game-lead = The opening is over, and it is your move. Finish the game against the computer.
learn-game-start = Play from here against level { $level }
learn-sheet = The pieces on one sheet
learn-sheet-note = A page to print and keep beside the board.

learn-moves-left = { $count ->
        [1] 1 move
       *[other] { $count } moves
    }
learn-steps = Exercises in this lesson
learn-step = Exercise { $number }
learn-restart = Restart the exercise
learn-continue = Continue
learn-next-lesson = Next: { $lesson }
learn-finish = Finish
learn-answered = Good! Your opponent answered: { $words }.
learn-two-sentences = { $first } { $second }

fault-other-piece = That move is legal, but in this exercise use { $piece }.
fault-no-check = That is not check.
fault-captures = Your opponent captures { $taken } on { $to } with { $piece }.
fault-flees = It is check, but the king escapes to { $to }.
fault-blocks = It is check, but your opponent blocks on { $to } with { $piece }.
fault-defends = Your opponent defends: { $words }.
fault-mated = Your opponent then mates you by force, starting with { $words }.
fault-delay = A check only puts it off: after { $words }, your king is still in danger.
fault-no-threat = That makes no threat of mate.
fault-weaker = There is a stronger move.
fault-off-plan = That is not the move that this exercise asks for.
fault-few-pieces = That would leave { $pieces } pieces in the zone besides the king, and you need 10.
fault-few-points = That would leave you with { $points } points, and you need { $needed }.
fault-off-course = That leaves too few moves: each one must end on a new blue square.
fault-dead-end = { $to } is one of the squares, but from there you cannot visit the rest in time. Try another order.
fault-too-slow = That leaves too few moves to finish.
fault-unfinished = That does not finish the task.

advice-promote = That is the right square, but choose “Promote”.
advice-decline = That is the right square, but choose “Don’t promote”.
advice-places = Still to place: { $list }.
advice-place = { $piece } on { $to }
advice-list = { $list }, { $next }
advice-capture = Instead, capture { $taken } with { $piece }.
advice-drop = Look for the right square to drop { $piece }.
advice-move = Look for the right move with { $piece }, from { $from }.

sheet-title = The pieces of shogi
sheet-print = Print
sheet-key = A dot is a step or a jump; a line is any distance. Every piece captures as it moves.
sheet-fixed = These do not promote
sheet-promoting = Before and after promotion
sheet-like-gold = It moves as a gold.
sheet-setup = The starting position
sheet-rule-aim = Black (sente) moves first. Checkmate wins.
sheet-rule-promotion = A piece may promote on a move into, within or out of the last three ranks.
sheet-rule-forced = A pawn or lance must promote on the last rank, and a knight on the last two. Nor may they be dropped there.
sheet-rule-drops = Instead of moving, you may drop a captured piece, unpromoted, on an empty square.
sheet-rule-limits = A pawn may not be dropped to give mate, nor on a file where you have an unpromoted pawn.
sheet-rule-repetition = The same position four times is a draw, but whoever gives perpetual check loses.
