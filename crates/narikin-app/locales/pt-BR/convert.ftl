help-convert = Converte o registro de uma partida para outro formato ou o desenha como diagrama
help-convert-example =
    narikin convert partida.csa --to kifu -o partida.kifu
    narikin convert partida.kif --to png --move 30 -o diagrama.png
help-convert-file = O registro, em qualquer formato; - lê a entrada padrão
help-convert-to = O formato de saída. kif, ki2 e csa22 (CSA 2.2) usam Shift_JIS; os outros, UTF-8
help-convert-output = O arquivo de saída; por padrão, a saída padrão
help-convert-game = Somente esta partida do arquivo, contando de 1
help-convert-move = Para após este lance; 0 é o início. sfen, bod, svg e png mostram a última posição
help-convert-pieces = As peças do diagrama
help-convert-flip = Desenha o diagrama do lado das brancas

convert-warning = aviso: { $text }
convert-in-game = Partida { $number }: { $text }
convert-which-game = O arquivo tem { $count } partidas, e um diagrama mostra só uma. Escolha-a com --game.
convert-no-such-game = Não existe a partida { $number }: o arquivo tem apenas { $count }.
convert-no-such-move = Não existe o lance { $number }: a partida tem apenas { $count }.
convert-png-on-screen = O terminal não mostra PNG. Indique um arquivo com -o.
convert-cannot-write = Não foi possível gravar { $file }: { $why }
