options-unknown = A opção “{ $option }” tem um valor que não existe.
options-bad-clock = O relógio aceita de 1 a { $minutes } minutos (ou 0, com byoyomi) e de 1 a { $seconds } segundos por lance.
options-finished = Não dá para começar desta posição, porque nela a partida já acabou. { $outcome }

seat-you = Você
seat-level = Nível { $level }
game-title = { $black } × { $white }

terms-untimed = Sem relógio
terms-sudden-death = { $minutes } min
terms-byoyomi = { $minutes } min + byoyomi de { $seconds } s
terms-fischer = { $minutes } min + acréscimo de { $seconds } s
terms-handicap = Handicap: { $name }
terms-position = A partir de uma posição
clock-extra = +{ $seconds }s

status-your-turn = Sua vez
status-turn = Vez das { $color }
status-thinking = O computador está pensando…
status-check = Xeque! { $status }
status-you-won = Você venceu!
status-you-lost = Você perdeu
status-won = Vitória das { $color }
status-draw = Empate

# A move without notation, for hints and screen readers.
words-step = { $piece } de { $from } para { $to }
words-drop = reposição de { $piece } em { $to }
words-capture = { $words }, capturando { $taken }
words-promotion = { $words }, com promoção
words-no-promotion = { $words }, sem promover
spoken-move = { $color }: { $words }.

hint-move = Dica: { $words }.
hint-declare = Dica: você já pode declarar.
hint-lost = O computador não encontrou um lance que salve a partida.

toss-black = Furigoma: { $count } dos 5 peões caíram virados para cima. Você joga com as { $first ->
        [black] pretas e começa.
       *[other] pretas. Nesta posição, as brancas começam.
    }
toss-white = Furigoma: { $count } dos 5 peões caíram com a face promovida para cima. Você joga com as { $first ->
        [white] brancas, que começam nesta posição.
       *[other] brancas.
    }

game-how-to = Toque em uma peça para ver como ela anda e depois na casa de destino. Também dá para arrastar.
game-hint = Dica
game-takeback = Desfazer
game-flip = Girar
game-declare = Declarar
game-resign = Desistir
game-resign-question = Desistir desta partida?
game-play-on = Continuar jogando
game-rematch = Revanche
game-new = Nova partida
game-review = Analisar
game-study = Estudar
game-moves = Lances
game-no-moves = Os lances vão aparecer aqui.
game-replaying = Revendo a partida
game-replaying-due = Revendo a partida. É a sua vez
game-replaying-timed = É a sua vez, e o seu relógio está correndo
game-return = Voltar à partida
game-not-now = Não é possível fazer isso neste momento da partida.
game-stale = A partida já tinha avançado. Esta é a posição atual.

replay-first = Posição inicial
replay-previous = Lance anterior
replay-next = Próximo lance
replay-last = Último lance

trouble-deleted = Esta partida foi apagada, por isso não pode continuar.
trouble-crashed = O computador falhou enquanto pensava e está tentando de novo. Sua partida está salva.
trouble-illegal-move = O computador escolheu um lance ilegal e está tentando de novo. Sua partida está salva.
trouble-not-saved = Não foi possível salvar o lance do computador ({ $cause }). Ele está tentando de novo.
