options-invalid = Esas opciones no sirven para este juego.

move-not_now = Ahora no puedes hacer eso.
move-not_your_turn = Todavía no es tu turno.
move-stale = La partida avanzó antes de que llegara esa jugada.
move-paused = La partida está en pausa.
move-not_playing = Ahora no hay ninguna partida en marcha.
move-sums_first = Primero termina las cuentas o sáltalas.

room-not_found = No hay ninguna sala con ese código. Revísalo y prueba otra vez.
room-closed = Esta sala se ha cerrado.
room-unknown_token = Este dispositivo no tiene asiento en esa sala.
room-no_such_game = Ese juego no existe. Los juegos son: { $games }.
room-no_such_player = Ese jugador no está en esta sala.
room-no_such_table = Esa mesa no existe.
room-not_your_seat = Ese no es tu asiento.
room-not_your_table = Esa no es tu mesa.
room-only_watching = Esta pantalla solo sirve para mirar.
room-teacher_only = Eso solo puede hacerlo tu profe.
room-locked = Esta sala está bloqueada. Pide a tu profe que la desbloquee.
room-class_code_needed = En esta clase se entra con la tarjeta o con el código de clase, que es más largo. Pregunta a tu profe.
room-full = Esta sala está llena. Caben { $most } alumnos.
room-table_full = Esa mesa está llena. En una mesa caben hasta { $most }.
room-already_playing = Todavía hay una partida en marcha.
room-lobby_only = Eso solo se puede cambiar antes de empezar la partida.
room-nobody_here = Aún no ha entrado nadie.
room-no_tables = Toda la clase juega junta, así que no hay mesas que organizar.
room-not_whole_class = Este juego se juega en mesas pequeñas.
room-not_a_pupil = Solo el asiento de un alumno puede pasar a otro dispositivo.
room-wrong_seat_code = Ese código de asiento no funciona. Pide otro a tu profe.
room-player_count = Con estas opciones hacen falta de { $fewest } a { $most } jugadores, y hay { $count }.
room-no_coaching = Esta vez el entrenador no tiene nada que añadir.
room-passphrase_needed = Este servidor pide su contraseña para empezar una partida.
room-passphrase_wrong = Esa no es la contraseña. Hay que revisarla y probar otra vez.
room-damaged = Ahora no se puede abrir esta partida guardada. No se ha eliminado.
room-table_damaged = Algo ha fallado en esta mesa. La partida está guardada y en espera.
room-over = Esta partida ya se ha cerrado.
room-not_here = Esa partida no está en este dispositivo.
room-seat_moved = Tu asiento ha pasado a otro dispositivo.

http-not_found = No hay nada en esta dirección.
http-wrong_method = Esta dirección no admite ese tipo de petición.
http-too_large = Es demasiado para enviarlo de una vez.
http-unreadable = No se ha podido leer esa petición.
http-cut_short = Esa petición no ha llegado entera.
http-unavailable = Ahora el servidor no puede guardar partidas. Prueba otra vez en un momento.
http-failed = Algo ha fallado en el servidor. Prueba otra vez.

limit-guesses = Ha habido demasiados intentos fallidos. Espera un minuto y prueba otra vez.
limit-opening = Se han empezado demasiadas partidas desde esta red. Espera un minuto y prueba otra vez.
limit-rooms = En este servidor no caben más partidas. Prueba más tarde o avisa a quien lo administra.
limit-books = En este servidor no caben más cuadernos de clase. Avise a quien lo administra.
limit-pages = Este asiento está abierto en demasiados sitios. Cierra algunos.
limit-work = Es mucho pedir de una vez. Espera un momento y prueba otra vez.
limit-busy = El servidor está muy ocupado. Prueba otra vez en un momento.
limit-nesting = No se ha podido leer esa petición. Tiene más de { $deepest } niveles de anidamiento.

book-not_found = No hay ninguna clase con ese código o esa clave. Hay que revisarlo y probar otra vez.
book-no_such_pupil = Ese alumno ya no está en esta clase.
book-no_such_practice = Esa práctica ya está terminada o se ha retirado.
book-no_lesson = Tu profe todavía no ha abierto la sesión.
book-old_card = Esa tarjeta ya no funciona. Pide otra a tu profe.
book-wrong_password = Esos no son tus tres dibujos. Mira tu tarjeta y prueba otra vez.
book-too_many_tries = Ya son muchos intentos. Escanea tu tarjeta o pide ayuda a tu profe.
book-signed_out = Busca tu nombre y toca tus dibujos otra vez.

language-unknown = Ese idioma no está disponible. Los idiomas son: { $languages }.

name-empty = Escribe tu nombre, por favor.
name-too_long = «{ $start }…» es demasiado largo. Un nombre puede tener hasta { $longest } letras.

front-votes_closed = La votación ha terminado.

front-nothing_to_ask = Ahora no hay nada que elegir. Pregunte cuando alguien tenga que hacer una jugada.
front-own_options = Esa mesa tiene su propia partida, que la clase no debe ver.
