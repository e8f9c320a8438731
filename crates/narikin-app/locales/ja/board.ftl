board-name = 将棋盤
board-instructions = 矢印キー、または「{ SQUARE(76) }」のような入力でマスを選びます。Enterキーで駒を持ち、もう一度押すと置きます。Escキーで取り消します。Tabキーで指し手の入力欄に移ります。
board-entry = 指し手を入力：{ SQUARE(76) }、7776、{ SQUARE(55) }歩打
board-entry-unreadable = 指し手として読み取れません。「{ SQUARE(76) }」のようなマスか、「７六歩」「同銀」「５五歩打」「7776」のような指し手を入力してください。
board-entry-closed = 今は指せません。
board-hand =
    { $color ->
       *[black] 先手の持ち駒
        [white] 後手の持ち駒
    }
board-piece =
    { $color ->
       *[black] 先手の{ $piece }
        [white] 後手の{ $piece }
    }

# What a screen reader says of a square, after its coordinates.
board-empty = 駒なし
board-selected = 選択中
board-destination = 移動できます
board-last-move = 最終手
board-check = 王手
board-mark-cause = 指せない理由
board-mark-target = 目標
board-mark-good = 正解
board-mark-circle = 丸印

board-promotion = 成りますか？
board-promote = 成る
board-keep = 成らない
