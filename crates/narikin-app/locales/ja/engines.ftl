help-engines = 対局や検討に使う USI エンジンを登録する
help-engines-example =
    narikin engines add yane ./YaneuraOu --option Threads=4
    narikin engines list
help-engines-add = USI エンジンとして動くことを確かめて登録する
help-engines-add-example =
    narikin engines add fairy fairy-stockfish
    narikin engines add yane ./YaneuraOu --option Threads=4 --option USI_Hash=1024
    narikin engines add gps gpsusi --option BookDepth=0 -- -N 1
help-engines-add-name = エンジンにつける名前
help-engines-add-program = 実行ファイル、または PATH にあるコマンド
help-engines-add-option = エンジンのオプションを設定する（複数指定可）
help-engines-add-replace = 同じ名前のエンジンを置き換える
help-engines-add-args = プログラムに渡す引数
help-engines-list = 登録済みのエンジンを表示する
help-engines-list-example = narikin engines list --json
help-engines-list-json = JSON で出力する
help-engines-remove = 登録を解除する（ファイルと棋譜は残ります）
help-engines-remove-example = narikin engines remove fairy
help-engines-remove-name = エンジンの名前

engines-checking = { $engine } を起動して確認しています…
engines-added = { $engine }（{ $title }）を登録しました。対局相手、検討、棋譜解析で選べます。
engines-removed = { $engine } の登録を解除しました。
engines-none = 登録済みのエンジンはありません。narikin engines add 名前 プログラム で登録できます。
engines-unregistered = 「{ $engine }」というエンジンは登録されていません。「narikin engines list」で確認できます。
engines-bad-name = 「{ $engine }」はエンジン名に使えません。数字や記号以外で始まる { $limit } 文字以内の名前にしてください（human、narikin、レベル名は使えません）。
engines-name-taken = 「{ $engine }」はすでに登録されています。置き換えるには --replace をつけてください。
engines-bad-option = オプション「{ $text }」は 名前=値 の形で 1 行に書いてください。
engines-known-options = { $failure }使えるオプション：{ $text }
engines-bad-value = エンジン { $engine } のオプション { $name } に指定できる値：{ $text }
engines-other-rules = エンジン { $engine } は通常のルールにしか対応していません。
engines-illegal-move = エンジン { $engine } の応答「{ $text }」は、この局面では反則です。
engines-crashed = Narikin のエラーで探索に失敗しました。もう一度お試しください。
engines-store = エンジン { $engine } の設定を読み書きできません：{ $text }
engines-last-words = { $failure }最後の出力：「{ $text }」
engines-loading = エンジン { $engine } を読み込んでいます。その間、時計は止まります。
engines-retrying = { $failure }対局は保存されています。しばらくしてからやり直します。
