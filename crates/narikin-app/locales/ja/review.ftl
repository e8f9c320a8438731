help-review = 棋譜を解析し、どの手がなぜ悪かったか、どう指せばよかったかを示します
help-review-example =
    narikin review game.kif
    narikin review game.csa -o reviewed.kif
help-review-file = { help-convert-file }
help-review-game = { help-convert-game }
help-review-engine = 登録したエンジンで解析します（narikin engines を参照）
help-review-output = 解析結果をコメントと変化にした棋譜も保存します（.kifu、.kif、.ki2u、.ki2、.jkf）
help-review-json = 1局につき1行の JSON を出力します

review-too-long = この棋譜は長すぎて解析できません。上限は{ $limit }手です。
review-no-moves = この棋譜には指し手がないため、解析するものがありません。
review-bad-extension = 出力ファイルの拡張子は、コメントと変化を保存できる次のいずれかにしてください：{ $extensions }
review-unfinished = 解析はまだ終わっていません。

## ページ

review-name = 棋譜解析
review-title = 棋譜解析：{ $game }
review-how-to = 一手ずつ進めるか、グラフを選ぶか、「次のミス」へ進んでください。読み筋の手を選ぶと盤面に表示されます。
review-arrow-better = 最善手
review-arrow-follows = 相手の最善の応手
review-return = 本譜に戻る
review-arrow-aim = 狙い、または読み筋の次の手
review-working = 解析中…
review-waiting = 解析待ち
review-chances = 勝率の推移（濃い色が先手）
review-graph = 先手の勝率の推移
review-chances-of = { $who ->
        [you] あなた
        [black] 先手
       *[white] 後手
    }の勝率：{ $chances }
review-accuracy = 精度
review-tabs = 表示する内容
review-tab-summary = まとめ
review-turning-points = 勝負の分かれ目
review-plan = 戦法
review-castle = 囲い
review-next-fault = 次のミス
review-study = 検討
review-export = 保存
review-export-help = 解析結果をコメントと変化にした棋譜を保存します
review-engine = エンジン
review-again = 解析
review-move = { $number }手目 { $move }
review-line-better = 最善
review-line-follows = 読み筋

review-label-best = 最善手
review-label-good = 問題なし
review-label-inaccuracy = 疑問手
review-label-mistake = 悪手
review-label-blunder = 大悪手
review-count-inaccuracy = 疑問手
review-count-mistake = 悪手
review-count-blunder = 大悪手

review-summary-opening = 戦型：{ $name }
review-summary-side = { $side }：精度{ $accuracy }、疑問手{ $inaccuracies }、悪手{ $mistakes }、大悪手{ $blunders }
review-summary-turning-points = 勝負の分かれ目：{ $moves }
review-export-fault = { $label }（勝率{ $chances }）。{ $comment }

## 文

review-piece-on = { $square }の{ $piece }
review-and = { $rest }と{ $last }
review-trade = { $given }と引き換えに{ $won }
review-mate-in = { $length }手詰
review-forced-mate = 即詰み

review-better = { $move }が勝りました。
review-no-cause = エンジンの読みでは、勝率が{ $before }から{ $after }に下がります。
review-foul = 反則負けです。{ $why }
review-ends-game = この手で終局になります。{ $how }
review-hangs-king = 玉が取られる形です。{ $move }で玉を取られます。
review-missed-king = { $move }で玉を取れば勝ちでした。
review-missed-mate = { $move }からの{ $mate }がありました。
review-allows-mate = この手は{ $move }からの{ $mate }を許します。
review-threatens-mate = 詰めろです。次に{ $move }からの{ $mate }があります。

review-allowed-loose = { $victim }にひもが付いておらず、{ $by }にただで取られます。
review-allowed-outpriced = { $victim }を、より価値の低い{ $by }に取られます。
review-allowed-outnumbered = { $victim }は守りが足りず、{ $move }からの取り合いで駒損します。
review-allowed-pinned-guard = { $victim }を{ $by }に取られます。{ $other }は動くと玉を取られるため、取り返せません。
review-allowed-trade = { $other }は取れますが、より価値の高い{ $piece }を{ $by }に取り返されます。
review-allowed-fork = { $move }で、{ $one }と{ $other }の両取りをかけられます。
review-allowed-pin = { $move }で{ $front }を狙われます。後ろに{ $behind }があるため、逃げられません。
review-allowed-promotion = { $move }と、{ $piece }を安全に成られます。
review-allowed-later-promotion = エンジンの読みでは、{ $move }以下、{ $square }に{ $piece }を成られます。
review-allowed-material = エンジンの読みでは、{ $move }以下、相手が{ $pieces }を得します。

review-missed-loose = { $victim }にはひもが付いておらず、{ $move }でただで取れました。
review-missed-outpriced = { $move }なら、より価値の低い駒で{ $victim }を取れました。
review-missed-outnumbered = { $victim }は守りが足りず、{ $move }からの取り合いで駒得できました。
review-missed-pinned-guard = { $move }で{ $victim }を取れました。{ $other }は動くと玉を取られるため、取り返せません。
review-missed-fork = { $move }で、{ $one }と{ $other }の両取りがありました。
review-missed-pin = { $move }で{ $front }を狙えました。後ろに{ $behind }があるため、逃げられません。
review-missed-promotion = { $move }と、{ $piece }を安全に成れました。
review-missed-later-promotion = エンジンの読みでは、{ $move }以下、{ $square }に{ $piece }を成れました。
review-missed-material = エンジンの読みでは、{ $move }なら{ $pieces }を得できました。

review-made-fork = { $one }と{ $other }の両取りです。
review-made-pin = { $front }を狙っています。後ろに{ $behind }があるため、逃げられません。

review-some-rook = { $count ->
        [1] 飛車
       *[other] 飛車{ $count }枚
    }
review-some-bishop = { $count ->
        [1] 角
       *[other] 角{ $count }枚
    }
review-some-gold = { $count ->
        [1] 金
       *[other] 金{ $count }枚
    }
review-some-silver = { $count ->
        [1] 銀
       *[other] 銀{ $count }枚
    }
review-some-knight = { $count ->
        [1] 桂馬
       *[other] 桂馬{ $count }枚
    }
review-some-lance = { $count ->
        [1] 香車
       *[other] 香車{ $count }枚
    }
review-some-pawn = { $count ->
        [1] 歩
       *[other] 歩{ $count }枚
    }

review-opening-static-rook = 居飛車
review-opening-central-rook = 中飛車
review-opening-cheerful-central-rook = ゴキゲン中飛車
review-opening-fourth-file-rook = 四間飛車
review-opening-third-file-rook = 三間飛車
review-opening-ishida = 石田流
review-opening-opposing-rook = 向かい飛車
review-opening-right-fourth-file-rook = 右四間飛車
review-opening-sleeve-rook = 袖飛車
review-opening-double-ranging-rook = 相振り飛車
review-opening-double-static-rook = 相居飛車
review-opening-side-pawn-capture = 横歩取り
review-opening-bishop-exchange = 角換わり
review-opening-double-wing-attack = 相掛かり
review-opening-yagura = 矢倉
review-opening-gangi = 雁木

review-castle-static-anaguma = 居飛車穴熊
review-castle-ranging-anaguma = 振り飛車穴熊
review-castle-millennium = ミレニアム囲い
review-castle-silver-crown = 銀冠
review-castle-diamond-mino = ダイヤモンド美濃
review-castle-high-mino = 高美濃囲い
review-castle-kimura-mino = 木村美濃
review-castle-mino = 美濃囲い
review-castle-half-mino = 片美濃囲い
review-castle-tower-mino = 天守閣美濃
review-castle-left-mino = 左美濃
review-castle-gold-yagura = 金矢倉
review-castle-silver-yagura = 銀矢倉
review-castle-half-yagura = 片矢倉
review-castle-yagura = 矢倉囲い
review-castle-gangi = 雁木囲い
review-castle-bonanza = ボナンザ囲い
review-castle-elmo = エルモ囲い
review-castle-twin-golds = 金無双
review-castle-right-king = 右玉
review-castle-nakahara = 中原囲い
review-castle-central-house = 中住まい
review-castle-boat = 舟囲い
review-castle-crab = カニ囲い

help-lab-curve = 棋譜解析の勝率曲線を自己対局の結果に当てはめます
help-lab-curve-example = narikin lab curve games.txt
help-lab-curve-games = { help-lab-train-games }
help-lab-blunders = 中程度のレベル同士の対局を解析し、大悪手を10倍の探索で確かめます
help-lab-blunders-example = narikin lab blunders --games 10
help-lab-blunders-games = 対局数
lab-curve-no-scores = これらのファイルには評価値のある局面がありません。
lab-curve-fit = { $games }局、{ $positions }局面：最適な係数は{ $fitted }、棋譜解析の係数は{ $used }です。
lab-curve-band = 評価値{ $low }～{ $high }：解析の勝率{ $said }%、実際の勝率{ $scored }%（{ $positions }局面）
lab-blunders-result =
    対局数：{ $games }。手数：{ $moves }。120手あたりの解析時間：{ $seconds }秒。
    大悪手：{ $blunders }。10倍の探索でも悪手か大悪手：{ $standing }（{ $share }%）、大悪手のまま：{ $unchanged }。
    悪手と大悪手：{ $faults }。理由を示せたもの：{ $explained }。
