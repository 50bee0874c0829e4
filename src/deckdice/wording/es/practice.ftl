practice-title = Práctica
practice-this = Practicar esto
practice-this_named = Practicar esto: { $what }
practice-choose = Elegir qué practicar
practice-next_for = Para { $name }: { $what }
practice-about = Diez preguntas elegidas para esto. En pantalla se hacen más fáciles o más difíciles según quien responde.
practice-about_set = Diez preguntas que se hacen más fáciles o más difíciles según cada alumno. Pueden hacerlas en cualquier momento al entrar, y los resultados van al cuaderno de clase.
practice-everyone = Elegir a todos
practice-set =
    { $count ->
        [0] Elija para quién es
        [one] Asignar a 1 alumno
       *[other] Asignar a { $count } alumnos
    }
practice-is_set = Hay práctica pendiente para { $names }.
practice-start = Empezar ya
practice-worksheet = Hoja de trabajo
practice-key_apart = Las soluciones van en una página aparte.
practice-name = Nombre
practice-key = Soluciones: { $what }
practice-finished = ¡Terminado!
practice-stars =
    { $count ->
        [0] Eran difíciles y no te has rendido. ¡Así se aprende!
        [one] Has ganado una estrella y no te has rendido. ¡Muy bien!
       *[other] Has ganado { $count } estrellas. ¡Muy bien!
    }
practice-more = Diez más
practice-play = Ir a jugar

own-lesson = Ir al juego de mi clase
own-game_on = Tu clase está jugando. ¡Únete!
own-practise = Practicar: { $what }
own-carry_on = Continuar: { $what } ({ $done } de { $count })
own-practice_of = Práctica de { $name }
own-nothing = Ahora no hay nada que hacer. Espera aquí a tu profe.
own-finished = He terminado
