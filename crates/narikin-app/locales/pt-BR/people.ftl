people-nameless = Ainda sem nome
people-unfit-name = O nome precisa ter de 1 a { $limit } caracteres, em uma só linha.
people-name-taken = Já existe alguém com o nome { $name }.
people-unknown = Ninguém aqui se chama { $name }. Os nomes são: { $known }.
help-narikin-person = De quem são as partidas e o progresso, num computador compartilhado
