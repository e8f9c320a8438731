help-lab-puzzles = Cria problemas de mate de 1 a 11 lances a partir de partidas do motor
help-lab-puzzles-example = narikin lab puzzles partidas.txt --each 100 > problemas.tsv
help-lab-puzzles-games = { help-lab-train-games }
help-lab-puzzles-each = Para ao chegar a este número de problemas de cada tamanho
lab-puzzles-done = Partidas lidas: { $games }. Problemas: { $problems }.

puzzle-mate-in = Mate em { $length }
puzzle-title-better = Ache um lance melhor
puzzle-one = Ataque o rei sem deixar saída para ele.
puzzle-one-with-hand = Ataque o rei sem deixar saída para ele. Vale colocar a peça que está na sua mão.
puzzle-many = Dê xeque em todos os lances. A conta inclui os dois lados: são { $own } lances seus e { $theirs } da defesa.
puzzle-missed-mate = Você deixou passar um mate com o lance em vermelho ({ $words }). { $task }
puzzle-task-better = Na partida, você fez o lance em vermelho: { $words }.
puzzle-rules = Em um problema de mate (tsume), você não tem rei e todo lance seu precisa dar xeque. A defesa tem na mão todas as outras peças e pode colocá-las para bloquear.
puzzle-opponent = Adversário

puzzle-right = Certo! A defesa responde: { $words }.
puzzle-right-longer = Assim também há mate, só que mais longo. A defesa responde: { $words }.
puzzle-go-on = Ainda há mate. Encontre o próximo xeque.
puzzle-not-check = Esse lance não dá xeque. Aqui, todo lance seu precisa atacar o rei.
puzzle-unsettled = O computador não conseguiu saber se esse lance funciona, então ele não conta. Tente outro.
puzzle-mated = Xeque-mate!
puzzle-mated-longer = Contando os dois lados, foram { $taken } lances, e dá para fazer em { $length }.
puzzle-futile = Bloquear não adianta: bastaria você capturar a peça.
puzzle-wrong = Assim não dá mate
puzzle-escape-captures = { $piece } captura { $taken } em { $square }, e não há mais mate.
puzzle-escape-flees = { $piece } foge para { $square }, e não há mais mate.
puzzle-escape-blocks = { $piece } bloqueia em { $square }, e não há mais mate.
puzzle-repeats = A mesma posição aparece pela quarta vez, e quem dá xeque perpétuo perde.
puzzle-good-move = Bom lance!
puzzle-best = É o que o computador jogaria.
puzzle-as-good = Para o computador, vale quase o mesmo que o lance que ele jogaria.
puzzle-worse = Há um lance melhor
puzzle-reply = O computador responderia: { $words }.
puzzle-shown-mate = Acompanhe no tabuleiro ou reveja lance a lance.
puzzle-shown-move = A resposta: { $words }.
puzzle-hint-drop = Coloque { $piece }. Peça outra dica para ver onde.
puzzle-hint-step = Mova { $piece } de { $square }. Peça outra dica para ver o destino.
puzzle-no-hint = O computador não tem dica a partir daqui. Recomece ou veja a solução.

puzzle-retry = Tentar de novo
puzzle-solution = Solução
puzzle-next = Próximo
puzzle-skip = Pular
puzzle-restart = Reiniciar
puzzle-study = Estudar

puzzle-rating = Pontuação
puzzle-gained = Sua pontuação sobe para { $rating } (+{ $change }).
puzzle-practice = Só a primeira tentativa do dia em cada problema muda a sua pontuação.
puzzle-recent = Últimos resultados
puzzle-mark-solved = Acertou
puzzle-mark-helped = Com dica
puzzle-mark-failed = Errou
puzzle-count = Dificuldade { $grade }. Resolvidos: { $solved } de { $total }.
puzzle-kinds = Tipo de problema
puzzle-for-you = Para você
puzzle-length = Mate em
puzzle-own = Seus erros

puzzle-from-game = De uma partida sua.
puzzle-returns = { $days ->
        [1] Volta amanhã.
       *[other] Volta em { $days } dias.
    }
puzzle-retired = Este não volta mais.
puzzle-dismiss = Remover
puzzle-dismiss-question = Remover este exercício de vez?
puzzle-keep = Manter
puzzle-all-done = Tudo feito por hoje
puzzle-next-due = { $days ->
        [1] O próximo exercício é amanhã.
       *[other] O próximo exercício é daqui a { $days } dias.
    }
puzzle-own-explained = Quando você analisa uma partida sua, os mates que deixou passar e os erros graves voltam aqui como exercícios.
puzzle-to-problems = Resolver problemas
