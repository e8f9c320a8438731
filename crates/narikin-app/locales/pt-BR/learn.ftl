learn-heading = Aprenda shogi
learn-lead = Do primeiro lance ao primeiro ataque, em lições curtas. Você aprende jogando, e o seu progresso fica salvo.
learn-begin = Começar do zero
learn-from-chess = Já jogo xadrez
learn-resume = Continuar: { $lesson }
learn-progress = { $done } de { $total } lições concluídas
learn-steps-done = { $done } de { $total } exercícios feitos
learn-all-lessons = Todas as lições
learn-afterwards = Para praticar

learn-end-heading = Hora de jogar!
learn-end-lead = Você já sabe o bastante para uma partida inteira. Se esquecer alguma regra, o tabuleiro lembra você.
learn-first-game = Jogar a primeira partida
learn-first-game-note = Contra o nível 1, sem relógio e com dicas.
learn-handicap-game = Jogar com vantagem
learn-handicap-game-note = O computador começa com seis peças a menos.
learn-play = Jogar uma partida
learn-play-note = Depois, analise-a e veja qual lição vale rever.
learn-puzzles = Resolver problemas de mate
learn-puzzles-note = O melhor treino para terminar as partidas.
learn-tactics = Táticas e castelos
learn-tactics-note = Continue o curso a partir do garfo.
learn-second = Segundo curso
learn-second-note = Táticas, defesa, finais e duas aberturas inteiras.
learn-second-end-heading = Rumo ao clube!
learn-second-end-lead = Você já tem as ferramentas de um jogador de clube. Partidas e problemas vão transformá-las em hábito.
learn-game-heading = Agora jogue até o fim
learn-game-lead = A abertura terminou, e é a sua vez. Continue a partida contra o computador.
learn-game-start = Jogar daqui contra o nível { $level }
learn-sheet = Folha das peças
learn-sheet-note = Uma página para imprimir e deixar ao lado do tabuleiro.

learn-moves-left = { $count ->
        [1] 1 lance
       *[other] { $count } lances
    }
learn-steps = Exercícios desta lição
learn-step = Exercício { $number }
learn-restart = Recomeçar o exercício
learn-continue = Continuar
learn-next-lesson = A seguir: { $lesson }
learn-finish = Concluir
learn-answered = Isso! O adversário respondeu: { $words }.
learn-two-sentences = { $first } { $second }

fault-other-piece = O lance é permitido, mas neste exercício use { $piece }.
fault-no-check = Esse lance não dá xeque.
fault-captures = O adversário captura { $taken } em { $to } com { $piece }.
fault-flees = É xeque, mas o rei escapa para { $to }.
fault-blocks = É xeque, mas o adversário bloqueia em { $to } com { $piece }.
fault-defends = O adversário se defende: { $words }.
fault-mated = Aí o adversário dá mate à força, começando com { $words }.
fault-delay = O xeque só adia o problema: depois de { $words }, o seu rei continua em perigo.
fault-no-threat = Esse lance não ameaça mate.
fault-weaker = Há um lance mais forte.
fault-off-plan = Não é esse o lance que o exercício pede.
fault-few-pieces = Assim você ficaria com { $pieces } peças na zona, além do rei, e são precisas 10.
fault-few-points = Assim você ficaria com { $points } pontos, e são precisos { $needed }.
fault-off-course = Assim os lances não bastam: cada um precisa terminar em uma casa azul nova.
fault-dead-end = A casa { $to } faz parte do caminho, mas dali não dá tempo de passar pelas que faltam. Tente outra ordem.
fault-too-slow = Assim os lances não bastam para terminar.
fault-unfinished = Esse lance não completa a tarefa.

advice-promote = A casa está certa, mas escolha “Promover”.
advice-decline = A casa está certa, mas escolha “Não promover”.
advice-places = Ainda falta: { $list }.
advice-place = { $piece } em { $to }
advice-list = { $list }, { $next }
advice-capture = Em vez disso, capture { $taken } com { $piece }.
advice-drop = Procure a casa certa para colocar { $piece }.
advice-move = Procure o lance certo com { $piece }, saindo de { $from }.

sheet-title = As peças do shogi
sheet-print = Imprimir
sheet-key = Um ponto é um passo ou um salto; uma linha, quantas casas quiser. Toda peça captura como anda.
sheet-fixed = Não promovem
sheet-promoting = Antes e depois da promoção
sheet-like-gold = Anda como o general de ouro.
sheet-setup = A posição inicial
sheet-rule-aim = As pretas (sente) começam. Vence quem dá xeque-mate.
sheet-rule-promotion = Uma peça pode ser promovida ao entrar nas três últimas linhas, andar nelas ou sair delas.
sheet-rule-forced = A promoção é obrigatória para peão e lanceiro na última linha, e para o cavalo nas duas últimas. Eles também não podem ser colocados ali.
sheet-rule-drops = Em vez de mover, você pode colocar uma peça capturada, sem promoção, em uma casa vazia.
sheet-rule-limits = Não se coloca um peão dando mate, nem em uma coluna onde já há um peão seu não promovido.
sheet-rule-repetition = A mesma posição quatro vezes é empate, mas quem dá xeque perpétuo perde.
