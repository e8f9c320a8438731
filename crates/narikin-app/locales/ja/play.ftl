help-play = ターミナルで対局します
help-play-example =
    narikin play --white 5 --minutes 10 --byoyomi 30
    narikin play --resume
    echo 7g7f | narikin play
help-play-black = 先手：human、1〜20のレベル、または登録したエンジン（省略時はあなたとレベル1の対局）
help-play-white = 後手。片方だけ指定すると、もう一方はあなたです（humanを指定したときはレベル1）
help-play-furigoma = 振り駒で先後を決めます
help-play-minutes = 持ち時間（分）。省略時は時間無制限
help-play-byoyomi = 持ち時間を使い切ったあとの秒読み
help-play-increment = 一手ごとに加算する秒数
help-play-opening = コンピュータが指す戦型（省略時はおまかせ）
help-play-handicap = 手合割（上手が落とす駒）
help-play-sfen = 開始局面
help-play-rules = { help-show-rules }
help-play-points = 入玉宣言の点数法
help-play-resume = この番号の対局を再開します（番号を省略すると、最後に指した指しかけの対局）
help-play-list = 指しかけの対局を一覧します（ブラウザーの対局も含みます）
help-play-pieces = 駒の表示
help-play-notation = 指し手の表記：P-76、P-7f、P76、７六歩
help-play-plain = 一行に一手ずつ入力し、文章だけを出力します（スクリプトや読み上げソフト向け）

play-who = 対局者には「human」、1〜{ $highest }のレベル、または登録したエンジンを指定してください。
play-furigoma-needs-computer = --furigoma は、人とレベルまたはエンジンとの対局で使えます。
play-none-unfinished = 指しかけの対局はありません。
play-no-such-game = 対局{ $game }はありません。「narikin play --list」で確認してください。
play-on-network = 対局{ $game }はネットワーク対局です。「narikin serve --lan」を起動し、ブラウザーで続けてください。
play-saved = 対局を保存しました。再開するには：narikin play --resume { $game }

play-unreadable = 指し手としてもコマンドとしても読めません。「７六歩」「7g7f」「ヘルプ」のように入力してください。
play-not-your-turn = あなたの手番ではありません。
play-nothing-to-take-back = 戻せる手がありません。
play-hint-coming = ヒントを考えています…
play-hint-failed = ヒントを考えている間にエラーが起きました。
play-line-too-long = { $limit }バイトを超える行を読み飛ばしました。

play-game = 対局{ $game }：{ $title }。{ $terms }。
play-your-side = あなたは{ $color }です。
play-welcome = 「７六歩」や「7g7f」のように指し手を入力してください。「盤面」で盤を、「ヘルプ」で使い方を表示します。
play-after = 「もう一局」「待った」「終了」のいずれかを入力してください。
play-taken-back = { $count }手戻しました。
play-no-moves = まだ指し手はありません。
play-labelled = { $label }：{ $text }
play-side-pieces = { $color }：{ $pieces }。持ち駒：{ $hand }。
play-clocks = 残り時間：先手 { $black }、後手 { $white }。
play-in-byoyomi = 秒読み { $time }
play-how-to-type =
    一行に一手ずつ入力します：７六歩、同銀、２二角成、５五歩打、7g7f、7776、P-76。
    「76」のようにマスだけを入力すると、そこへ行く唯一の手を指します。「76?」はそのマスの駒を答えるだけです。

# What can be typed for each command, the usual word first. Every language's words always work.
play-word-hint = ヒント, ひんと
play-word-takeback = 待った, まった
play-word-resign = 投了, とうりょう, 負けました
play-word-declare = 宣言, 入玉宣言
play-word-rematch = もう一局, 再戦
play-word-board = 盤面, 盤
play-word-position = 配置, 局面
play-word-moves = 棋譜
play-word-legal = 合法手
play-word-clock = 時間, 残り時間
play-word-sfen = sfen
play-word-flip = 反転, 盤反転
play-word-pieces = 駒
play-word-help = ヘルプ, へるぷ
play-word-quit = 終了, 中断

play-does-hint = おすすめの手を示します
play-does-takeback = 自分の最後の手の前まで戻します
play-does-resign = 負けを認めます
play-does-declare = 入玉宣言をします
play-does-rematch = 終局後、次の対局を始めます
play-does-board = 盤面を表示します
play-does-position = すべての駒の位置を読み上げ用に示します
play-does-moves = これまでの指し手を示します
play-does-legal = 指せる手を一覧します
play-does-clock = 残り時間を示します
play-does-sfen = 局面をSFENで示します
play-does-flip = 盤を反対側から表示します
play-does-pieces = 漢字とアルファベットを切り替えます
play-does-help = この一覧を表示します
play-does-quit = 対局を保存して終了します

play-help = ヘルプ
play-quit = 終了
play-how-to = 駒をクリックし、行き先のマスをクリックして指します。矢印キーとEnterキーでも指せます。
play-return = Escキーで対局に戻ります。
play-too-small = ターミナルが{ $width }桁{ $height }行です。盤の表示には80桁24行が必要です。広げるか、Ctrl+Cで終了して --plain を付けてください。
# At most 22 lines that fit 80 columns.
play-keys =
    マウス | 駒と行き先を順にクリック、またはドラッグ
    矢印キー、Enter | マスや持ち駒を選び、駒を持つ・置く
    文字、Enter | 指し手：７六歩、同銀、５五歩打、7g7f、P-76、76
    Esc | 駒を離す、取り消す、対局に戻る
    PgUp PgDn Home End | 棋譜を再生（マウスのホイールでも可）

    F2、ヒント | おすすめの手を示す
    F3、待った | 自分の最後の手の前まで戻す
    F4、反転 | 盤を反対側から見る
    F5、駒 | 漢字とアルファベットを切り替える
    F6、投了 | 負けを認める
    F7、宣言 | 入玉宣言をする
    F8、もう一局 | 終局後、次の対局を始める
    Ctrl+C、終了 | 対局を保存して終了する

    アルファベット | K 玉、R 飛、B 角、G 金、S 銀、
    N 桂、L 香、P 歩、+ 成駒
    印 | ● 動けるマス、* 取れる駒、○ 最終手の移動元、
    ? ヒント、! 王手または指せない理由

    何かキーを押すと閉じます。
