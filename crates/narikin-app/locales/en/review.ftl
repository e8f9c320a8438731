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
review-how-to = Step through the game, tap the graph, or go straight to the next fault. Tap a move in a line to see it on the board.
review-arrow-better = The better move
review-arrow-follows = The opponent's best reply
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
review-line-better = Better
review-line-follows = Then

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
review-forced-mate = a forced mate

review-better = Better was { $move } ({ $words }).
review-no-cause = The engine sees winning chances fall from { $before } to { $after }.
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
review-threatens-mate = This threatens { $mate }, starting with { $move }.

review-allowed-loose = This leaves { $victim } unprotected: { $by } can take it.
review-allowed-outpriced = This lets { $by } take { $victim }, which is worth more.
review-allowed-outnumbered = { $victim } has too little protection: the exchange that starts with { $move } wins material for the opponent.
review-allowed-pinned-guard = This lets { $by } take { $victim }: { $other } is pinned to the king, and cannot take back.
review-allowed-trade = This takes { $other } but gives up { $piece }, which is worth more: { $by } takes back.
review-allowed-fork = This allows a fork: { $move } attacks { $one } and { $other } at once.
review-allowed-pin = This allows { $move }, which wins { $front } by a pin: it is shielding { $behind }.
review-allowed-promotion = This lets the opponent promote { $piece } safely, with { $move }.
review-allowed-later-promotion = After { $move }, the engine expects the opponent to promote { $piece } on { $square }.
review-allowed-material = After { $move }, the engine expects the opponent to win { $pieces }.

review-missed-loose = { $victim } was unprotected: { $move } would have taken it.
review-missed-outpriced = { $move } would have taken { $victim } with a piece that is worth less.
review-missed-outnumbered = { $victim } had too little protection: the exchange that starts with { $move } would have won material.
review-missed-pinned-guard = { $move } would have taken { $victim }: { $other } is pinned to the king, and could not take back.
review-missed-fork = There was a fork: { $move } would have attacked { $one } and { $other } at once.
review-missed-pin = { $move } would have won { $front } by a pin: it would be shielding { $behind }.
review-missed-promotion = { $move } would have promoted { $piece } safely.
review-missed-later-promotion = Better was { $move }, which goes on to promote { $piece } on { $square } in the engine's line.
review-missed-material = Better was { $move }, which wins { $pieces } in the engine's line.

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
lab-curve-no-scores = These files hold no scored positions.
lab-curve-fit = { $games } games, { $positions } positions: the best scale is { $fitted }; reviews use { $used }.
lab-curve-band = Lead of { $low } to { $high }: reviews say { $said }%, the games gave { $scored }% ({ $positions } positions)
lab-blunders-result =
    Games: { $games }. Moves: { $moves }. Seconds to review 120 moves: { $seconds }.
    Blunders: { $blunders }. With ten times the search, mistake or blunder: { $standing } ({ $share }%); still blunder: { $unchanged }.
    Mistakes and blunders: { $faults }. With a named cause: { $explained }.
