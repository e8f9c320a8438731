help-library = Import, list and export the stored games
help-library-example =
    narikin library import ~/kifu
    narikin library list --player habu
help-library-import = Add games to the library. Duplicates are skipped, and a bad file is reported
help-library-import-example = narikin library import ~/kifu game.csa
help-library-import-paths = Records in any format, folders or ZIP archives of them, or - for standard input
help-library-list = List the stored games, the last added first
help-library-list-example = narikin library list --since 2025 --sfen "startpos moves 7g7f 3c3d"
help-library-list-player = Only games with these words in a player’s name or in the event
help-library-list-since = Only games from this year, month or day on: 2025, 2025-08, 2025-08-30
help-library-list-until = Only games up to the end of this year, month or day
help-library-list-result = Only games with this winner, a draw, or no result
help-library-list-source = Only games played here, games imported, or studies
help-library-list-sfen = Only games that reached this position: an SFEN, or “startpos moves 7g7f …”
help-library-list-limit = List at most this many
help-library-list-json = Print JSON
help-library-export = Write stored games to a file: all of them, those named, or those that a search finds
help-library-export-example =
    narikin library export 42 --to csa -o game.csa
    narikin library export -o all.zip
help-library-export-ids = The numbers that “library list” shows
help-library-export-player = Only games with these words in a player’s name or in the event
help-library-export-since = Only games from this year, month or day on: 2025, 2025-08, 2025-08-30
help-library-export-until = Only games up to the end of this year, month or day
help-library-export-result = Only games with this winner, a draw, or no result
help-library-export-source = Only games played here, games imported, or studies
help-library-export-sfen = Only games that reached this position: an SFEN, or “startpos moves 7g7f …”
help-library-export-to = The format. jkf holds everything
help-library-export-output = The file to write; by default, standard output. A name ending in .zip gives an archive with a file for each game

library-added = { $count ->
        [one] { $count } game added
       *[other] { $count } games added
    }
library-duplicates = { $count ->
        [one] { $count } was already there
       *[other] { $count } were already there
    }
library-refused = { $count } could not be read
library-some-refused = Some games could not be read. All the others are in the library.
library-duplicate = { $number ->
        [1] { $file }
       *[other] { $file }, game { $number }
    }: skipped, since it is already there as no. { $id }, { $title }.
library-warning = { $number ->
        [1] { $file }
       *[other] { $file }, game { $number }
    }: { $text }
library-remarks = Duplicates and warnings
library-damaged = No. { $id } is damaged and was left out ({ $cause }). Importing its original file brings it back.
library-damaged-file = DAMAGED GAMES.txt
library-behind = The latest games played here may be missing, because nothing can be saved at present ({ $cause }).
library-none-found = No games were found.
library-no-such-game = The library has no game { $id }.
library-switched = { $count ->
        [one] { $count } game does not fit Shift_JIS, and was written as { $other }, in UTF-8.
       *[other] { $count } games do not fit Shift_JIS, and were written as { $other }, in UTF-8.
    }
library-large-file = The file is larger than { $limit } MiB, so Narikin cannot read it back in one piece. Export to a .zip to avoid that.

library-untitled-game = Game { $id }
library-untitled-study = Study { $id }
library-games = { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
library-moves = { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
library-result-black = Black won
library-result-white = White won
library-result-draw = Draw
library-result-none = No result
library-scored-black = Black won { $count }
library-scored-white = White won { $count }
library-scored-draw = { $count } drawn
library-scored-none = { $count } with no result

library-welcome = Your games will be kept here
library-welcome-lead = Every game you play is saved by itself. You can also bring in games from Shogi Wars, 81Dojo, lishogi and other programs.
library-search = Search
library-player = Player or title
library-by-position = By position
library-filters = Date, result, opening and order
library-since = From
library-until = To
library-bad-date = “{ $text }” is not a date. Write it like 2025-08-30.
library-result = Result
library-result-usual = Any
library-source = Kind
library-source-usual = All
library-source-played = Played here
library-source-imported = Imported
library-source-study = Studies
library-order = Order
library-order-usual = Last added
library-order-date = Date of game
library-is-played = Played here
library-is-study = Study
library-page = Page { $page } of { $pages }
library-previous = Previous
library-next = Next

library-in-position = Played in this position
library-never-reached = No game in your library reached this position.
library-study-position = Study this position
library-other-position = Set up another
library-any-position = Clear

library-delete = Delete
library-restore = Restore
library-bin = Bin
library-bin-empty = The bin is empty. Deleted games wait here until you empty it.
library-empty-bin = Empty the bin
library-empty-found = Delete those found
library-empty-question = { $count ->
        [one] Delete { $count } game for good?
       *[other] Delete { $count } games for good?
    }
library-back = Back to the games
library-cancel = Cancel
library-close = Close

library-import = Import
library-import-title = Import games
library-drop = Drop files or folders here
library-choose-files = Choose files
library-choose-folder = Choose a folder
library-formats = KIF, KI2, CSA, JKF, USI, SFEN, USEN, BOD, move lists, and ZIP archives of them
library-paste = Or paste a game
library-pasted = Pasted text
library-problems = What could not be read
library-open = Open the game
library-export = Export
library-download = Download
library-format = Format of the record
library-archive-note = A ZIP archive with a file for each game found. Only JKF holds everything; CSA and USI have no variations. A game that does not fit Shift_JIS is written in UTF-8.
