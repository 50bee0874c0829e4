low-name = Mam najmniej
low-tagline = Zbierz cztery karty o najmniejszej sumie.
low-topic = Dodawanie i ułamki · 6–12 lat
