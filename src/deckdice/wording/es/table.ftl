stall-thinking = El robot no puede jugar por alguien que sigue pensando.
stall-too_soon = Hay que darle un poco más de tiempo.
stall-waiting = Seguimos esperando a { $names }.
stall-one_move = Que el robot juegue este turno
stall-move_on = Seguir sin esperar
stall-until_back = Que juegue el robot hasta que vuelva
stall-call_time = Terminar este reto
stall-covered = Un robot está jugando por ti.
stall-back = ¡Estoy aquí!

lobby-hello = ¡Hola, { $name }!
lobby-lobby = Ya estás dentro. Tu profe empezará la partida.
lobby-playing = Buscando una mesa para ti…
lobby-finished = Esta partida ha terminado. Jugarás en la siguiente.
lobby-removed = Por ahora estás fuera de la partida. Tu profe puede dejarte volver.
lobby-game = Vamos a jugar a «{ $game }». { $aim }
lobby-here =
    { $count ->
        [one] Hay 1 jugador
       *[other] Hay { $count } jugadores
    }

seat-you = tú
seat-offline = sin conexión
seat-stand_in = robot

table-round = Ronda { $round } de { $rounds }
table-friendly_round = Amistosa: ronda { $round } de { $rounds }
table-total = Total
table-reminder = Recuerda
table-reminder_more = Más reglas
table-reminder_less = Menos reglas
table-paused = Pausa. ¡Mira a tu profe!
table-round_over = ¡Fin de la ronda!

clock-left = Tiempo restante
clock-nearly = Queda poco tiempo.

results-round = Puntos de la ronda { $round }
results-won =
    { $who ->
        [you] ¡Ganas la ronda { $round }!
       *[other] ¡{ $name } gana la ronda { $round }!
    }
results-shared = ¡{ $names } ganan la ronda { $round }!
results-next = Siguiente ronda
results-final = Resultado final
results-waiting = Esperando a { $names }…
results-leading = Va ganando
results-coach = Entrenador
results-coach_says = El entrenador dice
results-coach_thinking = Déjame pensar…

final-solo = ¡Bien jugado!
final-no_rounds = La partida se detuvo antes de terminar la ronda 1.

board-so_far = Así va la clase
board-final = Resultados de la clase
board-not_yet = Verás quién va ganando después de la ronda 1.
board-after =
    { $count ->
        [one] Tras 1 ronda de { $rounds }
       *[other] Tras { $count } rondas de { $rounds }
    }
board-after_earlier =
    { $count ->
        [one] Con 1 ronda anterior
       *[other] Con { $count } rondas anteriores
    }
board-by_table = Quién va ganando en cada mesa
board-won_by_table = Quién ha ganado en cada mesa
board-no_leaders = Aún no va ganando nadie.
board-place = Puesto
board-like_with_like = En cada lista están quienes han jugado las mismas rondas.
board-more = …y { $count } más
board-no_round_yet = Aún sin terminar una ronda: { $names }

damaged-tell = Avisa a tu profe, por favor.
damaged-restart = Reiniciar
damaged-title = ¿Reiniciar esta mesa?
damaged-text = Su partida puede volver a la ronda 1. Si se deja en espera, quizá una versión más nueva de Deck & Dice pueda continuarla.

coach-seat = Jugador { $number }

corner-character = Elige tu animal
animal-cat = Gato
animal-dog = Perro
animal-rabbit = Conejo
animal-bear = Oso
animal-frog = Rana
animal-pig = Cerdito
animal-fox = Zorro
animal-panda = Panda
animal-lion = León
animal-mouse = Ratón
animal-owl = Búho
animal-monkey = Mono
daily-title = El reto de hoy

sum-check = Revisar
sum-rub_out = Borrar

teach-doing_sums = Haciendo las cuentas
teach-table = Mesa { $number }
teach-awaited = Falta su jugada
teach-stalled = Hace esperar a la mesa
teach-resume = Continuar
teach-move_on = Que avancen todos

front-side_to_play = El lado que juega
front-other_side = El otro lado
