sum-count = Cuenta { $number } de { $count }
sum-for = { $name }: { $prompt }
sum-next = Siguiente
sum-show = Ver cómo
sum-skip = Saltar
sum-answer = Tu respuesta
sum-whole = Número entero
sum-numerator = Numerador, la parte de arriba de la fracción
sum-denominator = Denominador, la parte de abajo de la fracción
sum-role-so_far = tenías
sum-role-round = esta ronda
sum-role-penalty = por cantar
sum-role-target = meta
sum-role-yours = el tuyo
sum-blank = el número que falta
sum-your_order = Tu orden
sum-largest = mayor
sum-smallest = menor

sum-columns = { $terms }, en columnas
sum-columns_how = Empieza por la derecha.
sum-columns_exchange = Empieza por la derecha. ¿No alcanza? Toca «Pedir 10».
sum-column = Columna de las { $column }: { $terms }.
sum-column_spare = Columna de las { $column }: sin cifras.
sum-column_carried = Te llevas { $carry }.
sum-column_now = Arriba ahora hay { $count }.
sum-column_box = Tu cifra: { $digit }.
sum-column_empty = La casilla está vacía.
sum-pad = Cifras
sum-carry = Me llevo
sum-exchange = Pedir 10
sum-left = Una casilla a la izquierda
sum-right = Una casilla a la derecha

sum-tool-counters = Fichas
sum-tool-line = Recta numérica
sum-tool-pieces = Fracciones
sum-again = Reiniciar

sum-chart = Tabla de valor posicional
sum-counters-apart = Aquí tienes tus números con fichas.
sum-counters-wholes = Aquí están solo los números enteros.
sum-counters-bigger = Aquí está el número mayor. Quítale el menor.
sum-counters-take = Quitar { $these }
sum-counters-taken = Has quitado { $these }.
sum-counters-too_few = Todavía no hay suficientes para quitar.
sum-counters-join = Juntarlas
sum-counters-full = Una columna tiene diez o más.
sum-counters-exchange = Cambiar { $these } por { $those }
sum-counters-exchanged = Has cambiado { $these } por { $those }.
sum-counters-count = Ahora cuenta cada columna.
sum-counters-count_wholes = Ahora cuenta cada columna y suma las fracciones.
sum-counters-digit = ¿Cuánto valen juntas las fichas de la columna marcada?
sum-counters-order = Empieza por la izquierda. ¿Cuál tiene más { $column }?

sum-line-start = Empieza en { $start } y cuenta hacia delante.
sum-line-start_back = Empieza en { $start } y cuenta hacia atrás.
sum-line-jump = Salto de { $size }
sum-line-landing = { $start } + { $size }. ¿Dónde caes?
sum-line-more = { $size } más. ¿Dónde caes?
sum-line-landing_back = { $start } − { $size }. ¿Dónde caes?
sum-line-less = { $size } menos. ¿Dónde caes?
sum-line-last = ¡Último salto! { $asked }
sum-line-note = Caigo en
sum-line-unknown = ?
sum-line-dots = ¿Qué número es cada punto?
sum-line-scale = Una recta numérica de { $first } a { $last }.
sum-line-dot_on = Un punto en { $tick }.
sum-line-dot_between = Un punto entre { $tick } y { $next }.

sum-pieces_how = Toca las piezas para juntarlas.
sum-pieces_count = Ahora cuenta las partes.
sum-pieces_filled = Partes de una unidad: { $parts }. Partes llenas: { $terms }.
sum-shape = Forma
sum-bars = Tiras
sum-circles = Círculos

sums-ask-digit_repeated-shown = ¿Cuánto vale el { $digit } marcado en { $number }?
sums-ask-own_hand = Suma tus cartas.
sums-ask-hand = Ahora suma estas cartas.
sums-ask-imagined = ¿Y si tuvieras estas cartas? Súmalas.
sums-ask-distance = ¿A qué distancia de la meta está tu número?
sums-ask-total = Suma esta ronda a tu total.
sums-ask-penalty = Has cantado y no has ganado, así que suma 10 más. ¿Cuál es tu total ahora?
sums-ask-digit = ¿Cuánto vale el { $digit } en { $number }?
sums-ask-digit_repeated = ¿Cuánto vale el { $digit } marcado en { $number }? Es la cifra número { $position } desde la izquierda.
sums-ask-deal = ¿Qué número falta?
sums-ask-order-largest = Ordena los números de mayor a menor.
sums-ask-order-smallest = Ordena los números de menor a mayor.
sums-ask-close-largest = ¡Fíjate bien! Ordénalos de mayor a menor.
sums-ask-close-smallest = ¡Fíjate bien! Ordénalos de menor a mayor.

sums-right = ¡Sí, muy bien!
sums-shown = Esta es una manera de hacerlo.
sums-picture = Todavía no. Este dibujo puede ayudarte.
sums-together = Esta es difícil. Vamos a hacerla paso a paso.
sums-tried_that = Eso ya lo has probado. Prueba otra respuesta o toca «Ver cómo».
sums-order_all = Pon todos los números en la fila, una vez cada uno.

sums-parts-2 =
    { $count ->
        [one] medio
       *[other] medios
    }
sums-parts-3 =
    { $count ->
        [one] tercio
       *[other] tercios
    }
sums-parts-4 =
    { $count ->
        [one] cuarto
       *[other] cuartos
    }
sums-parts-6 =
    { $count ->
        [one] sexto
       *[other] sextos
    }
sums-parts-8 =
    { $count ->
        [one] octavo
       *[other] octavos
    }
sums-parts-12 =
    { $count ->
        [one] doceavo
       *[other] doceavos
    }

sums-right-same_as = ¡Sí, muy bien! Es lo mismo que { $answer }.
sums-right-from_left = ¡Sí, es { $answer }! Cada cifra tiene su columna.

sums-read-gap = Te falta una casilla. ¿Qué cifra va ahí?
sums-read-space = ¿Querías poner { $meant }? Deja un espacio entre el número entero y la fracción.
sums-read-box_whole = ¿Querías poner { $meant }? Pon el { $whole } en la casilla grande.
sums-read-box_empty =
    { $box ->
        [top] La casilla de arriba está vacía. ¿Cuántas partes hay?
       *[bottom] La casilla de abajo está vacía. ¿Cuántas partes forman una unidad?
    }
sums-read-box =
    { $box ->
        [top] Mira la casilla de arriba. ¿Puedes escribir ahí un solo número entero?
        [bottom] Mira la casilla de abajo. ¿Puedes escribir ahí un solo número entero?
       *[whole] Mira la casilla grande. ¿Puedes escribir ahí solo el número entero?
    }
sums-read-rounded = ¡Muy cerca! ¿Puedes escribirlo con una fracción para que sea exacto?

sums-nudge-every_card = Todavía no. ¿Has contado todas las cartas?
sums-nudge-wholes_first = Todavía no. Suma primero los enteros y luego las fracciones.
sums-nudge-same_form = Todavía no. Pasa primero cada figura a cuartos.
sums-nudge-largest = Todavía no. Empieza por la carta mayor y sigue contando.
sums-nudge-columns = Todavía no. Empieza por la derecha y suma columna a columna.
sums-nudge-take_away = Todavía no. Empieza por la derecha y resta columna a columna.
sums-nudge-added = Los has sumado. Para saber qué distancia hay entre ellos, tienes que restar.
sums-nudge-line_up = Todavía no. Coloca las unidades debajo de las unidades y suma columna a columna.
sums-nudge-deal = Todavía no. Mira otra vez cada signo.
sums-nudge-try_it = Todavía no. Pon tu número en el espacio. ¿Dan lo mismo los dos lados?
sums-nudge-digit = Todavía no. Fíjate solo en el { $digit }. ¿En qué columna está?
sums-nudge-backwards-largest = Están en orden, pero al revés. Empieza por el mayor.
sums-nudge-backwards-smallest = Están en orden, pero al revés. Empieza por el menor.
sums-nudge-order-largest = Todavía no. Mira primero la columna de la izquierda. ¿Qué número es el mayor?
sums-nudge-order-smallest = Todavía no. Mira primero la columna de la izquierda. ¿Qué número es el menor?

sums-slip-added_denominators = ¿Has sumado los números de abajo? Solo dicen de qué tamaño son las partes. Junta las partes. ¿Cuánto llenan de una unidad?
sums-slip-unlike_parts = Estas partes son de distinto tamaño. Primero córtalas para que todas sean del mismo tamaño. Después cuéntalas.
sums-slip-lost_whole = Tus fracciones suman más de una unidad. ¿Has añadido esa unidad?
sums-slip-fractions_left_out = Has sumado los enteros. ¡Las fracciones también cuentan!
sums-slip-fraction_as_whole = Una fracción es solo una parte de la unidad, así que vale menos de 1.
sums-slip-fraction_as_decimal = Los números de una fracción no se pueden poner tal cual detrás de la coma. Escribe tu respuesta con una fracción.
sums-slip-percentage_as_whole = % significa «de cada 100». El 100% es solo una unidad, así que esa carta suma menos de 1.
sums-slip-digits_as_denominator = Esas cifras no son la parte de abajo de una fracción. 0.5 y 50% son los dos un medio. ¿Cuántos cuartos vale cada carta?
sums-slip-face_as_ten = En este juego, la figura «{ $card }» no vale 10. Vale { $value }.
sums-slip-face_as_rank = En este juego, las figuras no valen 11, 12 y 13. La figura «{ $card }» vale { $value }.
sums-slip-ace_high = En este juego, el as vale solo 1.
sums-slip-forgot_carry = Una columna suma diez o más. ¿Has sumado lo que te llevas en la columna siguiente?
sums-slip-carry_written = En cada columna solo cabe una cifra. Cuando suma diez o más, lo que te llevas pasa a la columna siguiente.
sums-slip-misaligned = Estos números no son igual de largos. Coloca las unidades debajo de las unidades antes de sumar.
sums-slip-lined_up_right = Parece que has alineado las últimas cifras. Pon coma debajo de coma, para que las unidades vayan con las unidades.
sums-slip-counted_places = Mira dónde está tu coma. Al sumar, va justo debajo de las otras comas.
sums-slip-ignored_point = Fíjate en la coma. Las unidades están justo a su izquierda.
sums-slip-decimals_apart = Diez décimas forman una unidad, así que puedes llevarte una al otro lado de la coma.
sums-slip-smaller_from_larger = Quita siempre la cifra de abajo a la de arriba. ¿La de arriba no alcanza? Pide diez a la columna de su izquierda.
sums-slip-forgot_exchange = Has pedido diez a la columna de la izquierda, así que ahora esa columna tiene una menos. ¿La has cambiado?
sums-slip-face_value = La cifra es { $digit }, pero su columna te dice cuánto vale. ¿En qué columna está?
sums-slip-wrong_column = La cifra está bien, pero la columna no. Busca las unidades y cuenta las columnas desde ahí.
sums-slip-tenths_as_tens = Ese { $digit } está después de la coma, así que vale menos que una unidad.
sums-slip-longer_is_larger = Un número con más cifras no siempre es mayor. Mira primero la parte entera y luego las décimas.
sums-slip-shorter_is_larger = Un número con menos cifras no siempre es mayor. Si las décimas son iguales, mira las centésimas.
sums-slip-first_digit = Las primeras cifras no están todas en la misma columna. Alinea las unidades y mira otra vez.

sums-slip-order-of-operations = Haz primero × y ÷. Después, + y −.
sums-slip-equals-as-next-step = El signo = significa «es lo mismo que». Los dos lados tienen que dar el mismo número.
sums-slip-subtraction-reversed = Al restar, el orden importa. El número que falta es el que tienes al principio.
sums-slip-division-reversed = Al dividir, el orden importa. El número que falta es el que se reparte.
sums-slip-divided-by-itself-is-zero = Un número cabe una vez en sí mismo, así que esa parte da 1.
sums-slip-times-zero-changes-nothing = Cualquier número por 0 da 0.
sums-slip-power-as-multiplication = El número pequeño dice cuántas veces aparece el grande en la multiplicación.

sums-step-try = Prueba con { $number } en el espacio.
sums-step-calculation = { $terms } = { $result }
sums-step-wholes = Suma los enteros, empezando por el mayor: { $terms } = { $result }.
sums-step-same_size = Corta las fracciones en { $parts }: { $changes }.
sums-step-parts = Suma las fracciones: { $terms } = { $result }.
sums-step-simplify = { $fraction } es lo mismo que { $result }.
sums-step-picture = El dibujo representa { $fraction }.
sums-step-together = Junta los enteros y las fracciones: { $terms } = { $result }.
sums-step-zeros = El comodín vale 0, así que las cartas suman { $result }.
sums-step-column = Suma las { $column }: { $terms } = { $result }.
sums-step-column_alone = En las { $column } solo hay { $result }.
sums-step-carry = Suma las { $column }: { $terms } = { $result }. Escribes { $digit } y te llevas { $carry }.
sums-step-too_few = Tienes { $held } y no puedes quitar { $wanted }.
sums-step-exchange = Cambia { $one } por { $ten }.
sums-step-take = Resta las { $column }: { $terms } = { $result }.
sums-step-so = Así que { $terms } = { $result }.
sums-step-digit_column = El { $digit } está en la columna de las { $column }.
sums-step-digit_worth = Así que vale { $counted }, es decir, { $result }.
sums-step-line_up = Alinea las unidades. Luego mira cada columna, empezando por la izquierda.
sums-step-largest = { $first } es mayor que { $second }, porque { $this } es más que { $that }.
sums-step-smallest = { $first } es menor que { $second }, porque { $this } es menos que { $that }.
sums-step-equal = { $first } y { $second } son iguales, así que cualquiera puede ir primero.
