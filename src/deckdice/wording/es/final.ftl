final-winner =
    { $who ->
        [you] ¡Has ganado!
       *[other] ¡Gana { $name }!
    }
final-tie = ¡Victoria compartida: { $names }!
final-again = Jugar otra vez
final-again_carry = Seguir con los mismos puntos
final-other_game = Otro juego
final-grown_ups = Para adultos: cómo han ido las cuentas
final-teacher_next = Tu profe elegirá qué viene ahora.
final-others_playing = Otras mesas siguen jugando.
final-friendly = Jugar una amistosa
final-friendly_tip = Tus puntos para la clase no cambian.
