doubtful-rude = kurwa, kurwy, kurwo, kurwiszon, qrwa, skurwysyn, skurwiel, wkurw, chuj, chuje, chuju, chujek, chujowy, huj, huju,
    pizda, pizdo, cipka, cipo, kutasie, fiut, fiucie, siusiak, jebać, jebac, jebany, jebana, pojeb, zjeb,
    pierdol, pierdolę, pierdole, pierdolony, spierdalaj, wypierdalaj, chwdp, hwdp, dupa, dupo, dupek, dupku, dupsko,
    gówno, gowno, gówniarz, gowniarz, sraka, sraczka, srać, srac, zasraniec, siku, pierd, pierdziel,
    śmierdziel, smierdziel, śmierdzi, smierdzi, smród, smrod, debil, debilu, debilka, idiota, idioto, idiotka,
    kretyn, kretynie, kretynka, głupek, glupek, głupi, glupi, głupia, glupia, matoł, matol, przygłup, przyglup,
    niedorozwój, niedorozwoj, frajer, frajerze, frajerka, przegryw, grubas, grubasie, spaślak, spaslak, suko, sukinsyn,
    dziwka, dziwko, szmata, szmato, zdzira, cwel, cwelu, ciota, cioto, pedał, pedal, pedale, lesba, czarnuch, ciapaty,
    cycki, ruchać, ruchac, seks, kutas, kutasy, cipa, cipy, suka, kupa, kupo, gnojek, gnoju, pojebany, zjebany, cycek
doubtful-adults = admin, administrator, administratorka, dyrektor, dyrektorka, komputer, moderator, nauczyciel, nauczycielka,
    wychowawca, wychowawczyni
doubtful-titles = pani, profesor, ksiądz
doubtful-real_names = lech, maks, maksi, pola, tytus
doubtful-two_meanings = { "" }
doubtful-parts_of_names = { "" }
