help-serve = Open the app in your browser
help-serve-example =
    narikin serve --port 8080 --no-open
    narikin serve --lan
help-serve-port = The port to listen on; by default 7676, or another if that is busy
help-serve-no-open = Only print the address, without opening a browser
help-serve-lan = Let friends on the same network play or watch by a link; with an address, listen only there

serve-ready = Narikin is at { $url } (Ctrl+C stops it)
serve-running = Narikin is already running on this data folder, at { $url }
serve-no-browser = No browser could be opened. Open that address yourself.
serve-port-busy = Port { $port } is in use by another program. Choose another, or leave out --port and a free one is found.
serve-port-refused = Cannot listen on port { $port }: { $cause }

store-read-only = Your data can be read, but nothing can be saved until Narikin is started again with that mended: { $cause }
store-not-an-output = { $path } is part of Narikin’s database, so nothing was written there. Choose another name.
store-newer = { $path } was written by a newer Narikin, and has been left as it is. Update Narikin, or choose another folder with --data-dir.
store-unusable = Cannot open { $path } ({ $cause }). Another folder can be chosen with --data-dir.
