help-library-list-opening = Só partidas em que um dos lados jogou esta abertura ou variante
help-library-list-castle = Só partidas em que um dos lados fez este castelo
help-library-export-opening = { help-library-list-opening }
help-library-export-castle = { help-library-list-castle }
help-library-names = Mostra ou define os nomes com que você joga em outros sites
help-library-names-example = narikin library names ana_81 AnaShogi
help-library-names-names = Todos os seus nomes, no lugar dos que foram dados antes
help-library-review = Analisa as partidas que uma busca encontra. As já analisadas não são refeitas, e os seus erros viram exercícios
help-library-review-example = narikin library review --player ana_81 --since 2025-08
help-library-review-player = { help-library-list-player }
help-library-review-since = { help-library-list-since }
help-library-review-until = { help-library-list-until }
help-library-review-result = { help-library-list-result }
help-library-review-source = { help-library-list-source }
help-library-review-opening = { help-library-list-opening }
help-library-review-castle = { help-library-list-castle }
help-library-review-sfen = { help-library-list-sfen }
help-library-review-limit = Analisa no máximo esta quantidade, a começar pelas últimas adicionadas
help-library-review-engine = { help-review-engine }
help-library-review-effort = { help-review-effort }
help-review-effort = Quanto duram as buscas. Cada nível leva quatro vezes mais que o anterior
help-library-report = Faz um relatório das partidas de um jogador: resultados por abertura e castelo, precisão e erros mais comuns
help-library-report-example = narikin library report --player ana_81 --json
help-library-report-player = O nome completo do jogador, com ou sem graduação; por padrão, você
help-library-report-since = { help-library-list-since }
help-library-report-until = { help-library-list-until }
help-library-report-result = { help-library-list-result }
help-library-report-source = { help-library-list-source }
help-library-report-opening = { help-library-list-opening }
help-library-report-castle = { help-library-list-castle }
help-library-report-sfen = { help-library-list-sfen }
help-library-report-json = { help-library-list-json }

library-everything = Todas
library-opening = Abertura
library-opening-usual = Qualquer
library-castle = Castelo
library-castle-usual = Qualquer
library-in-notes = { $games } · { $count ->
        [0] { $count } estudos ou variantes
        [one] { $count } estudo ou variante
       *[other] { $count } estudos ou variantes
    }

report-title = Minhas partidas
report-welcome = Informe os nomes com que você joga em outros sites e importe as suas partidas. Elas são analisadas uma a uma, e esta página mostra onde você ganha e onde perde.
report-no-games = Nenhuma partida da sua biblioteca tem um desses nomes. Importe algumas, ou confira a grafia.
report-no-such-player = Nenhuma partida foi encontrada. Dê o nome completo de um jogador com --player, ou os seus com “narikin library names”.
report-settings = Nomes e datas
report-names = Meus nomes em outros sites
report-names-note = Separe os nomes com vírgulas. A graduação ou o rating depois do nome não importa. As partidas jogadas aqui também contam.
report-bad-names = Informe no máximo { $limit } nomes, cada um com até 100 caracteres.
report-progress = Partidas analisadas: { $reviewed } de { $games }
report-review = Analisar
report-pause = Pausar
report-refresh = Atualizar
report-back = Voltar às minhas partidas
report-accuracy = Precisão de { $percent }% em { $games } partidas
report-won = { $count ->
        [0] { $count } vitórias
        [one] { $count } vitória
       *[other] { $count } vitórias
    }
report-drawn = { $count ->
        [0] { $count } empates
        [one] { $count } empate
       *[other] { $count } empates
    }
report-lost = { $count ->
        [0] { $count } derrotas
        [one] { $count } derrota
       *[other] { $count } derrotas
    }
report-few = poucas para concluir
report-strong = ponto forte
report-weak = ponto fraco
report-more = Mais { $count }
report-sides = Por lado
report-openings = Minhas aberturas
report-variations = Minhas variantes
report-opponent-openings = Aberturas dos adversários
report-castles = Meus castelos
report-opponent-castles = Castelos dos adversários
report-phases = Precisão por fase
report-phases-opening = Abertura
report-phases-middle = Meio-jogo
report-phases-end = Final
report-clock = Precisão por tempo restante
report-clock-plenty = Mais da metade
report-clock-half = De um quinto à metade
report-clock-little = Menos de um quinto
report-clock-none = No byoyomi
report-months = Precisão por mês
report-winning = Posições ganhas
report-winning-won = Vencidas
report-winning-thrown = Desperdiçadas
report-thrown = Você deixou escapar { $thrown } de { $games ->
        [0] { $games } partidas
        [one] { $games } partida
       *[other] { $games } partidas
    } em que as suas chances chegaram a 90%.
report-faults = Erros mais comuns
report-faults-wait = Eles aparecem quando { $games } partidas suas tiverem sido analisadas.
report-faults-none = Nenhum erro se repetiu o bastante para ser chamado de hábito.
report-fault-count = Em { $count } de { $games } partidas analisadas
report-example = { $game }, lance { $number }
report-drill = Treinar
report-lesson = Lição
