board-name = Tabuleiro de shogi
board-instructions = Use as setas ou digite uma casa, como { SQUARE(76) }. Enter pega e solta uma peça; Esc cancela. Tab leva a um campo para digitar lances inteiros.
board-entry = Digite um lance: { SQUARE(76) }, 7776, P*55
board-entry-unreadable = Isso não parece um lance. Digite uma casa, como { SQUARE(76) }, ou um lance, como “7776”, “P-7f”, “P*5e” ou “７六歩”.
board-entry-closed = Não é possível fazer um lance agora.
board-hand =
    { $color ->
       *[black] Peças na mão das pretas
        [white] Peças na mão das brancas
    }
board-piece =
    { $color ->
       *[black] { $piece } das pretas
        [white] { $piece } das brancas
    }

# What a screen reader says of a square, after its coordinates.
board-empty = vazia
board-selected = peça selecionada
board-destination = destino possível
board-last-move = último lance
board-check = em xeque
board-mark-cause = motivo da recusa do lance
board-mark-target = alvo
board-mark-good = resposta certa
board-mark-circle = marcada com um círculo

board-promotion = Promover esta peça?
board-promote = Promover
board-keep = Não promover
