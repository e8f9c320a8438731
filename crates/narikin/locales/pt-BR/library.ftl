help-library = Importa, lista e exporta as partidas guardadas
help-library-example =
    narikin library import ~/partidas
    narikin library list --player joao
help-library-import = Acrescenta partidas à biblioteca. As repetidas são ignoradas, e um arquivo com defeito é apontado
help-library-import-example = narikin library import ~/partidas partida.csa
help-library-import-paths = Registros em qualquer formato, pastas ou arquivos ZIP com eles, ou - para a entrada padrão
help-library-list = Lista as partidas guardadas, a partir da última acrescentada
help-library-list-example = narikin library list --since 2025 --sfen "startpos moves 7g7f 3c3d"
help-library-list-player = Somente partidas com estas palavras no nome de um jogador ou no evento
help-library-list-since = Somente partidas a partir deste ano, mês ou dia: 2025, 2025-08, 2025-08-30
help-library-list-until = Somente partidas até o fim deste ano, mês ou dia
help-library-list-result = Somente partidas com este vencedor, empatadas ou sem resultado
help-library-list-source = Somente partidas jogadas aqui, partidas importadas ou estudos
help-library-list-sfen = Somente partidas que chegaram a esta posição: um SFEN ou “startpos moves 7g7f …”
help-library-list-limit = Lista no máximo esta quantidade
help-library-list-json = Imprime JSON
help-library-export = Grava partidas guardadas em um arquivo: todas, as indicadas ou as que uma busca encontrar
help-library-export-example =
    narikin library export 42 --to csa -o partida.csa
    narikin library export -o todas.zip
help-library-export-ids = Os números que “library list” mostra
help-library-export-player = Somente partidas com estas palavras no nome de um jogador ou no evento
help-library-export-since = Somente partidas a partir deste ano, mês ou dia: 2025, 2025-08, 2025-08-30
help-library-export-until = Somente partidas até o fim deste ano, mês ou dia
help-library-export-result = Somente partidas com este vencedor, empatadas ou sem resultado
help-library-export-source = Somente partidas jogadas aqui, partidas importadas ou estudos
help-library-export-sfen = Somente partidas que chegaram a esta posição: um SFEN ou “startpos moves 7g7f …”
help-library-export-to = O formato. jkf guarda tudo
help-library-export-output = O arquivo de saída; por padrão, a saída padrão. Um nome terminado em .zip gera um pacote com um arquivo por partida

library-added = { $count ->
        [0] { $count } partidas acrescentadas
        [one] { $count } partida acrescentada
       *[other] { $count } partidas acrescentadas
    }
library-duplicates = { $count ->
        [0] { $count } já estavam na biblioteca
        [one] { $count } já estava na biblioteca
       *[other] { $count } já estavam na biblioteca
    }
library-refused = { $count ->
        [0] { $count } não puderam ser lidas
        [one] { $count } não pôde ser lida
       *[other] { $count } não puderam ser lidas
    }
library-some-refused = Não foi possível ler algumas partidas. Todas as outras estão na biblioteca.
library-none-found = Nenhuma partida foi encontrada.
library-no-such-game = A biblioteca não tem a partida { $id }.
library-switched = { $count ->
        [0] { $count } partidas não cabem em Shift_JIS e foram gravadas como { $other }, em UTF-8.
        [one] { $count } partida não cabe em Shift_JIS e foi gravada como { $other }, em UTF-8.
       *[other] { $count } partidas não cabem em Shift_JIS e foram gravadas como { $other }, em UTF-8.
    }
library-large-file = O arquivo passa de { $limit } MiB, então o Narikin não consegue lê-lo de volta inteiro. Exporte para um .zip para evitar isso.

library-untitled-game = Partida { $id }
library-untitled-study = Estudo { $id }
library-games = { $count ->
        [0] { $count } partidas
        [one] { $count } partida
       *[other] { $count } partidas
    }
library-moves = { $count ->
        [0] { $count } lances
        [one] { $count } lance
       *[other] { $count } lances
    }
library-result-black = Pretas venceram
library-result-white = Brancas venceram
library-result-draw = Empate
library-result-none = Sem resultado
library-scored-black = pretas venceram { $count }
library-scored-white = brancas venceram { $count }
library-scored-draw = { $count ->
        [0] { $count } empates
        [one] { $count } empate
       *[other] { $count } empates
    }
library-scored-none = { $count } sem resultado
