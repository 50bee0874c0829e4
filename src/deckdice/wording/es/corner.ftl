corner-unnamed = Yo
corner-change = Cambiar
corner-another = Añadir a alguien más
corner-name_taken = Ese nombre ya tiene un rincón. Prueba con otro.
corner-delete = Eliminar este rincón
corner-delete_text = Sus estrellas e insignias se perderán para siempre.
corner-new_stars =
    { $count ->
        [one] 1 estrella nueva
       *[other] { $count } estrellas nuevas
    }
corner-new_best = ¡Nuevo récord!
corner-new_badges = Insignias nuevas
corner-badges = Insignias: { $count } de { $all }
corner-how = ¡Acierta una cuenta o llega a una meta y ganarás una estrella!
corner-sums = Gana estrellas con cuentas
corner-claim =
    { $count ->
        [one] La estrella de antes la gané yo
       *[other] Las { $count } estrellas de antes las gané yo
    }
corner-beaten = ¡Ganaste!
corner-next = Siguiente
corner-best = Tu récord: { $total }
corner-best_daily = Récord de maneras en un día: { $total }

badge-to_get = Todavía no. { $how }
badge-put_right = Arreglatodo
badge-put_right-how = Vuelve a intentarlo después de un fallo y acierta.
badge-carrying = Me llevo una
badge-carrying-how = Haz una suma llevando, en columnas.
badge-thousands = A lo grande
badge-thousands-how = Di cuánto vale una cifra en las unidades de millar.
badge-decimals = Cazacomas
badge-decimals-how = Acierta una cuenta con decimales.
badge-two_fractions = Pareja perfecta
badge-two_fractions-how = Forma una unidad con dos fracciones.
badge-three_fractions = Tres en uno
badge-three_fractions-how = Forma una unidad con tres fracciones.
badge-unlike_fractions = Gran mezcla
badge-unlike_fractions-how = Suma fracciones con partes de distinto tamaño.

daily-about = Cartas nuevas cada día. ¿Cuántas maneras puedes encontrar?
daily-age = ¿Cuántos años tienes?
daily-done =
    { $count ->
        [0] Hoy ya lo has intentado. ¡Puedes probar otra vez!
        [one] Hoy has encontrado 1 manera. ¿Puedes encontrar 2? Mañana habrá un reto nuevo.
       *[other] Hoy has encontrado { $count } maneras. ¿Puedes superarlo? Mañana habrá un reto nuevo.
    }

opponent-hello-easy = { $name } está aprendiendo y le encanta jugar.
opponent-hello-medium = { $name } sabe algunos trucos.
opponent-hello-hard = { $name } piensa mucho cada jugada.
opponent-hello-expert = { $name } es el robot campeón. ¿Podrás ganarle?
opponent-next = ¡Ahora { $name } quiere jugar contigo!
opponent-all_beaten = ¡Le has ganado al robot campeón!

opponent-round-you-1 = ¡Guau! Esta ronda es tuya.
opponent-round-you-2 = ¡Qué buena idea! Tengo que probarla.
opponent-round-you-3 = ¡Bip! Juegas muy bien.
opponent-round-you-4 = ¡Has hecho girar mis engranajes!
opponent-round-me-1 = ¡Esta vez he tenido suerte!
opponent-round-me-2 = Qué divertido. Me has hecho pensar.
opponent-round-me-3 = ¡Uf! Me ha costado mucho.
opponent-round-me-4 = Me gusta jugar contigo.
opponent-round-both-1 = ¡Esta la ganamos tú y yo!
opponent-round-both-2 = Vamos a la par.
opponent-game-you-1 = ¡Lo has conseguido! Qué buena partida.
opponent-game-you-2 = ¡Bravo! ¿Me enseñas?
opponent-game-you-3 = ¡Bien jugado! Te aplaudo con mis manos de metal.
opponent-game-me-1 = ¡Buena partida! ¿Jugamos otra vez?
opponent-game-me-2 = Gracias por jugar. ¡La próxima puede ser tuya!
opponent-game-me-3 = Me has hecho pensar mucho. ¿Otra partida?
opponent-game-both-1 = ¡Ganamos tú y yo! Es lo que más me gusta.
