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
review-how-to = Percorra a partida ou toque no gráfico. Para saber se um lance serviria, faça-o no tabuleiro.
review-arrow-better = O melhor lance
review-arrow-follows = O lance jogado, ou a resposta que ele permite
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
review-bad-move = Isso não é um lance.
review-not-while-playing = Esta partida contra um convidado ainda está em andamento. A análise fica para quando ela terminar.
review-welcome = { $count ->
        [0] { $who ->
        [you] Você não cometeu
        [black] As pretas não cometeram
       *[white] As brancas não cometeram
    } nenhum erro.
        [1] Um momento pesou mais para { $who ->
        [you] você
        [black] as pretas
       *[white] as brancas
    }. Procure o lance melhor antes de ver o porquê.
       *[other] { $count } momentos pesaram mais para { $who ->
        [you] você
        [black] as pretas
       *[white] as brancas
    }. Em cada um, procure o lance melhor antes de ver o porquê.
    }
review-begin = Começar
review-whose = De quem são os momentos
review-ask-title = Lance { $number }: ache um melhor
review-ask-better = { $who ->
        [you] Você jogou
        [black] As pretas jogaram
       *[white] As brancas jogaram
    } { $move }, a seta vermelha. Faça um lance melhor no tabuleiro.
review-ask-mate = Havia um mate, mas { $who ->
        [you] você jogou
        [black] as pretas jogaram
       *[white] as brancas jogaram
    } { $move }, a seta vermelha. Dê o primeiro xeque no tabuleiro.
review-same-move = Esse é o lance da partida. Procure outro.
review-found = Isso! O lance era { $move }. Na partida:
review-found-another = Isso! { $move } também serve. Na partida:
review-show-answer = Ver a resposta
review-why = Por quê?
review-why-not = Por que não { $move }?
review-try-another = Testar outro lance
review-invitation = Faça qualquer lance no tabuleiro e veja o que o computador acha dele.
review-next-moment = Próximo momento
review-conclude = Concluir
review-well-done = Boa jogada
review-to-practise = Para treinar:
review-lesson = Lição
review-puzzles = Problemas
review-after = Após { $move }
review-instead-of = Em vez disso
review-and-time = { $chances } · Tempo: { $time }
review-times = Tempo de cada lance, até { $longest }
review-line-better = Melhor em vez dele
review-line-follows = Depois do lance jogado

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
review-mate-in-unblocked = mate em { $length } (sem contar bloqueios inúteis)
review-mate-blocks-delay = um mate que os bloqueios só adiam
review-forced-mate = um mate forçado

review-better = Era melhor { $move } ({ $words }).
review-holds-out = Dava para resistir mais com { $move } ({ $words }).
review-no-cause = As chances de vitória caem de { $before } para { $after }.
review-no-cause-reply = O adversário responde { $move }, e as chances de vitória caem de { $before } para { $after }.
review-foul = Um lance ilegal perde a partida. { $why }
review-ends-game = Este lance encerra a partida. { $how }
review-hangs-king = Este lance deixa o rei exposto: { $move } o captura.
review-missed-king = Bastava capturar o rei com { $move } para vencer.
review-missed-mate = { $who ->
        [you] Você tinha
        [black] As pretas tinham
       *[white] As brancas tinham
    } { $mate }, começando por { $move }.
review-allows-mate = Este lance permite { $mate }, começando por { $move }.
review-ignores-mate = O adversário já ameaçava mate, e não dava tempo para isso: agora há { $mate }, começando por { $move }.
review-hastens-mate = A partida já estava perdida, mas este lance cai direto em { $mate }, começando por { $move }.
review-faces-mate = Agora o adversário tem { $mate }, começando por { $move }.
review-threatens-mate = Este lance ameaça { $mate }, começando por { $move }.
review-fault-threatens = { $played } até ameaça { $mate }, começando por { $move }.

review-allowed-loose = Este lance deixa { $victim } sem proteção: { $by } pode { $kind ->
        [rook] capturá-la
       *[other] capturá-lo
    }.
review-allowed-outpriced = Este lance deixa { $by } capturar { $victim }, que vale mais.
review-allowed-outnumbered = { $victim } tem pouca proteção: o adversário captura com { $move } e sai ganhando na troca.
review-allowed-pinned-guard = Este lance deixa { $by } capturar { $victim }. Por causa da cravada, { $other } não pode capturar de volta.
review-allowed-trade = A troca sai cara: ganha { $other }, mas perde { $piece }, porque { $by } captura de volta.
review-allowed-fork = Este lance permite um garfo: { $move } ataca { $one } e { $other } ao mesmo tempo.
review-allowed-pin = Vem { $move }, e a cravada custa { $front }: se essa peça sair, expõe { $behind }.
review-allowed-trap = { $placed } fica sem saída: depois de { $line }, não tem nenhuma casa segura.
review-allowed-material = Este lance perde material. Com { $line }, o adversário ganha { $pieces }.
review-allowed-promotion = Agora o adversário promove { $piece } sem risco: { $line }.
review-allowed-breakthrough = A torre adversária rompe a coluna { $file }: { $line }.
review-allowed-gap = Fica um buraco em { $square }, e o adversário coloca { $piece } ali: { $line }.
review-allowed-dangling-pawn = O adversário pendura um peão em { $square } e faz um tokin: { $line }.
review-allowed-striking-pawn = { $placed } leva um golpe de peão na cabeça: { $line }.
review-allowed-pawn-sacrifice = O adversário entrega um peão para tirar do lugar { $placed }: { $line }.
review-allowed-pawn-clash = Os peões da coluna { $file } estão frente a frente, e agora o adversário captura primeiro: { $line }.
review-allowed-harassment = O adversário ganha um tempo atacando { $placed }, que precisa sair: { $line }.
review-allowed-checks = O rei fica exposto a xeques: { $line }.
review-allowed-unguarding = Só { $piece } vigiava a casa { $square }, e agora o adversário entra ali: { $line }.
review-allowed-pawn-break = O adversário abre a briga na coluna { $file } com um peão: { $line }.
review-allowed-invasion = O adversário invade o campo com { $piece }, em { $square }: { $line }.
review-allowed-exchange = O adversário leva { $placed } em troca de uma peça mais barata: { $line }.
review-allowed-siege = O adversário vai para cima do castelo e ataca { $placed }: { $line }.
review-allowed-sacrifice = O adversário pode sacrificar { $placed } para manter o ataque: { $line }.
review-allowed-straying = O rei vai para { $square }, e ali leva xeque: { $line }.
review-allowed-sparing = Faltou capturar { $placed }. Agora essa peça tem tempo de jogar: { $line }.
review-allowed-invitation = Capturar o peão ajuda o adversário, que recaptura e assim leva { $piece } até { $square }: { $line }.
review-allowed-giveaway = Este lance entrega { $placed }: o adversário captura com { $line }, e nada vem logo em troca.
review-allowed-breach = O castelo cede. O adversário captura { $placed }, que guarda o rei: { $line }.
review-allowed-threat = O ataque chega ao rei: depois de { $line }, o adversário ameaça mate.
review-allowed-slow = Lento demais para a corrida: depois de { $line }, o adversário já ameaça mate.
review-allowed-desertion = { $piece } se afasta do rei e larga a casa { $square }. É por ali que o adversário entra: { $line }.
review-allowed-uncastled = A briga começa com o rei ainda em { $square }, fora do castelo, e ele logo leva xeque: { $line }.
review-allowed-gift = O adversário ganha { $some }, justo a peça que lhe faltava na mão: { $line }.
review-allowed-chase = O xeque só empurra o rei para { $square }, onde ele tem mais espaço para fugir.
review-allowed-tempo = Este lance perde tempo: o adversário ataca { $placed }, que precisa sair de novo ({ $line }).

review-missed-loose = Dava para capturar de graça { $victim }, com { $move }.
review-missed-outpriced = Dava para capturar { $victim } com uma peça mais barata: { $move }.
review-missed-outnumbered = Dava para sair ganhando na troca com { $move }: { $victim } tinha pouca proteção.
review-missed-pinned-guard = Dava para capturar { $victim } com { $move }. Por causa da cravada, { $other } não poderia capturar de volta.
review-missed-fork = Havia um garfo: { $move } atacaria { $one } e { $other } ao mesmo tempo.
review-missed-pin = Havia uma cravada: { $move } ganharia { $front }, que não pode sair sem expor { $behind }.
review-missed-trap = Dava para prender { $placed }: depois de { $line }, não sobra nenhuma casa segura.
review-missed-material = Dava para ganhar { $pieces }: { $line }.
review-missed-promotion = Dava para promover { $piece } sem risco: { $line }.
review-missed-breakthrough = Dava para romper a coluna { $file } com a força da torre: { $line }.
review-missed-gap = Havia um buraco em { $square }, no campo adversário, bom para colocar { $piece }: { $line }.
review-missed-dangling-pawn = Era hora de pendurar um peão em { $square } e fazer um tokin: { $line }.
review-missed-striking-pawn = Era hora de golpear { $placed } com um peão na cabeça: { $line }.
review-missed-pawn-sacrifice = Valia entregar um peão para tirar do lugar { $placed }: { $line }.
review-missed-pawn-clash = Os peões da coluna { $file } estavam frente a frente, e era hora de capturar: { $line }.
review-missed-harassment = Dava para ganhar um tempo atacando { $placed }, que teria de sair: { $line }.
review-missed-checks = Dava para caçar o rei adversário com xeques: { $line }.
review-missed-haste = O lance é bom, mas veio cedo demais. A ordem certa era { $line }.
review-missed-pawn-break = Era hora de abrir a briga na coluna { $file } com um peão: { $line }.
review-missed-invasion = Era hora de colocar { $piece } no campo adversário: { $line }.
review-missed-exchange = Dava para levar { $placed } em troca de uma peça mais barata: { $line }.
review-missed-siege = Era hora de atacar { $placed }, que guarda o rei: { $line }.
review-missed-sacrifice = Valia sacrificar { $placed } para manter o ataque: { $line }.
review-missed-waste = Era melhor guardar { $piece } da mão para a casa { $square }: { $line }.
review-missed-breach = Dava para abrir o castelo, capturando { $placed }, que guardava o rei: { $line }.
review-missed-threat = Havia um ataque mais rápido: { $line } já ameaçaria mate.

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

review-theme-hangs-piece = Peça desprotegida
review-theme-missed-capture = Captura perdida
review-theme-fork = Garfo
review-theme-pin = Cravada
review-theme-trapped-piece = Peça presa
review-theme-loses-material = Perda de material
review-theme-missed-material = Material a ganhar
review-theme-uneven-trade = Troca desigual
review-theme-sacrifice = Sacrifício
review-theme-wasted-drop = Peça da mão desperdiçada
review-theme-bad-exchange = Peça que não se entrega
review-theme-allows-promotion = Promoção cedida
review-theme-missed-promotion = Promoção perdida
review-theme-rook-breakthrough = A torre rompe a coluna
review-theme-drop-gap = Buraco no campo
review-theme-pawn-tactic = Tática de peão
review-theme-loses-time = Perda de tempo
review-theme-unguarded-square = Casa sem guarda
review-theme-pawn-clash = Peões frente a frente
review-theme-move-order = Ordem dos lances
review-theme-king-hunt = Rei exposto
review-theme-defender-leaves = Defensor fora do castelo
review-theme-uncastled-king = Rei sem castelo
review-theme-castle-breach = Brecha no castelo
review-theme-slow-move = Lance lento
review-theme-allows-threat = Rei em perigo
review-theme-missed-threat = Ataque mais rápido
review-theme-chases-king = Xeque que espanta o rei
review-theme-missed-mate = Mate perdido
review-theme-allows-mate = Mate sofrido
review-theme-faces-mate = Diante do mate
review-theme-threatens-mate = Ameaça de mate
review-theme-foul = Lance ilegal
review-theme-ends-game = Fim de partida

review-practise-captures = Antes de cada lance, veja quais peças podem ser capturadas, as suas e as do adversário.
review-practise-tactics = Antes de cada lance, pergunte o que um peão ou uma peça da mão pode atacar, e se há para onde fugir.
review-practise-exchanges = Antes de trocar, conte a troca até o fim e pense no que cada lado fará com as peças na mão.
review-practise-camp = Vigie as colunas das torres e as casas sem defesa nos dois campos: é por ali que as peças entram.
review-practise-pawns = Com peões em contato ou na mão, olhe primeiro os lances de peão: são o jeito mais barato de abrir a posição.
review-practise-castle = Monte o castelo antes de atacar e mantenha ouros e pratas perto do rei.
review-practise-race = No final, conte antes de cada lance quem dá mate primeiro e, se não for você, defenda.
review-practise-mates = Resolva alguns problemas de mate por dia e feche a saída do rei antes de dar xeque.
review-practise-rules = Reveja os lances proibidos e a regra da repetição, para nenhuma partida acabar sem querer.
review-practise-comparing = Nas posições calmas, escolha dois ou três lances e imagine a melhor resposta a cada um.
review-practise-nothing = Não há erro para corrigir aqui: experimente um adversário mais forte.
review-praise-mate = Havia um mate forçado aqui, e ele não escapou.
review-praise-tactic = Bom olho para a tática: este lance ganha material.
review-praise-defence = O adversário ameaçava mate, e este lance segurou.
review-praise-punishment = O adversário errou, e este era o melhor jeito de aproveitar.
review-praise-threat = Um lance firme, que já ameaça mate.
review-praise-streak = A partir daqui, { $count } lances seguidos sem nenhum erro.
review-praise-sound = Um lance firme, que não cede nada.
review-praise-best = O mesmo lance que o computador faria.
review-repeats = { $count ->
        [1] O mesmo erro no lance { $moves }.
       *[other] O mesmo erro nos lances { $moves }.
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
help-lab-blunders-file = Analisa as partidas deste arquivo, em vez de jogá-las
help-lab-blunders-keep = { help-lab-causes-keep }
help-lab-causes = Analisa partidas e conta quantos erros recebem uma causa, e quantas vezes cada causa serviria também a um bom lance
help-lab-causes-example = narikin lab causes partidas.usi --games 20
help-lab-causes-file = { help-convert-file }
help-lab-causes-games = Só este número de partidas, a partir da primeira
help-lab-causes-keep = Guarda as buscas nesta pasta e aproveita as que já estão lá. Esvazie-a quando o motor mudar
lab-causes-count = { $part } de { $whole } ({ $share }%)
lab-causes-result =
    Partidas: { $games }.
    Erros e erros graves com causa: { $faults }.
    Momentos decisivos com causa: { $points }.
    Bons lances, com a partida em aberto, em que algum teste vale: { $sound }.
    Para cada tema: vezes em que é a causa principal; o teste vale em erros e erros graves; em bons lances.
lab-curve-no-scores = Estes arquivos não têm posições avaliadas.
lab-curve-fit = { $games } partidas, { $positions } posições: a melhor escala é { $fitted }; as análises usam { $used }.
lab-curve-band = Vantagem de { $low } a { $high }: as análises dizem { $said }%, as partidas deram { $scored }% ({ $positions } posições)
lab-blunders-result =
    Partidas: { $games }. Lances: { $moves }. Segundos para analisar 120 lances: { $seconds }.
    Erros graves: { $blunders }. Com busca dez vezes maior, erro ou erro grave: { $standing } ({ $share }%); ainda erro grave: { $unchanged }.
    Erros e erros graves: { $faults }. Com causa indicada: { $explained }.
