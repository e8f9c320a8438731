options-unknown = The option “{ $option }” has a value that is not on offer.
options-bad-clock = A clock takes 1 to { $minutes } minutes (or 0, with byoyomi) and 1 to { $seconds } seconds a move.
options-finished = A game cannot start from this position, because it is already over. { $outcome }

seat-you = You
seat-level = Level { $level }
game-title = { $black } vs { $white }

terms-untimed = No clock
terms-sudden-death = { $minutes } min
terms-byoyomi = { $minutes } min, then { $seconds } s byoyomi
terms-fischer = { $minutes } min, { $seconds } s increment
terms-handicap = Handicap: { $name }
terms-position = From a set position
clock-extra = +{ $seconds }s

status-your-turn = Your move
status-turn = { $color } to move
status-thinking = The computer is thinking…
status-check = Check! { $status }
status-you-won = You won!
status-you-lost = You lost
status-won = { $color } wins
status-draw = Draw

# A move without notation, for hints and screen readers.
words-step = { $piece } from { $from } to { $to }
words-drop = { $piece } dropped on { $to }
words-capture = { $words }, capturing the { $taken }
words-promotion = { $words }, with promotion
words-no-promotion = { $words }, without promoting
spoken-move = { $color }: { $words }.

hint-move = Hint: { $words }.
hint-declare = Hint: you can declare now.
hint-lost = The computer finds no move that saves the game.

toss-black = Furigoma: { $count } of the 5 pawns fell face up, so you play { $first ->
        [black] Black and move first.
       *[other] Black. White moves first here.
    }
toss-white = Furigoma: { $count } of the 5 pawns fell promoted side up, so you play { $first ->
        [white] White, who moves first here.
       *[other] White.
    }

game-how-to = Tap a piece to see how it moves, then tap where it should go. You can drag it too.
game-hint = Hint
game-takeback = Take back
game-flip = Flip
game-declare = Declare
game-resign = Resign
game-resign-question = Resign this game?
game-play-on = Play on
game-rematch = Rematch
game-new = New game
game-review = Review
game-study = Study
game-moves = Moves
game-no-moves = The moves will appear here.
game-replaying = Looking back
game-replaying-due = Looking back. It is your move
game-replaying-timed = Your move, and your clock is running
game-return = Return to the game
game-not-now = That cannot be done at this point of the game.
game-stale = The game had already moved on. This is how it stands now.

replay-first = Starting position
replay-previous = Previous move
replay-next = Next move
replay-last = Last move

trouble-deleted = This game was deleted, so it cannot go on.
trouble-crashed = The computer failed while thinking, and is trying again. Your game is saved.
trouble-illegal-move = The computer chose an illegal move, and is trying again. Your game is saved.
trouble-not-saved = The computer’s move could not be saved ({ $cause }). It is trying again.
