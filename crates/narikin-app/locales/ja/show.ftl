help-show = 局面と合法手を表示します
help-show-example = narikin show --moves "7g7f 3c3d 8h2b+"
help-show-sfen = 開始局面（省略時は平手）
help-show-moves = 先に進める指し手（USI形式）
help-show-rules = 王手放置と玉を取る手を認めるかどうか
help-show-json = JSONで出力します

show-hand-black = 先手の持ち駒：{ $pieces }
show-hand-white = 後手の持ち駒：{ $pieces }
show-hand-empty = なし
show-turn = { $color }番です。
show-turn-in-check = { $color }番です。王手がかかっています。
show-legal-moves = 合法手（{ $count }手）：{ $moves }

help-perft = 合法手の手順数を数えます（指し手生成の検証と計測用）
help-perft-example = narikin perft 5 --divide
help-perft-depth = 深さ（0〜20手）
help-perft-sfen = { help-show-sfen }
help-perft-divide = 初手ごとの内訳も表示します
