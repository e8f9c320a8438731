help-serve = Abre o aplicativo no navegador
help-serve-example =
    narikin serve --port 8080 --no-open
    narikin serve --lan
help-serve-port = A porta a usar; por padrão 7676, ou outra se ela estiver ocupada
help-serve-no-open = Só mostra o endereço, sem abrir o navegador
help-serve-lan = Deixa amigos da mesma rede jogar ou assistir por um link; com um endereço, atende só nele

serve-ready = O Narikin está em { $url } (Ctrl+C encerra)
serve-running = O Narikin já está aberto nesta pasta de dados, em { $url }
serve-no-browser = Não foi possível abrir o navegador. Abra nele o endereço acima.
serve-port-busy = A porta { $port } está em uso por outro programa. Escolha outra, ou omita --port para usar uma que esteja livre.
serve-port-refused = Não foi possível usar a porta { $port }: { $cause }

store-read-only = Seus dados podem ser lidos, mas nada pode ser salvo até que isto se resolva e o Narikin seja iniciado de novo: { $cause }
store-not-an-output = { $path } faz parte do banco de dados do Narikin, por isso nada foi gravado ali. Escolha outro nome.
store-newer = { $path } foi gravado por uma versão mais nova do Narikin e não foi alterado. Atualize o Narikin ou escolha outra pasta com --data-dir.
store-unusable = Não foi possível abrir { $path } ({ $cause }). Você pode escolher outra pasta com --data-dir.
