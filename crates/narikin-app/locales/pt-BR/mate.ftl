help-mate = Resolve problemas de mate: quem joga consegue forçar o mate dando xeque a cada lance?
help-mate-example =
    narikin mate --sfen "3sks3/9/4S4/9/9/8B/9/9/9 b S 1" --rest-in-hand
    narikin mate problema.kif --report
help-mate-file = Um registro, uma pasta de registros ou - para a entrada padrão. Um problema é resolvido desde o início; uma partida, a partir da última posição
help-mate-sfen = A posição, em vez de um arquivo
help-mate-ply = Resolve a posição depois deste número de lances do registro
help-mate-rest-in-hand = Dá ao defensor todas as peças que não aparecem, como nos problemas impressos
help-mate-quick = Para no primeiro mate encontrado, que pode não ser o mais curto
help-mate-report = Procura também outras soluções e peças sem função
help-mate-brinkmate = Procura também lances que deixam o mate inevitável (hisshi) e diz se quem joga está sob ameaça de mate, com ou sem defesa
help-mate-time = O tempo para cada problema, em segundos; 30, a menos que se use --nodes
help-mate-nodes = Quantas posições examinar em cada problema; assim a resposta é sempre a mesma
help-mate-hash = O máximo de memória para a tabela, em megabytes
help-mate-jobs = Quantos problemas resolver ao mesmo tempo; por padrão, um por núcleo
help-mate-json = Imprime JSON, uma linha por problema

mate-shortest = Mate em { $length }.
mate-quick = Mate em { $length }. Esta é a primeira sequência encontrada e pode não ser a mais curta.
mate-not-shortest = Mate em { $length }. A busca parou antes do fim, então não se sabe se esta sequência é a mais curta.
mate-already = Já é mate.
mate-none = Não há mate: o rei escapa de qualquer sequência de xeques.
mate-unknown = Indefinido: a busca parou antes de encontrar um mate ou de provar que não há.
mate-leftover = Sobra na mão: { $pieces }.
mate-no-leftover = Não sobra nenhuma peça na mão.

mate-second-solutions = Outras soluções ({ $count }):
mate-no-second-solution = Não há outra solução.
mate-branch = No lance { $ply }: { $line }
mate-branch-last = No lance { $ply }, o último, em que se costuma aceitar mais de uma opção: { $line }
mate-branch-promotion = No lance { $ply }, mudando só a promoção: { $line }
mate-branch-rejoins = No lance { $ply }, voltando depois à linha principal: { $line }
mate-piece-on = { $piece } em { $square }
mate-idle = Peças que podem sair sem mudar nada: { $pieces }.
mate-no-idle = Todas as peças do tabuleiro são necessárias.
mate-unsettled-tries = Faltou tempo para saber se estes xeques também levam ao mate ({ $count }):
mate-unsettled-pieces = Faltou tempo para saber se estas peças são necessárias: { $pieces }.

mate-brinkmate-moves = O mate fica inevitável (hisshi) com: { $moves }.
mate-no-brinkmate-move = Nenhum lance sem xeque deixa o mate inevitável (hisshi) de imediato.
mate-brinkmate-open-moves = Faltou tempo para saber se estes lances deixam o mate inevitável (hisshi): { $moves }.
mate-brinkmate-open-count = Faltou tempo para saber se { $count } lances deixam o mate inevitável (hisshi).
mate-threat = Quem joga está sob ameaça de mate: { $line }
mate-no-threat = Quem joga não está sob ameaça de mate.
mate-threat-unknown = Faltou tempo para saber se quem joga está sob ameaça de mate.
mate-in-brinkmate = Não há defesa: o mate é inevitável (hisshi).
mate-defence = Ainda há saída: { $move }.
mate-only-checks = Só um xeque poderia evitar o mate, e faltou tempo para saber se algum evita.
mate-defence-unknown = Faltou tempo para saber se há defesa.

mate-hint-game-over = Quem joga já levou mate. Use --ply para examinar uma posição anterior do registro.
mate-hint-no-king = Quem joga é quem ataca, e o outro lado não tem rei. A vez está com o lado certo?
mate-hint-empty-hand = O defensor não tem peças na mão. Se for um problema impresso, acrescente --rest-in-hand.
mate-hint-no-report = Não há relatório, porque o defensor joga primeiro.

mate-progress = { $seconds } s, { $millions } mi de posições, profundidade { $depth } (máxima { $deepest }), tabela { $table }%
mate-progress-found = { $progress }, mate em { $length } até agora
mate-empty-folder = Não há registros de partida em { $folder }.
mate-no-such-ply = { $file }: não existe o lance { $ply }; o registro termina no lance { $count }.
mate-some-refused = Não foi possível ler { $refused } de { $count } problemas.
