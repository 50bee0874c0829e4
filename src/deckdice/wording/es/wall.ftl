front-title = Enseñar con proyector
front-way = Quién juega
front-way-class = La clase
front-way-class-tip = La clase dice sus jugadas y usted las marca. En un juego para dos, juega contra usted.
front-way-teams = Dos equipos
front-way-teams-tip = Cada mitad del aula dice sus jugadas.
front-way-die = Minipizarras
front-way-die-tip = Un dado grande. Cada alumno completa su propio tablero.
front-set_up = Preparar una posición
front-start = Proyectar
front-new = Otra partida o posición
front-undo = Deshacer
front-leave = Volver a la clase

question-show-votes = Ver los votos
question-show-truth = Ver probabilidades
question-working = Calculando…
question-done = Volver al juego

methods-none = Las maneras que encuentran los niños aparecen aquí al terminar un reto. Sin dispositivos, pida que las escriban en minipizarras e introduzca una en la pantalla que proyecta.
methods-how = Toque una manera para mostrarla, o hasta { $count } para verlas juntas.
methods-count =
    { $count ->
        [one] La encontró 1 alumno
       *[other] La encontraron { $count } alumnos
    }
methods-slip_count =
    { $count ->
        [one] Fallo de 1 alumno
       *[other] Fallo de { $count } alumnos
    }
methods-named = Ver nombres
methods-show = Proyectar
methods-other_deals = Otros retos
methods-deal = Reto
methods-way = Manera { $number }
methods-slip = ¿Qué ha fallado aquí?

lesson-ready = Sesiones listas
lesson-teach = Dar esta sesión
lesson-steps = Partes de la sesión
lesson-starter = Inicio
lesson-game = Juego
lesson-discussion = Debate
lesson-codes = { $topic }. Inglaterra: { $england }. Common Core: { $usa }. Australia: { $australia }.
lesson-codes_note = Los códigos curriculares abarcan cada tema a lo largo de los cursos. Los asignó un modelo de IA, así que compárelos con su programación.
lesson-topic-place_value = Valor posicional en los naturales
lesson-topic-decimal_places = Valor posicional en los decimales
lesson-topic-ordering = Ordenar números naturales
lesson-topic-ordering_decimals = Ordenar decimales
lesson-topic-columns = Suma en columnas
lesson-topic-like_fractions = Sumar fracciones de igual denominador
lesson-topic-unlike_fractions = Sumar fracciones de distinto denominador
lesson-topic-order_of_operations = Hacia la jerarquía de las operaciones
