options-unknown = 設定「{ $option }」の値が正しくありません。
options-bad-clock = 持ち時間は1〜{ $minutes }分（秒読みなら0分も可）、一手あたりの秒数は1〜{ $seconds }秒にしてください。
options-finished = この局面はすでに終局しているため、対局を始められません。{ $outcome }

seat-you = あなた
seat-level = レベル{ $level }
game-title = { $black } 対 { $white }

terms-untimed = 時間無制限
terms-sudden-death = { $minutes }分切れ負け
terms-byoyomi = { $minutes }分・秒読み{ $seconds }秒
terms-fischer = { $minutes }分・一手{ $seconds }秒加算
terms-handicap = { $name }
terms-position = 指定局面
clock-extra = +{ $seconds }秒

status-your-turn = あなたの手番です
status-turn = { $color }の手番です
status-thinking = コンピューターが考えています…
status-check = 王手！ { $status }
status-you-won = あなたの勝ちです！
status-you-lost = あなたの負けです
status-won = { $color }の勝ち
status-draw = 引き分け

# A move without notation, for hints and screen readers.
words-step = { $from }の{ $piece }を{ $to }へ
words-drop = { $piece }を{ $to }に打つ
words-capture = { $words }、{ $taken }を取る
words-promotion = { $words }（成る）
words-no-promotion = { $words }（成らない）
spoken-move = { $color }、{ $words }。

hint-move = ヒント：{ $words }。
hint-declare = ヒント：入玉宣言ができます。
hint-lost = 助かる手が見つかりませんでした。

toss-black = 振り駒の結果、歩が{ $count }枚で、あなたの先手{ $first ->
        [white] です。この局面は後手から指します。
       *[other] です。
    }
toss-white = 振り駒の結果、と金が{ $count }枚で、あなたの後手{ $first ->
        [white] です。この局面は後手から指します。
       *[other] です。
    }

game-how-to = 駒を選ぶと動き方がわかります。行き先のマスを選ぶか、ドラッグして指してください。
game-hint = ヒント
game-takeback = 待った
game-flip = 盤反転
game-declare = 宣言
game-resign = 投了
game-resign-question = 投了しますか？
game-play-on = 対局を続ける
game-rematch = もう一局
game-new = 新しい対局
game-review = 棋譜解析
game-study = 検討
game-moves = 棋譜
game-no-moves = 指し手はここに表示されます。
game-replaying = 棋譜を再生中
game-replaying-due = 棋譜を再生中。あなたの手番です
game-replaying-timed = あなたの手番です。時計が動いています
game-return = 現在の局面に戻る
game-not-now = 今はその操作はできません。
game-stale = 対局はすでに進んでいました。これが現在の局面です。

replay-first = 開始局面
replay-previous = 一手戻る
replay-next = 一手進む
replay-last = 最後の手

trouble-deleted = この対局は削除されたため、続けられません。
trouble-crashed = 思考中にエラーが起きたため、やり直しています。対局は保存されています。
trouble-illegal-move = コンピューターが反則手を選んだため、やり直しています。対局は保存されています。
trouble-not-saved = コンピューターの手を保存できませんでした（{ $cause }）。やり直しています。
