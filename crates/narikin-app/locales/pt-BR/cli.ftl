help-heading-usage = Uso:
help-heading-commands = Comandos:
help-heading-arguments = Argumentos:
help-heading-options = Opções:
help-heading-example = Exemplo:

help-narikin = Aprenda, jogue e estude shogi. Sem comando, abre o aplicativo quando chamado do terminal e fala USI quando chamado por uma interface de shogi.
help-narikin-example = narikin serve --lang pt-BR
help-narikin-lang = O idioma das mensagens; por padrão, o do sistema
help-narikin-data-dir = A pasta que guarda suas partidas e preferências
help-narikin-help = Mostra esta ajuda
help-narikin-version = Mostra a versão

help-completions = Gera um script de autocompletar para um shell
help-completions-example = narikin completions bash > ~/.local/share/bash-completion/completions/narikin
help-completions-shell = O shell
