target-impossible = Ces cartes ne permettent pas de faire { $target }.
target-none_found = Aucune solution dans les limites de la recherche avec puissances et factorielles.
target-listing = Liste de toutes les solutions. Avec six cartes, cela peut être long : Ctrl-C pour arrêter.
target-bad-no_target = Indiquez le nombre à atteindre, avec --target.
target-bad-not_whole = Les cartes et la cible doivent être des nombres entiers.
target-bad-card_count = Donnez de { $fewest } à { $most } cartes.
target-bad-card_value = Les cartes vont de 0 à { $highest }.
