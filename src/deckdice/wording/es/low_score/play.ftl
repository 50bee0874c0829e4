low-call_too_early = Podrás cantar cuando todos hayan jugado un turno.
low-must_draw = Hace rato que nadie roba, así que esta vez tienes que robar.
low-must_swap = Has tomado la carta boca arriba, así que cámbiala por una tuya.
low-position = Carta { $position }: { $card }
low-ready = Listo: taparlas
low-draw = Robar
low-draw_label =
    { $count ->
        [one] una carta. Queda 1
       *[other] una carta. Quedan { $count }
    }
low-left =
    { $count ->
        [one] Queda 1
       *[other] Quedan { $count }
    }
low-take = Tomar
low-discard = Descartar
low-discards = Boca arriba
low-empty = nada
low-top_card = carta de arriba
low-you_drew = Has robado: { $card }
low-call = ¡Suma baja!
low-who_called = ¿Quién ha cantado «¡Suma baja!»?
low-no_call = Nadie: ha sido un error
low-called =
    { $who ->
        [you] Has cantado. La ronda termina después de este turno.
       *[other] { $name } ha cantado. La ronda termina después de este turno.
    }
low-curtain = Pasa la pantalla a { $name }.
low-curtain_others = ¡Que no mire nadie más!
low-curtain_lift = Soy { $name }
low-on_top = . La carta boca arriba es: { $card }
low-ran_out = Se han acabado las cartas.

low-option-cards-whole-tip = El comodín vale 0 y el as vale 1. No hay figuras.
low-option-cards-halves-tip = El comodín vale 0 y el as vale 1. J, Q y K valen 1/2 cada una.
low-option-cards-quarters-tip = El comodín vale 0 y el as vale 1. J vale 1/4, Q vale 1/2 y K vale 3/4.
low-option-cards-eighths-tip = El comodín vale 0 y el as vale 1. J vale 1/8, Q vale 1/4 y K vale 3/8.
low-option-cards-decimals-tip = El comodín vale 0 y el as vale 1. J vale 0.25; Q vale 0.5 y K vale 0.7.
low-option-cards-equivalents-tip = El comodín vale 0 y el as vale 1. J vale 1/4, Q vale 1/2 y K vale 3/4, en forma de fracción, decimal, porcentaje o dibujo.
low-option-cards-mixed-tip = El comodín vale 0 y el as vale 1. J vale 1/4, Q vale 1/3 y K vale 1/2.

low-reminder-aim = Cambia tus cartas altas por cartas bajas.
low-reminder-any_time = ¿Crees que sumas menos que nadie? Canta «¡Suma baja!» cuando quieras.
low-reminder-after_circuit = ¿Crees que sumas menos que nadie? Canta «¡Suma baja!» cuando todos hayan jugado un turno.
low-reminder-risk = Si tu suma es la más baja, te anotas 0. Si no, o si hay empate, sumas 10 más.

low-prompt-pick =
    { $who ->
        [you] Elige dos cartas para mirarlas.
       *[other] { $name }, elige dos cartas para mirarlas.
    }
low-prompt-pick_another = Ahora elige otra.
low-prompt-remember = ¡Recuerda estas dos!
low-prompt-wait = Esperando a { $names }…
low-prompt-watch = Es el turno de { $name }.
low-prompt-choose =
    { $who ->
        [you] Te toca. Roba una carta o toma la que está boca arriba.
       *[other] { $name }, roba una carta o toma la que está boca arriba.
    }
low-prompt-must_draw =
    { $who ->
        [you] Te toca. Esta vez tienes que robar.
       *[other] { $name }, esta vez tienes que robar.
    }
low-prompt-drawn = Cámbiala o descártala.
low-prompt-taken = ¿Por cuál de tus cartas la cambias?

low-guide-pick = Te convienen cartas bajas. Toca dos de las cuatro para verlas. ¡Solo puedes mirar esta vez!
low-guide-remember = Para mover las cartas, toca una y luego otra. Prueba a poner la menor a la izquierda.
low-guide-wait = Repite en tu cabeza tus dos cartas mientras esperas.
low-guide-choose = ¿La carta boca arriba es baja? Tómala. Si no, toca el montón boca abajo para robar.
low-guide-must_draw = Hace rato que nadie roba, así que toca el montón boca abajo.
low-guide-drawn = ¿Es baja? Toca una carta alta tuya para cambiarla. Si no, toca «Descartar».
low-guide-taken = Toca tu carta más alta o una que no hayas visto.
low-guide-watch = Fíjate en qué cartas toman y descartan los demás.
low-guide-call = ¿Tus cartas tienen la suma más baja? Toca «¡Suma baja!» para anotarte 0. Pero si fallas o hay empate, sumas 10 más.

low-event-turned_up = La carta boca arriba es: { $card }.
low-event-drew =
    { $who ->
        [you] Has robado una carta.
       *[other] { $name } ha robado una carta.
    }
low-event-took =
    { $who ->
        [you] Has tomado: { $card }.
       *[other] { $name } ha tomado: { $card }.
    }
low-event-swapped =
    { $who ->
        [you] Has cambiado la carta { $position }. Sale: { $card }.
       *[other] { $name } ha cambiado la carta { $position }. Sale: { $card }.
    }
low-event-discarded =
    { $who ->
        [you] Has descartado: { $card }.
       *[other] { $name } ha descartado: { $card }.
    }
low-event-called =
    { $who ->
        [you] Has cantado «¡Suma baja!»
       *[other] { $name } ha cantado «¡Suma baja!»
    }

low-result-won =
    { $who ->
        [you] ¡Has cantado y tenías la suma más baja!
       *[other] ¡{ $name } ha cantado y tenía la suma más baja!
    }
low-result-lost =
    { $who ->
        [you] Has cantado, pero alguien sumaba igual o menos.
       *[other] { $name } ha cantado, pero alguien sumaba igual o menos.
    }
low-result-ran_out = Se han acabado las cartas, así que cada cual suma las suyas.

low-score-hand = suman { $hand }
low-score-won = ¡Bien cantado: 0 puntos!
low-score-lost = Más 10 por cantar: { $score }

low-how-1 = Recibes cuatro cartas boca abajo. Mira dos, una sola vez, y recuérdalas.
low-how-2 = El comodín vale 0 y el as vale 1. Las figuras (J, Q y K) valen menos de 1, así que conviene tenerlas.
low-how-3 = En tu turno, toma la carta boca arriba y cámbiala por una tuya. O roba una carta del montón y luego cámbiala o descártala.
low-how-4 = No puedes mirar una carta tuya antes de cambiarla.
low-how-5 = Cuando creas que tus cuatro cartas tienen la suma más baja, canta «¡Suma baja!», aunque no sea tu turno. La ronda se acaba.
low-how-6 = Si sumas menos que todos los demás, te anotas 0. Si no, suma tus cartas y añade 10. Los demás solo suman sus cartas.
low-how-7 = Tras la última ronda, gana el total menor.
low-how-8 = Puedes jugar con números enteros, fracciones o decimales. En cada figura se ve cuánto vale.

low-tips-1 = Pon siempre tus cartas en el mismo orden. Así es más fácil recordarlas.
low-tips-2 = Al sumar, empieza por la carta mayor. Busca partes que formen una unidad.
low-tips-3 = Tener más cifras no es valer más: 0.25 es menor que 0.7.

coach-low-should_draw =
    Tomaste la carta boca arriba, que valía { $card }. De las { $unseen } cartas que no habías visto, { $count ->
        [one] 1 era más baja
       *[other] { $count } eran más bajas
    }, así que era mejor robar.
coach-low-no_gain = Tomaste la carta boca arriba, que valía { $card }, pero era difícil que bajara tu suma. Si robas una carta, puedes descartarla.
coach-low-should_take =
    Dejaste la carta boca arriba, que valía { $card }. De las { $unseen } cartas que no habías visto, solo { $count ->
        [one] 1 era más baja
       *[other] { $count } eran más bajas
    }, así que convenía tomarla.
coach-low-should_take_lowest = Dejaste la carta boca arriba, que valía { $card }. Ninguna de las { $unseen } cartas que no habías visto era más baja, así que lo mejor era tomarla.
coach-low-good_take =
    ¡Bien visto! Tomaste la carta boca arriba, que valía { $card }. De las { $unseen } cartas que no habías visto, solo { $count ->
        [one] 1 era más baja.
       *[other] { $count } eran más bajas.
    }
coach-low-good_take_lowest = ¡Bien visto! Tomaste la carta boca arriba, que valía { $card }. Ninguna de las { $unseen } cartas que no habías visto era más baja.
coach-low-good_draw =
    ¡Buena elección! Dejaste la carta boca arriba, que valía { $card }, y robaste. De las { $unseen } cartas que no habías visto, { $count ->
        [one] 1 era más baja.
       *[other] { $count } eran más bajas.
    }
coach-low-swapped_up = Cambiaste una carta que valía { $other } por otra que valía { $card }, así que tu suma subió { $points }. Ya habías visto esa carta. Repetir tus cartas en la cabeza te ayuda a recordarlas.
coach-low-should_swap = Descartaste una carta que valía { $card } y tenías otra que valía { $other }. Si las hubieras cambiado, tu suma habría bajado { $points }.
coach-low-wrong_card = Pusiste una carta que valía { $card }, pero te quedaste con otra que valía { $other }. Si hubieras cambiado esa, tu suma habría bajado { $points }.
coach-low-blind_swap =
    Pusiste una carta que valía { $card } en lugar de una que nunca habías visto. De las { $unseen } cartas que no habías visto, solo { $count ->
        [one] 1 era más alta
       *[other] { $count } eran más altas
    }, así que fue un cambio arriesgado.
coach-low-should_try_unknown =
    Tenías en la mano una carta que valía { $card }. De las { $unseen } cartas que no habías visto, { $count ->
        [one] 1 era más alta
       *[other] { $count } eran más altas
    }, así que prueba a cambiarla por una que no conozcas.
coach-low-good_swap = ¡Qué buena memoria! Cambiaste una carta que valía { $other } por otra que valía { $card }, y tu suma bajó { $points }.
coach-low-good_try =
    ¡Bien pensado! Pusiste una carta que valía { $card } en lugar de una que no conocías. De las { $unseen } cartas que no habías visto, { $count ->
        [one] 1 era más alta.
       *[other] { $count } eran más altas.
    }
coach-low-good_discard = ¡Buena elección! Descartaste una carta que valía { $card }, demasiado alta para ayudarte.
coach-low-risky_call =
    Cantar era arriesgado. Con las cartas que habías visto, tendrías la suma más baja solo { $count ->
        [one] 1 vez de cada 10, o menos
       *[other] unas { $count } veces de cada 10
    }. Si cantas y fallas, sumas 10 más.
coach-low-bold_call =
    ¡Qué valiente al cantar! Con las cartas que habías visto, tendrías la suma más baja { $count ->
        [one] 1 vez de cada 10, o menos.
       *[other] unas { $count } veces de cada 10.
    }
coach-low-good_call =
    Era un buen momento para cantar. Con las cartas que habías visto, tendrías la suma más baja { $count ->
        [9] unas 9 veces de cada 10, o más.
       *[other] unas { $count } veces de cada 10.
    }
coach-low-missed_call =
    Podías haber cantado «¡Suma baja!» después del turno { $turn }. Con las cartas que habías visto, tendrías la suma más baja { $count ->
        [9] unas 9 veces de cada 10, o más.
       *[other] unas { $count } veces de cada 10.
    }
