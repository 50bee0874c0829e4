low-name = Suma Baja
low-tagline = Consigue las cuatro cartas que sumen menos.
low-topic = Sumas y fracciones · de 6 a 12 años
