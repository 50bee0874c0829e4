low-call_too_early = Tu pourras annoncer quand tout le monde aura joué une fois.
low-must_draw = Personne n’a pioché depuis un moment : cette fois, tu dois piocher.
low-must_swap = Tu as pris la carte visible : échange-la contre une des tiennes.
low-position = Carte { $position } : { $card }
low-ready = C’est bon, je les cache
low-draw = Piocher
low-draw_label = une carte. Il en reste { $count }
low-left = Reste : { $count }
low-take = Prendre
low-discard = Jeter
low-discards = Défausse
low-empty = rien
low-top_card = carte du dessus
low-you_drew = Tu as pioché : { $card }
low-call = Mini score !
low-who_called = Qui a annoncé « Mini score ! » ?
low-no_call = Personne : c’est une erreur
low-called =
    { $who ->
        [you] Tu as annoncé. La manche s’arrête après ce coup.
       *[other] { $name } a annoncé. La manche s’arrête après ce coup.
    }
low-curtain = Passe l’écran à { $name }.
low-curtain_others = Les autres, ne regardez pas !
low-curtain_lift = Je suis { $name }
low-on_top = . Carte visible : { $card }
low-ran_out = La pioche est vide.

low-option-cards-whole-tip = Le joker vaut 0 et l’as vaut 1. Il n’y a pas de figures.
low-option-cards-halves-tip = Le joker vaut 0 et l’as vaut 1. V, D et R valent 1/2 chacun.
low-option-cards-quarters-tip = Le joker vaut 0 et l’as vaut 1. V vaut 1/4, D vaut 1/2 et R vaut 3/4.
low-option-cards-eighths-tip = Le joker vaut 0 et l’as vaut 1. V vaut 1/8, D vaut 1/4 et R vaut 3/8.
low-option-cards-decimals-tip = Le joker vaut 0 et l’as vaut 1. V vaut 0.25 ; D vaut 0.5 et R vaut 0.7.
low-option-cards-equivalents-tip = Le joker vaut 0 et l’as vaut 1. V vaut 1/4, D vaut 1/2 et R vaut 3/4, sous forme de fraction, de décimal, de pourcentage ou de dessin.
low-option-cards-mixed-tip = Le joker vaut 0 et l’as vaut 1. V vaut 1/4, D vaut 1/3 et R vaut 1/2.

low-reminder-aim = Échange tes grosses cartes contre des petites.
low-reminder-any_time = Tu penses avoir le plus petit total ? Annonce « Mini score ! » quand tu veux.
low-reminder-after_circuit = Tu penses avoir le plus petit total ? Annonce « Mini score ! » quand tout le monde a joué une fois.
low-reminder-risk = Si tu as le plus petit total, tu marques 0. Sinon, ou s’il y a égalité, tu ajoutes 10.

low-prompt-pick =
    { $who ->
        [you] Choisis deux cartes à regarder.
       *[other] { $name }, choisis deux cartes à regarder.
    }
low-prompt-pick_another = Choisis-en encore une.
low-prompt-remember = Retiens bien ces deux cartes !
low-prompt-wait = On attend { $names }…
low-prompt-watch = C’est à { $name } de jouer.
low-prompt-choose =
    { $who ->
        [you] À toi. Pioche, ou prends la carte visible.
       *[other] { $name }, pioche ou prends la carte visible.
    }
low-prompt-must_draw =
    { $who ->
        [you] À toi. Cette fois, tu dois piocher.
       *[other] { $name }, cette fois, tu dois piocher.
    }
low-prompt-drawn = Échange-la ou jette-la.
low-prompt-taken = Contre quelle carte vas-tu l’échanger ?

low-guide-pick = Il te faut de petites cartes. Touche deux de tes quatre cartes pour les voir. Tu ne les verras qu’une fois !
low-guide-remember = Pour déplacer tes cartes, touches-en une, puis une autre. Essaie de mettre la plus petite à gauche.
low-guide-wait = En attendant, répète tes deux cartes dans ta tête.
low-guide-choose = La carte visible est petite ? Prends-la. Sinon, touche la pioche.
low-guide-must_draw = Personne n’a pioché depuis un moment, alors touche la pioche.
low-guide-drawn = Elle est petite ? Touche une de tes grosses cartes pour l’échanger. Sinon, touche « Jeter ».
low-guide-taken = Touche ta plus grosse carte, ou une carte que tu n’as pas vue.
low-guide-watch = Regarde les cartes que les autres prennent et jettent.
low-guide-call = Tes cartes font le plus petit total ? Touche « Mini score ! » pour marquer 0. Mais si tu te trompes, ou s’il y a égalité, tu ajoutes 10.

low-event-turned_up = Carte visible : { $card }.
low-event-drew =
    { $who ->
        [you] Tu as pioché une carte.
       *[other] { $name } a pioché une carte.
    }
low-event-took =
    { $who ->
        [you] Tu as pris : { $card }.
       *[other] { $name } a pris : { $card }.
    }
low-event-swapped =
    { $who ->
        [you] Tu as échangé ta carte { $position }. Carte jetée : { $card }.
       *[other] { $name } a échangé sa carte { $position }. Carte jetée : { $card }.
    }
low-event-discarded =
    { $who ->
        [you] Tu as jeté : { $card }.
       *[other] { $name } a jeté : { $card }.
    }
low-event-called =
    { $who ->
        [you] Tu as annoncé « Mini score ! »
       *[other] { $name } a annoncé « Mini score ! »
    }

low-result-won =
    { $who ->
        [you] Tu as annoncé, et tu avais le plus petit total !
       *[other] { $name } a annoncé, et avait le plus petit total !
    }
low-result-lost =
    { $who ->
        [you] Tu as annoncé, mais tu n’avais pas moins que tous les autres.
       *[other] { $name } a annoncé, mais n’avait pas moins que tous les autres.
    }
low-result-ran_out = La pioche est vide : tout le monde additionne ses cartes.

low-score-hand = ça fait { $hand }
low-score-won = Annonce réussie : 0 point !
low-score-lost = Plus 10 pour l’annonce : { $score }

low-how-1 = Tu reçois quatre cartes face cachée. Regardes-en deux, une seule fois, et retiens-les.
low-how-2 = Le joker vaut 0 et l’as vaut 1. Les figures (V, D et R) valent moins de 1 : ce sont de bonnes cartes.
low-how-3 = À ton tour, prends la carte visible et échange-la contre une des tiennes. Ou bien pioche une carte, puis échange-la ou jette-la.
low-how-4 = Tu n’as pas le droit de regarder une de tes cartes avant de l’échanger.
low-how-5 = Quand tu penses que tes quatre cartes font le plus petit total, annonce « Mini score ! », même si ce n’est pas ton tour. La manche s’arrête.
low-how-6 = Si tu as moins que tous les autres, tu marques 0. Sinon, additionne tes cartes et ajoute 10. Les autres additionnent simplement leurs cartes.
low-how-7 = Après la dernière manche, le plus petit total gagne.
low-how-8 = Tu peux jouer avec des nombres entiers, des fractions ou des décimaux. La valeur de chaque figure est écrite dessus.

low-tips-1 = Range toujours tes cartes dans le même ordre. Elles seront plus faciles à retenir.
low-tips-2 = Pour additionner, commence par la plus grosse carte. Cherche les parts qui font une unité.
low-tips-3 = Plus de chiffres ne veut pas dire plus grand : 0.25 est plus petit que 0.7.

coach-low-should_draw =
    { $count ->
        [one] Tu as pris la carte visible, qui valait { $card }. Sur les { $unseen } cartes que tu n’avais pas vues, { $count } était plus petite : il valait mieux piocher.
       *[other] Tu as pris la carte visible, qui valait { $card }. Sur les { $unseen } cartes que tu n’avais pas vues, { $count } étaient plus petites : il valait mieux piocher.
    }
coach-low-no_gain = Tu as pris la carte visible, qui valait { $card }, mais elle ne pouvait presque pas baisser ton score. Quand tu pioches une carte, tu peux la jeter.
coach-low-should_take =
    { $count ->
        [one] Tu as laissé la carte visible, qui valait { $card }. Sur les { $unseen } cartes que tu n’avais pas vues, seulement { $count } était plus petite : c’était une bonne carte à prendre.
       *[other] Tu as laissé la carte visible, qui valait { $card }. Sur les { $unseen } cartes que tu n’avais pas vues, seulement { $count } étaient plus petites : c’était une bonne carte à prendre.
    }
coach-low-should_take_lowest = Tu as laissé la carte visible, qui valait { $card }. Aucune des { $unseen } cartes que tu n’avais pas vues n’était plus petite : il fallait la prendre.
coach-low-good_take =
    { $count ->
        [one] Bien vu ! Tu as pris la carte visible, qui valait { $card }. Sur les { $unseen } cartes que tu n’avais pas vues, seulement { $count } était plus petite.
       *[other] Bien vu ! Tu as pris la carte visible, qui valait { $card }. Sur les { $unseen } cartes que tu n’avais pas vues, seulement { $count } étaient plus petites.
    }
coach-low-good_take_lowest = Bien vu ! Tu as pris la carte visible, qui valait { $card }. Aucune des { $unseen } cartes que tu n’avais pas vues n’était plus petite.
coach-low-good_draw =
    { $count ->
        [one] Bon choix ! Tu as laissé la carte visible, qui valait { $card }, et tu as pioché. Sur les { $unseen } cartes que tu n’avais pas vues, { $count } était plus petite.
       *[other] Bon choix ! Tu as laissé la carte visible, qui valait { $card }, et tu as pioché. Sur les { $unseen } cartes que tu n’avais pas vues, { $count } étaient plus petites.
    }
coach-low-swapped_up = Tu as remplacé une carte qui valait { $other } par une carte qui valait { $card } : ton total a augmenté de { $points }. Tu avais déjà vu la carte remplacée. Répète tes cartes dans ta tête pour mieux les retenir.
coach-low-should_swap = Tu as jeté une carte qui valait { $card }, alors qu’une des tiennes valait { $other }. En les échangeant, tu aurais fait baisser ton total de { $points }.
coach-low-wrong_card = Tu as mis dans ta main une carte qui valait { $card }, mais tu en as gardé une qui valait { $other }. En remplaçant celle-là, tu aurais fait baisser ton total de { $points }.
coach-low-blind_swap =
    { $count ->
        [one] Tu as mis une carte qui valait { $card } à la place d’une carte inconnue. Sur les { $unseen } cartes que tu n’avais pas vues, seulement { $count } était plus grosse : c’était risqué.
       *[other] Tu as mis une carte qui valait { $card } à la place d’une carte inconnue. Sur les { $unseen } cartes que tu n’avais pas vues, seulement { $count } étaient plus grosses : c’était risqué.
    }
coach-low-should_try_unknown =
    { $count ->
        [one] Tu as pris une carte qui valait { $card }. Sur les { $unseen } cartes que tu n’avais pas vues, { $count } était plus grosse : essaie de l’échanger contre une carte que tu ne connais pas.
       *[other] Tu as pris une carte qui valait { $card }. Sur les { $unseen } cartes que tu n’avais pas vues, { $count } étaient plus grosses : essaie de l’échanger contre une carte que tu ne connais pas.
    }
coach-low-good_swap = Quelle mémoire ! Tu as remplacé une carte qui valait { $other } par une carte qui valait { $card } : ton total a baissé de { $points }.
coach-low-good_try =
    { $count ->
        [one] Bonne idée ! Tu as mis une carte qui valait { $card } à la place d’une carte inconnue. Sur les { $unseen } cartes que tu n’avais pas vues, { $count } était plus grosse.
       *[other] Bonne idée ! Tu as mis une carte qui valait { $card } à la place d’une carte inconnue. Sur les { $unseen } cartes que tu n’avais pas vues, { $count } étaient plus grosses.
    }
coach-low-good_discard = Bon choix ! Tu as jeté une carte qui valait { $card } : elle était trop grosse pour t’aider.
coach-low-risky_call =
    { $count ->
        [one] Ton annonce était risquée. D’après les cartes que tu avais vues, tu n’avais qu’environ 1 chance sur 10 d’avoir le plus petit total, ou même moins. Une annonce ratée ajoute 10.
       *[other] Ton annonce était risquée. D’après les cartes que tu avais vues, tu n’avais qu’environ { $count } chances sur 10 d’avoir le plus petit total. Une annonce ratée ajoute 10.
    }
coach-low-bold_call =
    { $count ->
        [one] Ton annonce était courageuse ! D’après les cartes que tu avais vues, tu avais environ 1 chance sur 10 d’avoir le plus petit total, ou même moins.
       *[other] Ton annonce était courageuse ! D’après les cartes que tu avais vues, tu avais environ { $count } chances sur 10 d’avoir le plus petit total.
    }
coach-low-good_call =
    { $count ->
        [9] C’était le bon moment pour annoncer. D’après les cartes que tu avais vues, tu avais environ 9 chances sur 10 d’avoir le plus petit total, ou même plus.
       *[other] C’était le bon moment pour annoncer. D’après les cartes que tu avais vues, tu avais environ { $count } chances sur 10 d’avoir le plus petit total.
    }
coach-low-missed_call =
    { $count ->
        [9] Tu aurais pu annoncer « Mini score ! » après le tour { $turn }. D’après les cartes que tu avais vues, tu avais environ 9 chances sur 10 d’avoir le plus petit total, ou même plus.
       *[other] Tu aurais pu annoncer « Mini score ! » après le tour { $turn }. D’après les cartes que tu avais vues, tu avais environ { $count } chances sur 10 d’avoir le plus petit total.
    }
