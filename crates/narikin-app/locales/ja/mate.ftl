help-mate = 詰将棋を解きます。手番側が王手の連続で詰ませられるかを調べます
help-mate-example =
    narikin mate --sfen "3sks3/9/4S4/9/9/8B/9/9/9 b S 1" --rest-in-hand
    narikin mate tsume.kif --report
help-mate-file = 棋譜、棋譜のフォルダー、または標準入力を表す -。詰将棋は初形から、対局の棋譜は最終局面から解きます
help-mate-sfen = ファイルの代わりに指定する局面
help-mate-ply = 棋譜をこの手数だけ進めた局面を解く
help-mate-rest-in-hand = 残りの駒をすべて玉方の持ち駒にする
help-mate-quick = 最初に見つけた詰みで止める（最短とは限りません）
help-mate-report = 余詰と飾り駒も調べる
help-mate-brinkmate = 必至をかける手と、手番側に詰めろや必至がかかっているかも調べる
help-mate-time = 一問あたりの秒数。--nodes も指定しなければ 30 秒
help-mate-nodes = 一問あたりの探索局面数。何度実行しても同じ答えになります
help-mate-hash = 置換表に使うメモリの上限（MB）
help-mate-jobs = 同時に解く問題の数。指定しなければコア数と同じ
help-mate-json = 一問につき一行の JSON で出力する

mate-shortest = { $length }手詰です。
mate-quick = { $length }手で詰みます。最初に見つけた手順なので、最短とは限りません。
mate-not-shortest = { $length }手で詰みます。探索を途中で打ち切ったため、最短かどうかは未確認です。
mate-already = すでに詰んでいます。
mate-none = 不詰です。どう王手を続けても逃れます。
mate-unknown = 不明です。詰みか不詰かが分かる前に探索を打ち切りました。
mate-leftover = 駒余り：{ $pieces }
mate-no-leftover = 駒余りはありません。

mate-second-solutions = 余詰（{ $count }件）：
mate-no-second-solution = 余詰はありません。
mate-branch = { $ply }手目：{ $line }
mate-branch-last = { $ply }手目（最終手の余詰は通常不問）：{ $line }
mate-branch-promotion = { $ply }手目（成・不成の非限定）：{ $line }
mate-branch-rejoins = { $ply }手目（のちに本手順に合流）：{ $line }
mate-piece-on = { $square }の{ $piece }
mate-idle = 飾り駒（取り除いても変わらない駒）：{ $pieces }
mate-no-idle = 飾り駒はありません。
mate-unsettled-tries = 時間切れのため、詰むかどうか未確認の王手（{ $count }件）：
mate-unsettled-pieces = 時間切れのため、必要かどうか未確認の駒：{ $pieces }

mate-brinkmate-moves = 必至をかける手：{ $moves }
mate-no-brinkmate-move = 1手で必至をかける手はありません。
mate-brinkmate-open-moves = 時間切れのため、必至かどうか未確認の手：{ $moves }
mate-brinkmate-open-count = 時間切れのため、必至かどうか未確認の手が{ $count }通りあります。
mate-threat = 手番側に詰めろがかかっています：{ $line }
mate-no-threat = 手番側に詰めろはかかっていません。
mate-threat-unknown = 時間切れのため、手番側に詰めろがかかっているかは未確認です。
mate-in-brinkmate = 必至です。受けはありません。
mate-defence = { $move }があるので、必至ではありません。
mate-only-checks = 王手以外に受けはありません。王手で逃れられるかは、時間切れのため未確認です。
mate-defence-unknown = 時間切れのため、受けがあるかは未確認です。

mate-hint-game-over = 手番側はすでに詰んでいます。棋譜の途中の局面を調べるには --ply を使ってください。
mate-hint-no-king = 手番側が攻方になりますが、相手に玉がありません。手番を確認してください。
mate-hint-empty-hand = 玉方に持ち駒がありません。詰将棋として解くには --rest-in-hand を付けてください。
mate-hint-no-report = 玉方の手番から始まるため、余詰と飾り駒は調べていません。

mate-progress = { $seconds }秒、{ $millions }M局面、深さ{ $depth }（最大{ $deepest }）、置換表{ $table }%
mate-progress-found = { $progress }、現在{ $length }手詰
mate-empty-folder = { $folder } に棋譜がありません。
mate-no-such-ply = { $file }：{ $ply }手目はありません。棋譜は{ $count }手までです。
mate-some-refused = { $count }問のうち{ $refused }問を読み込めませんでした。
