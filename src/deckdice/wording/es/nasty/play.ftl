nasty-square_taken = Elige una de tus casillas vacías.
nasty-must_take = Te han dado esta cifra, así que tiene que ir en tu tablero.
nasty-cannot_pass = Ahora no puedes darle una cifra a ese jugador.
nasty-no_passing = En esta partida te quedas todas las cifras. Elige una de tus casillas vacías.
nasty-average = La media es { $average }.
nasty-average_about = La media es más o menos { $average }.
nasty-give = Dar
nasty-give_to = Dar el { $digit } a { $name }
nasty-board = Tablero de { $name }
nasty-board_in_play = Tablero de { $name }, en juego
nasty-point = coma decimal
nasty-digit_value = El { $digit } en las { $place } vale { $value }
nasty-target = Meta
nasty-distance = a { $distance } de la meta
nasty-bullseye = ¡Exacto!

nasty-option-style-same_roll-tip = Todos reciben la misma cifra. Tu casilla es secreta hasta que todos hayan elegido.
nasty-option-goal-largest-tip =
    Guarda las cifras grandes para las casillas de la izquierda y { $style ->
        [nasty] regala las pequeñas.
       *[other] pon las pequeñas a la derecha.
    }
nasty-option-goal-smallest-tip =
    Guarda las cifras pequeñas para las casillas de la izquierda y { $style ->
        [nasty] regala las grandes.
       *[other] pon las grandes a la derecha.
    }
nasty-option-goal-average-tip =
    Guarda las cifras medianas para la izquierda y { $style ->
        [nasty] regala las muy grandes o muy pequeñas.
       *[other] pon las muy grandes o muy pequeñas a la derecha.
    }
nasty-option-goal-target-tip = Guarda la casilla de la izquierda para una cifra cercana a la primera de la meta.

nasty-goal-largest = Gana el total mayor.
nasty-goal-smallest = Gana el total menor.
nasty-goal-average = Gana el total más cercano a la media de todos.
nasty-goal-target = Te anotas tu distancia a la meta. Gana el total menor.

nasty-reminder-turn = Lanza el dado y quédate la cifra o dásela a alguien.
nasty-reminder-nice = Lanza el dado y elige una casilla.
nasty-reminder-passed = Si te dan una cifra, tienes que aceptarla, pero tú eliges la casilla.
nasty-reminder-limit =
    { $count ->
        [one] A nadie le pueden dar más de 1 cifra por ronda.
       *[other] A nadie le pueden dar más de { $count } cifras por ronda.
    }

nasty-square-empty = { $place }: casilla vacía
nasty-square-digit = { $place }: { $digit }
nasty-square-passed = { $place }: { $digit }, regalo de otro jugador

nasty-prompt-roll =
    { $who ->
        [you] Te toca. ¡Lanza el dado!
       *[other] { $name }, ¡lanza el dado!
    }
nasty-prompt-decide =
    { $who ->
        [you] ¿Te quedas el { $digit } o lo das?
       *[other] { $name }, ¿te quedas el { $digit } o lo das?
    }
nasty-prompt-must_keep =
    { $who ->
        [you] ¿Dónde pones tu { $digit }?
       *[other] { $name }, ¿dónde pones tu { $digit }?
    }
nasty-prompt-must_pass =
    { $who ->
        [you] Tu tablero está lleno. ¿A quién le das el { $digit }?
       *[other] { $name }, tu tablero está lleno. ¿A quién le das el { $digit }?
    }
nasty-prompt-passed =
    { $who ->
        [you] ¡{ $giver } te ha dado el { $digit }! Elige una casilla.
       *[other] { $name }, ¡{ $giver } te ha dado el { $digit }! Elige una casilla.
    }

nasty-watch-roll = Es el turno de { $name }.
nasty-watch-decide = { $name } ha sacado un { $digit }.
nasty-watch-passed = { $name } ha recibido el { $digit }.
nasty-watch-place = El { $digit } es para todos.
nasty-placed_so_far =
    { $placed ->
        [one] Ya ha elegido { $placed } de { $count }.
       *[other] Ya han elegido { $placed } de { $count }.
    }
nasty-with_this_board = Somos { $count }

nasty-event-rolled = { $name } ha sacado un { $digit }.
nasty-event-gave =
    { $who ->
        [you] Has dado el { $digit } a { $to }.
       *[other] { $name } ha dado el { $digit } a { $to }.
    }
nasty-event-placed =
    { $who ->
        [you] Has puesto el { $digit } en las { $place }.
       *[other] { $name } ha puesto el { $digit } en las { $place }.
    }

nasty-guide-roll = Toca el dado. Cada cifra va en una casilla: tuya o de otro jugador.
nasty-guide-nice_roll = Toca el dado para lanzarlo.
nasty-guide-nice_watch = Mira su tablero. ¿Dónde pondrías tú esa cifra?
nasty-guide-decide = Toca una casilla vacía para quedarte la cifra, o toca { $give } en otro tablero. { $tip }
nasty-guide-must_keep = Nadie más puede recibir esta cifra. Toca una de tus casillas vacías.
nasty-guide-must_pass = No te quedan casillas, así que toca { $give } en otro tablero.
nasty-guide-passed = Tienes que aceptarla. { $where }
nasty-guide-where-largest = Las cifras grandes van mejor a la izquierda. Pon las pequeñas a la derecha.
nasty-guide-where-smallest = Las cifras pequeñas van mejor a la izquierda. Pon las grandes a la derecha.
nasty-guide-where-average = ¿Tu total es bajo? Pon las cifras grandes a la izquierda. ¿Es alto? Ponlas a la derecha.
nasty-guide-where-target = ¿Está cerca de la primera cifra de la meta? Ponla a la izquierda. Si no, a la derecha.
nasty-guide-watch = Mira los otros tableros. ¿Qué cifra estropearía sus números?
nasty-guide-same_roll = Toca una casilla vacía. { $where }
nasty-guide-give = «Dar»
nasty-guide-gift = el regalo

nasty-how-1 = Cada jugador tiene un tablero de casillas vacías. Una cifra vale más a la izquierda.
nasty-how-2 = En tu turno, lanza el dado. Toca una de tus casillas para quedarte la cifra, o dásela a otro jugador.
nasty-how-3 = Si te dan una cifra, tienes que aceptarla, pero tú eliges la casilla. No pierdes tu turno.
nasty-how-4 = ¿Tu tablero está lleno? Lanzas igual y das la cifra. ¿Están llenos todos los demás? Entonces tienes que quedártela.
nasty-how-5 = Cuando todos los tableros están llenos, te anotas tu número.
nasty-how-6 = Tras la última ronda, gana el total mayor. También puedes elegir otras formas de ganar.
nasty-how-7 = En el estilo amable, nadie da cifras. Con un dado para todos, todos reciben las mismas cifras.
nasty-how-8 = Con una meta, te anotas la distancia entre tu número y la meta. Entonces gana el total menor.

nasty-tips-1 = La casilla de la izquierda importa más que todas las demás juntas.
nasty-tips-2 = Una cifra mala molesta más cuando a alguien solo le queda su mejor casilla.
nasty-tips-3 = Puedes acercarte a la meta por debajo o por encima. El 49 está más cerca del 50 que el 56.

nasty-settings-headings = Títulos de columna
nasty-settings-headings-auto = Automático
nasty-settings-headings-words = Palabras
nasty-settings-headings-numbers = Números
nasty-settings-headings-none = Ninguno
nasty-settings-digitValues = Ver el valor de las cifras
nasty-settings-markPassed = Marcar las cifras que te dan
nasty-settings-largeDie = Dado grande

coach-nasty-too_high =
    Pusiste tu { $digit } en las { $place }. Pero { $count ->
        [one] 1 tirada de cada { $sides } es mejor
       *[other] { $count } tiradas de cada { $sides } son mejores
    }. Prueba a ponerlo en las { $better } y guarda la casilla que vale más.
coach-nasty-too_low =
    Pusiste tu { $digit } en las { $place }. Es mejor que { $count ->
        [one] 1 tirada
       *[other] { $count } tiradas
    } de cada { $sides }, así que servía para las { $better }.
coach-nasty-should_pass =
    Pusiste tu { $digit } en las { $place }. Pero { $count ->
        [one] 1 tirada de cada { $sides } es mejor. Podías darlo y esperar esa tirada.
       *[other] { $count } tiradas de cada { $sides } son mejores. Podías darlo y esperar una de esas.
    }
coach-nasty-should_keep =
    Le diste tu { $digit } a { $given_to }. Es mejor que { $count ->
        [one] 1 tirada
       *[other] { $count } tiradas
    } de cada { $sides }, así que convenía guardarlo para tus { $better }.
coach-nasty-cunning_pass = Pusiste tu { $digit } en las { $place }. Si se lo das a { $player }, ocupa su casilla y deja libre la tuya. A la larga, así ganas más o menos { $points } cada vez.
coach-nasty-cunning_keep = Le diste tu { $digit } a { $given_to }. Si lo guardas para tus { $better }, nadie puede estropear esa casilla. A la larga, así ganas más o menos { $points } cada vez.
coach-nasty-other_player = Le diste tu { $digit } a { $given_to }, pero era mejor dárselo a { $player }. Mira qué casillas le quedan a cada jugador. A la larga, así ganas más o menos { $points } cada vez.
coach-nasty-aim_place = Pusiste tu { $digit } en las { $place }. Iba mejor en la casilla de las { $better }. { $forecast }
coach-nasty-aim_pass = Pusiste tu { $digit } en las { $place }. Era mejor dárselo a { $player }. { $forecast }
coach-nasty-aim_keep = Le diste tu { $digit } a { $given_to }. Era mejor guardarlo para tus { $better }. { $forecast }
coach-nasty-good_place =
    ¡Bien colocado! Tu { $digit } es mejor que { $count ->
        [one] 1 tirada
       *[other] { $count } tiradas
    } de cada { $sides }, así que servía para las { $place }.
coach-nasty-good_wait =
    ¡Bien pensado! { $count ->
        [one] 1 tirada de cada { $sides } es mejor
       *[other] { $count } tiradas de cada { $sides } son mejores
    } que tu { $digit }, así que lo pusiste en las { $place } y guardaste una casilla que vale más.
coach-nasty-good_pass =
    ¡Buen regalo! { $count ->
        [one] 1 tirada de cada { $sides } es mejor
       *[other] { $count } tiradas de cada { $sides } son mejores
    } que tu { $digit }, así que hiciste bien en esperar.
coach-nasty-good_cunning_pass = ¡Qué astucia! Le diste tu { $digit } a { $given_to }. A la larga, eso supera a la peor opción en más o menos { $points } cada vez.
coach-nasty-good_choice = ¡Buena elección! Pusiste tu { $digit } en las { $place }. A la larga, eso supera a la peor opción en más o menos { $points } cada vez.
coach-nasty-good_aim = ¡Buena puntería! Tu { $digit } encajaba bien en las { $place }. { $forecast }
coach-nasty-no_slip = Has elegido bien en esta ronda. ¡Sigue así!
coach-nasty-forecast = En ese momento, lo mejor parecía acercarse a { $wanted }. Era solo una estimación, porque cada tirada mueve la media.
coach-nasty-forecast_low = En ese momento, parecía que tu total quedaría por encima de la media, así que convenían cifras pequeñas.
coach-nasty-forecast_high = En ese momento, parecía que tu total quedaría por debajo de la media, así que convenían cifras grandes.
coach-nasty-target = La meta era { $wanted }.
coach-nasty-target_digit = La meta era { $wanted }, que tiene { $has }.
coach-nasty-target_near = Ahí te deja cerca de { $wanted }.
coach-nasty-target_wait = Así guardas una casilla que vale más para una cifra que te acerque más a { $wanted }.
coach-nasty-target_over = Tu número iba a ser mayor que { $wanted }, así que convenía dejarlo pequeño.
coach-nasty-target_under = Tu número iba a ser menor que { $wanted }, así que convenía hacerlo grande.

nasty-die-largest = Forma el mayor número que puedas
nasty-die-smallest = Forma el menor número que puedas
nasty-die-target = Acércate a { $target } todo lo que puedas
nasty-die-draw = Dibuja estas casillas en tu pizarra.
nasty-die-rolls =
    { $count ->
        [0] Han salido { $rolls }. ¡Pizarras arriba!
        [one] Tiradas hasta ahora: { $rolls }. Falta 1.
       *[other] Tiradas hasta ahora: { $rolls }. Faltan { $count }.
    }
