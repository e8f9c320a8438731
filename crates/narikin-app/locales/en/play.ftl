help-play = Play a game in the terminal
help-play-example =
    narikin play --white 5 --minutes 10 --byoyomi 30
    narikin play --resume
    echo 7g7f | narikin play
help-play-black = Who plays Black: human, a level from 1 to 20, or a registered engine. By default you play level 1
help-play-white = Who plays White. Name one side only, and the other is you, or level 1 if you named human
help-play-furigoma = Toss five pawns for who plays Black
help-play-minutes = Minutes for each side; no clock by default
help-play-byoyomi = Seconds for each move once the minutes are gone
help-play-increment = Seconds added after each move
help-play-opening = The opening that a level plays. By default it is a surprise
help-play-handicap = The pieces that White plays without
help-play-sfen = A position to start from
help-play-rules = { help-show-rules }
help-play-points = The points rule for declaring in an impasse
help-play-resume = Continue the game with this number, or the last unfinished one
help-play-list = List the unfinished games, the browser’s included
help-play-pieces = How pieces are drawn
help-play-notation = How moves are written: P-76, P-7f, P76 or ７六歩
help-play-plain = One move a line and plain text, for scripts and screen readers

play-who = A side is played by “human”, a level from 1 to { $highest }, or a registered engine.
play-furigoma-needs-computer = --furigoma needs a person on one side, and a level or an engine on the other.
play-none-unfinished = There is no unfinished game.
play-no-such-game = There is no game { $game }. See “narikin play --list”.
play-on-network = Game { $game } is played over the network. Continue it in the browser, with “narikin serve --lan”.
play-saved = Your game is saved. To continue it: narikin play --resume { $game }

play-unreadable = That is neither a move nor a command. Try 7g7f, P-76, P*55 or “help”.
play-not-your-turn = It is not your turn.
play-nothing-to-take-back = You have no move to take back.
play-hint-coming = Looking for a good move…
play-hint-failed = The computer failed while looking for a hint.
play-line-too-long = A line of more than { $limit } bytes was skipped.

play-game = Game { $game }: { $title }. { $terms }.
play-your-side = You play { $color }.
play-welcome = Type a move such as 7g7f or P-76, “board” to see the board, or “help”.
play-after = Type “rematch”, “takeback” or “quit”.
play-taken-back = { $count ->
        [one] One move was taken back.
       *[other] { $count } moves were taken back.
    }
play-no-moves = No move has been played.
play-labelled = { $label }: { $text }
play-side-pieces = { $color }: { $pieces }. In hand: { $hand }.
play-clocks = Time left: Black { $black }, White { $white }.
play-in-byoyomi = { $time } of byoyomi
play-how-to-type =
    Type one move a line: 7g7f, 7776, P-76, ７六歩, Bx22+ to promote, P*55 to drop.
    A square alone, such as 76, plays the only move that goes there. 76? only says what is on it.
    The letters are K king, R rook, B bishop, G gold, S silver, N knight, L lance and P pawn.

# What can be typed for each command, the usual word first. Every language's words always work.
play-word-hint = hint
play-word-takeback = takeback, undo
play-word-resign = resign
play-word-declare = declare, win
play-word-rematch = rematch
play-word-board = board, show
play-word-position = position
play-word-moves = moves
play-word-legal = legal
play-word-clock = clock, time
play-word-sfen = sfen
play-word-flip = flip
play-word-pieces = pieces
play-word-help = help, ?
play-word-quit = quit, exit, q

play-does-hint = suggests a move
play-does-takeback = undoes your last move and what followed
play-does-resign = gives up the game
play-does-declare = claims the game in an impasse
play-does-rematch = starts the next game, once this one is over
play-does-board = draws the board
play-does-position = says where every piece is
play-does-moves = lists the moves so far
play-does-legal = lists the moves that you can make
play-does-clock = says how much time is left
play-does-sfen = gives the position as SFEN
play-does-flip = draws the board from the other side
play-does-pieces = switches between kanji and letters
play-does-help = shows this list
play-does-quit = leaves, with the game saved

play-help = Help
play-quit = Quit
play-how-to = Click a piece to see how it moves, then click where it should go. Or use the arrow keys and Enter.
play-return = Esc returns to the game.
play-too-small = This terminal is { $width } by { $height }, and the board needs 80 by 24. Make it larger, or leave with Ctrl+C and add --plain.
# At most 22 lines that fit 80 columns.
play-keys =
    Mouse | Click a piece and then a square, or drag it
    Arrows, Enter | Go to a square or a hand; pick up, put down
    Typing, Enter | A move: 7g7f, P-76, ７六歩, Bx22+, P*55, or just 76
    Esc | Let go, cancel, return to the game
    PgUp PgDn Home End | Look back through the game, as the wheel does

    F2, hint | Suggest a move
    F3, takeback | Undo your last move and what followed
    F4, flip | Turn the board
    F5, pieces | Switch between kanji and letters
    F6, resign | Give up the game
    F7, declare | Claim the game in an impasse
    F8, rematch | Play again, once the game is over
    Ctrl+C, quit | Leave; the game is saved

    Letters | K king, R rook, B bishop, G gold, S silver,
    N knight, L lance, P pawn, + promoted
    Marks | ● can go here, * can capture, ○ last move,
    ? hint, ! check, or why a move was refused

    Any key closes this page.
