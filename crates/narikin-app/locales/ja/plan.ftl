plan-heading = 今日の15分
plan-mistakes = { $count ->
        [0] 復習は終わりました
       *[other] 復習を{ $count }問解く
    }
plan-mistakes-note = 自分の対局からの出題です。
plan-lesson = 次のレッスン：{ $lesson }
plan-lesson-done = 「{ $lesson }」を終えました。
plan-problems = 問題を{ $count }問解く
plan-problems-note = レートに合わせて出題します。
plan-theme = 「{ $theme }」を{ $count }問解く
plan-theme-note = 最近いちばん間違いの多いテーマです。
plan-problems-done = ここまでに{ $count }問取り組みました。
suggest-few = 何局か指すと、ちょうどよいレベルがわかります。
suggest-top = 連勝中です。これより上のレベルはありません。
suggest-bottom = いちばんやさしい条件です。レッスンも役に立ちます。

progress-link = 上達の記録
progress-title = 上達の記録
progress-ladder = コンピューターとの対局
progress-level = レベル{ $level }
progress-below = レベル1未満
progress-ladder-note = 勝率がほぼ五分になるレベルです（平手{ $count }局から推定）。段級位ではありません。
progress-no-games = コンピューターと平手で1局指し終えると、レベルが表示されます。
progress-puzzles = 問題のレート
progress-solved = ヒントなしで解いた問題：{ $count }問
progress-no-puzzles = 問題を解くと、レートとテーマごとの成績がここに出ます。
progress-themes = テーマ別の成績
progress-themes-note = 最初から最近までの正解率の推移です。選ぶとそのテーマを練習できます。
progress-share = { $solved }/{ $tries }問
progress-weakest = 最近の苦手
progress-lessons = 終えたレッスン：{ $count }
progress-days-ago = { $days ->
        [0] 24時間以内
       *[other] { $days }日前
    }
