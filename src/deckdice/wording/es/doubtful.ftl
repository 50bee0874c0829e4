doubtful-rude = apestosa, apestoso, asquerosa, asqueroso, babosa, baboso, bastarda, bollera, boluda, boludo, cabrón, cabrona,
    cabrones, caca, cacas, cagada, cagar, cagón, cagona, capullo, caraculo, carajo, cerdo, chinga, chingada, chingado, chingar,
    chúpala, chúpamela, cojón, cojones, comemierda, conchatumadre, conchetumadre, conchuda, conchudo, cretina, cretino, culera,
    culero, culiao, culo, culona, culos, estúpida, estúpido, follar, gilipollas, gilipuertas, gonorrea, gordinflón, gordinflona,
    guarra, hdp, hijaputa, hijodeputa, hijoputa, hijueputa, hostia, huevón, huevona, idiota, idiotas, imbécil, joder, jódete,
    jodido, malparida, malparido, mamada, mamaguevo, marica, maricón, maricones, mariquita, mierda, mierdas, mocos, mocosa,
    mocoso, mongola, mongolo, negrata, ojete, pajero, pedo, pedorra, pedorro, pedos, pelotuda, pelotudo, pendeja, pendejo,
    perra, polla, pollas, puta, putas, puto, putos, retrasada, retrasado, subnormal, sudaca, tarada, tarado, tetas, tonta,
    tontas, tonto, tontos, verga, weón, zorra
doubtful-adults = administrador, administradora, computador, computadora, director, directora, docente, maestra, maestro,
    moderador, moderadora, ordenador, profe, profesor, profesora, robot
doubtful-titles = seño, señor, señora, señorita, sr, sra, srta
doubtful-real_names = cerda, concha, conchi, conchita, cuca, memo
doubtful-two_meanings = kike
doubtful-parts_of_names = { "" }
