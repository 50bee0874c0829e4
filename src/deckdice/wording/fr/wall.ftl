front-title = Jouer au tableau
front-way = Qui joue
front-way-class = La classe
front-way-class-tip = La classe annonce ses coups, et vous les jouez à l’écran. Dans un jeu à deux, elle joue contre vous.
front-way-teams = Deux équipes
front-way-teams-tip = Chaque moitié de la classe annonce ses coups.
front-way-die = Ardoises
front-way-die-tip = Un seul grand dé. Chaque élève remplit sa propre grille.
front-set_up = Préparer une situation
front-start = Projeter
front-new = Autre partie ou situation
front-undo = Annuler
front-leave = Retour à la classe

question-show-votes = Voir les votes
question-show-truth = Voir les chances
question-working = Calcul en cours…
question-done = Retour au jeu

methods-none = Les solutions des enfants s’affichent ici à la fin d’un tirage. Sans appareils, faites-les écrire sur l’ardoise, puis saisissez-en une au tableau.
methods-how = Touchez une solution pour la montrer, ou jusqu’à { $count } pour les mettre côte à côte.
methods-count =
    { $count ->
        [one] Trouvée par { $count } élève
       *[other] Trouvée par { $count } élèves
    }
methods-slip_count =
    { $count ->
        [one] Erreur faite par { $count } élève
       *[other] Erreur faite par { $count } élèves
    }
methods-named = Afficher les noms
methods-show = Projeter
methods-other_deals = Autres tirages
methods-deal = Tirage
methods-way = Solution { $number }
methods-slip = Où est l’erreur ?

lesson-ready = Séances clés en main
lesson-teach = Mener cette séance
lesson-steps = Déroulement de la séance
lesson-starter = Mise en route
lesson-game = Jeu
lesson-discussion = Mise en commun
lesson-codes = { $topic }. Angleterre : { $england }. Common Core (États-Unis) : { $usa }. Australie : { $australia }.
lesson-codes_note = Les codes des programmes couvrent chaque notion au fil des années. C’est un modèle d’IA qui les a associés : vérifiez-les avec votre propre progression.
lesson-topic-place_value = Numération des entiers
lesson-topic-decimal_places = Numération des décimaux
lesson-topic-ordering = Ranger des entiers
lesson-topic-ordering_decimals = Ranger des décimaux
lesson-topic-columns = Addition posée
lesson-topic-like_fractions = Additionner des fractions de même dénominateur
lesson-topic-unlike_fractions = Additionner des fractions de dénominateurs différents
lesson-topic-order_of_operations = Vers les priorités opératoires
