target-name = Traf w liczbę
target-tagline = Łącz karty tak, żeby wyszła podana liczba.
target-topic = + − × ÷ (od 5 lat)
