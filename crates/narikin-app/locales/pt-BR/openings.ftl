review-opening-bishop-exchange-ranging = Torre Móvel com Troca de Bispos
review-opening-tempo-loss-exchange = Troca de Bispos com Perda de Tempo
review-opening-demon-slayer = Matador de Demônios
review-opening-wrong-diagonal-bishop = Bispo na Diagonal Trocada
review-opening-ureshino = Estilo Ureshino
review-opening-left-anaguma = Torre Central com Anaguma à Esquerda
review-opening-quick-ishida = Ishida Rápido
review-opening-true-ishida = Ishida Completo
review-opening-tateishi = Estilo Tateishi
review-opening-fujii-system = Sistema Fujii
review-opening-super-speed = Prata Ultrarrápido
review-opening-left-silver-rush = Ataque Rápido do Prata Esquerdo
review-opening-pawn-45-rush = Ataque Rápido do Peão em 45
review-opening-aono = Estilo Aono
review-opening-rook-85 = Peão Lateral, Torre em 85
review-opening-bishop-45 = Peão Lateral, Bispo em 45
review-opening-twisting-rook = Torre Torcida
review-opening-knight-rush = Troca de Bispos com Cavalo Rápido
review-opening-climbing-silver = Prata Escalador
review-opening-rapid-silver = Prata de Avanço Rápido
review-opening-reclining-silver = Prata Reclinado
help-book = Lê, registra e grava livros de aberturas no formato do YaneuraOu
help-book-example = narikin book add ~/books/standard_book.db
help-book-show = Mostra os lances de um livro em uma posição: lance, resposta, avaliação, profundidade e contagem
help-book-show-example = narikin book show standard_book.db --sfen "startpos moves 7g7f"
help-book-show-file = O livro, um arquivo .db
help-book-show-sfen = A posição; por padrão, a inicial
help-book-show-json = { help-library-list-json }
help-book-add = Oferece um livro no tabuleiro de estudo. Ele fica onde está e pode ter qualquer tamanho
help-book-add-example = narikin book add standard_book.db --name Standard
help-book-add-file = { help-book-show-file }
help-book-add-name = O nome do livro; por padrão, o do arquivo
help-book-list = Lista os livros adicionados
help-book-list-example = narikin book list
help-book-remove = Esquece um livro. O arquivo não é apagado
help-book-remove-example = narikin book remove Standard
help-book-remove-name = O nome que “book list” mostra
help-book-export = Faz um livro com partidas e estudos guardados: todos, os indicados ou os que uma busca encontra
help-book-export-example = narikin book export --min-games 3 -o user_book1.db
help-book-export-ids = { help-library-export-ids }
help-book-export-player = { help-library-list-player }
help-book-export-since = { help-library-list-since }
help-book-export-until = { help-library-list-until }
help-book-export-result = { help-library-list-result }
help-book-export-source = { help-library-list-source }
help-book-export-opening = { help-library-list-opening }
help-book-export-castle = { help-library-list-castle }
help-book-export-sfen = { help-library-list-sfen }
help-book-export-moves = Quantos lances de cada partida entram. Um estudo, ou um registro sozinho, entra inteiro
help-book-export-min-games = Deixa de fora os lances jogados em menos partidas que isto
help-book-export-check = Avalia cada lance com uma busca de tantos nós e deixa de fora os que perdem 200 ou mais
help-book-export-output = O arquivo a gravar; por padrão, a saída padrão

book-heading = Livros
book-ours = Livro do Narikin
book-ours-note = Quantas vezes amadores jogaram cada lance, e a avaliação do motor para as pretas.
book-upload = Adicionar livro
book-export = Baixar como livro
book-export-library = A biblioteca como livro
book-note = Os livros são arquivos .db do YaneuraOu, de até { $limit } MB. Eles aparecem no explorador do tabuleiro de estudo.
book-note-large = Adicione um maior com “narikin book add ARQUIVO”.
book-added = O livro { $name } agora está no tabuleiro de estudo.
book-unknown = Nenhum livro se chama { $name }.
book-written = { $count ->
        [0] { $count } posições gravadas
        [one] { $count } posição gravada
       *[other] { $count } posições gravadas
    }
book-left-out = O registro { $id } está danificado e ficou de fora.
book-not-a-book = { $file } não é um livro no formato .db do YaneuraOu: não tem nenhuma linha que comece com “sfen”.
book-too-large = Só é possível enviar livros de até { $limit } MB. O programa instalado abre livros maiores com “narikin book add”.
book-too-many = Você pode guardar { $limit } livros enviados. Apague um antes.
book-at-line = Linha { $number }
book-at-byte = A linha no byte { $number }
book-unreadable = { $place }: isto não pode ser lido e é ignorado: { $text }
book-illegal = { $place }: este lance é ilegal e é ignorado: { $text }
book-bad-position = { $place }: isto não é uma posição, e os lances dela são ignorados: { $text }
book-more-damage = { $count ->
        [0] Mais { $count } linhas estão danificadas
        [one] Mais uma linha está danificada
       *[other] Mais { $count } linhas estão danificadas
    }.

explorer-source = O que explorar
explorer-library = A biblioteca
explorer-mine = Minhas partidas
explorer-studies = Meus estudos
explorer-count = Vezes jogado
explorer-value = Avaliação para as pretas
explorer-not-in-book = Este livro não tem esta posição.

repertoire-page = Aberturas
repertoire-heading = Meus repertórios
repertoire-none = Um repertório é um estudo com as aberturas que você pretende jogar. Faça os lances no tabuleiro de estudo, com uma variante para cada resposta que você espera, e escolha “Usar como repertório” acima deles.
repertoire-begin = Abrir o tabuleiro de estudo
repertoire-use = Usar como repertório
repertoire-explained = Você treina os seus lances, e o programa joga os do adversário. Cada linha volta até você aprendê-la.
repertoire-side = Meu lado
repertoire-neither = Nenhum
repertoire-lines = { $count ->
        [0] { $count } linhas
        [one] { $count } linha
       *[other] { $count } linhas
    }
repertoire-due = { $count } para hoje
repertoire-next-due = a próxima em { $days ->
        [0] { $days } dias
        [one] { $days } dia
       *[other] { $days } dias
    }
repertoire-learnt = tudo aprendido
repertoire-next = Próxima linha
repertoire-status = Seu repertório
repertoire-task = Jogue o lance que você preparou.
repertoire-reply = O adversário joga: { $words }. Continue.
repertoire-wrong = Fora do seu repertório
repertoire-other-line = Esse lance também está no seu repertório, mas esta linha segue com outro.
repertoire-solved = Linha completa
repertoire-shown = O seu repertório tem: { $words }.
repertoire-departures = Onde as minhas partidas saíram do repertório
repertoire-no-games = Ainda não há partidas suas com esse lado. Você já informou os seus nomes?
repertoire-left-me = Você saiu no lance { $number }, com { $played }. Tinha preparado { $known }.
repertoire-left-opponent = O adversário saiu no lance { $number }, com { $played }. Você esperava { $known }.
repertoire-left-none = Ninguém saiu: ele foi seguido até o fim da linha ou da partida, no lance { $number }.
repertoire-left-elsewhere = Esta partida não passou por nenhuma posição do seu repertório.
repertoire-plan = Treinar { $count ->
        [0] { $count } linhas
        [one] { $count } linha
       *[other] { $count } linhas
    } do seu repertório
repertoire-plan-note = As aberturas que você preparou

analysis-title = Ajustes do motor
analysis-lines = Linhas a mostrar
analysis-threads = Threads
analysis-threads-usual = O padrão do motor
analysis-effort = Esforço das análises de partida
analysis-effort-quick = Rápido (um quarto do tempo)
analysis-effort-usual = Normal
analysis-effort-deep = Profundo (4 vezes o tempo)
analysis-effort-deepest = Máximo (16 vezes o tempo)
analysis-quoted = Adicionar esta linha aos lances e percorrê-la
