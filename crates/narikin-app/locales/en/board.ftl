board-name = Shogi board
board-instructions = Move with the arrow keys, or type a square such as { SQUARE(76) }. Enter picks up a piece and puts it down; Escape lets go. Tab leads to a field for typing whole moves.
board-entry = Type a move: { SQUARE(76) }, 7776, P*55
board-entry-unreadable = That cannot be read as a move. Try a square, such as { SQUARE(76) }, or a move, such as “7776”, “P-7f”, “P*5e” or “７六歩”.
board-entry-closed = No move can be made now.
board-hand =
    { $color ->
       *[black] Black’s hand
        [white] White’s hand
    }
board-piece =
    { $color ->
       *[black] black { $piece }
        [white] white { $piece }
    }

# What a screen reader says of a square, after its coordinates.
board-empty = empty
board-selected = selected
board-destination = legal destination
board-last-move = last move
board-check = in check
board-mark-cause = why the move was refused
board-mark-target = target
board-mark-good = correct
board-mark-circle = circled

board-promotion = Promote this piece?
board-promote = Promote
board-keep = Don’t promote
