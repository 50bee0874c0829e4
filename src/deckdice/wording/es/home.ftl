home-tagline = ¡Elige un juego!
home-join = Entrar en clase
home-teach = Dirigir una clase
home-carry_on = Continuar
home-carry_on_list = Partidas para continuar
home-your_class = Su sala, { $code }
home-in_class = { $name }, en la sala { $code }
home-score = { $name }: { $total }
home-played = Última vez: { $date }
home-delete_label = Eliminar esta partida de { $game }
home-delete_title = ¿Eliminar esta partida?
home-delete_text = Sus puntos se perderán para siempre.

book-title = Cuaderno de clase
book-invitation = Conserve su clase de una sesión a otra, con sus grupos y su progreso.
book-another = Otro cuaderno de clase
book-going = Hace mucho que no se usa el cuaderno de clase «{ $name }». Se eliminará en esta fecha: { $date }.
book-keep = Abrirlo y conservarlo
