color-black = pretas
color-white = brancas

piece-pawn = peão
piece-lance = lanceiro
piece-knight = cavalo
piece-silver = general de prata
piece-bishop = bispo
piece-rook = torre
piece-gold = general de ouro
piece-king = rei
piece-tokin = peão promovido
piece-promoted-lance = lanceiro promovido
piece-promoted-knight = cavalo promovido
piece-promoted-silver = general de prata promovido
piece-horse = dragão cavalo
piece-dragon = dragão rei
the-piece = { $kind ->
        [rook] a
       *[other] o
    } { $name }

movement-pawn = Anda uma casa para a frente, e captura do mesmo jeito.
movement-lance = Avança quantas casas quiser, sempre em linha reta, e nunca recua.
movement-knight = Salta duas casas para a frente e uma para o lado, por cima de qualquer peça.
movement-silver = Anda uma casa para a frente ou em qualquer diagonal.
movement-bishop = Anda quantas casas quiser na diagonal.
movement-rook = Anda quantas casas quiser para a frente, para trás ou para os lados.
movement-gold = Anda uma casa em qualquer direção, menos nas diagonais para trás.
movement-king = Anda uma casa em qualquer direção.
movement-tokin = { -like-gold }
movement-promoted-lance = { -like-gold }
movement-promoted-knight = { -like-gold }
movement-promoted-silver = { -like-gold }
movement-horse = Anda como o bispo, ou uma casa para a frente, para trás ou para os lados.
movement-dragon = Anda como a torre, ou uma casa na diagonal.
-like-gold = Anda como o general de ouro: uma casa em qualquer direção, menos nas diagonais para trás.

handicap-even = Sem handicap
handicap-lance = Lanceiro
handicap-right-lance = Lanceiro direito
handicap-bishop = Bispo
handicap-rook = Torre
handicap-rook-lance = Torre e lanceiro
handicap-two-pieces = Duas peças
handicap-three-pieces = Três peças
handicap-four-pieces = Quatro peças
handicap-five-pieces = Cinco peças
handicap-left-five-pieces = Cinco peças, à esquerda
handicap-six-pieces = Seis peças
handicap-left-seven-pieces = Sete peças, à esquerda
handicap-right-seven-pieces = Sete peças, à direita
handicap-eight-pieces = Oito peças
handicap-ten-pieces = Dez peças

won-by-checkmate = Xeque-mate. As { $winner } vencem.
won-by-no-moves = As { $loser } não têm nenhum lance possível. As { $winner } vencem.
won-by-king-captured = O rei foi capturado. As { $winner } vencem.
won-by-perpetual-check = As { $loser } repetiram a posição com xeque perpétuo, o que é proibido. As { $winner } vencem.
won-by-declaration = As { $winner } vencem por declaração, com o rei no campo adversário.
won-by-false-declaration = As { $loser } declararam sem cumprir as condições. As { $winner } vencem.
won-by-resignation = As { $loser } desistiram. As { $winner } vencem.
won-by-timeout = O tempo das { $loser } acabou. As { $winner } vencem.
won-by-forfeit = As { $loser } perdem por infração. As { $winner } vencem.
drawn-by-repetition = Empate: a mesma posição ocorreu quatro vezes (sennichite).
drawn-by-declaration = Empate por impasse: a declaração somou de 24 a 30 pontos.
drawn-by-move-limit = Empate: a partida chegou ao limite de lances.

refused-no-piece = Não há nenhuma peça em { $square }.
refused-not-your-piece = Essa peça é do adversário: a vez é das { $turn }.
refused-cannot-reach = { $piece } não pode ir para { $to }. { $movement }
refused-path-blocked = { $other } em { $square } está no caminho. Só o cavalo salta sobre outras peças.
refused-own-piece-on-target = Já há uma peça sua em { $square }.
refused-cannot-promote = { $piece } não tem promoção. O general de ouro, o rei e as peças já promovidas ficam como estão.
refused-outside-zone = Uma peça só pode ser promovida ao entrar nas três últimas linhas, andar nelas ou sair delas.
refused-must-promote = Em { $to } a promoção é obrigatória: sem ela, { $piece } nunca mais poderia andar.
refused-not-in-hand = Você não tem { $name } na mão.
refused-drop-on-occupied = A casa { $square } está ocupada. Só é possível colocar uma peça em uma casa vazia.
refused-dead-piece = Não é permitido colocar { $piece } em { $to }: dali a peça nunca poderia andar.
refused-two-pawns = Peão duplo (nifu): você já tem um peão não promovido nesta coluna, em { $square }.
refused-king-in-check = Seu rei está em xeque: { $other } em { $square } o ataca. Mova o rei, capture a peça ou bloqueie o ataque.
refused-unblockable-check = Seu rei está em xeque: { $other } em { $square } o ataca, e não há como bloquear. Mova o rei ou capture a peça.
refused-double-check = Xeque duplo: duas peças atacam seu rei ao mesmo tempo, e a única saída é mover o rei.
refused-king-steps-into-check = Seu rei não pode ir para { $to }: { $other } em { $square } o capturaria.
refused-pinned = { $piece } não pode sair da linha: { $other } em { $square } atacaria o seu rei.
refused-pawn-drop-mate = Mate por reposição de peão (uchifuzume): um peão colocado pode dar xeque, mas não xeque-mate.
refused-game-over = A partida já terminou.

declaration-needs-king = Para declarar, seu rei precisa estar nas três últimas linhas.
declaration-needs-no-check = Não é possível declarar em xeque.
declaration-needs-pieces = Para declarar, você precisa de 10 peças, além do rei, nas três últimas linhas. Você tem { $pieces }.
declaration-needs-points = Para declarar, você precisa de { $needed } pontos, somando a mão e as três últimas linhas: torre e bispo valem 5, e as outras peças, 1. Você tem { $points }.

setup-too-many = Há peças demais de um tipo ({ $name }): o jogo tem { $limit }, contando as promovidas e as da mão.
setup-two-kings = Um dos lados tem dois reis, em { $first } e { $second }.
setup-two-pawns = Um dos lados tem dois peões na mesma coluna, em { $first } e { $second }.
setup-dead-piece = A peça em { $square } nunca poderia andar.
setup-exposed-king = O rei em { $square } está em xeque, mas a vez é do outro lado.

sfen-incomplete = O SFEN está incompleto: precisa do tabuleiro, de quem joga (b ou w) e das peças na mão (ou -).
sfen-rank-count = O tabuleiro do SFEN precisa de 9 linhas, separadas por / e sem espaços; ele tem { $count }.
sfen-rank-length = A linha { $rank } do SFEN não tem 9 casas.
sfen-piece = A linha { $rank } do SFEN tem “{ $text }”, que não é uma peça.
sfen-turn = No SFEN, quem joga deve ser b ou w, e não “{ $text }”.
sfen-hands = Não foi possível ler as peças na mão do SFEN, “{ $text }”. Escreva como R2Pb, ou - se não houver nenhuma.
sfen-unexpected = O SFEN tem “{ $text }” depois da posição, onde só cabe o número do lance.
sfen-move = O lance { $number }, “{ $text }”, não é um lance USI como “7g7f”, “8h2b+” ou “P*5e”.
illegal-move = O lance { $number }, { $move }, não é permitido. { $why }
