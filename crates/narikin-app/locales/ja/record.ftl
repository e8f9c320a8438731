record-at = { $line }行目「{ $text }」：{ $why }
record-empty = 内容が空です。
record-unknown-format = 棋譜として読めません。対応形式は KIF、KI2、CSA、JKF、USI、SFEN、BOD と、「P-76 P-34」のような欧文表記です。
record-unexpected = この位置には書けない内容です。
record-move-number = ここには{ $number }手目が来るはずです。指し手が抜けているか、重複しています。
record-after-end = ここで終局していますが、後に指し手が続いています。
record-variation = この変化の分岐元の指し手が、直前の手順にありません。
record-unclosed = 括弧が閉じられていません。
record-diagram = 開始局面が壊れているか、途中で切れています。
record-no-turn = 手番を示す「+」か「-」の行がありません。
record-handicap = 不明な手合割で、局面図もありません。
record-json = JSON が壊れているか、JKF の形式ではありません。

record-move-unreadable = 指し手として読めません。
record-move-ambiguous = 指し手を一つに特定できません（{ $moves }）。
record-move-impossible = そのように{ $square }へ動ける{ $name }はありません。
record-move-no-previous = 「同」とありますが、直前の指し手がありません。
record-move-out-of-turn = { $turn }の手番ですが、相手の指し手になっています。
record-foul = { $number }手目の{ $move }は反則手として残しました。{ $why }

record-limit-bytes = ファイルが上限の{ $limit } MiBを超えています。分割してください。
record-limit-moves = 1局に入れられる指し手は、変化を含めて{ $limit }手までです。
record-limit-line = 一つの手順は{ $limit }手までです。
record-limit-headers = 対局情報は{ $limit }項目までです。
record-limit-nesting = JKF の変化の入れ子は{ $limit }段までです。KIF にはこの制限がありません。

record-unencodable = { $format } 形式の Shift_JIS には「{ $character }」がありません。UTF-8 の { $other } 形式を使ってください。
record-losses = { $format } 形式に入らないため省きました：{ $list }。
record-loss-moves = 局面までの指し手
record-loss-variations = 変化
record-loss-comments = コメント
record-loss-bookmarks = しおり
record-loss-times = 消費時間
record-loss-fractions = 1秒未満の時間
record-loss-headers = 対局者名などの対局情報
record-loss-ending = 終局の理由
record-loss-rules = 玉を取れるルール

record-standard-input = 標準入力
record-cannot-read = { $file } を読み込めません：{ $why }
record-io-not-found = ファイルまたはフォルダーがありません。
record-io-denied = アクセスが許可されていません。
record-io-folder = フォルダーです。
record-io-full = ディスクに空きがありません。
