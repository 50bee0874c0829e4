question-title = ¿Qué harías tú?
question-choose = Toca lo que elijas.
question-chosen = ¡Gracias! Todavía puedes cambiar de idea.
question-voted = Votos: { $count } de { $pupils }.
question-votes =
    { $count ->
        [one] 1 voto
       *[other] { $count } votos
    }
question-exact = Esto es exacto.
question-estimate = Esto es una estimación.
question-in_ten = Gana más o menos { $count } de cada 10
question-percent = { $percent }%
question-about_percent = cerca del { $percent }%
question-best = La mejor opción
question-works = Todavía se puede
question-dead_end = Sin salida
