help-review = Analisa uma partida: quanto custou cada lance, por quê, e o que era melhor
help-review-example =
    narikin review partida.kif
    narikin review partida.csa -o analisada.kifu
help-review-file = { help-convert-file }
help-review-game = { help-convert-game }
help-review-engine = Analisa com um dos seus motores; veja narikin engines
help-review-output = Também salva a partida com a análise em comentários e variantes: .kifu, .ki2u ou .jkf
help-review-json = Imprime JSON, uma linha por partida

review-too-long = Esta partida é longa demais para analisar: o limite é de { $limit } lances.
review-no-moves = Esta partida não tem lances, então não há o que analisar.
review-bad-extension = O nome do arquivo de saída deve terminar em um destes formatos, que guardam comentários e variantes: { $extensions }
review-unfinished = A análise ainda não terminou.

## A página

review-name = Análise
review-title = Análise: { $game }
review-how-to = Percorra a partida, toque no gráfico ou vá direto ao próximo erro. Toque em um lance de uma sequência para vê-lo no tabuleiro.
review-arrow-better = O melhor lance
review-arrow-follows = A melhor resposta do adversário
review-return = Voltar à partida
review-arrow-aim = Uma ameaça, ou o lance seguinte
review-working = Analisando a partida…
review-waiting = Em análise
review-chances = Chances de vitória: a parte escura é das pretas
review-graph = Chances de vitória das pretas, lance a lance
review-chances-of = { $who ->
        [you] Suas chances de vitória
        [black] Chances de vitória das pretas
       *[white] Chances de vitória das brancas
    }: { $chances }
review-accuracy = precisão
review-tabs = O que mostrar
review-tab-summary = Resumo
review-turning-points = Momentos decisivos
review-plan = Estratégia
review-castle = Castelo
review-next-fault = Próximo erro
review-study = Estudar
review-export = Baixar
review-export-help = Salva a partida com esta análise em comentários e variantes
review-engine = Motor
review-again = Analisar
review-move = { $number }. { $move }
review-line-better = Melhor
review-line-follows = Depois

review-label-best = Melhor lance
review-label-good = Bom lance
review-label-inaccuracy = Imprecisão
review-label-mistake = Erro
review-label-blunder = Erro grave
review-count-inaccuracy = Imprecisões
review-count-mistake = Erros
review-count-blunder = Erros graves

review-summary-opening = Abertura: { $name }
review-summary-side = { $side }: precisão { $accuracy }, imprecisões { $inaccuracies }, erros { $mistakes }, erros graves { $blunders }
review-summary-turning-points = Momentos decisivos: { $moves }
review-export-fault = { $label } (chances de vitória: { $chances }). { $comment }

## Frases

review-piece-on = { $piece } em { $square }
review-and = { $rest } e { $last }
review-trade = { $won } em troca de { $given }
review-mate-in = mate em { $length }
review-forced-mate = um mate forçado

review-better = Era melhor { $move } ({ $words }).
review-no-cause = Para o computador, as chances de vitória caem de { $before } para { $after }.
review-foul = Um lance ilegal perde a partida. { $why }
review-ends-game = Este lance encerra a partida. { $how }
review-hangs-king = Este lance deixa o rei exposto: { $move } o captura.
review-missed-king = { $move } teria capturado o rei e vencido a partida.
review-missed-mate = { $who ->
        [you] Você tinha
        [black] As pretas tinham
       *[white] As brancas tinham
    } { $mate }, começando por { $move }.
review-allows-mate = Este lance permite { $mate }, começando por { $move }.
review-threatens-mate = Este lance ameaça { $mate }, começando por { $move }.

review-allowed-loose = Este lance deixa { $victim } sem proteção: { $by } pode { $kind ->
        [rook] capturá-la
       *[other] capturá-lo
    }.
review-allowed-outpriced = Este lance deixa { $by } capturar { $victim }, que vale mais.
review-allowed-outnumbered = { $victim } tem pouca proteção: o adversário sai ganhando na troca que começa com { $move }.
review-allowed-pinned-guard = Este lance deixa { $by } capturar { $victim }: { $other } não pode recapturar, pois exporia o rei (uma cravada).
review-allowed-trade = Este lance captura { $other }, mas entrega { $piece }, que vale mais: { $by } recaptura.
review-allowed-fork = Este lance permite um garfo: { $move } ataca { $one } e { $other } ao mesmo tempo.
review-allowed-pin = Este lance permite { $move }, que ganha { $front } com uma cravada: se essa peça sair, expõe { $behind }.
review-allowed-promotion = Este lance deixa o adversário promover { $piece } em segurança, com { $move }.
review-allowed-later-promotion = Depois de { $move }, o computador prevê que o adversário promove { $piece } em { $square }.
review-allowed-material = Depois de { $move }, o computador prevê que o adversário ganha { $pieces }.

review-missed-loose = { $victim } estava sem proteção: dava para { $kind ->
        [rook] capturá-la
       *[other] capturá-lo
    } com { $move }.
review-missed-outpriced = { $move } teria capturado { $victim } com uma peça de menor valor.
review-missed-outnumbered = { $victim } tinha pouca proteção: a troca que começa com { $move } teria ganhado material.
review-missed-pinned-guard = { $move } teria capturado { $victim }: { $other } não poderia recapturar, pois exporia o rei (uma cravada).
review-missed-fork = Havia um garfo: { $move } atacaria { $one } e { $other } ao mesmo tempo.
review-missed-pin = { $move } ganharia { $front } com uma cravada: se essa peça saísse, exporia { $behind }.
review-missed-promotion = { $move } teria promovido { $piece } em segurança.
review-missed-later-promotion = Era melhor { $move }, que leva a promover { $piece } em { $square } na sequência do computador.
review-missed-material = Era melhor { $move }, que ganha { $pieces } na sequência do computador.

review-made-fork = Um garfo: este lance ataca { $one } e { $other } ao mesmo tempo.
review-made-pin = Uma cravada: { $front } está sob ataque e, se sair, expõe { $behind }.

review-some-rook = { $count ->
        [1] uma torre
       *[other] { $count } torres
    }
review-some-bishop = { $count ->
        [1] um bispo
       *[other] { $count } bispos
    }
review-some-gold = { $count ->
        [1] um general de ouro
       *[other] { $count } generais de ouro
    }
review-some-silver = { $count ->
        [1] um general de prata
       *[other] { $count } generais de prata
    }
review-some-knight = { $count ->
        [1] um cavalo
       *[other] { $count } cavalos
    }
review-some-lance = { $count ->
        [1] um lanceiro
       *[other] { $count } lanceiros
    }
review-some-pawn = { $count ->
        [1] um peão
       *[other] { $count } peões
    }

review-opening-static-rook = Torre Estática
review-opening-central-rook = Torre Central
review-opening-cheerful-central-rook = Torre Central Gokigen
review-opening-fourth-file-rook = Torre na Quarta Coluna
review-opening-third-file-rook = Torre na Terceira Coluna
review-opening-ishida = Estilo Ishida
review-opening-opposing-rook = Torre Oposta
review-opening-right-fourth-file-rook = Torre na Quarta Coluna da Direita
review-opening-sleeve-rook = Torre na Manga
review-opening-double-ranging-rook = Torre Móvel Dupla
review-opening-double-static-rook = Torre Estática Dupla
review-opening-side-pawn-capture = Captura do Peão Lateral
review-opening-bishop-exchange = Troca de Bispos
review-opening-double-wing-attack = Ataque Duplo pelas Alas
review-opening-yagura = Yagura
review-opening-gangi = Gangi

review-castle-static-anaguma = Anaguma de Torre Estática
review-castle-ranging-anaguma = Anaguma de Torre Móvel
review-castle-millennium = Milênio
review-castle-silver-crown = Coroa de Prata
review-castle-diamond-mino = Mino Diamante
review-castle-high-mino = Mino Alto
review-castle-kimura-mino = Mino de Kimura
review-castle-mino = Mino
review-castle-half-mino = Meio Mino
review-castle-tower-mino = Mino Tenshukaku
review-castle-left-mino = Mino Esquerdo
review-castle-gold-yagura = Yagura de Ouro
review-castle-silver-yagura = Yagura de Prata
review-castle-half-yagura = Meio Yagura
review-castle-yagura = Yagura
review-castle-gangi = Gangi
review-castle-bonanza = Bonanza
review-castle-elmo = Elmo
review-castle-twin-golds = Ouros Gêmeos
review-castle-right-king = Rei à Direita
review-castle-nakahara = Nakahara
review-castle-central-house = Casa Central
review-castle-boat = Barco
review-castle-crab = Caranguejo

help-lab-curve = Ajusta a curva de chances de vitória das análises a partidas do motor contra si mesmo
help-lab-curve-example = narikin lab curve partidas.txt
help-lab-curve-games = { help-lab-train-games }
help-lab-blunders = Analisa partidas entre níveis médios e confere cada erro grave com uma busca dez vezes maior
help-lab-blunders-example = narikin lab blunders --games 10
help-lab-blunders-games = Quantas partidas
lab-curve-no-scores = Estes arquivos não têm posições avaliadas.
lab-curve-fit = { $games } partidas, { $positions } posições: a melhor escala é { $fitted }; as análises usam { $used }.
lab-curve-band = Vantagem de { $low } a { $high }: as análises dizem { $said }%, as partidas deram { $scored }% ({ $positions } posições)
lab-blunders-result =
    Partidas: { $games }. Lances: { $moves }. Segundos para analisar 120 lances: { $seconds }.
    Erros graves: { $blunders }. Com busca dez vezes maior, erro ou erro grave: { $standing } ({ $share }%); ainda erro grave: { $unchanged }.
    Erros e erros graves: { $faults }. Com causa indicada: { $explained }.
