help-lab-puzzles = Make mate problems of 1 to 11 moves from self-play games
help-lab-puzzles-example = narikin lab puzzles games.txt --each 100 > problems.tsv
help-lab-puzzles-games = { help-lab-train-games }
help-lab-puzzles-each = Stop at this many problems of each length
lab-puzzles-done = Games read: { $games }. Problems: { $problems }.

puzzle-mate-in = Mate in { $length }
puzzle-title-better = Find a better move
puzzle-one = Attack the king so that he has no way out.
puzzle-one-with-hand = Attack the king so that he has no way out. You may drop the piece in your hand.
puzzle-many = Give check on every move. The count takes in both sides: { $own } moves of yours, and { $theirs } by the defence.
puzzle-missed-mate = You missed a mate with the red move ({ $words }). { $task }
puzzle-task-better = In your game you played the red move: { $words }.
puzzle-rules = In a mate problem (tsume) you have no king, and each move of yours must be a check. The defence holds all the other pieces, and may drop them to block.
puzzle-opponent = Opponent

puzzle-right = Right! The defence answers: { $words }.
puzzle-right-longer = That mates too, by a longer way. The defence answers: { $words }.
puzzle-go-on = The mate is still there. Find the next check.
puzzle-not-check = That move is not a check. Here, each move of yours must attack the king.
puzzle-unsettled = The computer could not tell whether that move works, so it does not count. Try another.
puzzle-mated = Checkmate!
puzzle-mated-longer = Counting both sides, that took { $taken } moves, and it can be done in { $length }.
puzzle-futile = Blocking is useless: you would just capture the piece.
puzzle-wrong = That does not mate
puzzle-escape-captures = { $piece } captures { $taken } on { $square }, and there is no mate.
puzzle-escape-flees = { $piece } runs to { $square }, and there is no mate.
puzzle-escape-blocks = { $piece } blocks on { $square }, and there is no mate.
puzzle-repeats = The same position comes up for the fourth time, and perpetual check loses.
puzzle-good-move = Good move!
puzzle-best = That is the computer’s choice.
puzzle-as-good = The computer finds it about as good as its own choice.
puzzle-worse = There is a better move
puzzle-reply = The computer would answer: { $words }.
puzzle-shown-mate = Watch the board, or step through the moves.
puzzle-shown-move = The answer: { $words }.
puzzle-hint-drop = Drop { $piece }. Ask again to see where.
puzzle-hint-step = Move { $piece } on { $square }. Ask again to see where.
puzzle-no-hint = The computer has no hint from here. Start again, or see the solution.

puzzle-retry = Try again
puzzle-solution = Solution
puzzle-next = Next
puzzle-skip = Skip
puzzle-restart = Restart
puzzle-study = Study

puzzle-rating = Rating
puzzle-gained = Your rating rises to { $rating } (+{ $change }).
puzzle-practice = Only your first try of the day at a problem changes your rating.
puzzle-recent = Latest results
puzzle-mark-solved = Solved
puzzle-mark-helped = With a hint
puzzle-mark-failed = Missed
puzzle-count = Difficulty { $grade }. Solved: { $solved } of { $total }.
puzzle-kinds = Which puzzles
puzzle-for-you = For you
puzzle-length = Mate in
puzzle-own = Your mistakes

puzzle-from-game = From one of your games.
puzzle-returns = { $days ->
        [1] Comes back tomorrow.
       *[other] Comes back in { $days } days.
    }
puzzle-retired = This one will not come back.
puzzle-dismiss = Remove
puzzle-dismiss-question = Remove this exercise for good?
puzzle-keep = Keep it
puzzle-all-done = All done for today
puzzle-next-due = { $days ->
        [1] The next exercise is due tomorrow.
       *[other] The next exercise is due in { $days } days.
    }
puzzle-own-explained = When you review a game of yours, the mates that you missed and your blunders come back here as exercises.
puzzle-to-problems = Solve puzzles
