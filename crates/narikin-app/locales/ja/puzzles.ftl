help-lab-puzzles = 自己対局の棋譜から1手詰から11手詰までの詰将棋を作ります
help-lab-puzzles-example = narikin lab puzzles games.txt --each 100 > problems.tsv
help-lab-puzzles-games = { help-lab-train-games }
help-lab-puzzles-each = 手数ごとに作る問題数の上限
lab-puzzles-done = 読んだ棋譜：{ $games }局、問題：{ $problems }問

puzzle-mate-in = { $length }手詰
puzzle-title-better = もっと良い手は？
puzzle-one = 逃げ場がなくなるように王手をかけてください。
puzzle-one-with-hand = 逃げ場がなくなるように王手をかけてください。持ち駒も使えます。
puzzle-many = 王手の連続で詰ませてください。手数は両方の手を数え、攻方が{ $own }手、玉方が{ $theirs }手です。
puzzle-missed-mate = 対局では赤い矢印の手（{ $words }）で詰みを逃しました。{ $task }
puzzle-task-better = 対局では赤い矢印の手（{ $words }）を指しました。
puzzle-rules = 詰将棋では攻方に玉はなく、毎手王手をかけます。残りの駒はすべて玉方の持ち駒で、合駒に使えます。
puzzle-opponent = 相手

puzzle-right = 正解です。玉方の応手：{ $words }。続きをどうぞ。
puzzle-right-longer = その手でも詰みますが、手数は長くなります。玉方の応手：{ $words }。
puzzle-go-on = まだ詰みがあります。次の王手を考えてください。
puzzle-not-check = その手は王手ではありません。王手の連続で詰ませてください。
puzzle-unsettled = その手の成否は読み切れませんでした。成績には数えません。別の手を試してください。
puzzle-mated = 詰みました！
puzzle-mated-longer = 両方の手を数えて{ $taken }手かかりました。最短は{ $length }手です。
puzzle-futile = 合駒をしても取られるだけの無駄合です。
puzzle-wrong = 詰みません
puzzle-escape-captures = { $square }の{ $taken }を{ $piece }で取られて、詰みがなくなります。
puzzle-escape-flees = { $square }へ逃げられて、詰みがなくなります。
puzzle-escape-blocks = { $square }に{ $piece }で合駒をされて、詰みがなくなります。
puzzle-repeats = 同一局面が4回現れます。連続王手の千日手は反則です。
puzzle-good-move = 好手です！
puzzle-best = コンピューターの推奨手と同じです。
puzzle-as-good = コンピューターの推奨手に劣らない手です。
puzzle-worse = もっと良い手があります
puzzle-reply = コンピューターの応手：{ $words }。
puzzle-shown-mate = 盤上で再生します。1手ずつ見直すこともできます。
puzzle-shown-move = 正解：{ $words }。
puzzle-hint-drop = { $piece }を打ちます。もう一度押すと場所を示します。
puzzle-hint-step = { $square }の{ $piece }を動かします。もう一度押すと行き先を示します。
puzzle-no-hint = この局面ではヒントを出せません。最初からやり直すか、解答を見てください。

puzzle-retry = もう一度
puzzle-solution = 解答
puzzle-next = 次の問題
puzzle-skip = スキップ
puzzle-restart = 最初から
puzzle-study = 検討

puzzle-rating = レート
puzzle-gained = レートが{ $rating }に上がりました（+{ $change }）。
puzzle-practice = レートが変わるのは、各問題でその日の最初の結果だけです。
puzzle-recent = 最近の成績
puzzle-mark-solved = 正解
puzzle-mark-helped = ヒントあり
puzzle-mark-failed = 不正解
puzzle-count = 難易度{ $grade }　正解{ $solved }/{ $total }問
puzzle-kinds = 問題の種類
puzzle-for-you = おまかせ
puzzle-length = 手数
puzzle-own = 対局の復習

puzzle-from-game = あなたの対局からの出題です。
puzzle-returns = { $days ->
        [1] 明日また出題します。
       *[other] { $days }日後にまた出題します。
    }
puzzle-retired = この問題はもう出題しません。
puzzle-dismiss = 削除
puzzle-dismiss-question = この問題を復習から削除しますか？
puzzle-keep = 残す
puzzle-all-done = 今日の復習は終わりました
puzzle-next-due = { $days ->
        [1] 次の復習は明日です。
       *[other] 次の復習は{ $days }日後です。
    }
puzzle-own-explained = 自分の対局を解析すると、逃した詰みと大悪手がここに復習問題として出ます。
puzzle-to-problems = 問題を解く
