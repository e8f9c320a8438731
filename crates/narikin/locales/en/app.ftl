nav-play = Play
nav-learn = Learn
nav-puzzles = Puzzles
nav-library = Games
nav-study = Study

app-preferences = Language and settings
app-offline = Narikin is not answering. Everything so far is saved: start it again and this page will carry on.
app-needs-script = The board needs JavaScript. Please allow it for this page.

prefer-lang = Language
prefer-theme = Theme
prefer-pieces = Pieces
prefer-notation = Notation
prefer-sound = Sound
theme-auto = Automatic
theme-light = Light
theme-dark = Dark
pieces-symbols = Symbols
pieces-guided = Guided kanji
pieces-kanji = Kanji
sound-on = On
sound-off = Off

error-title = That did not work
error-go-home = Go to the home page
error-not-found = There is no such page or game.
error-forbidden = This request is not allowed. Use the address that Narikin printed when it started.
error-too-large = That is too large for Narikin to accept.
error-bad-request = Narikin could not understand the request. Reload the page and try again.
error-failed = Narikin could not do that: { $cause }

home-title = Play shogi
home-heading = Shall we play shogi?
home-lead = In Japanese chess, the pieces you capture come back on your side. No need to know the rules: the board explains them as you play.
home-unfinished = Continue a game
home-moves-played = { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }

new-opponent = Opponent
opponent-computer = Computer
opponent-friend = Friend, same screen
new-level = Level
level-lowest = First day
level-highest = Strongest
new-side = Your side
side-black = Black
side-black-note = sente
side-furigoma = Toss
side-furigoma-note = furigoma
side-white = White
side-white-note = gote
new-more = Clock, handicap and rules
new-clock = Clock
clock-none = None
clock-sudden-death = Sudden death
clock-byoyomi = Byoyomi
clock-fischer = Fischer
clock-sudden-death-note = Whoever runs out of time loses.
clock-byoyomi-note = Once the minutes are gone, you have these seconds for each move.
clock-fischer-note = These seconds are added after each move.
new-minutes = Minutes each
new-seconds = Seconds a move
new-handicap = Handicap
new-handicap-note = White plays without these pieces, and moves first.
new-rules = Rules
rules-standard = Official
rules-king-capture = King capture
rules-king-capture-note = You may leave your king in check, and whoever captures the king wins.
new-points = Declaring in an impasse
points-27 = 27-point rule
points-24 = 24-point rule
new-sfen = Start from a position (SFEN, optional)
new-start = Play
