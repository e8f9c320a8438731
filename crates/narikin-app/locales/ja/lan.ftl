lan-ready = ゲストの接続先は { $address } です。「友だち（Wi-Fiで）」の対局を始めると、リンクと QR コードが表示されます。
lan-off = Wi-Fi対局はオフです。パソコンの右上のメニューにある「クラブの例会」でオンにできます。
lan-no-network = このコンピューターはネットワークにつながっていません。Wi-Fi かスマートフォンのテザリングに接続して、ページを再読み込みしてください。
lan-not-ours = { $address } はこのコンピューターのアドレスではありません。--lan だけを指定すると、すべてのアドレスで待ち受けます。
lan-forbidden = ゲストが開けるのは、招待された対局のリンクと、開催中のクラブだけです。主催者に QR コードを見せてもらってください。
lan-failed = 招待した人のコンピューターでエラーが起きました。もう一度お試しください。
lan-too-fast = リクエストが多すぎます。少し待ってからやり直してください。
lan-gone = ホストがこの対局を削除したため、続けられません。
lan-offline = 接続が切れました。対局は保存されています。つながり次第、続きから再開します。
lan-needs-agreement = これには双方の同意が必要です。ブラウザーの対局ページから申し込んでください。

seat-opponent = 相手
terms-network = 通信対局 第{ $number }局
game-invite = 招待
game-follow = 次の対局へ

invite-heading = 友だちを招待する
invite-play = 対局用
invite-watch = 観戦用
invite-play-note = 同じネットワークのスマートフォンで読み取ってください。このリンクを知っている人が、この手番を持ちます。
invite-watch-note = 同じネットワークの人なら誰でも、このリンクで観戦できます。駒は動かせません。
invite-qr = リンクの QR コード
invite-link = リンク
invite-copy = コピー
invite-copied = コピー済み
invite-close = 閉じる
invite-trouble = 開けないときは
invite-trouble-note = 同じ Wi-Fi につながっているか、このコンピューターのファイアウォールが Narikin を許可しているかを確かめてください。公衆 Wi-Fi では端末どうしが通信できないことがあります。その場合はテザリングを使ってください。
invite-other-address = このコンピューターは別のネットワークにもつながっています。そちらを使うには: narikin serve --lan={ $address }

company-away = 未接続
company-opponent = 相手は接続していません。
company-side = { $color }は接続していません。
company-both = 対局者は接続していません。
company-clocks-wait = { $absent }二人がそろうと時計が動きます。

offer-takeback-received = 相手が待ったを求めています（{ $count }手戻ります）。
offer-takeback-sent = 待ったを申し込みました。
offer-takeback-declined = 待ったは断られました。
offer-rematch-received = 相手がもう一局を希望しています。
offer-rematch-sent = もう一局を申し込みました。
offer-rematch-declined = もう一局は断られました。
offer-agree = 応じる
offer-decline = 断る
offer-withdraw = 取り消す
