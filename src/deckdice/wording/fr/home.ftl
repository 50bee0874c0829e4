home-tagline = Choisis un jeu !
home-join = Rejoindre une classe
home-teach = Animer une classe
home-carry_on = Continuer
home-carry_on_list = Parties à continuer
home-your_class = Votre salle, { $code }
home-in_class = { $name }, dans la salle { $code }
home-score = { $name } : { $total }
home-played = Dernière fois : { $date }
home-delete_label = Supprimer cette partie : { $game }
home-delete_title = Supprimer cette partie ?
home-delete_text = Ses scores disparaîtront pour toujours.

book-title = Carnet de classe
book-invitation = Retrouvez votre classe d’une séance à l’autre, avec ses groupes et ses progrès.
book-another = Un autre carnet de classe
book-going = Le carnet de classe « { $name } » n’a pas servi depuis longtemps. Le { $date }, il sera supprimé.
book-keep = L’ouvrir et le garder
