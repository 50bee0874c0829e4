print-title-nasty = El Dado Travieso
print-nasty-aim-nasty = Forma el mejor número y da a otros las cifras que no quieras.
print-nasty-aim-nice = Forma el mejor número. En este estilo amable, te quedas todas las cifras que saques.
print-nasty-aim-same_roll = Forma el mejor número. Todos reciben las mismas cifras.
print-nasty-need-0-9 = Hace falta un tablero por jugador y un dado o una ruleta del 0 al 9.
print-nasty-need-1-6 = Hace falta un tablero por jugador y un dado normal.
print-nasty-roll-nasty = En tu turno, lanza el dado. Escribe la cifra en una casilla vacía de la fila de esta ronda, o dásela a un jugador que tenga una casilla vacía.
print-nasty-roll-nice = En tu turno, lanza el dado. Escribe la cifra en una casilla vacía de la fila de esta ronda. Después no puedes moverla.
print-nasty-roll-same_roll = Una persona lanza el dado para todos. Tapa tu tablero y escribe la cifra en una casilla vacía de la fila de esta ronda. Luego todos lo muestran y se lanza otra vez.
print-nasty-target = La meta es { $target }. Intenta formar un número cercano.
print-nasty-roll_target = Para empezar una ronda, lanza el dado una vez por casilla. Esas cifras forman la meta. Todos la anotan e intentan formar un número cercano.
print-nasty-passed = Si te dan una cifra, tienes que aceptarla, pero tú eliges la casilla. Luego le toca al jugador que sigue al que lanzó el dado.
print-nasty-full = Si tu fila está llena, lanzas igual y tienes que dar la cifra. Si solo queda sitio en tu fila, tienes que quedártela.
print-nasty-limit =
    A nadie le pueden dar más de { $count ->
        [one] una cifra
       *[other] { $count } cifras
    } por ronda, salvo que no haya otra jugada.
print-nasty-score = Cuando todas las filas están llenas, te anotas el número de la tuya. Puede empezar por 0.
print-nasty-score_distance = Cuando todas las filas están llenas, calcula la distancia entre tu número y la meta. Esos son tus puntos, estés por encima o por debajo.
print-nasty-take_turns = Cada ronda la empieza el siguiente jugador.
print-nasty-win-largest =
    { $count ->
        [one] Gana el número mayor.
       *[other] Tras { $count } rondas, gana el total mayor.
    }
print-nasty-win-smallest =
    { $count ->
        [one] Gana el número menor.
       *[other] Tras { $count } rondas, gana el total menor.
    }
print-nasty-win-average =
    { $count ->
        [one] Suma todos los números y divide entre el número de jugadores. Gana el número más cercano a esa media. Hacen falta tres jugadores o más.
       *[other] Tras { $count } rondas, suma todos los totales y divide entre el número de jugadores. Gana el total más cercano a esa media. Hacen falta tres jugadores o más.
    }
print-nasty-win-target =
    { $count ->
        [one] Gana el número más cercano.
       *[other] Tras { $count } rondas, gana el total menor.
    }
print-nasty-tip-largest =
    Consejo: guarda las cifras grandes para las casillas de la izquierda y { $style ->
        [nasty] regala las pequeñas.
       *[other] pon las pequeñas a la derecha.
    }
print-nasty-tip-smallest =
    Consejo: guarda las cifras pequeñas para las casillas de la izquierda y { $style ->
        [nasty] regala las grandes.
       *[other] pon las grandes a la derecha.
    }
print-nasty-tip-average =
    Consejo: guarda las cifras medianas para las casillas de la izquierda y { $style ->
        [nasty] regala las muy grandes o muy pequeñas.
       *[other] pon las muy grandes o muy pequeñas a la derecha.
    }
print-nasty-tip-target = Consejo: guarda la casilla de la izquierda para una cifra cercana a la primera de la meta.
print-nasty-goal-largest = Gana el total mayor
print-nasty-goal-smallest = Gana el total menor
print-nasty-goal-average = Gana el más cercano a la media
print-nasty-goal-target = Gana el más cercano a la meta
print-nasty-target_column = Meta
print-nasty-distance = Distancia
