help-play = Joga uma partida no terminal
help-play-example =
    narikin play --white 5 --minutes 10 --byoyomi 30
    narikin play --resume
    echo 7g7f | narikin play
help-play-black = Quem joga com as pretas: human, um nível de 1 a 20 ou um motor registrado. Por padrão, você enfrenta o nível 1
help-play-white = Quem joga com as brancas. Se você indicar só um lado, o outro é seu, ou do nível 1 se indicou human
help-play-furigoma = Sorteia com cinco peões quem fica com as pretas
help-play-minutes = Minutos de cada lado; por padrão, não há relógio
help-play-byoyomi = Segundos para cada lance depois que os minutos acabam
help-play-increment = Segundos acrescentados depois de cada lance
help-play-opening = A abertura que o nível joga. Por padrão, é surpresa
help-play-handicap = As peças que as brancas deixam de fora
help-play-sfen = Uma posição de onde começar
help-play-rules = { help-show-rules }
help-play-points = A regra de pontos para declarar em caso de impasse
help-play-resume = Continua a partida com esse número, ou a última inacabada
help-play-list = Lista as partidas inacabadas, inclusive as do navegador
help-play-pieces = Como as peças são desenhadas
help-play-notation = Como os lances são escritos: P-76, P-7f, P76 ou ７六歩
help-play-plain = Um lance por linha e texto simples, para scripts e leitores de tela

play-who = Cada lado é de “human”, de um nível de 1 a { $highest } ou de um motor registrado.
play-furigoma-needs-computer = --furigoma precisa de uma pessoa de um lado e de um nível ou motor do outro.
play-none-unfinished = Não há partida inacabada.
play-no-such-game = A partida { $game } não existe. Veja “narikin play --list”.
play-on-network = A partida { $game } é jogada pela rede. Continue no navegador, com “narikin serve --lan”.
play-saved = Sua partida está salva. Para continuar: narikin play --resume { $game }

play-unreadable = Isso não é um lance nem um comando. Tente 7g7f, P-76, P*55 ou “ajuda”.
play-not-your-turn = Não é a sua vez.
play-nothing-to-take-back = Você não tem lance para desfazer.
play-hint-coming = Procurando um bom lance…
play-hint-failed = O computador falhou ao procurar uma dica.
play-line-too-long = Uma linha com mais de { $limit } bytes foi ignorada.

play-game = Partida { $game }: { $title }. { $terms }.
play-your-side = Você joga com as { $color }.
play-welcome = Digite um lance como 7g7f ou P-76, “tabuleiro” para ver o tabuleiro, ou “ajuda”.
play-after = Digite “revanche”, “desfazer” ou “sair”.
play-taken-back = { $count ->
        [one] Um lance foi desfeito.
       *[other] { $count } lances foram desfeitos.
    }
play-no-moves = Nenhum lance foi jogado.
play-labelled = { $label }: { $text }
play-side-pieces = { $color }: { $pieces }. Mão: { $hand }.
play-clocks = Tempo restante: pretas { $black }, brancas { $white }.
play-in-byoyomi = { $time } de byoyomi
play-how-to-type =
    Digite um lance por linha: 7g7f, 7776, P-76, ７六歩, Bx22+ para promover, P*55 para repor.
    Uma casa sozinha, como 76, joga o único lance que chega lá. 76? apenas diz o que há nela.
    As letras são K rei, R torre, B bispo, G ouro, S prata, N cavalo, L lanceiro e P peão.

# What can be typed for each command, the usual word first. Every language's words always work.
play-word-hint = dica
play-word-takeback = desfazer
play-word-resign = desistir, desisto
play-word-declare = declarar
play-word-rematch = revanche
play-word-board = tabuleiro
play-word-position = posição, posicao
play-word-moves = lances
play-word-legal = possíveis, possiveis
play-word-clock = relógio, relogio, tempo
play-word-sfen = sfen
play-word-flip = girar
play-word-pieces = peças, pecas
play-word-help = ajuda
play-word-quit = sair

play-does-hint = sugere um lance
play-does-takeback = desfaz seu último lance e o que veio depois
play-does-resign = abandona a partida
play-does-declare = reivindica a partida em um impasse
play-does-rematch = começa outra partida, quando esta acaba
play-does-board = desenha o tabuleiro
play-does-position = diz onde está cada peça
play-does-moves = lista os lances já jogados
play-does-legal = lista os lances que você pode fazer
play-does-clock = diz quanto tempo resta
play-does-sfen = dá a posição em SFEN
play-does-flip = desenha o tabuleiro visto do outro lado
play-does-pieces = alterna entre kanji e letras
play-does-help = mostra esta lista
play-does-quit = sai, com a partida salva

play-help = Ajuda
play-quit = Sair
play-how-to = Clique em uma peça para ver como ela anda e depois na casa de destino. Ou use as setas e Enter.
play-return = Esc volta à partida.
play-too-small = Este terminal tem { $width } por { $height }, e o tabuleiro precisa de 80 por 24. Aumente a janela, ou saia com Ctrl+C e use --plain.
# At most 22 lines that fit 80 columns.
play-keys =
    Mouse | Clique na peça e depois na casa, ou arraste
    Setas, Enter | Ir a uma casa ou à mão; pegar e soltar a peça
    Texto, Enter | Um lance: 7g7f, P-76, ７六歩, Bx22+, P*55, ou só 76
    Esc | Largar a peça, cancelar, voltar à partida
    PgUp PgDn Home End | Rever a partida, como a roda do mouse

    F2, dica | Sugerir um lance
    F3, desfazer | Desfazer seu último lance e o que veio depois
    F4, girar | Girar o tabuleiro
    F5, peças | Alternar entre kanji e letras
    F6, desistir | Abandonar a partida
    F7, declarar | Reivindicar a partida em um impasse
    F8, revanche | Jogar de novo, quando a partida acaba
    Ctrl+C, sair | Sair; a partida fica salva

    Letras | K rei, R torre, B bispo, G ouro, S prata,
    N cavalo, L lanceiro, P peão, + peça promovida
    Marcas | ● pode ir, * pode capturar, ○ último lance,
    ? dica, ! xeque ou motivo de um lance recusado

    Qualquer tecla fecha esta página.
