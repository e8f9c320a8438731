help-show = Mostra uma posição e seus lances possíveis
help-show-example = narikin show --moves "7g7f 3c3d 8h2b+"
help-show-sfen = A posição inicial; por padrão, a de uma partida sem handicap
help-show-moves = Lances a jogar antes, em notação USI
help-show-rules = Se o rei pode ficar sob ataque e ser capturado
help-show-json = Responde em JSON

show-hand-black = Mão das pretas: { $pieces }
show-hand-white = Mão das brancas (v marca as peças brancas): { $pieces }
show-hand-empty = vazia
show-turn = Vez das { $color }.
show-turn-in-check = Vez das { $color }, que estão em xeque.
show-legal-moves = Lances possíveis ({ $count }): { $moves }

help-perft = Conta as sequências de lances possíveis, para testar ou cronometrar um gerador de lances
help-perft-example = narikin perft 5 --divide
help-perft-depth = A profundidade em lances, de 0 a 20
help-perft-sfen = { help-show-sfen }
help-perft-divide = Mostra também a contagem após cada primeiro lance
