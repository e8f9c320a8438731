help-convert = Convert a game record to another format, or draw it as a diagram
help-convert-example =
    narikin convert game.csa --to kifu -o game.kifu
    narikin convert game.kif --to png --move 30 -o diagram.png
help-convert-file = The record, in any format; - reads standard input
help-convert-to = The format to write. kif, ki2 and csa22 (CSA 2.2) are in Shift_JIS, the others in UTF-8
help-convert-output = The file to write; standard output by default
help-convert-game = Only this game of the file, counting from 1
help-convert-move = Stop after this move; 0 is the start. sfen, bod, svg and png show the last position
help-convert-pieces = The pieces of a diagram
help-convert-flip = Draw the diagram from White’s side

convert-warning = warning: { $text }
convert-in-game = Game { $number }: { $text }
convert-which-game = The file has { $count } games, and a diagram shows one. Pick it with --game.
convert-no-such-game = There is no game { $number }: the file has only { $count }.
convert-no-such-move = There is no move { $number }: the game has only { $count }.
convert-png-on-screen = A terminal cannot show a PNG. Name a file with -o.
convert-cannot-write = Cannot write { $file }: { $why }
