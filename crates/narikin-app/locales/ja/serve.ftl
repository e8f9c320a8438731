help-serve = ブラウザーでアプリを開きます
help-serve-example =
    narikin serve --port 8080 --no-open
    narikin serve --lan
help-serve-port = 使用するポート。既定は 7676 で、使用中なら別のポートを選びます
help-serve-no-open = ブラウザーを開かず、アドレスだけを表示します
help-serve-lan = 同じネットワークの友だちがリンクから対局・観戦できるようにします。アドレスを指定すると、そこだけで待ち受けます

serve-ready = Narikin を起動しました: { $url } （Ctrl+C で終了）
serve-running = このデータフォルダーの Narikin はすでに起動しています：{ $url }
serve-no-browser = ブラウザーを開けませんでした。上のアドレスを開いてください。
serve-port-busy = ポート { $port } は別のプログラムが使用中です。ほかのポートを指定するか、--port を省いて空いているポートを使ってください。
serve-port-refused = ポート { $port } を使用できません: { $cause }

store-read-only = データは読めますが、次の問題を解決して Narikin を起動し直すまで保存はできません：{ $cause }
store-not-an-output = { $path } は Narikin のデータベースの一部なので、書き込みませんでした。別の名前を指定してください。
store-newer = { $path } は新しいバージョンの Narikin で作られたため、変更していません。Narikin を更新するか、--data-dir で別のフォルダーを指定してください。
store-unusable = { $path } を開けません（{ $cause }）。--data-dir で別のフォルダーを指定できます。
