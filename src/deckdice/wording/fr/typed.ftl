typed-plus = plus, ajoute, ajouter, ajouté à, j'ajoute, on ajoute, rajoute, rajouter, je rajoute, on rajoute
typed-minus = moins, moin, enlève, enlever, j'enlève, on enlève, retire, retirer, je retire, on retire, soustraire, je soustrais,
    soustrais
typed-times = fois, foi, multiplié, multiplié par, multiplier, multiplier par, multiplie par, je multiplie par, paquets de, groupes de,
    je multiplie
typed-divide = divisé, divisé par, diviser, diviser par, divise par, je divise par, partagé en, partagé par, partagé entre, sur,
    je divise
typed-power = puissance, à la puissance, exposant
typed-factorial = factorielle, factoriel
typed-equals = égal, égale, égalent, égal à, égale à, est égal à, est égale à, c'est égal à, c'est, font, fait, ça fait, sa fait,
    cela fait, qui fait, ce qui fait, donne, ça donne, sa donne, ce qui donne, il reste, j'obtiens, on obtient, je trouve, pour faire
typed-and = et
typed-with = et, à, avec, par
typed-from = à, de
typed-then = puis, ensuite, après, après ça, alors, donc, d'abord, en premier, maintenant, enfin, à la fin, pour finir, j'ai fait,
    je fais, on fait, tu fais, fini, facile, trop facile, oui, ouais, youpi, voilà, mdr, le compte est bon
typed-step = étape
typed-answer = réponse, ma réponse, la réponse, ma réponse est, la réponse est, la réponse c'est, résultat, le résultat, le résultat est
typed-ace = as, l'as
typed-point = virgule
typed-over = sur
typed-numbers = une 1, vingts 20, septante 70, huitante 80, octante 80, nonante 90, cents 100, milles 1000,
    demie 1/2, moitié 1/2, la moitié 1/2
typed-units = demie 1/2, demies 1/2, moitié 1/2, moitiés 1/2, tier 1/3, dizième 1/10, dizièmes 1/10, dixaine 10, dixaines 10,
    unité de mille 1000, unités de mille 1000, dizaine de mille 10000, dizaines de mille 10000, centaine de mille 100000,
    centaines de mille 100000
