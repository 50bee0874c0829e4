typed-plus = plus, dodać, dodaj, dodaję, dodajemy, dodane do
typed-minus = minus, odjąć, odejmij, odejmuję, odejmujemy, zabrać
typed-times = razy, pomnożyć przez, pomnożone przez, pomnóż przez, mnożę przez, pomnożyć, pomnóż, mnożę
typed-divide = przez, podzielić przez, podzielić na, podzielone przez, podzielone na, dzielone przez, dzielone na, dzielić przez,
    podziel przez, podziel na, dzielę przez, podzielić, podzielone, podziel, dzielę
typed-power = do potęgi
typed-factorial = silnia
typed-equals = równa się, jest równe, równe, równa, to, to jest, jest, daje, dają, wynosi, wychodzi, zostaje,
    mam, i mam, otrzymuję, dostaję
typed-and = i, oraz
typed-with = i, do, przez, na
typed-from = od, z
typed-then = potem, a potem, później, najpierw, następnie, dalej, teraz, więc, czyli, na koniec, na końcu, gotowe, koniec, łatwe,
    hura, tak, tadam, xd
typed-step = krok
typed-answer = odpowiedź, odp, moja odpowiedź, odpowiedź to, moja odpowiedź to, wynik, wynik to
typed-ace = a, as
typed-point = przecinek, kropka, koma
typed-over = przez, łamane przez, łamane na
typed-numbers = jedna 1, jedno 1, jedną 1, dwie 2, pół 1/2, ćwierć 1/4, półtora 3/2, półtorej 3/2,
    jednego 1, dwóch 2, trzech 3, czterech 4, pięciu 5, sześciu 6, siedmiu 7, ośmiu 8, dziewięciu 9, dziesięciu 10
typed-units = cała 1, całe 1, całych 1, całość 1, całości 1, dziesiątkę 10, dziesiątek 10, setkę 100, setek 100,
    pół 1/2, połówka 1/2, połówki 1/2, połówek 1/2, druga 1/2, drugie 1/2, drugich 1/2,
    trzecia 1/3, trzecie 1/3, trzecich 1/3, części trzecich 1/3,
    czwarta 1/4, czwarte 1/4, czwartych 1/4, części czwartych 1/4, ćwierć 1/4, ćwiartka 1/4, ćwiartki 1/4, ćwiartek 1/4,
    szósta 1/6, szóste 1/6, szóstych 1/6, części szóstych 1/6, ósma 1/8, ósme 1/8, ósmych 1/8, części ósmych 1/8,
    dwunasta 1/12, dwunaste 1/12, dwunastych 1/12, części dwunastych 1/12,
    dziesiąta 1/10, dziesiąte 1/10, dziesiątych 1/10, setna 1/100, setne 1/100, setnych 1/100,
    tysięczna 1/1000, tysięczne 1/1000, tysięcznych 1/1000
