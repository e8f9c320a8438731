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
review-how-to = 一手ずつ進めるか、グラフをタップしてください。気になる手は、盤上で指すと評価を確かめられます。
review-arrow-better = 最善手
review-arrow-follows = 実戦の手、またはそれをとがめる手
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
review-bad-move = 指し手として読めません。
review-not-while-playing = ゲストとの対局がまだ続いています。解析は終局後にできます。
review-welcome = { $count ->
        [0] { $who ->
        [you] あなた
        [black] 先手
       *[white] 後手
    }の指し手にミスはありませんでした。
       *[other] { $who ->
        [you] あなた
        [black] 先手
       *[white] 後手
    }の勝負どころは{ $count }か所です。理由を見る前に、もっと良い手を探してみましょう。
    }
review-begin = 始める
review-whose = どちらの勝負どころを見るか
review-ask-title = { $number }手目：もっと良い手は？
review-ask-better = { $who ->
        [you] あなた
        [black] 先手
       *[white] 後手
    }の指し手は赤い矢印の{ $move }でした。もっと良い手を盤上で指してください。
review-ask-mate = { $who ->
        [you] あなた
        [black] 先手
       *[white] 後手
    }の指し手は赤い矢印の{ $move }でしたが、詰みがありました。最初の王手を盤上で指してください。
review-same-move = それは実戦の手です。ほかの手を探しましょう。
review-found = 正解！ { $move }です。実戦は次のとおりでした。
review-found-another = 正解！ { $move }も良い手です。実戦は次のとおりでした。
review-show-answer = 答えを見る
review-why = なぜ？
review-why-not = { $move }ならどうなる？
review-try-another = ほかの手を試す
review-invitation = 盤上で好きな手を指すと、エンジンの評価を表示します。
review-next-moment = 次の勝負どころ
review-conclude = まとめ
review-well-done = 好手
review-to-practise = 今後の課題：
review-lesson = レッスン
review-puzzles = 問題
review-after = { $move }以下
review-instead-of = 代えて
review-and-time = { $chances }・消費時間 { $time }
review-times = 一手ごとの消費時間（最長 { $longest }）
review-line-better = 代えて
review-line-follows = 実戦の手以下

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
review-mate-in-unblocked = { $length }手詰（無駄合は数えません）
review-mate-blocks-delay = 合駒をしても助からない詰み
review-forced-mate = 即詰み

review-better = { $move }が勝りました。
review-holds-out = { $move }なら、もう少し粘れました。
review-no-cause = 勝率が{ $before }から{ $after }に下がります。
review-no-cause-reply = { $move }と応じられて、勝率が{ $before }から{ $after }に下がります。
review-foul = 反則負けです。{ $why }
review-ends-game = この手で終局になります。{ $how }
review-hangs-king = 王手放置です。{ $move }で玉を取られます。
review-missed-king = { $move }で玉を取れば勝ちでした。
review-missed-mate = { $move }からの{ $mate }がありました。
review-allows-mate = この手は{ $move }からの{ $mate }を許します。
review-ignores-mate = 自玉に詰めろがかかっていたので、この手は間に合いません。{ $move }からの{ $mate }があります。
review-hastens-mate = すでに苦しい将棋でしたが、これでは{ $move }からの{ $mate }です。
review-faces-mate = 相手に{ $move }からの{ $mate }があります。
review-threatens-mate = 詰めろです。次に{ $move }からの{ $mate }があります。
review-fault-threatens = { $played }は{ $move }からの{ $mate }を狙った詰めろではあります。

review-allowed-loose = { $victim }にひもが付いておらず、{ $by }にただで取られます。
review-allowed-outpriced = { $victim }を、より安い{ $by }に取られます。
review-allowed-outnumbered = { $victim }は守りが足りず、{ $move }からの取り合いで駒損します。
review-allowed-pinned-guard = { $victim }を{ $by }に取られます。{ $other }は動くと玉を取られるため、取り返せません。
review-allowed-trade = { $other }は取れますが、より大事な{ $piece }を{ $by }に取り返されます。
review-allowed-fork = { $move }で、{ $one }と{ $other }の両取りをかけられます。
review-allowed-pin = { $move }で{ $front }を狙われます。後ろに{ $behind }があるため、逃げられません。
review-allowed-trap = { $placed }が捕まります。{ $line }で、安全な逃げ場がありません。
review-allowed-material = 駒損になります。{ $line }と進むと、相手は{ $pieces }を手に入れます。
review-allowed-promotion = { $line }と、{ $piece }を楽に成られてしまいます。
review-allowed-breakthrough = { $line }と、飛車の力で{ $file }筋を破られます。
review-allowed-gap = { $square }に{ $piece }を打ち込む隙があります。{ $line }と進みます。
review-allowed-dangling-pawn = { $square }に歩を垂らされます。{ $line }で、と金ができてしまいます。
review-allowed-striking-pawn = { $placed }の頭を歩で攻められます。{ $line }と進みます。
review-allowed-pawn-sacrifice = 歩を捨てて{ $placed }を動かす手筋があり、{ $line }と攻められます。
review-allowed-pawn-clash = { $file }筋で歩がぶつかっています。{ $line }と、先に取り込まれます。
review-allowed-harassment = { $line }と{ $placed }を追われ、先手を取られます。
review-allowed-checks = 玉が王手のかかる形になり、{ $line }と追われます。
review-allowed-unguarding = { $square }を守っていたのは{ $piece }だけでした。{ $line }と、そこを突かれます。
review-allowed-pawn-break = { $line }と、{ $file }筋から仕掛けられます。
review-allowed-invasion = { $line }と、自陣に{ $piece }を打ち込まれます。
review-allowed-exchange = { $line }と、{ $placed }を安い駒と交換されます。
review-allowed-siege = { $line }と、玉を守る{ $placed }を狙われます。
review-allowed-sacrifice = { $line }と、{ $placed }を切って攻められます。
review-allowed-straying = 玉が{ $square }へ行くと、{ $line }と王手がかかります。
review-allowed-sparing = { $placed }は取れる駒でした。残したため、{ $line }と動かれます。
review-allowed-invitation = 歩を取ると{ $line }と取り返され、相手の{ $piece }を{ $square }に呼び込みます。
review-allowed-giveaway = { $placed }は{ $line }と取られ、すぐには見返りがありません。
review-allowed-breach = 囲いを崩されます。{ $line }と、玉を守る{ $placed }をはがされます。
review-allowed-threat = 自玉が危なくなります。{ $line }で詰めろがかかります。
review-allowed-slow = 寄せ合いでは遅い手です。{ $line }で、自玉に詰めろがかかります。
review-allowed-desertion = 守りの{ $piece }が玉から離れ、{ $square }が薄くなりました。{ $line }と、そこを突かれます。
review-allowed-uncastled = 玉が{ $square }のまま、囲う前に戦いを始めています。{ $line }と、すぐに王手がかかります。
review-allowed-gift = 相手の持ち駒になかった{ $some }を渡してしまいます。{ $line }と使われます。
review-allowed-chase = 「王手は追う手」です。玉を{ $square }の広いほうへ逃がしてしまいます。
review-allowed-tempo = { $placed }は{ $line }とすぐに追われ、手損になります。

review-missed-loose = { $move }なら、ひものない{ $victim }をただで取れました。
review-missed-outpriced = { $move }なら、安い駒で{ $victim }を取れました。
review-missed-outnumbered = { $move }から取り合えば駒得でした。{ $victim }は守りが足りていません。
review-missed-pinned-guard = { $move }で{ $victim }を取れました。{ $other }は動くと玉を取られるため、取り返せません。
review-missed-fork = { $move }で、{ $one }と{ $other }の両取りがありました。
review-missed-pin = { $move }で{ $front }を狙えました。後ろに{ $behind }があるため、逃げられません。
review-missed-trap = { $line }なら、{ $placed }を捕まえられました。
review-missed-material = { $line }なら、{ $pieces }が手に入りました。
review-missed-promotion = { $line }なら、{ $piece }を楽に成れました。
review-missed-breakthrough = { $line }なら、飛車の力で{ $file }筋を破れました。
review-missed-gap = 敵陣の{ $square }に{ $piece }を打ち込む隙がありました。{ $line }と進みます。
review-missed-dangling-pawn = ここは{ $square }の垂れ歩が手筋でした。{ $line }で、と金ができます。
review-missed-striking-pawn = ここは{ $placed }の頭を歩で攻めるところでした。{ $line }と進みます。
review-missed-pawn-sacrifice = ここは歩を捨てて{ $placed }を動かすのが手筋でした。{ $line }と進みます。
review-missed-pawn-clash = { $file }筋で歩がぶつかっていました。ここは{ $line }と取るところでした。
review-missed-harassment = { $line }と{ $placed }を追えば、先手を取れました。
review-missed-checks = 相手玉に王手が続く形でした。{ $line }と迫れます。
review-missed-haste = 手順前後です。{ $line }の順が正解でした。
review-missed-pawn-break = ここは{ $line }と、{ $file }筋から仕掛けるところでした。
review-missed-invasion = ここは{ $line }と、敵陣に{ $piece }を打ち込むところでした。
review-missed-exchange = { $line }なら、{ $placed }を安い駒と交換できました。
review-missed-siege = ここは{ $line }と、玉を守る{ $placed }を攻めるところでした。
review-missed-sacrifice = ここは{ $line }と、{ $placed }を切って攻めるところでした。
review-missed-waste = 一枚しかない持ち駒の{ $piece }を使ってしまいました。{ $line }と、{ $square }に使いたいところでした。
review-missed-breach = { $line }なら、玉を守る{ $placed }をはがせました。
review-missed-threat = もっと速い攻めがありました。{ $line }なら詰めろです。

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

review-theme-hangs-piece = 駒のただ取られ
review-theme-missed-capture = 駒取りの見逃し
review-theme-fork = 両取り
review-theme-pin = 動けない駒
review-theme-trapped-piece = 駒が捕まる
review-theme-loses-material = 駒損
review-theme-missed-material = 駒得の見逃し
review-theme-uneven-trade = 損な交換
review-theme-sacrifice = 駒を切る
review-theme-wasted-drop = 持ち駒の無駄遣い
review-theme-bad-exchange = 渡してはいけない駒
review-theme-allows-promotion = 成り込み
review-theme-missed-promotion = 成りの見逃し
review-theme-rook-breakthrough = 飛車先の突破
review-theme-drop-gap = 打ち込みの隙
review-theme-pawn-tactic = 歩の手筋
review-theme-loses-time = 手損
review-theme-unguarded-square = 利きがなくなる
review-theme-pawn-clash = 歩のぶつかり
review-theme-move-order = 手順前後
review-theme-king-hunt = 王手のかかる玉
review-theme-defender-leaves = 守り駒が離れる
review-theme-uncastled-king = 囲う前の仕掛け
review-theme-castle-breach = 囲い崩し
review-theme-slow-move = 遅い手
review-theme-allows-threat = 自玉の危険
review-theme-missed-threat = 速い寄せ
review-theme-chases-king = 王手は追う手
review-theme-missed-mate = 詰み逃し
review-theme-allows-mate = 頓死
review-theme-faces-mate = 自玉の詰み
review-theme-threatens-mate = 詰めろ
review-theme-foul = 反則
review-theme-ends-game = 終局

review-practise-captures = 指す前に、取られる駒と取れる駒をひととおり確かめましょう。
review-practise-tactics = 指す前に、歩や持ち駒で何を狙えるか、その駒に逃げ場があるかを考えましょう。
review-practise-exchanges = 駒を交換する前に最後まで数え、手にした駒をお互いがどう使うか考えましょう。
review-practise-camp = 飛車の筋と、お互いの陣の利きがないマスに気を配りましょう。駒はそこから入ってきます。
review-practise-pawns = 歩がぶつかったときや歩を持ったときは、まず歩の手から考えましょう。いちばん安く攻められる駒です。
review-practise-castle = 攻める前に玉を囲い、金銀は玉のそばに置いておきましょう。
review-practise-race = 終盤は一手ごとにどちらが先に詰むかを数え、負けていれば受けに回りましょう。
review-practise-mates = 毎日少しずつ詰将棋を解き、王手の前に玉の逃げ道をふさぎましょう。
review-practise-rules = うっかり終局にしないよう、禁じ手と千日手のルールを復習しましょう。
review-practise-comparing = 落ち着いた局面では候補手を二つか三つ挙げ、それぞれに相手の最善の応手を考えましょう。
review-practise-nothing = 直すところのない一局でした。もっと強い相手に挑戦しましょう。
review-praise-mate = ここからの詰みを逃しませんでした。
review-praise-tactic = 手筋を見逃さず、駒得につなげました。
review-praise-defence = 相手の詰めろをしっかり受けました。
review-praise-punishment = 相手のミスを最善手でとがめました。
review-praise-threat = 確実な詰めろをかけました。
review-praise-streak = ここから{ $count }手続けてミスがありませんでした。
review-praise-sound = 隙のない堅実な一手でした。
review-praise-best = エンジンと同じ最善手でした。
review-repeats = { $moves }手目も同じミスです。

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
help-lab-blunders-file = 対局する代わりに、このファイルの棋譜を解析する
help-lab-blunders-keep = { help-lab-causes-keep }
help-lab-causes = 棋譜を解析し、原因を示せた悪手の数と、各原因が良い手にも当てはまる割合を数える
help-lab-causes-example = narikin lab causes games.usi --games 20
help-lab-causes-file = { help-convert-file }
help-lab-causes-games = 先頭からこの局数だけ
help-lab-causes-keep = 探索結果をこのフォルダに保存し、保存済みのものは再利用する。エンジンを変えたら空にしてください
lab-causes-count = { $whole }手中{ $part }手（{ $share }%）
lab-causes-result =
    対局数：{ $games }
    原因を示せた悪手・大悪手：{ $faults }
    原因を示せた勝負どころ：{ $points }
    いずれかの判定に当てはまる良い手（勝負が決まる前）：{ $sound }
    テーマごとに、主な原因になった回数、悪手・大悪手に当てはまる割合、良い手に当てはまる割合：
lab-curve-no-scores = これらのファイルには評価値のある局面がありません。
lab-curve-fit = { $games }局、{ $positions }局面：最適な係数は{ $fitted }、棋譜解析の係数は{ $used }です。
lab-curve-band = 評価値{ $low }～{ $high }：解析の勝率{ $said }%、実際の勝率{ $scored }%（{ $positions }局面）
lab-blunders-result =
    対局数：{ $games }。手数：{ $moves }。120手あたりの解析時間：{ $seconds }秒。
    大悪手：{ $blunders }。10倍の探索でも悪手か大悪手：{ $standing }（{ $share }%）、大悪手のまま：{ $unchanged }。
    悪手と大悪手：{ $faults }。理由を示せたもの：{ $explained }。
