help-serve = Abre o aplicativo no navegador
help-serve-example =
    narikin serve --port 8080 --no-open
    narikin serve --lan
help-serve-port = A porta a usar; por padrão 7676, ou outra se ela estiver ocupada
help-serve-no-open = Só mostra o endereço, sem abrir o navegador
help-serve-lan = Deixa amigos da mesma rede jogar ou assistir por um link; com um endereço, atende só nele

serve-ready = O Narikin está em { $url } (Ctrl+C encerra)
serve-no-browser = Não foi possível abrir o navegador. Abra nele o endereço acima.
serve-port-busy = A porta { $port } está em uso por outro programa. Escolha outra, ou omita --port para usar uma que esteja livre.
serve-port-refused = Não foi possível usar a porta { $port }: { $cause }

store-newer = { $path } foi gravado por uma versão mais nova do Narikin e não foi alterado. Atualize o Narikin ou escolha outra pasta com --data-dir.
store-unusable = Não foi possível abrir { $path } ({ $cause }). Você pode escolher outra pasta com --data-dir.
