help-engines = Registra seus motores USI, para jogar contra eles e analisar com eles
help-engines-example =
    narikin engines add yane ./YaneuraOu --option Threads=4
    narikin engines list
help-engines-add = Confere se um programa fala USI e o registra
help-engines-add-example =
    narikin engines add fairy fairy-stockfish
    narikin engines add yane ./YaneuraOu --option Threads=4 --option USI_Hash=1024
    narikin engines add gps gpsusi --option BookDepth=0 -- -N 1
help-engines-add-name = O nome que você quer dar a ele
help-engines-add-program = O arquivo dele, ou um comando do PATH
help-engines-add-option = Define uma das opções dele; pode ser repetido
help-engines-add-replace = Substitui um motor de mesmo nome
help-engines-add-args = Argumentos para o programa
help-engines-list = Mostra os motores registrados
help-engines-list-example = narikin engines list --json
help-engines-list-json = Imprime em JSON
help-engines-remove = Esquece um motor; os arquivos e as partidas dele ficam
help-engines-remove-example = narikin engines remove fairy
help-engines-remove-name = O nome do motor

engines-checking = Iniciando { $engine } para conferir…
engines-added = Motor { $engine } registrado ({ $title }). Agora você pode escolhê-lo como adversário, no tabuleiro de estudo ou para uma análise.
engines-removed = Motor { $engine } removido.
engines-none = Nenhum motor registrado. Adicione um com: narikin engines add NOME PROGRAMA
engines-unregistered = Não há motor registrado com o nome “{ $engine }”. Veja “narikin engines list”.
engines-bad-name = “{ $engine }” não serve como nome de motor. Comece com uma letra, use até { $limit } caracteres e evite “human”, “narikin” e níveis.
engines-name-taken = Já existe um motor chamado “{ $engine }”. Acrescente --replace para substituí-lo.
engines-bad-option = Escreva a opção “{ $text }” como NOME=VALOR, em uma só linha.
engines-known-options = { $failure } As opções dele são: { $text }
engines-bad-value = A opção { $name } do motor { $engine } aceita estes valores: { $text }
engines-other-rules = O motor { $engine } só conhece as regras oficiais.
engines-illegal-move = O motor { $engine } respondeu “{ $text }”, o que as regras não permitem aqui.
engines-crashed = A busca falhou por um erro do Narikin. Tente de novo.
engines-store = Não foi possível ler ou salvar a configuração do motor { $engine }: { $text }
engines-last-words = { $failure } Última mensagem dele: “{ $text }”
engines-loading = O motor { $engine } está carregando. O relógio dele espera.
engines-retrying = { $failure } Sua partida está salva, e vamos tentar o motor de novo.
