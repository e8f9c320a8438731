help-show = Show a position and its legal moves
help-show-example = narikin show --moves "7g7f 3c3d 8h2b+"
help-show-sfen = The starting position; an even game by default
help-show-moves = Moves to play first, in USI notation
help-show-rules = Whether a king may be left under attack and captured
help-show-json = Print JSON

show-hand-black = Black's hand: { $pieces }
show-hand-white = White's hand (v marks White's pieces): { $pieces }
show-hand-empty = none
show-turn = { $color } to move.
show-turn-in-check = { $color } to move, in check.
show-legal-moves = Legal moves ({ $count }): { $moves }

help-perft = Count the sequences of legal moves, to test or time a move generator
help-perft-example = narikin perft 5 --divide
help-perft-depth = How many moves deep, from 0 to 20
help-perft-sfen = { help-show-sfen }
help-perft-divide = Give the count after each first move too
