report-private = Esto es solo para usted. Asegúrese de que no sale en el proyector.
report-show = Ver el resumen
report-download = Descargar para Excel
report-turn_on = Se completa a medida que los alumnos responden. En Suma Baja y El Dado Travieso hace falta la opción «Los niños hacen las cuentas».
report-turn_on_home = En Suma Baja y El Dado Travieso, active las cuentas en «Más opciones» para ver qué destrezas domina.
report-by_skill = Por alumno y por destreza
report-caption = Aciertos a la primera. La suerte con los dados y las cartas no influye.
report-pupil = Nombre
report-hints = Pistas
report-slips = Errores de concepto
report-everyone = Todos
report-right_of = { $right } de { $answers }
report-dated = Quién necesita ayuda · sala { $code } · { $date }
report-watch = Pueden ser solo fallos sueltos. Se verá en otra partida.
report-skipped = Saltadas

summary-headline-empty = Aún no hay respuestas.
summary-headline-too_few = Todavía hay pocas respuestas para saber quién necesita ayuda.
summary-headline-nobody = Nadie parece necesitar ayuda.
summary-headline-needs =
    { $count ->
        [one] A un alumno le vendría bien algo de ayuda.
       *[other] A { $count } alumnos les vendría bien algo de ayuda.
    }

summary-evidence-seen =
    { $count ->
        [one] en 1 respuesta
       *[other] en { $count } respuestas
    }
summary-evidence-right = { $right } de { $answers } bien a la primera
summary-evidence-lately = últimamente, { $right } de { $answers } bien a la primera
summary-evidence-skipped = se ha saltado { $count }

summary-standing-too_few = Pocas respuestas
summary-standing-secure = Lo domina
summary-standing-getting_there = En proceso
summary-standing-watch = Conviene observar
summary-standing-needs_help = Necesita ayuda

summary-level-digits =
    { $count ->
        [one] números de 1 cifra
       *[other] números de { $count } cifras
    }
summary-level-places =
    { $count ->
        [one] 1 cifra decimal
       *[other] { $count } cifras decimales
    }
summary-level-like =
    { $count ->
        [1] medios
       *[other] tercios, cuartos y menores
    }
summary-level-unlike =
    { $count ->
        [1] cambiar un denominador
       *[other] buscar un denominador nuevo
    }
summary-level-forms =
    { $count ->
        [one] 1 forma por mano
       *[other] { $count } formas por mano
    }
summary-level-cards = cartas hasta el { $count }

summary-unlabelled = { $name }

summary-advice = Resuelvan una cuenta juntos y pídale que piense en voz alta.
summary-skill-add_wholes = Sumar números naturales
summary-advice-add_wholes = Practiquen empezando por el número mayor y buscando parejas que sumen diez.
summary-skill-add_like_fractions = Sumar medios y fracciones de igual denominador
summary-advice-add_like_fractions = Sumen primero los enteros y luego junten las partes en unidades con tiras de fracciones.
summary-skill-add_unlike_fractions = Sumar fracciones de distinto denominador
summary-advice-add_unlike_fractions = Pasen las fracciones a octavos o doceavos con tiras de fracciones, o vuelvan a los medios durante una partida.
summary-skill-place_value = Valor posicional
summary-advice-place_value = Formen números con tarjetas de descomposición o bloques de base diez, y jueguen con menos casillas.
summary-skill-decimal_place_value = Valor posicional con decimales
summary-advice-decimal_place_value = Usen una tabla de valor posicional con dinero o cuadrículas de cien, y jueguen con una cifra decimal.
summary-skill-order_wholes = Ordenar números naturales
summary-advice-order_wholes = Escriban los números uno debajo de otro y comparen columna a columna desde la izquierda.
summary-skill-order_decimals = Ordenar decimales
summary-advice-order_decimals = Alineen las comas, completen con ceros y comparen desde la izquierda.
summary-skill-add_columns = Suma en columnas
summary-advice-add_columns = Trabajen en papel cuadriculado con bloques de base diez al lado, y estimen primero.
summary-skill-add_decimals = Sumar decimales
summary-advice-add_decimals = Alineen las comas en papel cuadriculado y estimen primero con la parte entera.
summary-skill-add_equivalents = Sumar fracciones, decimales y porcentajes
summary-advice-add_equivalents = Agrupen las figuras en montones de igual valor y pasen cada una a cuartos antes de sumar.
summary-skill-subtract_columns = Resta en columnas
summary-advice-subtract_columns = Formen el número mayor con bloques de base diez y quiten el menor, con los cambios necesarios. Hagan la prueba de la resta.
summary-skill-subtract_decimals = Restar decimales
summary-advice-subtract_decimals = Trabájenlo como dinero, con fichas de valor posicional, y comprueben contando hacia delante en la recta numérica.
summary-skill-working_back = Razonar hacia atrás desde la meta
summary-advice-working_back = Tape una carta y pregunte cuál tendría que ser. Deshagan cada paso, empezando por el último.

summary-misconception-added_denominators = Suma los denominadores
summary-advice-added_denominators = Pongan dos medios sobre una tira entera, y luego dos cuartos. El denominador indica el tamaño de la parte; solo se suma el número de partes.
summary-misconception-unlike_parts = Suma fracciones sin reducir a común denominador
summary-advice-unlike_parts = Cubran tercios y cuartos con doceavos de las tiras de fracciones, y anoten cada cambio antes de sumar.
summary-misconception-lost_whole = Pierde la unidad que forman las fracciones
summary-advice-lost_whole = Pídale que cambie cada tira completa de partes por una unidad y la pase con los enteros antes de sumarlos.
summary-misconception-fractions_left_out = Deja fuera las fracciones
summary-advice-fractions_left_out = Separen las cartas en enteros y fracciones, sumen cada montón y luego junten los dos.
summary-misconception-fraction_as_whole = Cuenta una fracción como una unidad
summary-advice-fraction_as_whole = Ponga una pieza de fracción sobre cada figura y pregunte cuántas hacen falta para igualar un as.
summary-misconception-fraction_as_decimal = Escribe las cifras de una fracción como decimal
summary-advice-fraction_as_decimal = Doblen por la mitad una tira de diez cuadros para ver que un medio son cinco décimas, y compárenlo con 0.2 y 0.12.
summary-misconception-percentage_as_whole = Cuenta un porcentaje como un número entero
summary-advice-percentage_as_whole = Coloreen 25, 50 y 75 cuadros de una cuadrícula de cien, y comparen cada caso con la unidad.
summary-misconception-digits_as_denominator = Lee 0.5 como un quinto, o 25% como 1/25
summary-advice-digits_as_denominator = Coloreen 0.5 y un quinto en dos cuadrículas de cien, y lean cada decimal como décimas o centésimas.
summary-misconception-face_as_ten = Cuenta una figura como 10
summary-advice-face_as_ten = Es una costumbre de otros juegos de cartas. Pídale que diga en voz alta el valor de cada carta antes de sumar.
summary-misconception-face_as_rank = Cuenta las figuras como 11, 12 y 13
summary-advice-face_as_rank = Ordenen las cartas por su valor, con las figuras entre el comodín y el as.
summary-misconception-ace_high = Cuenta el as como 11 o 14
summary-advice-ace_high = Señale el único símbolo del as y pídale que diga en voz alta el valor de cada carta antes de sumar.
summary-misconception-forgot_carry = Olvida las llevadas
summary-advice-forgot_carry = Sumen con bloques de base diez, cambiando diez por uno, y anoten cada llevada en el momento.
summary-misconception-carry_written = Escribe dos cifras en una columna
summary-advice-carry_written = Estimen primero y luego sumen en papel cuadriculado, una cifra por cuadro, haciendo los cambios con bloques de base diez.
summary-misconception-misaligned = Alinea los números por la izquierda
summary-advice-misaligned = Escriban los dos números en una tabla de valor posicional, empezando por las unidades, y estimen el total antes de sumar.
summary-misconception-lined_up_right = Alinea los decimales por la última cifra
summary-advice-lined_up_right = Escriban los números como dinero, completando con ceros, y estimen primero con la parte entera.
summary-misconception-counted_places = Cuenta las cifras decimales como al multiplicar
summary-advice-counted_places = Estimen primero: el resultado no puede ser menor que los sumandos. Luego sumen en una tabla de valor posicional con la coma dibujada.
summary-misconception-ignored_point = No tiene en cuenta la coma
summary-advice-ignored_point = Lea los números como dinero o metros, y pregunte cuánto debería dar más o menos.
summary-misconception-decimals_apart = Suma por separado los dos lados de la coma
summary-advice-decimals_apart = Cuenten de décima en décima en la recta numérica hasta pasar la unidad (0.8; 0.9; 1.0; 1.1), y cambien diez décimas por una unidad.
summary-misconception-smaller_from_larger = Resta la cifra menor de la mayor, esté donde esté
summary-advice-smaller_from_larger = Forme solo el número de arriba con bloques de base diez y pídale el de abajo, para que note la necesidad de cambiar.
summary-misconception-forgot_exchange = Cambia sin descontar de la columna siguiente
summary-advice-forgot_exchange = Pídale que tache y reescriba las dos columnas al cambiar los bloques, y que haga la prueba de la resta.
summary-misconception-face_value = Da la cifra en vez de su valor
summary-advice-face_value = Formen el número con tarjetas de descomposición y luego sepárenlas para ver qué representa cada cifra.
summary-misconception-wrong_column = Confunde las columnas
summary-advice-wrong_column = Pídale que ponga nombre a cada columna, desde las unidades, y lea el número en voz alta antes de responder.
summary-misconception-tenths_as_tens = Confunde décimas con decenas, o centésimas con centenas
summary-advice-tenths_as_tens = Muestre juntas una decena y una décima de la misma unidad, y marque bien la diferencia entre «decena» y «décima» al leer las columnas.
summary-misconception-longer_is_larger = Cree que un decimal más largo es mayor
summary-advice-longer_is_larger = Coloreen 0.4 y 0.34 en cuadrículas de cien y comparen columna a columna, primero las décimas.
summary-misconception-shorter_is_larger = Cree que un decimal más corto es mayor
summary-advice-shorter_is_larger = Marquen 0.3 y 0.34 en la recta numérica para ver que las centésimas se añaden a las décimas.
summary-misconception-first_digit = Compara las primeras cifras sin mirar su columna
summary-advice-first_digit = Escriba los números en una tabla de valor posicional y pregunte cuánto vale la primera cifra de cada uno.
summary-skill-several = Cuentas de varios tipos
summary-skill-skipping = Se salta las cuentas
summary-advice-skipping = Pregúntele por qué. Puede que sean demasiado difíciles o que tenga prisa por seguir el ritmo de su mesa.
summary-advice-several = Siéntese a su lado una ronda y pídale que piense en voz alta. Quizá el problema sea la lectura o la presentación, y no las matemáticas.

summary-skill-addition = Sumar
summary-advice-addition = Practiquen las descomposiciones del 10 y del 20, y comprueben cada paso en la recta numérica.
summary-skill-subtraction = Restar
summary-advice-subtraction = Cuenten hacia delante desde el número menor en la recta numérica, y hagan la prueba de la resta.
summary-skill-multiplication = Multiplicar
summary-advice-multiplication = Representen con filas y columnas los productos que falla, y déjele a mano las tablas de multiplicar.
summary-skill-division = Dividir
summary-advice-division = Conviertan cada división en una pregunta de las tablas y comprueben multiplicando.
summary-skill-powers = Potencias
summary-advice-powers = Escriban cada potencia como producto de factores iguales antes de calcularla.
summary-skill-factorials = Factoriales
summary-advice-factorials = Escriban cada factorial como un producto, bajando hasta el 1.
summary-skill-longer-expressions = Resolver operaciones combinadas
summary-advice-longer-expressions = Pídale que escriba un paso por línea antes de unirlos en una sola expresión.
summary-skill-equals-sign = Usar el signo igual
summary-advice-equals-sign = Lean = como «es lo mismo que» y comprueben en cada línea que los dos lados valen igual.
summary-skill-using-every-card = Usar cada carta una vez
summary-advice-using-every-card = Use cartas de verdad y ponga boca abajo cada una al usarla. Muestre cómo formar un 0 o un 1 sirve para gastar las que sobran.
summary-skill-using-enough-cards = Usar suficientes cartas
summary-advice-using-enough-cards = Use cartas de verdad, ponga boca abajo cada una al usarla y cuéntenlas al final.
summary-skill-solving-deals = Encontrar cómo llegar a la meta
summary-advice-solving-deals = Proponga retos más fáciles o el modo júnior, y resuelvan uno juntos con cartas de verdad, hacia atrás desde la meta.
summary-misconception-order-of-operations = Opera de izquierda a derecha sin mirar las operaciones
summary-advice-order-of-operations = Comparen 2 + 3 × 4 con (2 + 3) × 4, y pídale que ponga entre paréntesis el paso que quiere hacer primero.
summary-misconception-equals-as-next-step = Usa = con el sentido de «y luego»
summary-advice-equals-as-next-step = Pregunte si 9 − 3 = 6 − 2 es cierto, y luego reescriban la cadena con un paso por línea.
summary-misconception-subtraction-reversed = Resta el menor del mayor sin mirar el orden
summary-advice-subtraction-reversed = Representen 3 − 5 y 5 − 3 en una recta numérica con negativos.
summary-misconception-division-reversed = Divide el mayor entre el menor sin mirar el orden
summary-advice-division-reversed = Repartan 8 pasteles entre 2, luego 2 pasteles entre 8, y escriban cada reparto como división.
summary-misconception-divided-by-itself-is-zero = Cree que un número dividido entre sí mismo da 0
summary-advice-divided-by-itself-is-zero = Repartan 6 fichas entre 6 niños y compárenlo con 6 − 6.
summary-misconception-times-zero-changes-nothing = Cree que multiplicar por 0 no cambia nada
summary-advice-times-zero-changes-nothing = Pongan 5 platos vacíos y comparen 5 × 0 con 5 + 0 y 5 × 1.
summary-misconception-power-as-multiplication = Multiplica la base por el exponente
summary-advice-power-as-multiplication = Formen 3 al cuadrado con un cuadrado de fichas junto a 3 × 2, y escriban las potencias desarrolladas.
