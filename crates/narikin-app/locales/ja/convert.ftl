help-convert = 棋譜を別の形式に変換するか、局面図にします
help-convert-example =
    narikin convert game.csa --to kifu -o game.kifu
    narikin convert game.kif --to png --move 30 -o diagram.png
help-convert-file = 棋譜ファイル（形式は自動で判別）。- は標準入力
help-convert-to = 出力形式。kif、ki2、csa22（CSA 2.2）は Shift_JIS、ほかは UTF-8
help-convert-output = 出力先のファイル。省略すると標準出力
help-convert-game = ファイルの何局目だけを使うか（1から）
help-convert-move = この手数までを出力（0は開始局面）。sfen、bod、svg、png は最後の局面になります
help-convert-pieces = 局面図の駒のデザイン
help-convert-flip = 局面図を後手側から描きます

convert-warning = 警告：{ $text }
convert-in-game = { $number }局目：{ $text }
convert-which-game = ファイルには{ $count }局あります。局面図にする対局を --game で選んでください。
convert-no-such-game = { $number }局目はありません。ファイルにあるのは{ $count }局です。
convert-no-such-move = { $number }手目はありません。この棋譜は{ $count }手までです。
convert-png-on-screen = PNG は端末に表示できません。-o でファイルを指定してください。
convert-cannot-write = { $file } に書き込めません：{ $why }
