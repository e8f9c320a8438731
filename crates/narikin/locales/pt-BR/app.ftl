nav-play = Jogar
nav-learn = Aprender
nav-puzzles = Problemas
nav-library = Partidas
nav-study = Estudar

app-preferences = Idioma e ajustes
app-offline = O Narikin não está respondendo. Tudo até aqui está salvo: inicie o programa de novo e esta página continua de onde parou.
app-needs-script = O tabuleiro precisa de JavaScript. Ative-o para esta página.

prefer-lang = Idioma
prefer-theme = Tema
prefer-pieces = Peças
prefer-notation = Notação
prefer-sound = Som
theme-auto = Automático
theme-light = Claro
theme-dark = Escuro
pieces-symbols = Símbolos
pieces-guided = Kanji com guia
pieces-kanji = Kanji
sound-on = Ligado
sound-off = Desligado

error-title = Não deu certo
error-go-home = Ir para a página inicial
error-not-found = Esta página ou partida não existe.
error-forbidden = Este pedido não é permitido. Use o endereço que o Narikin mostrou ao iniciar.
error-too-large = Isso é grande demais para o Narikin aceitar.
error-bad-request = O Narikin não entendeu o pedido. Recarregue a página e tente de novo.
error-failed = O Narikin não conseguiu fazer isso: { $cause }

home-title = Jogue shogi
home-heading = Vamos jogar shogi?
home-lead = No xadrez japonês, as peças que você captura voltam ao jogo do seu lado. Não precisa saber as regras: o tabuleiro explica enquanto você joga.
home-unfinished = Continuar uma partida
home-moves-played = { $count ->
        [1] { $count } lance
       *[other] { $count } lances
    }

new-opponent = Adversário
opponent-computer = Computador
opponent-friend = Amigo, nesta tela
new-level = Nível
level-lowest = Primeiro dia
level-highest = O mais forte
new-side = Seu lado
side-black = Pretas
side-black-note = sente
side-furigoma = Sorteio
side-furigoma-note = furigoma
side-white = Brancas
side-white-note = gote
new-more = Relógio, handicap e regras
new-clock = Relógio
clock-none = Nenhum
clock-sudden-death = Morte súbita
clock-byoyomi = Byoyomi
clock-fischer = Fischer
clock-sudden-death-note = Quem ficar sem tempo perde.
clock-byoyomi-note = Quando os minutos acabam, você tem esses segundos para cada lance.
clock-fischer-note = Esses segundos são acrescentados depois de cada lance.
new-minutes = Minutos por jogador
new-seconds = Segundos por lance
new-handicap = Handicap
new-handicap-note = As brancas jogam sem essas peças e fazem o primeiro lance.
new-rules = Regras
rules-standard = Oficiais
rules-king-capture = Captura do rei
rules-king-capture-note = É permitido deixar o rei em xeque, e vence quem capturar o rei.
new-points = Declaração em caso de impasse
points-27 = Regra dos 27 pontos
points-24 = Regra dos 24 pontos
new-sfen = Começar de uma posição (SFEN, opcional)
new-start = Jogar
