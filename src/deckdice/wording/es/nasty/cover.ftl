nasty-name = El Dado Travieso
nasty-tagline = ¡Forma el mejor número y regala las cifras malas!
nasty-topic = Valor posicional · de 5 a 12 años

nasty-roll = Lanzar
nasty-die_shows = El dado marca { $digit }

nasty-tagline_nice = ¡Lanza el dado y forma el mejor número!
