help-engines = Register your own USI engines, to play against them and analyse with them
help-engines-example =
    narikin engines add yane ./YaneuraOu --option Threads=4
    narikin engines list
help-engines-add = Check that a program speaks USI, and register it
help-engines-add-example =
    narikin engines add fairy fairy-stockfish
    narikin engines add yane ./YaneuraOu --option Threads=4 --option USI_Hash=1024
    narikin engines add gps gpsusi --option BookDepth=0 -- -N 1
help-engines-add-name = What you will call it
help-engines-add-program = Its file, or a command on the PATH
help-engines-add-option = Set one of its options; may be repeated
help-engines-add-replace = Replace an engine of the same name
help-engines-add-args = Arguments for the program
help-engines-list = Show the registered engines
help-engines-list-example = narikin engines list --json
help-engines-list-json = Print JSON
help-engines-remove = Forget an engine; its files and its games stay
help-engines-remove-example = narikin engines remove fairy
help-engines-remove-name = The engine’s name

engines-checking = Starting { $engine } to check it…
engines-added = Registered { $engine } ({ $title }). You can now choose it as an opponent, on the study board or for a review.
engines-removed = Removed { $engine }.
engines-none = No engine is registered. Add one with: narikin engines add NAME PROGRAM
engines-unregistered = No engine called “{ $engine }” is registered. See “narikin engines list”.
engines-bad-name = “{ $engine }” cannot name an engine. Start with a letter, use at most { $limit } characters, and avoid “human”, “narikin” and levels.
engines-name-taken = An engine called “{ $engine }” is already registered. Add --replace to replace it.
engines-bad-option = Write the option “{ $text }” as NAME=VALUE, on one line.
engines-known-options = { $failure } Its options are: { $text }
engines-bad-value = The option { $name } of the engine { $engine } takes these values: { $text }
engines-other-rules = The engine { $engine } knows only the standard rules.
engines-illegal-move = The engine { $engine } answered “{ $text }”, which the rules do not allow here.
engines-crashed = The search failed, by a fault of Narikin’s. Please try again.
engines-store = The settings of the engine { $engine } could not be read or saved: { $text }
engines-last-words = { $failure } It last said: “{ $text }”
engines-loading = The engine { $engine } is loading. Its clock waits.
engines-retrying = { $failure } Your game is saved, and the engine will be tried again.
