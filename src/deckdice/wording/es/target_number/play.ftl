target-make = Meta
target-steps = Tus pasos
target-undo = Deshacer
target-hint_button = Pista
target-solution_title = Esa era la última pista. ¿Quieres ver la solución?
target-solution_text = Si la miras, no podrás ganar esta ronda.
target-solution_yes = Ver cómo
target-type_instead = Escribir
target-tap_instead = Tocar
target-type_label = Tu respuesta, en una sola cuenta o por pasos
target-type_example = Como (9 − 3) × 2, o un paso por línea
target-pass = Pasar
target-all_pass = Pasamos todos
target-pass_title = ¿Quieres pasar esta vez?
target-pass_text = No ganarás esta ronda, pero verás una manera de hacerlo.
target-claim = ¡Lo tengo!
target-who = ¿Quién tiene una respuesta?
target-release = Que prueben otros
target-cards_won =
    { $deck ->
        [big_numbers] { $count ->
            [one] ficha
           *[other] fichas
        }
       *[other] { $count ->
            [one] carta
           *[other] cartas
        }
    }
target-progress = Resuelto: { $solved }. Pensando: { $thinking }
target-solved_by =
    { $count ->
        [one] Lo ha resuelto 1 jugador. ¿Cómo lo ha hecho?
       *[other] Lo han resuelto { $count } jugadores. ¿Cómo lo han hecho?
    }
target-one_way = Una manera de hacerlo
target-other_ways = Otras maneras
target-share = Compartir
target-share_text = Quien abra este enlace podrá probar con los mismos números.
target-copy = Copiar el enlace
target-copied = Copiado.
target-solution_for_all = La verán todos los que están aquí, así que nadie de aquí podrá ganar esta ronda.
target-right = ¡Sí! Eso da { $target }.
target-no_answer = Aún no hay respuesta. ¡Inténtalo!
target-too_long = Es demasiado largo para mí. Usa como mucho { $count } caracteres.
target-too_deep = Tiene demasiados niveles para mí. Prueba a escribirlo por pasos.
target-unknown = No sé qué significa «{ $text }». Usa números, paréntesis y signos como + y −.
target-unreadable = Aquí hay algo que no entiendo. Usa números, paréntesis y signos como + y −.
target-not_closed = Hay un paréntesis sin cerrar. Añade ) donde tenga que terminar.
target-not_opened = Se cierra un paréntesis que no se ha abierto. Añade ( donde tenga que empezar.
target-empty_brackets = Hay unos paréntesis sin nada dentro.
target-number_after = Falta un número después del signo { $sign }.
target-number_before = Falta un número antes del signo { $sign }.
target-sign_before = Falta un signo antes del { $number }.
target-two_ways = Ese ÷ se puede leer de dos maneras. Añade × o más paréntesis para que quede claro.
target-not_whole = { $step } no da un número entero, y en esta partida no hay fracciones.
target-below_zero = { $step } da menos de cero. En esta partida, empieza por el número mayor.
target-divide_by_zero = Así queda { $step }, y no se puede dividir entre cero.
target-no_value = { $step } no se puede calcular.
target-not_exact = { $step } no da un resultado exacto.
target-factorial_of = Solo el 0 y los números naturales tienen factorial, así que { $number } no tiene.
target-too_large = Ese número es demasiado grande.
target-no_card = No hay ninguna carta con el { $number }.
target-joined = No hay ninguna carta con el { $number }. No se pueden pegar cartas para formar un número más largo.
target-target_used = No hay ninguna carta con el { $number } para usar. La carta de la meta es la que tienes que conseguir.
target-negated = No hay ningún { $number } para usar. El signo menos no vuelve negativa una carta: réstasela a otro número.
target-negated_bracket = El signo menos necesita un número delante, para restarle el paréntesis.
target-overused =
    { $count ->
        [one] Usas el { $number } dos veces, pero solo hay uno.
       *[other] Usas el { $number } demasiadas veces: solo hay { $count }.
    }
target-overused_and_unused =
    { $count ->
        [one] Usas el { $number } dos veces, y te falta usar { $cards }.
       *[other] Usas el { $number } demasiadas veces: solo hay { $count }. Te falta usar { $cards }.
    }
target-result_reused = Has conseguido { $number } y ya lo has usado. Cada número que consigues se puede usar una vez.
target-result_unused = Has conseguido { $number }, pero no lo has usado. Todas las cartas tienen que ayudar a llegar a la meta.
target-unused = ¡Casi! Te falta usar { $cards }.
target-too_few = ¡Eso da la meta! Ahora busca una manera con al menos { $count } cartas.
target-makes = Esto da { $value }, no { $target }.
target-unfinished = Hasta aquí, tus cuentas están bien. ¡Sigue! Para llegar a { $target } tienes { $numbers }.
target-number = { $number }
target-not_begun = Combina tus cartas con signos como + y − para llegar a { $target }.
target-is_not = { $step } no da { $claim }. Míralo otra vez.
target-keep_going = ¡Has llegado a { $target }! ¿Puedes usar también los otros números y que siga dando { $target }?
target-too_many_steps = Son muchos pasos. Deshaz algunos y prueba de otra manera.
target-what_is = ¿Cuánto es { $step }?
target-result_is = { $step } da { $value }. Pon { $value } y sigue.
target-another-new = ¡Una manera nueva de verdad! Ya tienes { $count } maneras distintas.
target-another-enough = ¡Esa también vale! No puedo contar más de { $count } maneras.
target-another-same = ¡Funciona! Pero es la misma idea que otra que ya tenías. ¿Encuentras una manera distinta de verdad?
target-no_tile = Elige entre los números que te quedan.
target-claim_first = Primero di quién tiene la respuesta.
target-claimed = Lo está intentando otra persona.
target-invitation = ¡Los resuelves uno tras otro! ¿Te animas a usar las cinco cartas?
target-step_up = Jugar con las cinco
target-step_up_text = Empezará una partida nueva con las cinco cartas. Esta te esperará en la página de inicio.
target-ask_teacher = Pide a tu profe una partida con las cinco.
target-claimed_alone = ¡Todo tuyo! El robot te esperará un minuto.

target-option-winning-race-tip = La primera respuesta correcta gana la ronda.
target-option-winning-together-tip = Todos los que aciertan ganan la ronda.
target-option-numbers-whole-tip = Cada paso tiene que dar un número entero, 0 o mayor.
target-option-numbers-integers-tip = Puedes bajar de cero, pero sin fracciones.
target-option-numbers-fractions-tip = Puedes bajar de cero y usar fracciones.

target-reminder-all =
    { $count ->
        [4] Usa las cuatro cartas, una vez cada una.
       *[other] Usa las cinco cartas, una vez cada una.
    }
target-reminder-junior = Usa tres cartas o más, una vez cada una.
target-reminder-first = Usa 2 cartas o más.
target-reminder-first_signs = Toca + para sumar. Toca − para restar.
target-reminder-tiles = Usa las fichas que quieras, una vez cada una.

target-prompt-all =
    { $who ->
        [you] Usa las { $count ->
            [4] cuatro
           *[other] cinco
        } cartas para llegar a { $target }.
       *[other] { $name }, usa las { $count ->
            [4] cuatro
           *[other] cinco
        } cartas para llegar a { $target }.
    }
target-prompt-junior =
    { $who ->
        [you] Usa { $count } cartas o más para llegar a { $target }.
       *[other] { $name }, usa { $count } cartas o más para llegar a { $target }.
    }
target-prompt-first =
    { $who ->
        [you] ¿Puedes conseguir { $target }?
       *[other] { $name }, ¿puedes conseguir { $target }?
    }
target-prompt-tiles =
    { $who ->
        [you] Usa las fichas que quieras para llegar a { $target }.
       *[other] { $name }, usa las fichas que quieras para llegar a { $target }.
    }
target-prompt-claim_all =
    { $count ->
        [4] ¿Quién llega a { $target } con las cuatro cartas?
       *[other] ¿Quién llega a { $target } con las cinco cartas?
    }
target-prompt-claim_junior = ¿Quién llega a { $target } con { $count } cartas o más?
target-prompt-claim_first = ¿Quién puede conseguir { $target }?
target-prompt-claim_tiles = ¿Quién llega a { $target } con las fichas que quiera?
target-prompt-solved = ¡Lo has conseguido! Los demás siguen pensando.
target-prompt-another = ¡Lo has conseguido! ¿Encuentras otra manera de llegar a { $target }?
target-prompt-passed = Has decidido pasar. Los demás siguen pensando.

target-status-solved = resuelto
target-status-passed = pasa

target-event-dealt = Los números son { $cards }.
target-event-solved = { $name } lo ha resuelto.
target-event-passed = { $name } ha decidido pasar.

target-guide-start =
    { $deck ->
        [first] Toca una carta. Toca + o −. Toca otra carta.
        [big_numbers] Toca una ficha, un signo y otra ficha. Se unen en un número nuevo.
       *[other] Toca una carta, un signo y otra carta. Se unen en un número nuevo.
    }
target-guide-more =
    { $deck ->
        [first] ¡Tienes una carta nueva! Úsala, o toca «Deshacer» para volver atrás.
        [big_numbers] Tu número nuevo funciona como una ficha. Sigue combinando hasta llegar a la meta.
       *[other] Tu número nuevo funciona como una carta. Sigue combinando hasta llegar a la meta.
    }
target-guide-dead_end = Por aquí no. ¡Toca «Deshacer» y prueba otra vez!
target-guide-type = Escribe una cuenta larga o un paso por línea, como 9 − 3 = 6. Luego toca «Revisar».
target-guide-claim = Todos piensan a la vez. Cuando veas una manera, toca «¡Lo tengo!».
target-guide-asked =
    { $deck ->
        [first] Cuenta los puntos. Toca cuántos hay. Luego toca «Revisar».
       *[other] Haz la cuenta, toca los números y luego toca «Revisar».
    }
target-guide-another =
    { $deck ->
        [first] ¡Muy bien! Ahora prueba con otras cartas.
       *[other] Has ganado esta ronda. La misma cuenta en otro orden no es una manera nueva.
    }

target-result-won =
    { $who ->
        [you] ¡Ganas las { $prize }!
       *[other] ¡{ $name } gana las { $prize }!
    }
target-result-many = ¡{ $names } ganan { $prize } por cabeza!
target-result-prize =
    { $count ->
        [4] cuatro
       *[other] seis
    } { $deck ->
        [big_numbers] fichas
       *[other] cartas
    }
target-result-nobody = Este era difícil.
target-result-time = ¡Se acabó el tiempo!

target-how-1 = El número del recuadro dorado es la meta. Consíguelo con las demás cartas. El as (A) vale 1.
target-how-2 = Toca una carta, un signo y otra carta. Se unen en un número nuevo.
target-how-3 = Usa cada carta una sola vez. Junto a la meta dice cuántas cartas necesitas.
target-how-4 = Siempre hay una manera. Si no te sale, toca «Deshacer», «Pista» o «Pasar». ¡No pasa nada por equivocarse!
target-how-5 = Si aciertas, te llevas las cartas. Gana quien tenga más después de seis rondas.

target-tips-1 = Si la meta es pequeña, usa números pequeños. Si es grande, primero acércate.
target-tips-2 = Un número menos él mismo da 0. Sumar 0 no cambia nada, y cualquier número por 0 da 0.
target-tips-3 = Un número dividido entre sí mismo da 1. Multiplicar por 1 no cambia nada.
target-tips-4 = Se puede bajar de cero, salvo si en tu partida solo hay números naturales.

target-right-chained = ¡Sí! Eso da { $target }. Un consejo: = significa «es lo mismo que», así que es mejor poner cada paso en su línea.

target-off-times = En esta partida no se puede multiplicar.
target-off-divide = En esta partida no se puede dividir.
target-off-powers = En esta partida no hay potencias.
target-off-factorials = En esta partida no hay factoriales (el signo !).

target-cards-all =
    { $count ->
        [one] el { $number }
       *[other] todas las cartas con el { $number }
    }
target-cards-both = las dos cartas con el { $number }
target-cards-some =
    { $count ->
        [one] una de las cartas con el { $number }
       *[other] { $count } de las cartas con el { $number }
    }

target-makes-order = Esto da { $value }, no { $target }, porque × y ÷ se hacen antes que + y −. Los paréntesis sirven para indicar qué va primero.

target-is_not-longer = { $step } da { $value }, no { $claim }.
target-is_not-order = { $step } da { $value }, no { $claim }, porque × y ÷ se hacen antes que + y −. Los paréntesis sirven para indicar qué va primero.
target-is_not-exactly = { $step } no da exactamente { $claim }. Escríbelo como { $value }.
target-is_not-subtraction_reversed = { $step } no da { $claim }. Al restar, el orden importa: prueba al revés.
target-is_not-division_reversed = { $step } no da { $claim }. Al dividir, el orden importa: prueba al revés.
target-is_not-divided_by_itself_is_zero = { $step } no da { $claim }. Un número dividido entre sí mismo da 1.
target-is_not-times_zero_changes_nothing = { $step } no da { $claim }. Cualquier número por 0 da 0.
target-is_not-power_as_multiplication = { $step } no da { $claim }. En una potencia, un número se multiplica por sí mismo.

target-hint-off = En esta partida no hay pistas.
target-hint-too_soon = Prueba antes con una pista más pequeña.
target-hint-on_track = ¡Vas bien! Desde aquí todavía puedes llegar a { $target }.
target-hint-undo = Desde aquí no puedes llegar a { $target }. Vuelve a antes de { $step }.
target-hint-undo_bounded = Desde aquí no encuentro cómo llegar a { $target }. Vuelve a antes de { $step }.
target-hint-step = Ahora prueba { $step }.
target-hint-solution = Esta es una manera: { $solution } = { $target }.

target-tip-times_zero = Busca un 0 para hacer desaparecer los números que te sobran. Cualquier número por 0 da 0. Se llama propiedad del cero en la multiplicación.
target-tip-make_zero = ¿Puedes conseguir un 0? Sumar 0 no cambia nada. Por eso el 0 es el elemento neutro de la suma.
target-tip-have_zero = Tienes un 0, y sumar 0 no cambia nada. El 0 es el elemento neutro de la suma.
target-tip-divide_to_one = ¿Puedes conseguir un 1 dividiendo un número entre sí mismo? Multiplicar por 1 o dividir entre 1 no cambia nada. El 1 es el elemento neutro de la multiplicación, y también es neutro como divisor.
target-tip-make_one = ¿Puedes conseguir un 1? Multiplicar por 1 no cambia nada. Por eso el 1 es el elemento neutro de la multiplicación.
target-tip-have_one = Tienes un 1, y multiplicar por 1 o dividir entre 1 no cambia nada. El 1 es el elemento neutro de la multiplicación, y también es neutro como divisor.
target-tip-young-times_zero = Busca un 0 para hacer desaparecer los números que te sobran. Cualquier número por 0 da 0.
target-tip-young-make_zero = ¿Puedes conseguir un 0? Sumar 0 no cambia nada.
target-tip-young-have_zero = Tienes un 0. Sumar 0 no cambia nada.
target-tip-young-make_one = ¿Puedes conseguir un 1? Un número por 1 se queda igual.
target-tip-young-have_one = Tienes un 1. Un número por 1 se queda igual.
target-tip-below_zero = Se puede bajar de cero, y aquí ayuda.
target-tip-fraction = Aquí hace falta pasar por una fracción.
target-tip-power = Aquí te ayudará una potencia.
target-tip-factorial = Aquí te ayudará un factorial: 3! es 3 × 2 × 1.
target-tip-one_step = Estás a un solo paso de { $target }. Prueba cada signo.
target-tip-small = Usa números pequeños. Podrías terminar con { $step }.
target-tip-backwards = Piensa primero en el último paso. Podrías llegar a { $target } con { $step }.
target-tip-first-add = Busca 2 cartas que sumen { $target }. Cuenta los puntos.
target-tip-first-take_away = Réstale una carta a otra para que dé { $target }.
target-tip-first-begin = ¿Puedes conseguir primero { $number }?
target-tip-big-near = Primero acércate. ¿Puedes conseguir { $number }? Está cerca de { $target }.
target-tip-big-multiple = { $target } es múltiplo de { $number }. ¿Por cuánto tienes que multiplicar { $number } para llegar?

target-daily-found =
    { $count ->
        [one] Tu manera
       *[other] Tus { $count } maneras
    }
target-daily-finish = He terminado
target-daily-result =
    { $count ->
        [0] Este era difícil. ¡Mañana habrá un reto nuevo!
        [one] ¡Has encontrado una manera!
       *[other] ¡Has encontrado { $count } maneras!
    }
target-daily-pass_text = Verás una manera de hacerlo. Mañana habrá un reto nuevo.
target-daily-tip =
    { $deck ->
        [first] Con cada manera nueva ganas una estrella. ¡Prueba otras cartas!
       *[other] Con cada manera nueva ganas una estrella. La misma cuenta en otro orden no es una manera nueva.
    }

target-solo =
    { $count ->
        [0] Eran difíciles. ¡La próxima vez pueden ayudarte las pistas!
        [one] ¡Has resuelto un reto!
       *[other] ¡Has resuelto { $count } retos!
    }
target-solo-perfect = ¡Partida perfecta! Los has resuelto todos.

target-puzzle = Llega a { $target } con { $cards }
