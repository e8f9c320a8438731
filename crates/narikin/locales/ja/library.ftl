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
