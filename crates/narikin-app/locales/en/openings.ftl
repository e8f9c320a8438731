review-opening-bishop-exchange-ranging = Bishop Exchange Ranging Rook
review-opening-tempo-loss-exchange = Tempo Loss Bishop Exchange
review-opening-demon-slayer = Demon Slayer
review-opening-wrong-diagonal-bishop = Wrong Diagonal Bishop
review-opening-ureshino = Ureshino Style
review-opening-left-anaguma = Central Rook Left Anaguma
review-opening-quick-ishida = Quick Ishida
review-opening-true-ishida = Real Ishida
review-opening-tateishi = Tateishi Style
review-opening-fujii-system = Fujii System
review-opening-super-speed = Super High Speed Silver
review-opening-left-silver-rush = Left Silver Rapid Attack
review-opening-pawn-45-rush = Pawn-45 Rapid Attack
review-opening-aono = Aono Style
review-opening-rook-85 = Side Pawn, Rook-85
review-opening-bishop-45 = Side Pawn, Bishop-45
review-opening-twisting-rook = Twisting Rook
review-opening-knight-rush = Bishop Exchange Knight Rush
review-opening-climbing-silver = Climbing Silver
review-opening-rapid-silver = Rapid Advancing Silver
review-opening-reclining-silver = Reclining Silver
help-book = Read, register and write opening books in YaneuraOu’s format
help-book-example = narikin book add ~/books/standard_book.db
help-book-show = Print a book’s moves in one position: move, reply, value, depth and count
help-book-show-example = narikin book show standard_book.db --sfen "startpos moves 7g7f"
help-book-show-file = The book, a .db file
help-book-show-sfen = The position; by default, the start
help-book-show-json = { help-library-list-json }
help-book-add = Offer a book on the study board. It stays where it is, and may be of any size
help-book-add-example = narikin book add standard_book.db --name Standard
help-book-add-file = { help-book-show-file }
help-book-add-name = What to call it; by default, the file’s name
help-book-list = List the books that were added
help-book-list-example = narikin book list
help-book-remove = Forget a book. Its file is left alone
help-book-remove-example = narikin book remove Standard
help-book-remove-name = The name that “book list” shows
help-book-export = Make a book of stored games and studies: all of them, those named, or those that a search finds
help-book-export-example = narikin book export --min-games 3 -o user_book1.db
help-book-export-ids = { help-library-export-ids }
help-book-export-player = { help-library-list-player }
help-book-export-since = { help-library-list-since }
help-book-export-until = { help-library-list-until }
help-book-export-result = { help-library-list-result }
help-book-export-source = { help-library-list-source }
help-book-export-opening = { help-library-list-opening }
help-book-export-castle = { help-library-list-castle }
help-book-export-sfen = { help-library-list-sfen }
help-book-export-moves = How many moves of each game go in. A study, or a record that is alone, goes in whole
help-book-export-min-games = Leave out moves played in fewer games than this
help-book-export-check = Value each move with a search of so many nodes, and leave out those that lose 200 or more
help-book-export-output = The file to write; by default, standard output

book-heading = Books
book-ours = Narikin’s book
book-ours-note = How often amateurs played each move, and the engine’s value for Black.
book-upload = Add a book
book-export = Download as a book
book-export-library = The library as a book
book-note = Books are YaneuraOu’s .db files, of up to { $limit } MB. They show in the study board’s explorer.
book-note-large = Add a larger one with “narikin book add FILE”.
book-added = The book { $name } is now on the study board.
book-unknown = No book is called { $name }.
book-written = { $count ->
        [one] { $count } position
       *[other] { $count } positions
    } written
book-left-out = Record { $id } is damaged, and was left out.
book-not-a-book = { $file } is not a book in YaneuraOu’s .db format: it has no line that begins with “sfen”.
book-too-large = A book can be uploaded only up to { $limit } MB. The installed program opens larger ones with “narikin book add”.
book-too-many = You can keep { $limit } uploaded books. Delete one first.
book-at-line = Line { $number }
book-at-byte = The line at byte { $number }
book-unreadable = { $place }: this cannot be read, and is passed over: { $text }
book-illegal = { $place }: this move is illegal, and is passed over: { $text }
book-bad-position = { $place }: this is no position, and its moves are passed over: { $text }
book-more-damage = { $count ->
        [one] One more line is
       *[other] { $count } more lines are
    } damaged.

explorer-source = What to explore
explorer-library = The library
explorer-mine = My games
explorer-studies = My studies
explorer-count = Times played
explorer-value = Value for Black
explorer-not-in-book = This book does not have this position.

repertoire-page = Openings
repertoire-heading = My repertoires
repertoire-none = A repertoire is a study of the openings that you mean to play. Enter its moves on the study board, with a variation for each answer that you expect, and choose “Use as a repertoire” above them.
repertoire-begin = Open the study board
repertoire-use = Use as a repertoire
repertoire-explained = You practise your own moves, and the program plays the opponent’s. Each line comes back until you know it.
repertoire-side = My side
repertoire-neither = Neither
repertoire-lines = { $count ->
        [one] { $count } line
       *[other] { $count } lines
    }
repertoire-due = { $count } for today
repertoire-next-due = next in { $days ->
        [one] { $days } day
       *[other] { $days } days
    }
repertoire-learnt = all learnt
repertoire-next = Next line
repertoire-status = Your repertoire
repertoire-task = Play the move that you prepared.
repertoire-reply = The opponent plays: { $words }. Go on.
repertoire-wrong = Not in your repertoire
repertoire-other-line = That is in your repertoire too, but this line goes on with another move.
repertoire-solved = That is the whole line
repertoire-shown = Your repertoire has: { $words }.
repertoire-departures = Where my games left my repertoire
repertoire-no-games = None of your games is on that side yet. Have you given your names?
repertoire-left-me = You left it at move { $number } with { $played }. You had prepared { $known }.
repertoire-left-opponent = Your opponent left it at move { $number } with { $played }. You expected { $known }.
repertoire-left-none = No one left it: it was followed as far as it or the game goes, to move { $number }.
repertoire-left-elsewhere = This game never had a position of your repertoire.
repertoire-plan = { $count ->
        [one] Practise { $count } line
       *[other] Practise { $count } lines
    } of your repertoire
repertoire-plan-note = The openings that you prepared

analysis-title = Engine settings
analysis-lines = Lines to show
analysis-threads = Threads
analysis-threads-usual = The engine’s own
analysis-effort = Effort of reviews
analysis-effort-quick = Quick (a quarter of the time)
analysis-effort-usual = Usual
analysis-effort-deep = Deep (4 times as long)
analysis-effort-deepest = Deepest (16 times as long)
analysis-quoted = Add this line to the moves, and play through it
