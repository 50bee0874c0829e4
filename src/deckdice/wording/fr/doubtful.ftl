doubtful-rude = abruti, abrutie, anus, bamboula, bâtarde, bite, bites, bouffonne,
    bougnoul, bougnoule, branleur, branleuse, caca, cassos, chiant, chiante, chiasse, chier, chieur, chieuse, chinetoque,
    chiotte, chiottes, conasse, connard, connards, connasse, conne, connerie, couille, couilles, couillon, crétine,
    crotte, crottes, cul, culs, débile, débiles, ducon, emmerdeur, emmerdeuse, enculé, enculée, enculer, enculés, enfoiré,
    enfoirée, fdp, fesse, fesses, fiotte, foufoune, foutre, gouine, grognasse, gueule, idiote, imbécile, merde, merdes,
    merdeuse, merdeux, moche, mocheté, négresse, nichon, nichons, niquer, ntm, nul, nulle, pd, pédale, pédé,
    pénis, pétasse, pipi, pisse, pisseuse, porno, pouffiasse, poufiasse, prouts, ptn, puant, puante, putain, pute, putes,
    salaud, salop, salopard, salope, salopes, sexe, stupide, tafiole, tagueule, tapette, tarlouze, teub, teubé, tocard,
    trouduc, vagin, youpin, zboub, zgeg
doubtful-adults = administrateur, administratrice, directeur, directrice, enseignant, enseignante, instit, instituteur, institutrice,
    maître, maîtresse, modérateur, modératrice, ordi, ordinateur, prof, professeur, professeure
doubtful-titles = madame, mademoiselle, mlle, mme, monsieur
doubtful-real_names = conan, constant, gaye, pénélope
doubtful-two_meanings = fanny, willy
doubtful-parts_of_names = { "" }
