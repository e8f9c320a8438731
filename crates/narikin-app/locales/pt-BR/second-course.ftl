# The words of the second course, in lessons/second/. docs/lessons.md says how their keys are formed.

chapter-notation = Ler lances
chapter-notation-summary = Acompanhe uma partida na lista de lances, em um livro ou em um site japonês.

lesson-notation = Lances escritos
step-notation-step = Um lance escrito é uma peça, um sinal e uma casa. O traço quer dizer que a peça só anda até lá. A casa é a coluna e, depois, a linha.
step-notation-step-task = Jogue P-{ SQUARE(76) }.
step-notation-step-done = O adversário respondeu P-{ SQUARE(34) }. Os lances dos dois lados se escrevem do mesmo jeito, com os mesmos nomes de casas.
step-notation-capture = O x indica captura. Um + no fim quer dizer que a peça promove, e um =, que ela podia promover e não quis. Ao contrário do xadrez, o + nunca indica xeque.
step-notation-capture-task = Jogue Bx{ SQUARE(22) }+.
step-notation-capture-done = O adversário recapturou com Sx{ SQUARE(22) }. Agora cada lado tem um bispo na mão.
step-notation-drop = O asterisco indica uma reposição: a peça vem da sua mão.
step-notation-drop-task = Jogue B*{ SQUARE(45) }.
step-notation-drop-done = Isso. Dali, o bispo ataca dois peões, em { SQUARE(34) } e { SQUARE(63) }.
step-notation-which = Quando duas peças iguais podem ir para a mesma casa, o lance diz também de onde a peça sai.
step-notation-which-task = Jogue G{ SQUARE(69) }-{ SQUARE(58) }.
step-notation-which-done = Agora você já lê a lista de lances de qualquer partida sua.
step-notation-which-other = Esse ouro saiu de { SQUARE(49) }. Use o outro.

lesson-letters = As letras dos livros
step-letters-rook = Livros e sites usam a inicial de cada peça em inglês, e muitos dão letras às linhas, de a até i, como aqui. Cuidado: R é a torre (rook), e não o rei, que é K (king).
step-letters-rook-task = Jogue R-{ SQUARE(68) }.
step-letters-rook-done = Certo: R é a torre. O Narikin desenha as peças no lugar das letras, a não ser que você escolha letras nos ajustes.
step-letters-rook-king = Esse seria K-{ SQUARE(68) }. R é a torre.
step-letters-others = B é o bispo, G o ouro (gold), S o prata (silver), N o cavalo (knight), L o lanceiro e P o peão.
step-letters-others-task = Jogue P-{ SQUARE(76) }, N-{ SQUARE(77) } e L-{ SQUARE(18) }.
step-letters-others-done = Peão, cavalo e lanceiro. Fora do Japão, quase todo mundo usa essas letras.
step-letters-promoted = Um + antes da letra indica uma peça que já está promovida: +P é o tokin, +R o dragão rei e +B o dragão cavalo.
step-letters-promoted-task = Jogue +P-{ SQUARE(53) }.
step-letters-promoted-done = Isso. Avançar o peão até ali e promovê-lo seria P-{ SQUARE(53) }+.
step-letters-promoted-pawn = Esse era o peão comum. O + na frente pede o tokin.

lesson-kanji = Lances em japonês
step-kanji-square = Em japonês, a casa vem primeiro, com a linha em kanji, como à direita deste tabuleiro. Depois, a peça: 歩 peão, 香 lanceiro, 桂 cavalo, 銀 prata, 金 ouro, 角 bispo, 飛 torre, 玉 rei.
step-kanji-square-task = Jogue ▲{ SQUARE(76) }歩.
step-kanji-square-done = Coluna 7, sexta linha, peão. ▲ marca os lances das pretas, e △, os das brancas.
step-kanji-same = As brancas acabam de jogar △{ SQUARE(88) }角成, em que 成 quer dizer promover. Na recaptura, 同, “a mesma”, substitui a casa do último lance.
step-kanji-same-task = Jogue ▲同銀.
step-kanji-same-done = O prata recaptura na mesma casa. Você vai encontrar 同 em toda troca.
step-kanji-same-rook = Esse seria 同飛. A peça 銀 é o prata.
step-kanji-side = Se duas peças servem, uma palavra diz qual: 右 a da direita, 左 a da esquerda, 上 a que avança, 引 a que recua, 寄 a que anda de lado, 打 a da mão.
step-kanji-side-task = Jogue ▲{ SQUARE(58) }金右.
step-kanji-side-done = Direita e esquerda são as de quem faz o lance. Nos ajustes, você pode pedir todos os lances nessa notação.
step-kanji-side-left = Esse é 金左, o ouro da esquerda.

chapter-pawns = Táticas de peão
chapter-pawns-summary = A peça mais barata faz o trabalho mais fino.

lesson-striking-pawn = O peão que bate
step-striking-gold = Coloque um peão bem na frente de uma peça, e ela terá de reagir. É o peão que bate (tataki). Aqui, só o ouro de { SQUARE(31) } protege o cavalo contra a sua torre.
step-striking-gold-task = Tire o ouro do lugar e ganhe o cavalo.
step-striking-gold-done = Um cavalo por um peão. Quando o ouro avança, deixa de guardar as casas que estavam ao seu lado.
step-striking-gold-miss = Bata com o peão na cabeça do ouro.
step-striking-king = Não há casa de onde o seu bispo dê garfo em rei e torre. Mas, se o rei estivesse em { SQUARE(23) }, haveria uma.
step-striking-king-task = Bata no rei com o peão. Se ele capturar, dê o garfo e ganhe a torre.
step-striking-king-done = Uma torre por um peão! Um rei prudente foge em vez de capturar, e então o seu peão fica ali perto, como ponto de apoio.

lesson-joining-pawn = O peão emendado
step-joining-rook = Um peão adversário foi atraído até { SQUARE(24) }. Ofereça outro, frente a frente: é o peão emendado (tsugifu). Se ele capturar, a sua torre sai ganhando tempo.
step-joining-rook-task = Emende um peão na coluna 2 e recapture com a torre.
step-joining-rook-done = A torre ataca o ouro solto pela linha, e você ainda pode bater no prata com um peão em { SQUARE(24) }.
step-joining-dangle = Diz o provérbio: com três peões, emende e pendure. Dois deles puxam o peão do rei para a frente, e o terceiro entra no buraco que fica atrás.
step-joining-dangle-task = Coloque peões em { SQUARE(24) }, em { SQUARE(25) } e de novo em { SQUARE(24) }.
step-joining-dangle-done = Este, nenhum peão captura. Ele apoia um prata colocado em { SQUARE(23) }, bem na cabeça do rei.

lesson-focal-pawn = O peão no cruzamento
step-focal-drop = Você ataca os dois pratas. A torre adversária protege um, e o bispo, o outro. Coloque um peão onde as duas linhas se cruzam: quem o capturar fecha uma delas.
step-focal-drop-task = Ache o cruzamento e ganhe um prata.
step-focal-drop-done = O bispo capturou o peão e tapou a própria torre. Esse é o peão no cruzamento (shōten no fu).
step-focal-drop-miss = Siga a coluna da torre e a diagonal do bispo até a casa que elas têm em comum.
step-focal-push = Um peão do tabuleiro faz o mesmo serviço. De novo, cada prata tem um defensor, e desta vez a torre defende pela linha.
step-focal-push-task = Ganhe uma peça.
step-focal-push-done = Quando várias peças guardam a mesma casa, pergunte o que cada uma abandonaria indo até lá.

lesson-pawn-sacrifice = Entregar um peão
step-sacrifice-push = Um bispo em { SQUARE(55) } daria xeque, mas o peão de { SQUARE(64) } esconde a torre. Avançar um peão para ser capturado (tsukisute) abre linhas.
step-sacrifice-push-task = Ofereça um peão para limpar a diagonal. Se ele for capturado, dê o garfo e ganhe a torre.
step-sacrifice-push-done = Capturar foi um erro. Quando lhe oferecerem um peão, pergunte antes que linha ele vai abrir.
step-sacrifice-promote = Às vezes é o seu próprio peão que atrapalha. Promova-o para ser capturado (narisute): isso libera a casa dele e arrasta o rei para onde você quer.
step-sacrifice-promote-task = Dê xeque-mate em dois lances seus, ambos com xeque.
step-sacrifice-promote-done = O prata entrou justamente na casa que o peão deixou.

lesson-tokin = Fazer um tokin
step-tokin-knight = Quando o rei e os generais vão para um lado, o outro fica à mercê dos peões. Aquele cavalo está preso pelos próprios peões.
step-tokin-knight-task = Ganhe o cavalo com um peão.
step-tokin-knight-done = Um cavalo de graça. E o novo tokin ainda pode buscar o lanceiro ou caminhar até o rei.
step-tokin-centre = “Com tokin em { SQUARE(53) }, não se perde”, diz o provérbio. Dois generais guardam essa casa, mas o seu lanceiro e a sua torre estão atrás do peão.
step-tokin-centre-task = Faça um tokin e ganhe um general.
step-tokin-centre-done = O tokin atacava os dois generais, e capturá-lo custou um deles. O adversário levou só um peão.

chapter-weapons = A tática de cada peça
chapter-weapons-summary = Os golpes que os jogadores fortes veem de relance.

lesson-lance-tactics = O espeto do lanceiro
step-skewer-bishop = Duas peças na mesma coluna pedem um espeto (dengaku-zashi). O melhor é com um bispo na frente, pois ele não captura em linha reta.
step-skewer-bishop-task = Espete as duas e ganhe uma.
step-skewer-bishop-done = Se o bispo fugisse, caía a torre. Antes de espetar, veja se o adversário não tem um peão para colocar no meio.
step-skewer-king = Com o rei na frente, o espeto é um xeque, e não dá tempo de salvar quem está atrás.
step-skewer-king-task = Ganhe a torre.
step-skewer-king-done = Uma torre por um lanceiro. Crie o hábito de colocá-lo bem atrás: ele ataca igual e cobre mais casas.

lesson-knight-tactics = Os truques do cavalo
step-knight-fork = Duas peças na mesma linha, com uma casa entre elas, são alvo de cavalo. Ele ataca por cima dos peões, de onde nenhuma das duas revida.
step-knight-fork-task = Dê o garfo e saia ganhando.
step-knight-fork-done = A torre escapou, e você trocou um cavalo por um ouro. Procure essa forma também no seu próprio campo.
step-knight-joined = Dois cavalos que miram a mesma casa trabalham em dupla (tsugikei): o primeiro se entrega, e o segundo toma o lugar dele.
step-knight-joined-task = Dê xeque-mate em dois lances seus, ambos com xeque.
step-knight-joined-done = O peão só podia capturar um deles, e o seu prata cobre o buraco que ele deixou.

lesson-knight-head = A cabeça do cavalo
step-knight-prey = “Cavalo que salta demais vira comida de peão.” Ele não recua nem captura em frente, e você guarda as duas casas para onde este pode saltar.
step-knight-prey-task = Ganhe o cavalo.
step-knight-prey-done = Um cavalo por, no máximo, um peão. Antes de saltar com o seu, veja se um peão pode atacá-lo.
step-knight-bare = Mesmo em casa, o cavalo fica fraco quando some o peão da frente. Nada guarda a casa diante deste.
step-knight-bare-task = Ganhe o cavalo.
step-knight-bare-done = É por isso que se guarda a cabeça do cavalo com um prata ou com a torre.

lesson-silver-tactics = Os garfos do prata
step-silver-behind = O prata ataca nas diagonais de trás, justo onde o ouro e a torre não alcançam. Colocado atrás dos dois, ele dá um garfo (wariuchi).
step-silver-behind-task = Dê o garfo na torre e no ouro e capture um deles.
step-silver-behind-done = Um ouro por um prata, e o castelo perdeu um defensor.
step-silver-unpromoted = “Use o prata sem promover”, diz o provérbio. O seu prata está atacado. Veja o que ele atacaria de { SQUARE(53) }, com cada uma das faces.
step-silver-unpromoted-task = Ganhe a torre ou o bispo.
step-silver-unpromoted-done = Sem promover, ele atacava ao mesmo tempo o bispo à frente e a torre atrás.
step-silver-unpromoted-promoted = Promovido, ele deixa de atacar a torre.

lesson-gold-tactics = O ouro por trás
step-gold-tail = O ouro também ataca reto para trás e para os dois lados. Por isso, pode dar mate por trás do rei (shirikin).
step-gold-tail-task = Dê xeque-mate em um lance.
step-gold-tail-done = A torre protege o ouro, e as peças do próprio rei fecham o caminho para a frente.
step-gold-last = Agora monte você essa forma. Dê xeque primeiro com a peça que vai proteger o ouro.
step-gold-last-task = Dê xeque-mate em dois lances seus, ambos com xeque.
step-gold-last-done = O prata empurrou o rei e depois segurou o ouro com a diagonal de trás.
step-gold-last-early = Guarde o ouro para o último lance.

lesson-bishop-tactics = A emboscada do bispo
step-bishop-discovery = Só o seu cavalo está entre o seu bispo e a torre adversária. Se ele sair atacando outra peça, um lance só cria duas ameaças.
step-bishop-discovery-task = Ganhe a torre ou um ouro.
step-bishop-discovery-done = Isso é um ataque descoberto. Vigie a diagonal de cada bispo, mesmo quando uma peça a fecha.
step-bishop-loose = Peça sem proteção é peça solta, e um bispo na mão a alcança de qualquer lugar. Ache o prata solto e um segundo alvo.
step-bishop-loose-task = Dê um garfo e ganhe uma peça.
step-bishop-loose-done = O garfo veio de trás das linhas. Depois da troca de bispos, não deixe nada solto.
step-bishop-loose-miss = Siga as diagonais do prata até o campo adversário, a uma casa que ataque também a torre.

lesson-rook-tactics = A cruz da torre
step-rook-drop = A torre ataca uma linha e uma coluna ao mesmo tempo, em cruz. Veja onde a linha do rei encontra a coluna de uma peça solta.
step-rook-drop-task = Ganhe o prata.
step-rook-drop-done = Primeiro o xeque, depois a captura. E a torre que sai da zona pode promover no caminho.
step-rook-cross = Trocar o peão da torre leva a sua torre à linha { RANK(4) } com ganho de tempo. Antes, olhe ao longo dessa linha.
step-rook-cross-task = Crie duas ameaças com a torre.
step-rook-cross-done = Esta é a torre em cruz (jūji-bisha): ataca o cavalo à frente e o prata ao lado, e nenhum dos dois está protegido.

lesson-dragon-tactics = A garra do dragão
step-dragon-gap = Um dragão com uma só peça entre ele e o rei crava essa peça e guarda as casas dos dois lados dela. É o dragão a uma casa (ikken-ryū).
step-dragon-gap-task = Dê xeque-mate em um lance.
step-dragon-gap-done = O ouro adversário não pode capturar: deixaria o rei exposto.
step-dragon-send = Só o rei protege o prata contra o seu dragão. Entregue uma peça do outro lado do rei, para afastá-lo um passo (okuri).
step-dragon-send-task = Afaste o rei e capture o prata com xeque.
step-dragon-send-done = O adversário teve de bloquear com o ouro. Você reconhece a forma?
step-dragon-finish = É de novo o dragão a uma casa, e o ouro está cravado.
step-dragon-finish-task = Dê xeque-mate em dois lances seus, ambos com xeque.
step-dragon-finish-done = O prata afastou o rei do ouro, e o dragão fez o resto.

lesson-trapping = Prender uma peça
step-trapping-silver = Antes de atacar uma peça, conte para onde ela pode fugir. Os peões deste prata ocupam as duas casas de recuo dele.
step-trapping-silver-task = Ganhe o prata.
step-trapping-silver-done = Um prata por um peão. Quando avançar o seu, deixe um caminho de volta.
step-trapping-bishop = Colocaram um bispo no seu campo, mas você guarda todas as casas para onde ele pode ir. E bispo tem cabeça redonda: não captura em frente.
step-trapping-bishop-task = Ganhe o bispo.
step-trapping-bishop-done = Ele só pôde se vender por um peão. Antes de colocar um bispo, ache a saída dele.

chapter-exchanges = O que trocar
chapter-exchanges-summary = Toda peça que você entrega volta contra você.

lesson-counting = Contar uma casa
step-counting-more = Você pode capturar qualquer um dos pratas, e cada um tem um defensor. Conte os seus atacantes: se forem mais que os defensores, a última captura é sua.
step-counting-more-task = Ganhe um prata inteiro.
step-counting-more-done = Dois contra um. Se o ouro recapturar, a sua torre captura o ouro.
step-counting-more-bishop = Ali era um contra um. Ache o prata que você ataca duas vezes.
step-counting-more-rook = A casa é essa, mas comece pela peça mais barata.
step-counting-order = Três peças suas atacam o prata. A primeira a capturar é a que pode ser recapturada, por isso a ordem importa.
step-counting-order-task = Capture o prata pelo menor preço.
step-counting-order-done = A mais barata primeiro. Recapturar só custaria ao adversário um ouro por um cavalo.

lesson-values = Quanto valem as peças
step-values-scale = Uma escala aproximada: peão 1, lanceiro 3, cavalo 4, prata 5, ouro 6, bispo 8, torre 10. Aqui, capture o que capturar, o seu cavalo será recapturado.
step-values-scale-task = Faça a melhor troca.
step-values-scale-done = Um bispo por um cavalo: quatro pontos de lucro.
step-values-scale-gold = Isso rende dois pontos. A outra captura rende mais.
step-values-two = Dois generais valem mais que um bispo. Essa troca de duas por uma (nimai-gae) quase sempre é boa, ainda mais se eles guardavam o rei.
step-values-two-task = Ofereça o bispo por duas peças.
step-values-two-done = Se o ouro capturar o bispo, a sua torre captura o ouro, e o rei fica sem nenhum general.
step-values-two-rook = Assim você entrega a torre, quando o bispo bastava.

lesson-defenders = Atacantes por defensores
step-defenders-silver = Prata por prata parece troca igual. Mas o seu é um atacante, que rende ainda mais na mão, e o dele é uma parede do castelo.
step-defenders-silver-task = Troque os peões e depois os pratas em { SQUARE(24) }, do mais barato ao mais caro.
step-defenders-silver-done = O seu castelo está inteiro, e o dele perdeu o prata. É para isso que serve o prata escalador.
step-defenders-bishop = Perto do fim, a escala de valores já não conta: o que conta é a velocidade. Um bispo é preço justo pelo último guarda do rei.
step-defenders-bishop-task = Dê xeque-mate em três lances seus, todos com xeque.
step-defenders-bishop-done = Você deu um bispo por um ouro, e esse segundo ouro era justo o que faltava para o mate.

lesson-gaps = Antes de trocar as torres
step-gaps-accept = A troca de torres dá a cada lado uma torre para colocar. Ganha com ela quem tem menos brechas e peças soltas: compare antes os dois campos.
step-gaps-accept-task = Troque as torres e use a sua para ganhar um prata.
step-gaps-accept-done = Um prata e um dragão, e o adversário ainda gastou a torre na defesa.
step-gaps-refuse = Agora é o adversário que oferece a troca, de dentro de um castelo bem fechado. Uma torre colocada em { SQUARE(48) } daria garfo no seu rei e no prata solto.
step-gaps-refuse-task = Recuse a troca e expulse a torre adversária.
step-gaps-refuse-done = Um peão separa as torres. Arrume primeiro o seu campo e deixe a troca para depois.
step-gaps-refuse-trade = Assim você entrega a torre que o adversário quer. Ponha um peão entre as duas.

chapter-defence = Defesa
chapter-defence-summary = Veja a ameaça e responda gastando o mínimo.

lesson-add-defender = Mais um defensor
step-add-silver = A cada lance do adversário, pergunte o que ele ataca e conte. A torre e o prata miram a casa { SQUARE(87) }, que só o seu ouro defende.
step-add-silver-task = Traga um segundo defensor para essa casa.
step-add-silver-done = Dois contra dois. Quem ataca precisa de uma peça a mais; com o empate, a defesa segura.
step-add-silver-miss = Isso não deixa dois defensores em { SQUARE(87) }. Que general pode vir para o lado do ouro?
step-add-gold = O adversário tem um ouro na mão, e o peão o apoiaria na cabeça do seu rei. General afastado não defende nada.
step-add-gold-task = Impeça o mate com o seu ouro.
step-add-gold-done = Agora o ouro também guarda a casa { SQUARE(88) }. Mantenha os generais perto do rei e uns dos outros.

lesson-rook-file = Segurar a coluna da torre
step-rook-file-close = O adversário trocou o peão da torre e agora pode colocá-lo em { SQUARE(87) }, na cabeça do seu bispo. Você também tem um peão na mão.
step-rook-file-close-task = Feche a coluna, atacando a torre ao mesmo tempo.
step-rook-file-close-done = O ouro protege o peão, a torre voltou para casa, e a vez é sua de novo.
step-rook-file-low = Desta vez há um peão pendurado em { SQUARE(86) }, com a torre atrás. Ele ameaça promover em { SQUARE(87) }: são dois contra um.
step-rook-file-low-task = Acrescente um defensor à casa { SQUARE(87) }, com o seu peão.
step-rook-file-low-done = Contra peão pendurado, defenda um passo atrás. Se ele promover agora, o seu peão o captura.
step-rook-file-low-high = Um peão em cima da casa não a defende. Coloque-o um passo atrás.

lesson-bottom-pawn = O peão âncora
step-bottom-wall = Um dragão na sua última linha pressiona o castelo. “Peão debaixo de ouro é mais duro que rocha”, diz o provérbio.
step-bottom-wall-task = Barre o dragão com um peão protegido.
step-bottom-wall-done = Este é o peão âncora (sokofu). Ele tem um preço: enquanto estiver ali, você não pode colocar outro peão nessa coluna.
step-bottom-wall-miss = Coloque o peão na última linha, bem debaixo de um ouro.
step-bottom-check = O mesmo peão responde a um xeque pelo lado e poupa o seu ouro para o ataque.
step-bottom-check-task = Bloqueie o xeque gastando o mínimo, sem perder nada.
step-bottom-check-done = O rei e o ouro o protegem, e você continua com um ouro na mão.
step-bottom-check-far = Ali nada o protege: o ouro não guarda as diagonais de trás.

lesson-blocking = Escolher o bloqueio
step-blocking-cheap = Contra um xeque de longe, bloqueie com a peça mais barata que sirva, em uma casa que você proteja.
step-blocking-cheap-task = Bloqueie o bispo gastando o mínimo, sem perder nada.
step-blocking-cheap-done = Um peão basta. Capturá-lo custaria o bispo ao adversário.
step-blocking-repel = Com o dragão tão perto, é diferente. Um bloqueio barato fica cravado enquanto chegam mais peças. Bloqueie com algo que revide, e você ganha um tempo.
step-blocking-repel-task = Bloqueie com uma peça que ataque o dragão.
step-blocking-repel-done = Só o ouro ataca para o lado. O dragão tem de sair ou se entregar.
step-blocking-repel-miss = Qual das suas peças ataca a casa ao lado?

lesson-early-escape = Fugir a tempo
step-escape-wide = “Fugir a tempo vale oito lances.” Você ainda não está em xeque, mas um ouro em { SQUARE(58) } seria mate.
step-escape-wide-task = Impeça o mate.
step-escape-wide-done = Fuja para o lado aberto, longe das peças adversárias. Ali, um ouro sozinho não pega você.
step-escape-hatch = Os seus próprios peões podem virar prisão. A ameaça é bispo em { SQUARE(39) } e, depois, ouro em { SQUARE(28) }. Você não tem nada para colocar.
step-escape-hatch-task = Impeça o mate.
step-escape-hatch-done = Um lance de peão abriu a porta: agora o rei pode sair por { SQUARE(27) }.
step-escape-hatch-miss = Abra uma saída para o rei.

lesson-enemy-square = A casa que o adversário quer
step-enemy-fork = Olhe a mão do adversário antes de cada lance. Há um cavalo nela, e os seus ouros estão a uma casa um do outro.
step-enemy-fork-task = Ponha o seu peão na casa de onde o cavalo daria o garfo.
step-enemy-fork-done = “Coloque onde o adversário quer colocar.” Nenhuma peça pode ser colocada em casa ocupada.
step-enemy-fork-miss = De que casa um cavalo adversário atacaria { SQUARE(78) } e { SQUARE(58) }?
step-enemy-mate = O mesmo provérbio salva reis. Imagine que é a vez do adversário e ache o mate. Assim você descobre a casa.
step-enemy-mate-task = Impeça o mate.
step-enemy-mate-done = O ouro queria a casa { SQUARE(88) }. Com o seu prata nela ou a guardando, não há mate.

chapter-castles = Derrubar castelos
chapter-castles-summary = Todo castelo tem casas fracas. Conheça-as, para atacar e para defender.

lesson-mino-diagonal = Mino: a diagonal
step-mino-aim = O Mino é forte pelo lado, mas só o peão de { SQUARE(73) } protege o rei na grande diagonal. E peão cravado não guarda nada.
step-mino-aim-task = Coloque o bispo de modo a ameaçar mate.
step-mino-aim-done = O castelo parece intacto, e mesmo assim você ameaça mate. Consegue ver como?
step-mino-knight = Suponha que o adversário não viu. O peão de { SQUARE(73) } não pode capturar.
step-mino-knight-task = Dê xeque-mate em dois lances seus, ambos com xeque.
step-mino-knight-done = Três generais ficaram só olhando. No seu Mino, cuidado com bispo nessa diagonal e cavalo na mão.

lesson-mino-corner = Mino: a porta dos fundos
step-mino-corner-bishop = O ouro de { SQUARE(61) } é a pedra angular do Mino: ele fecha a última linha. Aqui ele já se foi, e o seu dragão enxerga até { SQUARE(71) }.
step-mino-corner-bishop-task = Dê xeque-mate em dois lances seus, ambos com xeque.
step-mino-corner-bishop-done = Xeque em { SQUARE(71) } e, depois, o ouro. Por isso, contra o Mino, mire o ouro da última linha.
step-mino-corner-silver = Desta vez o ouro está no lugar. Mas o seu bispo mira a casa { SQUARE(71) }, e o dragão também, através do ouro.
step-mino-corner-silver-task = Dê xeque-mate em três lances seus, todos com xeque.
step-mino-corner-silver-done = O ouro teve de sair do posto, e o castelo inteiro caiu com ele.

lesson-mino-edge = Mino: a borda
step-mino-edge-lure = Nenhum general do Mino guarda a borda. Com um cavalo e alguns peões, dá para atacar ali, começando por um sacrifício.
step-mino-edge-lure-task = Entregue o peão da borda e pendure outro em { SQUARE(93) }.
step-mino-edge-lure-done = O lanceiro capturou, e lanceiro nunca volta.
step-mino-edge-knight = Puxe o lanceiro mais um passo, até que o próprio peão o bloqueie.
step-mino-edge-knight-task = Bata no lanceiro com um peão e ataque-o com o cavalo.
step-mino-edge-knight-done = O lanceiro não pode andar, e o cavalo vai capturá-lo com xeque. A saída do rei virou a sua entrada.

lesson-yagura-top = Yagura: o teto
step-yagura-knight = O prata de { SQUARE(33) } sustenta o teto do Yagura. O cavalo é a peça certa para tirá-lo dali: ataca de fora do alcance e vale menos.
step-yagura-knight-task = Ataque o prata com o cavalo, de onde um peão o proteja e nenhum peão o capture.
step-yagura-knight-done = O prata recuou e já não guarda a casa { SQUARE(24) }.
step-yagura-edge = De { SQUARE(25) }, o cavalo também mira a casa { SQUARE(13) }. Nenhum general guarda a borda do Yagura, e o rei fica bem ao lado dela.
step-yagura-edge-task = Entregue o peão da borda e pendure outro onde o cavalo o proteja.
step-yagura-edge-done = O rei não pode capturá-lo. Se o lanceiro ou o cavalo capturar, o seu cavalo pode tomar essa peça, e a borda se abre.

lesson-yagura-side = Yagura: o lado
step-yagura-hook = Pelo lado, o Yagura é fino: entre o seu dragão e o rei só há o ouro de { SQUARE(32) }. Ataque-o pela diagonal de trás.
step-yagura-hook-task = Coloque o prata de modo a ameaçar mate.
step-yagura-hook-done = Você ameaçava capturar o ouro com mate, e o adversário bloqueou o dragão.
step-yagura-peel = Um castelo cai um general de cada vez, e os ouros são os que mais importam.
step-yagura-peel-task = Troque o seu prata por um ouro.
step-yagura-peel-done = O castelo ficou com dois generais, e você tem na mão um ouro, a melhor peça para dar mate.

lesson-boat = O castelo barco
step-boat-head = O barco (funagakoi) é o castelo rápido da torre estática. A casa fraca é { SQUARE(23) }, na frente do bispo, que só o rei defende.
step-boat-head-task = Some o cavalo ao ataque a essa casa, de onde nenhum peão o capture.
step-boat-head-done = Dois contra um, bem ao lado do rei, em uma casa que nenhum general guarda.
step-boat-side = Pelo lado, o ouro de fora do barco depende só do outro ouro. E o bispo e o prata tapam a fuga do rei.
step-boat-side-task = Ganhe um ouro.
step-boat-side-done = Se o outro ouro recapturar, o seu dragão o captura com xeque. O barco serve para luta rápida, e não para cerco longo.

lesson-anaguma-peel = Anaguma: descascar
step-anaguma-tokins = Todo general que você entrega a um Anaguma volta para a parede dele. Por isso, ataque com tokins, que só entregam peões.
step-anaguma-tokins-task = Ganhe um ouro por um peão.
step-anaguma-tokins-done = Lá se foi uma camada, e o adversário só tem um peão para o remendo.
step-anaguma-dragon = Sem os ouros, a toca vira armadilha: o rei não tem para onde correr. Agora vale entregar até o dragão.
step-anaguma-dragon-task = Dê xeque-mate em três lances seus, todos com xeque.
step-anaguma-dragon-done = O dragão tirou o cavalo e abriu espaço para os seus generais.

lesson-anaguma-knight = Anaguma: o cavalo
step-anaguma-smother = O cavalo dá xeque por cima de qualquer parede, e um rei sem saída só se salva capturando-o. Veja o que o seu bispo faz com o prata.
step-anaguma-smother-task = Dê xeque-mate em um lance.
step-anaguma-smother-done = O prata está cravado, e o rei morre sufocado no próprio castelo.
step-anaguma-door = O prata de { SQUARE(22) } é a porta da toca. Obrigue-o a capturar alguma coisa, e a porta se abre.
step-anaguma-door-task = Dê xeque-mate em dois lances seus, ambos com xeque.
step-anaguma-door-done = Sem promover, o cavalo deu xeque, e o prata teve de sair.

chapter-endgame = A corrida pelo mate
chapter-endgame-summary = Ameaças de mate, mate inevitável e como saber quem chega primeiro.

lesson-threat = A ameaça de mate
step-threat-make = Quando ainda não há mate, prepare um. O lance depois do qual você daria mate, se o adversário não fizesse nada, é uma ameaça de mate (tsumero).
step-threat-make-task = Ameace mate, sem dar xeque.
step-threat-make-done = A seguir vem o ouro na cabeça. O adversário só tem tempo para se defender ou dar xeques.
step-threat-see = Ninguém avisa que está ameaçando mate. No final, pergunte a cada lance: se eu passasse a vez, levaria mate?
step-threat-see-task = Levaria. Impeça o mate.
step-threat-see-done = A ameaça era um ouro em { SQUARE(88) }. Daqui, o rei tem espaço para correr.

lesson-wrapping = Não persiga o rei
step-wrapping-quiet = Xeques que não dão mate só empurram o rei para um lugar seguro. Muito mais forte é uma ameaça de mate que nada impede: o mate inevitável (hisshi).
step-wrapping-quiet-task = Prenda o rei na última linha com um lance sem xeque que não deixe defesa.
step-wrapping-quiet-done = O adversário tentou um ouro, mas nada adianta.
step-wrapping-mate = Conte a casa { SQUARE(22) }: o tokin e o lanceiro atrás dele contra o ouro e o rei. E você ainda tem peças na mão.
step-wrapping-mate-task = Dê xeque-mate em dois lances seus, ambos com xeque.
step-wrapping-mate-done = Um rei na última linha, com uma peça pressionando por cima, raramente escapa.

lesson-pincer = A pinça
step-pincer-close = O seu tokin segura a esquerda. Um xeque por ali empurraria o rei para o campo aberto. Em vez disso, espere por ele do outro lado.
step-pincer-close-task = Ameace um mate que nada possa impedir.
step-pincer-close-done = Você ameaçava mate dos dois lados. O ouro adversário guarda { SQUARE(62) } e { SQUARE(42) }, mas tira do rei a última casa livre.
step-pincer-mate = Um defensor só não cobre tudo.
step-pincer-mate-task = Dê xeque-mate em um lance.
step-pincer-mate-done = “Embrulhe o rei”, diz o provérbio: primeiro feche as saídas, e só no fim dê xeque.

lesson-belly-silver = O prata na barriga
step-belly-drop = Um prata bem ao lado do rei não dá xeque, mas ataca as casas acima e abaixo dele. É o prata na barriga (haragin).
step-belly-drop-task = Ameace um mate que nada possa impedir.
step-belly-drop-done = Você ameaçava capturar em { SQUARE(23) } com mate. O ouro guarda essa casa, mas agora o rei não pode ir para { SQUARE(12) }.
step-belly-mate = Quando um mate é impedido, procure o outro.
step-belly-mate-task = Dê xeque-mate em um lance.
step-belly-mate-done = Quase todo mate inevitável funciona assim: cada defesa permite um mate diferente.

lesson-race = Contar a corrida
step-race-attack = Faça três perguntas, nesta ordem. Eu dou mate? Se não, estou ameaçado de mate? Se não, posso ameaçar um mate que não tenha defesa?
step-race-attack-task = Atacar ou defender? Conte e, só então, jogue.
step-race-attack-done = O tokin adversário precisa de mais um lance só para ameaçar mate. Você ganha por um lance, e isso basta.
step-race-defend = É a mesma posição, com o tokin um passo mais perto. Faça de novo as três perguntas.
step-race-defend-task = Atacar ou defender? Conte e, só então, jogue.
step-race-defend-done = Você não tinha mate e estava ameaçado por um ouro em { SQUARE(88) }. Então a defesa vinha primeiro.
step-race-defend-slow = Ameaça inevitável não serve de nada se você leva mate antes.
step-race-mate = Mais uma vez, e agora você também tem um ouro. O seu rei continua ameaçado, mas qual pergunta vem primeiro?
step-race-mate-task = Ganhe a partida em dois lances seus.
step-race-mate-done = Enquanto todo lance seu for xeque, o adversário nunca tem a vez. Procure sempre o seu mate primeiro.

chapter-fourth-file = Torre na quarta coluna
chapter-fourth-file-summary = Uma abertura inteira: faça o castelo, espere o ataque e revide.

lesson-fourth-file = A torre na coluna 6
step-fourth-file-pawns = Daqui em diante, o adversário joga uma abertura de verdade. A sua começa abrindo a diagonal do bispo e fechando-a de novo: assim, é você quem escolhe a hora da troca.
step-fourth-file-pawns-task = Avance um peão para { SQUARE(76) } e, depois, outro para { SQUARE(66) }.
step-fourth-file-pawns-done = O peão de { SQUARE(66) } separa os bispos. A torre adversária fica onde está, e o peão dela já vem vindo.
step-fourth-file-rook = O nome conta a partir da esquerda de quem joga, mas os números do tabuleiro começam à sua direita. A sua quarta coluna é 9, 8, 7, 6: a coluna 6. Para as brancas, é mesmo a 4.
step-fourth-file-rook-task = Leve a torre à quarta coluna a partir da sua esquerda.
step-fourth-file-rook-done = Aqui a torre fica atrás do peão de { SQUARE(66) }. Um só avanço desse peão abrirá caminho para a torre e para o bispo.
step-fourth-file-rook-four = Essa é a quarta a partir da direita. Conte do outro lado.
step-fourth-file-bishop = O peão adversário chegou a { SQUARE(85) } e está pronto para se trocar em { SQUARE(86) } e deixar a torre entrar. Responda a esse lance na hora, sempre.
step-fourth-file-bishop-task = Guarde a casa { SQUARE(86) } com o bispo.
step-fourth-file-bishop-done = Peão e bispo a guardam contra peão e torre. Agora você tem tempo para o castelo.

lesson-fourth-castle = Castelo e espera
step-fourth-castle-king = A luta vai ser na esquerda, onde estão as duas torres. Antes de tudo, tire o rei dali.
step-fourth-castle-king-task = Leve o rei por { SQUARE(48) } e { SQUARE(38) } até { SQUARE(28) }.
step-fourth-castle-king-done = O rei adversário também saiu do centro, mas parou mais perto dele do que o seu.
step-fourth-castle-silvers = Um lance de prata já forma um Mino pequeno, pronto para a luta. O outro prata fica na esquerda, para ajudar o bispo.
step-fourth-castle-silvers-task = Jogue um prata para { SQUARE(38) } e, depois, o outro para { SQUARE(78) }.
step-fourth-castle-silvers-done = O adversário montou um barco e agora avança o peão da borda, do lado do seu rei.
step-fourth-castle-mino = Responda ao peão da borda com o seu, senão ele avança de novo e tira a saída do seu rei. Depois, termine o castelo.
step-fourth-castle-mino-task = Avance o peão para { SQUARE(16) } e traga o ouro da esquerda para { SQUARE(58) }.
step-fourth-castle-mino-done = O Mino está completo. O peão adversário em { SQUARE(74) } é um sinal: vem aí um ataque rápido à cabeça do seu bispo.
step-fourth-castle-guard = O bispo não guarda a casa à sua frente, que aqui é { SQUARE(76) }. Esse é o serviço do prata da esquerda. Antes, garanta a sua parte do centro.
step-fourth-castle-guard-task = Avance o peão para { SQUARE(56) } e suba o prata para { SQUARE(67) }.
step-fourth-castle-guard-done = Bem a tempo: um prata adversário marchou até { SQUARE(64) } e mira a casa { SQUARE(75) }.

lesson-fourth-counter = O contra-ataque
step-fourth-counter-meet = A regra de toda torre móvel: leve a torre para a coluna onde a luta vai começar. Ela espera ali, atrás do bispo.
step-fourth-counter-meet-task = Leve a torre à coluna 7. Quando o peão vier, capture-o.
step-fourth-counter-meet-done = O prata parece ameaçador. Mas nada o protege, e só o seu bispo o esconde da sua torre.
step-fourth-counter-open = Não fique só na defesa. Com o castelo mais forte, você quer trocar e soltar as peças grandes. Isso se chama sabaki.
step-fourth-counter-open-task = Abra a diagonal que você fechou no segundo lance.
step-fourth-counter-open-done = O adversário trocou os bispos. Agora escolha com que peça recapturar.
step-fourth-counter-rook = Recapture de modo a atacar alguma coisa.
step-fourth-counter-rook-task = Capture o dragão cavalo atacando o prata.
step-fourth-counter-rook-done = Para salvar o prata, o adversário gastou o bispo. O seu continua na mão, a sua torre está livre e o seu Mino, inteiro.
step-fourth-counter-rook-knight = O cavalo fecharia a sua torre de novo.

chapter-static-rook = Torre estática
chapter-static-rook-summary = Uma abertura inteira: castelo rápido e ataque contra a torre na quarta coluna.

lesson-static-rook = A torre fica em casa
step-static-rook-pawns = Na torre estática (ibisha), a torre fica na coluna 2, e o objetivo é romper por ali. Comece dando ar às duas peças grandes.
step-static-rook-pawns-task = Avance um peão para { SQUARE(76) } e, depois, outro para { SQUARE(26) }.
step-static-rook-pawns-done = O adversário fechou a diagonal dos bispos. Isso costuma anunciar uma torre móvel.
step-static-rook-silver = Enquanto não souber para onde vai a torre adversária, faça lances que sejam úteis em qualquer caso.
step-static-rook-silver-task = Suba o prata da direita para { SQUARE(48) }.
step-static-rook-silver-done = Aí está: a torre na quarta coluna, vista do outro lado. Agora as duas torres estão à sua direita.

lesson-static-boat = Montar o barco
step-static-boat-king = O rei vai para longe das torres: desta vez, para a esquerda. Ele para ao lado do bispo, que continua na sua diagonal.
step-static-boat-king-task = Leve o rei por { SQUARE(68) } até { SQUARE(78) }.
step-static-boat-king-done = O rei adversário está a caminho de um Mino.
step-static-boat-gold = O peão central abre espaço para um prata, mais tarde. Depois, um lance de ouro completa o barco (funagakoi).
step-static-boat-gold-task = Avance o peão para { SQUARE(56) } e traga o ouro da direita para { SQUARE(58) }.
step-static-boat-gold-done = O barco é mais frágil que o Mino. Por isso, você precisa ganhar algo atacando primeiro.
step-static-boat-edge = O peão da borda dá uma saída ao seu rei e uma segunda diagonal ao seu bispo.
step-static-boat-edge-task = Avance o peão da borda do lado do seu rei.
step-static-boat-edge-done = O adversário respondeu na mesma moeda. O rei está abrigado: agora, o ataque.

lesson-static-buildup = Reunir o ataque
step-static-buildup-pawns = Ameace trocar o peão da torre, e o bispo adversário terá de ir a { SQUARE(33) } para impedir. Ali ele vira o seu alvo. Depois, abra a porta para o cavalo.
step-static-buildup-pawns-task = Avance um peão para { SQUARE(25) } e, depois, outro para { SQUARE(36) }.
step-static-buildup-pawns-done = Só esse bispo ajuda o peão a guardar a coluna 2. Se você conseguir trocá-lo, a sua torre passa.
step-static-buildup-generals = Vai haver trocas, e tudo o que você entregar será colocado no seu campo. Por isso, feche antes o centro.
step-static-buildup-generals-task = Leve o prata da esquerda por { SQUARE(68) } até { SQUARE(57) } e, depois, o ouro da esquerda para { SQUARE(68) }.
step-static-buildup-generals-done = Os quatro generais estão protegidos e ficam entre o seu rei e a torre adversária.
step-static-buildup-knight = Só o peão de { SQUARE(44) } separa os bispos. Ataque-o com um peão seu e traga o cavalo logo atrás.
step-static-buildup-knight-task = Avance duas vezes o peão da coluna 4 e salte com o cavalo para { SQUARE(37) }.
step-static-buildup-knight-done = O adversário não capturou, pois isso abriria a diagonal. Torre, bispo, cavalo e peões estão prontos.

lesson-static-attack = Romper
step-static-attack-sacrifice = “A batalha começa com um sacrifício de peão.” Entregue o peão da torre agora, enquanto o adversário ainda tem tempo de capturá-lo.
step-static-attack-sacrifice-task = Avance o peão da torre.
step-static-attack-sacrifice-done = Agora a sua torre ataca o peão de { SQUARE(24) }, e só o bispo o protege.
step-static-attack-silver = Agora, limpe a diagonal. Capture o peão; quando o prata tomar o lugar dele, bata no prata.
step-static-attack-silver-task = Capture em { SQUARE(44) } e coloque o peão em { SQUARE(45) }.
step-static-attack-silver-done = O prata saiu da diagonal, e os bispos estão frente a frente.
step-static-attack-trade = Foi para isto que serviu toda a abertura.
step-static-attack-trade-task = Elimine o defensor da coluna 2.
step-static-attack-trade-done = Agora nada protege a casa { SQUARE(24) }, e você tem um bispo na mão. A sua torre pode entrar, mas lembre que o seu castelo é o mais frágil.
