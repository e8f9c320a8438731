# The words of the second course, in lessons/second/. docs/lessons.md says how their keys are formed.

chapter-notation = Reading moves
chapter-notation-summary = Follow a game in the move list, in a book or on a Japanese site.

lesson-notation = Written moves
step-notation-step = A written move is a piece, a sign and a square. A dash means that the piece simply goes there. The square is its file, then its rank.
step-notation-step-task = Play P-{ SQUARE(76) }.
step-notation-step-done = Your opponent has answered P-{ SQUARE(34) }. Both sides’ moves are written alike, with the same names for the squares.
step-notation-capture = An x means a capture. A + at the end means that the piece promotes, and an = that it could but does not. Unlike in chess, + never means check.
step-notation-capture-task = Play Bx{ SQUARE(22) }+.
step-notation-capture-done = Your opponent took back with Sx{ SQUARE(22) }. Now each side has a bishop in hand.
step-notation-drop = A star marks a drop: the piece comes from your hand.
step-notation-drop-task = Play B*{ SQUARE(45) }.
step-notation-drop-done = That’s it. From there the bishop attacks two pawns, on { SQUARE(34) } and { SQUARE(63) }.
step-notation-which = When two pieces of a kind can reach the same square, the move also gives the square that it starts from.
step-notation-which-task = Play G{ SQUARE(69) }-{ SQUARE(58) }.
step-notation-which-done = Now you can read the move list of any of your games.
step-notation-which-other = That gold came from { SQUARE(49) }. Use the other one.

lesson-letters = The letters in books
step-letters-rook = Books in English write each piece’s initial, and often letter the ranks a to i, as this board now does. K is the king and R the rook.
step-letters-rook-task = Play R-{ SQUARE(68) }.
step-letters-rook-done = Right: R is the rook. Narikin draws the pieces instead, unless you choose letters in the settings.
step-letters-rook-king = That would be K-{ SQUARE(68) }. R is the rook.
step-letters-others = B is the bishop, G the gold, S the silver, L the lance and P the pawn. The knight is N, since K is taken.
step-letters-others-task = Play P-{ SQUARE(76) }, N-{ SQUARE(77) } and L-{ SQUARE(18) }.
step-letters-others-done = Pawn, knight and lance. Outside Japan, nearly everyone uses these letters.
step-letters-promoted = A + before the letter is a piece that is already promoted: +P is a tokin, +R a dragon and +B a horse.
step-letters-promoted-task = Play +P-{ SQUARE(53) }.
step-letters-promoted-done = Yes. Pushing the pawn there and promoting it would be written P-{ SQUARE(53) }+.
step-letters-promoted-pawn = That was the plain pawn. A + in front asks for the tokin.

lesson-kanji = Moves in Japanese
step-kanji-square = Japanese gives the square first, with the rank in kanji, as on the right of this board. Then the piece: 歩 pawn, 香 lance, 桂 knight, 銀 silver, 金 gold, 角 bishop, 飛 rook, 玉 king.
step-kanji-square-task = Play ▲{ SQUARE(76) }歩.
step-kanji-square-done = File 7, sixth rank, pawn. ▲ marks Black’s moves, and △ White’s.
step-kanji-same = White has just played △{ SQUARE(88) }角成, where 成 means promoting. To take back, 同, “the same”, stands for the square of the last move.
step-kanji-same-task = Play ▲同銀.
step-kanji-same-done = The silver takes back on the same square. You will meet 同 in every exchange.
step-kanji-same-rook = That would be 同飛. The piece 銀 is the silver.
step-kanji-side = If two pieces fit, a word tells which: 右 the right one, 左 the left, 上 the one that advances, 引 the one that retreats, 寄 the one that slides sideways, 打 the one in hand.
step-kanji-side-task = Play ▲{ SQUARE(58) }金右.
step-kanji-side-done = Right and left are as the player who moves sees them. You can have all moves written this way, in the settings.
step-kanji-side-left = That is 金左, the left gold.

chapter-pawns = Pawn tactics
chapter-pawns-summary = The cheapest piece does the finest work.

lesson-striking-pawn = The striking pawn
step-striking-gold = Drop a pawn right in front of a piece, and it must react. This is the striking pawn (tataki). Here only the gold on { SQUARE(31) } protects the knight from your rook.
step-striking-gold-task = Draw the gold away, and win the knight.
step-striking-gold-done = A knight for a pawn. Once a gold steps forward, it no longer guards the squares that were beside it.
step-striking-gold-miss = Strike the gold on its head, with the pawn.
step-striking-king = No square lets your bishop fork king and rook. But if the king stood on { SQUARE(23) }, there would be one.
step-striking-king-task = Strike the king with the pawn. If it takes, fork it and win the rook.
step-striking-king-done = A rook for a pawn! A wary king runs instead of taking, and then your pawn stays beside it as a foothold.

lesson-joining-pawn = The joining pawn
step-joining-rook = An enemy pawn has been drawn up to { SQUARE(24) }. Offer it another, head to head: the joining pawn (tsugifu). If it takes, your rook comes out with gain of time.
step-joining-rook-task = Join a pawn on file 2, and take back with the rook.
step-joining-rook-done = The rook attacks the loose gold along the rank, and you are ready to strike the silver with a pawn on { SQUARE(24) }.
step-joining-dangle = A proverb says: with three pawns, join and dangle. Two of them pull the king’s pawn up the board, and the third lands in the hole behind it.
step-joining-dangle-task = Drop pawns on { SQUARE(24) }, on { SQUARE(25) }, and on { SQUARE(24) } again.
step-joining-dangle-done = No pawn can take this one. It supports a silver dropped on { SQUARE(23) }, right on the king’s head.

lesson-focal-pawn = The focal pawn
step-focal-drop = You attack both silvers. The enemy rook protects one and the bishop the other. Drop a pawn where those two lines cross, and whatever takes it blocks a line.
step-focal-drop-task = Find the crossing, and win a silver.
step-focal-drop-done = The bishop took the pawn and shut out its own rook. That is the focal pawn (shōten no fu).
step-focal-drop-miss = Follow the rook’s file and the bishop’s diagonal to the square that they share.
step-focal-push = A pawn on the board can do the same. Again each silver has one defender, and this time the rook defends along a rank.
step-focal-push-task = Win a piece.
step-focal-push-done = When several pieces guard one square, ask what each would give up by going there.

lesson-pawn-sacrifice = Giving up a pawn
step-sacrifice-push = A bishop on { SQUARE(55) } would check the king, but the pawn on { SQUARE(64) } hides the rook. Pushing a pawn into capture (tsukisute) opens lines.
step-sacrifice-push-task = Offer a pawn to clear the diagonal. If it is taken, fork and win the rook.
step-sacrifice-push-done = Taking was a mistake. When you are offered a pawn, first ask which line it would open.
step-sacrifice-promote = Sometimes your own pawn is in the way. Promote it into capture (narisute): that frees its square, and drags the king where you want it.
step-sacrifice-promote-task = Give checkmate in two moves of yours, both checks.
step-sacrifice-promote-done = The silver landed on the very square that the pawn had left.

lesson-tokin = Making a tokin
step-tokin-knight = When the king and its generals go to one side, the other is left to pawns. That knight is hemmed in by its own.
step-tokin-knight-task = Win the knight with a pawn.
step-tokin-knight-done = A knight for nothing. And the new tokin can go on to the lance, or walk toward the king.
step-tokin-centre = “A tokin on { SQUARE(53) } never loses,” says the proverb. Two generals guard that square, but your lance and rook stand behind the pawn.
step-tokin-centre-task = Make a tokin, and win a general.
step-tokin-centre-done = The tokin attacked both generals, and taking it cost one of them. Your opponent got only a pawn.

chapter-weapons = Each piece’s tactics
chapter-weapons-summary = The tricks that strong players see at a glance.

lesson-lance-tactics = The lance’s skewer
step-skewer-bishop = Two pieces on one file invite a skewer (dengaku-zashi). It is best with a bishop in front, which cannot capture straight ahead.
step-skewer-bishop-task = Skewer them, and win one.
step-skewer-bishop-done = Had the bishop run, the rook would have fallen. Before you skewer, see that your opponent has no pawn to drop in between.
step-skewer-king = With the king in front, the skewer is a check, and there is no time to save what stands behind.
step-skewer-king-task = Win the rook.
step-skewer-king-done = A rook for a lance. As a habit, drop a lance far back: it attacks just as well, and covers more squares.

lesson-knight-tactics = The knight’s tricks
step-knight-fork = Two pieces on one rank, with one square between them, are a knight’s target. It strikes over the pawns, from where neither can hit back.
step-knight-fork-task = Fork them, and come out ahead.
step-knight-fork-done = The rook got away, and you have a gold for a knight. Look for this shape in your own camp too.
step-knight-joined = Two knights that aim at one square work as a pair (tsugikei): the first is given up, and the second takes its place.
step-knight-joined-task = Give checkmate in two moves of yours, both checks.
step-knight-joined-done = The pawn could take only one of them, and your silver covers the hole that it left.

lesson-knight-head = The knight’s head
step-knight-prey = “A knight that jumps too high is a pawn’s prey.” It cannot go back or capture straight ahead, and you guard both squares that this one could jump to.
step-knight-prey-task = Win the knight.
step-knight-prey-done = A knight for a pawn at most. Before your own knight leaps, see whether a pawn can attack it.
step-knight-bare = Even at home a knight is weak once the pawn in front of it is gone. Nothing guards the square ahead of this one.
step-knight-bare-task = Win the knight.
step-knight-bare-done = That is why players guard a knight’s head with a silver or the rook.

lesson-silver-tactics = The silver’s forks
step-silver-behind = A silver attacks diagonally backward, just where a gold or a rook cannot. Dropped behind two of them, it forks both (wariuchi).
step-silver-behind-task = Fork the rook and the gold, and take one.
step-silver-behind-done = A gold for a silver, and the castle has lost a defender.
step-silver-unpromoted = “Use the silver unpromoted,” says the proverb. Your silver is under attack. See what it would attack from { SQUARE(53) }, with each of its faces.
step-silver-unpromoted-task = Win the rook or the bishop.
step-silver-unpromoted-done = Unpromoted, it attacked the bishop ahead and the rook behind at once.
step-silver-unpromoted-promoted = Promoted, it no longer attacks the rook.

lesson-gold-tactics = The gold from behind
step-gold-tail = A gold also attacks straight back and to both sides. So it can mate from behind the king (shirikin).
step-gold-tail-task = Give checkmate in one move.
step-gold-tail-done = The rook protects the gold, and the king’s own pieces close the way forward.
step-gold-last = Now make that shape yourself. Check first with the piece that will protect the gold.
step-gold-last-task = Give checkmate in two moves of yours, both checks.
step-gold-last-done = The silver drove the king up, and then held the gold with its back diagonal.
step-gold-last-early = Keep the gold for the last move.

lesson-bishop-tactics = The bishop’s ambush
step-bishop-discovery = Only your own knight stands between your bishop and the enemy rook. If it leaves with an attack of its own, one move makes two threats.
step-bishop-discovery-task = Win the rook or a gold.
step-bishop-discovery-done = That is a discovered attack. Keep an eye on every bishop’s diagonal, even where a piece closes it.
step-bishop-loose = A piece that nothing protects is loose, and a bishop in hand can reach it from anywhere. Find the loose silver, and a second target.
step-bishop-loose-task = Fork two pieces, and win one.
step-bishop-loose-done = The fork came from behind the lines. Once bishops are traded, leave nothing loose.
step-bishop-loose-miss = Follow the silver’s diagonals into the enemy camp, to a square that also attacks the rook.

lesson-rook-tactics = The rook’s cross
step-rook-drop = A rook attacks along a rank and a file at once, in a cross. Find where the king’s rank meets the file of a loose piece.
step-rook-drop-task = Win the silver.
step-rook-drop-done = Check first, capture next. A rook that leaves the zone may promote as it goes.
step-rook-cross = Trading the rook’s pawn brings your rook to rank { RANK(4) } with gain of time. Look along that rank first.
step-rook-cross-task = Make two threats with the rook.
step-rook-cross-done = This is the cross rook (jūji-bisha): it attacks the knight ahead and the silver to the side, and neither is protected.

lesson-dragon-tactics = The dragon’s grip
step-dragon-gap = A dragon with one piece between it and the king pins that piece, and guards the squares on both sides of it. This is the one-gap dragon (ikken-ryū).
step-dragon-gap-task = Give checkmate in one move.
step-dragon-gap-done = The enemy gold cannot capture: it would expose its king.
step-dragon-send = Only the king protects the silver from your dragon. Give up a piece on the king’s far side, to send it one step away (okuri).
step-dragon-send-task = Send the king away, and take the silver with check.
step-dragon-send-done = Your opponent had to block with the gold. Do you recognise the shape?
step-dragon-finish = It is a one-gap dragon again, and the gold is pinned.
step-dragon-finish-task = Give checkmate in two moves of yours, both checks.
step-dragon-finish-done = The silver pushed the king off the gold, and the dragon did the rest.

lesson-trapping = Trapping a piece
step-trapping-silver = Before you attack a piece, count where it can run. This silver’s own pawns stand on both of its squares of retreat.
step-trapping-silver-task = Win the silver.
step-trapping-silver-done = A silver for a pawn. When you advance your own, leave it a way home.
step-trapping-bishop = A bishop has been dropped in your camp, but you guard every square that it can go to. And a bishop’s head is round: it cannot capture straight ahead.
step-trapping-bishop-task = Win the bishop.
step-trapping-bishop-done = It could only sell itself for a pawn. Before you drop a bishop, find its way out.

chapter-exchanges = What to exchange
chapter-exchanges-summary = Every piece that you give comes back against you.

lesson-counting = Counting a square
step-counting-more = You can take either silver, and each is protected once. Count your attackers: with more than the defenders, the last capture is yours.
step-counting-more-task = Win a whole silver.
step-counting-more-done = Two against one. If the gold takes back, your rook takes the gold.
step-counting-more-bishop = That was one against one. Find the silver that you attack twice.
step-counting-more-rook = That is the right square, but begin with the cheaper piece.
step-counting-order = Three of your pieces attack the silver. The first to capture is the one that may be captured back, so the order matters.
step-counting-order-task = Take the silver at the lowest price.
step-counting-order-done = Cheapest first. Taking back would only cost your opponent a gold for a knight.

lesson-values = What pieces are worth
step-values-scale = A rough scale: pawn 1, lance 3, knight 4, silver 5, gold 6, bishop 8, rook 10. Whatever your knight takes here, it will be taken back.
step-values-scale-task = Make the better trade.
step-values-scale-done = A bishop for a knight: four points up.
step-values-scale-gold = That gains two points. The other capture gains more.
step-values-two = Two generals are worth more than a bishop. Such a trade (nimai-gae) is nearly always good, the more so when they guarded the king.
step-values-two-task = Offer your bishop for two pieces.
step-values-two-done = If the gold takes the bishop, your rook takes the gold, and the king has no general left.
step-values-two-rook = That gives the rook, where the bishop would do.

lesson-defenders = Attackers for defenders
step-defenders-silver = A silver for a silver looks even. But yours is an attacker, which works even better from the hand, and theirs is a wall of the castle.
step-defenders-silver-task = Trade pawns and then silvers on { SQUARE(24) }, cheapest first.
step-defenders-silver-done = Your castle is whole, and theirs has lost its silver. That is what a climbing silver is for.
step-defenders-bishop = Near the end, the scale no longer counts: speed does. A bishop is a fair price for the king’s last guard.
step-defenders-bishop-task = Give checkmate in three moves of yours, all checks.
step-defenders-bishop-done = You gave a bishop for a gold, and that second gold was just what the mate needed.

lesson-gaps = Before trading rooks
step-gaps-accept = Trading rooks gives each side one to drop. It favours whoever has fewer gaps and loose pieces, so compare the camps first.
step-gaps-accept-task = Trade rooks, and use yours to win a silver.
step-gaps-accept-done = A silver and a dragon, and your opponent has spent the rook on defence.
step-gaps-refuse = Now it is your opponent who offers the trade, from a tight castle. A rook dropped on { SQUARE(48) } would fork your king and your loose silver.
step-gaps-refuse-task = Refuse the trade, and drive the enemy rook away.
step-gaps-refuse-done = A pawn keeps the rooks apart. Tidy your camp first, and trade later.
step-gaps-refuse-trade = That hands over the rook that your opponent wants. Put a pawn between them.

chapter-defence = Defence
chapter-defence-summary = See the threat, and meet it as cheaply as you can.

lesson-add-defender = One more defender
step-add-silver = After each enemy move, ask what it attacks, and count. The rook and the silver both aim at { SQUARE(87) }, which only your gold defends.
step-add-silver-task = Bring a second defender to that square.
step-add-silver-done = Two against two. An attacker needs one more than the defender, so an equal count holds.
step-add-silver-miss = That does not make two defenders of { SQUARE(87) }. Which general can come beside the gold?
step-add-gold = Your opponent holds a gold, and the pawn would support it on your king’s head. A general that has strayed defends nothing.
step-add-gold-task = Stop the mate with your gold.
step-add-gold-done = Now the gold guards { SQUARE(88) } too. Keep your generals close to the king, and to each other.

lesson-rook-file = Holding the rook’s file
step-rook-file-close = Your opponent has traded the rook’s pawn, and could now drop it on { SQUARE(87) }, on your bishop’s head. You have a pawn in hand too.
step-rook-file-close-task = Close the file, and attack the rook as you do.
step-rook-file-close-done = The gold protects the pawn, so the rook has gone home, and it is your move again.
step-rook-file-low = This time a pawn dangles on { SQUARE(86) }, with the rook behind it. It threatens to promote on { SQUARE(87) }, two against one.
step-rook-file-low-task = Add a defender to { SQUARE(87) }, with your pawn.
step-rook-file-low-done = Answer a dangling pawn from one step back. If it promotes now, your pawn takes it.
step-rook-file-low-high = A pawn on that square does not defend it. Drop it one step back.

lesson-bottom-pawn = The anchor pawn
step-bottom-wall = A dragon on your back rank bears down on the castle. “A pawn under a gold is harder than rock,” says the proverb.
step-bottom-wall-task = Shut the dragon out with a protected pawn.
step-bottom-wall-done = This is the anchor pawn (sokofu). It has a price: while it stands, you may drop no other pawn on that file.
step-bottom-wall-miss = Drop the pawn on the back rank, right under a gold.
step-bottom-check = The same pawn answers a check from the side, and saves your gold for the attack.
step-bottom-check-task = Block the check as cheaply as you can, losing nothing.
step-bottom-check-done = King and gold both protect it, and you still have a gold in hand.
step-bottom-check-far = Nothing protects it there: a gold does not guard diagonally back.

lesson-blocking = Choosing a block
step-blocking-cheap = Against a check from afar, block with the cheapest piece that will do, on a square that you protect.
step-blocking-cheap-task = Block the bishop as cheaply as you can, losing nothing.
step-blocking-cheap-done = A pawn is enough. Taking it would cost your opponent the bishop.
step-blocking-repel = A dragon this close is another matter. A cheap block stays pinned while more pieces arrive. Block with something that hits back, and you gain a move.
step-blocking-repel-task = Block with a piece that attacks the dragon.
step-blocking-repel-done = Only the gold attacks sideways. The dragon must leave or be given up.
step-blocking-repel-miss = Which of your pieces attacks the square beside it?

lesson-early-escape = Running early
step-escape-wide = “An early escape is worth eight moves.” You are not in check yet, but a gold on { SQUARE(58) } would be mate.
step-escape-wide-task = Stop the mate.
step-escape-wide-done = Run to the wide side, away from the enemy’s pieces. One gold cannot catch you there.
step-escape-hatch = Your own pawns can be your prison. The threat is the bishop to { SQUARE(39) }, then a gold on { SQUARE(28) }. You have nothing to drop.
step-escape-hatch-task = Stop the mate.
step-escape-hatch-done = One pawn move opened a door: the king can now leave by { SQUARE(27) }.
step-escape-hatch-miss = Open a way out for the king.

lesson-enemy-square = The square your opponent wants
step-enemy-fork = Look at your opponent’s hand before every move. There is a knight in it, and your golds stand one square apart.
step-enemy-fork-task = Put your pawn on the square where the knight would fork them.
step-enemy-fork-done = “Drop where your opponent wants to drop.” No piece can land on a square that is taken.
step-enemy-fork-miss = From which square would an enemy knight attack both { SQUARE(78) } and { SQUARE(58) }?
step-enemy-mate = The same proverb saves kings. Imagine that it is your opponent’s turn, and find the mate. Then you know the square.
step-enemy-mate-task = Stop the mate.
step-enemy-mate-done = The gold wanted { SQUARE(88) }. With your silver on that square or guarding it, there is no mate.

chapter-castles = Breaking castles
chapter-castles-summary = Each castle has its weak squares. Learn them, to attack and to defend.

lesson-mino-diagonal = The Mino: the diagonal
step-mino-aim = The Mino is strong from the side, but only the pawn on { SQUARE(73) } shields its king from the long diagonal. A pinned pawn guards nothing.
step-mino-aim-task = Drop the bishop so that you threaten mate.
step-mino-aim-done = The castle looks untouched, and yet you threaten mate. Can you see how?
step-mino-knight = Suppose that your opponent has not seen it. The pawn on { SQUARE(73) } cannot capture.
step-mino-knight-task = Give checkmate in two moves of yours, both checks.
step-mino-knight-done = Three generals stood by and watched. In your own Mino, beware of a bishop on that diagonal and a knight in hand.

lesson-mino-corner = The Mino: the back door
step-mino-corner-bishop = The gold on { SQUARE(61) } is the Mino’s keystone: it shuts the back rank. Here it has gone, and your dragon sees through to { SQUARE(71) }.
step-mino-corner-bishop-task = Give checkmate in two moves of yours, both checks.
step-mino-corner-bishop-done = A check on { SQUARE(71) }, then the gold. So against a Mino, aim at the gold on the back rank.
step-mino-corner-silver = This time the gold is in place. But your bishop aims at { SQUARE(71) }, and so does the dragon, through the gold.
step-mino-corner-silver-task = Give checkmate in three moves of yours, all checks.
step-mino-corner-silver-done = The gold had to leave its post, and the whole castle fell with it.

lesson-mino-edge = The Mino: the edge
step-mino-edge-lure = No general of the Mino guards the edge. With a knight and a few pawns you can attack there, starting with a sacrifice.
step-mino-edge-lure-task = Give up the edge pawn, then dangle another on { SQUARE(93) }.
step-mino-edge-lure-done = The lance has taken it, and a lance never goes back.
step-mino-edge-knight = Draw the lance one step further, until its own pawn blocks it.
step-mino-edge-knight-task = Strike the lance with a pawn, then attack it with the knight.
step-mino-edge-knight-done = The lance cannot move, and the knight will take it with check. The king’s way out has become your way in.

lesson-yagura-top = The Yagura: the roof
step-yagura-knight = The silver on { SQUARE(33) } holds up the Yagura’s roof. A knight is the piece to shift it: it attacks from out of reach, and is worth less.
step-yagura-knight-task = Attack the silver with the knight, where a pawn protects it and no pawn can take it.
step-yagura-knight-done = The silver has stepped back, and no longer guards { SQUARE(24) }.
step-yagura-edge = From { SQUARE(25) } the knight also aims at { SQUARE(13) }. No general guards the Yagura’s edge, and the king stands right beside it.
step-yagura-edge-task = Give up the edge pawn, then dangle another where the knight protects it.
step-yagura-edge-done = The king cannot take it. If the lance or the knight does, your knight can capture that piece, and the edge is open.

lesson-yagura-side = The Yagura: the side
step-yagura-hook = From the side the Yagura is thin: between your dragon and the king there is only the gold on { SQUARE(32) }. Attack it from diagonally behind.
step-yagura-hook-task = Drop the silver so that you threaten mate.
step-yagura-hook-done = You threatened to take the gold with mate, so your opponent has blocked the dragon.
step-yagura-peel = A castle falls one general at a time, and the golds matter most.
step-yagura-peel-task = Trade your silver for a gold.
step-yagura-peel-done = The castle is down to two generals, and you hold a gold, the best piece for mating.

lesson-boat = The boat
step-boat-head = The boat (funagakoi) is Static Rook’s quick castle. Its weak square is { SQUARE(23) }, in front of the bishop, which only the king defends.
step-boat-head-task = Add the knight to the attack on that square, where no pawn can take it.
step-boat-head-done = Two against one, right beside the king, on a square that no general guards.
step-boat-side = From the side, the boat’s outer gold hangs on the other gold alone. And the bishop and silver wall in the king’s retreat.
step-boat-side-task = Win a gold.
step-boat-side-done = If the other gold takes back, your dragon takes it with check. A boat is for a quick fight, and not for a long siege.

lesson-anaguma-peel = The Anaguma: peeling
step-anaguma-tokins = Any general that you give an Anaguma is dropped back into its wall. So attack with tokins, which give only pawns.
step-anaguma-tokins-task = Win a gold for a pawn.
step-anaguma-tokins-done = One layer is off, and your opponent has only a pawn to mend it with.
step-anaguma-dragon = With its golds gone, the den is a trap: the king has nowhere to run. Now even a dragon is worth giving up.
step-anaguma-dragon-task = Give checkmate in three moves of yours, all checks.
step-anaguma-dragon-done = The dragon removed the knight, and so made room for your generals.

lesson-anaguma-knight = The Anaguma: the knight
step-anaguma-smother = A knight checks over any wall, and a king with no moves can answer only by capturing it. See what your bishop does to the silver.
step-anaguma-smother-task = Give checkmate in one move.
step-anaguma-smother-done = The silver is pinned, and the king is smothered in its own castle.
step-anaguma-door = The silver on { SQUARE(22) } is the door of the den. Make it capture something, and the door is open.
step-anaguma-door-task = Give checkmate in two moves of yours, both checks.
step-anaguma-door-done = Unpromoted, the knight gave check, and the silver had to leave.

chapter-endgame = The race to mate
chapter-endgame-summary = Threats of mate, brinkmate, and knowing who is faster.

lesson-threat = The threat of mate
step-threat-make = When there is no mate yet, prepare one. A move after which you would mate, if your opponent did nothing, is a threat of mate (tsumero).
step-threat-make-task = Threaten mate, without giving check.
step-threat-make-done = Next comes a gold on the head. Your opponent has no time for anything but defence, or checks.
step-threat-see = Nobody announces a threat of mate. In the endgame, ask at every turn: if I passed, would I be mated?
step-threat-see-task = You would. Stop it.
step-threat-see-done = The threat was a gold on { SQUARE(88) }. From here the king has room to run.

lesson-wrapping = Don’t chase the king
step-wrapping-quiet = Checks that do not mate only chase the king to safety. A threat of mate that nothing can stop is far stronger: it is called brinkmate (hisshi).
step-wrapping-quiet-task = Press the king down with a quiet move that leaves no defence.
step-wrapping-quiet-done = Your opponent has tried a gold, but nothing helps.
step-wrapping-mate = Count { SQUARE(22) }: the tokin and the lance behind it against the gold and the king, and you have pieces in hand.
step-wrapping-mate-task = Give checkmate in two moves of yours, both checks.
step-wrapping-mate-done = A king on the back rank, with a piece pressing on it from above, rarely gets away.

lesson-pincer = The pincer
step-pincer-close = Your tokin holds the left. A check from there would drive the king into the open. Wait for it on the other side instead.
step-pincer-close-task = Give brinkmate: threaten a mate that nothing can stop.
step-pincer-close-done = You threatened mate on both sides. The enemy gold guards { SQUARE(62) } and { SQUARE(42) }, but it takes away the king’s last free square.
step-pincer-mate = One defender cannot cover everything.
step-pincer-mate-task = Give checkmate in one move.
step-pincer-mate-done = “Wrap the king up,” says the proverb: close the exits first, and check last.

lesson-belly-silver = The belly silver
step-belly-drop = A silver right beside the king gives no check, but it attacks the squares above and below the king. This is the belly silver (haragin).
step-belly-drop-task = Give brinkmate: threaten a mate that nothing can stop.
step-belly-drop-done = You threatened to take on { SQUARE(23) } with mate. The gold guards that square, but now the king cannot go to { SQUARE(12) }.
step-belly-mate = When one mate is stopped, look for the other.
step-belly-mate-task = Give checkmate in one move.
step-belly-mate-done = Most brinkmates work this way: each defence allows a different mate.

lesson-race = Counting the race
step-race-attack = Ask three things, in order. Can I mate? If not, am I threatened with mate? If not, can I threaten a mate that cannot be stopped?
step-race-attack-task = Attack or defend? Count, and then move.
step-race-attack-done = The enemy tokin needs one more move just to threaten mate. You win by one move, and that is enough.
step-race-defend = It is the same position, with the tokin one step nearer. Ask the three questions again.
step-race-defend-task = Attack or defend? Count, and then move.
step-race-defend-done = You had no mate, and were threatened with a gold on { SQUARE(88) }. So defence came first.
step-race-defend-slow = An unstoppable threat is no use if you are mated first.
step-race-mate = Once more, and now you also hold a gold. Your king is still threatened, but which question comes first?
step-race-mate-task = Win the game in two moves of yours.
step-race-mate-done = As long as every move is a check, your opponent never gets the turn. Always look for your own mate first.

chapter-fourth-file = Fourth File Rook
chapter-fourth-file-summary = A whole opening: castle, wait for the attack, and hit back.

lesson-fourth-file = The rook on file 6
step-fourth-file-pawns = From here on your opponent plays a real opening. Yours begins by opening the bishop’s diagonal and closing it again, so that you choose when bishops are traded.
step-fourth-file-pawns-task = Push a pawn to { SQUARE(76) }, then one to { SQUARE(66) }.
step-fourth-file-pawns-done = The pawn on { SQUARE(66) } keeps the bishops apart. Your opponent’s rook stays at home, and its pawn is coming.
step-fourth-file-rook = The name counts from the player’s own left, while the board’s numbers start on your right. So your fourth file is 9, 8, 7, 6: file 6. For White, it really is file 4.
step-fourth-file-rook-task = Move the rook to the fourth file from your left.
step-fourth-file-rook-done = Here the rook stands behind the pawn on { SQUARE(66) }. One push of that pawn will open the way for both rook and bishop.
step-fourth-file-rook-four = That is the fourth from your right. Count from the other side.
step-fourth-file-bishop = The enemy pawn has reached { SQUARE(85) }, and is ready to trade itself on { SQUARE(86) } and let the rook in. Answer this move at once, every time.
step-fourth-file-bishop-task = Guard { SQUARE(86) } with the bishop.
step-fourth-file-bishop-done = Pawn and bishop guard it against pawn and rook. Now you have time to castle.

lesson-fourth-castle = Castle, then wait
step-fourth-castle-king = The fight will be on the left, where both rooks are. Take the king away before anything else.
step-fourth-castle-king-task = Walk the king by { SQUARE(48) } and { SQUARE(38) } to { SQUARE(28) }.
step-fourth-castle-king-done = Your opponent’s king has also left the centre, but it stops nearer to it than yours.
step-fourth-castle-silvers = One silver move makes a small Mino, fit for a fight already. The other silver stays on the left, to help the bishop.
step-fourth-castle-silvers-task = Play a silver to { SQUARE(38) }, then the other to { SQUARE(78) }.
step-fourth-castle-silvers-done = Your opponent has built a boat, and now pushes the edge pawn on your king’s side.
step-fourth-castle-mino = Answer the edge pawn with your own, or it will advance again and take away your king’s way out. Then finish the castle.
step-fourth-castle-mino-task = Push the pawn to { SQUARE(16) }, then bring the left gold to { SQUARE(58) }.
step-fourth-castle-mino-done = The Mino is complete. The enemy pawn on { SQUARE(74) } is a signal: a quick attack is coming, on your bishop’s head.
step-fourth-castle-guard = A bishop cannot guard the square in front of it, here { SQUARE(76) }. That is the left silver’s job. First take your share of the centre.
step-fourth-castle-guard-task = Push the pawn to { SQUARE(56) }, then bring the silver to { SQUARE(67) }.
step-fourth-castle-guard-done = Just in time: an enemy silver has marched to { SQUARE(64) }, and aims at { SQUARE(75) }.

lesson-fourth-counter = The counterattack
step-fourth-counter-meet = The rule of every Ranging Rook: move the rook to the file where the fight will start. It waits there behind the bishop.
step-fourth-counter-meet-task = Move the rook to file 7. When the pawn comes, take it.
step-fourth-counter-meet-done = The silver looks menacing. But nothing protects it, and only your bishop hides it from your rook.
step-fourth-counter-open = Do not defend passively. With the stronger castle, you want the big pieces traded and set free. This is called sabaki.
step-fourth-counter-open-task = Open the diagonal that you closed on your second move.
step-fourth-counter-open-done = Your opponent has traded bishops. Now choose how to take back.
step-fourth-counter-rook = Take back so that you attack something.
step-fourth-counter-rook-task = Capture the horse, with an attack on the silver.
step-fourth-counter-rook-done = To save the silver, your opponent has spent the bishop. Yours is still in hand, your rook is free and your Mino is whole.
step-fourth-counter-rook-knight = The knight would shut your rook in again.

chapter-static-rook = Static Rook
chapter-static-rook-summary = A whole opening: a quick castle, and an attack on the Fourth File Rook.

lesson-static-rook = The rook stays home
step-static-rook-pawns = In Static Rook (ibisha) the rook stays on file 2, and the aim is to break through there. Begin by giving both big pieces air.
step-static-rook-pawns-task = Push a pawn to { SQUARE(76) }, then one to { SQUARE(26) }.
step-static-rook-pawns-done = Your opponent has closed the bishops’ diagonal. That often announces a Ranging Rook.
step-static-rook-silver = Until you know where the enemy rook will go, make moves that are useful in any case.
step-static-rook-silver-task = Bring the right silver to { SQUARE(48) }.
step-static-rook-silver-done = There it is: the Fourth File Rook, seen from the other side. Both rooks are now on your right.

lesson-static-boat = Building the boat
step-static-boat-king = The king goes away from the rooks, so this time to the left. It stops beside the bishop, which stays on its diagonal.
step-static-boat-king-task = Walk the king by { SQUARE(68) } to { SQUARE(78) }.
step-static-boat-king-done = Your opponent’s king is on its way to a Mino.
step-static-boat-gold = The centre pawn makes room for a silver later. One gold move then completes the boat (funagakoi).
step-static-boat-gold-task = Push the pawn to { SQUARE(56) }, then bring the right gold to { SQUARE(58) }.
step-static-boat-gold-done = The boat is thinner than the Mino, so you must gain something by attacking first.
step-static-boat-edge = The edge pawn gives your king a way out, and your bishop a second diagonal.
step-static-boat-edge-task = Push the edge pawn on your king’s side.
step-static-boat-edge-done = Your opponent has answered in kind. The king is housed: now for the attack.

lesson-static-buildup = Gathering the attack
step-static-buildup-pawns = Threaten to trade the rook’s pawn, and the enemy bishop must come to { SQUARE(33) } to stop it. There it is your target. Then open a door for your knight.
step-static-buildup-pawns-task = Push a pawn to { SQUARE(25) }, then one to { SQUARE(36) }.
step-static-buildup-pawns-done = That bishop is all that backs up the pawn on file 2. If you can trade it off, your rook gets through.
step-static-buildup-generals = Pieces will be traded, and whatever you give will be dropped in your camp. So first close up the centre.
step-static-buildup-generals-task = Take the left silver by { SQUARE(68) } to { SQUARE(57) }, then the left gold to { SQUARE(68) }.
step-static-buildup-generals-done = All four generals are protected, and stand between your king and the enemy rook.
step-static-buildup-knight = Only the pawn on { SQUARE(44) } keeps the bishops apart. Attack it with a pawn of your own, and bring the knight up behind.
step-static-buildup-knight-task = Push the pawn on file 4 twice, then jump the knight to { SQUARE(37) }.
step-static-buildup-knight-done = Your opponent has not taken, since that would open the diagonal. Rook, bishop, knight and pawns are all ready.

lesson-static-attack = Breaking through
step-static-attack-sacrifice = “A battle opens with a pawn sacrifice.” Give up the rook’s pawn now, while your opponent still has time to take it.
step-static-attack-sacrifice-task = Push the rook’s pawn.
step-static-attack-sacrifice-done = Now your rook attacks the pawn on { SQUARE(24) }, and only the bishop protects it.
step-static-attack-silver = Next, clear the diagonal. Take the pawn; when the silver takes its place, strike the silver.
step-static-attack-silver-task = Capture on { SQUARE(44) }, then drop the pawn on { SQUARE(45) }.
step-static-attack-silver-done = The silver has left the diagonal, and the bishops face each other.
step-static-attack-trade = This is what the whole opening was for.
step-static-attack-trade-task = Remove the defender of file 2.
step-static-attack-trade-done = Nothing protects { SQUARE(24) } now, and you have a bishop in hand. Your rook can break in, but remember that your castle is the thinner one.
