lan-ready = Os convidados se conectam a { $address }. Comece uma partida com um amigo por Wi-Fi para ver o link e o código QR.
lan-off = O jogo por Wi-Fi está desligado. Quem está no computador pode ligá-lo em “Noite de clube”, no menu no alto à direita.
lan-no-network = Este computador não está em nenhuma rede. Conecte-o a um Wi-Fi ou ao roteador de um celular e recarregue a página.
lan-not-ours = { $address } não é um endereço deste computador. Use apenas --lan para atender em todos.
lan-forbidden = Convidados só podem abrir o link da própria partida, ou o clube enquanto estiver aberto. Peça o código QR a quem convidou você.
lan-failed = Algo deu errado no computador de quem convidou você. Tente de novo.
lan-too-fast = Pedidos demais. Espere um instante e tente de novo.
lan-gone = O anfitrião apagou esta partida, por isso ela não pode continuar.
lan-offline = A conexão caiu. A partida está salva, e esta página continua assim que a conexão voltar.
lan-needs-agreement = Os dois jogadores precisam concordar com isso. Peça na página da partida, no navegador.

seat-opponent = Adversário
terms-network = Partida em rede nº { $number }
game-invite = Convidar
game-follow = Ir para a revanche

invite-heading = Convide um amigo
invite-play = Para jogar
invite-watch = Para assistir
invite-play-note = Aponte a câmera de um celular que esteja na mesma rede. Quem tiver este link joga deste lado.
invite-watch-note = Com este link, qualquer pessoa na mesma rede acompanha a partida, sem poder jogar.
invite-qr = Código QR do link
invite-link = Link
invite-copy = Copiar
invite-copied = Copiado
invite-close = Fechar
invite-trouble = Não abre?
invite-trouble-note = Confira se os dois estão no mesmo Wi-Fi e se o firewall deste computador permite o Narikin. Algumas redes públicas isolam os aparelhos: nesse caso, use o roteador de um celular.
invite-other-address = Este computador também está em outra rede. Para usá-la: narikin serve --lan={ $address }

company-away = Sem conexão
company-opponent = Seu adversário não está conectado.
company-side = As { $color } não estão conectadas.
company-both = Os jogadores não estão conectados.
company-clocks-wait = { $absent } Os relógios esperam pelos dois.

offer-takeback-received = { $count ->
        [1] Seu adversário pede para desfazer o lance dele.
       *[other] Seu adversário pede para desfazer o lance dele e a sua resposta.
    }
offer-takeback-sent = Você pediu para desfazer o seu lance.
offer-takeback-declined = Seu adversário não aceitou desfazer o lance.
offer-rematch-received = Seu adversário propõe uma revanche.
offer-rematch-sent = Você propôs uma revanche.
offer-rematch-declined = Seu adversário recusou a revanche.
offer-agree = Aceitar
offer-decline = Recusar
offer-withdraw = Cancelar
