# The words of the second course, in lessons/second/. docs/lessons.md says how their keys are formed.

chapter-notation = 棋譜を読む
chapter-notation-summary = 海外の表記と日本の表記で、指し手を読めるようになりましょう。

lesson-notation = 欧米式の棋譜
step-notation-step = 欧米式では「駒・記号・マス」の順に書きます。「-」は駒がただ動くという意味で、マスは筋、段の順の数字です。
step-notation-step-task = P-{ SQUARE(76) } を指しましょう。
step-notation-step-done = 相手は P-{ SQUARE(34) } と指しました。先手も後手も、書き方とマスの名前は同じです。
step-notation-capture = 「x」は駒を取る手です。最後の「+」は成り、「=」は不成を表します。
step-notation-capture-task = Bx{ SQUARE(22) }+ を指しましょう。
step-notation-capture-done = 相手は Sx{ SQUARE(22) } と取り返しました。お互いに角が持ち駒です。
step-notation-drop = 「*」は持ち駒を打つ手です。
step-notation-drop-task = B*{ SQUARE(45) } を指しましょう。
step-notation-drop-done = そのとおり。この角は{ SQUARE(34) }と{ SQUARE(63) }の歩を狙っています。
step-notation-which = 同じ種類の駒が2枚とも同じマスへ行けるときは、元のマスも書きます。
step-notation-which-task = G{ SQUARE(69) }-{ SQUARE(58) } を指しましょう。
step-notation-which-done = これで欧米式の棋譜が読めます。
step-notation-which-other = それは{ SQUARE(49) }の金です。もう1枚の金を動かしましょう。

lesson-letters = 英字の棋譜
step-letters-rook = 英語の本では駒を頭文字で書き、段をaからiの文字で表すこともあります。Kは玉（king）、Rは飛車（rook）です。
step-letters-rook-task = R-{ SQUARE(68) } を指しましょう。
step-letters-rook-done = 正解。Rは飛車です。Narikinでは駒を絵で示しますが、設定で英字にもできます。
step-letters-rook-king = それは K-{ SQUARE(68) } です。Rは飛車です。
step-letters-others = Bは角、Gは金、Sは銀、Nは桂、Lは香、Pは歩です。
step-letters-others-task = P-{ SQUARE(76) }、N-{ SQUARE(77) }、L-{ SQUARE(18) } を指しましょう。
step-letters-others-done = 歩、桂、香でした。海外の棋譜では、この頭文字が広く使われています。
step-letters-promoted = 文字の前の「+」は成駒です。+Pはと金、+Rは龍、+Bは馬を表します。
step-letters-promoted-task = +P-{ SQUARE(53) } を指しましょう。
step-letters-promoted-done = 正解。歩を突いて成る手なら P-{ SQUARE(53) }+ と書きます。
step-letters-promoted-pawn = それは歩です。前に「+」があるので、と金を動かします。

lesson-kanji = 日本式の棋譜
step-kanji-square = 日本式では、筋を算用数字、段を漢数字で書き、そのあとに駒の名前を続けます。
step-kanji-square-task = ▲{ SQUARE(76) }歩を指しましょう。
step-kanji-square-done = 7筋の六段目に歩、でした。▲は先手、△は後手の手です。
step-kanji-same = 後手が△{ SQUARE(88) }角成と指しました。直前の手と同じマスへ動くときは、マスの代わりに「同」と書きます。
step-kanji-same-task = ▲同銀を指しましょう。
step-kanji-same-done = 銀で取り返しました。駒の取り合いでは「同」が続きます。
step-kanji-same-rook = それは同飛です。銀で取りましょう。
step-kanji-side = 同じ駒が2枚行けるときは、右・左・上・引・寄などを添えます。持ち駒のほうなら「打」です。
step-kanji-side-task = ▲{ SQUARE(58) }金右を指しましょう。
step-kanji-side-done = 左右は、指す側から見た向きです。
step-kanji-side-left = それは「金左」です。

chapter-pawns = 歩の手筋
chapter-pawns-summary = 一番安い駒が、一番いい仕事をします。

lesson-striking-pawn = 叩きの歩
step-striking-gold = 駒の頭に歩を打って動かすのが「叩きの歩」です。飛車が狙う桂馬を守っているのは、{ SQUARE(31) }の金だけです。
step-striking-gold-task = 金を動かして、桂馬を取りましょう。
step-striking-gold-done = 歩1枚で桂馬が取れました。金は前に出ると、元の横のマスを守れなくなります。
step-striking-gold-miss = 金の頭を歩で叩きましょう。
step-striking-king = 今は王手飛車がかかりません。でも、玉が{ SQUARE(23) }にいればどうでしょう。
step-striking-king-task = 玉の頭を歩で叩き、取ってきたら王手飛車で飛車を取りましょう。
step-striking-king-done = 歩1枚で飛車が取れました。取らずに逃げられても、歩が攻めの拠点として残ります。

lesson-joining-pawn = 継ぎ歩
step-joining-rook = { SQUARE(24) }につり上げた歩に、もう一度歩を合わせるのが「継ぎ歩」です。取ってくれば、飛車が先手で飛び出せます。
step-joining-rook-task = 2筋に継ぎ歩をして、飛車で取り返しましょう。
step-joining-rook-done = 飛車が横に浮いた金を狙い、縦には{ SQUARE(24) }の歩で銀を叩く手も残りました。
step-joining-dangle = 「三歩あったら継ぎ歩に垂れ歩」。2枚の歩で玉頭の歩をつり上げ、空いたところに3枚目を垂らします。
step-joining-dangle-task = { SQUARE(24) }、{ SQUARE(25) }、もう一度{ SQUARE(24) }の順に歩を打ちましょう。
step-joining-dangle-done = この歩は歩で取られません。次に玉頭の{ SQUARE(23) }へ銀を打ち込む拠点になります。

lesson-focal-pawn = 焦点の歩
step-focal-drop = 2枚の銀を、飛車と角が1枚ずつ守っています。利きの交わるマスに歩を打てば、何で取っても片方の利きが止まります。
step-focal-drop-task = 焦点に歩を打って、銀を取りましょう。
step-focal-drop-done = 角で取ったので飛車の利きが止まりました。これが「焦点の歩」です。
step-focal-drop-miss = 飛車の縦の利きと、角の斜めの利きが重なるマスを探しましょう。
step-focal-push = 盤上の歩でも同じことができます。今度も銀を守る駒は1枚ずつですが、飛車は横に利いています。
step-focal-push-task = 駒得しましょう。
step-focal-push-done = 利きが集まるマスでは、どの駒で取ると何が外れるかを考えましょう。

lesson-pawn-sacrifice = 突き捨てと成り捨て
step-sacrifice-push = { SQUARE(55) }に角を打てば王手ですが、{ SQUARE(64) }の歩がじゃまで飛車には当たりません。歩の「突き捨て」で筋を通しましょう。
step-sacrifice-push-task = 歩を突き捨て、取ってきたら王手飛車で飛車を取りましょう。
step-sacrifice-push-done = 取ったのが失敗でした。歩を突かれたら、取るとどの筋が通るかを先に考えましょう。
step-sacrifice-promote = 自分の歩がじゃまなこともあります。「成り捨て」でマスを空け、玉を呼び寄せましょう。
step-sacrifice-promote-task = 王手を続けて、あなたの2手（3手詰）で詰ませましょう。
step-sacrifice-promote-done = 歩がいたマスに、銀を打てました。

lesson-tokin = と金作り
step-tokin-knight = 玉と金が片側へ寄ると、反対側は歩だけで荒らせます。あの桂馬は味方の歩がじゃまで跳べません。
step-tokin-knight-task = 歩で桂馬を取りましょう。
step-tokin-knight-done = ただで桂馬が取れました。と金は次に香車を取ることも、玉へ寄っていくこともできます。
step-tokin-centre = 「{ SQUARE(53) }のと金に負けなし」。金と銀が守っていますが、歩の後ろには香車と飛車が控えています。
step-tokin-centre-task = と金を作って、金か銀を取りましょう。
step-tokin-centre-done = と金は金銀の両取りでした。取っても銀を失い、相手に渡ったのは歩だけです。

chapter-weapons = 駒別の手筋
chapter-weapons-summary = 強い人がひと目で見つける形を覚えましょう。

lesson-lance-tactics = 田楽刺し
step-skewer-bishop = 同じ筋に並んだ2枚は、香車で「田楽刺し」にできます。前に利かない角が手前なら理想的です。
step-skewer-bishop-task = 田楽刺しで駒得しましょう。
step-skewer-bishop-done = 角が逃げれば飛車が取れました。打つ前に、相手に合駒の歩がないか確かめましょう。
step-skewer-king = 手前が玉なら王手になるので、後ろの駒は逃げられません。
step-skewer-king-task = 飛車を取りましょう。
step-skewer-king-done = 香車で飛車が取れました。「香は下段から打て」。遠くから打つほど利きが増えます。

lesson-knight-tactics = 桂馬の手筋
step-knight-fork = 1マス空けて横に並んだ2枚は、桂馬の的です。歩の向こうから、取り返されずに両取りがかかります。
step-knight-fork-task = 両取りをかけて駒得しましょう。
step-knight-fork-done = 飛車には逃げられましたが、桂と金の交換です。「ふんどしの桂」は自陣でも用心しましょう。
step-knight-joined = 2枚の桂馬で同じマスを狙うのが「継ぎ桂」です。1枚目を捨て、2枚目が跳ねます。
step-knight-joined-task = 王手を続けて、あなたの2手（3手詰）で詰ませましょう。
step-knight-joined-done = 歩で取れるのは1枚だけ。空いた穴には銀が利いています。

lesson-knight-head = 桂頭を攻める
step-knight-prey = 「桂の高跳び歩のえじき」。桂馬は下がれず、前にも利きません。跳び先は2つとも守ってあります。
step-knight-prey-task = 桂馬を取りましょう。
step-knight-prey-done = 歩1枚で桂馬が取れます。自分が跳ねるときも、歩で狙われないか確かめましょう。
step-knight-bare = 自陣の桂馬も、頭の歩がなくなると弱点になります。この桂馬の頭には何も利いていません。
step-knight-bare-task = 桂馬を取りましょう。
step-knight-bare-done = だから桂頭は、銀や飛車で守っておくのです。

lesson-silver-tactics = 銀の両取り
step-silver-behind = 銀は斜め後ろに利きますが、金と飛車は利きません。2枚の後ろに打つのが「割り打ちの銀」です。
step-silver-behind-task = 飛車と金に両取りをかけて、どちらかを取りましょう。
step-silver-behind-done = 銀と金の交換になり、囲いの金を1枚はがしました。
step-silver-unpromoted = 「銀は不成に好手あり」。銀取りがかかっています。{ SQUARE(53) }へ進んだとき、成と不成で利きはどう違うでしょう。
step-silver-unpromoted-task = 飛車か角を取りましょう。
step-silver-unpromoted-done = 不成なら、前の角と斜め後ろの飛車の両取りでした。
step-silver-unpromoted-promoted = 成ると、飛車に当たらなくなります。

lesson-gold-tactics = 尻金
step-gold-tail = 金は真後ろと横にも利きます。玉の後ろから打って詰ますのが「尻金」です。
step-gold-tail-task = 1手で詰ませましょう。
step-gold-tail-done = 飛車が金を支え、前は相手の駒がふさいでいます。
step-gold-last = 今度はその形を自分で作ります。金の支えになる駒から王手しましょう。
step-gold-last-task = 王手を続けて、あなたの2手（3手詰）で詰ませましょう。
step-gold-last-done = 銀で玉を追い、その銀の斜め後ろの利きで金を支えました。
step-gold-last-early = 金はとどめに残しましょう。

lesson-bishop-tactics = 角の手筋
step-bishop-discovery = 角と相手の飛車の間にいるのは、自分の桂馬だけです。桂馬が駒に当てながら跳べば、1手で2つの狙いができます。
step-bishop-discovery-task = 飛車か金を取りましょう。
step-bishop-discovery-done = 角筋は、駒で止まっているときでも目を離さないようにしましょう。
step-bishop-loose = ひものついていない「浮き駒」は、持ち駒の角の的です。浮いている銀と、もう1つの的を探しましょう。
step-bishop-loose-task = 両取りをかけて駒得しましょう。
step-bishop-loose-done = 敵陣の奥からの両取りでした。角交換のあとは、浮き駒を作らないことです。
step-bishop-loose-miss = 銀から斜めに敵陣までたどり、飛車にも当たるマスを探しましょう。

lesson-rook-tactics = 十字飛車
step-rook-drop = 飛車は縦と横、十字に利きます。玉のいる段と、浮き駒のいる筋が交わるマスを探しましょう。
step-rook-drop-task = 銀を取りましょう。
step-rook-drop-done = 王手をかけてから取りました。敵陣から引くときには、龍にもなれます。
step-rook-cross = 飛車先の歩を交換すると、飛車が{ RANK(4) }段目に出ます。その段を横に見てみましょう。
step-rook-cross-task = 飛車で2つの狙いを作りましょう。
step-rook-cross-done = これが「十字飛車」。縦に桂馬、横に銀。どちらにもひもがついていません。

lesson-dragon-tactics = 一間龍
step-dragon-gap = 玉との間に駒を1枚はさんだ龍が「一間龍」です。間の駒は動けず、その隣には龍が利いています。
step-dragon-gap-task = 1手で詰ませましょう。
step-dragon-gap-done = 相手の金は、動くと玉を取られるので取れません。
step-dragon-send = 龍が狙う銀を守っているのは玉だけです。反対側に駒を捨てて玉を遠ざけるのが「送りの手筋」です。
step-dragon-send-task = 玉を送って、王手で銀を取りましょう。
step-dragon-send-done = 相手は金で合駒するしかありません。見覚えのある形ですね。
step-dragon-finish = また一間龍になりました。合駒の金は動けません。
step-dragon-finish-task = 王手を続けて、あなたの2手（3手詰）で詰ませましょう。
step-dragon-finish-done = 銀で玉を金から離し、龍で仕留めました。

lesson-trapping = 駒を捕まえる
step-trapping-silver = 駒を狙う前に、逃げ場所を数えましょう。この銀は、下がるマスを2つとも味方の歩がふさいでいます。
step-trapping-silver-task = 銀を取りましょう。
step-trapping-silver-done = 歩と銀の交換です。自分の銀を出るときは、帰り道を残しておきましょう。
step-trapping-bishop = 角を打ち込まれましたが、行き先にはすべて味方の駒が利いています。そして「角の頭は丸い」のです。
step-trapping-bishop-task = 角を取りましょう。
step-trapping-bishop-done = 角は歩と刺し違えるしかありませんでした。角を打つ前には、逃げ道を確かめましょう。

chapter-exchanges = 駒の交換
chapter-exchanges-summary = 渡した駒は、相手の戦力になって戻ってきます。

lesson-counting = 数の攻め
step-counting-more = どちらの銀も取れますが、1枚ずつひもがついています。攻め駒の数が守りより多ければ、最後に取るのは自分です。
step-counting-more-task = 銀をまるまる得しましょう。
step-counting-more-done = 2対1でした。金で取り返されても、飛車でその金を取れます。
step-counting-more-bishop = そこは1対1です。2枚利いているほうの銀を取りましょう。
step-counting-more-rook = マスは合っています。安い駒から取りましょう。
step-counting-order = 銀には3枚の駒が利いています。最初に取った駒は取り返されるので、順番が大切です。
step-counting-order-task = 一番得な取り方で銀を取りましょう。
step-counting-order-done = 安い駒から。取り返せば、相手は桂と金の交換でさらに損をします。

lesson-values = 駒の価値
step-values-scale = 目安は、歩1、香3、桂4、銀5、金6、角8、飛10です。ここでは、どちらを取っても桂馬は取り返されます。
step-values-scale-task = 得なほうの交換を選びましょう。
step-values-scale-done = 桂と角の交換で、4点の得です。
step-values-scale-gold = それは2点の得です。もう一方はもっと得です。
step-values-two = 金銀2枚は角1枚より価値があります。この「二枚換え」は、守りの駒が相手ならなおさら得です。
step-values-two-task = 角で二枚換えを狙いましょう。
step-values-two-done = 金で角を取れば、飛車で金を取れます。玉のまわりに金銀がいなくなります。
step-values-two-rook = 角で済むところで、飛車を渡してしまいます。

lesson-defenders = 攻め駒と守り駒の交換
step-defenders-silver = 銀と銀の交換は互角に見えます。でも、攻めの銀は持ち駒になればもっと働き、守りの銀は囲いの壁なのです。
step-defenders-silver-task = { SQUARE(24) }で、歩、銀の順に交換しましょう。
step-defenders-silver-done = こちらの囲いはそのままで、相手の囲いから銀が消えました。棒銀の成功です。
step-defenders-bishop = 「終盤は駒の損得より速度」。最後の守り駒を取れるなら、角を切っても惜しくありません。
step-defenders-bishop-task = 王手を続けて、あなたの3手（5手詰）で詰ませましょう。
step-defenders-bishop-done = 角と金の交換は駒損ですが、その金が詰みに必要な1枚でした。

lesson-gaps = 飛車交換の前に
step-gaps-accept = 飛車を交換すると、お互いに打ち込めます。得をするのは、すきや浮き駒が少ない側です。まず両方の陣形を比べましょう。
step-gaps-accept-task = 飛車を交換し、打ち込んで銀を取りましょう。
step-gaps-accept-done = 銀を取って龍もでき、相手は飛車を受けに使いました。
step-gaps-refuse = 今度は、堅い囲いの相手から飛車交換を迫られました。{ SQUARE(48) }に飛車を打たれると、王手銀取りです。
step-gaps-refuse-task = 交換を拒否して、相手の飛車を追い返しましょう。
step-gaps-refuse-done = 歩で飛車交換を避けました。交換するのは、自陣を整えてからです。
step-gaps-refuse-trade = それでは相手の望みどおり飛車を渡します。間に歩を打ちましょう。

chapter-defence = 受け
chapter-defence-summary = 相手の狙いを読み、なるべく安く受けましょう。

lesson-add-defender = 数の受け
step-add-silver = 相手が指すたびに、狙われたマスの利きを数えましょう。{ SQUARE(87) }には飛車と銀が利き、守りは金1枚です。
step-add-silver-task = そのマスに、守りの利きをもう1枚足しましょう。
step-add-silver-done = 2対2です。攻めには1枚多く必要なので、同じ数なら破られません。
step-add-silver-miss = それでは{ SQUARE(87) }の守りが2枚になりません。金の隣に上がれる駒はどれでしょう。
step-add-gold = 相手は金を持っていて、歩を支えに頭金を狙っています。玉から離れた金は守りに働きません。
step-add-gold-task = 金を使って詰みを防ぎましょう。
step-add-gold-done = これで{ SQUARE(88) }に金も利きました。金銀は玉の近くに、連結させておきましょう。

lesson-rook-file = 飛車先を受ける
step-rook-file-close = 飛車先の歩を交換されました。次は角の頭、{ SQUARE(87) }に歩を打たれるかもしれません。こちらにも持ち歩があります。
step-rook-file-close-task = 飛車に当てながら、8筋をふさぎましょう。
step-rook-file-close-done = 歩には金のひもがついています。飛車は引き、手番がこちらに戻りました。
step-rook-file-low = 今度は{ SQUARE(86) }に歩を垂らされました。後ろには飛車がいて、{ SQUARE(87) }に成られると2対1です。
step-rook-file-low-task = 歩を使って、{ SQUARE(87) }に利きを足しましょう。
step-rook-file-low-done = 垂れ歩には、1つ控えて受けます。成ってきても歩で取れます。
step-rook-file-low-high = そのマスに打っても、利きは増えません。1つ控えて打ちましょう。

lesson-bottom-pawn = 底歩
step-bottom-wall = 一段目の龍が囲いをにらんでいます。格言は「金底の歩、岩よりも堅し」。
step-bottom-wall-task = ひものついた歩で、龍の利きを止めましょう。
step-bottom-wall-done = これが「底歩」です。ただし二歩になるので、この筋にはもう歩を打てません。
step-bottom-wall-miss = 金の真下に歩を打ちましょう。
step-bottom-check = 横からの王手にも底歩が利きます。持ち駒の金は攻めに残せます。
step-bottom-check-task = 駒損せず、一番安い駒で合駒しましょう。
step-bottom-check-done = 玉と金が歩を支え、持ち駒の金も残りました。
step-bottom-check-far = そこにはひもがありません。金は斜め後ろに利かないのです。

lesson-blocking = 合駒の選び方
step-blocking-cheap = 遠くからの王手には、ひものつくマスに、間に合う中で一番安い駒を合駒します。
step-blocking-cheap-task = 駒損せず、一番安い駒で角の王手を受けましょう。
step-blocking-cheap-done = 歩で十分です。取ってくれば角が手に入ります。
step-blocking-repel = 龍がこれほど近いと話は別です。安い合駒では、動けないまま攻め駒を足されます。龍に当てて受ければ先手が取れます。
step-blocking-repel-task = 龍に当たる駒で合駒しましょう。
step-blocking-repel-done = 横に利くのは金だけです。龍は逃げるか、切るしかありません。
step-blocking-repel-miss = 真横に利く持ち駒はどれでしょう。

lesson-early-escape = 玉の早逃げ
step-escape-wide = 「玉の早逃げ八手の得」。まだ王手ではありませんが、{ SQUARE(58) }に金を打たれると詰みです。
step-escape-wide-task = 詰みを防ぎましょう。
step-escape-wide-done = 敵の駒から遠い、広いほうへ逃げます。金1枚では捕まりません。
step-escape-hatch = 味方の歩が壁になることもあります。相手の狙いは{ SQUARE(39) }角から{ SQUARE(28) }金。こちらに持ち駒はありません。
step-escape-hatch-task = 詰みを防ぎましょう。
step-escape-hatch-done = 歩を1つ突いただけで、{ SQUARE(27) }への逃げ道ができました。
step-escape-hatch-miss = 玉の逃げ道を開けましょう。

lesson-enemy-square = 敵の打ちたい所に打て
step-enemy-fork = 指す前には、必ず相手の持ち駒を見ましょう。桂馬があり、こちらの金は1マス空けて並んでいます。
step-enemy-fork-task = 桂馬で両取りをかけられるマスに、先に歩を打ちましょう。
step-enemy-fork-done = 「敵の打ちたい所に打て」。埋まっているマスには打てません。
step-enemy-fork-miss = 相手の桂馬が{ SQUARE(78) }と{ SQUARE(58) }の両方に利くのは、どのマスでしょう。
step-enemy-mate = この格言は玉も救います。相手の手番だと思って詰みを探せば、急所のマスがわかります。
step-enemy-mate-task = 詰みを防ぎましょう。
step-enemy-mate-done = 金を打ちたいのは{ SQUARE(88) }でした。銀で埋めるか利かせれば、詰みません。

chapter-castles = 囲いの崩し方
chapter-castles-summary = どの囲いにも急所があります。攻めにも受けにも役立ちます。

lesson-mino-diagonal = 美濃崩し：こびん
step-mino-aim = 美濃囲いは横に強い一方、斜めの「こびん」は{ SQUARE(73) }の歩1枚です。角でにらめば、その歩は動けません。
step-mino-aim-task = 角を打って、次に詰ます形を作りましょう。
step-mino-aim-done = 囲いは無傷に見えますが、もう次に詰みがあります。わかりますか。
step-mino-knight = 相手が気づかなかったとしましょう。{ SQUARE(73) }の歩は駒を取れません。
step-mino-knight-task = 王手を続けて、あなたの2手（3手詰）で詰ませましょう。
step-mino-knight-done = 金銀3枚が残ったまま詰みました。自分の美濃でも、角のにらみと持ち駒の桂馬には要注意です。

lesson-mino-corner = 美濃崩し：一段目
step-mino-corner-bishop = 美濃囲いの要は{ SQUARE(61) }の金です。ここではその金がいないので、龍が{ SQUARE(71) }まで利いています。
step-mino-corner-bishop-task = 王手を続けて、あなたの2手（3手詰）で詰ませましょう。
step-mino-corner-bishop-done = { SQUARE(71) }から王手して、金でとどめ。美濃を攻めるなら、一段目の金を狙いましょう。
step-mino-corner-silver = 今度は金が残っています。でも{ SQUARE(71) }には角が利き、金の向こうから龍もにらんでいます。
step-mino-corner-silver-task = 王手を続けて、あなたの3手（5手詰）で詰ませましょう。
step-mino-corner-silver-done = 要の金が動かされ、囲いは一気に崩れました。

lesson-mino-edge = 美濃崩し：端攻め
step-mino-edge-lure = 美濃囲いの端には金銀が利いていません。桂馬と歩が数枚あれば、突き捨てから端を攻められます。
step-mino-edge-lure-task = 端歩を突き捨ててから、{ SQUARE(93) }に歩を垂らしましょう。
step-mino-edge-lure-done = 香車で取ってきました。香車はもう戻れません。
step-mino-edge-knight = 香車をもう1つつり上げれば、味方の歩につかえて動けなくなります。
step-mino-edge-knight-task = 歩で香車を叩いてから、桂馬で狙いましょう。
step-mino-edge-knight-done = 香車は動けず、次に桂馬で取る手が王手になります。玉の逃げ道が、攻め口に変わりました。

lesson-yagura-top = 矢倉崩し：上から
step-yagura-knight = 矢倉の屋根を支えるのは{ SQUARE(33) }の銀です。銀の届かない所から当てられて、銀より安い桂馬で狙いましょう。
step-yagura-knight-task = 歩で取られず、歩のひもがつくマスへ桂馬を跳ねて、銀に当てましょう。
step-yagura-knight-done = 銀が下がり、{ SQUARE(24) }への利きがなくなりました。
step-yagura-edge = { SQUARE(25) }の桂馬は{ SQUARE(13) }にも利いています。矢倉の端には金銀の利きがなく、玉はすぐ隣です。
step-yagura-edge-task = 端歩を突き捨ててから、桂馬の利くマスに歩を垂らしましょう。
step-yagura-edge-done = この歩は玉では取れません。香車や桂馬で取れば、その駒を桂馬で取って端を破れます。

lesson-yagura-side = 矢倉崩し：横から
step-yagura-hook = 矢倉は横が薄く、龍と玉の間には{ SQUARE(32) }の金しかいません。その金を斜め後ろから狙いましょう。
step-yagura-hook-task = 銀を打って、次に詰ます形を作りましょう。
step-yagura-hook-done = 次に龍で金を取れば詰みだったので、相手は銀を引いて龍を止めました。
step-yagura-peel = 囲いは1枚ずつはがして崩します。まず狙うのは金です。
step-yagura-peel-task = 銀を金と交換しましょう。
step-yagura-peel-done = 囲いの金銀は2枚に減り、こちらは詰めに一番役立つ金を手にしました。

lesson-boat = 舟囲い崩し
step-boat-head = 舟囲いは居飛車の手早い囲いです。弱点は角の頭の{ SQUARE(23) }で、守っているのは玉だけです。
step-boat-head-task = 歩で取られないマスに桂馬を打って、そのマスに利きを足しましょう。
step-boat-head-done = 玉のすぐそばで2対1。そこには金も銀も利いていません。
step-boat-side = 横から見ると、外側の金を支えるのはもう1枚の金だけ。しかも角と銀が壁になっています。
step-boat-side-task = 金を取りましょう。
step-boat-side-done = 金で取り返せば、龍が王手でその金も取ります。舟囲いは急戦向きで、長い攻めには耐えられません。

lesson-anaguma-peel = 穴熊崩し：はがす
step-anaguma-tokins = 穴熊に金銀を渡すと、すぐ埋め直されます。取られても歩にしかならない、と金で攻めましょう。
step-anaguma-tokins-task = と金を金と交換しましょう。
step-anaguma-tokins-done = 1枚はがしました。相手が補修に使えるのは歩だけです。
step-anaguma-dragon = 金がいなくなれば、穴熊の玉には逃げ場がありません。ここまで来たら龍を切っても大丈夫です。
step-anaguma-dragon-task = 王手を続けて、あなたの3手（5手詰）で詰ませましょう。
step-anaguma-dragon-done = 龍で桂馬を取り払い、金銀を打つ場所を作りました。

lesson-anaguma-knight = 穴熊崩し：桂馬
step-anaguma-smother = 桂馬の王手は壁を飛び越えます。動けない玉は桂馬を取るしかありません。角が銀をにらんでいる点に注目です。
step-anaguma-smother-task = 1手で詰ませましょう。
step-anaguma-smother-done = 銀は動けません。玉は自分の囲いの中で詰みました。
step-anaguma-door = { SQUARE(22) }の銀は穴熊のふたです。何かを取らせれば、ふたが開きます。
step-anaguma-door-task = 王手を続けて、あなたの2手（3手詰）で詰ませましょう。
step-anaguma-door-done = 桂不成の王手で、銀を動かしました。

chapter-endgame = 寄せと速度計算
chapter-endgame-summary = 詰めろと必至、そしてどちらが速いかの読み方。

lesson-threat = 詰めろ
step-threat-make = まだ詰まないときは、詰みの準備をします。相手が何もしなければ次に詰む手を「詰めろ」といいます。
step-threat-make-task = 王手をせずに、詰めろをかけましょう。
step-threat-make-done = 次は頭金です。相手は受けるか、王手をするしかありません。
step-threat-see = 詰めろは誰も教えてくれません。終盤では毎回、「パスしたら詰まされるか」と考えましょう。
step-threat-see-task = 今は詰めろです。受けましょう。
step-threat-see-done = 狙いは{ SQUARE(88) }の頭金でした。こちら側なら、逃げる場所があります。

lesson-wrapping = 王手は追う手
step-wrapping-quiet = 詰まない王手は、玉を逃がすだけです。どう受けても防げない詰めろ、「必至」のほうがずっと強力です。
step-wrapping-quiet-task = 王手をせず、上から押さえて必至をかけましょう。
step-wrapping-quiet-done = 相手は金を打って受けましたが、もう助かりません。
step-wrapping-mate = { SQUARE(22) }の利きを数えましょう。と金と後ろの香車に対して、守りは金と玉。こちらには持ち駒もあります。
step-wrapping-mate-task = 王手を続けて、あなたの2手（3手詰）で詰ませましょう。
step-wrapping-mate-done = 下段の玉を上から押さえれば、まず逃げられません。

lesson-pincer = 挟み撃ち
step-pincer-close = 左はと金が押さえています。そちらから王手をすると広いほうへ逃がすだけ。反対側で待ち伏せましょう。
step-pincer-close-task = 必至をかけましょう。
step-pincer-close-done = 左右どちらからも詰む形です。相手の金は{ SQUARE(62) }と{ SQUARE(42) }を守りましたが、玉の逃げ場をふさぎました。
step-pincer-mate = 1枚の駒では、すべては守れません。
step-pincer-mate-task = 1手で詰ませましょう。
step-pincer-mate-done = 「玉は包むように寄せよ」。逃げ道をふさぐのが先で、王手は最後です。

lesson-belly-silver = 腹銀
step-belly-drop = 玉の真横の銀は王手になりませんが、玉の上と下の両方に利きます。これが「腹銀」です。
step-belly-drop-task = 必至をかけましょう。
step-belly-drop-done = 次は{ SQUARE(23) }の歩を取って詰みでした。金でそこを守りましたが、玉は{ SQUARE(12) }へ逃げられなくなりました。
step-belly-mate = 片方の詰みを防がれたら、もう片方を探しましょう。
step-belly-mate-task = 1手で詰ませましょう。
step-belly-mate-done = 必至の多くはこの仕組みです。どう受けても、別の詰みが生まれます。

lesson-race = 速度計算
step-race-attack = 順に3つ考えます。相手玉は詰むか。詰まないなら、自玉は詰めろか。詰めろでないなら、必至はかかるか。
step-race-attack-task = 攻めるか、受けるか。読んでから指しましょう。
step-race-attack-done = 相手のと金は、詰めろをかけるのにもう1手かかります。一手勝ちで十分です。
step-race-defend = 同じ局面ですが、と金が1つ近づいています。もう一度、3つの問いを考えましょう。
step-race-defend-task = 攻めるか、受けるか。読んでから指しましょう。
step-race-defend-done = 相手玉は詰まず、自玉は{ SQUARE(88) }金までの詰めろでした。だから受けが先です。
step-race-defend-slow = 先に詰まされては、必至をかけても意味がありません。
step-race-mate = もう一度。今度は金も持っています。自玉は詰めろのままですが、最初に考えることは何でしたか。
step-race-mate-task = あなたの2手で勝ちましょう。
step-race-mate-done = 王手が続くかぎり、相手に手番は渡りません。まず相手玉の詰みを探しましょう。

chapter-fourth-file = 四間飛車
chapter-fourth-file-summary = 囲って、攻めを待って、さばく。序盤を通して指します。

lesson-fourth-file = 飛車を振る
step-fourth-file-pawns = ここからは相手も本格的な序盤を指します。まず角道を開け、すぐ止めます。角交換の時機をこちらが選ぶためです。
step-fourth-file-pawns-task = { SQUARE(76) }、{ SQUARE(66) }の順に歩を突きましょう。
step-fourth-file-pawns-done = { SQUARE(66) }の歩で角交換を防ぎました。相手は居飛車で、飛車先の歩を伸ばしてきます。
step-fourth-file-rook = 四間飛車は「左から4番目の筋」という意味です。筋の番号は先手の右から数えるので、先手は6筋、後手なら4筋になります。
step-fourth-file-rook-task = 飛車を左から4番目の筋へ振りましょう。
step-fourth-file-rook-done = 飛車が{ SQUARE(66) }の歩の後ろに来ました。この歩を突けば、飛車と角が同時に働きます。
step-fourth-file-rook-four = それは右四間飛車です。左から数えましょう。
step-fourth-file-bishop = 相手の歩が{ SQUARE(85) }まで来ました。次は{ SQUARE(86) }で歩を交換して飛車が出てきます。この手には必ずすぐ受けます。
step-fourth-file-bishop-task = 角で{ SQUARE(86) }を守りましょう。
step-fourth-file-bishop-done = 歩と飛車の攻めを、歩と角で受けました。これで玉を囲う時間ができます。

lesson-fourth-castle = 美濃に囲う
step-fourth-castle-king = 戦いは、両方の飛車がいる左側で起こります。何よりも先に玉を移しましょう。
step-fourth-castle-king-task = 玉を{ SQUARE(48) }、{ SQUARE(38) }、{ SQUARE(28) }と動かしましょう。
step-fourth-castle-king-done = 相手の玉も移動しましたが、こちらの玉ほど深くは入っていません。
step-fourth-castle-silvers = 銀を1つ上がれば片美濃で、もう戦えます。左の銀は角を助ける役です。
step-fourth-castle-silvers-task = 銀を{ SQUARE(38) }へ、次にもう1枚を{ SQUARE(78) }へ上がりましょう。
step-fourth-castle-silvers-done = 相手は舟囲いに組み、玉側の端歩を突いてきました。
step-fourth-castle-mino = 端歩には端歩で応じます。突き越されると玉の逃げ道が狭くなるからです。それから囲いを仕上げます。
step-fourth-castle-mino-task = { SQUARE(16) }に歩を突き、左の金を{ SQUARE(58) }へ上がりましょう。
step-fourth-castle-mino-done = 美濃囲いの完成です。相手の{ SQUARE(74) }の歩は急戦の合図で、狙いは角の頭です。
step-fourth-castle-guard = 角は自分の頭、{ SQUARE(76) }を守れません。そこは左の銀の役目です。その前に中央の歩を突いておきます。
step-fourth-castle-guard-task = { SQUARE(56) }に歩を突き、銀を{ SQUARE(67) }へ上がりましょう。
step-fourth-castle-guard-done = 間に合いました。相手の銀が{ SQUARE(64) }まで出て、{ SQUARE(75) }を狙っています。

lesson-fourth-counter = さばく
step-fourth-counter-meet = 振り飛車の心得は「戦いの起こる筋に飛車を回せ」。角の後ろで待ち構えます。
step-fourth-counter-meet-task = 飛車を7筋に回し、歩を突かれたら取りましょう。
step-fourth-counter-meet-done = 銀が迫ってきました。でもこの銀は浮いていて、飛車との間には角しかいません。
step-fourth-counter-open = 受け身になってはいけません。囲いが堅いほうは、大駒の交換を歓迎します。これが「さばき」です。
step-fourth-counter-open-task = 序盤に止めた角道を、今こそ開けましょう。
step-fourth-counter-open-done = 相手から角を交換してきました。どの駒で取り返すかが大切です。
step-fourth-counter-rook = 駒に当たるように取り返しましょう。
step-fourth-counter-rook-task = 銀取りになるように、馬を取りましょう。
step-fourth-counter-rook-done = 相手は銀を守るために角を手放しました。こちらは角が持ち駒で、飛車は軽く、美濃は無傷です。
step-fourth-counter-rook-knight = 桂馬で取ると、また飛車の前がふさがります。

chapter-static-rook = 居飛車
chapter-static-rook-summary = 手早く囲って四間飛車を攻める、急戦の序盤を通して指します。

lesson-static-rook = 居飛車の出だし
step-static-rook-pawns = 居飛車は飛車を2筋に置いたまま、その筋の突破を目指します。まず大駒2枚の道を開けましょう。
step-static-rook-pawns-task = { SQUARE(76) }、{ SQUARE(26) }の順に歩を突きましょう。
step-static-rook-pawns-done = 相手は角道を止めました。振り飛車によくある出だしです。
step-static-rook-silver = 相手の飛車の位置が決まるまでは、どの戦型でも役に立つ手を指します。
step-static-rook-silver-task = 右の銀を{ SQUARE(48) }へ上がりましょう。
step-static-rook-silver-done = 四間飛車でした。これで飛車は2枚とも盤の右側です。

lesson-static-boat = 舟囲いに組む
step-static-boat-king = 玉は飛車から遠い左側へ。角はそのままにして、その隣まで移動します。
step-static-boat-king-task = 玉を{ SQUARE(68) }、{ SQUARE(78) }と動かしましょう。
step-static-boat-king-done = 相手の玉は美濃囲いへ向かっています。
step-static-boat-gold = 中央の歩を突いて銀の出口を作ります。あとは金を1つ上がれば舟囲いです。
step-static-boat-gold-task = { SQUARE(56) }に歩を突き、右の金を{ SQUARE(58) }へ上がりましょう。
step-static-boat-gold-done = 舟囲いは美濃より薄いので、先に攻めて得をする必要があります。
step-static-boat-edge = 端歩は玉の逃げ道になり、角をのぞく余地も作ります。
step-static-boat-edge-task = 玉側の端歩を突きましょう。
step-static-boat-edge-done = 相手も受けました。囲いはここまで。次は攻めの準備です。

lesson-static-buildup = 攻めの形を作る
step-static-buildup-pawns = 飛車先を伸ばすと、相手は{ SQUARE(33) }に角を上がって受けます。その角が攻めの目標です。続いて桂馬の道を開けます。
step-static-buildup-pawns-task = { SQUARE(25) }、{ SQUARE(36) }の順に歩を突きましょう。
step-static-buildup-pawns-done = 2筋を歩と一緒に守っているのは、あの角だけです。角を交換できれば飛車が走れます。
step-static-buildup-generals = 駒の交換になれば、渡した駒は自陣に打たれます。仕掛ける前に中央を厚くしましょう。
step-static-buildup-generals-task = 左の銀を{ SQUARE(68) }から{ SQUARE(57) }へ進め、左の金を{ SQUARE(68) }へ上がりましょう。
step-static-buildup-generals-done = 金銀4枚がすべて連結して、玉と相手の飛車の間に並びました。
step-static-buildup-knight = 角交換を止めているのは{ SQUARE(44) }の歩だけです。そこへ歩をぶつけ、桂馬を応援に跳ねましょう。
step-static-buildup-knight-task = 4筋の歩を2回突いてから、桂馬を{ SQUARE(37) }へ跳ねましょう。
step-static-buildup-knight-done = 取ると角道が開くので、相手は取りませんでした。飛車、角、桂、歩の準備が整いました。

lesson-static-attack = 仕掛け
step-static-attack-sacrifice = 「開戦は歩の突き捨てから」。相手が取ってくれる今のうちに、飛車先を突き捨てます。
step-static-attack-sacrifice-task = 飛車先の歩を突きましょう。
step-static-attack-sacrifice-done = 飛車が{ SQUARE(24) }の歩に当たり、それを守るのは角だけになりました。
step-static-attack-silver = 次は角道をこじ開けます。歩を取り込み、銀で取り返されたら、その銀を叩きます。
step-static-attack-silver-task = { SQUARE(44) }の歩を取り、{ SQUARE(45) }に歩を打ちましょう。
step-static-attack-silver-done = 銀が角筋から外れ、角どうしが向かい合いました。
step-static-attack-trade = 序盤の狙いを実現するときです。
step-static-attack-trade-task = 2筋を守っている駒を消しましょう。
step-static-attack-trade-done = { SQUARE(24) }を守る駒はなくなり、角も手にしました。飛車は走れますが、玉はこちらのほうが薄いことを忘れずに。
