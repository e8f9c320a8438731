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
library-duplicate = { $number ->
        [1] { $file }
       *[other] { $file }, partida { $number }
    }: ignorada, pois já está guardada com o nº { $id }, { $title }.
library-warning = { $number ->
        [1] { $file }
       *[other] { $file }, partida { $number }
    }: { $text }
library-remarks = Repetidas e avisos
library-damaged = A partida nº { $id } está danificada e ficou de fora ({ $cause }). Para recuperá-la, importe o arquivo original.
library-damaged-file = PARTIDAS DANIFICADAS.txt
library-behind = Podem faltar as últimas partidas jogadas aqui, porque no momento não é possível salvar nada ({ $cause }).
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

library-welcome = Suas partidas ficam guardadas aqui
library-welcome-lead = Toda partida que você joga é salva automaticamente. Você também pode trazer partidas do Shogi Wars, do 81Dojo, do lishogi e de outros programas.
library-search = Buscar
library-player = Jogador ou título
library-by-position = Por posição
library-filters = Data, resultado, abertura e ordem
library-since = De
library-until = Até
library-bad-date = “{ $text }” não é uma data. Escreva assim: 2025-08-30.
library-result = Resultado
library-result-usual = Qualquer
library-source = Tipo
library-source-usual = Todos
library-source-played = Jogadas aqui
library-source-imported = Importadas
library-source-study = Estudos
library-order = Ordem
library-order-usual = Recém-chegadas
library-order-date = Data da partida
library-is-played = Jogada aqui
library-is-study = Estudo
library-page = Página { $page } de { $pages }
library-previous = Anterior
library-next = Próxima

library-in-position = O que se jogou nesta posição
library-never-reached = Nenhuma partida da sua biblioteca chegou a esta posição.
library-study-position = Estudar esta posição
library-other-position = Montar outra
library-any-position = Limpar

library-delete = Excluir
library-restore = Restaurar
library-bin = Lixeira
library-bin-empty = A lixeira está vazia. As partidas excluídas ficam aqui até você esvaziá-la.
library-empty-bin = Esvaziar a lixeira
library-empty-found = Apagar as encontradas
library-empty-question = { $count ->
        [1] Apagar { $count } partida para sempre?
       *[other] Apagar { $count } partidas para sempre?
    }
library-back = Voltar às partidas
library-cancel = Cancelar
library-close = Fechar

library-import = Importar
library-import-title = Importar partidas
library-drop = Solte arquivos ou pastas aqui
library-choose-files = Escolher arquivos
library-choose-folder = Escolher uma pasta
library-formats = KIF, KI2, CSA, JKF, USI, SFEN, USEN, BOD, listas de lances e arquivos ZIP com eles
library-paste = Ou cole uma partida
library-pasted = Texto colado
library-problems = O que não pôde ser lido
library-open = Abrir a partida
library-export = Exportar
library-download = Baixar
library-format = Formato do registro
library-archive-note = Um ZIP com um arquivo para cada partida encontrada. Só o JKF guarda tudo; CSA e USI não têm variantes. Uma partida que não caiba em Shift_JIS é gravada em UTF-8.
