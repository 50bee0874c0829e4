# For whoever runs the server. Like its log, these are only in English.

database-unknown_kind = Deck & Dice cannot use a “{ $kind }” database. Give --database the path of a file, or a postgresql:// address.
database-unusable = The database { $path } cannot be used ({ $detail }). Choose another with --database.
database-in_use = The database { $path } is in use by another Deck & Dice. Stop that one, or choose another with --database.
database-foreign = The database { $path } belongs to another program, and has been left alone. Choose another with --database.
database-newer = The database { $path } was made by a newer Deck & Dice, and has been left alone. Upgrade, or choose another with --database.

serve-not_built = The pages have not been built. Run scripts/start, or install the package again.
serve-port_taken = Port { $port } is taken. Deck & Dice may be running already: try http://localhost:{ $port }. If it is another program, start with --port { $other }.
serve-cannot_listen = Cannot listen on { $host }, port { $port } ({ $detail }). Choose another with --host or --port.
serve-here = Deck & Dice is ready on this computer: { $address }
serve-others = On other devices on this network:      { $address }
serve-stop = Press Ctrl+C to stop. Games are saved after every move.
serve-bad_public_url = --public-url should look like https://school.example/games.
serve-public = Pupils are invited to:                 { $address }

postgres-bad_address = The PostgreSQL address cannot be read. It should look like postgresql://user:password@host/database, with punctuation in the password percent-encoded. With sslmode=verify-full or verify-ca, it also needs sslrootcert.
postgres-unusable = The PostgreSQL database cannot be used ({ $detail }).
postgres-unsupported = Deck & Dice cannot do what { $setting } asks of its PostgreSQL connection, and will not connect without it. To check the database’s identity in another way, replace it with sslmode=verify-full&sslrootcert=system in the address, or give your own authority’s file as sslrootcert.
postgres-no_roots = Python knows of no file of trusted certificates on this computer. Give sslrootcert the path of one, in place of “system”.
postgres-shared_sessions = That PostgreSQL address is a pool in transaction or statement mode. Connect directly, or through a pool in session mode.
postgres-newer = The PostgreSQL database was set up by a newer Deck & Dice, and has been left alone. Upgrade this server.
