help-heading-usage = 使い方:
help-heading-commands = コマンド:
help-heading-arguments = 引数:
help-heading-options = オプション:
help-heading-example = 例:

help-narikin = 将棋を学び、指し、研究するためのソフトです。コマンドを省略すると、端末ではアプリを開き、将棋GUIからはUSIエンジンとして動きます。
help-narikin-example = narikin serve --lang ja
help-narikin-lang = 表示する言語（省略時はシステムの言語）
help-narikin-data-dir = 棋譜と設定を保存するフォルダー
help-narikin-help = このヘルプを表示します
help-narikin-version = バージョンを表示します

help-completions = シェルの補完スクリプトを出力します
help-completions-example = narikin completions bash > ~/.local/share/bash-completion/completions/narikin
help-completions-shell = シェルの種類
