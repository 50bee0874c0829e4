print-title-target-number = Número Meta
print-target-first = Llega a la meta. Usa 2 cartas o más. Puedes sumar (+) y restar (−).
print-target-all =
    { $deck ->
        [make_24] Llega a 24. Usa las cuatro cartas, una vez cada una, en cualquier orden.
        [big_numbers] Llega a la meta. Usa las fichas que quieras, una vez cada una, en cualquier orden.
       *[other] Llega a la meta. Usa las cinco cartas, una vez cada una, en cualquier orden.
    } Puedes usar { $signs } y paréntesis.
print-target-junior = Llega a la meta. Usa tres cartas o más, una vez cada una, en cualquier orden. Puedes usar { $signs } y paréntesis.
print-target-numbers-whole = Usa solo números enteros y no bajes de cero.
print-target-numbers-integers = Por el camino se puede bajar de cero.
print-target-numbers-fractions = Por el camino se pueden usar fracciones y bajar de cero.
print-target-target = Meta
print-target-makes = Meta { $target }
print-target-level-any = Variado
print-target-level-easy = Fácil
print-target-level-medium = Medio
print-target-level-hard = Difícil
print-target-set = Serie { $seed }
print-target-key = Soluciones
print-target-key_note = Esta es una manera de resolver cada reto. Casi todos tienen otras, y vale cualquier respuesta correcta.
