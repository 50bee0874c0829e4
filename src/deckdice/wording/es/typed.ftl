typed-plus = más, sumo, suma, sumar, le sumo, sumado a, sumado con, añado, le añado, agrego, le agrego
typed-minus = menos, resto, resta, restar, le resto, quito, quita, quitar, le quito
typed-times = por, veces, multiplico, multiplico por, lo multiplico por, multiplica por, multiplicar, multiplicar por,
    multiplicado, multiplicado por, grupos de, multiplica
typed-divide = entre, dividido, dividido entre, dividido por, dividido en, divido, divido entre, divido por, lo divido entre,
    lo divido por, dividir, dividir entre, dividir por, repartido entre, partido por, sobre, divide, divide entre, divide por
typed-power = elevado a, elevado al, elevado a la, a la, a la potencia
typed-factorial = factorial
typed-equals = igual, igual a, es igual, es igual a, es, son, da, dan, me da, me dan, sale, me sale, queda, quedan, me queda,
    me quedan, hacen
typed-and = y
typed-with = y, a, con, por, entre
typed-from = a, de
typed-then = luego, después, entonces, primero, ahora, al final, por último, finalmente, así que, que, hice, he hecho, hago,
    listo, ya está, fácil, sí, bien, tachán, jaja, jajaja
typed-step = paso
typed-answer = respuesta, mi respuesta, la respuesta, mi respuesta es, la respuesta es, resultado, el resultado,
    el resultado es, solución, la solución, la solución es
typed-ace = a, as
typed-point = coma, punto, con
typed-over = partido por, partido de, partido, sobre
typed-numbers = un 1, una 1, veintiún 21, veintiuna 21, ventiuno 21, sero 0, dose 12, trese 13, catorse 14, quinse 15, dies 10,
    media 1/2, mitad 1/2, la mitad 1/2
typed-units = media 1/2, medias 1/2, mitad 1/2, mitades 1/2, duodécimo 1/12, duodécimos 1/12, entero 1, enteros 1,
    décimo 1/10, décimos 1/10, centésimo 1/100, centésimos 1/100, milésimo 1/1000, milésimos 1/1000, dieces 10, cientos 100,
    cienes 100, millar 1000, millares 1000, miles 1000, unidad de mil 1000, unidades de mil 1000, decena de mil 10000,
    decenas de mil 10000, centena de mil 100000, centenas de mil 100000
