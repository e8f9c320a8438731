help-review = Review a game: what each move cost, why, and what was better
help-review-example =
    narikin review game.kif
    narikin review game.csa -o reviewed.kifu
help-review-file = { help-convert-file }
help-review-game = { help-convert-game }
help-review-engine = Review with one of your own engines; see narikin engines
help-review-output = Also save the game with the review as comments and variations: .kifu, .kif, .ki2u, .ki2 or .jkf
help-review-json = Print JSON, one line for each game

review-too-long = This game is too long to review: the limit is { $limit } moves.
review-no-moves = This game has no moves, so there is nothing to review.
review-bad-extension = The output file's name must end in one of these, which hold comments and variations: { $extensions }
review-unfinished = The review has not finished yet.

## The page

review-name = Review
review-title = Review: { $game }
review-how-to = Step through the game, or tap the graph. To ask about any move, make it on the board.
review-arrow-better = The better move
review-arrow-follows = The move played, or the reply that it allows
review-return = Back to the game
review-arrow-aim = A threat, or a line's next move
review-working = Reviewing the game…
review-waiting = Not judged yet
review-chances = Winning chances: the dark part is Black's
review-graph = Black's winning chances, move by move
review-chances-of = { $who ->
        [you] Your
        [black] Black's
       *[white] White's
    } winning chances: { $chances }
review-accuracy = accuracy
review-tabs = What to show
review-tab-summary = Summary
review-turning-points = Turning points
review-plan = Strategy
review-castle = Castle
review-next-fault = Next fault
review-study = Study
review-export = Download
review-export-help = Save the game with this review as comments and variations
review-engine = Engine
review-again = Review
review-move = { $number }. { $move }
review-bad-move = That is not a move.
review-not-while-playing = This game against a guest is still being played. It can be reviewed once it is over.
review-welcome = { $count ->
        [0] No move by { $who ->
        [you] you
        [black] Black
       *[white] White
    } was a fault.
        [1] One moment mattered most for { $who ->
        [you] you
        [black] Black
       *[white] White
    }. Look for the better move before you see why.
       *[other] { $count } moments mattered most for { $who ->
        [you] you
        [black] Black
       *[white] White
    }. In each, look for the better move before you see why.
    }
review-begin = Start
review-whose = Whose moments to show
review-ask-title = Move { $number }: find a better one
review-ask-better = { $who ->
        [you] You
        [black] Black
       *[white] White
    } played { $move }, the red arrow. Make a better move on the board.
review-ask-mate = { $who ->
        [you] You
        [black] Black
       *[white] White
    } played { $move }, the red arrow, and missed a mate. Make its first check on the board.
review-same-move = That is the move of the game. Look for another.
review-found = Yes! { $move } is the move. In the game:
review-found-another = Yes! { $move } works too. In the game:
review-show-answer = Show me
review-why = Why?
review-why-not = Why not { $move }?
review-try-another = Try another move
review-invitation = Make any move on the board, and see what the engine says of it.
review-next-moment = Next moment
review-conclude = Finish
review-well-done = Well done
review-to-practise = To practise:
review-lesson = Lesson
review-puzzles = Puzzles
review-after = After { $move }
review-instead-of = Instead
review-and-time = { $chances } · Time: { $time }
review-times = Time for each move, up to { $longest }
review-line-better = Better instead
review-line-follows = After the move played

review-label-best = Best move
review-label-good = Good move
review-label-inaccuracy = Inaccuracy
review-label-mistake = Mistake
review-label-blunder = Blunder
review-count-inaccuracy = Inaccuracies
review-count-mistake = Mistakes
review-count-blunder = Blunders

review-summary-opening = Opening: { $name }
review-summary-side = { $side }: accuracy { $accuracy }, inaccuracies { $inaccuracies }, mistakes { $mistakes }, blunders { $blunders }
review-summary-turning-points = Turning points: { $moves }
review-export-fault = { $label } (winning chances { $chances }). { $comment }

## Sentences. "allowed" is the opponent's line, "missed" the better move's, and "made" that of a sound move.

review-piece-on = { $piece } on { $square }
review-and = { $rest } and { $last }
review-trade = { $won } for { $given }
review-mate-in = mate in { $length }
review-mate-in-unblocked = mate in { $length } (not counting useless blocks)
review-mate-blocks-delay = a mate that blocking can only delay
review-forced-mate = a forced mate

review-better = Better was { $move } ({ $words }).
review-holds-out = { $move } ({ $words }) would have held out longer.
review-no-cause = The engine sees winning chances fall from { $before } to { $after }.
review-no-cause-reply = The engine answers { $move }, and sees winning chances fall from { $before } to { $after }.
review-foul = An illegal move loses the game. { $why }
review-ends-game = This ends the game. { $how }
review-hangs-king = This leaves the king open to capture: { $move } takes it.
review-missed-king = { $move } would have captured the king and won.
review-missed-mate = { $who ->
        [you] You
        [black] Black
       *[white] White
    } had { $mate }, starting with { $move }.
review-allows-mate = This allows { $mate }, starting with { $move }.
review-ignores-mate = The opponent was already threatening mate, so this is too slow: there is { $mate }, starting with { $move }.
review-hastens-mate = The game was already lost, but this walks into { $mate }, starting with { $move }.
review-faces-mate = Now the opponent has { $mate }, starting with { $move }.
review-threatens-mate = This threatens { $mate }, starting with { $move }.
review-fault-threatens = { $played } does threaten { $mate }, starting with { $move }.

review-allowed-loose = This leaves { $victim } unprotected: { $by } can take it.
review-allowed-outpriced = This lets { $by } take { $victim }, which is worth more.
review-allowed-outnumbered = { $victim } has too little protection: the exchange that starts with { $move } wins material for the opponent.
review-allowed-pinned-guard = This lets { $by } take { $victim }: { $other } is pinned to the king, and cannot take back.
review-allowed-trade = This takes { $other } but gives up { $piece }, which is worth more: { $by } takes back.
review-allowed-fork = This allows a fork: { $move } attacks { $one } and { $other } at once.
review-allowed-pin = This allows { $move }, which wins { $front } by a pin: it is shielding { $behind }.
review-allowed-trap = { $placed } gets trapped: after { $line }, it has no safe square.
review-allowed-material = This loses material: with { $line }, the opponent wins { $pieces }.
review-allowed-promotion = This lets the opponent promote { $piece } safely: { $line }.
review-allowed-breakthrough = The opponent's rook breaks through on file { $file }: { $line }.
review-allowed-gap = This leaves a gap on { $square }, where the opponent can drop { $piece }: { $line }.
review-allowed-dangling-pawn = The opponent can dangle a pawn on { $square } and make a tokin: { $line }.
review-allowed-striking-pawn = A pawn strikes { $placed } on the head: { $line }.
review-allowed-pawn-sacrifice = The opponent gives up a pawn to draw { $placed } out of place: { $line }.
review-allowed-pawn-clash = The pawns on file { $file } face each other, and now the opponent takes first: { $line }.
review-allowed-harassment = The opponent gains time by attacking { $placed }, which has to step away: { $line }.
review-allowed-checks = The king is left open to checks: { $line }.
review-allowed-unguarding = { $piece } was the only guard of { $square }, and now the opponent gets there: { $line }.
review-allowed-pawn-break = The opponent opens the fight on file { $file } with a pawn: { $line }.
review-allowed-invasion = The opponent gets { $piece } into the camp, on { $square }: { $line }.
review-allowed-exchange = The opponent gets { $placed } for a cheaper piece: { $line }.
review-allowed-siege = The opponent closes in on { $placed }, a guard of the king: { $line }.
review-allowed-sacrifice = The opponent can give up { $placed } to keep the attack going: { $line }.
review-allowed-straying = The king steps to { $square }, and is checked there: { $line }.
review-allowed-sparing = { $placed } could have been taken, and now gets to move: { $line }.
review-allowed-invitation = Taking the pawn helps the opponent, who takes back and so brings { $piece } to { $square }: { $line }.
review-allowed-giveaway = This gives away { $placed }: after { $line }, nothing comes back for it right away.
review-allowed-breach = The castle gives way: the opponent takes { $placed }, a guard of the king, with { $line }.
review-allowed-threat = The king comes under attack: after { $line }, the opponent threatens mate.
review-allowed-slow = Too slow for the race: after { $line }, the opponent threatens mate.
review-allowed-desertion = { $piece } leaves the king's side and no longer guards { $square }, where the opponent comes in: { $line }.
review-allowed-uncastled = This starts a fight with the king still uncastled on { $square }, and it is soon in check: { $line }.
review-allowed-gift = The opponent is handed { $some }, the very piece that was lacking: { $line }.
review-allowed-chase = Checking only chases the king to { $square }, where it has more room.
review-allowed-tempo = This loses time: { $placed } is attacked at once and has to move again, as in { $line }.

review-missed-loose = { $move } would have taken { $victim }, which was unprotected.
review-missed-outpriced = { $move } would have taken { $victim } with a piece that is worth less.
review-missed-outnumbered = { $move } would have won material, since { $victim } had too little protection.
review-missed-pinned-guard = { $move } would have taken { $victim }: { $other } was pinned to the king, and could not take back.
review-missed-fork = There was a fork: { $move } would have attacked { $one } and { $other } at once.
review-missed-pin = { $move } would have won { $front } by a pin: it would be shielding { $behind }.
review-missed-trap = There was a way to trap { $placed }: after { $line }, it has no safe square.
review-missed-material = There was a way to win { $pieces }: { $line }.
review-missed-promotion = There was a safe way to promote { $piece }: { $line }.
review-missed-breakthrough = There was a breakthrough for the rook on file { $file }: { $line }.
review-missed-gap = There was a gap on { $square } in the opponent's camp, in which to drop { $piece }: { $line }.
review-missed-dangling-pawn = Dangling a pawn on { $square } would have made a tokin: { $line }.
review-missed-striking-pawn = It was the moment to strike { $placed } on the head with a pawn: { $line }.
review-missed-pawn-sacrifice = It was worth a pawn to draw { $placed } out of place: { $line }.
review-missed-pawn-clash = The pawns on file { $file } were facing each other, and it was time to take: { $line }.
review-missed-harassment = There was time to be gained by attacking { $placed }, which has to step away: { $line }.
review-missed-checks = There was a run of checks against the opponent's king: { $line }.
review-missed-haste = The right move, one turn too soon. The order was { $line }.
review-missed-pawn-break = It was the moment to open the fight on file { $file } with a pawn: { $line }.
review-missed-invasion = It was the moment to drop { $piece } into the opponent's camp: { $line }.
review-missed-exchange = There was a way to get { $placed } for a cheaper piece: { $line }.
review-missed-siege = It was the moment to attack { $placed }, a guard of the king: { $line }.
review-missed-sacrifice = It was worth giving up { $placed } to keep the attack going: { $line }.
review-missed-waste = It was better to keep { $piece } in hand for { $square }: { $line }.
review-missed-breach = There was a way into the castle, by taking { $placed }, a guard of the king: { $line }.
review-missed-threat = There was a faster attack: { $line } would have threatened mate.

review-made-fork = A fork: this attacks { $one } and { $other } at once.
review-made-pin = A pin: { $front } is under attack, and is shielding { $behind }.

review-some-rook = { $count ->
        [1] a rook
       *[other] { $count } rooks
    }
review-some-bishop = { $count ->
        [1] a bishop
       *[other] { $count } bishops
    }
review-some-gold = { $count ->
        [1] a gold
       *[other] { $count } golds
    }
review-some-silver = { $count ->
        [1] a silver
       *[other] { $count } silvers
    }
review-some-knight = { $count ->
        [1] a knight
       *[other] { $count } knights
    }
review-some-lance = { $count ->
        [1] a lance
       *[other] { $count } lances
    }
review-some-pawn = { $count ->
        [1] a pawn
       *[other] { $count } pawns
    }

review-theme-hangs-piece = A piece left hanging
review-theme-missed-capture = A missed capture
review-theme-fork = Fork
review-theme-pin = Pin
review-theme-trapped-piece = A trapped piece
review-theme-loses-material = Material lost
review-theme-missed-material = Material to be won
review-theme-uneven-trade = An uneven trade
review-theme-sacrifice = A sacrifice
review-theme-wasted-drop = A wasted drop
review-theme-bad-exchange = The wrong piece to give
review-theme-allows-promotion = A promotion allowed
review-theme-missed-promotion = A missed promotion
review-theme-rook-breakthrough = A rook breaks through
review-theme-drop-gap = A gap for a drop
review-theme-pawn-tactic = Pawn tactics
review-theme-loses-time = Lost time
review-theme-unguarded-square = A square left unguarded
review-theme-pawn-clash = Pawns that meet
review-theme-move-order = The order of moves
review-theme-king-hunt = A king open to checks
review-theme-defender-leaves = A defender leaves
review-theme-uncastled-king = An uncastled king
review-theme-castle-breach = A breach in the castle
review-theme-slow-move = Too slow
review-theme-allows-threat = The king in danger
review-theme-missed-threat = A faster attack
review-theme-chases-king = Chasing the king
review-theme-missed-mate = A missed mate
review-theme-allows-mate = A mate allowed
review-theme-faces-mate = Facing mate
review-theme-threatens-mate = A threat of mate
review-theme-foul = An illegal move
review-theme-ends-game = The game ends

review-practise-captures = Before each move, look at every piece that can be taken, on both sides.
review-practise-tactics = Before each move, ask what a pawn or a dropped piece could attack, and whether it could get away.
review-practise-exchanges = Before an exchange, count it to the end, and ask what each side will do with the pieces in hand.
review-practise-camp = Keep an eye on the rooks' files and on unguarded squares in both camps: that is where pieces get in.
review-practise-pawns = When pawns meet or are in hand, look at the pawn moves first: a pawn is the cheapest way to open a position.
review-practise-castle = Castle before you attack, and keep the golds and silvers beside the king.
review-practise-race = In the endgame, count before each move who would mate first, and defend if it is not you.
review-practise-mates = Solve a few mate problems each day, and close the king's way out before you check.
review-practise-rules = Go over the forbidden moves and the rule of repetition, so that no game ends by accident.
review-practise-comparing = In quiet positions, choose two or three moves and picture the best reply to each.
review-practise-nothing = There is no fault to mend here: try a stronger opponent.
review-praise-mate = There was a forced mate here, and it did not get away.
review-praise-tactic = A good eye for tactics: this move wins material.
review-praise-defence = The opponent was threatening mate, and this move held.
review-praise-punishment = The opponent slipped, and this was the best way to make it count.
review-praise-threat = A sound move that threatens mate.
review-praise-streak = From here, { $count } moves in a row without a fault.
review-praise-sound = A sound move, which gives nothing away.
review-praise-best = The very move that the engine would play.
review-repeats = { $count ->
        [1] The same fault at move { $moves }.
       *[other] The same fault at moves { $moves }.
    }

review-opening-static-rook = Static Rook
review-opening-central-rook = Central Rook
review-opening-cheerful-central-rook = Cheerful Central Rook
review-opening-fourth-file-rook = Fourth File Rook
review-opening-third-file-rook = Third File Rook
review-opening-ishida = Ishida Style
review-opening-opposing-rook = Opposing Rook
review-opening-right-fourth-file-rook = Right Fourth File Rook
review-opening-sleeve-rook = Sleeve Rook
review-opening-double-ranging-rook = Double Ranging Rook
review-opening-double-static-rook = Double Static Rook
review-opening-side-pawn-capture = Side Pawn Capture
review-opening-bishop-exchange = Bishop Exchange
review-opening-double-wing-attack = Double Wing Attack
review-opening-yagura = Yagura
review-opening-gangi = Gangi (Snowroof)

review-castle-static-anaguma = Static Rook Anaguma
review-castle-ranging-anaguma = Ranging Rook Anaguma
review-castle-millennium = Millennium
review-castle-silver-crown = Silver Crown
review-castle-diamond-mino = Diamond Mino
review-castle-high-mino = High Mino
review-castle-kimura-mino = Kimura Mino
review-castle-mino = Mino
review-castle-half-mino = Half Mino
review-castle-tower-mino = Tower Mino
review-castle-left-mino = Left Mino
review-castle-gold-yagura = Gold Yagura
review-castle-silver-yagura = Silver Yagura
review-castle-half-yagura = Half Yagura
review-castle-yagura = Yagura
review-castle-gangi = Gangi (Snowroof)
review-castle-bonanza = Bonanza
review-castle-elmo = Elmo
review-castle-twin-golds = Peerless Golds
review-castle-right-king = Right King
review-castle-nakahara = Nakahara
review-castle-central-house = Central House
review-castle-boat = Boat
review-castle-crab = Crab

help-lab-curve = Fit the reviews' curve of winning chances to self-play games
help-lab-curve-example = narikin lab curve games.txt
help-lab-curve-games = { help-lab-train-games }
help-lab-blunders = Review games between middling levels, and check each blunder with ten times the search
help-lab-blunders-example = narikin lab blunders --games 10
help-lab-blunders-games = How many games
help-lab-blunders-file = Review the games of this file instead
help-lab-blunders-keep = { help-lab-causes-keep }
help-lab-causes = Review games, and count how many faults get a cause and how often each cause would fit a sound move
help-lab-causes-example = narikin lab causes games.usi --games 20
help-lab-causes-file = { help-convert-file }
help-lab-causes-games = Only so many games, from the first
help-lab-causes-keep = Keep the searches in this folder, and use those already there. Empty it when the engine changes
lab-causes-count = { $part } of { $whole } ({ $share }%)
lab-causes-result =
    Games: { $games }.
    Mistakes and blunders with a cause: { $faults }.
    Turning points with a cause: { $points }.
    Good moves in undecided positions on which some test holds: { $sound }.
    For each theme: times it is the chief cause; its test holds on mistakes and blunders; on good moves.
lab-curve-no-scores = These files hold no scored positions.
lab-curve-fit = { $games } games, { $positions } positions: the best scale is { $fitted }; reviews use { $used }.
lab-curve-band = Lead of { $low } to { $high }: reviews say { $said }%, the games gave { $scored }% ({ $positions } positions)
lab-blunders-result =
    Games: { $games }. Moves: { $moves }. Seconds to review 120 moves: { $seconds }.
    Blunders: { $blunders }. With ten times the search, mistake or blunder: { $standing } ({ $share }%); still blunder: { $unchanged }.
    Mistakes and blunders: { $faults }. With a named cause: { $explained }.
