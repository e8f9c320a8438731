nav-club = クラブ
club-title = クラブの例会
club-lead = このパソコンと同じWi-Fiにつないだスマートフォンから、QRコードひとつで全員が参加できます。レッスンや問題の配信、盤面の投影、大会の運営ができます。インターネットは不要です。
club-open = クラブを開く
club-open-note = Wi-Fi対局がオンになります。参加者が見られるのは自分のデータだけで、あなたのデータは見られません。
club-wifi-on = Wi-Fi対局：オン
club-wifi-off = Wi-Fi対局：オフ
club-wifi-on-switch = オフにする
club-wifi-off-switch = オンにする
club-wifi-note = 友だちと1局指すだけなら、クラブは不要です。これをオンにして、ホームから対局を始めてください。
club-wifi-failed = ネットワークからの接続を受け付けられませんでした：{ $cause }
club-is-open = クラブは開いています
club-scan = 同じWi-Fiにつないで、スマートフォンのカメラでコードを読み取ってください。
club-door-closed = 受付を締め切りました
club-door-closed-note = 登録済みのスマートフォンはそのまま使えます。新しい端末は参加できません。
club-close-door = 受付を締め切る
club-open-door = 受付を再開する
club-close = クラブを閉じる
club-close-question = クラブを閉じて、Wi-Fi対局をオフにしますか？データはすべて次回まで保存されます。
club-yes = はい
club-stale = 状況が変わりました。確認してからもう一度お試しください。

club-welcome = クラブへようこそ
club-name-note = 前にも参加した方は、同じ名前を入力すると記録を引き継げます。
club-enter = 参加する
club-wait = 「{ $name }」さんはすでに登録されています。ご本人なら、この番号を主催者に見せてください。
club-wait-note = 別の方なら、主催者に断ってもらってから、違う名前で参加してください。
club-door-is-closed = 現在は受付を締め切っています。主催者に声をかけてください。
club-full = これ以上は登録できません。主催者に相談してください。
club-name-taken = その名前は使えません。名字などを足してください。
club-farewell = クラブが終了したか、この端末の登録が解除されました。またお会いしましょう。
club-offline = 接続が切れています。つながり次第、再開します。
club-at-board = 対局中です。ほかの機能は終局後に使えます。
club-claim = 番号{ $number }の端末が「{ $name }」さんとして参加を求めています。
club-approve = 承認する

club-present = { $count ->
        [0] まだ誰も来ていません
       *[other] 今日の参加者：{ $count }人
    }
club-absent = 今日の欠席者：{ $count }人
club-add-name = スマートフォンのない人
club-no-phone = 端末なし
club-edit = { $name }さんの名前と段級
club-grade = 段級
club-no-grade = なし
club-dan = { $number ->
        [1] 初段
        [2] 二段
        [3] 三段
        [4] 四段
        [5] 五段
       *[6] 六段
    }
club-kyu = { $number }級
club-remove = クラブから削除
club-doing-learn = レッスンを選択中
club-doing-puzzles = 問題を解いています
club-doing-games = 自分で対局中
club-doing-join = クラブの対局を表示中
club-doing-review = 対局を振り返り中
club-doing-study = 検討中
club-doing-task = 課題に取り組み中
club-doing-projector = 大盤を見ています
club-doing-nothing = 接続中
club-stuck-step = 「{ $title }」のステップ{ $step }で苦戦中（{ $count }回）
club-stuck-puzzle = 問題で苦戦中（{ $count }回）

club-tasks = 課題を配る
club-send = 配る
club-send-lesson = レッスン
club-send-puzzles = 問題
club-send-position = 局面
club-how-many = 問題数
club-position-note = 検討盤の局面が入っています。別の局面を貼り付けることもできます。参加者は次の一手で答えます。
club-recipients = 配る相手
club-everyone = 全員
club-no-one-chosen = 相手を1人以上選んでください。
club-nothing-to-send = 配れるものがありません。
club-task-lesson = レッスン「{ $title }」
club-task-puzzles = 問題（{ $count }問）
club-finished = { $count }人中{ $done }人が完了
club-marks-note = 塗りつぶしは正解、数字は誤答とヒントの回数です。
club-mark-solved = 正解（誤答とヒント{ $count }回）
club-mark-trying = 未正解（誤答とヒント{ $count }回）
club-mark-waiting = 未回答
club-no-answer = 未回答
club-withdraw = 取り下げる
club-withdraw-question = この課題を、回答ごと取り下げますか？
club-poll = 次の一手は？
club-poll-note = 最善だと思う手を指してください。最初に指した手が主催者に届きます。
club-poll-sent = 回答しました
club-poll-sent-note = 最初の回答が主催者に届いています。

club-greeting = こんにちは、{ $name }さん
club-for-you = あなたへの課題
club-nothing-sent = 課題はまだ届いていません。待っている間にどうぞ。
club-back = クラブに戻る
club-call-task = 課題が届きました：{ $title }
club-call-challenge = { $name }さんから対局の申し込みです
club-call-board = { $round }回戦：{ $board }番の盤で{ $name }さんと対局です
club-opponents = 対局する
club-no-opponents = いま対局できる人はいません。
club-challenge-terms = 持ち時間は10分、切れたら1手30秒です。
club-challenge = 申し込む
club-with-handicap = 駒落ちで
club-challenges-you = 申し込みが来ています
club-challenged = 返事を待っています
club-busy = どちらかがすでに対局中です。
club-boards = 進行中の対局
club-call-off = 中止
club-call-off-question = この対局を、結果なしで中止しますか？

club-projector = 大盤
club-wall = 対局一覧
club-follow = 大盤を見る
club-projector-note = 別のウィンドウで検討盤を開いてください。この画面と参加者の端末に同じ局面が映ります。
club-projector-off = いまは大盤に何も映っていません。

club-tournament = 大会
club-new-tournament = 新しい大会
club-past = 過去の大会
club-create = 作成
club-system = 方式
club-swiss = スイス式
club-round-robin = 総当たり
club-rounds = 回戦数（スイス式のみ）
club-by-grade = 段級差で手合いを決める
club-all-wooden = 実物の盤駒で指す
club-entrants = 出場者
club-unfit-title = 大会名は1〜60文字で入力してください。
club-unfit-field = 出場者は2〜128人にしてください。
club-unfit-rounds = 回戦数は1〜20にしてください。
club-results-missing = 結果が出ていない対局があります。
club-not-begun = 開始前
club-final = 最終結果
club-round = { $round }回戦
club-round-of = { $round }回戦（全{ $rounds }回戦）
club-event = { $name } { $round }回戦
club-start-round = { $round }回戦を始める
club-cancel-round = 組み合わせを取り消す
club-cancel-round-question = この回戦の組み合わせを取り消して、対局を中止しますか？
club-late-entry = 途中参加…
club-withdrawal = 棄権…
club-withdrawn = 棄権
club-bye = { $name }さんは不戦勝
club-rest = { $name }さんは抜け番
club-wooden = 実物の盤駒
club-result = 結果…
club-result-question = この結果を登録して、端末での対局を終了しますか？
club-won = { $name }の勝ち
club-neither = 両者不戦敗
club-row = 番号
club-place = 順位
club-points = 勝点
club-points-note = 勝ちと不戦勝は1点、引き分けは0.5点
club-sos = ソルコフ
club-sos-note = 対戦相手の勝点の合計
club-sb = SB
club-sb-note = 勝った相手の勝点の合計（引き分けは半分）
club-export-standings = 成績表（CSV）
club-export-games = 棋譜

club-sheets = 個人別プリント
club-sheet = あなたの練習プリント
club-sheets-note = 今日の参加者に1枚ずつ、振り返った対局での失敗と、棋力に合った問題を載せています。
