## `defausse serve`

serve-ready = Défausse is ready at { $address }
serve-others = On another device, open { $address }
serve-alone = Only this computer can reach it. To play with others at home: defausse serve --lan
serve-no-network = This computer is on no network, so no other device can reach it.
serve-stop = Press Ctrl-C to stop. Your tables are kept.
serve-interpreted = The engine is not compiled, so the expert bot will search less. For its full strength, install a C compiler and install Défausse again.
serve-no-page = The page is not built, so only programs can play. Run ./play, or install with pip.
serve-port-in-use = port { $port } is already in use: stop what uses it, or choose another with --port
serve-cannot-listen = cannot listen on { $host }, port { $port }: { $cause }
serve-bad-database = cannot write to the database { $database }: { $cause }
serve-bad-public-url = --public-url must be an http:// or https:// address, such as https://example.org/cards
