record-at = Linha { $line }, “{ $text }”: { $why }
record-empty = Não há nada para ler: está vazio.
record-unknown-format = Isto não é um registro de shogi. Os formatos aceitos são KIF, KI2, CSA, JKF, USI, SFEN, USEN, BOD, links que trazem uma posição e listas de lances como “P-76 P-34”.
record-unexpected = Este texto não faz sentido aqui.
record-move-number = Aqui deveria vir o lance { $number }. Há lances faltando ou repetidos.
record-after-end = Isto encerra a partida, mas ainda há lances depois.
record-variation = Esta variante substitui um lance que não existe na sequência anterior.
record-unclosed = Este parêntese ou chave não foi fechado.
record-diagram = A posição inicial está danificada ou incompleta.
record-no-turn = Falta uma linha com + ou - para dizer quem começa.
record-handicap = Este handicap é desconhecido, e não há diagrama da posição.
record-json = O JSON está danificado ou não é JKF.
record-link = Este link não traz em si uma posição nem uma partida, e o Narikin nunca acessa a internet para buscá-las. Abra-o no navegador e baixe o registro.
record-several-games = Há mais de uma partida aqui. Cole apenas uma.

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
record-unknown-end = O termo de encerramento “{ $word }” é desconhecido. Ele foi mantido como está; confira o resultado.
record-ambiguous-date = A data “{ $text }” pode ser lida de mais de uma forma. Ela foi mantida como texto, e a partida fica sem data. Escreva o ano primeiro, como em 2020/12/31.
record-undecodable = Alguns caracteres de um nome ou comentário estão danificados e aparecem como �.

record-limit-bytes = O arquivo passa do limite de { $limit } MiB. Divida-o em arquivos menores.
record-limit-moves = Uma partida pode ter até { $limit } lances, contando as variantes.
record-limit-line = Uma sequência pode ter até { $limit } lances.
record-limit-headers = Uma partida pode ter até { $limit } cabeçalhos.
record-limit-nesting = Em JKF, as variantes podem ter até { $limit } níveis. O KIF não tem esse limite.

record-unencodable = O formato { $format } usa Shift_JIS, que não tem “{ $character }”. Use { $other }, que é em UTF-8.
record-changed-characters = O Shift_JIS não tem ☗ ☖ 〜 − ¥ ‾; onde apareciam, foram trocados por ▲ △ ～ － ￥ ￣. O formato { $other } os mantém.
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

record-readers-kifu = A escolha mais segura. Abre no lishogi, no ShogiHome, no Kifu for JS e na maioria dos outros programas.
record-readers-kif = Para programas japoneses antigos, que não leem UTF-8.
record-readers-csa22 = Para programas e servidores de shogi por computador. Também abre no lishogi, no ShogiHome e no Kifu for JS.
record-readers-ki2u = Os lances como saem nos jornais japoneses. Abre no ShogiHome e no Kifu for JS, mas não no lishogi.
record-readers-ki2 = Os lances como saem nos jornais japoneses, para programas japoneses antigos.
record-readers-jkf = O único formato que guarda tudo. Abre no Narikin, no ShogiHome e no Kifu for JS.
record-readers-csa = Guarda frações de segundo e abre no ShogiHome. Para o lishogi ou o Kifu for JS, escolha CSA 2.2.
record-readers-usi = Uma linha com os lances, para motores e scripts. Também abre no ShogiHome.
record-readers-usen = Uma linha curta, como a dos links do ShogiHome e do Shogi Playground.
record-readers-western = Para pessoas lerem, numa mensagem ou num fórum. O Narikin também lê.

record-standard-input = entrada padrão
record-cannot-read = Não foi possível ler { $file }: { $why }
record-io-not-found = o arquivo ou a pasta não existe.
record-io-denied = permissão negada.
record-io-folder = é uma pasta.
record-io-full = o disco está cheio.
