print-title-deck = Baraja de cartas
print-title-low-score = Suma Baja
print-title-fractions = Tiras y círculos de fracciones
print-deck-note = Imprima en cartulina gruesa, para que no se transparente. Recorte por las líneas discontinuas.
print-low-aim = Consigue las cuatro cartas que sumen menos.
print-low-need = Usa una baraja con comodines, o dos barajas para 9 jugadores o más.
print-low-need-whole = Usa una baraja con dos comodines y quita todas las J, Q y K. Para 7 jugadores o más, usa dos barajas.
print-low-forms = Los palos muestran el mismo valor como fracción, decimal, porcentaje o dibujo.
print-low-values = Cuánto valen las cartas
print-low-example = Esta mano suma
print-low-deal = Reparte cuatro cartas a cada jugador, boca abajo. Mira dos de las tuyas y coloca las cuatro boca abajo en el orden que quieras. Recuérdalas: ¡no puedes volver a mirarlas ni moverlas!
print-low-start = Pon las demás cartas en un montón, boca abajo. Levanta la de arriba para empezar un montón boca arriba.
print-low-turn = En tu turno, toma la primera carta del montón boca arriba y cámbiala por una tuya. O roba una carta boca abajo y luego cámbiala o descártala. ¡No vale mirar antes de cambiar! La carta nueva va boca abajo, y la vieja, al montón boca arriba. Si nadie roba en tres vueltas, el siguiente jugador tiene que robar.
print-low-call-any_time = ¿Crees que tienes la suma más baja? Canta «¡Suma baja!» cuando quieras. Quien tenga una carta en la mano termina su turno, y luego todos muestran sus cartas y las suman.
print-low-call-after_circuit = ¿Crees que tienes la suma más baja? Cuando todos hayan jugado un turno, puedes cantar «¡Suma baja!» en cualquier momento. Quien tenga una carta en la mano termina su turno, y luego todos muestran sus cartas y las suman.
print-low-score = Si has cantado y sumas menos que todos los demás, te anotas 0. Si no, suma tus cartas y añade 10. Los demás solo suman sus cartas.
print-low-run_out = Si el montón boca abajo se acaba antes de que alguien cante, quien está jugando termina su turno. Luego todos suman sus cartas.
print-low-win =
    { $count ->
        [one] Gana quien tenga menos puntos.
       *[other] Cada ronda la empieza el siguiente jugador. Tras { $count } rondas, gana el total menor.
    }
print-fractions-bars = Tiras de fracciones
print-fractions-bars-try =
    Recorta por las líneas. { $cards ->
        [quarters] ¿Cuántos cuartos cubren un medio? ¿Y una unidad? ¿Y una y media?
        [eighths] ¿Cuántos octavos cubren un cuarto? ¿Y un medio? ¿Y tres cuartos?
        [decimals] ¿Qué piezas cubren 0.7? ¿Cuál es más larga, 0.25 o 0.5?
        [equivalents] ¿Qué piezas miden lo mismo? ¿De cuántas maneras puedes formar el 75%?
       *[other] ¿Cuántos doceavos cubren un medio? ¿Y un tercio? ¿Y un cuarto?
    }
print-fractions-circles = Círculos de fracciones
print-fractions-circles-try = Recorta los círculos y luego sus partes. ¿De cuántas maneras distintas puedes formar una unidad?
