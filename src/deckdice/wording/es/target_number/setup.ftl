target-deal-impossible = Ese reto no se puede resolver con estas reglas. { $remedy }
target-deal-allow = Sí se puede si activas { $rules }. O juega otro reto.
target-deal-allow-times = ×
target-deal-allow-divide = ÷
target-deal-allow-junior = «Júnior: tres cartas o más»
target-deal-allow-fractions = «Con fracciones»
target-deal-allow-advanced = «Potencias y factoriales»
target-deal-allow-nothing = Ninguna otra regla ayuda, así que juega otro reto.
target-deal-not_in_deck =
    { $count ->
        [one] Esta baraja solo tiene un { $number }, así que ese reto no puede salir.
       *[other] Esta baraja solo tiene { $count } cartas con el { $number }, así que ese reto no puede salir.
    }
target-deal-card_count = Un reto de esta baraja tiene { $needed } cartas, y ese tiene { $count }.
target-deal-no_card = En esta baraja no hay ningún { $number }.
target-deal-no_target = Con esta baraja, la meta va de { $lowest } a { $highest }.
target-deal-one_target = Con esta baraja, la meta siempre es { $target }.
target-link-no_card = En esta baraja no existe la carta «{ $card }».
target-link-no_target = En esta baraja no existe la meta «{ $target }».

target-typed_deal-cards =
    { $count ->
        [4] Tus cuatro cartas
        [6] Tus seis fichas
       *[other] Tus cinco cartas
    }
target-typed_deal-target = Meta
target-typed_deal-how =
    { $deck ->
        [first] Escribe cuatro números del 1 al 5, como 1 2 4 5, y una meta del 1 al 10.
        [make_24] Escribe cuatro números del 1 al 10, como 2 3 4 9.
        [full] Escribe cinco números del 1 al 25, como 2 7 9 12 20, y una meta del 1 al 25.
        [big_numbers] Escribe seis números (del 1 al 10, 25, 50, 75 o 100), como 75 50 2 3 7 8, y una meta del 101 al 999.
       *[other] Escribe cinco números del 1 al 10, como 2 3 8 8 9, y una meta del 1 al 10.
    }
target-typed_deal-optional = Para la primera ronda. Déjalo en blanco para un reto al azar.

setup-link-no_deal = Faltan las cartas.
setup-link-card_count = Un reto necesita { $needed } cartas, y tiene { $count }.
setup-link-no_card = No existe la carta «{ $card }». Las cartas van del 1 al 10.
setup-link-no_target = No dice a qué número hay que llegar.
setup-link-no_rule = No existe la regla «{ $rule }».

target-preset-1 = Cuatro cartas con puntos para contar. Suma o resta, con metas hasta 10.
target-preset-2 = Sumas y restas, con tres cartas o más.
target-preset-3 = Cinco cartas y las cuatro operaciones, con números naturales.
target-preset-4 = Usa las cuatro cartas para llegar a 24, con números naturales.
target-preset-5 = Por el camino valen fracciones y números negativos.
target-preset-6 = Usa las que quieras de seis fichas para llegar a una meta de tres cifras.
target-preset_name-1 = Primeros números
target-preset_name-2 = Júnior
target-preset_name-3 = Cinco cartas
target-preset_name-4 = Llega a 24
target-preset_name-5 = Con fracciones
target-preset_name-6 = Números grandes
target-option-deck = Baraja
target-option-deck-primary = 1 a 10
target-option-deck-primary-tip = Cinco cartas y una meta, todas del 1 al 10.
target-option-deck-first = Primeros números
target-option-deck-first-tip = Cuatro cartas del 1 al 5, con puntos. Usa dos o más, con metas hasta 10. Siempre + y −, sin bajar de cero.
target-option-deck-make_24 = Llega a 24
target-option-deck-make_24-tip = Cuatro cartas del 1 al 10. Usa las cuatro para llegar a 24.
target-option-deck-full = 1 a 25
target-option-deck-full-tip = Cinco cartas y una meta, de una baraja de 56 que llega hasta el 25.
target-option-deck-big_numbers = Números grandes
target-option-deck-big_numbers-tip = Seis fichas (del 1 al 10, 25, 50, 75 o 100). Usa las que quieras, con metas de 101 a 999. Siempre + − × ÷, con números naturales.
target-option-difficulty = Nivel del reto
target-option-difficulty-any = Variado
target-option-difficulty-easy = Fácil
target-option-difficulty-medium = Medio
target-option-difficulty-hard = Difícil
target-option-difficulty-adaptive = A tu medida
target-option-difficulty-adaptive-tip = Los retos se hacen más difíciles cuando resuelves uno sin pistas, y más fáciles cuando no te salen.
target-option-winning = Ganar una ronda
target-option-winning-race = Carrera
target-option-winning-together = Juntos
target-option-operations = Operaciones
target-option-numbers = Números por el camino
target-option-numbers-whole = Naturales
target-option-numbers-integers = Con negativos
target-option-numbers-fractions = Con fracciones
target-option-minutes = Minutos por reto
target-option-minutes-null = Sin reloj
target-option-junior = Júnior: tres cartas o más
target-option-advanced = Potencias y factoriales
target-option-hints = Pistas
target-option-results = Pasos al tocar
target-option-results-shown = Las cartas calculan
target-option-results-asked = Los niños calculan
target-badge-own_way = A mi manera
target-badge-own_way-how = Llega a una meta sin pistas.
target-badge-second_way = Dos maneras
target-badge-second_way-how = Encuentra otra manera de llegar a la meta en el reto de hoy.
target-badge-five_ways = Detective
target-badge-five_ways-how = Encuentra cinco maneras de llegar a una misma meta.
target-badge-four_signs = Cuatro signos
target-badge-four_signs-how = Usa +, −, × y ÷ en una misma respuesta.
target-badge-zero_or_one = Truco de magia
target-badge-zero_or_one-how = Consigue 0 o 1 con dos números iguales, de camino a una meta.
target-badge-below_zero = Submarinista
target-badge-below_zero-how = Baja de cero de camino a una meta.
target-badge-through_fractions = Puente de fracciones
target-badge-through_fractions-how = Pasa por una fracción de camino a una meta.
paper-sheet-target-number = Número Meta
paper-sheet-target-number-tip = Hojas con retos nuevos y sus soluciones.
paper-difficulty = Dificultad
paper-pages = Páginas
