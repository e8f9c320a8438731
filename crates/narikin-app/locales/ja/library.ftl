help-library = 保存した棋譜の取り込み、一覧、書き出し
help-library-example =
    narikin library import ~/kifu
    narikin library list --player 羽生
help-library-import = 棋譜を取り込みます。重複は飛ばし、読めないファイルは報告します
help-library-import-example = narikin library import ~/kifu game.csa
help-library-import-paths = 棋譜（形式は自動判別）、棋譜のフォルダーや ZIP、または標準入力を表す -
help-library-list = 保存した棋譜を、新しく追加した順に一覧します
help-library-list-example = narikin library list --since 2025 --sfen "startpos moves 7g7f 3c3d"
help-library-list-player = 対局者名か棋戦名にこの語を含む棋譜だけ
help-library-list-since = この年・月・日以降の棋譜だけ（2025、2025-08、2025-08-30）
help-library-list-until = この年・月・日までの棋譜だけ
help-library-list-result = この勝者の棋譜、引き分け、または結果のない棋譜だけ
help-library-list-source = ここで指した対局、取り込んだ棋譜、または検討だけ
help-library-list-sfen = この局面が現れた棋譜だけ（SFEN または「startpos moves 7g7f …」）
help-library-list-limit = 表示する最大の局数
help-library-list-json = JSON で出力する
help-library-export = 保存した棋譜を書き出します。全部、番号で指定したもの、または検索に合うもの
help-library-export-example =
    narikin library export 42 --to csa -o game.csa
    narikin library export -o all.zip
help-library-export-ids = 「library list」に表示される番号
help-library-export-player = 対局者名か棋戦名にこの語を含む棋譜だけ
help-library-export-since = この年・月・日以降の棋譜だけ（2025、2025-08、2025-08-30）
help-library-export-until = この年・月・日までの棋譜だけ
help-library-export-result = この勝者の棋譜、引き分け、または結果のない棋譜だけ
help-library-export-source = ここで指した対局、取り込んだ棋譜、または検討だけ
help-library-export-sfen = この局面が現れた棋譜だけ（SFEN または「startpos moves 7g7f …」）
help-library-export-to = 形式。jkf はすべての情報を保持します
help-library-export-output = 出力ファイル（省略すると標準出力）。名前が .zip で終わる場合は一局ずつのファイルをまとめます

library-added = { $count }局を追加
library-duplicates = 重複 { $count }局
library-refused = 読み込めないもの { $count }件
library-some-refused = 読み込めない棋譜がありました。それ以外はすべて保存されています。
library-duplicate = { $number ->
        [1] { $file }
       *[other] { $file } の{ $number }局目
    }：{ $id }番「{ $title }」として登録済みのため、取り込みませんでした。
library-warning = { $number ->
        [1] { $file }
       *[other] { $file } の{ $number }局目
    }：{ $text }
library-remarks = 重複と警告
library-damaged = { $id }番の棋譜は壊れているため、書き出しませんでした（{ $cause }）。元のファイルを取り込み直すと復元できます。
library-damaged-file = 壊れている棋譜.txt
library-behind = 現在データを保存できないため、最近の対局が表示されないことがあります（{ $cause }）。
library-none-found = 該当する棋譜はありません。
library-no-such-game = 番号 { $id } の棋譜はありません。
library-switched = Shift_JIS で表せない { $count }局は、UTF-8 の { $other } 形式で書き出しました。
library-large-file = ファイルが { $limit } MiB を超えるため、このままでは読み込めません。.zip に書き出せば問題ありません。

library-untitled-game = 棋譜 { $id }
library-untitled-study = 検討 { $id }
library-games = { $count }局
library-moves = { $count }手
library-result-black = 先手勝ち
library-result-white = 後手勝ち
library-result-draw = 引き分け
library-result-none = 結果なし
library-scored-black = 先手 { $count }勝
library-scored-white = 後手 { $count }勝
library-scored-draw = 引き分け { $count }
library-scored-none = 結果なし { $count }

library-welcome = ここに棋譜が並びます
library-welcome-lead = 指した対局は自動で保存されます。将棋ウォーズ、81Dojo、lishogi などの棋譜も取り込めます。
library-search = 検索
library-player = 対局者・題名
library-by-position = 局面で探す
library-filters = 日付・結果・戦型・並び順
library-since = この日から
library-until = この日まで
library-bad-date = 「{ $text }」は日付として読めません。2025-08-30 のように入力してください。
library-result = 結果
library-result-usual = すべて
library-source = 種類
library-source-usual = すべて
library-source-played = ここでの対局
library-source-imported = 取り込んだ棋譜
library-source-study = 検討
library-order = 並び順
library-order-usual = 追加した順
library-order-date = 対局日順
library-is-played = ここでの対局
library-is-study = 検討
library-page = { $page } / { $pages } ページ
library-previous = 前へ
library-next = 次へ

library-in-position = この局面で指された手
library-never-reached = この局面が現れた棋譜はありません。
library-study-position = この局面を検討する
library-other-position = 局面を編集
library-any-position = 解除

library-delete = 削除
library-restore = 元に戻す
library-bin = ごみ箱
library-bin-empty = ごみ箱は空です。削除した棋譜は、ごみ箱を空にするまでここに残ります。
library-empty-bin = ごみ箱を空にする
library-empty-found = 検索結果を完全に削除
library-empty-question = { $count }件の棋譜を完全に削除しますか？
library-back = 棋譜の一覧に戻る
library-cancel = キャンセル
library-close = 閉じる

library-import = 取り込む
library-import-title = 棋譜の取り込み
library-drop = ファイルやフォルダーをここにドロップ
library-choose-files = ファイルを選ぶ
library-choose-folder = フォルダーを選ぶ
library-formats = KIF、KI2、CSA、JKF、USI、SFEN、USEN、BOD、英字表記の棋譜と、それらの ZIP
library-paste = または棋譜を貼り付け
library-pasted = 貼り付けた棋譜
library-problems = 読み込めなかったもの
library-open = 棋譜を開く
library-export = 書き出す
library-download = 書き出す
library-format = 棋譜の形式
library-archive-note = 該当する棋譜を一局ずつのファイルにして ZIP にまとめます。すべての情報を保持するのは JKF だけで、CSA と USI には変化が入りません。Shift_JIS で表せない棋譜は UTF-8 になります。
