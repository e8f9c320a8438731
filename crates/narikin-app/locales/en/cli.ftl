help-heading-usage = Usage:
help-heading-commands = Commands:
help-heading-arguments = Arguments:
help-heading-options = Options:
help-heading-example = Example:

help-narikin = Learn, play and study shogi. With no command, it opens the app at a terminal and speaks USI to a shogi GUI.
help-narikin-example = narikin serve --lang en
help-narikin-lang = The language of messages; the system's by default
help-narikin-data-dir = The folder that keeps your games and settings
help-narikin-help = Show this help
help-narikin-version = Show the version

help-completions = Print a completion script for a shell
help-completions-example = narikin completions bash > ~/.local/share/bash-completion/completions/narikin
help-completions-shell = The shell
