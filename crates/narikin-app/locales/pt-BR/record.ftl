record-at = Linha { $line }, “{ $text }”: { $why }
record-empty = Não há nada para ler: está vazio.
record-unknown-format = Isto não é um registro de shogi. Os formatos aceitos são KIF, KI2, CSA, JKF, USI, SFEN, BOD e listas de lances como “P-76 P-34”.
record-unexpected = Este texto não faz sentido aqui.
record-move-number = Aqui deveria vir o lance { $number }. Há lances faltando ou repetidos.
record-after-end = Isto encerra a partida, mas ainda há lances depois.
record-variation = Esta variante substitui um lance que não existe na sequência anterior.
record-unclosed = Este parêntese ou chave não foi fechado.
record-diagram = A posição inicial está danificada ou incompleta.
record-no-turn = Falta uma linha com + ou - para dizer quem começa.
record-handicap = Este handicap é desconhecido, e não há diagrama da posição.
record-json = O JSON está danificado ou não é JKF.

record-move-unreadable = Não é possível ler isto como um lance.
record-move-ambiguous = Mais de um lance se encaixa: { $moves }.
record-move-impossible =
    { $kind ->
        [rook] Nenhuma
       *[other] Nenhum
    } { $name } pode ir para { $square } dessa forma.
record-move-no-previous = Este lance vai para a mesma casa do anterior, mas não há lance anterior.
record-move-out-of-turn = Este lance é do outro lado, mas a vez é das { $turn }.
record-foul = O lance { $number }, { $move }, é ilegal e foi mantido como infração. { $why }

record-limit-bytes = O arquivo passa do limite de { $limit } MiB. Divida-o em arquivos menores.
record-limit-moves = Uma partida pode ter até { $limit } lances, contando as variantes.
record-limit-line = Uma sequência pode ter até { $limit } lances.
record-limit-headers = Uma partida pode ter até { $limit } cabeçalhos.
record-limit-nesting = Em JKF, as variantes podem ter até { $limit } níveis. O KIF não tem esse limite.

record-unencodable = O formato { $format } usa Shift_JIS, que não tem “{ $character }”. Use { $other }, que é em UTF-8.
record-losses = Ficou de fora, pois não cabe em { $format }: { $list }.
record-loss-moves = os lances que levam à posição
record-loss-variations = variantes
record-loss-comments = comentários
record-loss-bookmarks = marcadores
record-loss-times = tempos
record-loss-fractions = frações de segundo
record-loss-headers = nomes ou outros cabeçalhos
record-loss-ending = como a partida terminou
record-loss-rules = a regra de captura do rei

record-standard-input = entrada padrão
record-cannot-read = Não foi possível ler { $file }: { $why }
record-io-not-found = o arquivo ou a pasta não existe.
record-io-denied = permissão negada.
record-io-folder = é uma pasta.
record-io-full = o disco está cheio.
